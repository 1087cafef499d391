//! The Voodoo's pixel pipeline on the Nintendo 64's RSP: a back end for [`sst1`] that draws the
//! same frames, bit for bit.
//!
//! ```no_run
//! use sst1::{Config, Sst1};
//! use sst1_rsp::RspBackend;
//!
//! let mut chip = Sst1::new(Config::for_screen(320, 240), RspBackend::new())?;
//! chip.set_screen(320, 240)?;
//! // Register writes go here. Pixels are drawn while the CPU goes on.
//! chip.finish(); // The frame is whole, and the RSP is free for other jobs.
//! let drawn = chip.backend().statistics().rsp_pixels;
//! # Ok::<(), sst1::ConfigError>(())
//! ```
//!
//! The back end takes the RSP at the first triangle or fill. It gives it back when the chip finishes
//! (at a swap, a download, or a look at the frame or the counters) and when a job needs it. It
//! draws every render state; triangles with extreme values go to the CPU, in order. [`present`] shows
//! a frame.
//!
//! # How a triangle reaches the RSP
//!
//! The RSP's vector unit works on eight 16-bit lanes, and is fast only while every lane does the
//! same thing. The CPU's set-up therefore removes everything that could differ between pixels.
//!
//! 1. When the render state changes, `plan` decides whether one of the fused kernels covers it, and
//!    `modes` turns it into the constants that the kernel reads. `recent` keeps the last plans.
//! 2. For each triangle, `shading` and `sampling` prove that no iterator wraps or saturates anywhere
//!    in it, so that the kernel needs no checks.
//! 3. `zones` cuts it into bands of 1/W. Within one, the reciprocal's exponent, the mipmap level and
//!    the filter are the same for every pixel. `textures` keeps those levels decoded in RDRAM.
//! 4. `strips` covers each zone with *strips*: pieces of a pair of rows, which the RSP fetches,
//!    shades in *blocks* of 4x2 pixels and writes back. `outline` leaves that to the RSP, for small
//!    triangles without a texture.
//! 5. `shape` puts the iterators and the strips into a `packet`, and `ring` queues that for the RSP.
//!
//! `painter` takes a triangle through steps 2 to 5, and `backend` keeps the two processors in order.
//! Any other state, and a triangle whose proof fails, takes the slower path in `general`.

#![no_std]
#![cfg_attr(target_arch = "mips64", feature(optimize_attribute))]

extern crate alloc;

mod backend;
mod decode;
mod fill;
mod general;
mod kernel;
mod modes;
mod outline;
mod packet;
mod painter;
mod pixels;
mod plan;
mod plane;
mod present;
mod processor;
mod recent;
mod ring;
mod sampling;
mod shading;
mod shape;
mod strips;
mod tables;
mod textures;
mod zones;

/// The driver, the kernels and the addresses in them, from the build script.
#[allow(dead_code)]
mod microcode {
    include!(concat!(env!("OUT_DIR"), "/microcode.rs"));
}

pub use backend::{RspBackend, Statistics};
pub use present::present;
pub use processor::{Hardware, Processor};

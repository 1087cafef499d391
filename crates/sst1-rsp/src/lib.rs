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
//! The back end claims the RSP at the first triangle or fill, and gives it back whenever the chip
//! finishes: at a swap, a download, or a look at the frame or the counters. Jobs that need the RSP
//! wait until then. What the microcode does not cover is drawn by the CPU, in order.

#![no_std]
#![cfg_attr(target_arch = "mips64", feature(optimize_attribute))]

extern crate alloc;

mod backend;
mod decode;
mod fill;
mod kernel;
mod modes;
mod outline;
mod packet;
mod painter;
mod plan;
mod plane;
mod present;
mod processor;
mod ring;
mod sampling;
mod shading;
mod shape;
mod strips;
mod textures;
mod zones;

/// The driver, the kernels and the addresses in them, from the build script.
#[allow(dead_code)]
mod microcode {
    include!(concat!(env!("OUT_DIR"), "/microcode.rs"));
}

pub use backend::{RspBackend, Statistics};
pub use present::present;
pub use processor::{Console, Processor};

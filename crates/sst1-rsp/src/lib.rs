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
#![cfg_attr(
    target_arch = "mips64",
    feature(asm_experimental_arch, optimize_attribute)
)]

extern crate alloc;

/// Puts a function that runs for every triangle beside the others that do, and keeps it small.
/// The instruction cache is direct-mapped, and two that share lines there run several times slower.
macro_rules! hot {
    ($section:literal, $function:item) => {
        #[inline(never)]
        #[cfg_attr(target_arch = "mips64", unsafe(link_section = $section))]
        #[cfg_attr(target_arch = "mips64", optimize(size))]
        $function
    };
    ($function:item) => {
        hot!(".text.hot.voodoo.9.rsp", $function);
    };
}

/// [`hot`], for triangles with zones. These come last, so that other triangles span less.
macro_rules! hot_zoned {
    ($function:item) => {
        hot!(".text.hot.voodoo.9.rsp.zoned", $function);
    };
}

/// [`hot`], for untextured triangles. These come first, so that textured ones span less.
macro_rules! hot_untextured {
    ($function:item) => {
        hot!(".text.hot.voodoo.7.rsp", $function);
    };
}

mod backend;
mod decode;
mod dma;
mod fill;
mod kernel;
mod modes;
mod outline;
mod packet;
mod painter;
mod plan;
mod plane;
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
pub use processor::{Console, Processor};

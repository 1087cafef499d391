//! Bindings to an installed libdragon, and a back end that runs glow64's jobs on it.
//!
//! The crate is empty until one of its features is on, and then builds only through `rust.mk`,
//! with `N64_INST` set:
//!
//! - `bindings`: libdragon's display, surface, sprite, rdpq, rspq, joypad, timer and debug
//!   modules under their C names, generated from your own headers; `Callback`; `debugln!`; and
//!   `Rspq`, the back end.
//! - `runtime`: those, with `entry!`, an allocator and a panic handler.

#![no_std]
#![cfg(feature = "bindings")]
#![feature(asm_experimental_arch)]

extern crate alloc;

mod backend;
mod boundary;
mod log;
#[cfg(feature = "runtime")]
mod runtime;

#[allow(
    warnings,
    clippy::all,
    clippy::undocumented_unsafe_blocks,
    rustdoc::all
)]
mod bindings {
    include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
}

pub use backend::{Rspq, target};
pub use bindings::*;
pub use boundary::{Callback, Handler, Scalar};
pub use log::Log;

/// Fixes the RDRAM current. `entry!` calls it; without that, call it before `display_init`.
///
/// Under the automatic control that older libdragons leave on, an SP DMA of mostly one-bits, such
/// as a white span, corrupts later cache-line transfers (rasky/n64_corruption_bug).
pub fn fix_rdram_current() {
    const RI_CONFIG: *mut u32 = 0xA470_0004_usize as _;
    // SAFETY: a register, and the value that later libdragons boot with. An iQue has no RDRAM.
    unsafe {
        if !sys_bbplayer() {
            RI_CONFIG.write_volatile(0x20);
        }
    }
}

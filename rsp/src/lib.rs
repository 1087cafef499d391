//! RSP microcode for saturating blends, with scalar twins.
//!
//! The RDP adds sprites at an eighth of their brightness into an RGBA32 *layer*, where 31 is white.
//! [`Kernels`] records the RSP's part into an [`rcp::Job`]: saturating the layer to RGBA5551,
//! merging it into a scene, exposure and bloom. [`twin`] has the same arithmetic in plain Rust.
//!
//! ```
//! use rcp::{Job, Rect, Surface};
//! use rsp::{Blend, Kernels};
//!
//! let kernels = Kernels::FAST; // on the console: Kernels::probe(&mut queue)
//! let (layer, scene) = (Surface::new(320, 240), Surface::new(320, 240));
//! let mut job = Job::new();
//! let lit = Rect::new(64, 50, 48, 48);
//! kernels.merge(&mut job, layer.source().sub(lit)?, scene.target().sub(lit)?, Blend::Add)?;
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```
//!
//! DMA moves 8 bytes at a time, so a 16-bit rectangle's left edge, width and stride must be
//! multiples of 4 pixels. A call that returns an [`Error`] has recorded nothing.

#![no_std]

extern crate alloc;

mod bloom;
mod ceiling;
mod command;
mod convert;
mod cost;
mod error;
mod gain;
mod kernels;
mod merge;
pub mod sparks;
pub mod sprites;
pub mod twin;

pub use bloom::{Base, Bloom, Halo, Meter};
pub use ceiling::{CEILING, MAX_CEILING, ceiling};
pub use convert::convert_on_cpu;
pub use error::Error;
pub use gain::Gain;
pub use kernels::Kernels;
pub use merge::Blend;

/// White, in a channel of a layer.
pub const WHITE: u8 = 31;

/// The longest stride, in pixels, that DMA can step over.
pub const MAX_STRIDE: u16 = 1024;

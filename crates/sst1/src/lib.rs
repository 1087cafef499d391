//! A 3dfx Voodoo Graphics (SST-1) in software: one FBI and one TMU, driven by register writes.
//!
//! ```
//! use sst1::reg::{self, FbzMode};
//! use sst1::{Config, Cpu, Sst1};
//!
//! let mut chip = Sst1::new(Config::for_screen(320, 240), Cpu::default())?;
//! chip.set_screen(320, 240)?;
//! chip.set(FbzMode::ZERO.with_write_color(true));
//! chip.write(reg::CLIP_LEFT_RIGHT, 320);
//! chip.write(reg::CLIP_LOW_Y_HIGH_Y, 240);
//! chip.write(reg::COLOR1, 0xFF_0000);
//! chip.write(reg::FASTFILL_CMD, 0);
//! assert_eq!(chip.front().row(0)[0], 0xF800);
//! # Ok::<(), sst1::ConfigError>(())
//! ```
//!
//! [`Sst1`] decodes the bus and sets triangles up. [`pipeline`] defines what happens to a pixel.
//! A [`Backend`] does that work: [`Plain`] by the definition, [`Cpu`] quickly.
//! Any sequence of accesses is safe and takes bounded time.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod backend;
mod chip;
mod color;
mod config;
mod cpu;
pub mod edges;
mod fill;
pub mod fixed;
pub mod memory;
pub mod pipeline;
pub mod random;
pub mod reg;
pub mod state;
pub mod trace;
mod triangle;

pub use backend::{Backend, Changes, Plain};
pub use chip::{Gamma, Image, Sst1};
pub use color::Color;
pub use config::{Config, ConfigError, SwapTiming};
pub use cpu::Cpu;
pub use fill::Fill;
pub use memory::{Counters, Memory};
pub use state::State;
pub use triangle::{Gradient, Triangle, Vertex};

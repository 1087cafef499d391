//! DMA-safe buffers, surfaces and jobs for the Nintendo 64's RCP.
//!
//! Libraries record RDP and RSP commands into a [`Job`]; a [`Backend`] runs it while the CPU
//! goes on. Memory has one owner at a time:
//!
//! - A job takes a shared borrow of what it reads *and* of what it writes.
//! - The CPU needs `&mut` even to read, so touching a buffer that a job has borrowed does not
//!   compile.
//! - Once the job is submitted, CPU access and `drop` wait until the RCP is done.
//! - The data cache is flushed when a buffer passes from the CPU to a job.
//!
//! ```compile_fail,E0502
//! use rcp::{Job, Rgba16, Surface};
//!
//! let mut surface = Surface::<Rgba16>::new(8, 8);
//! let mut job = Job::new();
//! job.lend(surface.target().region());
//! surface.pixels_mut()[0] = Rgba16::BLACK; // the job still has it
//! drop(job);
//! ```
//!
//! On the host everything works but the running: a test back end reads the recorded
//! [`Commands`] and models them.

#![no_std]
#![cfg_attr(target_arch = "mips64", feature(asm_experimental_arch))]
#![cfg_attr(target_arch = "mips", feature(asm_experimental_arch))]

extern crate alloc;

mod buffer;
pub mod cache;
mod commands;
pub mod cost;
mod fence;
mod forecast;
mod job;
mod loans;
mod microcode;
mod pixel;
mod rect;
mod region;
mod shared_buffer;
pub mod spare;
mod stopwatch;
mod surface;
mod view;

#[cfg(not(any(target_arch = "mips64", target_arch = "mips")))]
#[path = "address_space/host.rs"]
mod address_space;
#[cfg(any(target_arch = "mips64", target_arch = "mips"))]
#[path = "address_space/console.rs"]
mod address_space;

pub use address_space::AddressSpace;
pub use buffer::{Buffer, OutOfMemory};
pub use commands::{Commands, RspCommand, Step};
pub use fence::{Fence, Timeline};
pub use forecast::{Describe, Forecast};
pub use job::{Backend, Job};
pub use microcode::{EntryPoint, Overlay, Program};
pub use pixel::{Depth16, Pixel, Rgb565, Rgba16, Rgba32};
pub use rcp_macros::hot;
pub use rect::Rect;
pub use region::{Address, Aligned, Region};
pub use shared_buffer::SharedBuffer;
pub use stopwatch::{Stopwatch, Ticks, Usage};
pub use surface::Surface;
pub use view::{LayoutError, Source, Target};

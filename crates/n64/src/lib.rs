//! A Rust runtime for the Nintendo 64: boot, heap, video, pads, sound, files, saves, log and a queue
//! that runs [`rcp::Job`]s from interrupts. Build with the `glow64` command.
//!
//! ```no_run
//! # #![no_main]
//! n64::entry!(main);
//!
//! fn main(mut console: n64::Console) -> ! {
//!     loop {
//!         let lit = console.pads.read().held.contains(n64::Buttons::A);
//!         let mut frame = console.display.acquire();
//!         frame.pixels_mut().fill(if lit { rcp::Rgba16::WHITE } else { rcp::Rgba16::BLACK });
//!         frame.show();
//!     }
//! }
//! ```
//!
//! A panic, a CPU exception, a full heap or a stuck RSP or RDP ends in a readable screen.
//! The crate compiles on the host so that editors and tests work; the hardware is not there.

#![no_std]
#![cfg_attr(target_arch = "mips64", feature(asm_experimental_arch))]

extern crate alloc;

mod audio;
mod boot;
mod branch;
pub mod cartridge;
mod cpu;
mod crash;
mod exception;
mod file;
pub mod flashcart;
mod fpu;
pub mod heap;
mod interrupt;
pub mod launch;
pub mod log;
mod machine;
mod mmio;
mod pads;
mod pi;
mod queue;
pub mod rdp;
mod reset;
pub mod rsp;
mod save;
pub mod sound;
mod stack;
pub mod time;
mod video;
mod wrap;

pub use audio::{Audio, AudioSource, StereoSample};
pub use exception::fpu_traps;
pub use file::{File, NotFound};
pub use machine::{Machine, Tv};
pub use pads::{Buttons, Input, Pads, Stick};
pub use queue::Queue;
pub use rcp;
pub use save::{Save, SaveError};
pub use video::{Display, Frame, SizeError};
pub use wrap::wrap;

#[doc(hidden)]
pub use boot::start as __start;

/// The hardware, handed once to the function that [`entry!`] names.
#[non_exhaustive]
pub struct Console {
    /// Triple-buffered video, 320x240 at first.
    pub display: Display,
    /// Runs jobs on the RDP and the RSP.
    pub queue: Queue,
    /// The four controller ports.
    pub pads: Pads,
    /// Sound.
    pub audio: Audio,
}

/// Names the program's `fn(Console) -> !`, in a binary that starts with `#![no_std]` and
/// `#![cfg_attr(not(test), no_main)]`. Plain `#![no_main]` also does, but then `cargo test` cannot
/// link its own `main` to run the game's tests on the host.
#[macro_export]
macro_rules! entry {
    ($main:path) => {
        const _: () = {
            #[cfg(target_arch = "mips64")]
            #[unsafe(no_mangle)]
            extern "C" fn __n64_main() -> ! {
                // SAFETY: only `_start` calls this, once.
                unsafe { $crate::__start($main) }
            }

            let _: fn($crate::Console) -> ! = $main;

            #[cfg(not(any(target_arch = "mips64", test)))]
            #[unsafe(export_name = "main")]
            extern "C" fn __host_main() -> i32 {
                extern crate std;
                std::eprintln!("This is a Nintendo 64 program: make a ROM with `glow64 build`.");
                1
            }
        };
    };
}

//! Glide 2.4's C API over [`glide`], so that a program of 1997 runs on the Nintendo 64, or headless
//! on the host. `include/glide.h` declares it, and `glow64-glide-cc` compiles the program.
//!
//! All the Rust that a program needs is this `main.rs`:
//!
//! ```ignore
//! #![no_std]
//! #![no_main]
//! glide_c::main!();
//! ```
//!
//! Like Glide, the library is for one thread. A call trusts a pointer that is not null to lead to
//! as much memory as its other arguments say; all else is checked.

#![no_std]
#![cfg_attr(target_arch = "mips64", feature(c_variadic))]
#![allow(non_snake_case, reason = "the calls have Glide's names")]
#![allow(
    clippy::too_many_arguments,
    reason = "the calls have Glide's arguments"
)]

extern crate alloc;

mod calls;
mod card;
mod codes;
mod error;
mod global;
mod options;
#[cfg_attr(target_arch = "mips64", path = "console/mod.rs")]
#[cfg_attr(not(target_arch = "mips64"), path = "host.rs")]
mod platform;
mod random;
mod session;

pub use options::{Keys, Options};
#[cfg(target_arch = "mips64")]
#[doc(hidden)]
pub use {n64 as __n64, platform::run as __run};

/// Makes the C program's `main` the program, with the default [`Options`] or those given.
#[macro_export]
macro_rules! main {
    () => {
        $crate::main!($crate::Options::DEFAULT);
    };
    ($options:expr) => {
        // On the host, C's `main` is the process's as it is.
        #[cfg(not(target_arch = "mips64"))]
        const _: $crate::Options = $options;
        #[cfg(target_arch = "mips64")]
        const _: () = {
            fn start(console: $crate::__n64::Console) -> ! {
                $crate::__run(console, $options)
            }
            $crate::__n64::entry!(start);
        };
    };
}

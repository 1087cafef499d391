//! The glow64 cartridge.
//!
//! [`screens`] is what a person sees. [`checks`] and [`benches`] are what the self-test and the
//! benchmark run. All three stand on [`shell`], which knows none of them, and the Voodoo's screens
//! share one [`world`].

#![no_std]
#![no_main]

extern crate alloc;

#[macro_use]
mod shell;

mod benches;
mod checks;
mod screens;
mod world;

use screens::{benchmark, faults, lab, menu, replay, selftest, showcase, voodoo_scene};
use shell::{Screen, Shell};

/// Each screen by its launch word.
const SCREENS: &[(&str, Screen)] = &[
    ("showcase", showcase::run),
    ("lab", lab::run),
    ("voodoo", voodoo_scene::run),
    ("bench", |shell, words| {
        benchmark::run(shell, benches::ALL, words)
    }),
    ("selftest", |shell, words| {
        selftest::run(shell, checks::ALL, words)
    }),
    ("replay", replay::run),
    ("menu", menu::run),
    ("validate", shell::validate),
    ("fault", faults::run),
];

n64::entry!(main);

fn main(console: n64::Console) -> ! {
    shell::run(Shell::new(console, SCREENS))
}

//! The glow64 cartridge.

#![no_std]
#![no_main]

extern crate alloc;

#[macro_use]
mod shell;

mod console_benches;
mod faults;
mod glow_checks;
mod kernel_checks;
mod lab;
mod rdp_checks;
mod replay;
mod runtime_checks;
mod showcase;
mod voodoo_rsp_checks;
mod voodoo_scene;
mod world;

use shell::{Bench, Check, Shell};

/// What the self-test runs, simplest first.
const CHECKS: &[&[Check]] = &[
    runtime_checks::CHECKS,
    kernel_checks::CHECKS,
    rdp_checks::CHECKS,
    glow_checks::CHECKS,
    lab::CHECKS,
    replay::CHECKS,
    voodoo_rsp_checks::CHECKS,
    voodoo_scene::CHECKS,
];

/// What the benchmark runs.
const BENCHES: &[&[Bench]] = &[
    kernel_checks::BENCHES,
    glow_checks::BENCHES,
    lab::BENCHES,
    replay::BENCHES,
    voodoo_rsp_checks::BENCHES,
    voodoo_scene::BENCHES,
    showcase::BENCHES,
    rdp_checks::BENCHES,
    console_benches::BENCHES,
];

n64::entry!(main);

fn main(console: n64::Console) -> ! {
    shell::run(Shell::new(console))
}

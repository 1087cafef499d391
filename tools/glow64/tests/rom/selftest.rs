//! The cartridge's own checks.

use glow64::emulator::Emulator;
use glow64::log::Log;

use crate::harness::log_of;

fn passing_self_test(emulator: Emulator) -> Log {
    let log = log_of(emulator, "selftest");
    assert!(log.contains(" passed, 0 failed"), "there is no verdict");
    log
}

#[test]
fn passes_in_ares() {
    passing_self_test(Emulator::Ares);
}

#[test]
fn passes_in_cen64_with_only_instructions_that_it_has() {
    let skipped = passing_self_test(Emulator::Cen64).unimplemented_instructions;
    assert!(
        skipped <= 1,
        "cen64 skipped {skipped} instructions; only the probe for `lfv` may"
    );
}

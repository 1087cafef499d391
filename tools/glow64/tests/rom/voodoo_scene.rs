//! The Voodoo scene.

use glow64::emulator::{Emulator, Run};

use crate::harness::{assert_golden, finish, log_of};

#[test]
fn both_emulators_draw_the_golden_frames() {
    for emulator in [Emulator::Ares, Emulator::Cen64] {
        let log = log_of(emulator, "voodoo still");
        assert_golden(&log, "voodoo_nave");
        assert_golden(&log, "voodoo_court");
    }
}

#[test]
fn each_button_flips_its_switch_and_the_stick_takes_the_camera() {
    let script = "expect voodoo: point; \
        press A until bilinear; press B until no mips; press C-Left until no fog; \
        press C-Right until banded; press L until RSP, mirror; press Stick-Up until steering; press Stick-Left for 0.3; \
        press R until on tour; press Z until CPU; press Start until @exit 0";
    let run = Run {
        script: script.parse().unwrap(),
        ..Run::new(Emulator::Ares, ["validate", "voodoo"])
    };
    let log = finish(&run).log;
    let said: Vec<_> = log
        .lines
        .iter()
        .filter_map(|line| line.strip_prefix("voodoo: "))
        .collect();
    assert_eq!(
        said,
        [
            "point, mips, fog, dither, RSP, no mirror",
            "bilinear, mips, fog, dither, RSP, no mirror",
            "bilinear, no mips, fog, dither, RSP, no mirror",
            "bilinear, no mips, no fog, dither, RSP, no mirror",
            "bilinear, no mips, no fog, banded, RSP, no mirror",
            "bilinear, no mips, no fog, banded, RSP, mirror",
            "steering",
            "on tour",
            "bilinear, no mips, no fog, banded, CPU, mirror",
        ]
    );
}

//! The demo: fixed frames, and the whole of it in real time.

use std::time::Duration;

use glow64::emulator::{Emulator, Run, Tv};

use crate::harness::{assert_golden, finish, log_of};

/// A beat from each part.
const BEATS: [u32; 8] = [10, 29, 37, 57, 74, 100, 118, 153];

fn frames_are_golden(emulator: Emulator) {
    let beats = BEATS.map(|beat| beat.to_string()).join(" ");
    let log = log_of(emulator, &format!("validate showcase frames {beats}"));
    for beat in BEATS {
        assert_golden(&log, &format!("showcase_{beat:03}00"));
    }
}

#[test]
fn frames_are_golden_in_ares() {
    frames_are_golden(Emulator::Ares);
}

#[test]
fn frames_are_golden_in_cen64() {
    frames_are_golden(Emulator::Cen64);
}

fn plays_cleanly(tv: Tv) {
    let run = Run::new(Emulator::Ares, ["validate", "showcase", "loops", "2"]);
    let log = finish(&Run {
        tv,
        timeout: Some(Duration::from_secs(1800)),
        ..run
    })
    .log;
    let [first, second] = ["loop 1: ", "loop 2: "].map(|prefix| log.value(prefix).unwrap());
    assert!(first.starts_with("0 audio underruns"), "{first}");
    assert_eq!(first, second);
    let bars = log
        .lines
        .iter()
        .filter(|line| line.contains("frames a second"));
    assert_eq!(bars.count(), 80);
}

#[test]
fn plays_cleanly_on_ntsc() {
    plays_cleanly(Tv::Ntsc);
}

#[test]
fn plays_cleanly_on_pal() {
    plays_cleanly(Tv::Pal);
}

//! The demo: fixed frames, and the whole of it in real time.

use std::time::Duration;

use glow64::emulator::{Emulator, Run, Tv};

use crate::harness::{assert_golden, finish, log_of};

/// A beat from each part.
const BEATS: [u32; 9] = [10, 29, 37, 57, 74, 100, 118, 153, 169];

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

/// Plays it through, and gives the summary of each loop.
fn play(tv: Tv, loops: usize) -> Vec<String> {
    let run = Run::new(
        Emulator::Ares,
        ["validate", "showcase", "loops", &loops.to_string()],
    );
    let log = finish(&Run {
        tv,
        timeout: Some(Duration::from_secs(1800)),
        ..run
    })
    .log;
    let bars = log
        .lines
        .iter()
        .filter(|line| line.contains("frames a second"));
    assert_eq!(bars.count(), 44 * loops);
    let summary = |number| {
        let summary = log.value(&format!("loop {number}: ")).unwrap();
        assert!(summary.starts_with("0 audio underruns"), "{summary}");
        summary.to_owned()
    };
    (1..=loops).map(summary).collect()
}

#[test]
fn plays_cleanly_on_ntsc_with_the_same_heap_each_loop() {
    let summaries = play(Tv::Ntsc, 2);
    assert_eq!(summaries[0], summaries[1]);
}

#[test]
fn plays_cleanly_on_pal() {
    play(Tv::Pal, 1);
}

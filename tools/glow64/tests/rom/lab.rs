//! The flare lab, against a model that shares no code with the cartridge.

use glow64::emulator::{Emulator, Run};
use glow64::log::Log;

use crate::harness::{cartridge, finish, log_of, start};

const WIDTH: usize = 320;
const HEIGHT: usize = 240;

type Rgb = [i32; 3];

/// What `lab still` says that it drew.
struct Scene {
    background: Rgb,
    texels: Vec<Vec<Rgb>>,
    /// Centres and tints.
    flares: Vec<([f64; 2], Rgb)>,
}

fn color(hex: &str) -> Rgb {
    let bits = i32::from_str_radix(hex.trim(), 16).unwrap();
    [bits >> 16, bits >> 8 & 255, bits & 255]
}

impl Scene {
    fn from(log: &Log) -> Self {
        let records = |name: &'static str| {
            let rests = log
                .lines
                .iter()
                .filter_map(move |line| line.strip_prefix(name));
            rests.map(|rest| rest.split_whitespace().collect::<Vec<_>>())
        };
        let flare =
            |words: Vec<&str>| ([0, 1].map(|at| words[at].parse().unwrap()), color(words[2]));
        Self {
            background: color(log.value("background ").unwrap()),
            texels: records("texels ")
                .map(|row| row.into_iter().map(color).collect())
                .collect(),
            flares: records("flare ").map(flare).collect(),
        }
    }

    /// The sprite, by the RDP's three-point filter, at an offset from its centre.
    fn sample(&self, offset: [f64; 2]) -> Option<Rgb> {
        let size = [self.texels[0].len(), self.texels.len()].map(|size| size as f64);
        let place = [0, 1].map(|axis| offset[axis] + size[axis] / 2.0);
        if (0..2).any(|axis| place[axis] < 0.0 || place[axis] >= size[axis]) {
            return None;
        }
        let [s, t] = [0, 1].map(|axis| (place[axis] - 0.5).clamp(0.0, size[axis] - 1.0));
        let (u, v) = (s.fract(), t.fract());
        let weights = match u + v < 1.0 {
            true => [(0, 0, 1.0 - u - v), (1, 0, u), (0, 1, v)],
            false => [(1, 1, u + v - 1.0), (1, 0, 1.0 - v), (0, 1, 1.0 - u)],
        };
        Some([0, 1, 2].map(|channel| {
            let parts = weights.iter().filter(|(_, _, weight)| *weight > 0.0).map(
                |&(right, down, weight)| {
                    weight * f64::from(self.texels[t as usize + down][s as usize + right][channel])
                },
            );
            parts.sum::<f64>().round() as i32
        }))
    }

    /// Each pixel's sum of `source >> 3`, without limit.
    fn sums(&self) -> Vec<Rgb> {
        let sum = |at: usize| {
            let mut sum = self.background.map(|level| level >> 3);
            for ([x, y], tint) in &self.flares {
                let offset = [(at % WIDTH) as f64 + 0.5 - x, (at / WIDTH) as f64 + 0.5 - y];
                let Some(texel) = self.sample(offset) else {
                    continue;
                };
                for channel in 0..3 {
                    let source = (texel[channel] * (tint[channel] + 1) + 128) >> 8;
                    sum[channel] += source >> 3;
                }
            }
            sum
        };
        (0..WIDTH * HEIGHT).map(sum).collect()
    }
}

fn assert_frame(log: &Log, mode: &str, sums: &[Rgb], level: fn(i32) -> i32) {
    let frame = log.frame(&format!("lab-{mode}")).unwrap();
    assert_eq!(frame.pixels.len(), sums.len());
    for (at, (&found, sum)) in frame.pixels.iter().zip(sums).enumerate() {
        let [r, g, b] = sum.map(|sum| level(sum) as u16);
        let place = (at % WIDTH, at / WIDTH);
        assert_eq!(
            found,
            r << 11 | g << 6 | b << 1 | 1,
            "{mode} at {place:?}, whose sums are {sum:?}"
        );
    }
}

/// At this moment the flares have gathered, so the guard has work to do.
fn frames_equal_the_model(emulator: Emulator) {
    let log = log_of(emulator, "validate lab still at=5200 guarded unguarded cpu");
    let scene = Scene::from(&log);
    assert_eq!(scene.flares.len(), 64);
    let sums = scene.sums();
    assert!(
        sums.iter().flatten().any(|&sum| sum > 255),
        "nothing would wrap"
    );
    assert_frame(&log, "guarded", &sums, |sum| sum.min(31));
    for mode in ["unguarded", "cpu"] {
        assert_frame(&log, mode, &sums, |sum| (sum % 256).min(31));
    }
}

#[test]
fn frames_equal_the_model_in_ares() {
    frames_equal_the_model(Emulator::Ares);
}

#[test]
fn frames_equal_the_model_in_cen64() {
    frames_equal_the_model(Emulator::Cen64);
}

#[test]
fn buttons_reach_every_mode_and_change_the_count() {
    let mut script = String::from("expect lab guarded, 8 flares: conversion");
    for mode in [
        "native",
        "cpu",
        "unguarded",
        "layer",
        "half",
        "bloom",
        "sparks",
    ] {
        script += &format!("; press A until lab {mode}, 8 flares");
    }
    script += "; press Up until 16 flares; press Left until 15 flares; press B until lab bloom, 15";
    script += "; press Start until @exit";
    finish(&Run {
        script: script.parse().unwrap(),
        ..Run::new(Emulator::Ares, ["validate", "lab", "count=8"])
    });
}

#[test]
fn a_timed_run_logs_its_timings_and_dumps_a_frame() {
    let log = log_of(Emulator::Ares, "validate lab unguarded count=4 seconds=1");
    assert!(log.contains("lab unguarded, 4 flares: conversion "));
    assert!(log.contains(" ms (estimate)"));
    assert!(log.frame("lab").is_some());
}

#[test]
fn a_bad_word_is_named() {
    let outcome = start(&Run::new(Emulator::Cen64, ["lab", "count=0"]), &cartridge());
    assert!(
        outcome
            .log
            .contains("`count=0` needs a whole number from 1 to 1024")
    );
    assert_eq!(outcome.log.exit, Some(1));
}

//! Synthesises the instruments as 8-bit samples at full level; the mixer applies their envelopes.
//! `libm` keeps the bytes the same on every host.

use std::f32::consts::TAU;
use std::path::PathBuf;

use libm::{expf, powf, sinf, tanhf};

const RATE: f32 = 22_050.0;
/// Pitched samples are an A, or a chord on one. Looped ones last half a second, so that every
/// even frequency closes the loop.
const LOOP_SECONDS: f32 = 0.5;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let instruments = [
        ("kick", kick()),
        ("snare", snare()),
        ("cymbal", cymbal()),
        ("bass", bass()),
        ("pluck", pluck()),
        ("minor", pad([220.0, 262.0, 330.0, 494.0])),
        ("major", pad([220.0, 278.0, 330.0, 494.0])),
        ("lead", lead()),
    ];
    let (mut bytes, mut ranges) = (Vec::new(), String::new());
    for (name, wave) in instruments {
        let peak = wave
            .iter()
            .fold(0.0_f32, |peak, value| peak.max(value.abs()));
        let start = bytes.len();
        bytes.extend((wave.iter()).map(|value| (value / peak * 127.0).round() as i8 as u8));
        let (name, end) = (name.to_uppercase(), bytes.len());
        ranges += &format!("pub const {name}: core::ops::Range<usize> = {start}..{end};\n");
    }
    std::fs::write(out.join("samples.s8"), bytes)?;
    std::fs::write(out.join("waves.rs"), ranges)
}

fn sample(seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Vec<f32> {
    (0..(seconds * RATE) as usize)
        .map(|at| wave(at as f32 / RATE))
        .collect()
}

/// A band-limited sawtooth through a resonant low-pass filter at `cutoff` Hz.
fn saw(hertz: f32, time: f32, cutoff: f32, resonance: f32) -> f32 {
    let harmonic = |n: f32| {
        let ratio = n * hertz / cutoff;
        let response = 1.0 / (powf(1.0 - ratio * ratio, 2.0) + powf(ratio / resonance, 2.0)).sqrt();
        sinf(TAU * (n * hertz * time).fract()) * response / n
    };
    (1..=(5000.0 / hertz) as u32)
        .map(|n| harmonic(n as f32))
        .sum()
}

/// White noise with its lows taken out: `keep` near 1 keeps more of them.
fn hiss(seed: u64, keep: f32) -> impl FnMut() -> f32 {
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut last, mut output) = (0.0, 0.0);
    move || {
        let input = random.f32() * 2.0 - 1.0;
        output = keep * (output + input - last);
        last = input;
        output
    }
}

fn kick() -> Vec<f32> {
    sample(0.3, |t| {
        let cycles = 50.0 * t + 4.5 * (1.0 - expf(-38.0 * t)) + 1.2 * (1.0 - expf(-400.0 * t));
        tanhf(1.8 * sinf(TAU * cycles)) * ((0.3 - t) * 12.0).min(1.0)
    })
}

fn snare() -> Vec<f32> {
    let mut noise = hiss(1, 0.8);
    sample(0.3, |t| {
        let body = sinf(TAU * (180.0 * t + 1.5 * (1.0 - expf(-60.0 * t)))) * expf(-22.0 * t);
        tanhf(1.2 * noise() + 1.3 * body) * ((0.3 - t) * 12.0).min(1.0)
    })
}

fn cymbal() -> Vec<f32> {
    let mut noise = hiss(2, 0.35);
    sample(LOOP_SECONDS, |t| {
        let ring: f32 = [3122.0, 4446.0, 5708.0, 7314.0]
            .map(|hertz| sinf(TAU * (hertz * t).fract()))
            .iter()
            .sum();
        noise() * (1.0 + 0.2 * ring) + 0.015 * ring
    })
}

fn bass() -> Vec<f32> {
    sample(0.4, |t| {
        let growl = saw(110.0, t, 260.0 + 1900.0 * expf(-20.0 * t), 2.2);
        tanhf(0.7 * growl + 0.8 * sinf(TAU * 55.0 * t)) * ((0.4 - t) * 20.0).min(1.0)
    })
}

fn pluck() -> Vec<f32> {
    sample(0.6, |t| {
        let cutoff = 600.0 + 3800.0 * expf(-13.0 * t);
        (saw(439.0, t, cutoff, 1.8) + saw(441.5, t, cutoff, 1.8)) * ((0.6 - t) * 10.0).min(1.0)
    })
}

fn pad(chord: [f32; 4]) -> Vec<f32> {
    sample(LOOP_SECONDS, |t| {
        let voices = chord.iter().zip([1.0, 0.9, 0.8, 0.35]).enumerate();
        let detuned = |(index, (&hertz, level)): (usize, (&f32, f32))| {
            let t = t + 0.113 * index as f32;
            level * (saw(hertz, t, 1500.0, 0.8) + 0.5 * saw(hertz + 2.0, t + 0.07, 1500.0, 0.8))
        };
        voices.map(detuned).sum()
    })
}

fn lead() -> Vec<f32> {
    sample(LOOP_SECONDS, |t| {
        let vibrato = t + 0.000_12 * sinf(TAU * 6.0 * t);
        let voices = [
            (440.0, 0.0, 1.0),
            (438.0, 0.19, 0.45),
            (442.0, 0.31, 0.45),
            (220.0, 0.4, 0.3),
        ];
        voices
            .map(|(hertz, phase, level)| level * saw(hertz, 1.0 + vibrato + phase, 3200.0, 1.0))
            .iter()
            .sum()
    })
}

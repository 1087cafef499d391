//! Colours, noise and shading for the painters. All noise tiles, and `libm` keeps it the same on every host.

use std::f32::consts::TAU;
use std::ops::{Add, Mul};

#[derive(Clone, Copy)]
pub struct Color([f32; 3]);

pub const BLACK: Color = rgb(0x000000);
pub const WHITE: Color = rgb(0xFFFFFF);
pub const GOLD: Color = rgb(0xFFCC55);

pub const fn rgb(hex: u32) -> Color {
    let [_, r, g, b] = hex.to_be_bytes();
    Color([r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0])
}

impl Color {
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        self * (1.0 - amount) + other * amount
    }

    pub fn clamped(self) -> Self {
        Self(self.0.map(|channel| channel.clamp(0.0, 1.0)))
    }

    pub fn to_rgb565(self) -> u16 {
        let [r, g, b] = self.0;
        let level = |channel: f32, top: f32| (channel * top + 0.5) as u16;
        level(r, 31.0) << 11 | level(g, 63.0) << 5 | level(b, 31.0)
    }
}

impl Add for Color {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|channel| {
            self.0[channel] + other.0[channel]
        }))
    }
}

impl Mul<f32> for Color {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|channel| channel * factor))
    }
}

/// 0 at `from`, 1 at `to`, and an S-curve between.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A cosine with a period of 1.
pub fn wave(turns: f32) -> f32 {
    libm::cosf(turns * TAU)
}

/// The distance to the nearest whole number.
pub fn to_grid(value: f32) -> f32 {
    (value - value.round()).abs()
}

/// The radius, and the angle in turns.
pub fn polar(x: f32, y: f32) -> (f32, f32) {
    ((x * x + y * y).sqrt(), libm::atan2f(y, x) / TAU)
}

/// A fixed random number from 0 to 1 for the cell that holds a point, on a grid that repeats.
pub fn cell(x: f32, y: f32, period: (f32, f32), seed: u64) -> f32 {
    let wrap = |value: f32, period: f32| value.floor().rem_euclid(period) as u64;
    fastrand::Rng::with_seed(seed << 32 | wrap(y, period.1) << 16 | wrap(x, period.0)).u16(..)
        as f32
        / 65535.0
}

/// Four octaves of value noise from about 0 to 1, with this many cells across and down in the first.
pub fn noise(u: f32, v: f32, cells: (f32, f32), seed: u64) -> f32 {
    let octave = |(scale, weight): (f32, f32)| {
        let period = (cells.0 * scale, cells.1 * scale);
        let (x, y) = (u * period.0, v * period.1);
        let (across, down) = (ramp(0.0, 1.0, x - x.floor()), ramp(0.0, 1.0, y - y.floor()));
        let row =
            |y| cell(x, y, period, seed) * (1.0 - across) + cell(x + 1.0, y, period, seed) * across;
        (row(y) * (1.0 - down) + row(y + 1.0) * down) * weight
    };
    [(1.0, 0.5), (2.0, 0.27), (4.0, 0.15), (8.0, 0.08)]
        .map(octave)
        .iter()
        .sum()
}

/// The distance to the nearest border between scattered cells, and a random number for the cell.
pub fn cracks(u: f32, v: f32, cells: (f32, f32), seed: u64) -> (f32, f32) {
    let (x, y) = (u * cells.0, v * cells.1);
    let mut sites: [(f32, f32); 9] = std::array::from_fn(|index| {
        let (left, top) = (
            x.floor() + (index % 3) as f32 - 1.0,
            y.floor() + (index / 3) as f32 - 1.0,
        );
        let random = |salt| cell(left, top, cells, seed + salt);
        (
            polar(left + random(0) - x, top + random(1) - y).0,
            random(2),
        )
    });
    sites.sort_by(|a, b| a.0.total_cmp(&b.0));
    (sites[1].0 - sites[0].0, sites[0].1)
}

/// The brightness, about 1, of a relief lit from the top left.
pub fn emboss(u: f32, v: f32, depth: f32, height: impl Fn(f32, f32) -> f32) -> f32 {
    const STEP: f32 = 1.0 / 128.0;
    1.0 + depth * (height(u + STEP * 0.6, v + STEP) - height(u - STEP * 0.6, v - STEP))
}

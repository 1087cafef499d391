//! Fog modes and tables.

use core::array;

use sst1::reg::FogWord;

use crate::float::checked;

/// Where the amount of fog comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fog {
    /// No fog.
    Off,
    /// The [`FogTable`], by each pixel's w.
    Table,
    /// [`Vertex::alpha`](crate::Vertex::alpha).
    Alpha,
    /// The top eight bits of [`Vertex::z`](crate::Vertex::z).
    Z,
}

/// The amount of fog, 0 to 255, at each of 64 distances: see [`distance`](Self::distance).
///
/// The chip interpolates rises of up to 63 between entries. Steeper rises, and falls, show a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FogTable(pub [u8; 64]);

/// Past the last entry's w, and so as good as infinite.
const FAR: f32 = 65536.0;
/// e^-8 is under a 255th, and far from the denormals that a large exponent would give.
const OPAQUE: f32 = 8.0;

impl FogTable {
    /// The w of an entry: four to the octave, from 1 to about 52,000.
    pub fn distance(index: usize) -> f32 {
        let index = index.min(63);
        (8u32 << (index / 4)) as f32 / (8 - index as u32 % 4) as f32
    }

    /// Samples `amount`, which maps w to 0 for clear and 1 for opaque.
    pub fn from_fn(amount: impl FnMut(f32) -> f32) -> Self {
        Self::sample(amount, 0.5)
    }

    /// Glide's own tables round down.
    fn sample(mut amount: impl FnMut(f32) -> f32, rounding: f32) -> Self {
        Self(array::from_fn(|index| {
            (checked(amount(Self::distance(index)), 1.0) * 255.0 + rounding) as u8
        }))
    }

    /// Clear up to w = `near`, opaque from `far`.
    pub fn linear(near: f32, far: f32) -> Self {
        let near = checked(near, FAR);
        let depth = (checked(far, FAR) - near).max(1.0 / FAR);
        Self::sample(|w| (w - near) / depth, 0.0)
    }

    /// 1 − e^(−density × w), scaled so that the last entry is opaque.
    pub fn exponential(density: f32) -> Self {
        let density = checked(density, OPAQUE);
        Self::haze(|w| density * w)
    }

    /// The same of (density × w)²: clearer near by, and closing in sooner.
    pub fn exponential_squared(density: f32) -> Self {
        let density = checked(density, OPAQUE);
        Self::haze(|w| (density * w) * (density * w))
    }

    fn haze(thickness: impl Fn(f32) -> f32) -> Self {
        let amount = |w| -libm::expm1f(-checked(thickness(w), OPAQUE));
        let last = amount(Self::distance(63)).max(f32::MIN_POSITIVE);
        Self::sample(|w| amount(w) / last, 0.0)
    }

    /// The chip's 32 words.
    pub(crate) fn words(&self) -> impl Iterator<Item = u32> {
        let with_entry = |word: FogWord, index: usize| {
            let rise = self.0[(index + 1).min(63)].saturating_sub(self.0[index]);
            word.with_factor(index % 2, self.0[index])
                .with_delta(index % 2, rise.saturating_mul(4))
        };
        (0..32).map(move |word| {
            (2 * word..2 * word + 2)
                .fold(FogWord::ZERO, with_entry)
                .raw_value()
        })
    }
}

//! From the world to a panel, and from a depth to a word of the depth buffer.

use super::{reciprocal, saturate, times};
use crate::sparks::Packed;
use crate::sparks::camera::{DepthWords, Projection};

/// A spark on the screen, in sixteenths of a pixel.
pub(super) struct Seen {
    pub centre: [i16; 2],
    pub radii: [i16; 2],
    pub depth: u16,
}

fn joined(whole: u16, fraction: u16) -> i64 {
    i64::from(whole as i16) << 16 | i64::from(fraction)
}

impl Projection {
    pub(super) fn project(&self, position: [i16; 3], radii: [i16; 2]) -> Option<Seen> {
        let [x, y, z] = position.map(i64::from);
        let [across, down, nearness, w] = self.rows.map(|[wholes, fractions]| {
            let factor = |at: usize| joined(wholes[at], fractions[at]);
            x * factor(0) + y * factor(1) + z * factor(2) + factor(3)
        });
        if position[0] == Packed::NOWHERE || w < 1 << 16 || !(0..=w).contains(&nearness) {
            return None;
        }
        let inverse = i64::from(reciprocal((w >> 8) as u32));
        // w over itself should be 32,768. What it is off by corrects the other quotients.
        let error = (((w * inverse) >> 24) ^ 0x8000) as i16;
        let over_w = |value: i64| {
            let quotient = saturate((value * inverse) >> 24);
            quotient.saturating_sub(times(quotient, error))
        };
        let radius = |axis: usize| {
            let [whole, fraction] = self.radii[axis];
            over_w(i64::from(radii[axis]) * joined(whole, fraction))
        };
        Some(Seen {
            centre: [across, down].map(|value| over_w(value) >> 3),
            radii: [radius(0), radius(1)],
            depth: !((over_w(nearness) as u16) << 1),
        })
    }
}

impl DepthWords {
    /// The least word of the buffer at which a spark of this depth shows.
    pub(super) fn nearest(self, mut depth: u16) -> u16 {
        let mut word = self.first;
        for _ in 0..self.exponents {
            if depth >= 0x8000 {
                (depth, word) = (depth << 1, word + self.step);
            }
        }
        word += ((u32::from(depth) * u32::from(self.span)) >> 16) as u16;
        ((word >> 2) + 1).min(0x3FFF) << 2
    }
}

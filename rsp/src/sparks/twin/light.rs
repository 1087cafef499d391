//! One spark in one panel.

use core::ops::Range;

use super::project::Seen;
use super::{reciprocal, saturate, times};
use crate::sparks::Packed;
use crate::sparks::camera::DepthWords;
use crate::sparks::placing::Placing;

// Radii, in sixteenths of a pixel. sparks_place.rspl has the reasons.
const SMALLEST: i16 = 18;
const STEADY: i16 = 25;
const HARD: i16 = 40;
const WIDENING: i16 = 24;
const LARGEST: i16 = 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sparks) enum Kind {
    Soft,
    /// With the steepness of its edge.
    Hard(i16),
    /// With its frame.
    Texture(u16),
}

pub(in crate::sparks) struct Light {
    pub kind: Kind,
    /// Its first column and row, which may lie outside the panel.
    pub start: [i16; 2],
    /// Its columns and rows inside the panel.
    pub pixels: [Range<i16>; 2],
    /// Fractions of 15 bits.
    pub tint: [i16; 3],
    pub nearest_depth: u16,
    centre: [i16; 2],
    /// 32,768 over each radius.
    scales: [i16; 2],
}

/// The upper half of a product of two fractions of 16 bits: `vmudl`.
fn fade(a: u16, b: u16) -> u16 {
    ((u32::from(a) * u32::from(b)) >> 16) as u16
}

impl Placing {
    /// `None` if nothing of it shows.
    pub(in crate::sparks) fn place(&self, spark: &Packed) -> Option<Light> {
        let position = spark.position.map(i16::from_be);
        let radii = spark.size.map(|size| (u16::from_be(size) >> 1) as i16);
        let seen = match &self.projection {
            Some(projection) => projection.project(position, radii)?,
            None => Seen {
                centre: [position[0], position[1]],
                radii,
                depth: position[2] as u16,
            },
        };
        let mut centre = [0, 1].map(|axis| seen.centre[axis].saturating_sub(self.origin[axis]));
        let mut owed = seen.radii.map(|radius| radius.min(LARGEST));
        let least = owed[0].min(owed[1]);
        let kind = match u16::from_be(spark.shape) {
            Packed::SOFT => Kind::Soft,
            Packed::HARD if least >= HARD => Kind::Hard((least >> 5).max(2)),
            Packed::HARD => {
                owed = owed.map(|radius| (radius + radius.min(WIDENING)).min(LARGEST));
                Kind::Soft
            }
            shape if shape - Packed::FIRST_FRAME < self.frames.count => {
                Kind::Texture(shape - Packed::FIRST_FRAME)
            }
            _ => return None,
        };

        let mut radii = owed.map(|radius| match radius {
            ..SMALLEST => SMALLEST,
            _ => radius.max(STEADY),
        });
        let scales = radii.map(|radius| (reciprocal(radius as u32) >> 16) as i16 + 1);
        let mut dimming = [0, 1].map(|axis| {
            let owed = owed[axis].max((3 * owed[axis]).min(SMALLEST));
            saturate(i32::from(owed) * i32::from(scales[axis]))
        });
        if let Kind::Texture(_) = kind {
            radii = [self.frames.width, self.frames.height].map(|size| 8 * size as i16);
            centre = centre.map(|at| at | 1);
            dimming = [i16::MAX; 2];
        }
        let [red, green, blue, opacity] = spark.tint.map(|byte| 257 * u16::from(byte));
        let dimming = times(dimming[0], dimming[1]) as u16;
        let brightness = fade(fade(opacity, self.gain), dimming);

        let start = [0, 1].map(|at| centre[at].saturating_sub(radii[at]).saturating_add(8) >> 4);
        let pixels = [0, 1].map(|axis| {
            let end = centre[axis].saturating_add(radii[axis] + 7) >> 4;
            start[axis].max(0)..end.min(self.size[axis] as i16)
        });
        let depth_words = self.projection.map_or(DepthWords::RDP, |it| it.depth);
        (brightness > 0 && !pixels.iter().any(Range::is_empty)).then(|| Light {
            kind,
            start,
            pixels,
            tint: [red, green, blue].map(|channel| fade(channel, brightness) as i16),
            nearest_depth: depth_words.nearest(seen.depth),
            centre,
            scales,
        })
    }
}

impl Light {
    /// What a flare adds to each channel of a pixel, where 2^31 is white.
    pub(super) fn flare(&self, x: i16, y: i16) -> [i64; 3] {
        // The square of the distance from the centre in radii, which stops at 1.
        let square = |axis: usize, pixel: i16| {
            let distance = i32::from(16 * pixel + 8 - self.centre[axis]);
            let radii = saturate(distance * i32::from(self.scales[axis]));
            times(radii, radii)
        };
        let (across, down) = (square(0, x), square(1, y));
        let [red, green, blue] = self.tint;
        // Each channel is found from the one before, and both factors are negative.
        let steps = [red, green - red, blue - green];
        let (steps, weight) = match self.kind {
            Kind::Hard(steepness) => {
                let inside = across.saturating_add(down + i16::MIN);
                let weight = saturate(i32::from(inside) * i32::from(steepness)).min(0);
                (steps.map(|step| -step), weight)
            }
            _ => {
                let cubed = |square: i16| {
                    let inside = square + i16::MIN;
                    times(inside, times(inside, inside))
                };
                (steps.map(|step| times(cubed(across), step)), cubed(down))
            }
        };
        let mut sum = 0;
        steps.map(|step| {
            sum += 2 * i64::from(step) * i64::from(weight);
            sum
        })
    }
}

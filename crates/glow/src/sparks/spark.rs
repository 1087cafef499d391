//! One spark: where it is, how large and how bright.

use bytemuck::{Pod, Zeroable};
use rcp::Rgba32;
use rsp::sparks::Packed;

use crate::depth;
use crate::math::quantize;

/// A small light, in the 16 bytes that the RSP reads. Draw it with
/// [`SparkBatch::draw`](crate::SparkBatch::draw), or keep many in an [`rcp::Buffer`] for
/// [`SparkBatch::draw_array`](crate::SparkBatch::draw_array).
///
/// Any numbers are safe. A spark whose position or size is NaN or infinite is not drawn, nor is one
/// more than 2,047 from the origin, nor the one of all zeros that a new buffer holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
#[must_use = "a spark does nothing until a batch draws it"]
pub struct Spark(Packed);

/// The magnitude of `value` in sixteenths, rounded; 2^22 or more if it is that large or NaN.
/// It is found from the bits, which is quick and cannot trap.
#[inline(always)]
fn sixteenths(value: f32) -> u32 {
    let bits = value.to_bits();
    let (exponent, mantissa) = (bits >> 23 & 0xFF, bits << 8 | 1 << 31);
    // At this exponent the mantissa counts thirty-seconds.
    let shift = 153u32.saturating_sub(exponent).min(31);
    match exponent {
        ..122 => 0,
        _ => (mantissa >> shift).div_ceil(2),
    }
}

impl Spark {
    /// A white, soft flare of 8x8 pixels, with its centre at (`x`, `y`) on the screen, to 1/16 pixel.
    #[inline(always)]
    pub fn new(x: f32, y: f32) -> Self {
        Self::world(x, y, 0.0)
    }

    /// One at a point of the world, for a batch with a [`Camera`](crate::Camera). Its position and
    /// size are in the world's units, to a sixteenth of one.
    #[inline(always)]
    pub fn world(x: f32, y: f32, z: f32) -> Self {
        let magnitudes = [sixteenths(x), sixteenths(y), sixteenths(z)];
        let signed = |magnitude: u32, value: f32| match value.is_sign_negative() {
            true => (magnitude as i16).wrapping_neg(),
            false => magnitude as i16,
        };
        let x = match magnitudes[0] | magnitudes[1] | magnitudes[2] {
            ..0x8000 => signed(magnitudes[0], x),
            _ => Packed::NOWHERE,
        };
        let (y, z) = (signed(magnitudes[1], y), signed(magnitudes[2], z));
        Self(Packed {
            position: [x.to_be(), y.to_be(), z.to_be()],
            size: [(8 * 16u16).to_be(); 2],
            tint: [u8::MAX; 4],
            shape: Packed::SOFT.to_be(),
        })
    }

    /// Makes a flare this wide and high. On the screen it stops growing at 64 pixels, and under one
    /// pixel it fades away.
    #[inline(always)]
    pub fn size(mut self, width: f32, height: f32) -> Self {
        let is_finite = |value: f32| value.to_bits() << 1 < f32::INFINITY.to_bits() << 1;
        if !(is_finite(width) && is_finite(height)) {
            self.0.position[0] = Packed::NOWHERE.to_be();
        }
        let packed = |size: f32| (sixteenths(size).min(0xFFFF) as u16).to_be();
        self.0.size = [packed(width), packed(height)];
        self
    }

    /// Colours it. The colour's alpha dims it.
    #[inline(always)]
    pub fn tint(mut self, Rgba32 { r, g, b, a }: Rgba32) -> Self {
        let fade = |channel: u8| ((u32::from(channel) * (u32::from(a) + 1)) >> 8) as u8;
        let opacity = self.0.tint[3];
        self.0.tint = match a {
            u8::MAX => [r, g, b, opacity],
            _ => [fade(r), fade(g), fade(b), opacity],
        };
        self
    }

    /// Fades it, in 256 steps from 0 (gone) to 1 (as it is).
    #[inline(always)]
    pub fn opacity(mut self, opacity: f32) -> Self {
        self.0.tint[3] = quantize(opacity, 255, 255) as u8;
        self
    }

    /// Makes it evenly bright up to an edge about a pixel wide: a bullet.
    #[inline(always)]
    pub fn hard(mut self) -> Self {
        self.0.shape = Packed::HARD.to_be();
        self
    }

    /// Makes it a frame of the batch's [sheet](crate::SparkBatch::set_sheet), at the frame's own
    /// size and on whole pixels. If there is no such frame, it is not drawn.
    #[inline(always)]
    pub fn frame(mut self, index: usize) -> Self {
        self.0.shape = (index.min(0x7FFF) as u16 + Packed::FIRST_FRAME).to_be();
        self
    }

    /// The depth of a spark on the screen for [`SparkBatch::depth_test`](crate::SparkBatch::depth_test),
    /// from 0 (near, the default) to 1 (far), as a sprite's. One in the world gets its own from the camera.
    #[inline(always)]
    pub fn depth(mut self, depth: f32) -> Self {
        self.0.position[2] = ((depth::to_steps(depth) << 1) as i16).to_be();
        self
    }
}

impl From<Spark> for Packed {
    fn from(spark: Spark) -> Self {
        spark.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sixteenths_round_to_the_nearest_and_take_anything() {
        for step in -40_000..40_000 {
            let value = step as f32 * 0.0513;
            assert_eq!(sixteenths(value), (value.abs() * 16.0).round() as u32);
        }
        assert_eq!([1e-40, 0.031, 0.032].map(sixteenths), [0, 0, 1]);
        let huge = [3e5, -1e30, f32::INFINITY, f32::NAN];
        assert!(huge.into_iter().all(|value| sixteenths(value) >= 1 << 22));
    }
}

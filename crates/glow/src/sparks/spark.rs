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
/// Any numbers are safe. A flare whose size is NaN or infinite is not drawn. Nor is a spark whose
/// position is, or is more than 2,047 from the origin, nor the one of all zeros in a new buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
#[must_use = "a spark does nothing until a batch draws it"]
pub struct Spark(Packed);

/// Floats sort as their bits do, and bits can be tested without a trap. These are of the least
/// magnitude whose sixteenths overflow, and of one 16 octaves lower, under which they round to 0.
const TOO_LARGE: u32 = (2048.0f32 - 1.0 / 32.0).to_bits();
const LEAST: u32 = TOO_LARGE - (16 << 23);

/// Whether the magnitudes of all `values` lie between those. It takes one branch.
#[inline(always)]
fn are_ordinary<const N: usize>(values: [f32; N]) -> bool {
    let above_least = |all, value: &f32| all | value.to_bits().wrapping_sub(LEAST);
    values.iter().fold(0, above_least) & 0x7800_0000 == 0
}

/// Makes tiny coordinates zero, and a point that is out of reach [`Packed::NOWHERE`].
/// It is out of line, so that the compiler cannot move arithmetic ahead of the test.
#[cold]
#[inline(never)]
fn sanitize_point(x: u32, y: u32, z: u32) -> [f32; 3] {
    if (x << 1).max(y << 1).max(z << 1) >= TOO_LARGE << 1 {
        return [f32::from(Packed::NOWHERE) / 16.0, 0.0, 0.0];
    }
    let kept = |bits: u32| f32::from_bits(if bits << 1 < LEAST << 1 { 0 } else { bits });
    [kept(x), kept(y), kept(z)]
}

/// In sixteenths. Adding a constant rounds a number into the sum's lowest bits.
#[inline(always)]
fn position([x, y, z]: [f32; 3], is_safe: bool) -> [i16; 3] {
    const ALIGNER: f32 = (3 << 18) as f32;
    let [x, y, z] = match is_safe {
        true => [x, y, z],
        false => sanitize_point(x.to_bits(), y.to_bits(), z.to_bits()),
    };
    let sixteenths = |value: f32| ((value + ALIGNER).to_bits() as i16).to_be();
    [sixteenths(x), sixteenths(y), sixteenths(z)]
}

/// The magnitude of `size` in sixteenths, up to the most that fits; 0 for NaN and infinity.
#[inline(always)]
fn extent(size: f32) -> u16 {
    let bits = size.to_bits();
    if !are_ordinary([size]) {
        core::hint::cold_path();
        let is_huge = (TOO_LARGE << 1..f32::INFINITY.to_bits() << 1).contains(&(bits << 1));
        return if is_huge { 0x7FFFu16.to_be() } else { 0 };
    }
    // At an exponent of 152 the mantissa counts thirty-seconds. The shift ignores the sign's bit.
    let mantissa = bits << 7 & 0x3FFF_FFFF | 1 << 30;
    let halves = mantissa.wrapping_shr(152u32.wrapping_sub(bits >> 23));
    (((halves + 1) >> 1) as u16).to_be()
}

impl Spark {
    /// A white, soft flare of 8x8 pixels, with its centre at (`x`, `y`) on the screen, to 1/16 pixel.
    #[inline(always)]
    pub fn new(x: f32, y: f32) -> Self {
        Self::world(0.0, 0.0, 0.0).at(x, y)
    }

    /// One at a point of the world, for a batch with a [`Camera`](crate::Camera). Its position and
    /// size are in the world's units, to a sixteenth of one.
    #[inline(always)]
    pub fn world(x: f32, y: f32, z: f32) -> Self {
        // Whole planes of sparks have a zero.
        let is_safe = |value: f32| value.to_bits() == 0 || are_ordinary([value]);
        Self(Packed {
            position: position([x, y, z], is_safe(x) && is_safe(y) && is_safe(z)),
            size: [(8 * 16u16).to_be(); 2],
            tint: [u8::MAX; 4],
            shape: Packed::SOFT.to_be(),
        })
    }

    /// Moves it and keeps its look, which is quicker than making it again. Its depth or z stays too.
    #[inline(always)]
    pub fn at(mut self, x: f32, y: f32) -> Self {
        [self.0.position[0], self.0.position[1], _] = position([x, y, 0.0], are_ordinary([x, y]));
        self
    }

    /// Makes a flare this wide and high. On the screen it stops growing at 64 pixels, and under one
    /// pixel it fades away.
    #[inline(always)]
    pub fn size(mut self, width: f32, height: f32) -> Self {
        self.0.size = [extent(width), extent(height)];
        self
    }

    /// Colours it. The colour's alpha dims it.
    #[inline(always)]
    pub fn tint(self, color: Rgba32) -> Self {
        let mut bits = color.bits();
        if color.a != u8::MAX {
            // Red and blue share one product.
            let fade = u32::from(color.a) + 1;
            bits = ((bits >> 8 & 0x00FF_00FF) * fade) & 0xFF00_FF00
                | ((bits >> 8 & 0xFF00) * fade) & 0x00FF_0000;
        }
        self.with_tint_bits(0xFFFF_FF00, bits)
    }

    /// Fades it, in 256 steps from 0 (gone) to 1 (as it is).
    #[inline(always)]
    pub fn opacity(self, opacity: f32) -> Self {
        self.with_tint_bits(0xFF, quantize(opacity, 255, 255).into())
    }

    /// As one word, the colour and the opacity take one register.
    #[inline(always)]
    fn with_tint_bits(mut self, mask: u32, bits: u32) -> Self {
        self.0.tint = (u32::from_be_bytes(self.0.tint) & !mask | bits & mask).to_be_bytes();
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
    fn a_tints_alpha_dims_it_and_leaves_the_opacity() {
        let spark = Spark::new(0.0, 0.0).opacity(0.2);
        let tint = |alpha| spark.tint(Rgba32::new(255, 101, 3, alpha)).0.tint;
        assert_eq!(
            [255, 127, 0].map(tint),
            [[255, 101, 3, 51], [127, 50, 1, 51], [0, 0, 0, 51]]
        );
    }

    #[test]
    fn sixteenths_round_to_the_nearest_and_take_anything() {
        for value in (-39_000..39_000).map(|step| step as f32 * 0.0513) {
            let expected = ((value * 16.0).round_ties_even() as i16).to_be();
            let spark = Spark::world(0.0, 0.0, value).at(value, 1e-40);
            assert_eq!(spark.0.position, [expected, 0, expected]);
            let size = (value.abs() * 16.0).round() as u16;
            assert_eq!(extent(value), size.to_be());
        }
        let sizes = [1e-40, 0.031_249_9, 0.032, -2.0, 2047.96, -1e30, f32::NAN].map(extent);
        assert_eq!(sizes.map(u16::from_be), [0, 0, 1, 32, 0x7FFF, 0x7FFF, 0]);
        for far in [2047.97, -1e30, f32::INFINITY, f32::NAN] {
            for spark in [Spark::new(1.0, far), Spark::world(1e-40, 1.0, far)] {
                assert_eq!(i16::from_be(spark.0.position[0]), Packed::NOWHERE);
            }
        }
    }
}

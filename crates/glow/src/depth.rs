//! Depths as the RDP compares them.

use crate::math::quantize;

/// A primitive's depth has 15 bits.
const FARTHEST: u16 = 0x7FFF;

/// The depth that a sprite or vertex needs to lie at `word` in a Voodoo's depth buffer.
///
/// The RDP can test against that buffer as it is, in Z or W mode, if nearer is less: it takes each
/// word for a compressed depth of its own, and that keeps their order. This is the same reading.
pub fn voodoo_depth(word: u16) -> f32 {
    let (exponent, mantissa) = (u32::from(word >> 13), u32::from(word >> 2 & 0x7FF));
    // Each exponent has half of the 18-bit range that those before it left, the last two alike.
    let start = 0x4_0000 - (0x4_0000 >> exponent);
    let depth = start + (mantissa << (6 - exponent.min(6)));
    from_steps((depth >> 3) as u16)
}

#[inline]
pub(crate) fn to_steps(depth: f32) -> u16 {
    quantize(depth, FARTHEST, FARTHEST)
}

/// A little past the step, so that it comes back whether it is rounded or cut.
#[inline]
fn from_steps(steps: u16) -> f32 {
    (f32::from(steps) + 0.25) * (1.0 / FARTHEST as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_survive_the_trip_through_floats() {
        assert!((0..=FARTHEST).all(|steps| to_steps(from_steps(steps)) == steps));
    }

    #[test]
    fn voodoo_depths_keep_their_order_and_tell_32_apart() {
        let steps = |word| to_steps(voodoo_depth(word));
        assert!((0..=u16::MAX).map(steps).is_sorted());
        assert!((32..=u16::MAX).all(|word| steps(word - 32) < steps(word)));
        assert_eq!([steps(0), steps(u16::MAX)], [0, FARTHEST]);
    }
}

//! The stipple mask.

use crate::state::Stipple;

/// Whether pixel (`x`, `y`) is kept. A rotating stipple moves on by one bit.
#[inline]
pub fn keeps(stipple: &mut Option<Stipple>, x: i32, y: i32) -> bool {
    match stipple {
        None => true,
        Some(Stipple::Pattern(pattern)) => *pattern >> ((y & 3) * 8 + 7 - (x & 7)) & 1 != 0,
        Some(Stipple::Rotating(bits)) => {
            let kept = *bits >> 31 != 0;
            *bits = bits.rotate_left(1);
            kept
        }
    }
}

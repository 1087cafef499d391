//! Depth and its test.

use super::Fragment;
use crate::state::Depth;

/// The FBI's 1/W, with 32 fraction bits, as a 4.12 float in which nearer is smaller.
#[inline]
pub fn w_float(w: i64) -> u16 {
    let fraction = w as u32;
    if w >> 32 & 0xFFFF != 0 {
        0
    } else if fraction < 0x1_0000 {
        0xFFFF
    } else {
        let exponent = fraction.leading_zeros();
        ((exponent << 12) + (!fraction >> (19 - exponent) & 0xFFF) + 1).min(0xFFFF) as u16
    }
}

/// The depth that the pixel would store.
#[inline]
pub fn value(settings: &Depth, fragment: &Fragment) -> u16 {
    let depth = if settings.from_w {
        fragment.w_float
    } else {
        fragment.z
    };
    depth.saturating_add_signed(settings.bias)
}

/// Whether a pixel of this `depth` passes against the `stored` one.
#[inline]
pub fn passes(settings: &Depth, depth: u16, stored: u16) -> bool {
    settings
        .test
        .is_none_or(|test| test.passes(settings.constant.unwrap_or(depth), stored))
}

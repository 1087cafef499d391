//! From eight bits a channel to RGB565.

use crate::state::Dither;

/// The matrix as `[y & 3][x & 3]`. Without dither it is all zeros.
#[inline]
pub const fn matrix(dither: Dither) -> &'static [[u8; 4]; 4] {
    match dither {
        Dither::Off => &[[0; 4]; 4],
        Dither::FourByFour => &[[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]],
        Dither::TwoByTwo => &[
            [2, 10, 2, 10],
            [14, 6, 14, 6],
            [2, 10, 2, 10],
            [14, 6, 14, 6],
        ],
    }
}

/// The matrix entry for pixel (`x`, `y`), with `y` from before any flip of the Y origin.
#[inline]
pub const fn entry(dither: Dither, x: i32, y: i32) -> u8 {
    matrix(dither)[y as usize & 3][x as usize & 3]
}

/// Reduces `rgb` at pixel (`x`, `y`); without a matrix the low bits are dropped.
#[inline]
pub fn to_rgb565(dither: Dither, rgb: [u8; 3], x: i32, y: i32) -> u16 {
    let [red, green, blue] = rgb.map(u16::from);
    if dither == Dither::Off {
        return (red >> 3) << 11 | (green >> 2) << 5 | blue >> 3;
    }
    let entry = u16::from(entry(dither, x, y));
    let five = |channel: u16| (2 * channel - (channel >> 4) + (channel >> 7) + entry) >> 4;
    let six = |channel: u16| (4 * channel - (channel >> 4) + (channel >> 6) + entry) >> 4;
    five(red) << 11 | six(green) << 5 | five(blue)
}

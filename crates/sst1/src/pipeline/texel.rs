//! Fetching and decoding texels.

use crate::color::widen;
use crate::state::{Format, Level, Tmu};
use crate::{Color, Memory};

/// The texel in column `s` and row `t` of `level`, each clamped or wrapped to its size.
pub fn fetch(memory: &Memory, tmu: &Tmu, level: &Level, s: i32, t: i32) -> Color {
    let confine = |index: i32, size_log2: u8, clamp: bool| {
        let last = (1 << size_log2) - 1;
        (if clamp {
            index.clamp(0, last)
        } else {
            index & last
        }) as u32
    };
    let s = confine(s, level.width_log2, tmu.clamp_s);
    let t = confine(t, level.height_log2, tmu.clamp_t);
    let index = (t << level.width_log2) + s;
    let stored = match tmu.format.bytes_log2() {
        0 => memory.texture.read8(level.address + index).into(),
        _ => memory.texture.read16(level.address + 2 * index),
    };
    decode(memory, tmu, stored)
}

/// The colour of a `stored` texel. An 8-bit one is in the low byte.
#[inline]
pub fn decode(memory: &Memory, tmu: &Tmu, stored: u16) -> Color {
    let [high, low] = stored.to_be_bytes();
    let rgb = match tmu.format {
        Format::Rgb565 => return Color::from_rgb565(stored),
        Format::Argb1555 => return Color::from_argb1555(stored),
        Format::Reserved8 | Format::Reserved16 => return Color::ZERO,
        Format::Rgb332 | Format::Argb8332 => [
            widen::<3>(stored >> 5),
            widen::<3>(stored >> 2),
            widen::<2>(stored),
        ],
        Format::Yiq422 | Format::Ayiq8422 => memory.ncc[usize::from(tmu.ncc_table)].decode(low),
        Format::Palette8 | Format::AlphaPalette88 => memory.palette[usize::from(low)],
        Format::Alpha8 | Format::Intensity8 | Format::AlphaIntensity88 => [low; 3],
        Format::AlphaIntensity44 => [widen::<4>(stored); 3],
        Format::Argb4444 => [
            widen::<4>(stored >> 8),
            widen::<4>(stored >> 4),
            widen::<4>(stored),
        ],
    };
    let alpha = match tmu.format {
        Format::Alpha8 => low,
        Format::AlphaIntensity44 => widen::<4>(stored >> 4),
        Format::Argb4444 => widen::<4>(stored >> 12),
        format if format.bytes_log2() == 1 => high,
        _ => 255,
    };
    Color { rgb, alpha }
}

//! The level of detail, with 8 fraction bits.

use super::{dither, reciprocal};
use crate::Triangle;
use crate::state::{Dither, Filter, Tmu};

/// log2 of the texels crossed per pixel, before perspective.
#[inline]
pub fn base(triangle: &Triangle) -> i32 {
    let square = |step: i64| (step >> 14).wrapping_mul(step >> 14);
    let across = square(triangle.s.dx).wrapping_add(square(triangle.t.dx));
    let down = square(triangle.s.dy).wrapping_add(square(triangle.t.dy));
    (3072 - reciprocal::invert(across.max(down) >> 16).log) / 2
}

/// Biases, dithers and limits the LOD of pixel (`x`, `y`).
#[inline]
pub fn limit(tmu: &Tmu, lod: i32, x: i32, y: i32) -> i32 {
    let dither = if tmu.lod_dither {
        16 * i32::from(dither::entry(Dither::FourByFour, x, y))
    } else {
        0
    };
    (lod + tmu.lod_bias + dither)
        .max(tmu.lod_min)
        .min(tmu.lod_max)
}

/// The index into [`Tmu::levels`] for a limited LOD.
#[inline]
pub fn level(tmu: &Tmu, lod: i32) -> usize {
    let whole = lod as usize >> 8;
    (whole + usize::from(tmu.missing_levels >> whole & 1)).min(8)
}

/// The filter for a limited LOD.
#[inline]
pub fn filter(tmu: &Tmu, lod: i32) -> Filter {
    if lod == tmu.lod_min {
        tmu.magnify
    } else {
        tmu.minify
    }
}

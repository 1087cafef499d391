//! The TMU: perspective, level, filter and combine.

use super::{combine, lod, reciprocal, texel};
use crate::state::{Filter, Tmu};
use crate::{Color, Memory};

/// The TMU's iterators at a pixel, each with 32 fraction bits.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    /// S/W.
    pub s: i64,
    /// T/W.
    pub t: i64,
    /// 1/W.
    pub w: i64,
}

/// A place in the texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinates {
    /// Across, in level-0 texels with 18 fraction bits.
    pub s: i32,
    /// Down, likewise.
    pub t: i32,
    /// What perspective adds to the triangle's base LOD.
    pub lod: i32,
}

/// What the TMU gives the FBI for pixel (`x`, `y`).
pub fn color(memory: &Memory, tmu: &Tmu, point: Point, base_lod: i32, x: i32, y: i32) -> Color {
    let place = project(tmu, point);
    let lod = lod::limit(tmu, base_lod + place.lod, x, y);
    combine::tmu(tmu, sample(memory, tmu, place.s, place.t, lod), lod)
}

/// The perspective divide.
#[inline]
pub fn project(tmu: &Tmu, Point { s, t, w }: Point) -> Coordinates {
    let (s, t, lod) = if tmu.perspective {
        let reciprocal::Inverse { reciprocal, log } = reciprocal::invert(w);
        (
            reciprocal.wrapping_mul(s) >> 29,
            reciprocal.wrapping_mul(t) >> 29,
            log,
        )
    } else {
        (s >> 14, t >> 14, 0)
    };
    let (s, t) = if tmu.zero_negative_w && w < 0 {
        (0, 0)
    } else {
        (s as i32, t as i32)
    };
    Coordinates { s, t, lod }
}

/// The filtered texel at (`s`, `t`) for a limited `lod`.
pub fn sample(memory: &Memory, tmu: &Tmu, s: i32, t: i32, lod: i32) -> Color {
    let index = lod::level(tmu, lod);
    let fetch = |s, t| texel::fetch(memory, tmu, &tmu.levels[index], s, t);
    if lod::filter(tmu, lod) == Filter::Point {
        return fetch(s >> (18 + index), t >> (18 + index));
    }
    let (u, v) = ((s >> (14 + index)) - 8, (t >> (14 + index)) - 8);
    let (a, b) = (u & 15, v & 15);
    let mut sums = [0; 4];
    for (row, row_weight) in [(v >> 4, 16 - b), ((v >> 4) + 1, b)] {
        for (column, column_weight) in [(u >> 4, 16 - a), ((u >> 4) + 1, a)] {
            let channels = fetch(column, row).to_argb().to_be_bytes();
            for (sum, channel) in sums.iter_mut().zip(channels) {
                *sum += i32::from(channel) * row_weight * column_weight;
            }
        }
    }
    Color::from_argb(u32::from_be_bytes(sums.map(|sum| (sum >> 8) as u8)))
}

//! Cuts the range of 1/W into zones, in each of which its exponent, the mipmap level and the filter
//! stay the same. That spares the kernels all shifts and choices that differ from lane to lane.

use alloc::vec::Vec;

use sst1::Triangle;
use sst1::pipeline::lod;
use sst1::pipeline::reciprocal::FIRST_MANTISSAS;
use sst1::state::{Filter, Tmu};

use crate::plane::Hull;
use crate::sampling;

/// Below this 1/W, the W float is 0xFFFF.
pub const FARTHEST: i64 = 0x1_0010;
/// 1/W = 1.0.
pub const ONE: i64 = 1 << 32;

/// The values of 1/W from `floor` up to the zone before.
#[derive(Clone, Copy)]
pub struct Zone {
    pub floor: i64,
    /// The leading zeros of 1/W's 32 fraction bits; negative from 1.0 up.
    pub exponent: i32,
    pub level: u8,
    pub filter: Filter,
    /// S and T are divided by 1/W.
    pub perspective: bool,
    /// How many of their low bits are known to be zero.
    pub zero_bits: u8,
}

/// The least 1/W for which the TMU's log2(W) is under `log` 256ths. It holds for 1/W under 4.
#[inline(always)]
fn floor_of_log(log: i32) -> i64 {
    // That logarithm is 256 (exponent + 1), less the mantissa's.
    let exponent = (log - 1) >> 8;
    let mut mantissa = i64::from(FIRST_MANTISSAS[256 - ((log - 1) & 255) as usize] + (1 << 17));
    match exponent {
        ..=-3 => return i64::MAX,
        32.. => return 0,
        // From 1.0 up the TMU drops 16 bits, which in this octave takes the 17th.
        -1 => mantissa += mantissa & 1,
        _ => {}
    }
    ((mantissa << (31 - exponent)) + (1 << 17) - 1) >> 17
}

/// The zones of a triangle whose 1/W is from `least` to `most`. Gives the LOD, with the bias, where
/// 1/W is one; or `None` if the kernels might not be exact on its texture coordinates.
#[rcp::hot(voodoo, 7, small)]
pub fn cut_triangle(
    triangle: &Triangle,
    tmu: Option<&Tmu>,
    hull: &Hull,
    (least, most): (i64, i64),
    zones: &mut Vec<Zone>,
) -> Option<i32> {
    let texture = tmu.map(|tmu| {
        let base = if tmu.lod_min < tmu.lod_max {
            lod::base(triangle)
        } else {
            0
        };
        (tmu, base + tmu.lod_bias)
    });
    cut(least, most, texture, zones);
    let Some((tmu, at_one)) = texture else {
        return Some(0);
    };
    let fits = |zones: &[Zone]| match zones {
        [] => true,
        [nearest, ..] => sampling::fits(tmu, triangle, hull, nearest, &zones[zones.len() - 1]),
    };
    let mut has_made_room = false;
    while !fits(zones) {
        if core::mem::replace(&mut has_made_room, true) {
            return None;
        }
        sampling::make_room(triangle, zones);
    }
    Some(at_one)
}

/// The zones from 1/W = `top` down to `bottom`, which is positive. `texture` has the TMU and
/// its LOD, with the bias, where 1/W is one.
#[inline(always)]
fn cut(bottom: i64, mut top: i64, texture: Option<(&Tmu, i32)>, zones: &mut Vec<Zone>) {
    let (mut exponent, mut octave) = (-1, ONE);
    while top >= 2 * octave {
        (exponent, octave) = (exponent - 1, 2 * octave);
    }
    // Stands for all LODs up to the next change of level or filter.
    let mut lod = texture.map_or(0, |(tmu, _)| tmu.lod_min.min(tmu.lod_max));
    zones.clear();
    while top >= bottom {
        while top < octave {
            (exponent, octave) = (exponent + 1, octave >> 1);
        }
        let mut zone = Zone {
            floor: if top >= FARTHEST {
                octave.max(FARTHEST)
            } else {
                octave
            },
            exponent,
            level: 0,
            filter: Filter::Point,
            perspective: false,
            zero_bits: 0,
        };
        if let Some((tmu, at_one)) = texture {
            (zone.filter, zone.perspective) = (lod::filter(tmu, lod), tmu.perspective);
            let change = if zone.filter == tmu.minify {
                (lod | 255) + 1
            } else {
                lod + 1
            };
            let floor = match tmu.perspective {
                _ if change > tmu.lod_max => 0,
                true => floor_of_log(change - at_one),
                false if at_one < change => 0,
                false => i64::MAX,
            };
            if floor > top {
                lod = change;
                continue;
            }
            (zone.level, zone.floor) = (lod::level(tmu, lod) as u8, zone.floor.max(floor));
        }
        zones.push(zone);
        top = zone.floor - 1;
    }
}

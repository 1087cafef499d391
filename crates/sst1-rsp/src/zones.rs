//! Cuts the range of 1/W into zones, in each of which its exponent, the mipmap level and the filter
//! stay the same. That spares the kernels all shifts and choices that differ from lane to lane.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use sst1::pipeline::lod;
use sst1::pipeline::reciprocal::{self, LOGARITHMS};
use sst1::state::{Filter, Tmu};

/// Below this 1/W, the W float is 0xFFFF.
pub const FARTHEST: i64 = 0x1_0010;

/// The values of 1/W from `floor` up to the zone before.
#[derive(Clone, Copy)]
pub struct Zone {
    pub floor: i64,
    /// The leading zeros of 1/W's 32 fraction bits; negative from 1.0 up.
    pub exponent: i32,
    pub level: usize,
    pub filter: Filter,
}

/// How a triangle's LOD comes about.
pub struct Detail<'a> {
    pub tmu: &'a Tmu,
    /// The LOD where 1/W is one, with its bias.
    pub at_one: i32,
}

/// For each logarithm from 0 to 1 in 256ths, the least mantissa of 1.17 bits that rounds to it.
static MANTISSAS: [u32; 257] = {
    let mut table = [0; 257];
    let mut log = 0;
    while log < table.len() {
        let (mut low, mut high) = (0, 1 << 17);
        while low < high {
            let middle = (low + high) / 2;
            let (index, fraction) = (middle as usize >> 8, middle & 255);
            let exact = LOGARITHMS[index] * (256 - fraction) + LOGARITHMS[index + 1] * fraction;
            if ((exact >> 8) + 8192) >> 14 >= log as u32 {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        table[log] = low + (1 << 17);
        log += 1;
    }
    table
};

/// [`Zone::exponent`] of a positive 1/W.
#[inline]
pub fn exponent(w: i64) -> i32 {
    31 - w.ilog2() as i32
}

/// The zones that hold `range`, nearest first. 1/W must be positive, and under 2^48.
pub fn cut(range: RangeInclusive<i64>, detail: Option<&Detail>, zones: &mut Vec<Zone>) {
    zones.clear();
    let mut top = *range.end();
    while top >= *range.start() {
        let exponent = exponent(top);
        let mut zone = Zone {
            floor: 1 << (31 - exponent),
            exponent,
            level: 0,
            filter: Filter::Point,
        };
        if top >= FARTHEST {
            zone.floor = zone.floor.max(FARTHEST);
        }
        if let Some(detail) = detail {
            detail.narrow(&mut zone, top);
        }
        zones.push(zone);
        top = zone.floor - 1;
    }
}

impl Detail<'_> {
    /// Gives `zone` the level and filter of 1/W = `top`, and ends it where they change.
    fn narrow(&self, zone: &mut Zone, top: i64) {
        let tmu = self.tmu;
        let varies = tmu.perspective && tmu.lod_min < tmu.lod_max;
        let log = if varies {
            reciprocal::invert(top).log
        } else {
            0
        };
        let lod = (self.at_one + log).max(tmu.lod_min).min(tmu.lod_max);
        (zone.level, zone.filter) = (lod::level(tmu, lod), lod::filter(tmu, lod));

        let change = if zone.filter == tmu.minify {
            (lod | 255) + 1
        } else {
            lod + 1
        };
        // The LOD is `at_one` + 256 (exponent + 1) less the mantissa's logarithm.
        let least_log = self.at_one + 256 * (zone.exponent + 1) - change + 1;
        if varies && change <= tmu.lod_max && least_log > 0 {
            let mut mantissa = i64::from(MANTISSAS[least_log as usize]);
            if zone.exponent == -1 {
                // From 1.0 up the TMU drops 16 bits, which in this octave takes the 17th.
                mantissa += mantissa & 1;
            }
            let floor = ((mantissa << (31 - zone.exponent)) + (1 << 17) - 1) >> 17;
            zone.floor = zone.floor.max(floor);
        }
    }
}

//! Ranges of W in which the reciprocal's exponent, the level and the filter do not change.
//!
//! The chip works all three out for every pixel. Each follows from W alone, and W moves slowly, so
//! they are worked out once for a *zone* around a pixel's W, and kept until a pixel leaves it.

use crate::Gradient;
use crate::cpu::setup::Mapping;
use crate::pipeline::lod;
use crate::pipeline::reciprocal::{FIRST_MANTISSAS, RECIPROCALS, mantissa_log};
use crate::state::{Filter, Level, Tmu};

/// The bits of a mantissa that the tables look at, below its leading one.
const MANTISSA_BITS: u32 = 17;
/// Where the fetch stage has that one, so that the top half of W is an offset into the table of reciprocals.
const MANTISSA_TOP: u32 = 43;

/// How to sample while W stays in a range.
#[derive(Clone, Copy, Debug)]
pub struct Zone {
    first_w: i64,
    size: u64,
    /// Shifts W's leading one to [`MANTISSA_TOP`].
    normalize: u32,
    /// Shifts S and T so that their products with the reciprocal have s and t in the top half.
    scale: u32,
    pub reciprocal: Reciprocal,
    pub level_index: u32,
    pub level: Level,
    pub filter: Filter,
}

impl Zone {
    /// The zone that holds `w`. `None` unless W is positive and of a size that the chip handles well.
    #[inline(never)]
    pub fn around(w: i64, tmu: &Tmu, base_lod: i32) -> Option<Self> {
        if !(1 << MANTISSA_BITS..1 << MANTISSA_TOP).contains(&w) {
            return None;
        }
        let top_bit = w.ilog2();
        let (exponent, unit_log2) = (31 - top_bit as i32, top_bit - MANTISSA_BITS);
        // From 1.0 up the chip drops W's low 16 bits, and up to 2.0 one of them is the fraction's.
        let unseen = u32::from(top_bit == 32);
        let mantissa = (w >> unit_log2) as u32 & ((1 << MANTISSA_BITS) - 1) & !unseen;

        let mut mantissas = 0..1 << MANTISSA_BITS;
        let mut lod = tmu.lod_max;
        if tmu.lod_min < tmu.lod_max {
            let octave_lod = base_lod + tmu.lod_bias + (exponent + 1) * 256;
            lod = (octave_lod - mantissa_log(mantissa)).clamp(tmu.lod_min, tmu.lod_max);
            let first_below = |lod: i32| {
                (FIRST_MANTISSAS[(octave_lod - lod + 1).clamp(0, 257) as usize] + unseen) & !unseen
            };
            let (this_level, next_level) = (lod & !255, (lod | 255) + 1);
            let filter_changes = tmu.magnify != tmu.minify;
            if this_level > tmu.lod_min {
                mantissas.end = first_below(this_level);
            } else if filter_changes && lod > tmu.lod_min {
                mantissas.end = first_below(tmu.lod_min + 1);
            }
            if filter_changes && lod == tmu.lod_min {
                mantissas.start = first_below(tmu.lod_min + 1);
            } else if next_level <= tmu.lod_max {
                mantissas.start = first_below(next_level);
            }
        }
        let level_index = lod::level(tmu, lod);
        Some(Self {
            first_w: i64::from(mantissas.start + (1 << MANTISSA_BITS)) << unit_log2,
            size: u64::from(mantissas.end - mantissas.start) << unit_log2,
            normalize: MANTISSA_TOP - top_bit,
            reciprocal: Reciprocal {
                fraction_mask: 255 - unseen,
                shift: 8 + (6 - exponent).max(0) as u32,
            },
            scale: 3 + (exponent - 6).max(0) as u32,
            level_index: level_index as u32,
            level: tmu.levels[level_index],
            filter: lod::filter(tmu, lod),
        })
    }

    /// S and T, shifted for the fetch stage, and W as it is.
    #[inline(always)]
    pub fn gradients(&self, mapping: &Mapping) -> [Gradient<i64>; 3] {
        let scaled = |gradient: &Gradient<i64>| gradient.map(|part| part.wrapping_shl(self.scale));
        [scaled(&mapping.s), scaled(&mapping.t), mapping.w]
    }

    /// A step of W, shifted for the fetch stage.
    #[inline(always)]
    pub fn normalized_step(&self, step: i64) -> i64 {
        step.wrapping_shl(self.normalize)
    }

    /// A W in the zone, shifted for the fetch stage and without its leading one.
    #[inline(always)]
    pub fn mantissa(&self, w: i64) -> i64 {
        self.normalized_step(w) - (1 << MANTISSA_TOP)
    }

    /// Whether it holds all of `pixels`, which start at `w` and go on by a `step` of under 2^48.
    #[inline(always)]
    pub fn holds(&self, w: i64, step: i64, pixels: usize) -> bool {
        let first = w.wrapping_sub(self.first_w) as u64;
        let last = first.wrapping_add_signed(step * i64::from(pixels as i32 - 1));
        (first < self.size) & (last < self.size)
    }

    /// How many of them come before the first that it does not hold.
    #[inline(always)]
    pub fn pixels_inside(&self, w: i64, step: i64, pixels: usize) -> usize {
        let first = w.wrapping_sub(self.first_w) as u64;
        if first >= self.size {
            return 0;
        }
        let room = if step < 0 {
            first
        } else {
            self.size - 1 - first
        };
        room.checked_div(step.unsigned_abs())
            .map_or(pixels, |steps| (steps + 1).min(pixels as u64) as usize)
    }
}

/// The chip's reciprocal within an octave, less any shift to the left.
#[derive(Clone, Copy, Debug)]
pub struct Reciprocal {
    /// The bits of the table fraction that the chip sees.
    fraction_mask: u32,
    shift: u32,
}

impl Reciprocal {
    /// `w` is a [`Zone::mantissa`].
    #[inline(always)]
    pub fn of(self, w: i64) -> i64 {
        let (index, fraction) = (
            (w >> 34) as usize & 511,
            (w >> 26) as u32 & self.fraction_mask,
        );
        let (this, next) = (RECIPROCALS[index], RECIPROCALS[index + 1]);
        (((this << 8) - (this - next) * fraction) as i32)
            .wrapping_shr(self.shift)
            .into()
    }
}

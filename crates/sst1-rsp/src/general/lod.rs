//! What depends on each pixel's own level of detail (LOD): LOD dither, and the TMU's combiners.
//!
//! Zones are cut as if there were no dither. It adds less than one to the LOD, so a zone's pixels then
//! have the zone's level or the next, and the kernel chooses between the two for each lane.

use rcp::Aligned;
use sst1::pipeline::reciprocal::mantissa_log;
use sst1::pipeline::{dither, lod};
use sst1::state::{Addend, Combine, Dither, Factor, Filter, Target, Tmu};

use super::packet::{Lod, TexelCombiner};
use crate::decode::ENTRY_BYTES;
use crate::kernel::FIRST_INDEX;
use crate::packet::{Half, Sampling, half};
use crate::zones::Zone;

/// The most that the dither adds.
const DITHER_REACH: i32 = 15 * 16;
/// By how much the kernel's logarithm is too large, which lets [`LOGARITHMS`] fit 16 bits.
const LOG_EXCESS: i32 = 257;

/// For each index of 1/W: the number that gives [`mantissa_log`] when the kernel adds 128 times the index
/// and the eight bits below it, and drops eight bits.
pub static LOGARITHMS: Aligned<[Half; 512]> = {
    let mut table = [half(0); 512];
    let mut index = 0;
    while index < table.len() {
        let first = (index as u32) << 8;
        // Counts the fractions before the logarithm rises.
        let (log, mut flat, mut step) = (mantissa_log(first), 1, 128);
        while step > 0 {
            if mantissa_log(first + flat + step - 1) == log {
                flat += step;
            }
            step /= 2;
        }
        let entry = 256 * (log + LOG_EXCESS + 1) - flat as i32;
        table[index] = half(entry - 128 * (index as i32 + FIRST_INDEX as i32));
        index += 1;
    }
    Aligned(table)
};

/// How the dither spreads a zone's pixels over levels and filters.
#[derive(Clone, Copy)]
pub struct Spread {
    /// The coarsest level that a pixel may have.
    pub coarser: u8,
    /// Some pixel may have another level or filter than the zone.
    pub matters: bool,
}

impl Spread {
    /// `at_one` is the LOD where 1/W is one.
    #[inline(always)]
    pub fn new(tmu: &Tmu, at_one: i32, zone: &Zone) -> Self {
        match tmu.lod_dither {
            true => Self::dithered(tmu, at_one, zone),
            false => Self {
                coarser: zone.level,
                matters: false,
            },
        }
    }

    #[rcp::hot(general, 3, small)]
    fn dithered(tmu: &Tmu, at_one: i32, zone: &Zone) -> Self {
        // A mantissa is never more than its logarithm, so this is no less than any pixel's.
        let log = match zone.perspective {
            true => 256 * (zone.exponent + 2) - (zone.floor << (zone.exponent + 9) >> 32) as i32,
            false => 0,
        };
        let most = (at_one + log + DITHER_REACH)
            .max(tmu.lod_min)
            .min(tmu.lod_max);
        let coarser = lod::level(tmu, most.min(boundary(zone))) as u8;
        Self {
            coarser,
            matters: coarser != zone.level || lod::filter(tmu, most) != zone.filter,
        }
    }
}

/// The LOD at which the level after the zone's begins.
#[inline(always)]
fn boundary(zone: &Zone) -> i32 {
    (i32::from(zone.level) + 1) << 8
}

impl Lod {
    /// Sets what the state decides.
    #[inline(never)]
    pub fn set_modes(&mut self, tmu: &Tmu, target: &Target, combines: bool) {
        self.limits = [tmu.lod_min, tmu.lod_max].map(half);
        let matrix = dither::matrix(if tmu.lod_dither {
            Dither::FourByFour
        } else {
            Dither::Off
        });
        for (row, added) in (0..).zip(&mut self.dither) {
            let entries = u32::from_ne_bytes(matrix[target.row(row) as usize & 3]) << 4;
            *added = bytemuck::cast([entries; 2]);
        }
        if combines {
            self.combiners = [combiner(tmu, &tmu.rgb), combiner(tmu, &tmu.alpha)];
            self.added_alpha = mask(tmu.rgb.addend == Addend::LocalAlpha);
            self.flipping_bit = half(if tmu.trilinear { 256 } else { 0 });
            let detail = &tmu.detail;
            let (bias, scale) = (i32::from(detail.bias().value()), detail.scale().value());
            self.detail = [bias << 8, 256 << scale, detail.max().into()].map(half);
        }
    }

    /// `sampling` is the zone's for the bilinear filter, whose bias this takes over. `distance` is from
    /// the address of the zone's level to that of the coarser one.
    #[rcp::hot(general, 3, small)]
    pub fn set_zone(
        &mut self,
        tmu: &Tmu,
        (zone, spread): (&Zone, &Spread),
        at_one: i32,
        distance: i32,
        sampling: &mut Sampling,
    ) {
        let octave = match zone.perspective {
            true => 256 * (zone.exponent + 1) + LOG_EXCESS,
            false => 0,
        };
        self.base = half((at_one + octave).clamp(-0x4000, 0x4000));
        self.by_logarithm = half(-i32::from(zone.perspective));
        self.boundary = half(if spread.coarser == zone.level {
            i16::MAX.into()
        } else {
            boundary(zone)
        });
        self.shrink = half(0x1_0000 >> spread.coarser.wrapping_sub(zone.level).min(2));

        let bias = core::mem::take(&mut sampling.filter_bias).get();
        let texel = -2 * bias;
        self.filter_biases = [tmu.magnify, tmu.minify]
            .map(|filter| half(if filter == Filter::Bilinear { bias } else { 0 }));
        self.whole_texels = half(-texel);
        let size = &tmu.levels[usize::from(spread.coarser)];
        let axes = [
            (size.width_log2, tmu.clamp_s),
            (size.height_log2, tmu.clamp_t),
        ];
        for (axis, (size_log2, clamp)) in axes.into_iter().enumerate() {
            let last = (texel << size_log2) - texel;
            self.bounds[axis] = half(if clamp { last.min(0x7FFF) } else { 0x7FFF });
            self.texel_masks[axis] = half(last);
        }
        self.row_bytes = half(((1 << size.width_log2) + 1) * ENTRY_BYTES as i32);
        self.distance = [distance, distance >> 16].map(half);
    }
}

fn mask(is_set: bool) -> Half {
    half(if is_set { 0xFF00 } else { 0 })
}

fn combiner(tmu: &Tmu, word: &Combine) -> TexelCombiner {
    let factors = [
        word.factor == Factor::Local,
        word.factor == Factor::LocalAlpha,
        word.factor == Factor::TextureAlphaOrDetail,
        word.factor == Factor::LodFraction && !tmu.zero_lod_fraction,
    ];
    TexelCombiner {
        factors: factors.map(mask),
        complement: mask(word.complement_factor),
        by_channel: [
            -i32::from(word.subtract_local),
            (word.addend == Addend::Local).into(),
        ]
        .map(half),
        invert: half(if word.invert { 255 } else { 0 }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_gives_every_logarithm() {
        for mantissa in 0..1 << 17 {
            let (index, fraction) = (mantissa >> 8, mantissa & 255);
            let sum =
                LOGARITHMS.0[index as usize].get() + 128 * (index + FIRST_INDEX as i32) + fraction;
            assert_eq!((sum >> 8) - LOG_EXCESS, mantissa_log(mantissa as u32));
        }
    }
}

//! Puts the FBI's modes in the microcode's terms. `None` means that the fused kernels lack one.

use sst1::Memory;
use sst1::pipeline::dither;
use sst1::state::{BlendFactor, Compare, Dither, Fbi, Fog, FogSource, Target};

use crate::packet::{Modes, half, word};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DepthSource {
    Unused,
    Z,
    W,
}

pub fn set_depth(fbi: &Fbi, modes: &mut Modes) -> Option<DepthSource> {
    let test = fbi.depth.test.unwrap_or(Compare::Always);
    let (flip, margin) = match test {
        Compare::Always => (0, -0x8000),
        _ if fbi.depth.constant.is_some() => return None,
        Compare::Less => (0x8000, 1),
        Compare::LessOrEqual => (0x8000, 0),
        Compare::Greater => (0x7FFF, 1),
        Compare::GreaterOrEqual => (0x7FFF, 0),
        _ => return None,
    };
    (modes.depth_flip, modes.depth_margin) = (half(flip), half(margin));
    Some(match fbi.depth.from_w {
        _ if test == Compare::Always && !fbi.write_aux => DepthSource::Unused,
        true => DepthSource::W,
        false => DepthSource::Z,
    })
}

pub fn set_target(fbi: &Fbi, target: &Target, modes: &mut Modes) {
    let to_aux = target.aux.wrapping_sub(target.color).wrapping_mul(2) as u32;
    modes.two_rows = word(((2 * target.stride as u32) << 20 | 1 << 12) - 1);
    // Without an aux plane the colour is read twice, and nothing comes of it.
    modes.to_depth = word(if fbi.uses_aux() { to_aux } else { 0 });
    modes.writes_depth = word(fbi.write_aux.into());
}

pub fn set_dither(fbi: &Fbi, target: &Target, modes: &mut Modes) {
    modes.numbers = [512, 1024, -0x8000].map(half);
    if fbi.dither == Dither::Off {
        modes.dither_scales = [32 << 8, 64 << 8, 0].map(half);
        return;
    }
    modes.dither_scales = [31 << 8, 63 << 8, 16 << 7].map(half);
    for (row, biases) in (0..).zip(&mut modes.dither) {
        // Flipping a row gives its y back.
        let entries = dither::matrix(fbi.dither)[target.row(row) as usize & 3];
        *biases = core::array::from_fn(|x| half(16 * i32::from(entries[x & 3]) + 15));
    }
}

pub fn set_fog(memory: &Memory, fog: &Fog, modes: &mut Modes) -> Option<()> {
    let (scale, level_bias) = match fog.source {
        FogSource::Constant => return None,
        FogSource::Alpha | FogSource::Z => (32, 0),
        FogSource::Table => {
            // The kernel does not clamp, so the factor must not pass 255.
            let mut entries = memory.fog_table.iter();
            entries.try_for_each(|entry| {
                let gain = (u32::from(entry.delta) * 255) >> 10;
                entry.factor.checked_add(gain as u8).map(drop)
            })?;
            (16, 1)
        }
    };
    set_fog_color(fog, modes);
    modes.fog_keeps = half(if fog.drop_incoming { 0 } else { -256 });
    modes.fog_fraction = [scale, 0x3FC * scale].map(half);
    (modes.fourth_fog_level, modes.fog_level_bias) = (half(3072), half(level_bias));
    Some(())
}

#[inline(always)]
pub fn set_fog_color(fog: &Fog, modes: &mut Modes) {
    for (wide, channel) in modes.fog_color.iter_mut().zip(fog.color) {
        *wide = half(i32::from(channel) << 8);
    }
}

/// Whether the blend needs the new alpha. Without alpha planes the stored alpha is 255.
pub fn set_blend(fbi: &Fbi, modes: &mut Modes) -> Option<bool> {
    let factors = fbi
        .blend
        .map_or([BlendFactor::One, BlendFactor::Zero], |blend| {
            [blend.source, blend.destination]
        });
    let mut needs_alpha = false;
    let subtracts = fbi
        .blend
        .is_some_and(|blend| blend.subtract_dither != Dither::Off);
    let undithers = if subtracts { [2048, 1024] } else { [0; 2] };
    for (side, factor) in factors.into_iter().enumerate() {
        let (constant, by_alpha, by_color) = match factor {
            BlendFactor::Zero => (0, 0, 0),
            BlendFactor::One | BlendFactor::DestinationAlpha => (256, 0, 0),
            BlendFactor::OneMinusDestinationAlpha => (1, 0, 0),
            BlendFactor::SourceAlpha => (1, 1, 0),
            BlendFactor::OneMinusSourceAlpha => (256, -1, 0),
            BlendFactor::OppositeColor => (1, 0, 1),
            BlendFactor::OneMinusOppositeColor => (256, 0, -1),
            // Without fog, the stored colour's weight is the new colour as it is.
            BlendFactor::SaturateOrUnfogged if side == 1 && fbi.fog.is_none() => (1, 0, 1),
            BlendFactor::SaturateOrUnfogged => return None,
        };
        modes.blend_weights[side] = [constant, by_alpha, by_color, undithers[side]].map(half);
        needs_alpha |= by_alpha != 0;
    }
    Some(needs_alpha)
}

/// Whether the test can fail.
pub fn set_alpha_test(fbi: &Fbi, modes: &mut Modes) -> bool {
    let (compare, reference) = fbi.alpha_test.map_or((Compare::Always, 0), |test| {
        (test.compare, i32::from(test.reference))
    });
    let [less, equal, greater] = [0, 1, 2].map(|new| i32::from(compare.passes(new, 1)));
    let count = less * reference + equal + greater * (255 - reference);
    let first = match (less, greater) {
        (1, 0) => 0,
        _ => reference + 1 - equal,
    };
    modes.alpha_run = [first, count].map(half);
    count < 256
}

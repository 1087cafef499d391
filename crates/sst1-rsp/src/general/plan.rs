//! Turns any render state into a list of stages and their constants.

use bytemuck::Zeroable;
use sst1::state::{BlendFactor, ColorPath, Compare, Dither, Fbi, FogSource, Target};
use sst1::{Memory, State};

use super::operands::{ITERATED_ALPHA, Inputs, TEXEL_ALPHA, TO_ALPHA};
use super::packet::{Program, Slot};
use crate::kernel::TmuOutput;
use crate::microcode::{
    AT_CHOSEN_SLOT, AT_COLOR0_SLOT, AT_COLOR1_SLOT, AT_TEXEL_SLOT, AT_Z_SLOT, AT_ZERO_SLOT, stage,
};
use crate::modes;
use crate::packet::{Modes, half, word};
use crate::plan::reachable_rows;

/// A render state, as the general path draws it.
#[derive(Clone)]
pub struct Plan {
    pub modes: Modes,
    pub program: Program,
    pub target: Target,
    /// The rows that strips can name, and whose whole pairs exist.
    pub rows: u32,
    /// It reads color0 or color1, which are left out of `program`, so that a plan outlasts them.
    pub uses_colors: bool,
    pub textured: bool,
    /// The TMU's combiners change some part of the texel that is used.
    pub combines_texel: bool,
    /// Depth or fog wants the FBI's W as a float.
    pub uses_w_float: bool,
    pub table_fog: bool,
    pub stippled: bool,
    pub writes_depth: bool,
    /// The alpha test can fail.
    tests_alpha: bool,
}

impl Plan {
    /// Makes it the plan of another state of its [family](sst1::Changes::fbi_family), unless that
    /// wants other stages.
    #[inline(always)]
    pub fn adapt(&mut self, fbi: &Fbi) -> bool {
        set_values(fbi, &mut self.modes, &mut self.program) == self.tests_alpha
    }

    /// `stream` is the stream's address. `None` if the planes are not where DMA can reach them.
    #[cfg_attr(target_arch = "mips64", optimize(size))]
    #[inline(never)]
    pub fn new(
        memory: &Memory,
        state: &State,
        tmu_outputs: [TmuOutput; 2],
        stream: u32,
    ) -> Option<Self> {
        let (fbi, rows) = (&state.fbi, reachable_rows(memory, state)?);
        let (mut modes, mut program) = (Modes::zeroed(), Program::zeroed());
        modes::set_target(fbi, &state.target, &mut modes);
        modes::set_dither(fbi, &state.target, &mut modes);
        program.numbers = [16, 15, 0xFFF, 128, 255 << 7, 0, 0, 0].map(half);
        program.writes_color = half(if fbi.write_color { 1 } else { 2 });
        modes.stream = word(stream);
        let uses_depth = set_depth(fbi, &mut program);
        let fog = set_fog(fbi, &mut modes, &mut program);
        let (blends, blends_by_alpha) = set_blend(fbi, &mut modes, &mut program);
        let writes_alpha = fbi.alpha_planes && fbi.write_aux;
        let tests_alpha = set_values(fbi, &mut modes, &mut program);
        let uses_alpha = tests_alpha || blends_by_alpha || writes_alpha;

        let inputs = Inputs::new(&fbi.path, tmu_outputs);
        let color = inputs.formula(fbi.write_color.then_some(&fbi.path.rgb), false);
        let alpha = inputs.formula(uses_alpha.then_some(&fbi.path.alpha), true);
        let or_zero = |is_used: bool, slot| if is_used { slot } else { AT_ZERO_SLOT };
        let others = [
            or_zero(fbi.chroma_key.is_some(), inputs.other[0]),
            or_zero(fbi.alpha_mask, inputs.other[1]),
            match fog {
                Some(FogSource::Alpha) => ITERATED_ALPHA,
                Some(FogSource::Z) => AT_Z_SLOT,
                _ => AT_ZERO_SLOT,
            },
        ];
        let address = |slot: Slot| half(slot.into());
        let [minuend, subtrahend, factor, addend] = color.operands;
        program.color_operands = [
            minuend.first,
            subtrahend.first,
            factor.first,
            factor.channel(1),
            factor.channel(2),
            addend.first,
            addend.channel(1),
            addend.channel(2),
        ]
        .map(address);
        program.alpha_operands = alpha.operands.map(|operand| address(operand.first));
        (program.color, program.alpha) = (color.constants, alpha.constants);
        [program.other[0], program.other[1], program.fog_operand] = others.map(address);
        program.alpha_mask = half(i32::from(fbi.alpha_mask) << 7);

        let reads = |slot: Slot| {
            let mut operands = color.operands.iter().chain(&alpha.operands);
            operands.any(|operand| operand.first == slot) || others.contains(&slot)
        };
        let chooses_local = reads(AT_CHOSEN_SLOT);
        let stages = [
            (stage::TEST_STIPPLE, fbi.stipple.is_some()),
            (stage::WRAP_ALPHA, reads(ITERATED_ALPHA)),
            (
                stage::WRAP_Z,
                reads(AT_Z_SLOT) || uses_depth && !fbi.depth.from_w,
            ),
            (stage::CHOOSE_LOCAL, chooses_local),
            (stage::FOG_BY_SLOT, others[2] != AT_ZERO_SLOT),
            (stage::COMBINE_COLOR, true),
            (stage::TEST_CHROMA, fbi.chroma_key.is_some()),
            (stage::COMBINE_ALPHA, uses_alpha || fbi.alpha_mask),
            (stage::BLEND, blends),
            (stage::ALPHA_TO_AUX, writes_alpha),
            (stage::WRITE, true),
        ];
        let wanted = stages.iter().filter(|(_, is_wanted)| *is_wanted);
        for (entry, (stage, _)) in program.stages.iter_mut().zip(wanted) {
            *entry = address(*stage);
        }

        let texel_parts = [reads(AT_TEXEL_SLOT), reads(TEXEL_ALPHA) || chooses_local];
        let table_fog = fog == Some(FogSource::Table);
        Some(Self {
            modes,
            program,
            target: state.target.clone(),
            rows,
            uses_colors: chooses_local
                || [AT_COLOR0_SLOT, AT_COLOR1_SLOT]
                    .into_iter()
                    .any(|slot| reads(slot) || reads(slot + TO_ALPHA)),
            textured: texel_parts.contains(&true),
            combines_texel: (0..2)
                .any(|part| texel_parts[part] && tmu_outputs[part] != TmuOutput::Texel),
            uses_w_float: table_fog || uses_depth && fbi.depth.from_w,
            table_fog,
            stippled: fbi.stipple.is_some(),
            writes_depth: fbi.write_aux,
            tests_alpha,
        })
    }
}

impl Program {
    /// Whether they were others before.
    #[inline(always)]
    pub fn set_colors(&mut self, path: &ColorPath) -> bool {
        let mut differences = 0;
        for (slots, color) in self.colors.iter_mut().zip([&path.color0, &path.color1]) {
            for (index, slot) in slots.iter_mut().enumerate() {
                let channel = color.rgb.get(index).unwrap_or(&color.alpha);
                let bytes = u64::from(*channel) * 0x0101_0101_0101_0101;
                differences |= core::mem::replace(slot, bytes) ^ bytes;
            }
        }
        differences != 0
    }
}

/// Sets the values that differ within a family, and tells whether the alpha test can fail.
#[inline(always)]
fn set_values(fbi: &Fbi, modes: &mut Modes, program: &mut Program) -> bool {
    program.depth_bias = half(fbi.depth.bias.into());
    // The kernel compares signed numbers.
    let constant = (fbi.depth.constant).map(|constant| i32::from(constant ^ 0x8000));
    program.tested_depth = constant.map_or([-1, 0], |bits| [0, bits]).map(half);
    let key = fbi.chroma_key.unwrap_or_default();
    program.chroma_key = key.map(|channel| half(i32::from(channel) << 7));
    if let Some(fog) = &fbi.fog {
        modes::set_fog_color(fog, modes);
    }
    modes::set_alpha_test(fbi, modes)
}

/// Whether the pixel's own depth is tested or written.
fn set_depth(fbi: &Fbi, program: &mut Program) -> bool {
    let (depth, test) = (&fbi.depth, fbi.depth.test.unwrap_or(Compare::Always));
    program.depth_passes = [0, 1, 2].map(|new| half(test.passes(new, 1).into()));
    program.depth_is_z = half((!depth.from_w).into());
    let is_tested = depth.constant.is_none() && !matches!(test, Compare::Always | Compare::Never);
    is_tested || fbi.write_aux && !fbi.alpha_planes
}

/// The fog's source, if there is fog to be seen.
fn set_fog(fbi: &Fbi, modes: &mut Modes, program: &mut Program) -> Option<FogSource> {
    program.fog_keeps = [256, 0].map(half);
    let fog = fbi.fog.filter(|_| fbi.write_color)?;
    (modes.fog_fraction, modes.fourth_fog_level) = ([16, 0x3FC * 16].map(half), half(3072));
    program.fog_keeps = match fog.source {
        _ if fog.drop_incoming => [0, 0],
        FogSource::Constant => [256, 0],
        _ => [256, -1],
    }
    .map(half);
    Some(fog.source)
}

/// Whether the blend changes the colour that is written, and whether it then needs the new alpha.
fn set_blend(fbi: &Fbi, modes: &mut Modes, program: &mut Program) -> (bool, bool) {
    use BlendFactor::*;
    program.stored_alpha = if fbi.alpha_planes {
        [255, 0, 256]
    } else {
        [0, 255, 0]
    }
    .map(half);
    program.alpha_sum = [1, 0].map(half);
    let Some(blend) = &fbi.blend else {
        return (false, false);
    };
    program.alpha_sum =
        [blend.add_source_alpha, blend.add_destination_alpha].map(|adds| half(adds.into()));
    let undithers = match blend.subtract_dither {
        Dither::Off => [0; 2],
        _ => [2048, 1024],
    };
    let saturates = blend.source == SaturateOrUnfogged;
    let mut needs_alpha = saturates;
    for (side, factor) in [blend.source, blend.destination].into_iter().enumerate() {
        let (constant, by_alpha, by_color, by_stored_alpha) = match factor {
            Zero => (0, 0, 0, 0),
            One => (256, 0, 0, 0),
            SourceAlpha => (1, 1, 0, 0),
            OneMinusSourceAlpha => (256, -1, 0, 0),
            OppositeColor => (1, 0, 1, 0),
            OneMinusOppositeColor => (256, 0, -1, 0),
            DestinationAlpha => (1, 0, 0, 1),
            OneMinusDestinationAlpha => (256, 0, 0, -1),
            SaturateOrUnfogged if side == 0 => (257, 0, 0, -1),
            SaturateOrUnfogged => (1, 0, 0, 0),
        };
        modes.blend_weights[side] = [constant, by_alpha, by_color, undithers[side]].map(half);
        program.by_stored_alpha[side] = half(by_stored_alpha);
        needs_alpha |= by_alpha != 0;
    }
    program.weight_cap = half(if saturates { 1 } else { 256 });
    program.cap_by_alpha = half(saturates.into());
    program.by_unfogged = half(if blend.destination == SaturateOrUnfogged {
        512
    } else {
        0
    });
    let blends = fbi.write_color && (blend.source, blend.destination) != (One, Zero);
    (blends, blends && needs_alpha)
}

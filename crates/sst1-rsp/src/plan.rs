//! Decides whether the microcode covers a render state, and puts it in the microcode's terms.

use core::mem::offset_of;

use bytemuck::Zeroable;
use sst1::pipeline::dither;
use sst1::state::{
    Addend, BlendFactor, Combine, Compare, Factor, Fbi, Filter, Fog, FogSource, LocalAlpha,
    LocalColor, Source, Target, Tmu,
};
use sst1::{Memory, State};

use crate::kernel::{DepthAndFog, Kernel};
use crate::packet::{Head, Modes, half, word};
use crate::shading::Iterators;
use crate::strips::MOST_ROWS;

/// Where one of the kernel's colour iterators comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    /// Red, green or blue.
    Color(usize),
    Alpha,
    Constant(u8),
}

/// A combiner's result: the shade, or the texel modulated by it.
#[derive(Clone, Copy)]
struct Channel {
    textured: bool,
    shade: Shade,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DepthSource {
    Unused,
    Z,
    W,
}

/// A render state that the microcode covers.
pub struct Plan {
    pub modes: Modes,
    /// What the last triangle left, which includes all that the state decides.
    pub head: Head,
    pub iterators: Iterators,
    /// The bytes at the head's start that the kernel does not read.
    pub unused_head: usize,
    /// The code for point sampling and for the bilinear filter; without a texture the same.
    pub kernels: [&'static [u8]; 2],
    pub textured: bool,
    pub writes_depth: bool,
    /// The rows that strips can name, and whose whole pairs exist.
    pub rows: u32,
}

impl Plan {
    /// `None` if the state is the CPU's. `sink` is where the RSP may write what is not wanted.
    pub fn new(memory: &Memory, state: &State, sink: u32) -> Option<Self> {
        let fbi = &state.fbi;
        let rejects = fbi.stipple.is_some() || fbi.chroma_key.is_some() || fbi.alpha_mask;
        if rejects || !fbi.write_color || fbi.alpha_planes && fbi.uses_aux() {
            return None;
        }
        let mut modes = Modes::zeroed();
        let depth = plan_depth(fbi, &mut modes)?;
        plan_target(fbi, &state.target, sink, &mut modes);
        plan_dither(fbi, &state.target, &mut modes);
        if let Some(fog) = &fbi.fog {
            plan_fog(memory, fog, &mut modes)?;
        }
        let needs_alpha = plan_blend(fbi, &mut modes)? | plan_alpha_test(fbi, &mut modes);

        let [red, green, blue] = [0, 1, 2].map(|index| color_channel(state, index));
        let alpha = if needs_alpha {
            alpha_channel(state)?
        } else {
            Channel::constant(0)
        };
        let channels = [red?, green?, blue?, alpha];
        let textured = channels.iter().any(|channel| channel.textured);
        if textured && !state.tmu.as_ref().is_some_and(covers_tmu) {
            return None;
        }
        modes.whiten =
            [channels[0], alpha].map(|channel| half(if channel.textured { 0 } else { 0xFF00 }));

        let fog = fbi.fog.map(|fog| fog.source);
        let depth_and_fog = match (depth, fog) {
            (DepthSource::W, None) => DepthAndFog::W,
            (DepthSource::W, Some(FogSource::Table)) => DepthAndFog::SharedW,
            (DepthSource::W, Some(_)) => DepthAndFog::WAndFog,
            (_, None) => DepthAndFog::Z,
            (_, Some(_)) => DepthAndFog::ZAndFog,
        };
        let opaque = (BlendFactor::One, BlendFactor::Zero);
        let blends = fbi
            .blend
            .is_some_and(|blend| (blend.source, blend.destination) != opaque);
        let alpha = needs_alpha || blends;
        let (mut head, shades) = (Head::zeroed(), channels.map(|channel| channel.shade));
        let depth = (depth, fbi.depth.bias);
        Some(Self {
            modes,
            iterators: Iterators::new(&shades, textured, depth, fog, &mut head.shading),
            head,
            unused_head: match depth_and_fog {
                _ if textured => 0,
                DepthAndFog::Z if !alpha => offset_of!(Head, shading.planes),
                DepthAndFog::W | DepthAndFog::SharedW if !alpha => {
                    offset_of!(Head, shading.fog_entries)
                }
                _ => offset_of!(Head, shading),
            },
            kernels: [Filter::Point, Filter::Bilinear].map(|filter| {
                let filter = textured.then_some(filter);
                Kernel {
                    filter,
                    depth_and_fog,
                    alpha,
                }
                .code()
            }),
            textured,
            writes_depth: fbi.write_aux,
            rows: reachable_rows(memory, state)?,
        })
    }
}

/// Whether the kernels can stand in for the TMU in this state.
pub fn covers_tmu(tmu: &Tmu) -> bool {
    tmu.passes_texel() && !(tmu.lod_dither && tmu.lod_min < tmu.lod_max)
}

fn reachable_rows(memory: &Memory, State { fbi, target, .. }: &State) -> Option<u32> {
    let plane = if fbi.uses_aux() {
        target.aux.max(target.color)
    } else {
        target.color
    };
    let rows = memory
        .frame
        .pixels()
        .len()
        .checked_sub(plane)?
        .checked_div(target.stride)?;
    Some(rows.min(MOST_ROWS) as u32 & !1)
}

impl Channel {
    const fn constant(value: u8) -> Self {
        Self::plain(Shade::Constant(value))
    }

    const fn plain(shade: Shade) -> Self {
        Self {
            textured: false,
            shade,
        }
    }

    fn other(state: &State, source: Source, iterated: Shade, color1: u8) -> Self {
        match source {
            Source::Iterated => Self::plain(iterated),
            Source::Color1 => Self::constant(color1),
            Source::Texture if state.tmu.is_some() => Self {
                textured: true,
                shade: Shade::Constant(255),
            },
            Source::Texture | Source::Zero => Self::constant(0),
        }
    }

    /// `None` for a `local` that is no [`Shade`], if it is used, and for other sums and products.
    fn combine(
        word: &Combine,
        other: Self,
        local: Option<Shade>,
        local_alpha: Option<Shade>,
    ) -> Option<Self> {
        if word.passes_other() {
            return Some(other);
        }
        if word.subtract_local || word.invert {
            return None;
        }
        match (word.zero_other, word.addend, word.factor) {
            (true, Addend::Zero, _) => Some(Self::constant(0)),
            (true, Addend::Local, _) => local.map(Self::plain),
            (true, Addend::LocalAlpha, _) => local_alpha.map(Self::plain),
            (false, Addend::Zero, factor) if !word.complement_factor => {
                let shade = match factor {
                    Factor::Local => local?,
                    Factor::LocalAlpha => local_alpha?,
                    _ => return None,
                };
                // White times a shade is that shade, be the white a texel's or not.
                (other.shade == Shade::Constant(255)).then_some(Self { shade, ..other })
            }
            _ => None,
        }
    }
}

fn local_alpha(fbi: &Fbi) -> Option<Shade> {
    match fbi.path.local_alpha {
        LocalAlpha::Iterated => Some(Shade::Alpha),
        LocalAlpha::Color0 => Some(Shade::Constant(fbi.path.color0.alpha)),
        LocalAlpha::Zero => Some(Shade::Constant(0)),
        LocalAlpha::Z => None,
    }
}

fn color_channel(state: &State, index: usize) -> Option<Channel> {
    let path = &state.fbi.path;
    let other = Channel::other(
        state,
        path.other_rgb,
        Shade::Color(index),
        path.color1.rgb[index],
    );
    let local = match path.local_rgb {
        LocalColor::Iterated => Some(Shade::Color(index)),
        LocalColor::Color0 => Some(Shade::Constant(path.color0.rgb[index])),
        LocalColor::ByTextureAlpha => None,
    };
    Channel::combine(&path.rgb, other, local, local_alpha(&state.fbi))
}

fn alpha_channel(state: &State) -> Option<Channel> {
    let (path, local) = (&state.fbi.path, local_alpha(&state.fbi));
    let other = Channel::other(state, path.other_alpha, Shade::Alpha, path.color1.alpha);
    Channel::combine(&path.alpha, other, local, local)
}

fn plan_depth(fbi: &Fbi, modes: &mut Modes) -> Option<DepthSource> {
    const ALWAYS: Compare = Compare(7);
    let test = fbi.depth.test.unwrap_or(ALWAYS);
    let (flip, margin) = match test {
        ALWAYS => (0, -0x8000),
        _ if fbi.depth.constant.is_some() => return None,
        Compare(1) => (0x8000, 1),
        Compare(3) => (0x8000, 0),
        Compare(4) => (0x7FFF, 1),
        Compare(6) => (0x7FFF, 0),
        _ => return None,
    };
    (modes.depth_flip, modes.depth_margin) = (half(flip), half(margin));
    Some(match fbi.depth.from_w {
        _ if test == ALWAYS && !fbi.write_aux => DepthSource::Unused,
        true => DepthSource::W,
        false => DepthSource::Z,
    })
}

fn plan_target(fbi: &Fbi, target: &Target, sink: u32, modes: &mut Modes) {
    let to_aux = (2 * target.aux as u32).wrapping_sub(2 * target.color as u32);
    modes.two_rows = word(((2 * target.stride as u32) << 20 | 1 << 12) - 1);
    // Without an aux plane the colour is read twice, and nothing comes of it.
    modes.depth_in = word(if fbi.uses_aux() { to_aux } else { 0 });
    modes.depth_out = word(if fbi.write_aux { to_aux } else { sink });
    modes.depth_mask = word(if fbi.write_aux { !0 } else { 0 });
}

fn plan_dither(fbi: &Fbi, target: &Target, modes: &mut Modes) {
    modes.numbers = [512, 1024, -0x8000].map(half);
    let Some(matrix) = fbi.dither else {
        modes.dither_scales = [32 << 8, 64 << 8, 0].map(half);
        return;
    };
    modes.dither_scales = [31 << 8, 63 << 8, 16 << 8].map(half);
    for (row, biases) in (0..).zip(&mut modes.dither) {
        // Flipping a row gives its y back.
        let entries = dither::matrix(matrix)[target.row(row) as usize & 3];
        *biases = core::array::from_fn(|x| half(16 * i32::from(entries[x & 3]) + 15));
    }
}

fn plan_fog(memory: &Memory, fog: &Fog, modes: &mut Modes) -> Option<()> {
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
    modes.fog_color = fog.color.map(|channel| half(i32::from(channel) << 8));
    modes.fog_keeps = half(if fog.drop_incoming { 0 } else { -256 });
    modes.fog_fraction = [scale, 0x3FC * scale].map(half);
    (modes.fourth_fog_level, modes.fog_level_bias) = (half(3072), half(level_bias));
    Some(())
}

/// Whether the blend needs the new alpha. Without alpha planes the stored alpha is 255.
fn plan_blend(fbi: &Fbi, modes: &mut Modes) -> Option<bool> {
    let factors = fbi
        .blend
        .map_or([BlendFactor::One, BlendFactor::Zero], |blend| {
            [blend.source, blend.destination]
        });
    let mut needs_alpha = false;
    let subtracts = fbi
        .blend
        .is_some_and(|blend| blend.subtract_dither.is_some());
    let undithers = if subtracts { [2048, 1024] } else { [0; 2] };
    for ((factor, undither), weights) in factors
        .into_iter()
        .zip(undithers)
        .zip(&mut modes.blend_weights)
    {
        let (constant, by_alpha, by_color) = match factor {
            BlendFactor::Zero => (0, 0, 0),
            BlendFactor::One | BlendFactor::DestinationAlpha => (256, 0, 0),
            BlendFactor::OneMinusDestinationAlpha => (1, 0, 0),
            BlendFactor::SourceAlpha => (1, 1, 0),
            BlendFactor::OneMinusSourceAlpha => (256, -1, 0),
            BlendFactor::Color => (1, 0, 1),
            BlendFactor::OneMinusColor => (256, 0, -1),
            BlendFactor::ColorBeforeFog if fbi.fog.is_none() => (1, 0, 1),
            BlendFactor::ColorBeforeFog | BlendFactor::Saturate => return None,
        };
        *weights = [constant, by_alpha, by_color, undither].map(half);
        needs_alpha |= by_alpha != 0;
    }
    Some(needs_alpha)
}

/// Whether the test can fail.
fn plan_alpha_test(fbi: &Fbi, modes: &mut Modes) -> bool {
    let (compare, reference) = fbi
        .alpha_test
        .map_or((7, 0), |test| (test.compare.0, i32::from(test.reference)));
    let [less, equal, greater] = [0, 1, 2].map(|bit| i32::from(compare >> bit & 1));
    let count = less * reference + equal + greater * (255 - reference);
    let first = match (less, greater) {
        (1, 0) => 0,
        _ => reference + 1 - equal,
    };
    modes.alpha_run = [first, count].map(half);
    count < 256
}

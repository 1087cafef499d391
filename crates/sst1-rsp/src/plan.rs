//! Decides whether a fused kernel covers a render state, and which.

use core::mem::offset_of;

use bytemuck::Zeroable;
use rcp::cache::Line;
use sst1::state::{
    Addend, BlendFactor, Combine, Factor, Fbi, Filter, FogSource, LocalAlpha, LocalColor, Source,
    Target, Tmu,
};
use sst1::{Memory, State};

use crate::kernel::{DepthAndFog, Kernel, TmuOutput};
use crate::modes::{self, DepthSource};
use crate::packet::{Head, Modes, half};
use crate::shading::Iterators;
use crate::strips::MAX_ROWS;

/// Where one of the kernel's colour iterators comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    /// Red, green or blue.
    Color(usize),
    Alpha,
    Constant(u8),
    /// Red, green, blue or alpha of color0, or from four on of color1. A plan outlasts their values.
    Register(usize),
}

/// A combiner's result: the shade, or the texel modulated by it.
#[derive(Clone, Copy)]
struct Channel {
    textured: bool,
    shade: Shade,
}

/// A render state that a fused kernel covers.
#[derive(Clone)]
pub struct Plan {
    pub modes: Modes,
    pub iterators: Iterators,
    /// The bytes at the head's start that the kernel does not read.
    unused_head: usize,
    /// The code for point sampling and for the bilinear filter; without a texture the same.
    pub kernels: [&'static [u8]; 2],
    pub textured: bool,
    pub writes_depth: bool,
    /// The alpha test can fail.
    tests_alpha: bool,
    /// The rows that strips can name, and whose whole pairs exist.
    pub rows: u32,
    pub target: Target,
}

impl Plan {
    /// The part of `head` that the kernel reads.
    #[inline(always)]
    pub fn used_part<'a>(&self, head: &'a Head) -> &'a [Line] {
        let head: &[Line] = bytemuck::must_cast_slice(core::slice::from_ref(head));
        head.get(self.unused_head / size_of::<Line>()..)
            .unwrap_or_default()
    }

    /// Makes it the plan of another state of its [family](sst1::Changes::fbi_family), unless that
    /// wants another kernel.
    #[inline(always)]
    pub fn adapt(&mut self, fbi: &Fbi) -> bool {
        if let Some(fog) = &fbi.fog {
            modes::set_fog_color(fog, &mut self.modes);
        }
        self.iterators.set_depth_bias(fbi.depth.bias);
        modes::set_alpha_test(fbi, &mut self.modes) == self.tests_alpha
    }

    /// `None` if the state is one for the general path.
    #[inline(never)]
    pub fn new(memory: &Memory, state: &State) -> Option<Self> {
        let fbi = &state.fbi;
        let rejects = fbi.stipple.is_some() || fbi.chroma_key.is_some() || fbi.alpha_mask;
        if rejects || !fbi.write_color || fbi.alpha_planes && fbi.uses_aux() {
            return None;
        }
        let rows = reachable_rows(memory, state)?;
        let mut modes = Modes::zeroed();
        let depth = modes::set_depth(fbi, &mut modes)?;
        modes::set_target(fbi, &state.target, &mut modes);
        modes::set_dither(fbi, &state.target, &mut modes);
        if let Some(fog) = &fbi.fog {
            modes::set_fog(memory, fog, &mut modes)?;
        }
        let tests_alpha = modes::set_alpha_test(fbi, &mut modes);
        let needs_alpha = modes::set_blend(fbi, &mut modes)? || tests_alpha;

        let [texel_rgb, texel_alpha] = tmu_outputs(state.tmu.as_ref());
        let [red, green, blue] = [0, 1, 2].map(|index| color_channel(fbi, texel_rgb, index));
        let alpha = if needs_alpha {
            alpha_channel(fbi, texel_alpha)?
        } else {
            Channel::constant(0)
        };
        let channels = [red?, green?, blue?, alpha];
        let textured = channels.iter().any(|channel| channel.textured);
        let is_lacking = |channel: Channel, output| channel.textured && output != TmuOutput::Texel;
        if is_lacking(channels[0], texel_rgb) || is_lacking(alpha, texel_alpha) {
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
        let shades = channels.map(|channel| channel.shade);
        let depth = (depth, fbi.depth.bias);
        Some(Self {
            modes,
            iterators: Iterators::new(&shades, textured, depth, fog),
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
            tests_alpha,
            rows,
            target: state.target.clone(),
        })
    }
}

/// The TMU's colour and alpha, where [`TmuOutput::Texel`] is one that a fused kernel can sample.
#[inline(always)]
pub fn tmu_outputs(tmu: Option<&Tmu>) -> [TmuOutput; 2] {
    let dithers = tmu.is_some_and(|tmu| tmu.lod_dither && tmu.lod_min < tmu.lod_max);
    TmuOutput::of(tmu).map(|output| match output {
        TmuOutput::Texel if dithers => TmuOutput::Combined,
        _ => output,
    })
}

pub fn reachable_rows(memory: &Memory, State { fbi, target, .. }: &State) -> Option<u32> {
    let mut rows = rows_from(memory, target.color, target.stride)?;
    if fbi.uses_aux() {
        rows = rows.min(rows_from(memory, target.aux, target.stride)?);
    }
    Some(rows.min(MAX_ROWS) as u32 & !1)
}

/// How many whole rows frame memory has from `plane` on. `None` unless they are aligned for DMA,
/// and as short and few as the chip's are, which the packets' fields rely on.
pub fn rows_from(memory: &Memory, plane: usize, stride: usize) -> Option<usize> {
    let pixels = memory.frame.storage().len().checked_sub(plane)?;
    let is_regular =
        plane.is_multiple_of(4) && stride.is_multiple_of(64) && (64..1024).contains(&stride);
    is_regular.then(|| (pixels / stride).min(1024))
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

    fn other(texel: TmuOutput, source: Source, iterated: Shade, index: usize) -> Self {
        match source {
            Source::Iterated => Self::plain(iterated),
            Source::Constant => Self::plain(Shade::Register(4 + index)),
            Source::Texture if texel != TmuOutput::Zero => Self {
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
        let is_zero = word.zero_other || other.shade == Shade::Constant(0);
        match (is_zero, word.addend, word.factor) {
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
        LocalAlpha::Color0 => Some(Shade::Register(3)),
        LocalAlpha::Zero => Some(Shade::Constant(0)),
        LocalAlpha::Z => None,
    }
}

fn color_channel(fbi: &Fbi, texel: TmuOutput, index: usize) -> Option<Channel> {
    let path = &fbi.path;
    let other = Channel::other(texel, path.other_rgb, Shade::Color(index), index);
    let local = match path.local_rgb {
        LocalColor::Iterated => Some(Shade::Color(index)),
        LocalColor::Color0 => Some(Shade::Register(index)),
        LocalColor::ByTextureAlpha => None,
    };
    Channel::combine(&path.rgb, other, local, local_alpha(fbi))
}

fn alpha_channel(fbi: &Fbi, texel: TmuOutput) -> Option<Channel> {
    let (path, local) = (&fbi.path, local_alpha(fbi));
    let other = Channel::other(texel, path.other_alpha, Shade::Alpha, 3);
    Channel::combine(&path.alpha, other, local, local)
}

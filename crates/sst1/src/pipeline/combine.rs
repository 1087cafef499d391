//! The combiners of the TMU and the FBI.

use super::Fragment;
use crate::Color;
use crate::color::clamp8;
use crate::state::{Addend, ColorPath, Combine, Factor, LocalAlpha, LocalColor, Source, Tmu};

/// What a pair of combiners can choose from.
#[derive(Default)]
struct Inputs {
    other: Color,
    local: Color,
    texture_alpha_or_detail: u8,
    lod_fraction: u8,
    flip_factor: bool,
}

impl Inputs {
    #[inline]
    fn channel(&self, word: &Combine, other: u8, local: u8) -> u8 {
        let other = if word.zero_other { 0 } else { i32::from(other) };
        let difference = other
            - if word.subtract_local {
                i32::from(local)
            } else {
                0
            };
        let factor = match word.factor {
            Factor::Zero => 0,
            Factor::Local => local,
            Factor::OtherAlpha => self.other.alpha,
            Factor::LocalAlpha => self.local.alpha,
            Factor::TextureAlphaOrDetail => self.texture_alpha_or_detail,
            Factor::LodFraction => self.lod_fraction,
        };
        let factor = if word.complement_factor != self.flip_factor {
            255 - factor
        } else {
            factor
        };
        let addend = match word.addend {
            Addend::Zero => 0,
            Addend::Local => local,
            Addend::LocalAlpha => self.local.alpha,
        };
        let result = clamp8(((difference * (i32::from(factor) + 1)) >> 8) + i32::from(addend));
        if word.invert { 255 - result } else { result }
    }

    fn combine(&self, rgb: &Combine, alpha: &Combine) -> Color {
        Color {
            rgb: core::array::from_fn(|index| {
                self.channel(rgb, self.other.rgb[index], self.local.rgb[index])
            }),
            alpha: self.channel(alpha, self.other.alpha, self.local.alpha),
        }
    }
}

/// The TMU's combiners, on a filtered `texel` and its limited `lod`.
pub fn tmu(tmu: &Tmu, texel: Color, lod: i32) -> Color {
    let detail =
        ((i32::from(tmu.detail.bias().value()) * 256 - lod) << tmu.detail.scale().value()) >> 8;
    let inputs = Inputs {
        local: texel,
        texture_alpha_or_detail: clamp8(detail).min(tmu.detail.max()),
        lod_fraction: if tmu.zero_lod_fraction { 0 } else { lod as u8 },
        flip_factor: tmu.trilinear && lod >> 8 & 1 == 1,
        ..Inputs::default()
    };
    inputs.combine(&tmu.rgb, &tmu.alpha)
}

/// The FBI's "other" colour, which the chroma key and the alpha mask look at.
#[inline]
pub fn other(path: &ColorPath, iterated: Color, texel: Color) -> Color {
    let choose = |source| match source {
        Source::Iterated => iterated,
        Source::Texture => texel,
        Source::Constant => path.color1,
        Source::Zero => Color::ZERO,
    };
    Color {
        rgb: choose(path.other_rgb).rgb,
        alpha: choose(path.other_alpha).alpha,
    }
}

/// The FBI's combiners.
pub fn fbi(path: &ColorPath, fragment: &Fragment, other: Color, texel: Color) -> Color {
    let local = Color {
        rgb: match path.local_rgb {
            LocalColor::Color0 => path.color0.rgb,
            LocalColor::ByTextureAlpha if texel.alpha >= 128 => path.color0.rgb,
            _ => fragment.iterated.rgb,
        },
        alpha: match path.local_alpha {
            LocalAlpha::Iterated => fragment.iterated.alpha,
            LocalAlpha::Color0 => path.color0.alpha,
            LocalAlpha::Z => (fragment.z >> 8) as u8,
            LocalAlpha::Zero => 0,
        },
    };
    Inputs {
        other,
        local,
        texture_alpha_or_detail: texel.alpha,
        ..Inputs::default()
    }
    .combine(&path.rgb, &path.alpha)
}

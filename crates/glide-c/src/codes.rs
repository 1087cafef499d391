//! From the numbers of `glide.h` to types.

use glide::{
    BlendFactor, Compare, Factor, Filter, Function, Layout, Origin, Parity, TextureFormat, Wrap,
};
use sst1::reg::u4;

use crate::error::{Error, Result};

/// The value with this place in `values`.
pub fn pick<T: Copy>(what: &'static str, code: i32, values: &[T]) -> Result<T> {
    let value = values.get(code as usize).copied();
    value.ok_or(Error::Code(what, code))
}

/// A code that is the chip's own, in four bits.
pub fn nibble<T>(code: i32, decode: fn(u4) -> core::result::Result<T, u4>) -> Option<T> {
    decode(u4::try_new(code.try_into().ok()?).ok()?).ok()
}

pub fn tmu(code: i32) -> Result {
    if code == 0 {
        Ok(())
    } else {
        Err(Error::Tmu(code))
    }
}

pub fn origin(code: i32) -> Result<Origin> {
    const ANY: i32 = 255;
    let code = if code == ANY { 0 } else { code };
    pick("origin", code, &[Origin::UpperLeft, Origin::LowerLeft])
}

/// The order of a colour's bytes.
#[derive(Clone, Copy)]
pub struct ColorFormat {
    pub blue_first: bool,
    pub alpha_last: bool,
}

impl ColorFormat {
    pub fn new(code: i32) -> Result<Self> {
        let orders = [(false, false), (true, false), (false, true), (true, true)];
        let (blue_first, alpha_last) = pick("colour format", code, &orders)?;
        Ok(Self {
            blue_first,
            alpha_last,
        })
    }

    pub fn color(self, word: u32) -> sst1::Color {
        let mut color = sst1::Color::from_argb(word.rotate_right(8 * u32::from(self.alpha_last)));
        if self.blue_first {
            color.rgb.reverse();
        }
        color
    }
}

pub fn compare(code: i32) -> Result<Compare> {
    use Compare::*;
    let all = [
        Never,
        Less,
        Equal,
        LessOrEqual,
        Greater,
        NotEqual,
        GreaterOrEqual,
        Always,
    ];
    pick("comparison", code, &all)
}

pub fn blend_factor(code: i32) -> Result<BlendFactor> {
    nibble(code, BlendFactor::new_with_raw_value).ok_or(Error::Code("blend factor", code))
}

pub fn function(code: i32, factor: i32) -> Result<Function> {
    let factor = match factor {
        0 => Factor::Zero,
        1 => Factor::Local,
        2 => Factor::OtherAlpha,
        3 => Factor::LocalAlpha,
        4 => Factor::TextureAlpha,
        5 => Factor::LodFraction,
        8 => Factor::One,
        9 => Factor::OneMinusLocal,
        10 => Factor::OneMinusOtherAlpha,
        11 => Factor::OneMinusLocalAlpha,
        12 => Factor::OneMinusTextureAlpha,
        13 => Factor::OneMinusLodFraction,
        _ => return Err(Error::Code("combine factor", factor)),
    };
    Ok(match code {
        0 => Function::Zero,
        1 => Function::Local,
        2 => Function::LocalAlpha,
        3 => Function::Scale(factor),
        4 => Function::ScaleAdd(factor),
        5 => Function::ScaleAddAlpha(factor),
        6 => Function::ScaleDifference(factor),
        7 => Function::Mix(factor),
        8 => Function::ScaleDifferenceAddAlpha(factor),
        9 => Function::Fade(factor),
        16 => Function::FadeFromAlpha(factor),
        _ => return Err(Error::Code("combine function", code)),
    })
}

pub fn filter(code: i32) -> Result<Filter> {
    pick("filter", code, &[Filter::Point, Filter::Bilinear])
}

pub fn wrap(code: i32) -> Result<Wrap> {
    pick("clamp mode", code, &[Wrap::Repeat, Wrap::Clamp])
}

/// `GR_LOD_1`.
pub const LAST_LOD: i32 = 8;
/// `GR_ASPECT_1x1`.
pub const SQUARE: i32 = 3;
/// `GR_MIPMAPLEVELMASK_BOTH`.
pub const ALL_LEVELS: i32 = 3;

/// A texture's codes, in the order that `GrTexInfo` and `Gu3dfHeader` have them.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub struct Shape {
    pub smallest: i32,
    pub largest: i32,
    pub aspect: i32,
    pub format: i32,
}

impl Shape {
    pub fn layout(self, level_mask: i32) -> Result<Layout> {
        use TextureFormat::{Reserved8, Reserved16};
        let format = nibble(self.format, TextureFormat::new_with_raw_value)
            .filter(|format| !matches!(format, Reserved8 | Reserved16))
            .ok_or(Error::Code("texture format", self.format))?;
        let proportions = [(0, 3), (0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (3, 0)];
        let (narrower, lower) = pick("aspect ratio", self.aspect, &proportions)?;
        let parity = match level_mask {
            1 => Some(Parity::Even),
            2 => Some(Parity::Odd),
            ALL_LEVELS => None,
            _ => return Err(Error::Code("level mask", level_mask)),
        };
        let mut levels = [self.smallest, self.largest].into_iter();
        if let Some(level) = levels.find(|level| !(0..=LAST_LOD).contains(level)) {
            return Err(Error::Code("level of detail", level));
        }
        if self.smallest < self.largest {
            return Err(Error::Misuse(
                "a level is larger than the texture's largest: check their order",
            ));
        }
        let side = |halvings: i32| (256u16 >> self.largest >> halvings).max(1);
        let levels = (self.smallest - self.largest + 1) as u8;
        Ok(Layout::new(format, side(narrower), side(lower), levels)?.with_parity(parity))
    }
}

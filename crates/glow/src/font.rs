//! The built-in fonts, which the build script makes.

use rcp::{Aligned, Rect};
use rdpq::{Format, Texture};

/// A sheet has this many glyphs in a row, from the space on.
const COLUMNS: u16 = 16;

static SMALL: &Aligned<[u8]> =
    &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/font_small.i4")));
static BOLD: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/font_bold.i4")));

/// A font of printable ASCII, in which all characters are equally wide. Any other shows as `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// 6x10 pixels.
    Small,
    /// 8x13 pixels. It has only capitals, which stand in for lower case, and lacks `` `{|}~ ``.
    Bold,
}

impl Font {
    /// The width and the height of a character.
    pub const fn cell(self) -> (u16, u16) {
        match self {
            Self::Small => (6, 10),
            Self::Bold => (8, 13),
        }
    }

    /// All of the font, which fits TMEM.
    pub(crate) const fn sheet(self) -> &'static Texture<'static> {
        match self {
            Self::Small => &const { Texture::from_static(Format::I4, 96, 60, SMALL) },
            Self::Bold => &const { Texture::from_static(Format::I4, 128, 52, BOLD) },
        }
    }

    /// The number of a character's glyph. The space is 0.
    pub(crate) fn glyph(self, character: char) -> u16 {
        let shown = match (self, character) {
            (Self::Small, ' '..='~') | (Self::Bold, ' '..='_' | 'a'..='z') => character,
            _ => '?',
        };
        match self {
            Self::Small => shown as u16 - 32,
            Self::Bold => shown.to_ascii_uppercase() as u16 - 32,
        }
    }

    /// Where a glyph is on the sheet.
    pub(crate) const fn area(self, glyph: u16) -> Rect {
        let (width, height) = self.cell();
        Rect::new(
            glyph % COLUMNS * width,
            glyph / COLUMNS * height,
            width,
            height,
        )
    }

    /// A glyph as a texture of its own, for a sprite to borrow.
    pub(crate) fn texture(self, glyph: u16) -> &'static Texture<'static> {
        let all: &[Texture] = match self {
            Self::Small => &const { Self::Small.cut::<95>() },
            Self::Bold => &const { Self::Bold.cut::<64>() },
        };
        &all[usize::from(glyph)]
    }

    const fn cut<const COUNT: usize>(self) -> [Texture<'static>; COUNT] {
        let (mut all, mut glyph) = ([*self.sheet(); COUNT], 0);
        while glyph < COUNT {
            all[glyph] = self.sheet().sub(self.area(glyph as u16));
            glyph += 1;
        }
        all
    }
}

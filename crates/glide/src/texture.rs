//! Texture formats, shapes and sampling.

use sst1::reg::{Filter, Format, Wrap, u4};

/// The formats of one byte a texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format8 {
    /// `RRRGGGBB`.
    Rgb332 = Format::Rgb332 as isize,
    /// `YYYYIIQQ`, through the [`NccTable`].
    Yiq422 = Format::Yiq422 as isize,
    /// Alpha, copied to the colours too.
    Alpha = Format::Alpha8 as isize,
    /// Grey.
    Intensity = Format::Intensity8 as isize,
    /// Four bits of alpha above four of grey.
    AlphaIntensity44 = Format::AlphaIntensity44 as isize,
    /// An index into the palette.
    Palette = Format::Palette8 as isize,
}

/// The formats of two bytes a texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format16 {
    /// Alpha above [`Format8::Rgb332`].
    Argb8332 = Format::Argb8332 as isize,
    /// Alpha above [`Format8::Yiq422`].
    Ayiq8422 = Format::Ayiq8422 as isize,
    /// Opaque colour.
    Rgb565 = Format::Rgb565 as isize,
    /// Colour with holes.
    Argb1555 = Format::Argb1555 as isize,
    /// Translucent colour.
    Argb4444 = Format::Argb4444 as isize,
    /// Alpha above grey.
    AlphaIntensity88 = Format::AlphaIntensity88 as isize,
    /// Alpha above an index into the palette.
    AlphaPalette88 = Format::AlphaPalette88 as isize,
}

/// Texels, row after row with no padding. Mipmap levels follow the largest, each half as wide and
/// high as the one before, but at least one texel.
#[derive(Clone, Copy, Debug)]
pub enum Texels<'a> {
    /// One byte each.
    Eight(Format8, &'a [u8]),
    /// Two bytes each.
    Sixteen(Format16, &'a [u16]),
}

impl Texels<'_> {
    pub(crate) fn format(self) -> Format {
        let code = match self {
            Self::Eight(format, _) => format as u8,
            Self::Sixteen(format, _) => format as u8,
        };
        Format::new_with_raw_value(u4::new(code)).expect("the codes are the chip's")
    }

    pub(crate) fn count(self) -> usize {
        match self {
            Self::Eight(_, texels) => texels.len(),
            Self::Sixteen(_, texels) => texels.len(),
        }
    }
}

/// Why a texture was refused. Texture memory is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextureError {
    /// The chip has no such shape.
    #[error(
        "a {0}x{1} texture is not possible: use powers of two up to 256, at most 8:1, and larger than 1x1"
    )]
    Size(u16, u16),
    /// The texels do not make whole levels.
    #[error("{0} texels are not a whole number of this texture's levels: check its size")]
    TexelCount(usize),
    /// An update does not match the texture.
    #[error("the update has another format or more levels than the texture: download a new one")]
    Mismatch,
    /// Texture memory is full.
    #[error(
        "the texture needs {needed} bytes and {free} are free: open with more texture memory, or free the textures"
    )]
    OutOfMemory {
        /// The texture's size.
        needed: usize,
        /// What is left.
        free: usize,
    },
}

/// The levels of a texture, numbered as on the chip: level 0 has 256 texels on its long side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub largest: u32,
    pub smallest: u32,
    pub aspect_log2: u32,
    pub wide: bool,
}

impl Shape {
    pub const LAST_LEVEL: u32 = 8;

    pub fn new(width: u16, height: u16, texels: usize) -> Result<Self, TextureError> {
        let (long, short) = (width.max(height), width.min(height));
        // A texture that starts at level 8, as 1x1 would, switches the TMU off.
        if !(long.is_power_of_two()
            && short.is_power_of_two()
            && (2..=256).contains(&long)
            && long / short <= 8)
        {
            return Err(TextureError::Size(width, height));
        }
        let largest = Self::LAST_LEVEL - long.ilog2();
        Self {
            largest,
            smallest: largest,
            aspect_log2: (long / short).ilog2(),
            wide: width > height,
        }
        .holding(largest, texels)
    }

    /// The levels from `largest` on that have `texels` in all.
    pub fn holding(self, largest: u32, texels: usize) -> Result<Self, TextureError> {
        let mut total = 0;
        let smallest = (largest..=Self::LAST_LEVEL).find(|&level| {
            total += self.texels(level);
            total == texels
        });
        smallest
            .map(|smallest| Self {
                largest,
                smallest,
                ..self
            })
            .ok_or(TextureError::TexelCount(texels))
    }

    pub fn size(self, level: u32) -> (usize, usize) {
        let long = 256 >> level;
        let short = usize::max(long >> self.aspect_log2, 1);
        if self.wide {
            (long, short)
        } else {
            (short, long)
        }
    }

    fn texels(self, level: u32) -> usize {
        let (width, height) = self.size(level);
        width * height
    }

    /// The texels of memory that come before `level`. Each level takes at least four.
    pub fn offset(self, level: u32) -> usize {
        (0..level).map(|earlier| self.texels(earlier).max(4)).sum()
    }
}

/// A texture in the card's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Texture {
    pub(crate) shape: Shape,
    pub(crate) format: Format,
    /// Where level 0 would start, which wraps below zero.
    pub(crate) base: u32,
}

/// How the mipmap level is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mipmap {
    /// Always the largest.
    Off,
    /// The one whose texels are nearest to a pixel in size, for each pixel.
    #[default]
    Nearest,
    /// The same, with the seams between levels dithered while dithering is on.
    Dithered,
}

/// How the bound texture is sampled. The default is point-sampled, mipmapped and repeating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sampler {
    /// Where texels are smaller than pixels. Without mipmaps the chip always uses `magnify`.
    pub minify: Filter,
    /// Where texels are larger than pixels.
    pub magnify: Filter,
    /// Along s.
    pub wrap_s: Wrap,
    /// Along t.
    pub wrap_t: Wrap,
    /// The choice of level.
    pub mipmap: Mipmap,
    /// Quarters of a level, clamped to -32..=31. Positive blurs.
    pub lod_bias: i8,
    /// Takes `sow` and `tow` as s and t, with no division by w.
    pub affine: bool,
}

/// The table of the YIQ formats. Each channel of a texel is `y + i + q`, clamped to 0..=255.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NccTable {
    /// Brightness.
    pub y: [u8; 16],
    /// Red, green and blue, each clamped to -256..=255.
    pub i: [[i16; 3]; 4],
    /// As `i`.
    pub q: [[i16; 3]; 4],
}

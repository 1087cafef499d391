//! Texture formats and sampling, and the TMU's registers that they become.

use sst1::reg::{
    Filter, Format, NccWord, TDetail, TLod, TextureMode, Wrap, i6, i9, u2, u3, u4, u6,
};

use crate::{Layout, Parity, TextureCombine};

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

impl<'a> Texels<'a> {
    pub(crate) fn bytes(self) -> &'a [u8] {
        match self {
            Self::Eight(_, texels) => texels,
            Self::Sixteen(_, texels) => bytemuck::cast_slice(texels),
        }
    }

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
    #[error("a {0}x{1} texture is not possible: use powers of two up to 256, and at most 8:1")]
    Size(u16, u16),
    /// The texels do not make whole levels.
    #[error("{0} texels are not a whole number of this texture's levels: check its size")]
    TexelCount(usize),
    /// An update does not match the texture.
    #[error("the update has another format or more levels than the texture: download a new one")]
    Mismatch,
    /// It cannot have so many levels, or so few.
    #[error("the texture cannot have {0} levels: they go from its own size down to one texel")]
    Levels(u8),
    /// The rows are not whole, or not all in the level.
    #[error("the rows are not whole rows of a level that the texture has: check their range")]
    Rows,
    /// It cannot be placed there.
    #[error(
        "a texture of {bytes} bytes cannot start at {address}: use a multiple of 8, and keep within the {capacity} bytes of texture memory"
    )]
    Address {
        /// Where it was to start.
        address: usize,
        /// The texture's size.
        bytes: usize,
        /// The size of texture memory.
        capacity: usize,
    },
    /// The bytes are not a whole `.3df` file.
    #[error("this is not a whole .3df file in a format that the Voodoo has: convert it again")]
    File,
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

/// A texture in the card's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Texture {
    pub(crate) layout: Layout,
    /// Where level 0 would start, which wraps below zero.
    pub(crate) base: u32,
}

impl Texture {
    /// Its format, size and levels.
    pub fn layout(self) -> Layout {
        self.layout
    }

    /// Where it starts in texture memory.
    pub fn address(self) -> usize {
        self.base.wrapping_add(self.layout.absent_bytes()) as usize
    }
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

impl NccTable {
    /// As the chip holds it.
    pub fn words(&self) -> [u32; 12] {
        core::array::from_fn(|index| {
            let hue = match index {
                0..4 => return u32::from_le_bytes(self.y.as_chunks().0[index]),
                4..8 => self.i[index - 4],
                _ => self.q[index - 8],
            };
            let [red, green, blue] = hue.map(|channel| i9::new(channel.clamp(-256, 255)));
            NccWord::ZERO
                .with_channel(2, red)
                .with_channel(1, green)
                .with_channel(0, blue)
                .raw_value()
        })
    }
}

/// One of the chip's two [`NccTable`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NccSlot {
    /// The one that [`Glide::set_ncc_table`](crate::Glide::set_ncc_table) loads.
    First,
    /// The other.
    Second,
}

/// Makes [`Factor::DETAIL`](crate::Factor::DETAIL) rise as the texture comes near: it is
/// `(bias - level of detail) << scale`, from zero up to `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Detail {
    /// Clamped to -32..=31.
    pub bias: i8,
    /// At most 7.
    pub scale: u8,
    /// 255 stands for 1.
    pub max: u8,
}

/// How the TMU makes a texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextureModes {
    /// With `None` every texel is zero.
    pub bound: Option<Texture>,
    /// How it is sampled.
    pub sampler: Sampler,
    /// What becomes of the texel's colour.
    pub color: TextureCombine,
    /// What becomes of its alpha.
    pub alpha: TextureCombine,
    /// The detail factor.
    pub detail: Detail,
    /// The table that the YIQ formats read.
    pub ncc: NccSlot,
    /// Turns the combine units' factors round at odd levels of detail, so that two passes over the
    /// halves of a split texture add up to a trilinear filter.
    pub trilinear: bool,
    /// Whether `parts` applies.
    pub in_parts: bool,
    /// The textures from which the levels of 256, of 128, of 64, and of 32 texels and less come
    /// instead. They have the bound texture's format and proportions.
    pub parts: [Option<Texture>; 4],
}

impl Default for TextureModes {
    fn default() -> Self {
        Self {
            bound: None,
            sampler: Sampler::default(),
            color: TextureCombine::TEXEL,
            alpha: TextureCombine::TEXEL,
            detail: Detail::default(),
            ncc: NccSlot::First,
            trilinear: false,
            in_parts: false,
            parts: [None; 4],
        }
    }
}

impl TextureModes {
    pub(crate) fn mode(&self, format: Format) -> TextureMode {
        let sampler = self.sampler;
        TextureMode::ZERO
            .with_perspective(!sampler.affine)
            .with_zero_negative_w(!sampler.affine)
            .with_minify(sampler.minify)
            .with_magnify(sampler.magnify)
            .with_lod_dither(sampler.mipmap == Mipmap::Dithered)
            .with_second_ncc_table(self.ncc == NccSlot::Second)
            .with_wrap_s(sampler.wrap_s)
            .with_wrap_t(sampler.wrap_t)
            .with_format(format)
            .with_rgb(self.color.word())
            .with_alpha(self.alpha.word())
            .with_trilinear(self.trilinear)
            .with_sequential_download(true)
    }

    pub(crate) fn lod(&self, layout: Layout) -> TLod {
        let layout = layout.as_stored();
        let smallest = match self.sampler.mipmap {
            Mipmap::Off => layout.largest,
            _ => layout.smallest,
        };
        TLod::ZERO
            .with_min(u6::new(4 * layout.largest))
            .with_max(u6::new(4 * smallest))
            .with_bias(i6::new(self.sampler.lod_bias.clamp(-32, 31)))
            .with_split(layout.parity.is_some())
            .with_odd(layout.parity == Some(Parity::Odd))
            .with_wide(layout.wide)
            .with_aspect_log2(u2::new(layout.aspect_log2))
    }
}

impl Detail {
    pub(crate) fn register(self) -> TDetail {
        TDetail::ZERO
            .with_bias(i6::new(self.bias.clamp(-32, 31)))
            .with_scale(u3::new(self.scale.min(7)))
            .with_max(self.max)
    }
}

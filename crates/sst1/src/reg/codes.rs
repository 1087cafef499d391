//! The codes that register fields take. A code that is not listed is reserved.

use bitbybit::bitenum;

/// When a new value passes a test against the stored one, or the reference.
#[bitenum(u3, exhaustive = true)]
#[derive(Debug, PartialEq, Eq)]
pub enum Compare {
    /// No pixel passes.
    Never = 0,
    /// new < old.
    Less = 1,
    /// new = old.
    Equal = 2,
    /// new ≤ old.
    LessOrEqual = 3,
    /// new > old.
    Greater = 4,
    /// new ≠ old.
    NotEqual = 5,
    /// new ≥ old.
    GreaterOrEqual = 6,
    /// Every pixel passes.
    Always = 7,
}

impl Compare {
    /// Whether `new` passes against `old`. The code has a bit each for less, equal and greater.
    #[inline]
    pub fn passes(self, new: u16, old: u16) -> bool {
        self as u8 >> (u8::from(new >= old) + u8::from(new > old)) & 1 != 0
    }
}

/// What the depth buffer holds.
#[bitenum(u1, exhaustive = true)]
#[derive(Debug, PartialEq, Eq)]
pub enum DepthBuffer {
    /// The iterated Z.
    Z = 0,
    /// w from 1 to 65,536 as a 16-bit float.
    W = 1,
}

/// A colour buffer.
#[bitenum(u2, exhaustive = false)]
#[derive(Debug, PartialEq, Eq)]
pub enum Buffer {
    /// The one being shown.
    Front = 0,
    /// The one that the next swap will show.
    Back = 1,
}

/// How 8-bit channels become RGB565.
#[bitenum(u2, exhaustive = false)]
#[derive(Debug, PartialEq, Eq)]
pub enum Dither {
    /// The low bits are dropped.
    Off = 0,
    /// A 4×4 ordered dither.
    FourByFour = 1,
    /// A 2×2 ordered dither.
    TwoByTwo = 3,
}

/// Where a combiner's "other" input comes from.
#[bitenum(u2, exhaustive = true)]
#[derive(Debug, PartialEq, Eq)]
pub enum Source {
    /// The vertices.
    Iterated = 0,
    /// The texture.
    Texture = 1,
    /// The constant in color1.
    Constant = 2,
    /// The reserved code, which gives zero.
    Zero = 3,
}

/// Where the "local" alpha comes from.
#[bitenum(u2, exhaustive = true)]
#[derive(Debug, PartialEq, Eq)]
pub enum LocalAlpha {
    /// The vertices.
    Iterated = 0,
    /// The constant in color0.
    Color0 = 1,
    /// The high byte of Z.
    Z = 2,
    /// The reserved code, which gives zero.
    Zero = 3,
}

/// What scales a combiner's difference.
#[bitenum(u3, exhaustive = false)]
#[derive(Debug, PartialEq, Eq)]
pub enum Factor {
    /// Zero.
    Zero = 0,
    /// The same channel of "local".
    Local = 1,
    /// The alpha of "other".
    OtherAlpha = 2,
    /// The alpha of "local".
    LocalAlpha = 3,
    /// In the FBI the texel's alpha, and in the TMU the detail factor.
    TextureAlphaOrDetail = 4,
    /// In the TMU the fraction of the LOD, and in the FBI zero.
    LodFraction = 5,
}

/// What a combiner adds.
#[bitenum(u2, exhaustive = false)]
#[derive(Debug, PartialEq, Eq)]
pub enum Addend {
    /// Nothing.
    Zero = 0,
    /// The same channel of "local".
    Local = 1,
    /// The alpha of "local".
    LocalAlpha = 2,
}

/// The weight of the new or the stored pixel in a blend. Without alpha planes, the stored alpha is 1.
#[bitenum(u4, exhaustive = false)]
#[derive(Debug, PartialEq, Eq)]
pub enum BlendFactor {
    /// 0.
    Zero = 0,
    /// The new pixel's alpha.
    SourceAlpha = 1,
    /// The colour of the opposite side.
    OppositeColor = 2,
    /// The stored alpha.
    DestinationAlpha = 3,
    /// 1.
    One = 4,
    /// 1 − the new pixel's alpha.
    OneMinusSourceAlpha = 5,
    /// 1 − the colour of the opposite side.
    OneMinusOppositeColor = 6,
    /// 1 − the stored alpha.
    OneMinusDestinationAlpha = 7,
    /// For the new pixel min(its alpha, 1 − the stored alpha); for the stored, the colour before fog.
    SaturateOrUnfogged = 15,
}

/// What a write to the linear frame buffer carries.
#[bitenum(u4, exhaustive = false)]
#[derive(Debug, PartialEq, Eq)]
pub enum LfbFormat {
    /// Two pixels.
    Rgb565 = 0,
    /// Two pixels.
    Rgb555 = 1,
    /// Two pixels.
    Argb1555 = 2,
    /// One pixel.
    Rgb888 = 4,
    /// One pixel.
    Argb8888 = 5,
    /// A depth above its colour.
    DepthRgb565 = 12,
    /// A depth above its colour.
    DepthRgb555 = 13,
    /// A depth above its colour.
    DepthArgb1555 = 14,
    /// Two depths.
    Depths = 15,
}

/// How texels are read between their centres.
#[bitenum(u1, exhaustive = true)]
#[derive(Debug, Default, PartialEq, Eq)]
pub enum Filter {
    /// The nearest texel.
    #[default]
    Point = 0,
    /// A mix of the nearest four, with 4-bit weights.
    Bilinear = 1,
}

/// What lies beyond a texture's edge.
#[bitenum(u1, exhaustive = true)]
#[derive(Debug, Default, PartialEq, Eq)]
pub enum Wrap {
    /// The texture again.
    #[default]
    Repeat = 0,
    /// The edge's texels.
    Clamp = 1,
}

/// How texels are stored.
#[bitenum(u4, exhaustive = false)]
#[derive(Debug, PartialEq, Eq)]
pub enum Format {
    /// R3 G3 B2.
    Rgb332 = 0,
    /// Y4 I2 Q2, through an NCC table.
    Yiq422 = 1,
    /// Alpha, copied to R, G and B too.
    Alpha8 = 2,
    /// Intensity.
    Intensity8 = 3,
    /// A4 I4.
    AlphaIntensity44 = 4,
    /// A palette index.
    Palette8 = 5,
    /// Codes 6 and 7: one byte, read as zero.
    Reserved8 = 6,
    /// A8 R3 G3 B2.
    Argb8332 = 8,
    /// A8 Y4 I2 Q2.
    Ayiq8422 = 9,
    /// R5 G6 B5.
    Rgb565 = 10,
    /// A1 R5 G5 B5.
    Argb1555 = 11,
    /// A4 R4 G4 B4.
    Argb4444 = 12,
    /// A8 I8.
    AlphaIntensity88 = 13,
    /// A8, then a palette index.
    AlphaPalette88 = 14,
    /// Code 15: two bytes, read as zero.
    Reserved16 = 15,
}

impl Format {
    /// log2 of the bytes in a texel.
    #[inline]
    pub const fn bytes_log2(self) -> u32 {
        self as u32 >> 3
    }
}

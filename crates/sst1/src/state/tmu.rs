//! The TMU's modes.

use super::{Combine, Factor, Registers};
use crate::bits::{bit, field, signed_field};
use crate::reg;

/// The TMU's modes. LOD values have 8 fraction bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tmu {
    /// Divide S and T by W.
    pub perspective: bool,
    /// Take s = t = 0 where W is negative.
    pub zero_negative_w: bool,
    /// Added to the LOD.
    pub lod_bias: i32,
    /// Add the 4x4 dither matrix to the LOD. Needs the FBI's dither on as well, which this includes.
    pub lod_dither: bool,
    /// The LOD is first raised to this,
    pub lod_min: i32,
    /// and then lowered to this.
    pub lod_max: i32,
    /// The filter where the LOD is `lod_min`.
    pub magnify: Filter,
    /// The filter elsewhere.
    pub minify: Filter,
    /// Clamp S, not wrap.
    pub clamp_s: bool,
    /// Clamp T, not wrap.
    pub clamp_t: bool,
    /// How texels are stored.
    pub format: Format,
    /// Which of [`Memory::ncc`](crate::Memory::ncc) is in use.
    pub ncc_table: u8,
    /// The levels, from 256 texels down to one.
    pub levels: [Level; 9],
    /// Bit n is set if a split texture lacks level n.
    pub missing_levels: u16,
    /// The RGB combiner. Its "other" is zero, as there is no TMU upstream.
    pub rgb: Combine,
    /// The alpha combiner.
    pub alpha: Combine,
    /// The detail factor's settings.
    pub detail: Detail,
    /// Take zero for [`Factor::LodFraction`].
    pub zero_lod_fraction: bool,
    /// Flip the sense of the combiners' factors where the LOD's whole part is odd.
    pub trilinear: bool,
}

/// One level of a mipmap. Rows follow each other with no padding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Level {
    /// The byte address of its first texel, yet to be wrapped to the memory's size.
    pub address: u32,
    /// log2 of its width.
    pub width_log2: u8,
    /// log2 of its height.
    pub height_log2: u8,
}

/// How texels are sampled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// The texel that holds the point.
    Point,
    /// Four texels, with 4-bit weights.
    Bilinear,
}

/// The tDetail register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detail {
    /// The largest factor.
    pub max: u8,
    /// The LOD, in whole levels, at which the factor reaches zero.
    pub bias: i8,
    /// log2 of the factor's growth with each level.
    pub scale: u8,
}

/// A texel format; its value is its code in textureMode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    fn decode(texture_mode: u32) -> Self {
        use Format::*;
        const BY_CODE: [Format; 16] = [
            Rgb332,
            Yiq422,
            Alpha8,
            Intensity8,
            AlphaIntensity44,
            Palette8,
            Reserved8,
            Reserved8,
            Argb8332,
            Ayiq8422,
            Rgb565,
            Argb1555,
            Argb4444,
            AlphaIntensity88,
            AlphaPalette88,
            Reserved16,
        ];
        BY_CODE[field(texture_mode, 11, 8) as usize]
    }
}

impl Tmu {
    /// `None` if texturing is off in the FBI, or by a lodmin of 8 or more.
    pub(crate) fn decode(registers: &Registers) -> Option<Self> {
        let (mode, lod, detail) = (
            registers[reg::TEXTURE_MODE],
            registers[reg::T_LOD],
            registers[reg::T_DETAIL],
        );
        let lod_min = field(lod, 5, 0) as i32 * 64;
        if !registers.texturing() || lod_min >= 8 << 8 {
            return None;
        }
        let filter = |index| {
            if bit(mode, index) {
                Filter::Bilinear
            } else {
                Filter::Point
            }
        };
        let (rgb, alpha) = Combine::decode_pair(mode >> 12, Factor::Detail, Factor::LodFraction);
        Some(Self {
            perspective: bit(mode, 0),
            zero_negative_w: bit(mode, 3),
            lod_bias: signed_field(lod, 17, 12) * 64,
            lod_dither: bit(mode, 4) && bit(registers[reg::FBZ_MODE], 8),
            lod_min,
            lod_max: field(lod, 11, 6) as i32 * 64,
            magnify: filter(2),
            minify: filter(1),
            clamp_s: bit(mode, 6),
            clamp_t: bit(mode, 7),
            format: Format::decode(mode),
            ncc_table: field(mode, 5, 5) as u8,
            levels: registers.levels(),
            missing_levels: missing_levels(lod),
            rgb,
            alpha,
            detail: Detail {
                max: field(detail, 7, 0) as u8,
                bias: signed_field(detail, 13, 8) as i8,
                scale: field(detail, 16, 14) as u8,
            },
            zero_lod_fraction: bit(lod, 23),
            trilinear: bit(mode, 30),
        })
    }

    /// Whether the combiners always give the filtered texel as it is.
    pub fn passes_texel(&self) -> bool {
        self.rgb.passes_local() && self.alpha.passes_local()
    }
}

fn missing_levels(t_lod: u32) -> u16 {
    match field(t_lod, 19, 18) {
        2 => 0xAAAA,
        3 => 0x5555,
        _ => 0,
    }
}

impl Registers {
    /// Whether the FBI asks the TMU for texels.
    pub fn texturing(&self) -> bool {
        bit(self[reg::FBZ_COLOR_PATH], 27) && !bit(self[reg::FBI_INIT3], 6)
    }

    /// Where the current texture's levels lie.
    pub fn levels(&self) -> [Level; 9] {
        let lod = self[reg::T_LOD];
        let bytes_log2 = Format::decode(self[reg::TEXTURE_MODE]).bytes_log2();
        let short_log2 = 8 - field(lod, 22, 21) as u8;
        let (mut width_log2, mut height_log2) = if bit(lod, 20) {
            (8, short_log2)
        } else {
            (short_log2, 8)
        };
        let missing = missing_levels(lod);
        let mut levels = [Level::default(); 9];
        let mut earlier_bytes = 0;
        for (index, level) in (0..).zip(&mut levels) {
            let base = self[reg::TEX_BASE_ADDR + if bit(lod, 24) { 4 * index.min(3) } else { 0 }];
            *level = Level {
                address: field(base, 18, 0) * 8 + earlier_bytes,
                width_log2,
                height_log2,
            };
            if missing >> index & 1 == 0 {
                earlier_bytes += 1 << (width_log2 + height_log2).max(2) << bytes_log2;
            }
            (width_log2, height_log2) =
                (width_log2.saturating_sub(1), height_log2.saturating_sub(1));
        }
        levels
    }
}

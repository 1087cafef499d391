//! The FBI's modes.

use super::{Combine, Factor, Registers};
use crate::bits::{bit, field};
use crate::{Color, reg};

/// The FBI's modes, in the order in which a pixel meets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fbi {
    /// The stipple, if on.
    pub stipple: Option<Stipple>,
    /// The depth and its test.
    pub depth: Depth,
    /// Reject pixels whose "other" RGB is this.
    pub chroma_key: Option<[u8; 3]>,
    /// Reject pixels whose "other" alpha is even.
    pub alpha_mask: bool,
    /// The combiners and their inputs.
    pub path: ColorPath,
    /// The alpha test, if on.
    pub alpha_test: Option<AlphaTest>,
    /// Fog, if on.
    pub fog: Option<Fog>,
    /// Blending, if on.
    pub blend: Option<Blend>,
    /// The dither matrix, if on.
    pub dither: Option<Dither>,
    /// Write the colour plane.
    pub write_color: bool,
    /// Write the aux plane.
    pub write_aux: bool,
    /// The aux plane holds alpha, not depth.
    pub alpha_planes: bool,
}

/// A mask over pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stipple {
    /// Four rows of eight pixels.
    Pattern(u32),
    /// The register's top bit, rotated left at each pixel. Back ends never get such triangles.
    Rotating(u32),
}

/// A comparison: bit 0 passes new < old, bit 1 equal, bit 2 new > old.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Compare(pub u8);

impl Compare {
    /// Passes new < old.
    pub const LESS: Self = Self(1);
    /// Passes new <= old.
    pub const LESS_OR_EQUAL: Self = Self(3);

    /// Whether `new` passes against `old`.
    #[inline]
    pub fn passes(self, new: u16, old: u16) -> bool {
        self.0 >> (u8::from(new >= old) + u8::from(new > old)) & 1 != 0
    }
}

/// How depth is found and tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depth {
    /// The depth is the W float, not Z.
    pub from_w: bool,
    /// Added to the depth, with clamping; zero if bias is off.
    pub bias: i16,
    /// The test, if on.
    pub test: Option<Compare>,
    /// Tested in place of the pixel's depth.
    pub constant: Option<u16>,
}

/// The FBI's two combiners and what feeds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColorPath {
    /// The "other" RGB.
    pub other_rgb: Source,
    /// The "other" alpha.
    pub other_alpha: Source,
    /// The "local" RGB.
    pub local_rgb: LocalColor,
    /// The "local" alpha.
    pub local_alpha: LocalAlpha,
    /// The RGB combiner.
    pub rgb: Combine,
    /// The alpha combiner.
    pub alpha: Combine,
    /// The color0 register.
    pub color0: Color,
    /// The color1 register.
    pub color1: Color,
}

/// Where "other" comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The iterated colour.
    Iterated,
    /// The TMU.
    Texture,
    /// The color1 register.
    Color1,
    /// The reserved code.
    Zero,
}

/// Where the "local" RGB comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalColor {
    /// The iterated colour.
    Iterated,
    /// The color0 register.
    Color0,
    /// color0 where bit 7 of the texel's alpha is set, otherwise the iterated colour.
    ByTextureAlpha,
}

/// Where the "local" alpha comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalAlpha {
    /// The iterated alpha.
    Iterated,
    /// The color0 register.
    Color0,
    /// The high byte of Z.
    Z,
    /// The reserved code.
    Zero,
}

/// The test on the combined alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlphaTest {
    /// How the pixel's alpha is compared with the reference.
    pub compare: Compare,
    /// The reference.
    pub reference: u8,
}

/// The fog unit's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fog {
    /// Where the factor comes from.
    pub source: FogSource,
    /// The fog colour; zero if the mode drops it.
    pub color: [u8; 3],
    /// Take zero for the incoming colour.
    pub drop_incoming: bool,
}

/// Where the fog factor comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FogSource {
    /// The table, by W.
    Table,
    /// The iterated alpha.
    Alpha,
    /// The high byte of Z.
    Z,
    /// No factor: the fog colour is added.
    Constant,
}

/// The blender's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend {
    /// The weight of the new colour.
    pub source: BlendFactor,
    /// The weight of the stored colour.
    pub destination: BlendFactor,
    /// The blended alpha includes the new alpha.
    pub add_source_alpha: bool,
    /// The blended alpha includes the stored alpha.
    pub add_destination_alpha: bool,
    /// The dither to take out of the stored colour.
    pub subtract_dither: Option<Dither>,
}

/// A blend weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlendFactor {
    /// 0; also the reserved codes.
    Zero,
    /// Source alpha + 1.
    SourceAlpha,
    /// The opposite side's channel + 1.
    Color,
    /// Destination alpha + 1.
    DestinationAlpha,
    /// 256.
    One,
    /// 256 - source alpha.
    OneMinusSourceAlpha,
    /// 256 - the opposite side's channel.
    OneMinusColor,
    /// 256 - destination alpha.
    OneMinusDestinationAlpha,
    /// min(source alpha, 256 - destination alpha) + 1 (source only).
    Saturate,
    /// The source channel before fog + 1 (destination only).
    ColorBeforeFog,
}

/// A dither matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dither {
    /// 4x4.
    Four,
    /// 2x2.
    Two,
}

impl Fbi {
    pub(crate) fn decode(registers: &Registers) -> Self {
        let (mode, alpha_mode) = (registers[reg::FBZ_MODE], registers[reg::ALPHA_MODE]);
        let (stipple, za_depth) = (registers[reg::STIPPLE], registers[reg::ZA_COLOR] as u16);
        let dither = Dither::decode(mode);
        Self {
            stipple: bit(mode, 2).then_some(if bit(mode, 12) {
                Stipple::Pattern(stipple)
            } else {
                Stipple::Rotating(stipple)
            }),
            depth: Depth {
                from_w: bit(mode, 3),
                bias: if bit(mode, 16) { za_depth as i16 } else { 0 },
                test: bit(mode, 4).then_some(Compare(field(mode, 7, 5) as u8)),
                constant: bit(mode, 20).then_some(za_depth),
            },
            chroma_key: bit(mode, 1).then(|| Color::from_argb(registers[reg::CHROMA_KEY]).rgb),
            alpha_mask: bit(mode, 13),
            path: ColorPath::decode(registers),
            alpha_test: bit(alpha_mode, 0).then_some(AlphaTest {
                compare: Compare(field(alpha_mode, 3, 1) as u8),
                reference: field(alpha_mode, 31, 24) as u8,
            }),
            fog: Fog::decode(registers[reg::FOG_MODE], registers[reg::FOG_COLOR]),
            blend: bit(alpha_mode, 4).then(|| Blend {
                source: BlendFactor::decode(field(alpha_mode, 11, 8), BlendFactor::Saturate),
                destination: BlendFactor::decode(
                    field(alpha_mode, 15, 12),
                    BlendFactor::ColorBeforeFog,
                ),
                add_source_alpha: field(alpha_mode, 19, 16) == 4,
                add_destination_alpha: field(alpha_mode, 23, 20) == 4,
                subtract_dither: dither.filter(|_| bit(mode, 19)),
            }),
            dither,
            write_color: bit(mode, 9),
            write_aux: bit(mode, 10),
            alpha_planes: bit(mode, 18),
        }
    }

    /// Whether drawing reads or writes the aux plane. If not, that plane may not exist.
    pub fn uses_aux(&self) -> bool {
        self.write_aux || self.depth.test.is_some() || self.alpha_planes && self.blend.is_some()
    }
}

impl ColorPath {
    fn decode(registers: &Registers) -> Self {
        const SOURCES: [Source; 4] = [
            Source::Iterated,
            Source::Texture,
            Source::Color1,
            Source::Zero,
        ];
        const LOCAL_ALPHAS: [LocalAlpha; 4] = [
            LocalAlpha::Iterated,
            LocalAlpha::Color0,
            LocalAlpha::Z,
            LocalAlpha::Zero,
        ];
        let word = registers[reg::FBZ_COLOR_PATH];
        let (rgb, alpha) = Combine::decode_pair(word >> 8, Factor::TextureAlpha, Factor::Zero);
        Self {
            other_rgb: SOURCES[field(word, 1, 0) as usize],
            other_alpha: SOURCES[field(word, 3, 2) as usize],
            local_rgb: match (bit(word, 7), bit(word, 4)) {
                (true, _) => LocalColor::ByTextureAlpha,
                (false, true) => LocalColor::Color0,
                (false, false) => LocalColor::Iterated,
            },
            local_alpha: LOCAL_ALPHAS[field(word, 6, 5) as usize],
            rgb,
            alpha,
            color0: Color::from_argb(registers[reg::COLOR0]),
            color1: Color::from_argb(registers[reg::COLOR1]),
        }
    }
}

impl Fog {
    fn decode(mode: u32, color: u32) -> Option<Self> {
        let source = match field(mode, 5, 3) {
            0 => FogSource::Table,
            1 => FogSource::Alpha,
            2 | 3 => FogSource::Z,
            _ => FogSource::Constant,
        };
        let drop_color = bit(mode, 1) && source != FogSource::Constant;
        let color = Color::from_argb(if drop_color { 0 } else { color }).rgb;
        bit(mode, 0).then_some(Self {
            source,
            color,
            drop_incoming: bit(mode, 2),
        })
    }
}

impl BlendFactor {
    fn decode(code: u32, code15: Self) -> Self {
        match code {
            1 => Self::SourceAlpha,
            2 => Self::Color,
            3 => Self::DestinationAlpha,
            4 => Self::One,
            5 => Self::OneMinusSourceAlpha,
            6 => Self::OneMinusColor,
            7 => Self::OneMinusDestinationAlpha,
            15 => code15,
            _ => Self::Zero,
        }
    }
}

impl Dither {
    pub(crate) fn decode(fbz_mode: u32) -> Option<Self> {
        bit(fbz_mode, 8).then_some(if bit(fbz_mode, 11) {
            Self::Two
        } else {
            Self::Four
        })
    }
}

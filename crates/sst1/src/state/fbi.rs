//! The FBI's modes.

use super::{BlendFactor, Combine, Compare, Dither, LocalAlpha, Registers, Source};
use crate::reg::{AlphaMode, DepthBuffer, FbzColorPath, FbzMode, FogMode, ZaColor};
use crate::{Color, reg};

/// The FBI's modes, in the order in which a pixel meets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// Aligned so that a copy is a few moves rather than a call.
#[repr(align(8))]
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
    /// The dither.
    pub dither: Dither,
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
    /// The register's top bit, rotated left at each pixel.
    Rotating(u32),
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
    pub subtract_dither: Dither,
}

impl Fbi {
    pub(crate) fn decode(registers: &Registers) -> Self {
        let (mode, alpha): (FbzMode, AlphaMode) = (registers.get(), registers.get());
        let (stipple, za_depth) = (registers[reg::STIPPLE], registers.get::<ZaColor>().depth());
        let dither = mode.dither().unwrap_or(Dither::Off);
        Self {
            stipple: mode.stipple().then_some(if mode.stipple_pattern() {
                Stipple::Pattern(stipple)
            } else {
                Stipple::Rotating(stipple)
            }),
            depth: Depth {
                from_w: mode.depth_buffer() == DepthBuffer::W,
                bias: if mode.depth_bias() {
                    za_depth as i16
                } else {
                    0
                },
                test: mode.depth_test().then_some(mode.depth_compare()),
                constant: mode.constant_depth().then_some(za_depth),
            },
            chroma_key: mode
                .chroma_key()
                .then(|| Color::from_argb(registers[reg::CHROMA_KEY]).rgb),
            alpha_mask: mode.alpha_mask(),
            path: ColorPath::decode(registers),
            alpha_test: alpha.test().then_some(AlphaTest {
                compare: alpha.compare(),
                reference: alpha.reference(),
            }),
            fog: Fog::decode(registers.get(), registers[reg::FOG_COLOR]),
            blend: alpha.blend().then(|| Blend {
                source: alpha.source().unwrap_or(BlendFactor::Zero),
                destination: alpha.destination().unwrap_or(BlendFactor::Zero),
                add_source_alpha: alpha.source_alpha() == Ok(BlendFactor::One),
                add_destination_alpha: alpha.destination_alpha() == Ok(BlendFactor::One),
                subtract_dither: if mode.subtract_dither() {
                    dither
                } else {
                    Dither::Off
                },
            }),
            dither,
            write_color: mode.write_color(),
            write_aux: mode.write_aux(),
            alpha_planes: mode.alpha_planes(),
        }
    }

    /// Whether drawing reads or writes the aux plane. If not, that plane may not exist.
    pub fn uses_aux(&self) -> bool {
        self.write_aux || self.depth.test.is_some() || self.alpha_planes && self.blend.is_some()
    }
}

impl ColorPath {
    fn decode(registers: &Registers) -> Self {
        let path: FbzColorPath = registers.get();
        Self {
            other_rgb: path.other_rgb(),
            other_alpha: path.other_alpha(),
            local_rgb: match (path.local_by_texel(), path.local_color0()) {
                (true, _) => LocalColor::ByTextureAlpha,
                (false, true) => LocalColor::Color0,
                (false, false) => LocalColor::Iterated,
            },
            local_alpha: path.local_alpha(),
            rgb: Combine::decode(path.rgb(), false),
            alpha: Combine::decode(path.alpha(), true),
            color0: Color::from_argb(registers[reg::COLOR0]),
            color1: Color::from_argb(registers[reg::COLOR1]),
        }
    }
}

impl Fog {
    fn decode(mode: FogMode, color: u32) -> Option<Self> {
        let source = match (mode.constant(), mode.by_z(), mode.by_alpha()) {
            (true, _, _) => FogSource::Constant,
            (_, true, _) => FogSource::Z,
            (_, _, true) => FogSource::Alpha,
            _ => FogSource::Table,
        };
        let drop_color = mode.drop_color() && source != FogSource::Constant;
        let color = Color::from_argb(if drop_color { 0 } else { color }).rgb;
        mode.enable().then_some(Self {
            source,
            color,
            drop_incoming: mode.drop_incoming(),
        })
    }
}

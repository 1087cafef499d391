//! The blend modes, the RDP state that makes them, and what a sprite adds at most.

use rcp::Rgba32;
use rdpq::Input::{self, Combined, CombinedAlpha, Env, Prim, Shade, Tex0, Zero};
use rdpq::{Blender, Combiner, Formula, Rdpq, Texture};

use crate::guard::Level;

/// How the foreground F joins the background B: the PlayStation's four modes, on 5-bit channels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    /// B + F, which stops at white: fire, lasers, magic.
    #[default]
    Add,
    /// B - F, which stops at black: smoke, shadows.
    Subtract,
    /// B + F/4, which stops at white: haze. Each sprite's quarter is rounded down.
    AddQuarter,
    /// (B + F)/2: glass, ghosts. It needs no headroom, so sprites go straight to the screen, in
    /// the order given and at full resolution.
    Average,
}

/// `value` times `(factor + 1) / 256`, rounded down: 255 keeps it and 0 removes it.
#[inline]
pub(crate) fn fade(value: u8, factor: u8) -> u8 {
    ((u32::from(value) * (u32::from(factor) + 1)) >> 8) as u8
}

/// Whether alpha counts. An intensity texture's is a copy of its colour, and must not square it.
#[inline]
fn is_masked(texture: &Texture) -> bool {
    texture.format().has_alpha() && !texture.is_opaque()
}

/// Combiners for textures without alpha and with it.
struct Combiners {
    summing: [Combiner; 2],
    averaging: [Combiner; 2],
}

impl Combiners {
    const SPRITES: Self = Self::tinted_by(Prim);
    const TRIANGLES: Self = Self::tinted_by(Shade);

    /// `color` holds the tint's complement, and the environment colour is white.
    ///
    /// The combiner's product is `value * 255 / 256` at best, which would lose a level now and
    /// then. Taking away what is not wanted gives `(value * (factor + 1) + 128) >> 8`.
    const fn tinted_by(color: Input) -> Self {
        const NONE: Formula = [Zero; 4];
        let tinted = [Zero, Tex0, color, Tex0];
        let transparency = [Env, Tex0, Env, Zero];
        let masked = [Zero, Combined, CombinedAlpha, Combined];
        Self {
            summing: [
                Combiner::one_pass(tinted, NONE),
                Combiner::two_pass(tinted, transparency, masked, NONE),
            ],
            averaging: [
                Combiner::one_pass(tinted, [Zero, Zero, Zero, color]),
                Combiner::one_pass(tinted, [Tex0, Zero, color, Zero]),
            ],
        }
    }
}

/// The combiner's colour for `tint` over a texture.
#[inline]
pub(crate) fn complement(tint: Rgba32) -> Rgba32 {
    Rgba32::from_bits(tint.bits() ^ 0xFFFF_FF00)
}

impl Blend {
    /// The bits that the blender drops from each sprite.
    #[inline]
    fn shift(self) -> u8 {
        if self == Self::AddQuarter { 5 } else { 3 }
    }

    pub(crate) fn set_blender(self, rdpq: &mut Rdpq) {
        rdpq.set_env_color(Rgba32::WHITE);
        if self == Self::Average {
            rdpq.mode_blender(Some(Blender::MULTIPLY));
        } else {
            rdpq.set_fog_color(Rgba32::new(0, 0, 0, 128 >> (self.shift() - 1)));
            rdpq.mode_blender(Some(Blender::ADD_FOG_ALPHA));
        }
    }

    pub(crate) fn combiner(self, texture: Option<&Texture>, shaded: bool) -> Combiner {
        let Some(texture) = texture else {
            return Combiner::SHADE;
        };
        let combiners = match shaded {
            true => &Combiners::TRIANGLES,
            false => &Combiners::SPRITES,
        };
        let has_alpha = usize::from(is_masked(texture));
        match self {
            Self::Average => combiners.averaging[has_alpha],
            _ => combiners.summing[has_alpha],
        }
    }

    /// `tint` with its alpha worked into its colour, or for averaging into the blender's weight.
    #[inline(always)]
    pub(crate) fn faded(self, tint: Rgba32) -> Rgba32 {
        let (bits, factor) = (tint.bits(), u32::from(tint.a) + 1);
        Rgba32::from_bits(match self {
            Self::Average => bits & !0xFF | factor >> 1,
            _ if tint.a == u8::MAX => bits,
            // `fade` for red and blue at once, and then green.
            _ => {
                let red_blue = (bits >> 8 & 0x00FF_00FF) * factor;
                let green = (bits >> 8 & 0xFF00) * factor;
                red_blue & 0xFF00_FF00 | green & 0x00FF_0000
            }
        })
    }
}

/// How much a texture can add under a tint.
///
/// It follows the RDP's own steps, none of which falls as its input rises. The filter mixes colour
/// and alpha apart, so the brightest colour is taken to meet the highest alpha.
#[derive(Clone, Copy)]
pub(crate) struct Brightness {
    channels: [u16; 3],
    rounding: i16,
    shift: u8,
}

impl Brightness {
    pub fn new(texture: Option<&Texture>, blend: Blend) -> Self {
        let rgb = |color: Rgba32| [color.r, color.g, color.b].map(u16::from);
        let (channels, rounding) = match texture {
            None => ([256; 3], -256),
            Some(texture) if is_masked(texture) && texture.peak().a != u8::MAX => {
                let alpha = 256 - u16::from(rdpq::modulate(!texture.peak().a, u8::MAX));
                // Both passes round.
                (
                    rgb(texture.peak()).map(|channel| (channel * alpha).div_ceil(256)),
                    256,
                )
            }
            Some(texture) => (rgb(texture.peak()), 128),
        };
        let shift = 8 + blend.shift();
        Self {
            channels,
            rounding,
            shift,
        }
    }

    /// The most that a pixel adds if its tint is at most `tint`.
    #[inline(always)]
    pub fn under(&self, tint: Rgba32) -> Level {
        let [r, g, b] = self.channels;
        let scale = |channel: u16, factor: u8| {
            let product = u32::from(channel) * (u32::from(factor) + 1);
            product.wrapping_add_signed(self.rounding.into()) >> self.shift
        };
        Level::from_words(scale(r, tint.r), scale(g, tint.g), scale(b, tint.b))
    }
}

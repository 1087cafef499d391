//! The blend modes, the RDP state that makes them, and what a sprite adds at most.

use rcp::Rgba32;
use rdpq::Input::{self, Combined, CombinedAlpha, Env, Prim, Shade, Tex0, Zero};
use rdpq::{Combiner, Formula, Texture};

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

impl Blend {
    /// The bits that the blender drops from each sprite.
    #[inline]
    pub(crate) fn shift(self) -> u8 {
        if self == Self::AddQuarter { 5 } else { 3 }
    }

    #[inline]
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

    /// A packed colour with `alpha` worked into it, or for averaging into the blender's weight.
    #[inline(always)]
    pub(crate) fn faded(self, bits: u32, alpha: u8) -> u32 {
        let factor = u32::from(alpha) + 1;
        match self {
            Self::Average => bits & !0xFF | factor >> 1,
            _ if alpha == u8::MAX => bits,
            // `fade` for red and blue at once, and then green.
            _ => {
                let red_blue = (bits >> 8 & 0x00FF_00FF) * factor;
                let green = (bits >> 8 & 0xFF00) * factor;
                red_blue & 0xFF00_FF00 | green & 0x00FF_0000
            }
        }
    }
}

/// The most that a channel of a sample can be, once its alpha has faded it. The filter mixes colour
/// and alpha apart, so the brightest colour is taken to meet the highest alpha.
#[inline]
pub(crate) fn peak(texture: &Texture) -> u8 {
    let Rgba32 { r, g, b, a } = texture.peak();
    let alpha = match is_masked(texture) {
        true => 256 - u16::from(rdpq::modulate(!a, u8::MAX)),
        false => 256,
    };
    (u16::from(r.max(g).max(b)) * alpha).div_ceil(256) as u8
}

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
fn fade(value: u8, factor: u8) -> u8 {
    ((u32::from(value) * (u32::from(factor) + 1)) >> 8) as u8
}

/// What the combiner makes of `value - value * (255 - factor)`.
///
/// The plain product would be `value * 255 / 256` at best, and lose a level now and then.
#[inline]
fn combine(value: u8, factor: u8) -> u8 {
    ((u32::from(value) * (u32::from(factor) + 1) + 128) >> 8) as u8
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

    /// `color` holds the tint's complement; the environment colour is white.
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

    /// `tint` with its alpha and `opacity` worked in: into the colour, or for averaging into the
    /// blender's weight.
    #[inline]
    pub(crate) fn faded(self, tint: Rgba32, opacity: u8) -> Rgba32 {
        let Rgba32 { r, g, b, a } = tint;
        match (self, fade(a, opacity)) {
            (Self::Average, alpha) => Rgba32::new(r, g, b, alpha.div_ceil(2)),
            (_, u8::MAX) => tint,
            (_, alpha) => Rgba32::rgb(fade(r, alpha), fade(g, alpha), fade(b, alpha)),
        }
    }

    /// The most that a pixel of `texture` adds under a tint of at most `tint`.
    ///
    /// Each step is the RDP's own and never falls as its input rises. The filter mixes colour and
    /// alpha apart, so the brightest colour is taken to meet the highest alpha.
    #[inline]
    pub(crate) fn peak(self, texture: Option<&Texture>, tint: [u8; 3]) -> Level {
        let mut peak = tint;
        if let Some(texture) = texture {
            let Rgba32 { r, g, b, a } = texture.peak();
            peak = [
                combine(r, tint[0]),
                combine(g, tint[1]),
                combine(b, tint[2]),
            ];
            if a != u8::MAX && is_masked(texture) {
                let alpha = !rdpq::modulate(!a, u8::MAX);
                peak = peak.map(|channel| combine(channel, alpha));
            }
        }
        let shift = self.shift();
        Level::new([peak[0] >> shift, peak[1] >> shift, peak[2] >> shift])
    }
}

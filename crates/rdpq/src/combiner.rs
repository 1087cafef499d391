//! The colour combiner: `(a - b) * c + d`, once or twice a pixel.

use crate::command::{op, word};

/// An operand of a [`Formula`]. In an alpha formula each stands for its alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// The result of the first pass. Second pass only, and best not as `c`: there the RDP takes a
    /// result of one or more for a negative number.
    Combined,
    /// The texel. First pass only.
    Tex0,
    /// The primitive colour, which changes without a sync.
    Prim,
    /// The colour interpolated between a triangle's vertices.
    Shade,
    /// The environment colour.
    Env,
    /// One. Not as `c`, nor as a colour's `b`.
    One,
    /// Zero.
    Zero,
    /// The first pass's alpha, as a colour's `c`.
    CombinedAlpha,
    /// The texel's alpha, as a colour's `c`.
    Tex0Alpha,
    /// The primitive alpha, as a colour's `c`.
    PrimAlpha,
    /// The interpolated alpha, as a colour's `c`.
    ShadeAlpha,
    /// The environment alpha, as a colour's `c`.
    EnvAlpha,
}

use Input::*;

/// `[a, b, c, d]` of `(a - b) * c + d`.
pub type Formula = [Input; 4];

/// What the combiner makes of `value * factor`: 255 times 255 is 254.
#[inline]
pub const fn modulate(value: u8, factor: u8) -> u8 {
    ((value as u32 * factor as u32 + 128) >> 8) as u8
}

const fn just(input: Input) -> Formula {
    [Zero, Zero, Zero, input]
}

const fn product(a: Input, c: Input) -> Formula {
    [a, Zero, c, Zero]
}

/// How a pixel's colour and alpha are made. Build one in a `const`, so that an operand that the
/// RDP lacks is a compile error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combiner {
    pub(crate) command: u64,
    pub(crate) two_passes: bool,
    pub(crate) reads_texture: bool,
    pub(crate) reads_shade: bool,
}

impl Combiner {
    /// The primitive colour.
    pub const FLAT: Self = Self::one_pass(just(Prim), just(Prim));
    /// The vertex colours.
    pub const SHADE: Self = Self::one_pass(just(Shade), just(Shade));
    /// The texture.
    pub const TEX: Self = Self::one_pass(just(Tex0), just(Tex0));
    /// The texture times the primitive colour.
    pub const TEX_FLAT: Self = Self::one_pass(product(Tex0, Prim), product(Tex0, Prim));
    /// The texture times the vertex colours.
    pub const TEX_SHADE: Self = Self::one_pass(product(Tex0, Shade), product(Tex0, Shade));
    /// The primitive colour, with the texture's alpha times its own: for glyphs.
    pub const FLAT_MASKED: Self = Self::one_pass(just(Prim), product(Tex0, Prim));

    /// One formula each for colour and alpha.
    ///
    /// # Panics
    /// If an [`Input`] stands where it cannot.
    #[track_caller]
    pub const fn one_pass(rgb: Formula, alpha: Formula) -> Self {
        Self::encode([rgb, rgb], [alpha, alpha], false)
    }

    /// A second pair of formulas over the result of the first. It takes two cycles a pixel, which
    /// costs nothing when the blender reads memory.
    ///
    /// # Panics
    /// If an [`Input`] stands where it cannot.
    #[track_caller]
    pub const fn two_pass(rgb: Formula, alpha: Formula, rgb2: Formula, alpha2: Formula) -> Self {
        // In its second cycle the RDP offers another tile's texel, or the next pixel's.
        assert!(
            !reads(rgb2, alpha2, Tex0, Tex0Alpha),
            "the combiner's second pass cannot read the texture: use it in the first"
        );
        Self::encode([rgb, rgb2], [alpha, alpha2], true)
    }

    /// Its SET_COMBINE command, and whether that needs the two-cycle mode: for code that writes its
    /// own commands.
    pub const fn raw(self) -> (u64, bool) {
        (self.command, self.two_passes)
    }

    #[track_caller]
    const fn encode(rgb: [Formula; 2], alpha: [Formula; 2], two_passes: bool) -> Self {
        assert!(
            !reads(rgb[0], alpha[0], Combined, CombinedAlpha),
            "the combiner's first pass cannot read Combined: use Combiner::two_pass"
        );
        let ([a0, b0, c0, d0], [a1, b1, c1, d1]) = (rgb_codes(rgb[0]), rgb_codes(rgb[1]));
        let ([e0, f0, g0, h0], [e1, f1, g1, h1]) = (alpha_codes(alpha[0]), alpha_codes(alpha[1]));
        let high = a0 << 20 | c0 << 15 | e0 << 12 | g0 << 9 | a1 << 5 | c1;
        let low_colors = b0 << 28 | b1 << 24 | d0 << 15 | d1 << 6;
        let low_alphas = e1 << 21 | g1 << 18 | f0 << 12 | h0 << 9 | f1 << 3 | h1;
        Self {
            command: word(op::SET_COMBINE, high, low_colors | low_alphas),
            two_passes,
            reads_texture: reads(rgb[0], alpha[0], Tex0, Tex0Alpha),
            reads_shade: reads(rgb[0], alpha[0], Shade, ShadeAlpha)
                || reads(rgb[1], alpha[1], Shade, ShadeAlpha),
        }
    }
}

const fn reads(rgb: Formula, alpha: Formula, color: Input, its_alpha: Input) -> bool {
    let (mut used, mut slot) = (0u32, 0);
    while slot < 4 {
        used |= 1 << rgb[slot] as u32 | 1 << alpha[slot] as u32;
        slot += 1;
    }
    used & (1 << color as u32 | 1 << its_alpha as u32) != 0
}

/// The code of an operand in a slot where `zero` is zero's.
#[track_caller]
const fn code(input: Input, zero: u32, has_one: bool) -> u32 {
    match input {
        Combined => 0,
        Tex0 => 1,
        Prim => 3,
        Shade => 4,
        Env => 5,
        One if has_one => 6,
        Zero => zero,
        _ => panic!("the combiner lacks that input in that place: see rdpq::Input"),
    }
}

#[track_caller]
const fn rgb_codes([a, b, c, d]: Formula) -> [u32; 4] {
    let factor = match c {
        CombinedAlpha => 7,
        Tex0Alpha => 8,
        PrimAlpha => 10,
        ShadeAlpha => 11,
        EnvAlpha => 12,
        _ => code(c, 16, false),
    };
    [
        code(a, 8, true),
        code(b, 8, false),
        factor,
        code(d, 7, true),
    ]
}

#[track_caller]
const fn alpha_codes([a, b, c, d]: Formula) -> [u32; 4] {
    assert!(
        !matches!(c, Combined),
        "an alpha formula cannot multiply by Combined: swap its a and c"
    );
    [
        code(a, 7, true),
        code(b, 7, true),
        code(c, 7, false),
        code(d, 7, true),
    ]
}

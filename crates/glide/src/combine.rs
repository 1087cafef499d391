//! How a pixel's colour and alpha are made from the vertices, the texture and the constant.

use sst1::reg::{self, Addend, CombineWord};

use crate::Other;

/// One combine unit: a [`Function`] of two inputs. Colour and alpha each have one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combine {
    /// The arithmetic.
    pub function: Function,
    /// The input that is added or subtracted.
    pub local: Local,
    /// The input that is scaled.
    pub other: Other,
    /// Ends by taking the result from 255.
    pub invert: bool,
}

/// What a [`Combine`] calculates. Results are clamped to 0..=255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    /// 0.
    Zero,
    /// local.
    Local,
    /// The alpha unit's local input.
    LocalAlpha,
    /// other × factor.
    Scale(Factor),
    /// other × factor + local.
    ScaleAdd(Factor),
    /// other × factor + the alpha unit's local input.
    ScaleAddAlpha(Factor),
    /// (other − local) × factor.
    ScaleDifference(Factor),
    /// (other − local) × factor + local: from local at 0 to other at 1.
    Mix(Factor),
    /// local × (1 − factor).
    Fade(Factor),
    /// (other − local) × factor + the alpha unit's local input.
    ScaleDifferenceAddAlpha(Factor),
    /// The alpha unit's local input − local × factor.
    FadeFromAlpha(Factor),
}

/// The factor of a [`Function`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    /// 1.
    One,
    /// 1 − the local input.
    OneMinusLocal,
    /// 1 − the alpha unit's other input.
    OneMinusOtherAlpha,
    /// 1 − the alpha unit's local input.
    OneMinusLocalAlpha,
    /// 1 − the texel's alpha.
    OneMinusTextureAlpha,
    /// 0.
    Zero,
    /// The local input.
    Local,
    /// The alpha unit's other input.
    OtherAlpha,
    /// The alpha unit's local input.
    LocalAlpha,
    /// The texel's alpha.
    TextureAlpha,
    /// In a [`TextureCombine`], the fraction of the level of detail. Elsewhere 0.
    LodFraction,
    /// 1 − that.
    OneMinusLodFraction,
}

impl Factor {
    /// In a [`TextureCombine`], the factor that [`Detail`](crate::Detail) sets.
    pub const DETAIL: Self = Self::TextureAlpha;
    /// 1 − that.
    pub const ONE_MINUS_DETAIL: Self = Self::OneMinusTextureAlpha;
}

/// One of the TMU's two combine units, which come before the [`Combine`]s. Its local input is the
/// filtered texel. Its other input is zero, since that would come from a second TMU.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureCombine {
    /// The arithmetic.
    pub function: Function,
    /// Ends by taking the result from 255.
    pub invert: bool,
}

impl TextureCombine {
    /// The texel as it is.
    pub const TEXEL: Self = Self::new(Function::Local);

    /// A unit that does not invert.
    pub const fn new(function: Function) -> Self {
        Self {
            function,
            invert: false,
        }
    }

    pub(crate) fn word(self) -> CombineWord {
        self.function.word().with_invert(self.invert)
    }
}

/// Where the local input comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Local {
    /// The vertices.
    Iterated,
    /// [`Glide::set_constant_color`](crate::Glide::set_constant_color).
    Constant,
    /// For alpha, the top eight bits of [`Vertex::z`](crate::Vertex::z). For colour, the vertices.
    Depth,
}

impl Combine {
    /// The vertices' value: Gouraud shading.
    pub const ITERATED: Self = Self::new(
        Function::Scale(Factor::One),
        Local::Iterated,
        Other::Iterated,
    );
    /// The constant.
    pub const CONSTANT: Self = Self::new(
        Function::Scale(Factor::One),
        Local::Constant,
        Other::Constant,
    );
    /// The texel.
    pub const DECAL: Self = Self::new(
        Function::Scale(Factor::One),
        Local::Constant,
        Other::Texture,
    );
    /// The texel times the vertices' value: a lit texture.
    pub const MODULATE: Self = Self::new(
        Function::Scale(Factor::Local),
        Local::Iterated,
        Other::Texture,
    );
    /// The texel times the constant.
    pub const TINT: Self = Self::new(
        Function::Scale(Factor::Local),
        Local::Constant,
        Other::Texture,
    );
    /// The texel plus the vertices' value.
    pub const ADD: Self = Self::new(
        Function::ScaleAdd(Factor::One),
        Local::Iterated,
        Other::Texture,
    );

    /// A unit that does not invert.
    pub const fn new(function: Function, local: Local, other: Other) -> Self {
        Self {
            function,
            local,
            other,
            invert: false,
        }
    }

    pub(crate) fn word(self) -> CombineWord {
        self.function.word().with_invert(self.invert)
    }

    pub(crate) fn reads_vertices(self) -> bool {
        self.local != Local::Constant || self.other == Other::Iterated
    }

    pub(crate) fn reads_texture(self) -> bool {
        self.other == Other::Texture
            || self.function.factor().0 == reg::Factor::TextureAlphaOrDetail
    }

    pub(crate) fn reads_alpha_inputs(self) -> bool {
        matches!(
            self.function,
            Function::LocalAlpha
                | Function::ScaleAddAlpha(_)
                | Function::ScaleDifferenceAddAlpha(_)
                | Function::FadeFromAlpha(_)
        ) || matches!(
            self.function.factor().0,
            reg::Factor::OtherAlpha | reg::Factor::LocalAlpha
        )
    }
}

impl Function {
    fn word(self) -> CombineWord {
        let (zero_other, subtract_local, addend) = match self {
            Function::Zero => (true, false, Addend::Zero),
            Function::Local => (true, false, Addend::Local),
            Function::LocalAlpha => (true, false, Addend::LocalAlpha),
            Function::Scale(_) => (false, false, Addend::Zero),
            Function::ScaleAdd(_) => (false, false, Addend::Local),
            Function::ScaleAddAlpha(_) => (false, false, Addend::LocalAlpha),
            Function::ScaleDifference(_) => (false, true, Addend::Zero),
            Function::Mix(_) => (false, true, Addend::Local),
            Function::Fade(_) => (true, true, Addend::Local),
            Function::ScaleDifferenceAddAlpha(_) => (false, true, Addend::LocalAlpha),
            Function::FadeFromAlpha(_) => (true, true, Addend::LocalAlpha),
        };
        let (factor, direct) = self.factor();
        CombineWord::ZERO
            .with_zero_other(zero_other)
            .with_subtract_local(subtract_local)
            .with_factor(factor)
            .with_direct_factor(direct)
            .with_addend(addend)
    }

    /// What the factor is made of, and whether it is that itself rather than one minus it.
    fn factor(self) -> (reg::Factor, bool) {
        use Function::*;
        let factor = match self {
            Zero | Local | LocalAlpha => Factor::One,
            Scale(factor)
            | ScaleAdd(factor)
            | ScaleAddAlpha(factor)
            | ScaleDifference(factor)
            | Mix(factor)
            | Fade(factor)
            | ScaleDifferenceAddAlpha(factor)
            | FadeFromAlpha(factor) => factor,
        };
        let input = match factor {
            Factor::Zero | Factor::One => reg::Factor::Zero,
            Factor::Local | Factor::OneMinusLocal => reg::Factor::Local,
            Factor::OtherAlpha | Factor::OneMinusOtherAlpha => reg::Factor::OtherAlpha,
            Factor::LocalAlpha | Factor::OneMinusLocalAlpha => reg::Factor::LocalAlpha,
            Factor::TextureAlpha | Factor::OneMinusTextureAlpha => {
                reg::Factor::TextureAlphaOrDetail
            }
            Factor::LodFraction | Factor::OneMinusLodFraction => reg::Factor::LodFraction,
        };
        let direct = matches!(
            factor,
            Factor::Zero
                | Factor::Local
                | Factor::OtherAlpha
                | Factor::LocalAlpha
                | Factor::TextureAlpha
                | Factor::LodFraction
        );
        (input, direct)
    }
}

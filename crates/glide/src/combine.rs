//! How a pixel's colour and alpha are made from the vertices, the texture and the constant.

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
}

/// The factor of a [`Function`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    /// 1.
    One = 0,
    /// 1 − the local input.
    OneMinusLocal = 1,
    /// 1 − the alpha unit's other input.
    OneMinusOtherAlpha = 2,
    /// 1 − the alpha unit's local input.
    OneMinusLocalAlpha = 3,
    /// 1 − the texel's alpha.
    OneMinusTextureAlpha = 4,
    /// 0.
    Zero = 8,
    /// The local input.
    Local = 9,
    /// The alpha unit's other input.
    OtherAlpha = 10,
    /// The alpha unit's local input.
    LocalAlpha = 11,
    /// The texel's alpha.
    TextureAlpha = 12,
}

/// Where the local input comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Local {
    /// The vertices.
    Iterated = 0,
    /// [`Glide::set_constant_color`](crate::Glide::set_constant_color).
    Constant = 1,
}

/// Where the other input comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Other {
    /// The vertices.
    Iterated = 0,
    /// The bound texture.
    Texture = 1,
    /// [`Glide::set_constant_color`](crate::Glide::set_constant_color).
    Constant = 2,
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

    /// The chip's nine-bit combine word.
    pub(crate) fn word(self) -> u32 {
        const ZERO_OTHER: u32 = 1;
        const SUBTRACT_LOCAL: u32 = 1 << 1;
        const ADD_LOCAL: u32 = 1 << 6;
        const ADD_LOCAL_ALPHA: u32 = 1 << 7;
        let terms = match self.function {
            Function::Zero => ZERO_OTHER,
            Function::Local => ZERO_OTHER | ADD_LOCAL,
            Function::LocalAlpha => ZERO_OTHER | ADD_LOCAL_ALPHA,
            Function::Scale(_) => 0,
            Function::ScaleAdd(_) => ADD_LOCAL,
            Function::ScaleAddAlpha(_) => ADD_LOCAL_ALPHA,
            Function::ScaleDifference(_) => SUBTRACT_LOCAL,
            Function::Mix(_) => SUBTRACT_LOCAL | ADD_LOCAL,
            Function::Fade(_) => ZERO_OTHER | SUBTRACT_LOCAL | ADD_LOCAL,
        };
        terms | (self.factor() as u32) << 2 | u32::from(self.invert) << 8
    }

    fn factor(self) -> Factor {
        use Function::*;
        match self.function {
            Zero | Local | LocalAlpha => Factor::One,
            Scale(factor)
            | ScaleAdd(factor)
            | ScaleAddAlpha(factor)
            | ScaleDifference(factor)
            | Mix(factor)
            | Fade(factor) => factor,
        }
    }

    pub(crate) fn reads_vertices(self) -> bool {
        self.local == Local::Iterated || self.other == Other::Iterated
    }

    pub(crate) fn reads_texture(self) -> bool {
        self.other == Other::Texture
            || matches!(
                self.factor(),
                Factor::TextureAlpha | Factor::OneMinusTextureAlpha
            )
    }

    pub(crate) fn reads_alpha_inputs(self) -> bool {
        use Factor::*;
        matches!(
            self.function,
            Function::LocalAlpha | Function::ScaleAddAlpha(_)
        ) || matches!(
            self.factor(),
            OtherAlpha | LocalAlpha | OneMinusOtherAlpha | OneMinusLocalAlpha
        )
    }
}

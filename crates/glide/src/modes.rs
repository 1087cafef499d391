//! The choices for depth, blending, culling and dither.

/// When a new value passes a test against the stored one, or the reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compare {
    /// No pixel passes.
    Never,
    /// new < old.
    Less,
    /// new = old.
    Equal,
    /// new ≤ old.
    LessOrEqual,
    /// new > old.
    Greater,
    /// new ≠ old.
    NotEqual,
    /// new ≥ old.
    GreaterOrEqual,
    /// Every pixel passes.
    Always,
}

/// What the depth buffer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepthBuffer {
    /// [`Vertex::z`](crate::Vertex::z).
    Z,
    /// w from 1 to 65,536 as a 16-bit float; see [`w_depth`](crate::w_depth).
    W,
}

/// The depth test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depth {
    /// What is compared and stored.
    pub buffer: DepthBuffer,
    /// When a pixel is drawn.
    pub compare: Compare,
    /// Whether a drawn pixel stores its depth.
    pub write: bool,
    /// Added to the depth first; negative pulls a decal in front of its wall.
    pub bias: i16,
}

impl Depth {
    /// The nearest pixel wins, by Z.
    pub const Z: Self = Self {
        buffer: DepthBuffer::Z,
        compare: Compare::Less,
        write: true,
        bias: 0,
    };
    /// The nearest pixel wins, by w.
    pub const W: Self = Self {
        buffer: DepthBuffer::W,
        ..Self::Z
    };

    /// The same test, storing nothing: for translucent surfaces.
    pub const fn read_only(self) -> Self {
        Self {
            write: false,
            ..self
        }
    }
}

/// The weight of one side of a [`Blend`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlendFactor {
    /// 0.
    Zero = 0,
    /// The new pixel's alpha.
    SourceAlpha = 1,
    /// The colour of the opposite side.
    OppositeColor = 2,
    /// 1.
    One = 4,
    /// 1 − the new pixel's alpha.
    OneMinusSourceAlpha = 5,
    /// 1 − the colour of the opposite side.
    OneMinusOppositeColor = 6,
}

/// new pixel × `source` + stored pixel × `destination`, saturating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend {
    /// The weight of the new pixel.
    pub source: BlendFactor,
    /// The weight of the stored pixel.
    pub destination: BlendFactor,
}

impl Blend {
    /// Translucency.
    pub const ALPHA: Self = Self {
        source: BlendFactor::SourceAlpha,
        destination: BlendFactor::OneMinusSourceAlpha,
    };
    /// Light.
    pub const ADD: Self = Self {
        source: BlendFactor::One,
        destination: BlendFactor::One,
    };
    /// Light maps and tinted glass.
    pub const MULTIPLY: Self = Self {
        source: BlendFactor::OppositeColor,
        destination: BlendFactor::Zero,
    };
}

/// Which triangles are dropped, by the order of their vertices on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cull {
    /// All are drawn.
    None,
    /// Those that turn clockwise.
    Clockwise,
    /// Those that turn counter-clockwise.
    CounterClockwise,
}

/// How 8-bit channels become RGB565.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dither {
    /// The low bits are dropped.
    Off,
    /// A 2×2 ordered dither.
    TwoByTwo,
    /// A 4×4 ordered dither.
    FourByFour,
}

/// A colour buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buffer {
    /// The one being shown.
    Front,
    /// The one that the next swap will show.
    Back,
}

//! The choices for depth, blending and culling.

use crate::{BlendFactor, Compare, DepthBuffer};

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

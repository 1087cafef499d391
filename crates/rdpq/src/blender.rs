//! The blender: `p * a + m * b`, with five-bit factors and no clamp.

use crate::command::modes;

/// A colour operand of the [`Blender`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlenderColor {
    /// The combiner's result.
    In,
    /// The pixel in the target.
    Memory,
    /// The blend colour.
    Blend,
    /// The fog colour.
    Fog,
}

/// What the [`Blender`] multiplies its first colour by. 255 counts as 31/32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstFactor {
    /// The combiner's alpha.
    InAlpha,
    /// The fog colour's alpha.
    FogAlpha,
    /// The alpha interpolated between a triangle's vertices.
    ShadeAlpha,
    /// Zero.
    Zero,
}

/// What the [`Blender`] multiplies its second colour by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondFactor {
    /// One less the first factor.
    Inverse = 0,
    /// Exactly one.
    One = 2,
    /// The least that the RDP has: 1/32.
    Zero = 3,
}

/// How a pixel joins the one in the target: libdragon's `RDPQ_BLENDER((p, a, m, b))`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blender(
    pub BlenderColor,
    pub FirstFactor,
    pub BlenderColor,
    pub SecondFactor,
);

use BlenderColor::{In, Memory};
use FirstFactor::{FogAlpha, InAlpha};
use SecondFactor::{Inverse, One};

impl Blender {
    /// Translucency by the combiner's alpha.
    pub const MULTIPLY: Self = Self(In, InAlpha, Memory, Inverse);
    /// Translucency by the fog colour's alpha: 128 averages.
    pub const MULTIPLY_CONST: Self = Self(In, FogAlpha, Memory, Inverse);
    /// Adds the pixel times its alpha. The sum wraps.
    pub const ADDITIVE: Self = Self(In, InAlpha, Memory, One);
    /// Adds the pixel times the fog colour's alpha: 32 adds exactly `pixel >> 3`. The sum wraps.
    pub const ADD_FOG_ALPHA: Self = Self(In, FogAlpha, Memory, One);

    const PASS_THROUGH: Self = Self(In, FirstFactor::Zero, In, One);

    const fn operands(self) -> u64 {
        (self.0 as u64) << 12 | (self.1 as u64) << 8 | (self.2 as u64) << 4 | self.3 as u64
    }

    /// The bits of SET_OTHER_MODES for `blender`.
    pub(crate) fn mode_bits(blender: Option<Self>, two_cycles: bool) -> u64 {
        let last = blender.unwrap_or(Self::PASS_THROUGH);
        // The first of two cycles always blends, and would read another pixel's memory.
        let first = if two_cycles { Self::PASS_THROUGH } else { last };
        let mut bits = first.operands() << modes::FIRST_BLEND_SHIFT
            | last.operands() << modes::SECOND_BLEND_SHIFT;
        if blender.is_some() {
            bits |= modes::FORCE_BLEND;
        }
        if last.0 == Memory || last.2 == Memory {
            bits |= modes::IMAGE_READ;
        }
        bits
    }
}

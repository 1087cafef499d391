//! The mode registers, decoded.

mod combine;
mod fbi;
mod target;
mod tmu;

pub use combine::{Addend, Combine, Factor};
pub use fbi::{
    AlphaTest, Blend, BlendFactor, ColorPath, Compare, Depth, Dither, Fbi, Fog, FogSource,
    LocalAlpha, LocalColor, Source, Stipple,
};
pub use target::Target;
pub use tmu::{Detail, Filter, Format, Level, Tmu};

/// All that decides how a triangle's pixels are drawn, apart from [`Memory`](crate::Memory).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// Tests, combining, fog, blending and dither.
    pub fbi: Fbi,
    /// Where pixels go.
    pub target: Target,
    /// Texturing; `None` if it is off, which makes every texel zero.
    pub tmu: Option<Tmu>,
}

/// The last word written to each register.
#[derive(Debug)]
pub(crate) struct Registers([u32; 256]);

impl Registers {
    pub const ZERO: Self = Self([0; 256]);
}

impl core::ops::Index<u32> for Registers {
    type Output = u32;

    #[inline]
    fn index(&self, address: u32) -> &u32 {
        &self.0[address as usize >> 2 & 255]
    }
}

impl core::ops::IndexMut<u32> for Registers {
    #[inline]
    fn index_mut(&mut self, address: u32) -> &mut u32 {
        &mut self.0[address as usize >> 2 & 255]
    }
}

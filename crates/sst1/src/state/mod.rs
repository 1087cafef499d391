//! The mode registers, decoded.

mod combine;
mod fbi;
mod target;
mod tmu;

pub use combine::Combine;
pub use fbi::{AlphaTest, Blend, ColorPath, Depth, Fbi, Fog, FogSource, LocalColor, Stipple};
pub use target::Target;
pub use tmu::{Level, Tmu};

use crate::reg::Register;
pub use crate::reg::{
    Addend, BlendFactor, Compare, Dither, Factor, Filter, Format, LocalAlpha, Source,
};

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

    #[inline]
    pub fn get<R: Register>(&self) -> R {
        R::from_word(self[R::ADDRESS])
    }

    /// Those from fbzColorPath up to stipple: all that [`Fbi`] is made of, but for its two colours and
    /// the stipple's bits.
    #[inline]
    pub fn fbi_modes(&self) -> &[u32; 15] {
        let from_first = &self.0[crate::reg::FBZ_COLOR_PATH as usize / 4..];
        from_first.first_chunk().expect("there are that many")
    }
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

//! The kernels, and the table that the textured ones share.

use rcp::Aligned;
use sst1::pipeline::reciprocal::RECIPROCALS;
use sst1::state::{Addend, Combine, Filter, Tmu};

use crate::microcode::KERNELS;
use crate::packet::{Half, half};

/// Where a kernel takes depth and fog from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepthAndFog {
    Z,
    ZAndFog,
    W,
    WAndFog,
    /// Table fog, from the same W.
    SharedW,
}

/// A loop specialised for a family of render states. `microcode/kernels.txt` lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel {
    /// `None` without a texture.
    pub filter: Option<Filter>,
    pub depth_and_fog: DepthAndFog,
    /// It tests alpha and blends.
    pub alpha: bool,
}

impl Kernel {
    #[inline(always)]
    pub fn code(self) -> &'static [u8] {
        let texture = self.filter.map_or(0, |filter| 1 + filter as usize);
        &KERNELS[(texture * 5 + self.depth_and_fog as usize) * 2 + usize::from(self.alpha)].0
    }
}

/// What one of the TMU's combiners makes of the filtered texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TmuOutput {
    Zero,
    Texel,
    Combined,
}

impl TmuOutput {
    /// For RGB and for alpha.
    #[inline(always)]
    pub fn of(tmu: Option<&Tmu>) -> [Self; 2] {
        // There is no TMU upstream, so the product is zero, or less if it subtracts.
        let of = |word: &Combine| match word.addend {
            Addend::Zero if !word.invert => Self::Zero,
            Addend::Local if !word.invert && !word.subtract_local => Self::Texel,
            _ => Self::Combined,
        };
        tmu.map_or([Self::Zero; 2], |tmu| [of(&tmu.rgb), of(&tmu.alpha)])
    }

    /// The pair as one number, for [`Recent`](crate::recent::Recent).
    #[inline(always)]
    pub fn key([rgb, alpha]: [Self; 2]) -> u32 {
        (rgb as u32) << 2 | alpha as u32
    }
}

/// The index of [`RECIPROCAL_TABLE`]'s first entry: 1/W's top ten bits, plus two.
pub const FIRST_INDEX: i64 = 514;
/// The index that makes the reciprocal 2^19, by which a coordinate stays as it is.
pub const NO_PERSPECTIVE: i64 = FIRST_INDEX + 513;

/// The low halves of the TMU's reciprocals, then the two entries for [`NO_PERSPECTIVE`].
pub static RECIPROCAL_TABLE: Aligned<[Half; 516]> = {
    let mut table = [half(0); 516];
    let mut index = 0;
    while index < RECIPROCALS.len() {
        table[index] = half(RECIPROCALS[index] as i32);
        index += 1;
    }
    table[514] = half(-512);
    Aligned(table)
};

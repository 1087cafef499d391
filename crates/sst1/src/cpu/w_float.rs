//! The W float along a run.

use crate::pipeline::depth;

/// Converts W to a biased float. Within one octave that is a shift and a subtraction, so the last
/// octave is remembered: the VR4300 cannot count leading zeros.
pub struct WFloat {
    bias: i16,
    shift: u32,
    /// The mantissas, less their leading one, for which `largest - mantissa` is right.
    mantissas: u64,
    largest: u32,
}

impl WFloat {
    #[inline(always)]
    pub fn new(bias: i16) -> Self {
        Self {
            bias,
            shift: 0,
            mantissas: 0,
            largest: 0,
        }
    }

    #[inline(always)]
    pub fn of(&mut self, w: i64) -> u32 {
        let mantissa = (w as u64).wrapping_shr(self.shift).wrapping_sub(0x1000);
        if mantissa < self.mantissas {
            return self.largest - mantissa as u32;
        }
        core::hint::cold_path();
        if (1 << 17..1 << 32).contains(&w) {
            let exponent = (w as u32).leading_zeros();
            let largest = ((exponent + 1) << 12) as i32 + i32::from(self.bias);
            if (0xFFF..=0xFFFF).contains(&largest) {
                (self.shift, self.mantissas, self.largest) =
                    (19 - exponent, 0x1000, largest as u32);
            }
        }
        depth::w_float(w).saturating_add_signed(self.bias).into()
    }
}

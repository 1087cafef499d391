//! Making the caller's floats safe, with integer instructions alone.
//!
//! The VR4300 raises an exception that cannot be masked on arithmetic with a denormal or most NaNs,
//! on a denormal result unless it flushes them, and on converting a large value to an integer.
//! Everything here gives zero or a magnitude from 2^-40 to 2^30, and so a multiple of 2^-63.
//!
//! The compiler believes that floats never trap and may move arithmetic ahead of these checks, so
//! each result crosses a call that is never inlined, or [`black_box`], before it is used.

use core::hint::{black_box, cold_path};

const SIGN: u32 = 1 << 31;
const BIAS: u32 = 127;
const SMALLEST: u32 = (BIAS - 40) << 23;
const LARGEST: u32 = (BIAS + 30) << 23;

/// `value`, limited in magnitude. Tiny values give zero; a NaN counts as infinite.
#[inline(always)]
pub fn signed(value: f32) -> f32 {
    let bits = value.to_bits();
    if (SMALLEST..=LARGEST).contains(&(bits & !SIGN)) {
        return value;
    }
    cold_path();
    f32::from_bits(if bits & !SIGN < SMALLEST {
        0
    } else {
        bits & SIGN | LARGEST
    })
}

/// `value`, clamped to zero and the positive `top`. A NaN counts as infinite.
#[inline(always)]
pub fn up_to(value: f32, top: f32) -> f32 {
    // As signed integers, positive floats keep their order and negative ones lie below them all.
    let bits = value.to_bits() as i32;
    f32::from_bits(if bits < SMALLEST as i32 {
        0
    } else {
        top.to_bits().min(bits as u32)
    })
}

/// [`up_to`], ready for arithmetic at once.
pub fn checked(value: f32, top: f32) -> f32 {
    black_box(up_to(value, top))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_exponent_comes_out_in_the_safe_range() {
        for top_bits in 0..512 {
            for mantissa in [0, 1, 0x3F_FFFF, 0x40_0000, 0x7F_FFFF] {
                let value = f32::from_bits(top_bits << 23 | mantissa);
                for safe in [signed(value), up_to(value, 255.0)] {
                    assert!(
                        safe == 0.0 || (SMALLEST..=LARGEST).contains(&safe.abs().to_bits()),
                        "{value}"
                    );
                }
                let expected = (value.abs() <= 2040.0).then(|| libm::roundf(value * 16.0) as i32);
                assert_eq!(sst1::fixed::round(value, 4, 2040.0), expected, "{value}");
            }
        }
    }
}

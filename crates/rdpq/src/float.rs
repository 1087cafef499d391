//! Floating point that cannot trap.
//!
//! The VR4300 raises an exception that cannot be masked for arithmetic on denormals and some
//! NaNs, and for converting anything out of range to an integer, Rust's `as` included.

const SIGN: u32 = 1 << 31;
/// 2^-20.
const SMALLEST: u32 = (127 - 20) << 23;
/// 2^30: a product of four is still finite.
const LARGEST: u32 = (127 + 30) << 23;

/// `value` made safe to compute with, or `None` for NaN and infinity.
#[inline]
pub fn tame(value: f32) -> Option<f32> {
    let magnitude = value.to_bits() & !SIGN;
    if magnitude.wrapping_sub(SMALLEST) <= LARGEST - SMALLEST || magnitude == 0 {
        Some(value)
    } else {
        tame_extreme(value.to_bits())
    }
}

/// Out of line, so that the compiler cannot move arithmetic ahead of the test.
#[cold]
#[inline(never)]
fn tame_extreme(bits: u32) -> Option<f32> {
    match bits & !SIGN {
        ..SMALLEST => Some(0.0),
        0x7F80_0000.. => None,
        _ => Some(f32::from_bits(bits & SIGN | LARGEST)),
    }
}

/// The nearest 16.16 number, wrapping. Adding a constant lines the bits up without a conversion.
#[inline]
pub fn fixed(value: f32) -> i32 {
    const ALIGNER: f64 = (3u64 << 35) as f64;
    (f64::from(value) + ALIGNER).to_bits() as i32
}

/// The least whole number not below `value`, which is within 32,767 of zero.
#[inline]
pub fn ceil(value: f32) -> i32 {
    (fixed(value) + 0xFFFF) >> 16
}

/// `f32::min` is a library call on this CPU.
#[inline]
pub fn min(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// `f32::max` is a library call on this CPU.
#[inline]
pub fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

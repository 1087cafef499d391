//! Floating point that cannot trap.
//!
//! The VR4300 raises an exception that cannot be masked for arithmetic on denormals and some
//! NaNs, and for converting anything out of range to an integer, Rust's `as` included.
//!
//! The compiler takes such arithmetic to be harmless, and moves it ahead of tests. So an `Option`
//! of floats that is used in a loop can trap on the leftover bits of its `None`: use zeros instead.

const SIGN: u32 = 1 << 31;
/// 2^-20.
const SMALLEST: u32 = (127 - 20) << 23;
/// 2^30: a product of four is still finite.
const LARGEST: u32 = (127 + 30) << 23;
/// Stands for NaN and infinity, and is harmless itself.
const NOT_FINITE: u32 = LARGEST + 1;

/// `value` made safe to compute with: one under 2^-20 becomes zero, and one over 2^30 stops there.
/// `None` for NaN and infinity.
#[inline]
pub fn sanitize(value: f32) -> Option<f32> {
    let magnitude = value.to_bits() << 1;
    if magnitude.wrapping_sub(SMALLEST << 1) <= (LARGEST - SMALLEST) << 1 {
        return Some(value);
    }
    core::hint::cold_path();
    if magnitude == 0 {
        return Some(value);
    }
    let bits = sanitize_extreme(value.to_bits());
    (bits != NOT_FINITE).then_some(f32::from_bits(bits))
}

/// Out of line, so that the compiler cannot move arithmetic ahead of the test.
#[cold]
#[inline(never)]
fn sanitize_extreme(bits: u32) -> u32 {
    match bits & !SIGN {
        ..SMALLEST => 0,
        0x7F80_0000.. => NOT_FINITE,
        _ => bits & SIGN | LARGEST,
    }
}

/// The nearest 16.16 number, wrapping. Adding a constant lines the bits up without a conversion.
#[inline]
pub fn fixed(value: f32) -> i32 {
    const ALIGNER: f64 = (3u64 << 35) as f64;
    (f64::from(value) + ALIGNER).to_bits() as i32
}

/// The sine and cosine of a sanitized angle, to six digits. Quarter turns are exact. `libm` takes
/// several times as long, and 7 KiB of the instruction cache.
#[inline]
pub fn sin_cos(radians: f32) -> (f32, f32) {
    const TURN: u32 = 1 << 24;
    const ALIGNER: f64 = (3u64 << 51) as f64;
    let angle = f64::from(radians) * (TURN as f64 / core::f64::consts::TAU);
    let angle = (angle + ALIGNER).to_bits() as u32;
    let quarters = angle.wrapping_add(TURN / 8) / (TURN / 4);
    let rest = angle.wrapping_sub(quarters * (TURN / 4)) as i32;
    let x = rest as f32 * (core::f32::consts::TAU / TURN as f32);
    let square = x * x;
    let sin =
        x * (1.0 + square * (-0.166_666_55 + square * (0.008_332_161 - square * 0.000_195_153)));
    let cos = 1.0 + square * (-0.499_998_95 + square * (0.041_656_29 - square * 0.001_359_78));
    match quarters % 4 {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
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

/// Whether a sanitized `value` is nearer to zero than `limit`, without the FPU's slow comparison.
#[inline]
pub(crate) fn is_within(value: f32, limit: f32) -> bool {
    value.to_bits() << 1 < limit.to_bits() << 1
}

#[cfg(test)]
mod tests {
    use core::f32::consts::FRAC_PI_2;

    use super::*;

    #[test]
    fn sin_cos_has_six_digits_and_exact_quarters() {
        for angle in (-9000..9000).map(|step| step as f32 * 0.0123) {
            let (sin, cos) = sin_cos(angle);
            assert!((sin - angle.sin()).abs() < 1e-6 && (cos - angle.cos()).abs() < 1e-6);
        }
        let quarters = [1.0, 2.0, 3.0, -1.0].map(|count| sin_cos(count * FRAC_PI_2));
        assert_eq!(
            quarters,
            [(1.0, 0.0), (0.0, -1.0), (-1.0, 0.0), (-1.0, 0.0)]
        );
    }

    #[test]
    fn extremes_are_sanitized() {
        let sanitized = [f32::NAN, f32::NEG_INFINITY, -1e30, 1e-40, 2.5].map(sanitize);
        assert_eq!(
            sanitized,
            [None, None, Some(-1073741824.0), Some(0.0), Some(2.5)]
        );
    }
}

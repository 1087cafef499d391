//! From floats to fixed point.
//!
//! Nothing here uses the FPU's conversions, which on some processors trap on NaN, denormals and
//! overflow.

const SIGN: u32 = 1 << 31;

/// The IEEE single `float` times 2^`fraction`, cut toward zero, its magnitude saturating at
/// 2^`magnitude` - 1.
#[inline(always)]
pub const fn truncate(float: u32, fraction: u32, magnitude: u32) -> i64 {
    let whole_bits = ((float >> 23 & 0xFF) + fraction).wrapping_sub(126);
    let size = if whole_bits.wrapping_sub(1) >= magnitude {
        core::hint::cold_path();
        if whole_bits as i32 <= 0 {
            0
        } else {
            i64::MAX >> (63 - magnitude)
        }
    } else {
        (((float as u64) << 40 | 1 << 63) >> (64 - whole_bits)) as i64
    };
    let sign = (float as i32 >> 31) as i64;
    (size ^ sign) - sign
}

/// `value` times 2^`fraction`, rounded, unless it is a NaN or its magnitude is above `limit`.
#[inline(always)]
pub const fn round(value: f32, fraction: u32, limit: f32) -> Option<i32> {
    let size = value.to_bits() & !SIGN;
    if size > limit.to_bits() {
        return None;
    }
    let rounded = ((truncate(size, fraction + 1, 31) + 1) >> 1) as i32;
    Some(if value.is_sign_negative() {
        -rounded
    } else {
        rounded
    })
}

/// The low 32 bits of `value` times 2^12, rounded. It must be finite, and zero or normal.
#[inline(always)]
pub fn round_wrapping(value: f32) -> u32 {
    // In a sum of this size, the last bit of a double is worth 2^-12.
    const ALIGNER: f64 = (3u64 << 39) as f64;
    (f64::from(value) + ALIGNER).to_bits() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_convert_as_casts_do() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..100_000 {
            let bits = rng.u32(..);
            let value = f64::from(f32::from_bits(bits));
            if !value.is_nan() {
                let narrow = ((value * 4096.0) as i32).max(-i32::MAX);
                let wide = ((value * 4_294_967_296.0) as i64).max(-i64::MAX);
                assert_eq!(truncate(bits, 12, 31), i64::from(narrow), "{value}");
                assert_eq!(truncate(bits, 32, 63), wide, "{value}");
            }
        }
    }
}

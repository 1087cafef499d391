//! Bit fields and number formats.

/// Bit `index` of `word`.
#[inline]
pub const fn bit(word: u32, index: u32) -> bool {
    word >> index & 1 != 0
}

/// Bits `high:low` of `word`.
#[inline]
pub const fn field(word: u32, high: u32, low: u32) -> u32 {
    word << (31 - high) >> (31 - high + low)
}

/// Bits `high:low` of `word` as a two's complement number.
#[inline]
pub const fn signed_field(word: u32, high: u32, low: u32) -> i32 {
    (word << (31 - high)) as i32 >> (31 - high + low)
}

/// The IEEE single `float` times 2^`fraction`, cut toward zero, its magnitude saturating at
/// 2^`magnitude` - 1.
///
/// Integer arithmetic only: the VR4300's FPU traps on NaN, denormals and overflow.
#[inline(always)]
pub const fn float_to_fixed(float: u32, fraction: u32, magnitude: u32) -> i64 {
    let whole_bits = (field(float, 30, 23) + fraction).wrapping_sub(126);
    let size = if whole_bits.wrapping_sub(1) >= magnitude {
        out_of_range(whole_bits as i32, magnitude)
    } else if magnitude < 32 {
        ((float << 8 | 1 << 31) >> (32 - whole_bits)) as i32 as i64
    } else {
        (((float as u64) << 40 | 1 << 63) >> (64 - whole_bits)) as i64
    };
    let sign = (float as i32 >> 31) as i64;
    (size ^ sign) - sign
}

/// Out of line, since the conversion is inlined many times into code that must stay in the cache.
#[cold]
#[inline(never)]
const fn out_of_range(whole_bits: i32, magnitude: u32) -> i64 {
    if whole_bits <= 0 {
        0
    } else {
        i64::MAX >> (63 - magnitude)
    }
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
                assert_eq!(float_to_fixed(bits, 12, 31), i64::from(narrow), "{value}");
                assert_eq!(float_to_fixed(bits, 32, 63), wide, "{value}");
            }
        }
    }
}

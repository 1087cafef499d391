//! Functions of sanitized numbers that are several times faster than `libm`'s on the VR4300.

/// One over the length of a sanitized vector, to five digits. It is finite for the zero vector too.
#[inline]
pub fn inverse_length([x, y]: [f32; 2]) -> f32 {
    let square = x * x + y * y + f32::EPSILON;
    // Halving and negating the exponent is a first guess, which Newton's method refines.
    let guess = f32::from_bits(0x5F37_5A86 - (square.to_bits() >> 1));
    let refine = |guess: f32| guess * (1.5 - 0.5 * square * guess * guess);
    refine(refine(guess))
}

/// Any `value` on a scale where 1 is `one`, rounded and limited to `0..=most`. NaN gives 0.
#[inline(always)]
pub fn quantize(value: f32, one: u16, most: u16) -> u16 {
    // The bits of floats sort as their values do, so the FPU sees only those in range.
    const NEGLIGIBLE: u32 = (1.0f32 / 131_072.0).to_bits();
    let bits = value.to_bits();
    if (NEGLIGIBLE..(f32::from(most) / f32::from(one)).to_bits()).contains(&bits) {
        let value = f32::from_bits(core::hint::black_box(bits));
        round::<0>(value * f32::from(one)) as u16
    } else if (NEGLIGIBLE..=f32::INFINITY.to_bits()).contains(&bits) {
        most
    } else {
        0
    }
}

/// A sanitized `value` as the nearest number with `FRACTION` bits after the point. From 2^22 of those
/// steps on, it is only known to be at least that large.
#[inline(always)]
pub fn round<const FRACTION: u32>(value: f32) -> i32 {
    let aligner = (3 << 22 >> FRACTION) as f32;
    (value + aligner).to_bits().wrapping_sub(aligner.to_bits()) as i32
}

/// The nearest whole number, wrapping. Adding a constant lines the bits up without a conversion,
/// which would trap out of range.
#[inline(always)]
pub fn nearest(value: f64) -> i32 {
    const ALIGNER: f64 = (3u64 << 51) as f64;
    (value + ALIGNER).to_bits() as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inverse_length_is_close_at_any_size() {
        for length in [0.5, 1.0, 77.0, 3e4, 1e9] {
            let product = inverse_length([0.6 * length, -0.8 * length]) * length;
            assert!((product - 1.0).abs() < 1e-5);
        }
    }

    #[test]
    fn quantize_takes_anything() {
        let values = [f32::NAN, -1e30, 1e-40, 0.5, 1.0, 1e30, f32::INFINITY];
        let levels = values.map(|value| quantize(value, 255, 255));
        assert_eq!(levels, [0, 0, 0, 128, 255, 255, 255]);
    }
}

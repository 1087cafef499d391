//! Functions of tame numbers that are several times faster than `libm`'s on the VR4300.

use rdpq::float::{fixed, tame};

/// One over the length of a tame vector, to five digits. It is finite for the zero vector too.
pub fn inverse_length([x, y]: [f32; 2]) -> f32 {
    let square = x * x + y * y + f32::EPSILON;
    // Halving and negating the exponent is a first guess, which Newton's method refines.
    let guess = f32::from_bits(0x5F37_5A86 - (square.to_bits() >> 1));
    let refine = |guess: f32| guess * (1.5 - 0.5 * square * guess * guess);
    refine(refine(guess))
}

/// Any `value` on a scale where 1 is `one`, rounded and limited to `0..=most`. NaN gives 0.
#[inline]
pub fn quantize(value: f32, one: u16, most: u16) -> u16 {
    if value.to_bits() == f32::INFINITY.to_bits() {
        return most;
    }
    let scaled = tame(value).unwrap_or(0.0) * f32::from(one);
    ((fixed(scaled.clamp(0.0, most.into())) as u32 + 0x8000) >> 16) as u16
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

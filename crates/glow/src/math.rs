//! Functions of tame numbers that are several times faster than `libm`'s on the VR4300.

use core::f32::consts::TAU;

use rdpq::float::{fixed, tame};

/// The cosine and sine of a tame angle, to 1/10,000. Quarter turns are exact.
#[inline]
pub fn cos_sin(radians: f32) -> [f32; 2] {
    let turns = fixed(radians * (1.0 / TAU)) as u32;
    let nearest_quarter = turns.wrapping_add(0x2000) >> 14;
    let x = turns.wrapping_sub(nearest_quarter << 14) as i32 as f32 * (TAU / 65536.0);
    let square = x * x;
    let sin = x * (1.0 + square * (-0.166_628_3 + square * 0.008_152_9));
    let cos = 1.0 + square * (-0.499_776_3 + square * 0.040_488_9);
    match nearest_quarter % 4 {
        0 => [cos, sin],
        1 => [-sin, cos],
        2 => [-cos, -sin],
        _ => [sin, -cos],
    }
}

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
    fn cos_sin_is_close_all_round() {
        for step in -5000..5000 {
            let angle = step as f32 * 0.0031;
            let [cos, sin] = cos_sin(angle);
            assert!((cos - angle.cos()).abs() < 1e-4 && (sin - angle.sin()).abs() < 1e-4);
        }
        assert_eq!(cos_sin(TAU / 4.0), [0.0, 1.0]);
        assert_eq!(cos_sin(-TAU / 2.0), [-1.0, 0.0]);
    }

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

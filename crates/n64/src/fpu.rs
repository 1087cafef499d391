//! Finishes the operations that the VR4300's FPU traps on: NaNs, denormals, and conversions
//! that are out of range. The compiler takes floats never to trap, and even runs them early on
//! values that it will not use, so no care in a program could rule these out.
//!
//! The results are Rust's, except that denormals count as zero.

const COP1: u32 = 0x11;
const SINGLE: u32 = 16;
const DOUBLE: u32 = 17;
const LONG: u32 = 21;

/// Writes the result of `instruction` to `registers`. `None` if it is not one that can trap.
#[cold]
pub(crate) fn complete(instruction: u32, registers: &mut [u64; 32]) -> Option<()> {
    let field = |shift: u32| instruction >> shift & 31;
    let (format, function) = (field(21), instruction & 63);
    let [second, first] = [16, 11].map(|shift| registers[field(shift) as usize]);
    let result = match (instruction >> 26, format, function) {
        (COP1, SINGLE | DOUBLE, _) => {
            let [a, b] = [first, second].map(|bits| operand(format, bits));
            float_operation(format, function, a, b)?
        }
        (COP1, LONG, 32) => encode(SINGLE, Some(from_long(first as i64, true))),
        (COP1, LONG, 33) => encode(DOUBLE, Some(from_long(first as i64, false))),
        _ => return None,
    };
    registers[field(6) as usize] = result;
    Some(())
}

/// The value that the FPU can work on, or `None` for a NaN.
fn operand(format: u32, bits: u64) -> Option<f64> {
    let (sign, exponent, fraction) = match format {
        SINGLE => (bits >> 31 & 1, bits >> 23 & 0xFF, (bits & 0x7F_FFFF) << 29),
        _ => (bits >> 63, bits >> 52 & 0x7FF, bits & ((1 << 52) - 1)),
    };
    let magnitude = match (format, exponent) {
        (_, 0) => 0,
        (SINGLE, 0xFF) | (DOUBLE, 0x7FF) if fraction != 0 => return None,
        (SINGLE, 0xFF) => 0x7FF << 52,
        (SINGLE, _) => (exponent + 1023 - 127) << 52 | fraction,
        _ => exponent << 52 | fraction,
    };
    Some(f64::from_bits(sign << 63 | magnitude))
}

fn float_operation(format: u32, function: u32, a: Option<f64>, b: Option<f64>) -> Option<u64> {
    let (format, value) = match function {
        0..=3 => (
            format,
            a.zip(b).and_then(|(a, b)| arithmetic(function, a, b)),
        ),
        // Only a NaN or a denormal traps in a square root, and zero is its own.
        4 => (format, a),
        32 => (SINGLE, a),
        33 => (DOUBLE, a),
        5 => (format, a.map(|a| f64::from_bits(a.to_bits() & !(1 << 63)))),
        7 => (format, a.map(|a| f64::from_bits(a.to_bits() ^ 1 << 63))),
        // What traps is whole already or out of range, so the direction of rounding is moot.
        8..=11 | 37 => return Some(a.map_or(0, to_long) as u64),
        12..=15 | 36 => {
            return Some(a.map_or(0, to_long).clamp(i32::MIN.into(), i32::MAX.into()) as u64);
        }
        _ => return None,
    };
    Some(encode(format, value))
}

/// Not inlined, so that the compiler cannot run it before its operands have been checked.
#[inline(never)]
fn arithmetic(function: u32, a: f64, b: f64) -> Option<f64> {
    let result = match function {
        0 => a + b,
        1 => a - b,
        2 => a * b,
        _ => a / b,
    };
    operand(DOUBLE, result.to_bits())
}

fn encode(format: u32, value: Option<f64>) -> u64 {
    match (format, value) {
        (SINGLE, None) => 0x7FC0_0000,
        (SINGLE, Some(value)) => narrow(value).to_bits().into(),
        (_, value) => value.map_or(0x7FF8 << 48, f64::to_bits),
    }
}

/// Not inlined, as [`arithmetic`].
#[inline(never)]
fn narrow(value: f64) -> f32 {
    value as f32
}

fn to_long(value: f64) -> i64 {
    let bits = value.to_bits();
    let significand = i128::from(bits & ((1 << 52) - 1) | 1 << 52);
    let shift = (bits >> 52 & 0x7FF) as i32 - 1075;
    let magnitude = if shift < 0 {
        significand >> (-shift).min(63)
    } else {
        significand << shift.min(63)
    };
    let signed = if bits >> 63 == 0 {
        magnitude
    } else {
        -magnitude
    };
    signed.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

/// For a value too large for the FPU to convert. One that is `to_be_narrowed` must not round twice.
fn from_long(value: i64, to_be_narrowed: bool) -> f64 {
    const STICKY: i64 = 1 << 16;
    let value = match to_be_narrowed && value & (STICKY - 1) != 0 {
        true => value & !(STICKY - 1) | STICKY,
        false => value,
    };
    f64::from((value >> 32) as i32) * 4_294_967_296.0 + f64::from(value as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(format: u32, function: u32, a: u64, b: u64) -> u64 {
        let mut registers = [0; 32];
        (registers[1], registers[2]) = (a, b);
        complete(
            COP1 << 26 | format << 21 | 2 << 16 | 1 << 11 | 3 << 6 | function,
            &mut registers,
        )
        .unwrap();
        registers[3]
    }

    #[test]
    fn conversions_give_what_rust_does() {
        for value in [
            f32::NAN,
            f32::INFINITY,
            -3e9,
            3e9,
            1e17,
            -1e17,
            -1e30,
            1e-40,
        ] {
            let bits = value.to_bits().into();
            assert_eq!(run(SINGLE, 13, bits, 0) as i32, value as i32);
            assert_eq!(run(SINGLE, 9, bits, 0) as i64, value as i64);
            assert_eq!(
                run(DOUBLE, 9, f64::from(value).to_bits(), 0) as i64,
                value as i64
            );
        }
        for value in [
            i64::MAX,
            i64::MIN,
            (1 << 60) + (1 << 36) + 1,
            -(1 << 60) - (1 << 36) - 1,
        ] {
            assert_eq!(
                run(LONG, 32, value as u64, 0),
                (value as f32).to_bits().into()
            );
            assert_eq!(run(LONG, 33, value as u64, 0), (value as f64).to_bits());
        }
    }

    #[test]
    fn denormals_are_zero_and_nans_spread() {
        let single = |function, a: u32, b: f32| {
            f32::from_bits(run(SINGLE, function, a.into(), b.to_bits().into()) as u32)
        };
        assert_eq!(single(0, 1, 2.5), 2.5);
        assert_eq!(single(1, 1, 2.5), -2.5);
        assert!(single(2, 1, f32::INFINITY).is_nan());
        assert!(single(3, 0x7FBF_FFFF, 1.0).is_nan());
        assert_eq!(single(4, 1, f32::NAN), 0.0);
        assert!(f64::from_bits(run(SINGLE, 33, 0x7FBF_FFFF, 0)).is_nan());
        assert_eq!(run(DOUBLE, 32, 1 << 63 | 1, 0), 0x8000_0000);
        assert_eq!(complete(0, &mut [0; 32]), None);
    }
}

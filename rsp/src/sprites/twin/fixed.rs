//! The vector unit's arithmetic on one lane. Numbers in an `i32` have 16 bits after the point.

pub const ONE: i32 = 1 << 16;

pub fn saturate(value: i64) -> i16 {
    value.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

/// The accumulator as a 16.16 number. Both halves saturate.
pub fn result(sum: i64) -> i32 {
    let sum = sum << 16 >> 16;
    sum.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// What a product adds to the accumulator.
pub fn product(a: i32, b: i32) -> i64 {
    (i64::from(a) * i64::from(b)) >> 16
}

/// A product as RSPL has it, which reads the fraction before it adds the whole parts' product.
pub fn multiply(a: i32, b: i32) -> i32 {
    let sum = product(a, b);
    let fraction = result(sum - ((i64::from(a >> 16) * i64::from(b >> 16)) << 16));
    result(sum) & !0xFFFF | fraction & 0xFFFF
}

/// `a - b`, whose whole part saturates.
pub fn subtract(a: i32, b: i32) -> i32 {
    let difference = i64::from(a) - i64::from(b);
    i32::from(saturate(difference >> 16)) << 16 | difference as i32 & 0xFFFF
}

/// `vmulf`: the rounded product of two fractions of 15 bits.
pub fn fraction_product(a: i16, b: i16) -> i16 {
    saturate((2 * i64::from(a) * i64::from(b) + 0x8000) >> 16)
}

/// `vrcp`: about 2^31 / `value`, from a table that reads ten bits of it.
pub fn rough_reciprocal(value: i16) -> i32 {
    match value {
        0 => return i32::MAX,
        i16::MIN => return -ONE,
        _ => {}
    }
    let magnitude = u32::from(value.unsigned_abs());
    let shift = magnitude.leading_zeros();
    let entry = (((1u64 << 34) / u64::from(magnitude << shift >> 22) + 1) >> 8).min(0x1_FFFF);
    (entry << 14 >> (31 - shift)) as i32 ^ i32::from(value >> 15)
}

/// 2^15 / `value`, for a positive one, after a step of Newton's method.
pub fn reciprocal(value: i16) -> i32 {
    let rough = rough_reciprocal(value);
    let unit = result(product(rough, 2 * i32::from(value)));
    multiply(rough, subtract(2 * ONE, unit))
}

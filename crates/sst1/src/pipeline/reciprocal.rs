//! The TMU's reciprocal and logarithm, interpolated from two tables.

/// floor(2^31 / (512 + i)).
pub static RECIPROCALS: [u32; 513] = {
    let mut table = [0; 513];
    let mut index = 0;
    while index < table.len() {
        table[index] = (1 << 31) / (512 + index as u32);
        index += 1;
    }
    table
};

/// floor(2^22 * log2(1 + i / 512)).
static LOGARITHMS: [u32; 513] = {
    let mut table = [1 << 22; 513];
    let mut index = 0;
    while index < 512 {
        // Each squaring of a 1.62 number moves one bit of its logarithm before the point.
        let mut value = (512 + index as u128) << 53;
        let mut log = 1;
        while log < 1 << 22 {
            value = (value * value) >> 62;
            let carry = value >> 63;
            log = log << 1 | carry as u32;
            value >>= carry;
        }
        table[index] = log - (1 << 22);
        index += 1;
    }
    table
};

/// The inverse of [`mantissa_log`]: for each logarithm up to 257, the first mantissa that has it or
/// a larger one, or 2^17 if none does. Back ends find with it where a mipmap level begins.
pub static FIRST_MANTISSAS: [u32; 258] = {
    let mut table = [0; 258];
    let mut log = 0;
    while log < table.len() {
        let (mut low, mut high) = (0, 1 << 17);
        while low < high {
            let middle = (low + high) / 2;
            if mantissa_log(middle) < log as i32 {
                low = middle + 1
            } else {
                high = middle
            }
        }
        table[log] = low;
        log += 1;
    }
    table
};

/// 1/v and log2(1/|v|).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inverse {
    /// With 15 fraction bits.
    pub reciprocal: i64,
    /// With 8 fraction bits.
    pub log: i32,
}

/// Inverts `value`, which has 32 fraction bits.
#[inline]
pub fn invert(value: i64) -> Inverse {
    let size = value.unsigned_abs();
    let (mantissa, exponent) = if size >> 32 & 0xFFFF != 0 {
        ((size >> 16) as u32, -16)
    } else {
        (size as u32, 0)
    };
    if mantissa == 0 {
        return Inverse {
            reciprocal: 0x7FFF_FFFF,
            log: 256_000,
        };
    }
    let zeros = mantissa.leading_zeros();
    let (mantissa, exponent) = (mantissa << zeros << 1 >> 15, exponent + zeros as i32);
    let scaled = i64::from(look_up(&RECIPROCALS, mantissa));
    let size = if exponent < 6 {
        scaled >> (6 - exponent)
    } else {
        scaled << (exponent - 6)
    };
    Inverse {
        reciprocal: if value < 0 { -size } else { size },
        log: (exponent + 1) * 256 - mantissa_log(mantissa),
    }
}

/// log2(1 + `mantissa` / 2^17), with 8 fraction bits.
#[inline]
pub const fn mantissa_log(mantissa: u32) -> i32 {
    ((look_up(&LOGARITHMS, mantissa) + 8192) >> 14) as i32
}

#[inline]
const fn look_up(table: &[u32; 513], mantissa: u32) -> u32 {
    let (index, fraction) = (mantissa as usize >> 8 & 511, mantissa & 255);
    (table[index] * (256 - fraction) + table[index + 1] * fraction) >> 8
}

#[cfg(test)]
mod tests {
    extern crate std;

    #[test]
    fn logarithms_are_exact() {
        for (index, &entry) in super::LOGARITHMS.iter().enumerate() {
            assert_eq!(
                entry,
                ((1.0 + index as f64 / 512.0).log2() * 4_194_304.0) as u32
            );
        }
    }
}

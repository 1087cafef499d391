//! Reciprocals and reciprocal square roots.
//!
//! The hardware normalises the input, looks its top nine bits up in a table of 17-bit mantissas,
//! and shifts the answer back. A 32-bit input or result takes a second instruction for its high half.

use crate::isa::Op;

#[derive(Default)]
pub struct Divider {
    /// The high half of the next input, if `vrcph` or `vrsqh` gave one.
    input_high: Option<u16>,
    result_high: u16,
}

impl Divider {
    pub fn compute(&mut self, op: Op, half: u16) -> u16 {
        if matches!(op, Op::Vrcph | Op::Vrsqh) {
            self.input_high = Some(half);
            return self.result_high;
        }
        let input = match (op, self.input_high.take()) {
            (Op::Vrcpl | Op::Vrsql, Some(high)) => i32::from(high) << 16 | i32::from(half),
            _ => i32::from(half as i16),
        };
        let result = invert(input, matches!(op, Op::Vrsq | Op::Vrsql));
        self.result_high = (result >> 16) as u16;
        result as u16
    }
}

fn invert(input: i32, root: bool) -> u32 {
    let magnitude = match input {
        0 => return 0x7FFF_FFFF,
        -0x8000 => return 0xFFFF_0000,
        ..-0x8000 => !input as u32,
        _ => input.unsigned_abs(),
    };
    let exponent = magnitude.ilog2();
    // From 512 to 1023.
    let top = u64::from(magnitude << (31 - exponent) >> 22);
    let (mantissa, shift) = if root {
        let top = (top & !1) >> (1 - exponent % 2);
        ((((1 << 44) - 1) / top).isqrt() >> 1, exponent / 2)
    } else {
        (0x1_FFFF.min(((1 << 34) / top + 1) >> 8), exponent)
    };
    let result = (0x1_0000 | mantissa as u32 & 0xFFFF) << 14 >> shift;
    if input < 0 { !result } else { result }
}

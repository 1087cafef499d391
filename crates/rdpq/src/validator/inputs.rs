//! What a SET_COMBINE reads.

use crate::command::field;

/// The operands that bear on one cycle's result, a bit for each code below 6.
#[derive(Clone, Copy, Default)]
pub struct Inputs(u8);

impl Inputs {
    pub const COMBINED: u8 = 1 << 0;
    pub const TEX0: u8 = 1 << 1;
    pub const TEX1: u8 = 1 << 2;
    pub const SHADE: u8 = 1 << 4;

    pub fn of_both_cycles(word: u64) -> [Self; 2] {
        // Where `a`, `b`, `c` and `d` start, for colour and for alpha.
        const FIELDS: [[[u32; 4]; 2]; 2] = [
            [[52, 28, 47, 15], [44, 12, 41, 9]],
            [[37, 24, 32, 6], [21, 3, 18, 0]],
        ];
        FIELDS.map(|[[a, b, c, d], alpha]| {
            let rgb = [
                field(word, a, 4),
                field(word, b, 4),
                field(word, c, 5),
                field(word, d, 3),
            ];
            let alpha = alpha.map(|low| field(word, low, 3));
            let rgb_factor = match rgb[2] {
                16.. => None,
                // The alphas of the same six operands.
                code @ 7..=12 => Some(bit(code - 7)),
                code => Some(bit(code)),
            };
            let alpha_factor = match alpha[2] {
                7 => None,
                // Here 0 is the level of detail.
                code => Some(bit(code) & !Self::COMBINED),
            };
            Self(formula(rgb, rgb_factor) | formula(alpha, alpha_factor))
        })
    }

    pub fn has(self, operands: u8) -> bool {
        self.0 & operands != 0
    }
}

fn bit(code: u32) -> u8 {
    if code < 6 { 1 << code } else { 0 }
}

/// `factor` is `None` for zero. A product that is always zero reads nothing.
fn formula([a, b, _, d]: [u32; 4], factor: Option<u8>) -> u8 {
    let product = factor
        .filter(|_| a != b)
        .map(|factor| factor | bit(a) | bit(b));
    product.unwrap_or(0) | bit(d)
}

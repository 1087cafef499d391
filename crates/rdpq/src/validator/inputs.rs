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
        operands(word).map(|[rgb, alpha]| {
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

/// The codes of `a`, `b`, `c` and `d` in `(a - b) * c + d`: for each cycle, for colour and alpha.
fn operands(word: u64) -> [[[u32; 4]; 2]; 2] {
    const FIELDS: [[[u32; 4]; 2]; 2] = [
        [[52, 28, 47, 15], [44, 12, 41, 9]],
        [[37, 24, 32, 6], [21, 3, 18, 0]],
    ];
    FIELDS.map(|[[a, b, c, d], alpha]| {
        let rgb = [(a, 4), (b, 4), (c, 5), (d, 3)].map(|(low, len)| field(word, low, len));
        [rgb, alpha.map(|low| field(word, low, 3))]
    })
}

/// Whether the second cycle multiplies by a result of the first that can reach 1.0. Nothing clamps
/// it between the cycles, and the multiplier takes 1.0 for -1.0.
pub fn multiplier_overflows(word: u64) -> bool {
    const COMBINED: u32 = 0;
    const COMBINED_ALPHA: u32 = 7;
    const ONE: u32 = 6;
    const NO_ADDEND: u32 = 7;
    // Each operand has its own range of codes that mean zero.
    let reaches_one = |[a, b, c, d]: [u32; 4], zero_a: u32, zero_c: u32| {
        let adds_nothing = a >= zero_a || c >= zero_c || a == b;
        let interpolates = d == b && a < ONE;
        d == ONE || !(adds_nothing || interpolates || d == NO_ADDEND)
    };
    let [[rgb, alpha], [[a, b, multiplier, _], _]] = operands(word);
    a != b
        && match multiplier {
            COMBINED => reaches_one(rgb, 8, 16),
            COMBINED_ALPHA => reaches_one(alpha, 7, 7),
            _ => false,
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

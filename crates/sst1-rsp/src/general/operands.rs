//! Finds the slots that the FBI's combiners take their inputs from.

use sst1::state::{Addend, ColorPath, Combine, Factor, LocalAlpha, LocalColor, Source};

use super::packet::{Combiner, SLOT_BYTES, Slot};
use crate::kernel::TmuOutput;
use crate::microcode::{
    AT_CHOSEN_SLOT, AT_COLOR0_SLOT, AT_COLOR1_SLOT, AT_ITERATED_SLOT, AT_TEXEL_SLOT, AT_Z_SLOT,
    AT_ZERO_SLOT,
};
use crate::packet::half;

/// From a colour's red to its alpha.
pub const TO_ALPHA: Slot = 3 * SLOT_BYTES;
pub const TEXEL_ALPHA: Slot = AT_TEXEL_SLOT + TO_ALPHA;
pub const ITERATED_ALPHA: Slot = AT_ITERATED_SLOT + TO_ALPHA;

/// An input of all of a combiner's channels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Operand {
    pub first: Slot,
    /// To the next channel's slot: zero for an alpha.
    step: Slot,
}

impl Operand {
    const ZERO: Self = Self::color(AT_ZERO_SLOT);

    const fn color(first: Slot) -> Self {
        Self {
            first,
            step: SLOT_BYTES,
        }
    }

    const fn alpha(first: Slot) -> Self {
        Self { first, step: 0 }
    }

    pub fn channel(self, index: Slot) -> Slot {
        self.first + index * self.step
    }
}

/// What a pair of combiners can choose from. Each pair here is a colour and an alpha.
pub struct Inputs {
    pub other: [Slot; 2],
    local: [Slot; 2],
    texel_alpha: Slot,
}

/// A combiner as the kernel runs it.
pub struct Formula {
    /// The minuend, subtrahend, factor and addend.
    pub operands: [Operand; 4],
    pub constants: Combiner,
}

impl Inputs {
    pub fn new(path: &ColorPath, [rgb, alpha]: [TmuOutput; 2]) -> Self {
        let texel = |output, slot| match output {
            TmuOutput::Zero => AT_ZERO_SLOT,
            _ => slot,
        };
        let texel_alpha = texel(alpha, TEXEL_ALPHA);
        let other = |source, texel, offset| match source {
            Source::Iterated => AT_ITERATED_SLOT + offset,
            Source::Texture => texel,
            Source::Constant => AT_COLOR1_SLOT + offset,
            Source::Zero => AT_ZERO_SLOT,
        };
        Self {
            other: [
                other(path.other_rgb, texel(rgb, AT_TEXEL_SLOT), 0),
                other(path.other_alpha, texel_alpha, TO_ALPHA),
            ],
            local: [
                match path.local_rgb {
                    LocalColor::Color0 => AT_COLOR0_SLOT,
                    LocalColor::ByTextureAlpha if alpha != TmuOutput::Zero => AT_CHOSEN_SLOT,
                    _ => AT_ITERATED_SLOT,
                },
                match path.local_alpha {
                    LocalAlpha::Iterated => ITERATED_ALPHA,
                    LocalAlpha::Color0 => AT_COLOR0_SLOT + TO_ALPHA,
                    LocalAlpha::Z => AT_Z_SLOT,
                    LocalAlpha::Zero => AT_ZERO_SLOT,
                },
            ],
            texel_alpha,
        }
    }

    /// The RGB or the alpha combiner's formula. Without a `word` its result is zero.
    pub fn formula(&self, word: Option<&Combine>, is_alpha: bool) -> Formula {
        let Some(word) = word else {
            return Formula {
                operands: [Operand::ZERO; 4],
                constants: bytemuck::Zeroable::zeroed(),
            };
        };
        let [other, local] =
            [self.other, self.local].map(|slots| Operand::color(slots[usize::from(is_alpha)]));
        let local_alpha = Operand::alpha(self.local[1]);
        let minuend = if word.zero_other {
            Operand::ZERO
        } else {
            other
        };
        let subtrahend = if word.subtract_local {
            local
        } else {
            Operand::ZERO
        };
        let factor = match word.factor {
            // An input that changes nothing must not make a kernel fetch texels.
            _ if minuend == subtrahend => Operand::ZERO,
            Factor::Zero | Factor::LodFraction => Operand::ZERO,
            Factor::Local => local,
            Factor::OtherAlpha => Operand::alpha(self.other[1]),
            Factor::LocalAlpha => local_alpha,
            Factor::TextureAlphaOrDetail => Operand::alpha(self.texel_alpha),
        };
        let addend = match word.addend {
            Addend::Zero => Operand::ZERO,
            Addend::Local => local,
            Addend::LocalAlpha => local_alpha,
        };
        // (a - b) * (256 - factor) is (b - a) * (factor - 256).
        let (operands, offset) = match word.complement_factor {
            true => ([subtrahend, minuend, factor, addend], -256),
            false => ([minuend, subtrahend, factor, addend], 1),
        };
        Formula {
            operands,
            constants: Combiner {
                factor_offset: half(offset << 7),
                invert: half(if word.invert { 255 << 7 } else { 0 }),
            },
        }
    }
}

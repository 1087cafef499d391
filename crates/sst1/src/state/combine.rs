//! The combine word, which the FBI and the TMU each have for RGB and for alpha.

use crate::reg::{Addend, CombineWord, Factor};

/// `(other - local) * factor + addend`, with each part optional.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combine {
    /// Take zero for "other".
    pub zero_other: bool,
    /// Subtract "local".
    pub subtract_local: bool,
    /// What scales the difference.
    pub factor: Factor,
    /// Use 255 minus the factor.
    pub complement_factor: bool,
    /// What is added.
    pub addend: Addend,
    /// Give 255 minus the clamped result.
    pub invert: bool,
}

impl Combine {
    pub(super) fn decode(word: CombineWord, is_alpha: bool) -> Self {
        Self {
            zero_other: word.zero_other(),
            subtract_local: word.subtract_local(),
            factor: word.factor().unwrap_or(Factor::Zero),
            complement_factor: !word.direct_factor(),
            addend: match word.addend() {
                // In an alpha word, either bit adds the local alpha.
                Ok(Addend::LocalAlpha) | Err(_) if is_alpha => Addend::Local,
                addend => addend.unwrap_or(Addend::Zero),
            },
            invert: word.invert(),
        }
    }

    /// Whether the result is always "other".
    pub fn passes_other(&self) -> bool {
        let plain = !self.zero_other && !self.subtract_local && !self.invert;
        plain
            && self.addend == Addend::Zero
            && self.factor == Factor::Zero
            && self.complement_factor
    }

    /// Whether the result is always "local".
    pub fn passes_local(&self) -> bool {
        self.zero_other && !self.subtract_local && !self.invert && self.addend == Addend::Local
    }

    /// Whether the result is always `other * (local + 1) >> 8`, channel by channel.
    /// In an alpha word [`Factor::LocalAlpha`] does that too.
    pub fn modulates(&self, is_alpha: bool) -> bool {
        let by_local =
            self.factor == Factor::Local || is_alpha && self.factor == Factor::LocalAlpha;
        let plain = !self.zero_other && !self.subtract_local && !self.invert;
        plain && self.addend == Addend::Zero && by_local && !self.complement_factor
    }
}

//! The combine word, which the FBI and the TMU each have for RGB and for alpha.

use crate::bits::{bit, field};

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

/// What scales a combiner's difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    /// Zero; also the reserved codes.
    Zero,
    /// The same channel of "local".
    Local,
    /// The alpha of "other".
    OtherAlpha,
    /// The alpha of "local".
    LocalAlpha,
    /// The texel's alpha (FBI only).
    TextureAlpha,
    /// The detail factor (TMU only).
    Detail,
    /// The fraction of the LOD (TMU only).
    LodFraction,
}

/// What a combiner adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Addend {
    /// Nothing.
    Zero,
    /// The same channel of "local".
    Local,
    /// The alpha of "local".
    LocalAlpha,
}

impl Combine {
    /// Decodes the RGB word in bits 8:0 and the alpha word in bits 17:9. The FBI and the TMU have
    /// their own meanings for factor codes 4 and 5.
    pub(super) fn decode_pair(words: u32, code4: Factor, code5: Factor) -> (Self, Self) {
        let decode = |word, is_alpha| Self {
            zero_other: bit(word, 0),
            subtract_local: bit(word, 1),
            factor: match field(word, 4, 2) {
                1 => Factor::Local,
                2 => Factor::OtherAlpha,
                3 => Factor::LocalAlpha,
                4 => code4,
                5 => code5,
                _ => Factor::Zero,
            },
            complement_factor: !bit(word, 5),
            addend: match (field(word, 7, 6), is_alpha) {
                (1, _) | (2 | 3, true) => Addend::Local,
                (2, false) => Addend::LocalAlpha,
                _ => Addend::Zero,
            },
            invert: bit(word, 8),
        };
        (decode(words, false), decode(words >> 9, true))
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

//! Factors as the microcode takes them.

/// A factor from 0 to 16, in steps of 1/256. Constructors clamp to that range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gain(u16);

impl Gain {
    /// Nothing.
    pub const ZERO: Self = Self(0);
    /// No change.
    pub const ONE: Self = Self(256);
    /// Sixteen times.
    pub const MAX: Self = Self(16 * 256);

    /// From 256ths.
    pub const fn from_bits(bits: u16) -> Self {
        if bits < Self::MAX.0 {
            Self(bits)
        } else {
            Self::MAX
        }
    }

    /// The nearest step. NaN gives zero.
    pub const fn from_f32(factor: f32) -> Self {
        // The VR4300 traps on converting what is out of range, so compare first.
        if factor >= 16.0 {
            Self::MAX
        } else if factor >= 1.0 / 512.0 {
            Self((factor * 256.0 + 0.5) as u16)
        } else {
            Self::ZERO
        }
    }

    /// In 256ths.
    pub const fn bits(self) -> u16 {
        self.0
    }
}

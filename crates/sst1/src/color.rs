//! Colours inside the pipeline.

/// Eight bits each of red, green, blue and alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color {
    /// Red, green and blue.
    pub rgb: [u8; 3],
    /// Alpha.
    pub alpha: u8,
}

impl Color {
    /// Zero in all four channels.
    pub const ZERO: Self = Self::from_argb(0);

    /// From a colour register: A, R, G, B from the top byte down.
    #[inline]
    pub const fn from_argb(word: u32) -> Self {
        let [alpha, red, green, blue] = word.to_be_bytes();
        Self {
            rgb: [red, green, blue],
            alpha,
        }
    }

    /// As a colour register holds it.
    #[inline]
    pub const fn to_argb(self) -> u32 {
        u32::from_be_bytes([self.alpha, self.rgb[0], self.rgb[1], self.rgb[2]])
    }

    /// An opaque colour from RGB565.
    #[inline]
    pub const fn from_rgb565(pixel: u16) -> Self {
        let rgb = [
            widen::<5>(pixel >> 11),
            widen::<6>(pixel >> 5),
            widen::<5>(pixel),
        ];
        Self { rgb, alpha: 255 }
    }

    /// From ARGB1555.
    #[inline]
    pub const fn from_argb1555(pixel: u16) -> Self {
        let rgb = [
            widen::<5>(pixel >> 10),
            widen::<5>(pixel >> 5),
            widen::<5>(pixel),
        ];
        Self {
            rgb,
            alpha: widen::<1>(pixel >> 15),
        }
    }
}

/// Widens the low `BITS` bits of `value` to eight by repeating them.
#[inline]
pub(crate) const fn widen<const BITS: u32>(value: u16) -> u8 {
    let mut wide = (value << (8 - BITS)) as u8;
    let mut filled = BITS;
    while filled < 8 {
        wide |= wide >> filled;
        filled *= 2;
    }
    wide
}

/// Limits `value` to 0..=255.
#[inline]
pub(crate) fn clamp8(value: i32) -> u8 {
    value.clamp(0, 255) as u8
}

//! Texel formats.

use rcp::{Rgba16, Rgba32};

/// How a texture stores its texels. The first texel of a byte is its high half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// Five bits a colour and one of alpha.
    Rgba16,
    /// Eight bits a channel.
    Rgba32,
    /// Four bits of intensity, which is alpha too.
    I4,
    /// Eight bits of intensity, which is alpha too.
    I8,
    /// Three bits of intensity and one of alpha.
    Ia4,
    /// Four bits each of intensity and alpha.
    Ia8,
    /// Eight bits each of intensity and alpha.
    Ia16,
    /// An index into 16 [`Rgba16`] colours.
    Ci4,
    /// An index into 256 [`Rgba16`] colours.
    Ci8,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 9] = [
        Self::Rgba16,
        Self::Rgba32,
        Self::I4,
        Self::I8,
        Self::Ia4,
        Self::Ia8,
        Self::Ia16,
        Self::Ci4,
        Self::Ci8,
    ];

    /// Bits in a texel.
    #[inline]
    pub const fn bits(self) -> usize {
        4 << (self.code() & 3)
    }

    /// Bytes in a row of `width` texels.
    #[inline]
    pub const fn row_bytes(self, width: u16) -> usize {
        (width as usize * self.bits()).div_ceil(8)
    }

    /// Whether alpha is a channel of its own rather than a copy of intensity.
    #[inline]
    pub const fn has_alpha(self) -> bool {
        !matches!(self, Self::I4 | Self::I8)
    }

    /// Colours in the palette: 0 if there is none.
    #[inline]
    pub const fn palette_len(self) -> usize {
        match self {
            Self::Ci4 => 16,
            Self::Ci8 => 256,
            _ => 0,
        }
    }

    /// Texel `x` of `row` as the RDP widens it. `palette` holds big-endian [`Rgba16`] colours.
    ///
    /// # Panics
    /// If `row` or `palette` is too short.
    pub fn decode(self, row: &[u8], x: usize, palette: &[u8]) -> Rgba32 {
        let grey = |intensity, alpha| Rgba32::new(intensity, intensity, intensity, alpha);
        let nibble = || row[x / 2] >> (4 - x % 2 * 4) & 15;
        let color = |bytes: &[u8], index: usize| {
            let bits = u16::from_be_bytes([bytes[2 * index], bytes[2 * index + 1]]);
            Rgba16::from_bits(bits).to_rgba32()
        };
        match self {
            Self::Rgba16 => color(row, x),
            Self::Rgba32 => Rgba32::new(row[4 * x], row[4 * x + 1], row[4 * x + 2], row[4 * x + 3]),
            Self::I4 => grey(nibble() * 17, nibble() * 17),
            Self::I8 => grey(row[x], row[x]),
            Self::Ia4 => {
                let level = nibble() >> 1;
                grey(level << 5 | level << 2 | level >> 1, (nibble() & 1) * 255)
            }
            Self::Ia8 => grey((row[x] >> 4) * 17, (row[x] & 15) * 17),
            Self::Ia16 => grey(row[2 * x], row[2 * x + 1]),
            Self::Ci4 => color(palette, nibble().into()),
            Self::Ci8 => color(palette, row[x].into()),
        }
    }

    /// The RDP's three bits of format and two of size.
    #[inline]
    pub const fn code(self) -> u32 {
        let (kind, size) = match self {
            Self::Rgba16 => (0, 2),
            Self::Rgba32 => (0, 3),
            Self::Ci4 => (2, 0),
            Self::Ci8 => (2, 1),
            Self::Ia4 => (3, 0),
            Self::Ia8 => (3, 1),
            Self::Ia16 => (3, 2),
            Self::I4 => (4, 0),
            Self::I8 => (4, 1),
        };
        kind << 2 | size
    }
}

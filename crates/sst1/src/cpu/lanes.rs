//! Colours as lanes of one 64-bit word, so that one instruction works on all channels.

use crate::Color;
use crate::pipeline::dither;
use crate::state::Dither;

/// The lowest bit of each 8-bit channel in a word.
pub trait Layout {
    const RED: u32;
    const GREEN: u32;
    const BLUE: u32;

    /// The channels' bits.
    const RGB: u64 = 255 << Self::RED | 255 << Self::GREEN | 255 << Self::BLUE;
    /// The bits that are left after dithering, which doubles green.
    const KEPT: u64 = 31 << (Self::RED + 3) | 63 << (Self::GREEN + 3) | 31 << (Self::BLUE + 3);

    #[inline(always)]
    fn pack(red: u64, green: u64, blue: u64) -> u64 {
        (red << Self::RED)
            .wrapping_add(green << Self::GREEN)
            .wrapping_add(blue << Self::BLUE)
    }

    /// The colour in `word`, which is laid out as `From`.
    #[inline(always)]
    fn convert<From: Layout>(word: u64) -> u64 {
        move_bits(word, From::RED, Self::RED, 8)
            | move_bits(word, From::GREEN, Self::GREEN, 8)
            | move_bits(word, From::BLUE, Self::BLUE, 8)
    }
}

/// A layout with alpha.
pub trait TexelLayout: Layout {
    const ALPHA: u32;

    #[inline(always)]
    fn from_color(
        Color {
            rgb: [red, green, blue],
            alpha,
        }: Color,
    ) -> u64 {
        Self::pack(red.into(), green.into(), blue.into()) | u64::from(alpha) << Self::ALPHA
    }
}

/// The `count` bits at `from`, moved to `to`.
#[inline(always)]
pub const fn move_bits(word: u64, from: u32, to: u32, count: u32) -> u64 {
    (if from < to {
        word << (to - from)
    } else {
        word >> (from - to)
    }) & ((1 << count) - 1) << to
}

macro_rules! layout {
    ($(#[$doc:meta])* $name:ident: blue $blue:literal, red $red:literal, green $green:literal $(, alpha $alpha:literal)?) => {
        $(#[$doc])*
        pub struct $name;

        impl Layout for $name {
            const RED: u32 = $red;
            const GREEN: u32 = $green;
            const BLUE: u32 = $blue;
        }

        $(impl TexelLayout for $name {
            const ALPHA: u32 = $alpha;
        })?
    };
}

layout! {
    /// Iterators: 12 fraction bits below each channel, and a ninth bit above for 256.
    Iterated: blue 12, red 33, green 54
}
layout! {
    /// Texels, spaced for [`modulate`].
    Texel: blue 0, red 17, green 54, alpha 36
}
layout! {
    /// Where [`modulate`] leaves its result. Shifted down by 8, it has room for an 8-bit weight.
    Shaded: blue 8, red 46, green 27
}

/// `texel * light >> 8` in each channel, with one multiplication. `texel` has no alpha, and
/// `light` is [`Iterated`].
///
/// The 128-bit product holds all nine products of channels. The lanes are so spaced that none of the
/// six unwanted ones overlaps, or carries into, the three at bits 0, 38 and 108.
#[inline(always)]
pub fn modulate(texel: u64, light: u64) -> u64 {
    let factors = light >> 12 & (511 | 511 << 21) | light & 511 << 54;
    let product = u128::from(texel) * u128::from(factors);
    product as u64 & (255 << Shaded::BLUE | 255 << Shaded::RED)
        | move_bits((product >> 64) as u64, 52, Shaded::GREEN, 8)
}

/// `color * weight >> 8` in each channel of a [`Shaded`] colour, for a weight up to 256.
#[inline(always)]
pub fn scale(color: u64, weight: u64) -> u64 {
    ((color >> 8) * weight) & Shaded::RGB
}

/// The sum of two [`Shaded`] colours, each channel stopping at 255.
#[inline(always)]
pub fn saturating_add(one: u64, other: u64) -> u64 {
    let sum = one + other;
    let carries = sum & Shaded::pack(256, 256, 256);
    (sum | (carries - (carries >> 8))) & Shaded::RGB
}

/// Dithering to RGB565, as constants for one [`Layout`].
///
/// The definition comes to `(31c + 16 (c >> 7) + 16m + 15) >> 8` for red and blue, and to
/// `(63c + 16 (c >> 6) + 16m + 15) >> 8` for green. Without dither only `32c` and `64c` are left.
#[derive(Clone, Copy, Debug)]
pub struct Ditherer {
    /// `16m + 15` in each lane, by buffer row and column.
    offsets: [[u64; 4]; 4],
    terms: DitherTerms,
}

/// What [`DitherTerms::pack`] needs for every pixel.
#[derive(Clone, Copy, Debug)]
pub struct DitherTerms {
    shift: u32,
    top_bits: u64,
}

impl Ditherer {
    /// `y_of_row` undoes the flip of the Y origin.
    pub fn new<L: Layout>(matrix: Dither, y_of_row: impl Fn(i32) -> i32) -> Self {
        if matrix == Dither::Off {
            return Self {
                offsets: [[0; 4]; 4],
                terms: DitherTerms {
                    shift: 63,
                    top_bits: 0,
                },
            };
        }
        let offsets = [0, 1, 2, 3].map(|row| {
            let y = y_of_row(row);
            core::array::from_fn(|x| {
                let entry = dither::entry(matrix, x as i32, y);
                let offset = 16 * u64::from(entry) + 15;
                offset << (L::RED - 5) | offset << (L::GREEN - 5) | offset << (L::BLUE - 5)
            })
        });
        Self {
            offsets,
            terms: DitherTerms {
                shift: 5,
                top_bits: L::pack(1, 3, 1) >> 1,
            },
        }
    }

    /// The offsets for a buffer row, by column modulo four.
    #[inline(always)]
    pub fn offsets(&self, row: usize) -> &[u64; 4] {
        &self.offsets[row % 4]
    }

    #[inline(always)]
    pub fn terms(&self) -> DitherTerms {
        self.terms
    }
}

impl DitherTerms {
    /// RGB565 from a `color` that has no bits outside its channels.
    #[inline(always)]
    pub fn pack<L: Layout>(self, color: u64, offset: u64) -> u16 {
        let doubled_green = color + (color & 255 << L::GREEN);
        let sum = doubled_green - color.wrapping_shr(self.shift)
            + (doubled_green >> 8 & self.top_bits)
            + offset;
        let kept = sum & L::KEPT;
        (kept >> (L::RED - 8) | kept >> (L::GREEN - 2) | kept >> (L::BLUE + 3)) as u16
    }
}

//! The shape of a texture, and the memory that it takes.

use core::ops::Range;

use sst1::reg::Format;

use crate::TextureError;

/// The chip numbers levels from 0, which has 256 texels on its long side, to this, which has one.
pub(crate) const LAST_LEVEL: u8 = 8;

/// Half of a texture's levels, for trilinear filtering in two passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parity {
    /// Those of 256, 64, 16, 4 and 1 texels on the long side.
    Even,
    /// Those between.
    Odd,
}

/// A texture's format, size and mipmap levels. Its level 0 is its largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(crate) format: Format,
    /// By the chip's numbers, like `smallest`.
    pub(crate) largest: u8,
    pub(crate) smallest: u8,
    pub(crate) aspect_log2: u8,
    pub(crate) wide: bool,
    pub(crate) parity: Option<Parity>,
}

impl Layout {
    /// A texture whose largest level has this size, with `levels` in all.
    pub fn new(format: Format, width: u16, height: u16, levels: u8) -> Result<Self, TextureError> {
        let (long, short) = (width.max(height), width.min(height));
        if !(long.is_power_of_two() && short.is_power_of_two() && long <= 256 && long / short <= 8)
        {
            return Err(TextureError::Size(width, height));
        }
        let largest = LAST_LEVEL - long.ilog2() as u8;
        if !(1..=LAST_LEVEL + 1 - largest).contains(&levels) {
            return Err(TextureError::Levels(levels));
        }
        Ok(Self {
            format,
            largest,
            smallest: largest + levels - 1,
            aspect_log2: (long / short).ilog2() as u8,
            wide: width > height,
            parity: None,
        })
    }

    /// The same, of which the card holds only every other level, or with `None` all.
    pub fn with_parity(self, parity: Option<Parity>) -> Self {
        Self { parity, ..self }
    }

    /// How texels are stored.
    pub fn format(self) -> Format {
        self.format
    }

    /// How many levels it has.
    pub fn levels(self) -> u8 {
        self.smallest - self.largest + 1
    }

    /// The width and height of a level.
    pub fn size(self, level: u8) -> (usize, usize) {
        self.numbered_size(self.largest.saturating_add(level))
    }

    /// The bytes that some of its levels take in the program's memory.
    pub fn data_bytes(self, levels: Range<u8>) -> usize {
        let texels = levels.map(|level| self.size(level).0 * self.size(level).1);
        texels.sum::<usize>() << self.format.bytes_log2()
    }

    /// The bytes that it takes on the card. As in Glide, each level counts as two texels or more
    /// each way, and the sum is a multiple of eight.
    pub fn card_bytes(self) -> usize {
        let bytes = self.sum(self.largest..self.smallest + 1, |width, height| {
            width.max(2) * height.max(2)
        });
        bytes.next_multiple_of(8)
    }

    /// The bytes that the chip skips for the levels above the largest.
    pub(crate) fn absent_bytes(self) -> u32 {
        let stored = self.as_stored();
        stored.sum(0..stored.largest, |width, height| (width * height).max(4)) as u32
    }

    /// A texture that starts at the last level would switch the TMU off, so 1x1 is kept as 2x2,
    /// which takes the same memory.
    pub(crate) fn as_stored(self) -> Self {
        if self.largest < LAST_LEVEL {
            return self;
        }
        Self {
            largest: LAST_LEVEL - 1,
            smallest: LAST_LEVEL - 1,
            parity: None,
            ..self
        }
    }

    /// Whether the card holds the level with this number.
    pub(crate) fn holds(self, number: u8) -> bool {
        self.parity.is_none_or(|parity| parity as u8 == number % 2)
    }

    /// Where the run of levels from `first` on ends that has `texels` in all.
    pub(crate) fn end_of(self, first: u8, texels: usize) -> Result<u8, TextureError> {
        let bytes = texels << self.format.bytes_log2();
        (first.saturating_add(1)..=LAST_LEVEL + 1 - self.largest)
            .find(|&end| self.data_bytes(first..end) == bytes)
            .ok_or(TextureError::TexelCount(texels))
    }

    fn numbered_size(self, number: u8) -> (usize, usize) {
        let long = 256 >> number.min(LAST_LEVEL);
        let short = usize::max(long >> self.aspect_log2, 1);
        if self.wide {
            (long, short)
        } else {
            (short, long)
        }
    }

    fn sum(self, numbers: Range<u8>, texels: fn(usize, usize) -> usize) -> usize {
        let held = numbers.filter(|&number| self.holds(number));
        let sizes = held.map(|number| self.numbered_size(number));
        sizes
            .map(|(width, height)| texels(width, height))
            .sum::<usize>()
            << self.format.bytes_log2()
    }
}

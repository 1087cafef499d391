//! Decodes a mipmap level into entries. The RSP does that, in turn with its other packets. If the
//! level runs round the end of texture memory, it reads a copy that the CPU has joined up.
//!
//! An entry is a texel and the one below it, as red, green, blue and alpha bytes. The last row
//! pairs with the first, and each row ends with its first entry again, so that 16 bytes in a row
//! are always the four texels of a bilinear sample.

use alloc::vec::Vec;
use core::ops::Range;

use rcp::cache::{LINE_BYTES, Line};
use sst1::memory::TextureMemory;
use sst1::state::{Format, Level};

use crate::Processor;
use crate::kernel::RECIPROCAL_TABLE;
use crate::microcode::{AT_RECIPROCALS, AT_STRIPS, DECODE_LEVEL, KERNEL};
use crate::packet::{DECODED_COLUMNS, Decoding, half, word};
use crate::ring::{Call, Ring};

pub const ENTRY_BYTES: usize = 8;

/// How a format holds its colours.
#[derive(Clone, Copy)]
pub enum Texels {
    /// Side by side in 16 bits.
    Fields(&'static Decoding),
    /// As an index into one of the [`tables`](crate::tables).
    Bytes,
    /// Likewise, below a byte of alpha.
    AlphaAndBytes,
}

impl Texels {
    #[inline(always)]
    pub fn of(format: Format) -> Self {
        match format {
            Format::Rgb565 => Self::Fields(const { &fields([5, 6, 5, 0]) }),
            Format::Argb1555 => Self::Fields(const { &fields([5, 5, 5, 1]) }),
            Format::Argb4444 => Self::Fields(const { &fields([4, 4, 4, 4]) }),
            // Its table is all zeros, so it does not matter which bytes are read.
            Format::Reserved16 => Self::Bytes,
            _ if format.bytes_log2() == 0 => Self::Bytes,
            _ => Self::AlphaAndBytes,
        }
    }

    #[inline(always)]
    pub fn has_table(self) -> bool {
        !matches!(self, Self::Fields(_))
    }
}

const BLANK: Decoding = bytemuck::must_cast([0u8; size_of::<Decoding>()]);

/// The part of a [`Decoding`] that follows from the bits of red, green, blue and alpha.
const fn fields(bits: [u32; 4]) -> Decoding {
    let [red, green, _, alpha] = bits;
    let shifts = [alpha, alpha + red, alpha + red + green, 0];
    let (mut decoding, mut channel) = (BLANK, 0);
    while channel < 4 {
        decoding.to_top[channel] = half(1 << shifts[channel]);
        decoding.masks[channel] = half(-1 << 16 >> bits[channel]);
        // Repeats the field's bits down to the eighth.
        decoding.widen[channel] = half(match bits[channel] {
            0 => 256,
            1 => 510,
            bits => 256 + (256 >> bits),
        });
        channel += 1;
    }
    // No alpha is all ones.
    decoding.widen[4] = half(if alpha == 0 { 0xFF00 } else { 0 });
    decoding.widen[5] = half(256);
    decoding
}

/// The cache lines that a level's entries take.
pub fn lines(level: &Level) -> usize {
    let entries = ((1 << level.width_log2) + 1) << level.height_log2;
    (entries * ENTRY_BYTES).div_ceil(size_of::<Line>())
}

/// The lines of texture memory that hold `bytes` from `address` on, if they run round its end. They
/// are counted on past that. Otherwise there are none.
#[inline(always)]
pub fn broken_lines(texture: &TextureMemory, address: u32, bytes: usize) -> Range<usize> {
    let start = texture.wrap(address);
    match start + bytes > texture.byte_count() {
        true => start / LINE_BYTES..(start + bytes).div_ceil(LINE_BYTES),
        false => 0..0,
    }
}

/// Copies [`broken_lines`] to `copy`, in one piece for the RSP to read, and gives their address.
#[cold]
pub fn join(
    processor: &mut impl Processor,
    texture: &TextureMemory,
    lines: Range<usize>,
    copy: &mut Vec<Line>,
) -> u32 {
    let all: &[Line] = bytemuck::cast_slice(texture.words());
    // A level may be larger than the whole of a small memory.
    let mut first = lines.start;
    while copy.len() < lines.len() {
        let count = (all.len() - first).min(lines.len() - copy.len());
        copy.extend_from_slice(&all[first..][..count]);
        first = 0;
    }
    rcp::cache::flush(copy);
    processor.address_of_pixels(bytemuck::cast_slice(copy))
}

/// Has the running RSP turn the level at `source` into entries at `target`. This takes the kernel's
/// place in IMEM. If the texels have a table, it must have been loaded; the reciprocals are put back
/// after it.
#[inline(always)]
pub fn send(
    ring: &mut Ring<impl Processor>,
    texels: Texels,
    level: &Level,
    source: u32,
    target: u32,
) {
    let indexed = |bytes| Decoding {
        indexed_bytes: half(bytes),
        ..BLANK
    };
    let (mut decoding, bytes_log2) = match texels {
        Texels::Fields(fields) => (*fields, 1),
        Texels::Bytes => (indexed(1), 0),
        Texels::AlphaAndBytes => (indexed(2), 1),
    };
    let (width, height) = (1u32 << level.width_log2, 1u32 << level.height_log2);
    let (columns, entry_bytes) = (width.min(DECODED_COLUMNS), ENTRY_BYTES as u32);
    let short = |bytes: u32| half(bytes as i32);
    decoding.row_bytes = [short(width << bytes_log2), short((width + 1) * entry_bytes)];
    decoding.length_less_one = short((columns << bytes_log2) - 1);
    decoding.entries_less_one = short(columns * entry_bytes - 1);
    decoding.to_guard = short(width * entry_bytes);
    let call = Call {
        entry: KERNEL,
        argument: height as u16,
    };
    ring.load_kernel(&DECODE_LEVEL.0);
    let mut first = 0;
    while first < width {
        decoding.source = word(source + (first << bytes_log2));
        decoding.target = word(target + first * entry_bytes);
        ring.send(AT_STRIPS, &decoding, call);
        let bytes = (height + 1) * (columns << bytes_log2) + height * (columns + 1) * entry_bytes;
        ring.statistics.count_dma(3 * height + 1, bytes);
        (first, decoding.to_guard) = (first + columns, short(0));
    }
    if texels.has_table() {
        ring.load(AT_RECIPROCALS, bytemuck::cast_slice(&RECIPROCAL_TABLE.0));
    }
}

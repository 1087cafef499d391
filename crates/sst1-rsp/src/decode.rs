//! Decodes a mipmap level into entries: the three direct 16-bit formats on the RSP, and those that
//! look a byte up on the CPU.
//!
//! An entry is a texel and the one below it, as red, green, blue and alpha bytes. The last row
//! pairs with the first, and each row ends with its first entry again, so that 16 bytes in a row
//! are always the four texels of a bilinear sample.

use core::mem::MaybeUninit;

use rcp::cache::Line;
use sst1::Memory;
use sst1::pipeline::texel;
use sst1::state::{Format, Level, Tmu};

use crate::Processor;
use crate::microcode::{AT_STRIPS, DECODE_LEVEL, KERNEL};
use crate::packet::{DECODED_COLUMNS, Decoding, half, word};
use crate::ring::{Call, Ring};

pub const ENTRY_BYTES: usize = 8;

/// What the low byte of a stored texel stands for, as RGBA. A high byte is its alpha.
pub type Colors = [u32; 256];

/// The cache lines that a level's entries take.
pub fn lines(level: &Level) -> usize {
    let entries = ((1 << level.width_log2) + 1) << level.height_log2;
    (entries * ENTRY_BYTES).div_ceil(size_of::<Line>())
}

/// The bits of red, green, blue and alpha, if the format holds them side by side.
pub fn fields(format: Format) -> Option<[u32; 4]> {
    match format {
        Format::Rgb565 => Some([5, 6, 5, 0]),
        Format::Argb1555 => Some([5, 5, 5, 1]),
        Format::Argb4444 => Some([4, 4, 4, 4]),
        _ => None,
    }
}

/// For a format without [`fields`].
pub fn colors(memory: &Memory, tmu: &Tmu) -> Colors {
    core::array::from_fn(|byte| rgba(memory, tmu, byte as u16))
}

fn rgba(memory: &Memory, tmu: &Tmu, stored: u16) -> u32 {
    texel::decode(memory, tmu, stored).to_argb().rotate_left(8)
}

/// Fills `lines`, and takes them out of the data cache.
pub fn on_cpu(
    memory: &Memory,
    tmu: &Tmu,
    colors: Option<&Colors>,
    level: &Level,
    lines: &mut [MaybeUninit<Line>],
) {
    let texture = &memory.texture;
    match colors {
        Some(colors) if tmu.format.bytes_log2() == 0 => {
            write_entries(level, lines, |index| {
                colors[usize::from(texture.read8(level.address + index))]
            });
        }
        Some(colors) if tmu.format != Format::Reserved16 => write_entries(level, lines, |index| {
            let [alpha, low] = texture.read16(level.address + 2 * index).to_be_bytes();
            colors[usize::from(low)] | u32::from(alpha)
        }),
        _ => write_entries(level, lines, |index| {
            rgba(memory, tmu, texture.read16(level.address + 2 * index))
        }),
    }
    rcp::cache::flush(lines);
}

#[inline]
fn write_entries(level: &Level, lines: &mut [MaybeUninit<Line>], texel: impl Fn(u32) -> u32) {
    let (width, last) = (
        1 << level.width_log2,
        (1 << (level.width_log2 + level.height_log2)) - 1,
    );
    let (mut column, mut row_start) = (0, 0);
    let mut entry = || {
        let index = row_start + (column & (width - 1));
        (column, row_start) = if column == width {
            (0, row_start + width)
        } else {
            (column + 1, row_start)
        };
        (u64::from(texel(index & last)) << 32 | u64::from(texel((index + width) & last))).to_be()
    };
    for line in lines {
        Line([entry(), entry()]).overwrite(line);
    }
}

/// Whether DMA can fetch the level's rows.
pub fn suits_rsp(memory: &Memory, level: &Level) -> bool {
    let end = memory.texture.wrap(level.address) + (2 << (level.width_log2 + level.height_log2));
    level.width_log2 >= 2 && level.address.is_multiple_of(8) && end <= memory.texture.byte_count()
}

/// Has the running RSP write the entries of a level that [`suits_rsp`] to `target`.
/// This takes the kernel's place in IMEM.
pub fn on_rsp(
    ring: &mut Ring<impl Processor>,
    memory: &Memory,
    bits: [u32; 4],
    level: &Level,
    target: u32,
) {
    let [red, green, blue, alpha] = bits;
    let shifts = [alpha, alpha + red, alpha + red + green, 0];
    let masks = bits.map(|bits| half(-1 << 16 >> bits));
    // Repeats the field's bits down to the eighth; no alpha is all ones.
    let [red, green, blue, alpha_scale] = [red, green, blue, alpha].map(|bits| match bits {
        0 => 256,
        1 => 510,
        _ => 256 + (256 >> bits),
    });
    let opaque = if alpha == 0 { 0xFF00 } else { 0 };

    let texels = memory.texture.lend_until(ring.fence());
    let source =
        ring.processor.address_of_pixels(texels) + memory.texture.wrap(level.address) as u32;
    let (width, height) = (1u32 << level.width_log2, 1u32 << level.height_log2);
    let columns = width.min(DECODED_COLUMNS);
    ring.load_kernel(&DECODE_LEVEL.0);
    for first in (0..width).step_by(columns as usize) {
        let decoding = Decoding {
            to_top: shifts.map(|shift| half(1 << shift)),
            masks,
            widen: [red, green, blue, alpha_scale, opaque, 256, 0, 0].map(half),
            source: word(source + 2 * first),
            target: word(target + first * ENTRY_BYTES as u32),
            row_bytes: [2 * width, (width + 1) * ENTRY_BYTES as u32]
                .map(|bytes| half(bytes as i32)),
            length_less_one: half(2 * columns as i32 - 1),
            to_guard: half(if first == 0 {
                width as i32 * ENTRY_BYTES as i32
            } else {
                0
            }),
        };
        let call = Call {
            entry: KERNEL,
            argument: height as u16,
        };
        ring.send(AT_STRIPS, &decoding, call);
        let bytes = (height + 1) * 2 * columns + height * (columns + 1) * ENTRY_BYTES as u32;
        ring.statistics.count_dma(3 * height + 1, bytes);
    }
}

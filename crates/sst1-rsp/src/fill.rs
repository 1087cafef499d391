//! Fastfill.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};
use sst1::{Fill, Memory};

use crate::Processor;
use crate::microcode::{AT_PIXELS, AT_STRIPS, FILL_COLUMN, FILL_ROWS, KERNEL};
use crate::packet::{FILL_PIXELS, Half, Rows, Word, half, word};
use crate::plan::rows_from;
use crate::ring::{Call, Ring};

/// DMA moves whole groups of this many pixels.
const GROUP: usize = 4;
/// The most rows in a [`Column`].
const COLUMN_ROWS: usize = FILL_PIXELS / GROUP;

/// The payload of `microcode/fill.rspl`: one group in each of some rows.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
struct Column {
    /// From the first row on, and round again.
    patterns: [[Half; GROUP]; 4],
    /// Not zero for the pixels of a group that stay as they are.
    kept: [Half; GROUP],
    address: Word,
    /// The DMA length word.
    shape: Word,
}

/// Whether the fill lies inside frame memory.
pub fn is_covered(memory: &Memory, fill: &Fill) -> bool {
    let has_rows =
        |plane| rows_from(memory, plane, fill.stride).is_some_and(|rows| fill.rows.end <= rows);
    fill.color.is_none_or(|(plane, _)| has_rows(plane))
        && fill.aux.is_none_or(|(plane, _)| has_rows(plane))
        && fill.columns.end <= fill.stride
}

/// Sends a fill that [`is_covered`]. `frame` is the address of frame memory.
pub fn send(ring: &mut Ring<impl Processor>, frame: u32, fill: &Fill) {
    let Range { start, end } = fill.columns;
    if start >= end {
        return;
    }
    let aux = fill.aux.map(|(plane, value)| (plane, [[value; 4]; 4]));
    for (plane, patterns) in [fill.color, aux].into_iter().flatten() {
        let plane = frame + 2 * plane as u32;
        let whole = start.next_multiple_of(GROUP)..end / GROUP * GROUP;
        if start < whole.start {
            send_column(ring, fill, plane, &patterns, whole.start - GROUP);
        }
        if whole.start <= whole.end && whole.end < end {
            send_column(ring, fill, plane, &patterns, whole.end);
        }
        send_rows(ring, fill, plane, &patterns, whole);
    }
}

/// Fills these `columns`, which are whole groups, of the plane at this address.
fn send_rows(
    ring: &mut Ring<impl Processor>,
    fill: &Fill,
    plane: u32,
    patterns: &[[u16; 4]; 4],
    columns: Range<usize>,
) {
    let period = if *patterns == [patterns[0]; 4] { 1 } else { 4 };
    for left in columns.clone().step_by(FILL_PIXELS) {
        let bytes = 2 * (columns.end - left).min(FILL_PIXELS);
        for row in fill.rows.clone().take(period) {
            let rows = Rows {
                pattern: patterns[row & 3].map(|pixel| half(pixel.into())),
                address: word(plane + 2 * (row * fill.stride + left) as u32),
                length_less_one: half(bytes as i32 - 1),
                spacing: half((2 * period * fill.stride) as i32),
            };
            let count = (fill.rows.end - row).div_ceil(period);
            let call = Call {
                entry: FILL_ROWS,
                argument: count as u16,
            };
            ring.send(AT_STRIPS, &rows, call);
            ring.statistics
                .count_dma(count as u32, (count * bytes) as u32);
        }
    }
}

/// Fills its part of the group that starts at column `left`.
fn send_column(
    ring: &mut Ring<impl Processor>,
    fill: &Fill,
    plane: u32,
    patterns: &[[u16; 4]; 4],
    left: usize,
) {
    const BYTES: usize = 2 * GROUP;
    ring.load_kernel(&FILL_COLUMN.0);
    for top in fill.rows.clone().step_by(COLUMN_ROWS) {
        let count = (fill.rows.end - top).min(COLUMN_ROWS);
        let skip = 2 * fill.stride - BYTES;
        let column = Column {
            patterns: core::array::from_fn(|row| {
                patterns[(top + row) & 3].map(|pixel| half(pixel.into()))
            }),
            kept: core::array::from_fn(|x| half((!fill.columns.contains(&(left + x))).into())),
            address: word(plane + 2 * (top * fill.stride + left) as u32),
            shape: word((skip << 20 | (count - 1) << 12 | (BYTES - 1)) as u32),
        };
        let call = Call {
            entry: KERNEL,
            argument: AT_PIXELS + (count * BYTES) as u16,
        };
        ring.send(AT_STRIPS, &column, call);
        ring.statistics.count_dma(2, (2 * count * BYTES) as u32);
    }
}

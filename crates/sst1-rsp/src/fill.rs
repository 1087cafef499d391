//! Fastfill.

use sst1::{Fill, Memory};

use crate::Processor;
use crate::microcode::{AT_STRIPS, FILL_ROWS};
use crate::packet::{FILL_PIXELS, Rows, half, word};
use crate::plan::rows_from;
use crate::ring::{Call, Ring};

/// Whether the fill lies inside frame memory, and in the groups of four pixels that DMA moves.
pub fn is_covered(memory: &Memory, fill: &Fill) -> bool {
    let has_rows =
        |plane| rows_from(memory, plane, fill.stride).is_some_and(|rows| fill.rows.end <= rows);
    fill.color.is_none_or(|(plane, _)| has_rows(plane))
        && fill.aux.is_none_or(|(plane, _)| has_rows(plane))
        && fill.columns.end <= fill.stride
        && (fill.columns.start | fill.columns.end).is_multiple_of(4)
}

/// Sends a fill that [`is_covered`]. `frame` is the address of frame memory.
pub fn send(ring: &mut Ring<impl Processor>, frame: u32, fill: &Fill) {
    let aux = fill.aux.map(|(plane, value)| (plane, [[value; 4]; 4]));
    for (plane, patterns) in [fill.color, aux].into_iter().flatten() {
        let period = if patterns == [patterns[0]; 4] { 1 } else { 4 };
        for left in fill.columns.clone().step_by(FILL_PIXELS) {
            let bytes = 2 * (fill.columns.end - left).min(FILL_PIXELS);
            for row in fill.rows.clone().take(period) {
                let rows = Rows {
                    pattern: patterns[row & 3].map(|pixel| half(pixel.into())),
                    address: word(frame + 2 * (plane + row * fill.stride + left) as u32),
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
}

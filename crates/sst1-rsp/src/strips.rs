//! From a triangle's spans to strips.

use bytemuck::Zeroable;
use sst1::Triangle;
use sst1::edges::span_ends;
use sst1::state::Target;

use crate::packet::{STRIP_PIXELS, Strip, word};
use crate::plane::Plane;

/// A strip names its pair of rows in a byte.
pub const MOST_ROWS: usize = 512;

/// The first column of a row and the end. It is empty if the two are equal.
type Span = [i16; 2];

/// Spans for whole pairs of buffer rows.
#[derive(Clone, Copy, Zeroable)]
pub struct Rows {
    /// An even row.
    first: u32,
    pairs: usize,
    spans: [[Span; 2]; MOST_ROWS / 2],
}

/// Where strips go, and what they add up to.
pub struct Cutter {
    /// The address of the colour plane.
    pub plane: u32,
    pub row_bytes: u32,
    /// The pairs of rows that are done.
    pub pairs: usize,
    pub pixels: u32,
    /// Those of one row of each strip, as DMA moves them.
    pub dma_bytes: u32,
    /// Eight for each block.
    pub lanes: u32,
}

impl Rows {
    /// Takes the spans of a triangle that lies in the first [`MOST_ROWS`] rows.
    #[inline]
    pub fn walk(&mut self, target: &Target, triangle: &Triangle) {
        let (start, last) = (target.row(triangle.rows.start), target.row(triangle.rows.end - 1));
        let (top, count) = (start.min(last) as usize, start.abs_diff(last) as usize + 1);
        let above = top & 1;
        (self.first, self.pairs) = ((top - above) as u32, (above + count).div_ceil(2));
        self.spans[0][0] = [0; 2];
        self.spans[self.pairs - 1][1] = [0; 2];
        let rows = &mut self.spans.as_flattened_mut()[above..above + count];
        span_ends(triangle, rows);
        if last < start {
            flip(rows);
        }
    }

    hot! {
        /// Moves the pixels at which `w` is `floor` or more to `near`.
        pub fn split_off(&mut self, w: &Plane, floor: i64, near: &mut Self) {
            (near.first, near.pairs) = (self.first, self.pairs);
            let mut row_excess = w.at(0, self.first as i32).wrapping_sub(floor);
            let spans = self.spans[..self.pairs].as_flattened_mut();
            for (span, near) in spans.iter_mut().zip(near.spans.as_flattened_mut()) {
                let [left, right] = *span;
                *near = [0; 2];
                if left != right {
                    // The near pixels are at the end that `w` rises to.
                    let (end, run) = (if w.dx < 0 { left } else { right - 1 }, right - left);
                    let excess = row_excess.wrapping_add(w.dx.wrapping_mul(end.into()));
                    if excess >= 0 {
                        let fall = w.dx.unsigned_abs();
                        let taken = match excess as u64 >= fall * (run - 1) as u64 {
                            true => run,
                            false => (excess as u64 / fall) as i16 + 1,
                        };
                        (*near, *span) = match w.dx < 0 {
                            true => ([left, left + taken], [left + taken, right]),
                            false => ([right - taken, right], [left, right - taken]),
                        };
                    }
                }
                row_excess = row_excess.wrapping_add(w.dy);
            }
        }
    }

    #[inline]
    pub fn pairs(&self) -> usize {
        self.pairs
    }
}

#[inline(never)]
fn flip(rows: &mut [Span]) {
    rows.reverse();
}

impl Cutter {
    hot! {
        /// Covers as many pairs of `rows` as `strips` has room for. Returns how many it took.
        /// No two strips share a group of four pixels, so they may be in DMEM together.
        pub fn cut(&mut self, rows: &Rows, strips: &mut [Strip]) -> usize {
            let mut pair = rows.first / 2 + self.pairs as u32;
            let mut address = self.plane + 2 * pair * self.row_bytes;
            let (mut count, mut pixels, mut dma_bytes, mut lanes) = (0, 0, 0, 0);
            'pairs: for spans in &rows.spans[self.pairs..rows.pairs] {
                let [[mut left, mut right], [mut lower_left, mut lower_right]] =
                    spans.map(|span| span.map(i32::from));
                if left == right {
                    (left, right) = (lower_left, lower_left);
                } else if lower_left == lower_right {
                    (lower_left, lower_right) = (left, left);
                }
                let (mut x, inner_left) = ordered(left, lower_left);
                let (inner_right, end) = ordered(right, lower_right);
                // Spans that lie apart get strips of their own.
                let mut stop = if inner_left - inner_right > 3 { inner_right } else { end };
                let is_single = stop == end && end - (x & !3) <= STRIP_PIXELS;
                let needed = if is_single { 1 } else { (end - x) as usize / 32 + 3 };
                if count + needed > strips.len() {
                    break 'pairs;
                }
                pixels += right - left + lower_right - lower_left;
                while x < end {
                    let first = x & !3;
                    let (mut upper, mut lower) = ([left, right], [lower_left, lower_right]);
                    let mut next = end;
                    if !is_single {
                        next = stop.min(first + STRIP_PIXELS);
                        (upper, lower) = (confined(upper, x, next), confined(lower, x, next));
                    }
                    let row_bytes = 2 * ((next + 3 - first) & !3) as u32;
                    let block_lanes = 2 * ((next + 3 - x) & !3) as u32;
                    strips[count] = Strip {
                        transfer: word(row_bytes << 24 | (address + 2 * first as u32)),
                        upper: word(coverage(upper, x) | x as u32),
                        lower: word(coverage(lower, x) | block_lanes << 8 | pair),
                    };
                    (count, dma_bytes, lanes) = (count + 1, dma_bytes + row_bytes, lanes + block_lanes);
                    x = next;
                    if x == stop && stop != end {
                        (x, stop) = (inner_left, end);
                    }
                }
                (pair, address) = (pair + 1, address + 2 * self.row_bytes);
            }
            self.pairs = (pair - rows.first / 2) as usize;
            self.pixels += pixels as u32;
            (self.dma_bytes, self.lanes) = (dma_bytes, lanes);
            count
        }
    }
}

#[inline(always)]
fn ordered(one: i32, other: i32) -> (i32, i32) {
    if one < other { (one, other) } else { (other, one) }
}

#[inline(always)]
fn confined(span: [i32; 2], start: i32, end: i32) -> [i32; 2] {
    span.map(|x| x.max(start).min(end))
}

/// A span's two bytes in a strip that starts at column `x`, in the top of a word.
#[inline(always)]
fn coverage([left, right]: [i32; 2], x: i32) -> u32 {
    ((124 + x - left) << 24 | (128 + right - left) << 16) as u32
}

//! From a triangle's spans to strips.
//!
//! The RSP shades two rows at a time. A [`Strip`] tells it which stretch of such a pair to fetch,
//! and which pixels of each row belong to the triangle. Most pairs make one strip. A long pair is
//! cut into several, and two spans that lie far apart get one each.

use bytemuck::Zeroable;
use sst1::Triangle;
use sst1::edges::span_ends;

use crate::packet::{SPAN_BIASES, STRIP_PIXELS, Strip, word};
use crate::plane::{Placement, Plane};

/// A strip names its pair of rows in a byte.
pub const MAX_ROWS: usize = 512;

/// The first column of a row and the end. It is empty if the two are equal.
type Span = [i16; 2];

/// Spans for whole pairs of buffer rows.
#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct Rows {
    /// The upper row of the first pair, which is even.
    first: u32,
    pairs: usize,
    spans: [[Span; 2]; MAX_ROWS / 2 + 1],
}

/// Cuts rows into strips, a packet at a time, and keeps the totals that the statistics need.
#[derive(Default)]
pub struct Cutter {
    /// The address of the colour plane.
    pub plane: u32,
    pub row_bytes: u32,
    /// How many pairs of rows of the current zone have been cut.
    pub pairs: usize,
    /// The pixels in all strips since the RSP started.
    pub pixels: u32,
    /// How many strips the last packet has.
    pub count: usize,
    /// The bytes that DMA moves for one row of each of those strips, added up.
    pub dma_bytes: u32,
    /// The vector lanes that shade those strips: eight for each block, covered or not.
    pub lanes: u32,
}

impl Rows {
    /// Takes the spans of a triangle that lies in the first [`MAX_ROWS`] rows.
    #[inline(always)]
    pub fn walk(&mut self, triangle: &Triangle, placement: &Placement) {
        let (above, count) = (placement.top as usize & 1, placement.rows as usize);
        (self.first, self.pairs) = (placement.top & !1, (above + count).div_ceil(2));
        let spans = &mut self.spans.as_flattened_mut()[..above + count + 1];
        (spans[0], spans[above + count]) = ([0; 2], [0; 2]);
        let rows = &mut spans[above..above + count];
        span_ends(triangle, rows);
        if placement.is_flipped {
            flip(rows);
        }
    }

    /// Moves the pixels at which `w` is `floor` or more to `near`.
    #[rcp::hot(voodoo, 7, small)]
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

    #[inline(always)]
    pub fn pairs(&self) -> usize {
        self.pairs
    }
}

#[inline(never)]
fn flip(rows: &mut [Span]) {
    rows.reverse();
}

impl Cutter {
    #[inline(always)]
    pub fn place(&self, pair: u32, column: i32) -> Place {
        let step = 2 * self.row_bytes;
        Place {
            address: self.plane + pair * step + 2 * column as u32,
            step,
            pair,
            column,
        }
    }

    /// Covers as many pairs of `rows` as `strips` has room for.
    /// No two strips share a group of four pixels, so they may be in DMEM together.
    #[inline(always)]
    pub fn cut(&mut self, rows: &Rows, strips: &mut [Strip]) {
        (self.count, self.dma_bytes, self.lanes) = (0, 0, 0);
        loop {
            self.cut_short_pairs(rows, strips);
            match rows.spans[..rows.pairs].get(self.pairs) {
                Some(spans)
                    if self.cut_any_pair(spans, rows.first / 2 + self.pairs as u32, strips) => {}
                _ => break,
            }
        }
    }

    /// Goes on for as long as each pair makes exactly one strip, as most do.
    #[rcp::hot(voodoo, 5, small)]
    fn cut_short_pairs(&mut self, rows: &Rows, strips: &mut [Strip]) {
        let first = rows.first / 2 + self.pairs as u32;
        let mut place = self.place(first, 0);
        let pairs = rows.spans.get(self.pairs..rows.pairs).unwrap_or_default();
        let (mut pixels, mut dma_bytes, mut lanes) = (0, 0, 0);
        for (spans, strip) in pairs
            .iter()
            .zip(strips.get_mut(self.count..).unwrap_or_default())
        {
            let (mut upper, mut lower) = (Columns::of(&spans[0]), Columns::of(&spans[1]));
            if upper.len() == 0 {
                core::hint::cold_path();
                (upper.left, upper.right) = (lower.left, lower.left);
            } else if lower.len() == 0 {
                core::hint::cold_path();
                (lower.left, lower.right) = (upper.left, upper.left);
            }
            let (whole, covered) = (upper.with(lower), upper.len() + lower.len());
            // The sign is set if there is nothing, too much, or a gap between the spans.
            if (covered - 1) | (STRIP_PIXELS - 3 - whole.len()) | (covered + MAX_GAP - whole.len())
                < 0
            {
                break;
            }
            let (row_bytes, block_lanes) = place.write(strip, upper, lower, whole);
            (pixels, dma_bytes, lanes) =
                (pixels + covered, dma_bytes + row_bytes, lanes + block_lanes);
            place.advance();
        }
        let count = (place.pair - first) as usize;
        self.pairs += count;
        self.count += count;
        self.pixels = self.pixels.wrapping_add(pixels as u32);
        self.dma_bytes += dma_bytes;
        self.lanes += lanes;
    }

    /// Cuts long spans, and gives those that lie apart strips of their own. `false` if
    /// `strips` might be too few.
    #[rcp::hot(voodoo, 5, small)]
    fn cut_any_pair(&mut self, spans: &[Span; 2], pair: u32, strips: &mut [Strip]) -> bool {
        let (upper, lower) = (Columns::of(&spans[0]), Columns::of(&spans[1]));
        let (whole, covered) = (upper.with(lower), upper.len() + lower.len());
        if self.count + covered.min(whole.len()) as usize / 32 + 3 > strips.len() {
            return false;
        }
        if whole.len() > covered + MAX_GAP {
            self.cut_run(spans, upper, pair, strips);
            self.cut_run(spans, lower, pair, strips);
        } else if covered > 0 {
            self.cut_run(spans, whole, pair, strips);
        }
        self.pairs += 1;
        self.pixels = self.pixels.wrapping_add(covered as u32);
        true
    }

    #[rcp::hot(voodoo, 5, small)]
    fn cut_run(&mut self, spans: &[Span; 2], mut run: Columns, pair: u32, strips: &mut [Strip]) {
        let place = self.place(pair, 0);
        while run.len() > 0 {
            let right = run.right.min((run.left & !3) + STRIP_PIXELS);
            let part = Columns { right, ..run };
            let (upper, lower) = (
                Columns::of(&spans[0]).within(part),
                Columns::of(&spans[1]).within(part),
            );
            let (row_bytes, lanes) = place.write(&mut strips[self.count], upper, lower, part);
            self.count += 1;
            self.dma_bytes += row_bytes;
            self.lanes += lanes;
            run.left = right;
        }
    }
}

/// A longer gap between two spans costs more than a second strip.
pub const MAX_GAP: i32 = 7;

/// Where a pair of rows lies in the colour plane.
pub struct Place {
    /// The address of `column` in the upper row, and the bytes from there to the next pair.
    pub address: u32,
    pub step: u32,
    pair: u32,
    /// What spans are counted from: a multiple of four.
    column: i32,
}

impl Place {
    #[inline(always)]
    pub fn advance(&mut self) {
        (self.pair, self.address) = (self.pair + 1, self.address + self.step);
    }

    /// The strip over `whole`, which holds both spans. Gives its rows' bytes and its lanes.
    #[inline(always)]
    pub fn write(
        &self,
        strip: &mut Strip,
        upper: Columns,
        lower: Columns,
        whole: Columns,
    ) -> (u32, u32) {
        const BIASES: i32 = SPAN_BIASES << 16;
        let coverage =
            |span: Columns| (((whole.left - span.left) << 24 | span.len() << 16) + BIASES) as u32;
        let first = whole.left & !3;
        let row_bytes = 2 * ((whole.right + 3 - first) & !3) as u32;
        let lanes = 2 * ((whole.len() + 3) & !3) as u32;
        *strip = Strip {
            transfer: word(row_bytes << 24 | (self.address + 2 * first as u32)),
            upper: word(coverage(upper) + (self.column + whole.left) as u32),
            lower: word(coverage(lower) | lanes << 8 | self.pair),
        };
        (row_bytes, lanes)
    }
}

/// A [`Span`] to compute with. Not an array: rustc would pack that into 64 bits, and LLVM's MIPS
/// back end can lose the sign extension when it unpacks one from the stack.
#[derive(Clone, Copy)]
pub struct Columns {
    pub left: i32,
    pub right: i32,
}

impl Columns {
    #[inline(always)]
    fn of(span: &Span) -> Self {
        Self {
            left: span[0].into(),
            right: span[1].into(),
        }
    }

    #[inline(always)]
    pub fn len(self) -> i32 {
        self.right - self.left
    }

    /// The shortest stretch that holds both.
    #[inline(always)]
    pub fn with(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            right: self.right.max(other.right),
        }
    }

    #[inline(always)]
    fn within(self, bounds: Self) -> Self {
        let left = self.left.max(bounds.left).min(bounds.right);
        Self {
            left,
            right: self.right.min(bounds.right).max(left),
        }
    }
}

//! From a triangle's spans to strips.
//!
//! The RSP shades two rows at a time. A [`Strip`] tells it which stretch of such a pair to fetch,
//! and which pixels of each row belong to the triangle. Most pairs make one strip. A long pair is
//! cut into several, and two spans that lie far apart get one each.

use alloc::vec::Vec;

use bytemuck::Zeroable;
use sst1::Triangle;
use sst1::edges::span_ends;

use crate::packet::{SPAN_BIASES, STRIP_PIXELS, Strip, word};
use crate::plane::{Placement, Plane, Point};

/// A strip names its pair of rows in a byte.
pub const MAX_ROWS: usize = 512;

/// The first column of a row and the end. It is empty if the two are equal.
type Span = [i16; 2];

/// Spans for whole pairs of buffer rows.
#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct Rows {
    /// The upper row of `spans[0]`, which is even.
    first: u32,
    /// The pairs that may have pixels.
    start: usize,
    end: usize,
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
    #[rcp::hot(voodoo, 5, small)]
    pub fn walk(&mut self, triangle: &Triangle, placement: &Placement) {
        let (above, count) = (placement.top as usize & 1, placement.rows as usize);
        (self.first, self.start) = (placement.top & !1, 0);
        self.end = (above + count).div_ceil(2);
        let spans = &mut self.spans.as_flattened_mut()[..above + count + 1];
        (spans[0], spans[above + count]) = ([0; 2], [0; 2]);
        let rows = &mut spans[above..above + count];
        span_ends(triangle, rows);
        if placement.is_flipped {
            flip(rows);
        }
    }

    /// Lists both ends of every span, which make an exact [`Hull`](crate::plane::Hull).
    #[inline(always)]
    pub fn ends(&self, placement: &Placement, points: &mut Vec<Point>) {
        points.clear();
        let spans = self
            .spans
            .get(..self.end)
            .unwrap_or_default()
            .as_flattened();
        for (row, &[left, right]) in (self.first as i32..).zip(spans) {
            if left < right {
                points.push(placement.point(left.into(), row));
                points.push(placement.point(i32::from(right) - 1, row));
            }
        }
    }

    /// Moves the pixels at which `w` is `floor` or more to `near`.
    #[rcp::hot(voodoo, 8, small)]
    pub fn split_off(&mut self, w: &Plane, floor: i64, near: &mut Self) {
        (near.first, near.start, near.end) = (self.first, self.start, self.end);
        let mut excess = w
            .at(0, self.first as i32 + 2 * self.start as i32)
            .wrapping_sub(floor);
        let (mut rise, mut fall) = (w.dy, w.dx.wrapping_abs());
        if fall <= 0 {
            // A level boundary lies as if off one side of the screen or the other.
            (excess, rise, fall) = (excess << 10, rise << 10, 1);
        }
        // The excess in column 0 lasts for `columns`, a quotient that is stepped with its remainder.
        let (mut columns, mut rest) = floor_divide(excess, fall);
        let (more_columns, more_rest) = floor_divide(rise, fall);
        let spans = self.spans[self.start..self.end].as_flattened_mut();
        for (span, near) in spans
            .iter_mut()
            .zip(near.spans[self.start..].as_flattened_mut())
        {
            let within = |x: i64| x.max(span[0].into()).min(span[1].into()) as i16;
            // The near pixels are at the end that `w` rises to.
            if w.dx < 0 {
                let x = within(columns.wrapping_add(1));
                (*near, span[0]) = ([span[0], x], x);
            } else {
                let x = within(columns.wrapping_neg());
                (*near, span[1]) = ([x, span[1]], x);
            }
            (columns, rest) = (columns.wrapping_add(more_columns), rest + more_rest);
            if rest >= fall as u64 {
                (columns, rest) = (columns.wrapping_add(1), rest - fall as u64);
            }
        }
        self.trim();
        near.trim();
    }

    /// Leaves out the empty pairs at both ends.
    #[rcp::hot(voodoo, 8, small)]
    fn trim(&mut self) {
        let is_empty = |[upper, lower]: &[Span; 2]| upper[0] == upper[1] && lower[0] == lower[1];
        let mut pairs = self.spans.get(self.start..self.end).unwrap_or_default();
        while let [rest @ .., last] = pairs
            && is_empty(last)
        {
            pairs = rest;
        }
        self.end = self.start + pairs.len();
        while let [first, rest @ ..] = pairs
            && is_empty(first)
        {
            pairs = rest;
        }
        self.start = self.end - pairs.len();
    }

    #[inline(always)]
    pub fn pairs(&self) -> usize {
        self.end - self.start
    }
}

#[inline(always)]
fn flip(mut rows: &mut [Span]) {
    while let [first, rest @ .., last] = rows {
        (*first, *last, rows) = (*last, *first, rest);
    }
}

/// The quotient, rounded down, and the remainder. `divisor` is positive.
#[inline(always)]
fn floor_divide(dividend: i64, divisor: i64) -> (i64, u64) {
    // Inverting the bits of a negative dividend makes the division an unsigned one.
    let sign = dividend >> 63;
    let quotient = ((dividend ^ sign) as u64 / divisor as u64) as i64 ^ sign;
    (
        quotient,
        dividend.wrapping_sub(quotient.wrapping_mul(divisor)) as u64,
    )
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
        while self.cut_short_pairs(rows, strips) {
            let index = rows.start + self.pairs;
            if !self.cut_any_pair(&rows.spans[index], rows.first / 2 + index as u32, strips) {
                break;
            }
        }
    }

    /// Goes on for as long as each pair makes one strip or none, as most do. Returns whether it has
    /// stopped at another kind.
    #[rcp::hot(voodoo, 5, small)]
    fn cut_short_pairs(&mut self, rows: &Rows, strips: &mut [Strip]) -> bool {
        let first = rows.start + self.pairs;
        let mut place = self.place(rows.first / 2 + first as u32, 0);
        let mut room = strips.get_mut(self.count..).unwrap_or_default().iter_mut();
        let (mut pixels, mut dma_bytes, mut lanes, mut is_stuck) = (0, 0, 0, false);
        for spans in rows.spans.get(first..rows.end).unwrap_or_default() {
            let (mut upper, mut lower) = (Columns::of(&spans[0]), Columns::of(&spans[1]));
            if upper.len() == 0 {
                core::hint::cold_path();
                if lower.len() == 0 {
                    place.advance();
                    continue;
                }
                (upper.left, upper.right) = (lower.left, lower.left);
            } else if lower.len() == 0 {
                core::hint::cold_path();
                (lower.left, lower.right) = (upper.left, upper.left);
            }
            let (whole, covered) = (upper.with(lower), upper.len() + lower.len());
            // The sign is set if there is too much, or a gap between the spans.
            if (STRIP_PIXELS - 3 - whole.len()) | (covered + MAX_GAP - whole.len()) < 0 {
                is_stuck = true;
                break;
            }
            let Some(strip) = room.next() else { break };
            let (row_bytes, block_lanes) = place.write(strip, upper, lower, whole);
            (pixels, dma_bytes, lanes) =
                (pixels + covered, dma_bytes + row_bytes, lanes + block_lanes);
            place.advance();
        }
        let unused = room.len();
        self.pairs = (place.pair - rows.first / 2) as usize - rows.start;
        self.count = strips.len() - unused;
        self.pixels = self.pixels.wrapping_add(pixels as u32);
        self.dma_bytes += dma_bytes;
        self.lanes += lanes;
        is_stuck
    }

    /// Cuts long spans, and gives those that lie apart strips of their own. `false` if
    /// `strips` might be too few.
    #[rcp::hot(voodoo, 8, small)]
    fn cut_any_pair(&mut self, spans: &[Span; 2], pair: u32, strips: &mut [Strip]) -> bool {
        let (upper, lower) = (Columns::of(&spans[0]), Columns::of(&spans[1]));
        let (whole, covered) = (upper.with(lower), upper.len() + lower.len());
        if self.count + covered.min(whole.len()) as usize / 32 + 3 > strips.len() {
            return false;
        }
        if whole.len() > covered + MAX_GAP {
            self.cut_run(spans, upper, pair, strips);
            self.cut_run(spans, lower, pair, strips);
        } else {
            self.cut_run(spans, whole, pair, strips);
        }
        self.pairs += 1;
        self.pixels = self.pixels.wrapping_add(covered as u32);
        true
    }

    #[rcp::hot(voodoo, 8, small)]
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

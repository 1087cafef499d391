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
    /// The strips of the last cut.
    pub count: usize,
    /// Those of one row of each, as DMA moves them.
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
    /// Covers as many pairs of `rows` as `strips` has room for. Returns how many it took.
    /// No two strips share a group of four pixels, so they may be in DMEM together.
    #[inline(always)]
    pub fn cut(&mut self, rows: &Rows, strips: &mut [Strip]) -> usize {
        (self.count, self.dma_bytes, self.lanes) = (0, 0, 0);
        while let Some(pairs @ [first, ..]) = rows.spans.get(self.pairs..rows.pairs) {
            let pair = rows.first / 2 + self.pairs as u32;
            let place = Place {
                address: self.plane + 2 * pair * self.row_bytes,
                pair,
            };
            if !self.cut_short_pairs(pairs, place, strips) && !self.cut_any_pair(first, place, strips) {
                break;
            }
        }
        self.count
    }

    hot! {
        /// Goes on for as long as each pair makes exactly one strip, as most do. Returns whether
        /// the first did.
        fn cut_short_pairs(&mut self, pairs: &[[Span; 2]], mut place: Place, strips: &mut [Strip]) -> bool {
            let (first, step) = (place.pair, 2 * self.row_bytes);
            let (mut pixels, mut dma_bytes, mut lanes) = (0, 0, 0);
            for (spans, strip) in pairs.iter().zip(strips.get_mut(self.count..).unwrap_or_default()) {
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
                if (covered - 1) | (STRIP_PIXELS - 3 - whole.len()) | (covered + MOST_GAP - whole.len()) < 0 {
                    break;
                }
                let (row_bytes, block_lanes) = place.write(strip, upper, lower, whole);
                (pixels, dma_bytes, lanes) = (pixels + covered, dma_bytes + row_bytes, lanes + block_lanes);
                (place.pair, place.address) = (place.pair + 1, place.address + step);
            }
            let count = (place.pair - first) as usize;
            self.pairs += count;
            self.count += count;
            self.pixels += pixels as u32;
            self.dma_bytes += dma_bytes;
            self.lanes += lanes;
            count > 0
        }
    }

    hot! {
        /// Cuts long spans, and gives those that lie apart strips of their own. `false` if
        /// `strips` might be too few.
        fn cut_any_pair(&mut self, spans: &[Span; 2], place: Place, strips: &mut [Strip]) -> bool {
            let (upper, lower) = (Columns::of(&spans[0]), Columns::of(&spans[1]));
            let (whole, covered) = (upper.with(lower), upper.len() + lower.len());
            if self.count + covered.min(whole.len()) as usize / 32 + 3 > strips.len() {
                return false;
            }
            if whole.len() > covered + MOST_GAP {
                self.cut_run(spans, upper, place, strips);
                self.cut_run(spans, lower, place, strips);
            } else {
                self.cut_run(spans, whole, place, strips);
            }
            self.pairs += 1;
            self.pixels += covered as u32;
            true
        }
    }

    hot! {
        fn cut_run(&mut self, spans: &[Span; 2], mut run: Columns, place: Place, strips: &mut [Strip]) {
            while run.len() > 0 {
                let right = run.right.min((run.left & !3) + STRIP_PIXELS);
                let part = Columns { right, ..run };
                let (upper, lower) = (Columns::of(&spans[0]).within(part), Columns::of(&spans[1]).within(part));
                let (row_bytes, lanes) = place.write(&mut strips[self.count], upper, lower, part);
                self.count += 1;
                self.dma_bytes += row_bytes;
                self.lanes += lanes;
                run.left = right;
            }
        }
    }
}

/// Spans that are further apart than this have no group of four pixels in common.
const MOST_GAP: i32 = 3;

/// A pair of rows, and the address of its first pixel.
#[derive(Clone, Copy)]
struct Place {
    address: u32,
    pair: u32,
}

impl Place {
    /// The strip over `whole`, which holds both spans. Gives the bytes of its DMA rows, and its lanes.
    #[inline(always)]
    fn write(self, strip: &mut Strip, upper: Columns, lower: Columns, whole: Columns) -> (u32, u32) {
        const BIASES: i32 = 124 << 24 | 128 << 16;
        let coverage = |span: Columns| (((whole.left - span.left) << 24 | span.len() << 16) + BIASES) as u32;
        let first = whole.left & !3;
        let row_bytes = 2 * ((whole.right + 3 - first) & !3) as u32;
        let lanes = 2 * ((whole.len() + 3) & !3) as u32;
        *strip = Strip {
            transfer: word(row_bytes << 24 | (self.address + 2 * first as u32)),
            upper: word(coverage(upper) | whole.left as u32),
            lower: word(coverage(lower) | lanes << 8 | self.pair),
        };
        (row_bytes, lanes)
    }
}

/// A [`Span`] to compute with. Not an array: rustc would pack that into 64 bits, and LLVM's MIPS
/// back end can lose the sign extension when it unpacks one from the stack.
#[derive(Clone, Copy)]
struct Columns {
    left: i32,
    right: i32,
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
    fn len(self) -> i32 {
        self.right - self.left
    }

    /// From the first of both to the last.
    #[inline(always)]
    fn with(self, other: Self) -> Self {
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

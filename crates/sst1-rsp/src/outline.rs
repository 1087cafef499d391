//! A short way from a small triangle to its strips, for where exact edges are the chip's.
//!
//! The chip finds an edge's crossing, in sixteenths of a pixel, as `x + down * (dx / height)` in
//! 32-bit floats. That is off by at most (x + 2 dx) / 2^24. While this is under 1 / height, it can
//! matter only where the crossing is exactly a pixel's centre. There the product is off by one unit
//! in its last place at most, which the sum rounds away if it is at least twice as large.

use sst1::edges::first_pixel;
use sst1::{Triangle, Vertex};

use crate::packet::{EDGES_PAIRS, Edges, SPAN_BIASES, STRIP_PIXELS, STRIPS, Strip, half, word};
use crate::plane::Placement;
use crate::strips::{Columns, Cutter, MAX_GAP};

/// In sixteenths of a pixel. With the rounding at both ends, it fits one strip.
const MAX_WIDTH: i32 = 16 * (STRIP_PIXELS - 4);
/// Each row loses less than 2^-24 of a pixel, and together less than a crossing can be from a
/// pixel's centre without lying on it.
const MAX_HEIGHT: i32 = 4000;

/// The first pixel at or after a crossing, as 8.24 from the outline's first column.
#[derive(Clone, Copy)]
struct Edge {
    x: u32,
    step: u32,
}

impl Edge {
    /// At row `y`.
    #[rcp::hot(voodoo, 5, small)]
    fn new(top: &Vertex, bottom: &Vertex, column: i32, y: i32) -> Self {
        // Just under half a pixel.
        const ROUNDING: i64 = (1 << 23) - 1;
        let height = (i64::from(bottom.y) - i64::from(top.y)).max(1);
        let across = (i64::from(bottom.x) - i64::from(top.x)) << 24;
        let step = (if across < 0 {
            across - height + 1
        } else {
            across
        }) / height;
        let (x, down) = (
            i32::from(top.x) - 16 * column,
            16 * y + 8 - i32::from(top.y),
        );
        Self {
            x: ((i64::from(x) << 20) + ((i64::from(down) * step) >> 4) + ROUNDING) as u32,
            step: step as u32,
        }
    }
}

/// A triangle whose every pair of rows is one strip.
#[derive(Clone, Copy)]
pub struct Outline<'a> {
    vertices: &'a [Vertex; 3],
    /// A multiple of four, left of all pixels.
    column: i32,
    /// The column after them.
    right: i32,
    top: i32,
    end: i32,
}

impl<'a> Outline<'a> {
    /// `None` if the triangle is large, near the left edge, cut at a side, flipped or very flat.
    #[inline(always)]
    pub fn new(triangle: &'a Triangle, placement: &Placement) -> Option<Self> {
        let vertices @ [a, b, c] = &triangle.vertices;
        let (left, right) = (a.x.min(b.x).min(c.x), a.x.max(b.x).max(c.x));
        let (width, height) = (
            i32::from(right) - i32::from(left),
            i32::from(c.y) - i32::from(a.y),
        );
        let (top, end) = (triangle.rows.start, triangle.rows.end);
        let is_exact = width <= MAX_WIDTH
            && height <= MAX_HEIGHT
            && 2 * width <= left.into()
            && height * (i32::from(right) + 2 * width + 1) < 1 << 24;
        let is_plain = a.y <= b.y && b.y <= c.y && !placement.is_flipped;
        let is_whole = first_pixel(left) >= triangle.columns.start
            && first_pixel(right) <= triangle.columns.end
            && first_pixel(a.y) <= top
            && end <= first_pixel(c.y);
        let has_no_gap = (i32::from(c.x) - i32::from(a.x)).abs() < (MAX_GAP - 1) * height;
        (is_exact && is_plain && is_whole && has_no_gap).then_some(Self {
            vertices,
            column: first_pixel(left) & !3,
            right: first_pixel(right),
            top,
            end,
        })
    }

    #[inline(always)]
    pub fn pairs(&self) -> usize {
        ((self.end + 1) as usize >> 1) - (self.top as usize >> 1)
    }

    /// Whether the RSP can make its strips. One for a pair with no pixel may lie just right of it.
    #[inline(always)]
    pub fn suits_rsp(&self, stride: usize) -> bool {
        (self.right as usize) < stride
    }

    /// For the RSP to cover as many of the pairs that `cutter` has yet to do as it can.
    #[inline(always)]
    pub fn edges(&self, cutter: &Cutter, column_bytes: i32, out: &mut Edges) -> usize {
        let &Self {
            vertices: [a, b, c],
            column,
            top,
            end,
            ..
        } = self;
        let pair = (top >> 1) + cutter.pairs as i32;
        let y = 2 * pair;
        let last = end.min(y + 2 * EDGES_PAIRS) - 1 - y;
        let mut set = |index: usize, edge: Edge| out.edges[index] = [word(edge.x), word(edge.step)];
        set(0, Edge::new(a, c, column, y));
        set(1, Edge::new(a, b, column, y));
        set(2, Edge::new(b, c, column, y));
        out.rows = [half(first_pixel(b.y) - y), half(top - y), half(last)];
        out.last_pair = half(last >> 1);
        let place = cutter.place(pair as u32, column);
        (out.address, out.step) = (word(place.address), half(place.step as i32));
        (out.pair_and_block, out.column) = (half(8 << 8 | pair), half(column));
        (out.column_bytes, out.numbers) = (half(column_bytes), [half(SPAN_BIASES), half(!3)]);
        (last >> 1) as usize + 1
    }

    /// Covers as many of the pairs that `cutter` has yet to do as one packet holds.
    #[rcp::hot(voodoo, 5, small)]
    pub fn cut(&self, cutter: &mut Cutter, strips: &mut [Strip; STRIPS]) {
        let &Self {
            vertices: [a, b, c],
            column,
            top,
            end,
            ..
        } = self;
        let pair = (top >> 1) + cutter.pairs as i32;
        let (top, end) = (top.max(2 * pair), end.min(2 * (pair + STRIPS as i32)));
        let turn = first_pixel(b.y).max(top);
        let from_a = |to: i16, from: i16| i32::from(to) - i32::from(from);
        let bends_left = from_a(b.x, a.x) * from_a(c.y, a.y) < from_a(c.x, a.x) * from_a(b.y, a.y);
        let (long, upper) = (Edge::new(a, c, column, top), Edge::new(a, b, column, top));
        let lower = Edge::new(b, c, column, turn);
        let (left, right) = if bends_left {
            (upper, long)
        } else {
            (long, upper)
        };
        let mut walk = Walk {
            left,
            right,
            y: top,
            turn,
            lower,
            bends_left,
        };

        let mut place = cutter.place(pair as u32, column);
        let (mut count, mut pixels, mut dma_bytes, mut lanes) = (0, 0, 0, 0);
        while walk.y < end {
            let mut upper = walk.span();
            let mut lower = upper;
            if walk.y & 1 == 0 {
                upper.right = upper.left;
            } else if walk.y == end {
                lower.right = lower.left;
            } else {
                lower = walk.span();
            }
            let covered = upper.len() + lower.len();
            if covered != 0
                && let Some(strip) = strips.get_mut(count)
            {
                let (row_bytes, block_lanes) = place.write(strip, upper, lower, upper.with(lower));
                count += 1;
                (pixels, dma_bytes, lanes) =
                    (pixels + covered, dma_bytes + row_bytes, lanes + block_lanes);
            }
            place.advance();
        }
        cutter.pairs += STRIPS;
        cutter.pixels = cutter.pixels.wrapping_add(pixels as u32);
        (cutter.count, cutter.dma_bytes, cutter.lanes) = (count, dma_bytes, lanes);
    }
}

/// Two edges on their way down.
struct Walk {
    left: Edge,
    right: Edge,
    y: i32,
    /// The row at which `lower` takes the place of the left edge, or else of the right one.
    turn: i32,
    lower: Edge,
    bends_left: bool,
}

impl Walk {
    /// This row's span. Moves on to the next row.
    #[inline(always)]
    fn span(&mut self) -> Columns {
        if self.y == self.turn {
            core::hint::cold_path();
            (self.left, self.right) = match self.bends_left {
                true => (self.lower, self.right),
                false => (self.left, self.lower),
            };
        }
        let span = Columns {
            left: (self.left.x >> 24) as i32,
            right: (self.right.x >> 24) as i32,
        };
        self.left.x = self.left.x.wrapping_add(self.left.step);
        self.right.x = self.right.x.wrapping_add(self.right.step);
        self.y += 1;
        span
    }
}

#[cfg(test)]
mod tests {
    use sst1::edges::{crossing, extent, sorted};
    use sst1::state::Target;

    use super::*;

    #[test]
    fn an_outline_crosses_each_row_where_the_floats_do() {
        let mut rng = fastrand::Rng::with_seed(5);
        let target = Target {
            stride: 1024,
            ..Target::default()
        };
        let mut outlines = 0;
        for round in 0..60_000 {
            // Coarse grids put crossings on pixel centres.
            let grid = [!0, !1, !7][round % 3];
            let (left, width, height) = (
                rng.i16(0..15_000 >> (round % 7)),
                rng.i16(1..900),
                rng.i16(1..4100),
            );
            let vertices @ [a, b, c] = sorted([(); 3].map(|()| Vertex {
                x: (left + rng.i16(0..width)) & grid,
                y: rng.i16(0..height) & grid,
            }));
            let (columns, rows) = extent(vertices);
            let triangle = Triangle {
                vertices,
                columns,
                rows,
                ..Triangle::default()
            };
            let placement = Placement::new(&target, &triangle, 512);
            let Some(outline) = placement.and_then(|placement| Outline::new(&triangle, &placement))
            else {
                continue;
            };
            outlines += 1;
            for (top, bottom) in [(a, c), (a, b), (b, c)] {
                let first = outline.top & !1;
                let edge = Edge::new(&top, &bottom, outline.column, first);
                for y in first_pixel(top.y)..first_pixel(bottom.y) {
                    let x = edge
                        .x
                        .wrapping_add(edge.step.wrapping_mul((y - first) as u32));
                    assert_eq!(
                        outline.column + (x >> 24) as i32,
                        crossing(top, bottom, y),
                        "{vertices:?}, row {y}"
                    );
                }
            }
        }
        assert!(outlines > 20_000, "only {outlines} triangles were outlines");
    }
}

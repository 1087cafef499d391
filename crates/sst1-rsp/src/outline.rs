//! A small triangle as three edges, from which the RSP makes the strips itself. It steps them in exact
//! arithmetic, so this is for triangles where that gives the chip's pixels.
//!
//! The chip finds an edge's crossing, in sixteenths of a pixel, as `x + down * (dx / height)` in
//! 32-bit floats. That is off by at most (x + 2 dx) / 2^24. While this is under 1 / height, it can
//! matter only where the crossing is exactly a pixel's centre. There the product is off by one unit
//! in its last place at most, which the sum rounds away if it is at least twice as large.

use core::ops::Range;

use sst1::edges::first_pixel;
use sst1::{Triangle, Vertex};

use crate::packet::{EDGES_PAIRS, Edges, SPAN_BIASES, STRIP_PIXELS, half, word};
use crate::plane::Placement;
use crate::strips::{Cutter, MAX_GAP};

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
    #[rcp::hot(voodoo, 1, small)]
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
pub struct Outline {
    /// From the top of the buffer down, and with y counted from there.
    vertices: [Vertex; 3],
    /// A multiple of four, left of all pixels.
    column: i32,
    /// Buffer rows: the first, the one at which the lower short edge takes over, and the end.
    top: i32,
    turn: i32,
    end: i32,
}

impl Outline {
    /// `None` if the triangle is large, near the left edge, cut at a side or very flat.
    #[inline(always)]
    pub fn new(triangle: &Triangle, placement: &Placement, stride: usize) -> Option<Self> {
        let [a, b, c] = &triangle.vertices;
        let (left, right) = (a.x.min(b.x).min(c.x), a.x.max(b.x).max(c.x));
        let (width, height) = (
            i32::from(right) - i32::from(left),
            i32::from(c.y) - i32::from(a.y),
        );
        let is_exact = width <= MAX_WIDTH
            && height <= MAX_HEIGHT
            && 2 * width <= left.into()
            && height * (i32::from(right) + 2 * width + 1) < 1 << 24;
        // The strip for a pair with no pixel may lie just right of the triangle.
        let is_whole = first_pixel(left) >= triangle.columns.start
            && first_pixel(right) <= triangle.columns.end
            && (first_pixel(right) as usize) < stride
            && first_pixel(a.y) <= triangle.rows.start
            && triangle.rows.end <= first_pixel(c.y);
        let has_no_gap = (i32::from(c.x) - i32::from(a.x)).abs() < (MAX_GAP - 1) * height;
        if !(is_exact && a.y <= b.y && b.y <= c.y && is_whole && has_no_gap) {
            return None;
        }
        let mut outline = Self {
            vertices: [*a, *b, *c],
            column: first_pixel(left) & !3,
            top: placement.top as i32,
            turn: first_pixel(b.y),
            end: (placement.top + placement.rows) as i32,
        };
        if placement.is_flipped {
            let mirror = outline.top + triangle.rows.end;
            let flip = |&Vertex { x, y }| Vertex {
                x,
                y: (16 * mirror - i32::from(y)) as i16,
            };
            (outline.vertices, outline.turn) = ([flip(c), flip(b), flip(a)], mirror - outline.turn);
        }
        Some(outline)
    }

    /// Its pairs of rows, counted from the top of the buffer.
    #[inline(always)]
    pub fn pairs(&self) -> Range<i32> {
        self.top >> 1..(self.end + 1) >> 1
    }

    /// For the RSP to cover as many pairs from `pair` on as it can. Tells how many that is.
    #[inline(always)]
    pub fn edges(&self, cutter: &Cutter, pair: i32, column_bytes: i32, out: &mut Edges) -> usize {
        let ([a, b, c], column, y) = (&self.vertices, self.column, 2 * pair);
        let last = self.end.min(y + 2 * EDGES_PAIRS) - 1 - y;
        let mut set = |index: usize, edge: Edge| out.edges[index] = [word(edge.x), word(edge.step)];
        set(0, Edge::new(a, c, column, y));
        set(1, Edge::new(a, b, column, y));
        set(2, Edge::new(b, c, column, y));
        out.rows = [half(self.turn - y), half(self.top - y), half(last)];
        out.last_pair = half(last >> 1);
        let place = cutter.place(pair as u32, column);
        (out.address, out.step) = (word(place.address), half(place.step as i32));
        (out.pair_and_block, out.column) = (half(8 << 8 | pair), half(column));
        (out.column_bytes, out.numbers) = (half(column_bytes), [half(SPAN_BIASES), half(!3)]);
        (last >> 1) as usize + 1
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
            let target = Target {
                stride: 1024,
                bottom_origin: rng.bool().then_some(300),
                ..Target::default()
            };
            let placement = Placement::new(&target, &triangle, 512);
            let outline = placement.and_then(|placement| Outline::new(&triangle, &placement, 1024));
            let Some(outline) = outline else {
                continue;
            };
            outlines += 1;
            let ([top, middle, bottom], first) = (&outline.vertices, outline.top & !1);
            for y in triangle.rows {
                let row = target.row(y);
                let at = |top, bottom| {
                    let edge = Edge::new(top, bottom, outline.column, first);
                    let x = edge
                        .x
                        .wrapping_add(edge.step.wrapping_mul((row - first) as u32));
                    outline.column + (x >> 24) as i32
                };
                let short = if row < outline.turn {
                    at(top, middle)
                } else {
                    at(middle, bottom)
                };
                let (from, to) = if y < first_pixel(b.y) { (a, b) } else { (b, c) };
                assert_eq!(
                    [at(top, bottom), short],
                    [crossing(a, c, y), crossing(from, to, y)],
                    "{vertices:?}, row {y}"
                );
            }
        }
        assert!(outlines > 20_000, "only {outlines} triangles were outlines");
    }
}

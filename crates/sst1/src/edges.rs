//! The fill rule: which pixels a triangle covers.
//!
//! Pixels are sampled at their centres; top and left edges are in, bottom and right are out.
//! An edge's crossing of a row is defined in 32-bit floats. Their rounding matters only next to a
//! pixel centre, so edges are stepped in fixed point and the floats are consulted there alone.
//! Every float here is zero or lies between 2^-40 and 2^48, so none can make an FPU trap.

use core::ops::Range;

use crate::fixed;
use crate::{Triangle, Vertex};

/// Added to a 32.32 x, makes its whole part ceil(x - 0.5).
const ROUNDING: i64 = (1 << 31) - 1;
/// Stepping and floats differ by less than this: 2^-24 of 4096 + 2048 pixels, and 2^-32 a row.
const MAX_ERROR: u32 = 1 << 21;

/// The pixels of one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// The row, before any flip of the Y origin.
    pub y: i32,
    /// The columns. May be empty, with its end before its start.
    pub x: Range<i32>,
}

/// The first pixel whose centre is at or after the 12.4 `coordinate`.
#[inline]
pub fn first_pixel(coordinate: i16) -> i32 {
    (i32::from(coordinate) + 7) >> 4
}

/// The vertices from top to bottom. Hosts send them so; other orders cover the same pixels.
#[inline]
pub fn sorted(mut vertices: [Vertex; 3]) -> [Vertex; 3] {
    let [a, b, c] = vertices;
    if a.y > b.y || b.y > c.y {
        core::hint::cold_path();
        for upper in [0, 1, 0] {
            if vertices[upper + 1].y < vertices[upper].y {
                vertices.swap(upper, upper + 1);
            }
        }
    }
    vertices
}

/// The columns and the rows that the triangle can touch.
#[inline]
pub fn extent([a, b, c]: [Vertex; 3]) -> (Range<i32>, Range<i32>) {
    // Rounding can carry a crossing just past a vertex that lies on a pixel centre.
    let right = first_pixel(a.x.max(b.x).max(c.x).saturating_add(1));
    let bottom = first_pixel(a.y.max(b.y).max(c.y));
    (
        first_pixel(a.x.min(b.x).min(c.x))..right,
        first_pixel(a.y.min(b.y).min(c.y))..bottom,
    )
}

/// The definition: the first pixel at or right of the edge from `top` to `bottom` in row `y`.
#[cold]
pub fn crossing(top: Vertex, bottom: Vertex, y: i32) -> i32 {
    crossing_at(top, slope(top, bottom), y)
}

#[inline(always)]
fn crossing_at(top: Vertex, slope: f32, y: i32) -> i32 {
    let down = (y * 16 + 8 - i32::from(top.y)) as f32;
    let sixteenths = f32::from(top.x) + down * slope;
    ((fixed::truncate(sixteenths.to_bits(), 28, 63) + ROUNDING) >> 32) as i32
}

#[inline]
fn slope(top: Vertex, bottom: Vertex) -> f32 {
    let height = i32::from(bottom.y) - i32::from(top.y);
    (i32::from(bottom.x) - i32::from(top.x)) as f32 / height.max(1) as f32
}

/// An edge, stepped a row at a time.
#[derive(Clone, Copy, Debug)]
struct Edge {
    /// The crossing plus `ROUNDING` and `MAX_ERROR`, 32.32.
    x: i64,
    step: i64,
}

impl Edge {
    #[inline(always)]
    fn new(top: Vertex, bottom: Vertex, y: i32) -> Self {
        if top.x == bottom.x {
            // The floats are exact, even through pixel centres.
            return Self {
                x: i64::from(first_pixel(top.x)) << 32 | 1 << 31,
                step: 0,
            };
        }
        let step = fixed::truncate(slope(top, bottom).to_bits(), 32, 63);
        let down = i64::from(y * 16 + 8 - i32::from(top.y));
        let x = (i64::from(top.x) << 28) + (down.wrapping_mul(step) >> 4);
        Self {
            x: x + ROUNDING + i64::from(MAX_ERROR),
            step,
        }
    }

    /// This row's pixel, if it is certain. Moves on to the next row.
    #[inline(always)]
    fn advance(&mut self) -> Option<i32> {
        let x = self.x;
        self.x += self.step;
        (x as u32 >= 2 * MAX_ERROR).then_some((x >> 32) as i32)
    }
}

/// A triangle's spans, from the top down.
#[derive(Clone, Debug)]
pub struct Spans {
    long: Edge,
    short: Edge,
    rows: Range<i32>,
    /// The row at which the short side turns from AB to BC.
    turn: i32,
    columns: Range<i32>,
    vertices: [Vertex; 3],
}

impl Spans {
    /// The spans in `rows`, which must lie within the triangle's [`extent`], cut to `columns`.
    #[inline]
    pub fn new(vertices: [Vertex; 3], rows: Range<i32>, columns: Range<i32>) -> Self {
        let vertices @ [a, b, c] = sorted(vertices);
        let turn = first_pixel(b.y).max(rows.start);
        let long = Edge::new(a, c, rows.start);
        let short = if rows.start < turn {
            Edge::new(a, b, rows.start)
        } else {
            long
        };
        Self {
            long,
            short,
            rows,
            turn,
            columns,
            vertices,
        }
    }

    #[cold]
    fn crossings(&self, y: i32) -> (i32, i32) {
        let [a, b, c] = self.vertices;
        let short = if y < self.turn {
            crossing(a, b, y)
        } else {
            crossing(b, c, y)
        };
        (crossing(a, c, y), short)
    }
}

impl Iterator for Spans {
    type Item = Span;

    #[inline]
    fn next(&mut self) -> Option<Span> {
        let y = self.rows.next()?;
        if y == self.turn {
            self.short = Edge::new(self.vertices[1], self.vertices[2], y);
        }
        let (one, other) = self
            .long
            .advance()
            .zip(self.short.advance())
            .unwrap_or_else(|| self.crossings(y));
        let (left, right) = if one < other {
            (one, other)
        } else {
            (other, one)
        };
        Some(Span {
            y,
            x: left.max(self.columns.start)..right.min(self.columns.end),
        })
    }
}

/// Writes the first column and the end of each of the triangle's spans to `ends`, which has a
/// place for each of its rows. Gives what [`Triangle::spans`] does, in half the time; no
/// span ends before it starts, or outside [`Triangle::columns`].
#[inline(never)]
pub fn span_ends(triangle: &Triangle, ends: &mut [[i16; 2]]) {
    let mut in_order = &triangle.vertices;
    let reordered;
    if in_order[0].y > in_order[1].y || in_order[1].y > in_order[2].y {
        reordered = sorted_out_of_line(in_order);
        in_order = &reordered;
    }
    let [a, b, c] = in_order;
    let top = triangle.rows.start;
    let turn = ((first_pixel(b.y) - top).max(0) as usize).min(ends.len());
    let from_a = |to: i16, from: i16| i64::from(to) - i64::from(from);
    let long_side =
        usize::from(from_a(b.x, a.x) * from_a(c.y, a.y) < from_a(c.x, a.x) * from_a(b.y, a.y));

    // Within these limits `extent` is within the columns.
    let Range { start, end } = triangle.columns;
    let unclipped = |corner: &Vertex| {
        ((i32::from(corner.x) + 7 - 16 * start) as u32) < (16 * (end - start) + 15) as u32
    };
    let mut is_tidy = (first_pixel(a.y) <= top)
        & (top + ends.len() as i32 <= first_pixel(c.y))
        & (unclipped(a) & unclipped(b) & unclipped(c));
    let (upper, lower) = ends.split_at_mut(turn);
    is_tidy &= walk(a, b, top, upper, 1 - long_side);
    is_tidy &= walk(b, c, top + turn as i32, lower, 1 - long_side);
    is_tidy &= walk(a, c, top, ends, long_side);
    if !is_tidy {
        tidy(ends, start, end);
    }
}

#[cold]
fn sorted_out_of_line(vertices: &[Vertex; 3]) -> [Vertex; 3] {
    sorted(*vertices)
}

/// Writes an edge's pixels from row `y` down to one `side` of `ends`. Returns false if a crossing was
/// so near a pixel centre that the floats had to decide, which can put the two sides out of order.
#[inline(never)]
fn walk(top: &Vertex, bottom: &Vertex, y: i32, ends: &mut [[i16; 2]], side: usize) -> bool {
    if ends.is_empty() {
        return true;
    }
    let (first, start) = (Edge::new(*top, *bottom, y), ends.as_ptr().addr());
    let (mut x, mut is_certain) = (first.x, true);
    for span in ends {
        span[side & 1] = (x >> 32) as i16;
        if x & i64::from(!(2 * MAX_ERROR - 1)) == 0 {
            core::hint::cold_path();
            // Finding the row from the address spares the loop a counter.
            let down = (span.as_ptr().addr() - start) / size_of::<[i16; 2]>();
            span[side & 1] = crossing_at(*top, slope(*top, *bottom), y + down as i32) as i16;
            is_certain = false;
        }
        x += first.step;
    }
    is_certain
}

/// Clips each span, and puts its ends in order.
#[inline(never)]
fn tidy(ends: &mut [[i16; 2]], first: i32, end: i32) {
    for span in ends {
        let (one, other) = (i32::from(span[0]), i32::from(span[1]));
        let left = one.min(other).max(first).min(end);
        *span = [left as i16, one.max(other).min(end).max(left) as i16];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stepping_agrees_with_the_definition_and_stays_in_the_extent() {
        let mut rng = fastrand::Rng::with_seed(2);
        for round in 0..3000 {
            // Coarse grids make ties common.
            let (shift, grid) = (round % 8, [!0, !3, !7][round % 3]);
            let vertices = [(); 3].map(|()| Vertex {
                x: rng.i16(..) >> shift & grid,
                y: rng.i16(..) >> shift & grid,
            });
            let [a, b, c] = sorted(vertices);
            let (columns, rows) = extent(vertices);
            let mut ends = alloc::vec![[0; 2]; rows.len()];
            let triangle = Triangle {
                vertices,
                rows,
                columns: -2048..2049,
                ..Triangle::default()
            };
            span_ends(&triangle, &mut ends);
            for (Span { y, x }, ends) in triangle.spans().zip(ends) {
                assert_eq!([x.start, x.end], ends.map(i32::from));
                let long = crossing(a, c, y);
                let above_b = y * 16 + 8 < i32::from(b.y);
                let short = if above_b {
                    crossing(a, b, y)
                } else {
                    crossing(b, c, y)
                };
                assert_eq!(x, long.min(short)..long.max(short), "{vertices:?}, row {y}");
                assert!(columns.start <= x.start && x.end <= columns.end);
            }
        }
    }
}

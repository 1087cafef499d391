//! The fill rule: which pixels a triangle covers.
//!
//! Pixels are sampled at their centres; top and left edges are in, bottom and right are out.
//! An edge's crossing of a row is defined in 32-bit floats. Their rounding matters only next to a
//! pixel centre, so edges are stepped in fixed point and the floats are consulted there alone.
//! Every float here is zero or lies between 2^-40 and 2^29, so none can make an FPU trap.

use core::ops::Range;

use crate::Vertex;
use crate::bits::float_to_fixed;

/// Added to a 32.32 x, makes its whole part ceil(x - 0.5).
const ROUNDING: i64 = (1 << 31) - 1;
/// Stepping and floats differ by less than this: 2^-24 of 4096 + 2048 pixels, and 2^-32 a row.
const DOUBT: u32 = 1 << 21;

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
    for upper in [0, 1, 0] {
        if vertices[upper + 1].y < vertices[upper].y {
            vertices.swap(upper, upper + 1);
        }
    }
    vertices
}

/// The columns and the rows that the triangle can touch.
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
    let down = (y * 16 + 8 - i32::from(top.y)) as f32;
    let sixteenths = f32::from(top.x) + down * slope(top, bottom);
    ((float_to_fixed(sixteenths.to_bits(), 28, 63) + ROUNDING) >> 32) as i32
}

#[inline]
fn slope(top: Vertex, bottom: Vertex) -> f32 {
    let height = i32::from(bottom.y) - i32::from(top.y);
    (i32::from(bottom.x) - i32::from(top.x)) as f32 / height.max(1) as f32
}

/// An edge, stepped a row at a time.
#[derive(Clone, Debug)]
struct Edge {
    /// The crossing plus `ROUNDING` and `DOUBT`, 32.32.
    x: i64,
    step: i64,
}

impl Edge {
    fn new(top: Vertex, bottom: Vertex, y: i32) -> Self {
        let step = float_to_fixed(slope(top, bottom).to_bits(), 32, 63);
        let down = i64::from(y * 16 + 8 - i32::from(top.y));
        let x = (i64::from(top.x) << 28) + (down.wrapping_mul(step) >> 4);
        Self {
            x: x + ROUNDING + i64::from(DOUBT),
            step,
        }
    }

    /// This row's pixel and whether it is certain. Moves on to the next row.
    #[inline]
    fn advance(&mut self) -> (i32, bool) {
        let x = self.x;
        self.x += self.step;
        ((x >> 32) as i32, x as u32 >= 2 * DOUBT)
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
    pub fn new(vertices: [Vertex; 3], rows: Range<i32>, columns: Range<i32>) -> Self {
        let vertices @ [a, b, c] = sorted(vertices);
        let turn = first_pixel(b.y).max(rows.start);
        let long = Edge::new(a, c, rows.start);
        let short = if rows.start < turn {
            Edge::new(a, b, rows.start)
        } else {
            long.clone()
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

    /// Gives `more` the spans that are not empty, until it returns false. Quicker than iterating,
    /// as the edges stay in registers.
    #[inline(always)]
    pub fn visit(&mut self, mut more: impl FnMut(Span) -> bool) {
        let mut going = true;
        while going && !self.rows.is_empty() {
            let mut y = self.rows.start;
            if y == self.turn {
                self.short = Edge::new(self.vertices[1], self.vertices[2], y);
            }
            let end = if y < self.turn {
                self.turn.min(self.rows.end)
            } else {
                self.rows.end
            };
            let (mut long, mut short, columns) =
                (self.long.clone(), self.short.clone(), self.columns.clone());
            while going && y < end {
                let x = between(self.settle(long.advance(), short.advance(), y), &columns);
                if x.start < x.end {
                    going = more(Span { y, x });
                }
                y += 1;
            }
            (self.long.x, self.short.x, self.rows.start) = (long.x, short.x, y);
        }
    }

    #[inline(always)]
    fn settle(&self, long: (i32, bool), short: (i32, bool), y: i32) -> (i32, i32) {
        if long.1 && short.1 {
            (long.0, short.0)
        } else {
            self.crossings(y)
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
        let (long, short) = (self.long.advance(), self.short.advance());
        Some(Span {
            y,
            x: between(self.settle(long, short, y), &self.columns),
        })
    }
}

/// The part of `columns` between two crossings.
#[inline(always)]
fn between((one, other): (i32, i32), columns: &Range<i32>) -> Range<i32> {
    let (left, right) = if one < other {
        (one, other)
    } else {
        (other, one)
    };
    left.max(columns.start)..right.min(columns.end)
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
            for Span { y, x } in Spans::new(vertices, rows, -4096..4096) {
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

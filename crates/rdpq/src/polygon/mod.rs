//! Convex polygons as the RDP's triangle commands.
//!
//! Without antialiasing the RDP draws a pixel if its top left corner is between two edges. So
//! shapes move up and left by half a pixel, edges start on whole rows, and each edge is worked
//! out from its own two ends alone. Neighbours then agree on it to the bit.

mod attributes;
mod clip;

pub use attributes::{Attributes, Plane};

use crate::command::{op, pair, word};
use crate::float::{ceil, fixed, max, min};
use crate::rectangle::Area;
use crate::stream::{EVERYTHING, PIPE, Stream};

/// A place on the target, in pixels.
pub type Point = [f32; 2];

/// A quad gains a corner at each side that clips it; the rest is room for rounding.
type Corners = heapless::Vec<Point, 12>;

/// The least and the greatest coordinates.
fn extremes(corners: &[Point]) -> [Point; 2] {
    let (mut least, mut most) = (corners[0], corners[0]);
    for &[x, y] in &corners[1..] {
        least = [min(least[0], x), min(least[1], y)];
        most = [max(most[0], x), max(most[1], y)];
    }
    [least, most]
}

/// Holds every pixel that the polygon draws.
pub fn bounds(corners: &[Point]) -> Area {
    let [least, most] = extremes(corners);
    // Slopes are rounded, and far corners are clipped with an error that grows with them.
    let size = max(most[0] - least[0], most[1] - least[1]);
    let slack = 0.125 + size * (1.0 / (1 << 20) as f32);
    let pixel = |at: f32| ceil((at - 0.5).clamp(-4096.0, 4096.0));
    Area {
        x0: pixel(least[0] - slack),
        y0: pixel(least[1] - slack),
        x1: pixel(most[0] + slack),
        y1: pixel(most[1] + slack),
    }
}

/// The first row whose centre is not above `point`.
#[inline]
fn row_of(point: Point) -> i32 {
    ceil(point[1] - 0.5)
}

/// A side, in 16.16 pixels, from the row in hand up to `end`.
#[derive(Clone, Copy)]
struct Edge {
    x: i32,
    slope: i32,
    end: i32,
}

impl Edge {
    /// The side from `top` to `bottom`, which crosses `row`.
    fn new(top: Point, bottom: Point, row: i32) -> Self {
        let (first, end) = (row_of(top), row_of(bottom));
        let (width, height) = (bottom[0] - top[0], bottom[1] - top[1]);
        let drop = first as f32 + 0.5 - top[1];
        let (shift, slope) = if end - first == 1 {
            // Its slope may not fit, and one row needs none.
            (width * (drop / height).clamp(0.0, 1.0), 0)
        } else {
            let slope = width / height;
            // The RDP drops the low three bits.
            (drop * slope, (fixed(slope) + 4) & !7)
        };
        let x = fixed(top[0] - 0.5 + shift) & !1;
        Self { x, slope, end }.after(row - first)
    }

    fn after(self, rows: i32) -> Self {
        let x = self.x.wrapping_add(self.slope.wrapping_mul(rows));
        Self { x, ..self }
    }

    fn word(self) -> u64 {
        u64::from(self.x as u32) << 32 | u64::from(self.slope as u32)
    }
}

/// The sides from the top corner down one way round.
struct Chain<'c> {
    corners: &'c [Point],
    at: usize,
    step: usize,
    is_left: bool,
}

impl Chain<'_> {
    /// The side that crosses `row`, which is above the lowest corner.
    fn edge_at(&mut self, row: i32) -> Edge {
        loop {
            let top = self.corners[self.at];
            self.at += self.step;
            if self.at >= self.corners.len() {
                self.at -= self.corners.len();
            }
            if row_of(self.corners[self.at]) > row {
                return Edge::new(top, self.corners[self.at], row);
            }
        }
    }
}

/// A convex polygon that the RDP's numbers can hold, with rows inside the scissor.
pub struct Outline {
    corners: Corners,
    clockwise: bool,
    top: usize,
    first_row: i32,
    end_row: i32,
}

impl Outline {
    /// `None` if nothing of the three or four `corners` is inside `scissor`.
    #[inline]
    pub fn new(corners: &[Point], clockwise: bool, scissor: Area) -> Option<Self> {
        let [least, most] = extremes(corners);
        if most[0] < scissor.x0 as f32 || least[0] > scissor.x1 as f32 || scissor.is_empty() {
            return None;
        }
        let mut corners = Corners::from_slice(corners).ok()?;
        let [least, most] = match clip::holds(least, most) {
            true => [least, most],
            false => {
                corners = clip::clip(corners)?;
                extremes(&corners)
            }
        };
        let (first_row, end_row) = (row_of(least).max(scissor.y0), row_of(most).min(scissor.y1));
        let top = corners.iter().position(|corner| corner[1] == least[1])?;
        (first_row < end_row).then_some(Self {
            corners,
            clockwise,
            top,
            first_row,
            end_row,
        })
    }

    /// Appends its commands. Each has one long side and up to two on the other side.
    pub fn draw(&self, stream: &mut Stream, attributes: &Attributes) {
        let chain = |step, is_left| Chain {
            corners: &self.corners,
            at: self.top,
            step,
            is_left,
        };
        let mut major_chain = chain(1, !self.clockwise);
        let mut minor_chain = chain(self.corners.len() - 1, self.clockwise);
        let mut row = self.first_row;
        let (mut major, mut minor) = (major_chain.edge_at(row), minor_chain.edge_at(row));
        let opcode = op::TRIANGLE | attributes.opcode_flags();
        let uses = if attributes.texture.is_empty() {
            PIPE
        } else {
            EVERYTHING
        };
        loop {
            if minor.end > major.end {
                core::mem::swap(&mut major, &mut minor);
                core::mem::swap(&mut major_chain, &mut minor_chain);
            }
            let limit = major.end.min(self.end_row);
            let middle = minor.end.min(limit);
            let lower = match middle < limit {
                true => minor_chain.edge_at(middle),
                false => minor.after(middle - row),
            };
            let end = lower.end.min(limit);

            let direction = u32::from(major_chain.is_left) << 23;
            let rows = word(
                opcode,
                direction | (end * 4) as u32,
                pair(middle * 4, row * 4),
            );
            stream.push_using(uses, &[rows, lower.word(), major.word(), minor.word()]);
            attributes.push(stream, major.x, row, major.slope);

            if end == self.end_row {
                return;
            }
            let go_on = |chain: &mut Chain, edge: Edge, from: i32| match edge.end > end {
                true => edge.after(end - from),
                false => chain.edge_at(end),
            };
            major = go_on(&mut major_chain, major, row);
            minor = go_on(&mut minor_chain, lower, middle);
            row = end;
        }
    }
}

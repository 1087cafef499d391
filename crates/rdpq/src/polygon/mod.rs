//! Convex polygons as the RDP's triangle commands.
//!
//! A triangle command has one long side and, opposite it, two short ones. A polygon is drawn from
//! the top down, with a new command wherever the long side ends, so a turned quad takes two.
//!
//! Without antialiasing the RDP draws a pixel if its top left corner is between two edges. So
//! shapes move up and left by half a pixel, edges start on whole rows, and each edge is worked
//! out from its own two ends alone. Neighbours then agree on it to the bit.

mod attributes;
mod clip;

pub use attributes::{Block, Plane, Side};

use crate::command::{op, pair, word};
use crate::float::{fixed, is_within};
use crate::rectangle::Area;
use crate::stream::{EVERYTHING, PIPE, Stream};

/// A place on the target, in pixels.
pub type Point = [f32; 2];

/// A quad gains a corner at each side that clips it; the rest is room for rounding.
const MOST_CORNERS: usize = 10;
/// A pixel in 16.16.
const ONE: i32 = 1 << 16;

/// The first pixel whose centre is not before `at`, which is 16.16.
#[inline(always)]
fn pixel_from(at: i32) -> i32 {
    (at + (ONE / 2 - 1)) >> 16
}

/// Holds every pixel of a polygon with these extremes, whose width and height add up to `size`.
#[inline(always)]
pub fn pixels_around(least: Point, most: Point, size: f32) -> Area {
    const FAR: i32 = 4096;
    // Slopes are rounded, and far corners are placed with an error that grows with them.
    let slack = 0.125 + size * (1.0 / (1 << 20) as f32);
    let pixel = |at: f32| match is_within(at, FAR as f32) {
        true => pixel_from(fixed(at)),
        false if at.is_sign_negative() => -FAR,
        false => FAR,
    };
    Area {
        x0: pixel(least[0] - slack),
        y0: pixel(least[1] - slack),
        x1: pixel(most[0] + slack),
        y1: pixel(most[1] + slack),
    }
}

/// In 16.16 pixels.
#[derive(Clone, Copy, Default)]
struct Corner {
    x: i32,
    y: i32,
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
    #[inline(always)]
    fn new(top: Corner, bottom: Corner, row: i32) -> Self {
        let (first, end) = (pixel_from(top.y), pixel_from(bottom.y));
        let slope = (bottom.x - top.x) as f32 / (bottom.y - top.y) as f32;
        let drop = (first * ONE + ONE / 2 - top.y) as f32 * (1.0 / ONE as f32);
        let edge = Self {
            x: (top.x - ONE / 2 + fixed(drop * slope)) & !1,
            // The RDP drops the low three bits. The slope of a single row may not fit at all.
            slope: if end - first == 1 {
                0
            } else {
                (fixed(slope) + 4) & !7
            },
            end,
        };
        if row == first {
            edge
        } else {
            edge.after(row - first)
        }
    }

    #[inline(always)]
    fn after(self, rows: i32) -> Self {
        let x = self.x.wrapping_add(self.slope.wrapping_mul(rows));
        Self { x, ..self }
    }

    #[inline(always)]
    fn word(self) -> u64 {
        (self.x as u64) << 32 | u64::from(self.slope as u32)
    }
}

/// The sides from the top corner to the bottom one, either clockwise or anticlockwise.
#[derive(Clone, Copy)]
struct Chain {
    edge: Edge,
    /// The corner that `edge` leads to.
    at: usize,
    step: usize,
}

/// A convex polygon that the RDP's numbers can hold.
pub struct Outline {
    /// Not an array, which would take a call of `memset` for each sprite.
    corners: heapless::Vec<Corner, MOST_CORNERS>,
    clockwise: bool,
    top: usize,
    /// The rows to draw, which are inside the scissor.
    first_row: i32,
    end_row: i32,
}

impl Outline {
    /// An empty outline, to [trace](Self::trace) in place: it is too large to move cheaply.
    #[inline(always)]
    pub fn new(clockwise: bool) -> Self {
        Self {
            corners: heapless::Vec::new(),
            clockwise,
            top: 0,
            first_row: 0,
            end_row: 0,
        }
    }

    /// Takes three or four corners, and tells whether there may be pixels inside `scissor`.
    #[inline(always)]
    pub fn trace(&mut self, corners: &[Point], scissor: &Area) -> bool {
        if corners.iter().all(|&corner| clip::holds(corner)) {
            self.trace_near(corners, scissor)
        } else {
            self.trace_far(corners, scissor)
        }
    }

    #[inline(never)]
    fn trace_far(&mut self, corners: &[Point], scissor: &Area) -> bool {
        clip::clip(corners).is_some_and(|corners| self.trace_near(&corners, scissor))
    }

    #[inline(never)]
    #[rcp::hot(sprite)]
    fn trace_near(&mut self, corners: &[Point], scissor: &Area) -> bool {
        let (mut left, mut top, mut right, mut bottom) = (i32::MAX, i32::MAX, i32::MIN, i32::MIN);
        self.corners.clear();
        for (at, point) in corners.iter().enumerate() {
            let (x, y) = (fixed(point[0]), fixed(point[1]));
            if self.corners.push(Corner { x, y }).is_err() {
                return false;
            }
            if y < top {
                (top, self.top) = (y, at);
            }
            (left, right, bottom) = (left.min(x), right.max(x), bottom.max(y));
        }
        self.first_row = pixel_from(top).max(scissor.y0);
        self.end_row = pixel_from(bottom).min(scissor.y1);
        let columns = (left >> 16).max(scissor.x0)..((right >> 16) + 1).min(scissor.x1);
        self.first_row < self.end_row && !columns.is_empty()
    }

    /// Moves `chain` on to the side that crosses `row`, which is above the lowest corner.
    #[inline(never)]
    #[rcp::hot(sprite)]
    fn advance(&self, chain: &mut Chain, row: i32) {
        loop {
            let top = self.corners[chain.at];
            chain.at += chain.step;
            if chain.at >= self.corners.len() {
                chain.at -= self.corners.len();
            }
            let bottom = self.corners[chain.at];
            if pixel_from(bottom.y) > row {
                chain.edge = Edge::new(top, bottom, row);
                return;
            }
        }
    }

    /// Appends its commands, each with one long side and up to two opposite. After each,
    /// `push_blocks` appends the coefficients that the opcode's flags `blocks` announce.
    #[inline(always)]
    pub fn draw(
        &self,
        stream: &mut Stream,
        blocks: u8,
        anchor: Point,
        push_blocks: impl Fn(&mut Stream, Side),
    ) {
        let uses = if blocks & op::WITH_TEXTURE == 0 {
            PIPE
        } else {
            EVERYTHING
        };
        let mut row = self.first_row;
        // Sides that have just ended, so that the loop starts by moving on from them.
        let edge = Edge {
            x: 0,
            slope: 0,
            end: row,
        };
        let chain = |step| Chain {
            edge,
            at: self.top,
            step,
        };
        let (mut forward, mut backward) = (chain(1), chain(self.corners.len() - 1));
        while row < self.end_row {
            for chain in [&mut forward, &mut backward] {
                if chain.edge.end == row {
                    self.advance(chain, row);
                }
            }
            let (major, minor, is_left) = match forward.edge.end >= backward.edge.end {
                true => (&mut forward, &mut backward, !self.clockwise),
                false => (&mut backward, &mut forward, self.clockwise),
            };
            let (long, upper) = (major.edge, minor.edge);
            let limit = long.end.min(self.end_row);
            let middle = upper.end.min(limit);
            if middle < limit {
                self.advance(minor, middle);
            }
            let lower = minor.edge;
            let end = lower.end.min(limit);

            let high = u32::from(is_left) << 23 | (end * 4) as u32;
            let rows = word(op::TRIANGLE | blocks, high, pair(middle * 4, row * 4));
            stream.push_using(uses, &[rows, lower.word(), long.word(), upper.word()]);
            let pixels = |bits: i32| bits as f32 * (1.0 / ONE as f32);
            let side = Side {
                x: pixels(long.x + ONE / 2) - anchor[0],
                y: pixels(row * ONE + ONE / 2) - anchor[1],
                slope: pixels(long.slope),
            };
            push_blocks(stream, side);

            major.edge = long.after(end - row);
            minor.edge = lower.after(end - middle);
            row = end;
        }
    }
}

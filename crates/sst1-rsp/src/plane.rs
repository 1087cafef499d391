//! Parameters that are linear over the buffer, and their ranges over a triangle.

use core::ops::Range;

use sst1::state::Target;
use sst1::{Gradient, Triangle};

/// A parameter's value in column 0 of buffer row 0, and its steps. Its arithmetic wraps.
#[derive(Clone, Copy, Default)]
pub struct Plane {
    pub at_zero: i64,
    pub dx: i64,
    pub dy: i64,
}

impl Plane {
    #[inline(always)]
    pub const fn constant(value: i64) -> Self {
        Self {
            at_zero: value,
            dx: 0,
            dy: 0,
        }
    }

    #[inline(always)]
    pub fn at(&self, column: i32, row: i32) -> i64 {
        let (across, down) = (
            self.dx.wrapping_mul(column.into()),
            self.dy.wrapping_mul(row.into()),
        );
        self.at_zero.wrapping_add(across).wrapping_add(down)
    }

    /// The value at zero and the two steps of `self` times 2^`shift`, with `bias` then added.
    /// The shift is -4 or more, and only the low 60 bits are right.
    #[inline(always)]
    pub fn terms(&self, shift: i32, bias: i64) -> [i64; 3] {
        let scaled = |term: i64| term << (shift + 4) >> 4;
        [
            scaled(self.at_zero).wrapping_add(bias),
            scaled(self.dx),
            scaled(self.dy),
        ]
    }
}

/// How a triangle's coordinates lie in the buffer.
#[derive(Clone, Copy)]
pub struct Placement {
    /// From the pixel that its start values belong to, to column 0 of row 0.
    to_zero: (i32, i32),
    /// Rows run against y.
    pub is_flipped: bool,
    /// Its first buffer row, and how many it has.
    pub top: u32,
    pub rows: u32,
}

impl Placement {
    /// `None` unless the triangle lies within the first `rows` of the buffer.
    #[inline(always)]
    pub fn new(target: &Target, triangle: &Triangle, rows: u32) -> Option<Self> {
        let ((x, y), Range { start, end }) = (triangle.origin(), triangle.rows.clone());
        let (is_flipped, count) = (
            target.bottom_origin.is_some(),
            end.wrapping_sub(start) as u32,
        );
        let (top, y_of_zero) = match is_flipped {
            true => (target.row(end - 1), target.row(end - 1) + end - 1),
            false => (start, 0),
        };
        let Range {
            start: left,
            end: right,
        } = triangle.columns;
        let has_columns = left as u32 <= right as u32 && right as usize <= target.stride;
        let fits = (top as u32) < rows && start < end && count <= rows - top as u32;
        (fits && has_columns).then_some(Self {
            to_zero: (-x, y_of_zero - y),
            is_flipped,
            top: top as u32,
            rows: count,
        })
    }

    /// The pixel in this column and buffer row.
    #[inline(always)]
    pub fn point(&self, column: i32, row: i32) -> Point {
        let down = if self.is_flipped { -row } else { row };
        (16 * (self.to_zero.0 + column), 16 * (self.to_zero.1 + down))
    }

    /// The low 32 bits of [`Self::plane`]'s terms.
    #[inline(always)]
    pub fn narrow_terms(&self, gradient: &Gradient<i32>) -> (i32, i32, i32) {
        let dy = if self.is_flipped {
            gradient.dy.wrapping_neg()
        } else {
            gradient.dy
        };
        (gradient.at(self.to_zero.0, self.to_zero.1), gradient.dx, dy)
    }

    #[rcp::hot(voodoo, 7, small)]
    pub fn plane(&self, gradient: &Gradient<i64>) -> Plane {
        Plane {
            at_zero: gradient.at(self.to_zero.0, self.to_zero.1),
            dx: gradient.dx,
            dy: if self.is_flipped {
                gradient.dy.wrapping_neg()
            } else {
                gradient.dy
            },
        }
    }
}

/// In sixteenths of a pixel from a triangle's origin.
pub type Point = (i32, i32);

/// The three corners: a quick [`Hull`], and nearly always tight enough.
#[inline(always)]
pub fn corners(triangle: &Triangle) -> [Point; 3] {
    let (x, y) = triangle.origin();
    let place = |index: usize| {
        let corner = triangle.vertices[index];
        (
            i32::from(corner.x) - 16 * x - 8,
            i32::from(corner.y) - 16 * y - 8,
        )
    };
    [place(0), place(1), place(2)]
}

/// Points that have all of a triangle's pixels between them. What is linear takes its extremes
/// there.
#[derive(Clone, Copy)]
pub struct Hull<'a> {
    pub points: &'a [Point],
    /// The points are pixels. If not, rounding may put a pixel just outside them.
    pub is_exact: bool,
    /// No pixel is further from the origin, across and down.
    pub reach: Point,
}

/// [`Hull::reach`], by the columns and rows that are to be drawn.
#[inline(always)]
pub fn reach(triangle: &Triangle) -> Point {
    let ((x, y), Triangle { columns, rows, .. }) = (triangle.origin(), triangle);
    (
        16 * (x - columns.start).max(columns.end - 1 - x),
        16 * (y - rows.start).max(rows.end - 1 - y),
    )
}

/// Sixteen times a parameter at a point. The parameter must pass [`cannot_overflow`].
#[inline(always)]
pub fn value(gradient: &Gradient<i64>, (x, y): Point) -> i64 {
    16 * gradient.start + i64::from(x) * gradient.dx + i64::from(y) * gradient.dy
}

impl Hull<'_> {
    /// How far a pixel's [`value`] may lie outside those of the points.
    #[inline(always)]
    pub fn margin(&self, gradient: &Gradient<i64>) -> i64 {
        // Edges are rounded by less than 2^-11 of a pixel.
        if self.is_exact {
            0
        } else {
            gradient.dx.abs() >> 6
        }
    }

    /// The least and the most that the parameter is at any pixel. It must pass [`cannot_overflow`].
    #[rcp::hot(voodoo, 7, small)]
    pub fn range(&self, gradient: &Gradient<i64>) -> (i64, i64) {
        let (mut least, mut most) = (1 << 62, -1 << 62);
        for &point in self.points {
            let value = value(gradient, point);
            (least, most) = (value.min(least), value.max(most));
        }
        (
            (least - self.margin(gradient)) >> 4,
            (most + self.margin(gradient)) >> 4,
        )
    }
}

/// Whether the terms are small enough for [`value`] to fit 64 bits anywhere on the screen.
#[inline(always)]
pub fn cannot_overflow(gradient: &Gradient<i64>) -> bool {
    let size = |term: i64| term ^ term >> 63;
    (size(gradient.start) >> 8 | size(gradient.dx) | size(gradient.dy)) >> 44 == 0
}

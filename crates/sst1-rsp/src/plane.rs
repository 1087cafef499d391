//! Parameters that are linear over the buffer, and their ranges over a triangle.

use alloc::vec::Vec;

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
    #[inline]
    pub const fn constant(value: i64) -> Self {
        Self {
            at_zero: value,
            dx: 0,
            dy: 0,
        }
    }

    #[inline]
    pub fn at(&self, column: i32, row: i32) -> i64 {
        let (across, down) = (self.dx.wrapping_mul(column.into()), self.dy.wrapping_mul(row.into()));
        self.at_zero.wrapping_add(across).wrapping_add(down)
    }

    /// The value at zero and the two steps of `self << shift`, with `bias` then added.
    #[inline]
    pub fn terms(&self, shift: u32, bias: i64) -> [i64; 3] {
        [(self.at_zero << shift).wrapping_add(bias), self.dx << shift, self.dy << shift]
    }
}

/// How a triangle's coordinates lie in the buffer.
#[derive(Clone, Copy)]
pub struct Placement {
    /// The column and row that its start values belong to.
    origin: (i32, i32),
    /// Rows run against y.
    is_flipped: bool,
}

impl Placement {
    /// For a triangle that has rows.
    #[inline]
    pub fn new(target: &Target, triangle: &Triangle) -> Self {
        let ((x, y), first) = (triangle.origin(), triangle.rows.start);
        let is_flipped = target.bottom_origin.is_some();
        Self {
            origin: (x, if is_flipped { target.row(first) + first - y } else { y }),
            is_flipped,
        }
    }

    #[inline]
    pub fn plane(&self, gradient: &Gradient<i64>) -> Plane {
        let steps = Plane {
            at_zero: gradient.start,
            dx: gradient.dx,
            dy: if self.is_flipped { gradient.dy.wrapping_neg() } else { gradient.dy },
        };
        Plane {
            at_zero: steps.at(-self.origin.0, -self.origin.1),
            ..steps
        }
    }
}

/// In sixteenths of a pixel from a triangle's origin.
pub type Point = (i32, i32);

/// The three corners: a quick [`Hull`], and nearly always tight enough.
#[inline]
pub fn corners(triangle: &Triangle) -> [Point; 3] {
    let (x, y) = triangle.origin();
    let place = |index: usize| {
        let corner = triangle.vertices[index];
        (i32::from(corner.x) - 16 * x - 8, i32::from(corner.y) - 16 * y - 8)
    };
    [place(0), place(1), place(2)]
}

/// Both ends of every span: an exact [`Hull`].
pub fn span_ends(triangle: &Triangle) -> Vec<Point> {
    let (x, y) = triangle.origin();
    let spans = triangle.spans().filter(|span| !span.x.is_empty());
    let ends = spans.flat_map(|span| {
        [span.x.start, span.x.end - 1].map(|end| (16 * (end - x), 16 * (span.y - y)))
    });
    ends.collect()
}

/// Points that have all of a triangle's pixels between them. What is linear takes its extremes there.
#[derive(Clone, Copy)]
pub struct Hull<'a> {
    pub points: &'a [Point],
    /// The points are pixels. If not, rounding may put a pixel just outside them.
    pub is_exact: bool,
}

/// Sixteen times a parameter at a point. The parameter must be [`tame`].
#[inline]
pub fn value(gradient: &Gradient<i64>, (x, y): Point) -> i64 {
    16 * gradient.start + i64::from(x) * gradient.dx + i64::from(y) * gradient.dy
}

impl Hull<'_> {
    /// How far a pixel's [`value`] may lie outside those of the points.
    #[inline]
    pub fn doubt(&self, gradient: &Gradient<i64>) -> i64 {
        // Edges are rounded by less than 2^-11 of a pixel.
        if self.is_exact { 0 } else { gradient.dx.abs() >> 6 }
    }

    hot! {
        /// The least and the most that the parameter is at any pixel. It must be [`tame`].
        pub fn range(&self, gradient: &Gradient<i64>) -> (i64, i64) {
            let (mut least, mut most) = (1 << 62, -1 << 62);
            for &point in self.points {
                let value = value(gradient, point);
                (least, most) = (value.min(least), value.max(most));
            }
            ((least - self.doubt(gradient)) >> 4, (most + self.doubt(gradient)) >> 4)
        }
    }
}

/// Whether [`value`] cannot overflow.
#[inline]
pub fn tame(gradient: &Gradient<i64>) -> bool {
    let size = |term: i64| term ^ term >> 63;
    (size(gradient.start) >> 8 | size(gradient.dx) | size(gradient.dy)) >> 44 == 0
}

//! Parameters that are linear over the buffer, and their ranges over a triangle.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use sst1::state::Target;
use sst1::{Gradient, Triangle};

/// A parameter's value in column 0 of buffer row 0, and its steps. Its arithmetic wraps.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Plane {
    pub at_zero: i64,
    pub dx: i64,
    pub dy: i64,
}

impl Plane {
    pub const fn constant(value: i64) -> Self {
        Self {
            at_zero: value,
            dx: 0,
            dy: 0,
        }
    }

    #[inline]
    pub fn at(&self, column: i32, row: i32) -> i64 {
        let (across, down) = (
            self.dx.wrapping_mul(column.into()),
            self.dy.wrapping_mul(row.into()),
        );
        self.at_zero.wrapping_add(across).wrapping_add(down)
    }

    #[inline]
    pub fn shifted(&self, bits: u32) -> Self {
        Self {
            at_zero: self.at_zero << bits,
            dx: self.dx << bits,
            dy: self.dy << bits,
        }
    }

    #[inline]
    pub fn plus(self, value: i64) -> Self {
        Self {
            at_zero: self.at_zero.wrapping_add(value),
            ..self
        }
    }

    /// The plane of the bitwise complement.
    #[inline]
    pub fn inverted(&self) -> Self {
        Self {
            at_zero: !self.at_zero,
            dx: self.dx.wrapping_neg(),
            dy: self.dy.wrapping_neg(),
        }
    }

    #[inline]
    pub fn terms(&self) -> [i64; 3] {
        [self.at_zero, self.dx, self.dy]
    }
}

/// How a triangle's coordinates lie in the buffer.
#[derive(Clone, Copy)]
pub struct Placement {
    /// The column and row that its start values belong to.
    origin: (i32, i32),
    /// -1 if rows run against y, otherwise 1.
    direction: i32,
}

impl Placement {
    /// For a triangle that has rows.
    #[inline]
    pub fn new(target: &Target, triangle: &Triangle) -> Self {
        let direction = if target.bottom_origin.is_some() {
            -1
        } else {
            1
        };
        let ((x, y), first) = (triangle.origin(), triangle.rows.start);
        Self {
            origin: (x, target.row(first) + direction * (y - first)),
            direction,
        }
    }

    #[inline]
    pub fn plane(&self, gradient: &Gradient<i64>) -> Plane {
        let steps = Plane {
            at_zero: gradient.start,
            dx: gradient.dx,
            dy: if self.direction < 0 {
                gradient.dy.wrapping_neg()
            } else {
                gradient.dy
            },
        };
        Plane {
            at_zero: steps.at(-self.origin.0, -self.origin.1),
            ..steps
        }
    }
}

#[inline]
pub fn widened(gradient: &Gradient<i32>) -> Gradient<i64> {
    Gradient {
        start: gradient.start.into(),
        dx: gradient.dx.into(),
        dy: gradient.dy.into(),
    }
}

/// Points that have all of a triangle's pixels between them, in sixteenths of a pixel from its
/// origin. What is linear takes its extremes at them.
#[derive(Default)]
pub struct Hull {
    points: Vec<(i32, i32)>,
    /// The points are pixels. If not, rounding may put a pixel just outside them.
    exact: bool,
}

impl Hull {
    /// The three corners: quick, and nearly always tight enough.
    #[inline]
    pub fn set_to_corners(&mut self, triangle: &Triangle) {
        let (x, y) = triangle.origin();
        let corners = triangle.vertices.map(|corner| {
            (
                i32::from(corner.x) - 16 * x - 8,
                i32::from(corner.y) - 16 * y - 8,
            )
        });
        self.points.clear();
        self.points.extend_from_slice(&corners);
        self.exact = false;
    }

    /// Both ends of every span. Returns whether there are any.
    #[inline(never)]
    pub fn set_to_spans(&mut self, triangle: &Triangle) -> bool {
        let (x, y) = triangle.origin();
        self.points.clear();
        for span in triangle.spans().filter(|span| !span.x.is_empty()) {
            let ends = [span.x.start, span.x.end - 1];
            self.points
                .extend(ends.map(|end| (16 * (end - x), 16 * (span.y - y))));
        }
        self.exact = true;
        !self.points.is_empty()
    }

    /// Sixteen times the parameter at each point. It must be [`tame`].
    #[inline]
    pub fn values(&self, gradient: &Gradient<i64>) -> impl Iterator<Item = i64> {
        self.points.iter().map(|&(x, y)| {
            16 * gradient.start + i64::from(x) * gradient.dx + i64::from(y) * gradient.dy
        })
    }

    /// Holds the parameter's value at every pixel. It must be [`tame`].
    #[inline(never)]
    pub fn range(&self, gradient: &Gradient<i64>) -> RangeInclusive<i64> {
        let (mut least, mut most) = (i64::MAX, i64::MIN);
        for value in self.values(gradient) {
            (least, most) = (least.min(value), most.max(value));
        }
        // Edges are rounded by less than 2^-11 of a pixel.
        let doubt = if self.exact {
            0
        } else {
            gradient.dx.abs() >> 6
        };
        (least - doubt) >> 4..=(most + doubt) >> 4
    }
}

/// Whether a [`Hull`] can evaluate the parameter without overflow.
#[inline]
pub fn tame(gradient: &Gradient<i64>) -> bool {
    let size = |term: i64| term ^ term >> 63;
    (size(gradient.start) >> 8 | size(gradient.dx) | size(gradient.dy)) >> 44 == 0
}

//! Cutting polygons down to the range of the RDP's edge walker. The scissor does the rest.

use super::{MOST_CORNERS, Point};

type Corners = heapless::Vec<Point, MOST_CORNERS>;

/// The walker runs on for three quarters of a row past a side's end, and wraps at 2,048. Between
/// these it stays short of that.
const LEAST: Point = [-64.0, -256.0];
const MOST: Point = [1088.0, 1280.0];

/// Whether a corner needs no clipping.
#[inline(always)]
pub fn holds([x, y]: Point) -> bool {
    // By the bits, since the FPU compares slowly.
    let is_between = |at: f32, axis: usize| {
        at.to_bits() <= MOST[axis].to_bits()
            || (at.to_bits() as i32) <= LEAST[axis].to_bits() as i32
    };
    is_between(x, 0) && is_between(y, 1)
}

/// What is in range of the polygon, if anything.
#[inline(never)]
pub fn clip(corners: &[Point]) -> Option<Corners> {
    let mut corners = Corners::from_slice(corners).ok()?;
    for axis in 0..2 {
        corners = cut(&corners, axis, LEAST[axis], |at| at >= LEAST[axis])?;
        corners = cut(&corners, axis, MOST[axis], |at| at <= MOST[axis])?;
    }
    Some(corners)
}

fn cut(corners: &[Point], axis: usize, limit: f32, keeps: impl Fn(f32) -> bool) -> Option<Corners> {
    let mut kept = Corners::new();
    let mut previous = *corners.last()?;
    for &corner in corners {
        // Always from the inside out, so that both polygons at a side cut it at the same point.
        match (keeps(previous[axis]), keeps(corner[axis])) {
            (true, false) => kept.push(crossing(previous, corner, axis, limit)).ok()?,
            (false, true) => kept.push(crossing(corner, previous, axis, limit)).ok()?,
            _ => {}
        }
        if keeps(corner[axis]) {
            kept.push(corner).ok()?;
        }
        previous = corner;
    }
    (kept.len() >= 3).then_some(kept)
}

fn crossing(inside: Point, outside: Point, axis: usize, limit: f32) -> Point {
    let ([from, to], other) = (
        [inside, outside].map(|point| point.map(f64::from)),
        1 - axis,
    );
    let part = (f64::from(limit) - from[axis]) / (to[axis] - from[axis]);
    let mut point = [limit; 2];
    point[other] = (from[other] + (to[other] - from[other]) * part) as f32;
    point
}

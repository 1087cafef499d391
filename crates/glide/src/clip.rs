//! Cutting polygons and lines to a rectangle.
//!
//! This is off the common path, and works in doubles, in which nothing that [`float`] lets through
//! can overflow or become denormal.

use alloc::vec::Vec;
use core::array;
use core::hint::black_box;

use crate::{COORDINATE_LIMIT, SplitVertex, Vertex, float};

/// The least and the greatest x and y.
pub type Bounds = [[f64; 2]; 2];

/// What the chip can take.
pub const CHIP: Bounds = [[-COORDINATE_LIMIT as f64; 2], [COORDINATE_LIMIT as f64; 2]];

/// A vertex further out than this is taken for the result of a failed division, and dropped.
const FARTHEST: f32 = (1 << 30) as f32;

/// A vertex as a row of numbers, x and y first, all of which are linear on the screen.
#[derive(Clone, Copy)]
pub struct Point {
    pub values: [f64; 11],
    is_split: bool,
}

impl Point {
    /// `None` if it is nowhere.
    #[inline(never)]
    pub fn new(split: &SplitVertex) -> Option<Self> {
        let vertex = &split.vertex;
        let is_somewhere = |at: f32| at.to_bits() << 1 <= FARTHEST.to_bits() << 1;
        let [red, green, blue] = vertex.color.map(|level| float::up_to(level, 255.0));
        let values = [
            float::signed(vertex.x),
            float::signed(vertex.y),
            red,
            green,
            blue,
            float::up_to(vertex.alpha, 255.0),
            float::up_to(vertex.z, 65535.0),
            float::signed(vertex.oow),
            float::signed(vertex.sow),
            float::signed(vertex.tow),
            float::signed(split.texture_oow.unwrap_or(vertex.oow)),
        ];
        (is_somewhere(vertex.x) && is_somewhere(vertex.y)).then_some(Self {
            values: black_box(values).map(f64::from),
            is_split: split.texture_oow.is_some(),
        })
    }

    pub fn vertex(&self) -> SplitVertex {
        let narrow = |value: f64| black_box(if value.abs() < 1e-30 { 0.0 } else { value }) as f32;
        let [x, y, red, green, blue, alpha, z, oow, sow, tow, own] = self.values.map(narrow);
        SplitVertex {
            vertex: Vertex {
                x,
                y,
                color: [red, green, blue],
                alpha,
                z,
                oow,
                sow,
                tow,
            },
            texture_oow: self.is_split.then_some(own),
        }
    }
}

/// One side of a rectangle.
#[derive(Clone, Copy)]
struct Side {
    axis: usize,
    limit: f64,
    outward: f64,
}

impl Side {
    fn all([least, greatest]: Bounds) -> impl Iterator<Item = Self> {
        (0..2).flat_map(move |axis| {
            [(least[axis], -1.0), (greatest[axis], 1.0)].map(|(limit, outward)| Self {
                axis,
                limit,
                outward,
            })
        })
    }

    fn keeps(self, point: &Point) -> bool {
        (point.values[self.axis] - self.limit) * self.outward <= 0.0
    }

    /// Where the line between two points crosses this side, if it does. Working from the inner
    /// point gives both polygons along an edge the same result, and so leaves no crack.
    fn crossing(self, a: &Point, b: &Point) -> Option<Point> {
        let (inner, outer) = match (self.keeps(a), self.keeps(b)) {
            (true, false) => (a.values, b.values),
            (false, true) => (b.values, a.values),
            _ => return None,
        };
        let share = (self.limit - inner[self.axis]) / (outer[self.axis] - inner[self.axis]);
        let mut values = array::from_fn(|at| inner[at] + (outer[at] - inner[at]) * share);
        values[self.axis] = self.limit;
        Some(Point {
            values,
            is_split: a.is_split || b.is_split,
        })
    }
}

/// What is within `bounds` of a convex polygon: nothing, if one of its vertices is nowhere.
pub fn polygon(vertices: &[SplitVertex], bounds: Bounds) -> Vec<SplitVertex> {
    let points: Option<Vec<Point>> = vertices.iter().map(Point::new).collect();
    let mut points = points.unwrap_or_default();
    for side in Side::all(bounds) {
        if points.iter().all(|point| side.keeps(point)) {
            continue;
        }
        let edges = points.iter().zip(points.iter().cycle().skip(1));
        points = edges
            .flat_map(|(from, to)| [side.keeps(from).then_some(*from), side.crossing(from, to)])
            .flatten()
            .collect();
    }
    points.iter().map(Point::vertex).collect()
}

/// What the chip can take of a line.
pub fn line(from: &SplitVertex, to: &SplitVertex) -> Option<[SplitVertex; 2]> {
    let mut ends = [Point::new(from)?, Point::new(to)?];
    for side in Side::all(CHIP) {
        match side.crossing(&ends[0], &ends[1]) {
            Some(crossing) => ends[usize::from(side.keeps(&ends[0]))] = crossing,
            None if side.keeps(&ends[0]) => {}
            None => return None,
        }
    }
    Some(ends.map(|end| end.vertex()))
}

//! Clipping, before the division by depth.
//!
//! A transformed position is (x·z, y·z, z), with x and y in pixels and z in metres ahead. The edges
//! of a rectangle of the screen are planes there, so clipping is linear.

use core::mem::swap;

use glam::{Vec2, Vec3, vec3};

/// The nearest that anything is drawn, and the distance at which the chip's w is 1.
pub const NEAR: f32 = 0.25;
const PLANES: usize = 5;

/// A polygon of up to eight corners gains at most one from each plane.
pub const MAX_CORNERS: usize = 8 + PLANES;

pub type Polygon = heapless::Vec<Point, MAX_CORNERS>;

/// A transformed and lit vertex.
#[derive(Clone, Copy, Default)]
// Aligned so that a copy is four moves rather than a call.
#[repr(align(8))]
pub struct Point {
    pub position: Vec3,
    pub color: Vec3,
    pub st: Vec2,
}

impl Point {
    fn toward(&self, other: &Self, amount: f32) -> Self {
        Self {
            position: self.position + (other.position - self.position) * amount,
            color: self.color + (other.color - self.color) * amount,
            st: self.st + (other.st - self.st) * amount,
        }
    }
}

/// What lies behind a rectangle of the screen and beyond [`NEAR`].
#[derive(Clone, Copy)]
pub struct Frustum {
    pub min: Vec2,
    pub max: Vec2,
}

impl Frustum {
    /// How far inside each plane a transformed position is.
    #[inline]
    pub fn insides(&self, Vec3 { x, y, z }: Vec3) -> [f32; PLANES] {
        [
            z - NEAR,
            x - self.min.x * z,
            self.max.x * z - x,
            y - self.min.y * z,
            self.max.y * z - y,
        ]
    }

    /// A bit for each plane that a transformed position is outside.
    #[inline]
    pub fn outcode(&self, position: Vec3) -> u8 {
        let signs = self
            .insides(position)
            .map(|inside| u8::from(inside.is_sign_negative()));
        signs[0] | signs[1] << 1 | signs[2] << 2 | signs[3] << 3 | signs[4] << 4
    }

    /// Cuts a convex polygon by the planes in an outcode. `kept` is room to work in.
    #[rcp::hot(geometry)]
    pub fn clip<'a>(
        &self,
        mut polygon: &'a mut Polygon,
        mut kept: &'a mut Polygon,
        outcode: u8,
    ) -> &'a [Point] {
        for plane in (0..PLANES).filter(|plane| outcode >> plane & 1 != 0) {
            let (normal, offset) = self.plane(plane);
            let measure = |point: &Point| normal.dot(point.position) - offset;
            let Some(last) = polygon.last() else { break };
            let mut previous = (last, measure(last));
            kept.clear();
            for point in polygon.iter() {
                let next = (point, measure(point));
                // Going from inside to outside gives neighbours the same cut, and so no crack.
                let (inner, outer) = if previous.1 >= 0.0 {
                    (previous, next)
                } else {
                    (next, previous)
                };
                if inner.1 >= 0.0 && outer.1 < 0.0 {
                    _ = kept.push(inner.0.toward(outer.0, inner.1 / (inner.1 - outer.1)));
                }
                if next.1 >= 0.0 {
                    _ = kept.push(*point);
                }
                previous = next;
            }
            swap(&mut polygon, &mut kept);
        }
        polygon
    }

    /// The normal and offset of one of the planes of [`insides`](Self::insides).
    fn plane(&self, index: usize) -> (Vec3, f32) {
        match index {
            0 => (Vec3::Z, NEAR),
            1 => (vec3(1.0, 0.0, -self.min.x), 0.0),
            2 => (vec3(-1.0, 0.0, self.max.x), 0.0),
            3 => (vec3(0.0, 1.0, -self.min.y), 0.0),
            _ => (vec3(0.0, -1.0, self.max.y), 0.0),
        }
    }
}

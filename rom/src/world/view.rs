//! Transform and clipping.
//!
//! A transformed position is (x·z, y·z, z), with x and y in pixels and z in metres ahead. Edges of
//! the screen are planes there, so clipping is linear and the division comes last.

use core::mem::swap;

use glam::{Affine3A, Mat3, Vec2, Vec3, vec2, vec3};

use super::{Camera, HEIGHT, WIDTH};

/// The nearest that anything is drawn, and the distance at which the chip's w is 1.
pub const NEAR: f32 = 0.25;
/// Pixels per metre, a metre away.
pub const FOCAL_LENGTH: f32 = 215.0;
/// At least the length of any side plane's normal.
const PLANE_SCALE: f32 = FOCAL_LENGTH * 1.25;
const PLANES: usize = 5;

/// A polygon of up to eight corners gains at most one from each plane.
pub type Polygon = heapless::Vec<Point, { 8 + PLANES }>;

/// A transformed and lit vertex.
#[derive(Clone, Copy, Default)]
// Aligned so that a copy is four moves rather than a call.
#[repr(align(8))]
pub struct Point {
    pub position: Vec3,
    pub color: Vec3,
    pub st: Vec2,
}

#[derive(Clone, Copy)]
pub struct Sphere {
    pub centre: Vec3,
    pub radius: f32,
}

/// A camera looking through a rectangle of the screen.
#[derive(Clone, Copy)]
pub struct View {
    transform: Affine3A,
    min: Vec2,
    max: Vec2,
    /// Under the water, for a reflection.
    pub eye: Vec3,
    pub mirrored: bool,
}

impl View {
    /// The view through `rows` rows in the middle of the screen.
    pub fn new(camera: &Camera, rows: u16) -> Self {
        let [right, up, ahead] = camera.axes();
        let centre = vec2(WIDTH.into(), HEIGHT.into()) / 2.0;
        let matrix = Mat3::from_cols(
            right * FOCAL_LENGTH + ahead * centre.x,
            ahead * centre.y - up * FOCAL_LENGTH,
            ahead,
        )
        .transpose();
        let half = vec2(centre.x, (rows / 2).into());
        Self {
            transform: Affine3A::from_mat3_translation(matrix, matrix * -camera.position),
            min: centre - half,
            max: centre + half,
            eye: camera.position,
            mirrored: false,
        }
    }

    /// The same view, of the world reflected in a level surface.
    pub fn reflected(&self, height: f32) -> Self {
        let mirror = Affine3A::from_mat3_translation(
            Mat3::from_diagonal(vec3(1.0, -1.0, 1.0)),
            Vec3::Y * 2.0 * height,
        );
        Self {
            transform: self.transform * mirror,
            eye: mirror.transform_point3(self.eye),
            mirrored: !self.mirrored,
            ..*self
        }
    }

    /// The view narrowed to the rectangle around an opening, if any of that shows.
    pub fn through(&self, opening: &[Vec3]) -> Option<Self> {
        let point = |&corner| Point {
            position: self.transform(corner),
            ..Point::default()
        };
        let (polygon, spare) = (
            &mut opening.iter().map(point).collect(),
            &mut Polygon::new(),
        );
        let pixels = self
            .clip(polygon, spare, u8::MAX)
            .iter()
            .map(|point| point.position.truncate() / point.position.z);
        let (min, max) = pixels.fold((self.max, self.min), |(min, max), pixel| {
            (min.min(pixel), max.max(pixel))
        });
        // The margin keeps rounding from opening a gap at the rectangle's edge.
        min.cmplt(max).all().then(|| Self {
            min: self.min.max(min - 1.0),
            max: self.max.min(max + 1.0),
            ..*self
        })
    }

    #[inline]
    pub fn transform(&self, position: Vec3) -> Vec3 {
        self.transform.transform_point3(position)
    }

    /// How far inside each plane a transformed position is.
    #[inline]
    fn insides(&self, Vec3 { x, y, z }: Vec3) -> [f32; PLANES] {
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

    /// False only if none of the sphere is in view.
    #[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.world"))]
    pub fn may_see(&self, sphere: &Sphere) -> bool {
        let [ahead, sides @ ..] = self.insides(self.transform(sphere.centre));
        let reach = -sphere.radius * PLANE_SCALE;
        ahead > -sphere.radius && sides.iter().all(|&inside| inside > reach)
    }

    /// Cuts a convex polygon by the planes in an outcode. `kept` is room to work in.
    #[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.world"))]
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

impl Point {
    fn toward(&self, other: &Self, amount: f32) -> Self {
        Self {
            position: self.position + (other.position - self.position) * amount,
            color: self.color + (other.color - self.color) * amount,
            st: self.st + (other.st - self.st) * amount,
        }
    }
}

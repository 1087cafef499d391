//! The transform from the world to the screen, and what a view can see.

use glam::{Affine3A, Mat3, Vec2, Vec3, vec2, vec3};

use super::clip::{Frustum, Point, Polygon};
use super::{Camera, WIDTH};

/// Pixels per metre, a metre away.
pub const FOCAL_LENGTH: f32 = 215.0;
/// At least the length of the normal of any side of a window.
const PLANE_SCALE: f32 = FOCAL_LENGTH * 1.25;

#[derive(Clone, Copy)]
pub struct Sphere {
    pub centre: Vec3,
    pub radius: f32,
}

/// A camera looking through a rectangle of the screen.
#[derive(Clone, Copy)]
pub struct View {
    transform: Affine3A,
    pub window: Frustum,
    /// Under the water, for a reflection.
    pub eye: Vec3,
    pub mirrored: bool,
}

impl View {
    /// The view that fills a picture of this many rows.
    pub fn new(camera: &Camera, rows: u16) -> Self {
        let [right, up, ahead] = camera.axes();
        let centre = vec2(WIDTH.into(), rows.into()) / 2.0;
        let matrix = Mat3::from_cols(
            right * FOCAL_LENGTH + ahead * centre.x,
            ahead * centre.y - up * FOCAL_LENGTH,
            ahead,
        )
        .transpose();
        Self {
            transform: Affine3A::from_mat3_translation(matrix, matrix * -camera.position),
            window: Frustum {
                min: Vec2::ZERO,
                max: 2.0 * centre,
            },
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
        let outer = self.window;
        let pixels = outer
            .clip(polygon, spare, u8::MAX)
            .iter()
            .map(|point| point.position.truncate() / point.position.z);
        let (min, max) = pixels.fold((outer.max, outer.min), |(min, max), pixel| {
            (min.min(pixel), max.max(pixel))
        });
        // The margin keeps rounding from opening a gap at the rectangle's edge.
        let window = Frustum {
            min: outer.min.max(min - 1.0),
            max: outer.max.min(max + 1.0),
        };
        min.cmplt(max).all().then_some(Self { window, ..*self })
    }

    #[inline]
    pub fn transform(&self, position: Vec3) -> Vec3 {
        self.transform.transform_point3(position)
    }

    /// False only if none of the sphere is in view.
    #[rcp::hot(geometry)]
    pub fn may_see(&self, sphere: &Sphere) -> bool {
        let [ahead, sides @ ..] = self.window.insides(self.transform(sphere.centre));
        let reach = -sphere.radius * PLANE_SCALE;
        ahead > -sphere.radius && sides.iter().all(|&inside| inside > reach)
    }
}

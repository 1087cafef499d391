//! Columns. A round one looks the same from every side, so each is a cut-out that turns to the eye.
//! That takes half the triangles of even a square one, and half the rows, which cost the CPU most.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use super::art::TILE;
use super::mesh::{FAR_DISTANCE, Vertex};
use super::view::{Sphere, View};

/// Radius in shafts, height in columns, and t in tiles: top, neck, ankle and foot.
const OUTLINE: [[f32; 3]; 4] = [
    [1.7, 1.0, 0.0],
    [0.86, 0.84, 0.16],
    [1.0, 0.1, 0.9],
    [1.36, 0.0, 1.0],
];
const COMPASS: [Vec3; 4] = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z];
/// The width of the texture in s.
const WIDTH: f32 = TILE / 4.0;

/// From this many metres on the base is left out; in the far distance, the capital's flare too.
const MIDDLE_DISTANCE: f32 = 11.0;

pub struct Column {
    pub bounds: Sphere,
    radius: f32,
    foot: Vec3,
    height: f32,
    /// The unchanging light at each level of the outline, on the side towards each compass point.
    light: [[Vec3; 4]; 4],
}

/// One level of a column's outline as the eye sees it.
pub struct Level {
    /// Left and right.
    pub edges: [Vertex; 2],
    pub radius: f32,
}

impl Column {
    pub fn new(foot: Vec3, height: f32, radius: f32) -> Self {
        let bounds = Sphere {
            centre: foot + Vec3::Y * height / 2.0,
            radius: height / 2.0 + radius,
        };
        Self {
            bounds,
            radius,
            foot,
            height,
            light: [[Vec3::ZERO; 4]; 4],
        }
    }

    pub fn light(&mut self, light: &dyn Fn(&Vertex) -> Vec3) {
        self.light = OUTLINE.map(|[across, up, _]| {
            let centre = self.foot + Vec3::Y * up * self.height;
            COMPASS.map(|normal| {
                light(&Vertex {
                    position: centre + normal * across * self.radius,
                    normal,
                    color: Vec3::ZERO,
                    st: Vec2::ZERO,
                })
            })
        });
    }

    /// The outline from the top down, for a viewer who is not on the axis.
    pub fn levels(&self, view: &View) -> impl Iterator<Item = Level> {
        let away = (view.eye - self.foot).with_y(0.0);
        let distance = rough_length(away.xz());
        let front = away / distance;
        let right = Vec3::Y.cross(front);
        let shown: &[usize] = match distance {
            _ if view.mirrored => &[0, 3],
            ..MIDDLE_DISTANCE => &[0, 1, 2, 3],
            ..FAR_DISTANCE => &[0, 1, 3],
            _ => &[0, 3],
        };
        shown.iter().map(move |&level| {
            let [across, up, t] = OUTLINE[level];
            let is_flared = shown.len() == 4 || (shown.len(), level) == (3, 0) || level == 1;
            let radius = self.radius * if is_flared { across } else { 1.05 };
            let centre = self.foot + Vec3::Y * up * self.height + front * (0.6 * radius);
            let edge = |side: f32| {
                let normal = right * (0.8 * side) + front * 0.6;
                let [east, west, south, north] = &self.light[level];
                let color = if normal.x > 0.0 { east } else { west } * (normal.x * normal.x)
                    + if normal.z > 0.0 { south } else { north } * (normal.z * normal.z);
                Vertex {
                    position: centre + right * (radius * side),
                    normal,
                    color,
                    st: vec2(0.0, t * TILE),
                }
            };
            Level {
                edges: [edge(-1.0), edge(1.0)],
                radius,
            }
        })
    }
}

/// The s of a level's two edges, in a quad whose wider end has the radius `widest`.
pub fn span(radius: f32, widest: f32) -> [f32; 2] {
    let half = 0.49 * WIDTH * radius / widest;
    [WIDTH / 2.0 - half, WIDTH / 2.0 + half]
}

/// Right to a thousandth: a step of Heron's method from an octagon's idea of length.
fn rough_length(vector: Vec2) -> f32 {
    let guess = 0.96 * vector.abs().max_element() + 0.4 * vector.abs().min_element();
    (guess + vector.length_squared() / guess) / 2.0
}

//! The sky: a level layer of cloud, cut each frame to the outline of the crater.
//!
//! The card spends as long on a hidden pixel as on a seen one, so no sky is drawn behind the cliffs.

use alloc::vec::Vec;

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::art::{Material, TILE};
use super::light::WHITE;
use super::mesh::Mesh;
use super::view::Sphere;

/// Nothing but sky lies beyond this, so fog ends here.
pub const BEYOND_LAND: f32 = 100.0;
/// Drawn with no regard to the clouds, and so placed nearer than they can be in its direction.
pub const PLANET: Vec3 = vec3(82.0, 70.0, 170.0);
pub const PLANET_RADIUS: f32 = 38.0;

const CLOUD_HEIGHT: f32 = 400.0;
const CLOUD_TILE: f32 = 1250.0;
const ROWS: usize = 2;

pub struct Sky {
    /// A tent over the crater, through which the eye sees the clouds.
    lid: Vec<Vec3>,
    pub mesh: Mesh,
}

impl Sky {
    /// `skyline` goes round the crater and ends where it began.
    pub fn new(skyline: &[Vec3]) -> Self {
        let mut mesh = Mesh::new(Material::Clouds, skyline.len() - 1, ROWS, &|column, row| {
            // Starting a little below the rim leaves no crack.
            let rim = skyline[column] - Vec3::Y * 0.15;
            ([rim, Vec3::Y * 14.0][row], Vec2::ZERO)
        })
        .two_sided();
        let everywhere = Sphere {
            centre: Vec3::ZERO,
            radius: 1e5,
        };
        mesh.bounds = everywhere;
        mesh.strips.fill(everywhere);
        Self {
            lid: mesh.vertices.iter().map(|vertex| vertex.position).collect(),
            mesh,
        }
    }

    /// Projects the lid from the eye on to the clouds.
    pub fn face(&mut self, eye: Vec3) {
        for (vertex, &point) in self.mesh.vertices.iter_mut().zip(&self.lid) {
            let ray = point - eye;
            let run = ray.xz() / ray.y.max(0.5);
            vertex.position = eye + vec3(run.x, 1.0, run.y) * CLOUD_HEIGHT;
            vertex.st = run * (CLOUD_HEIGHT / CLOUD_TILE * TILE);
            vertex.color = color(run).min(WHITE);
        }
    }
}

/// The sky's hue along a ray that goes this far sideways for each metre up.
fn color(run: Vec2) -> Vec3 {
    let lowness = run.length_squared() / (run.length_squared() + 5.0);
    let sunward =
        0.5 + 0.5 * run.dot(Vec2::new(-0.5, 0.86)) / (run.abs().element_sum() * 0.8 + 0.3);
    let horizon = vec3(220.0, 130.0, 190.0).lerp(vec3(340.0, 165.0, 100.0), sunward);
    vec3(60.0, 60.0, 150.0).lerp(horizon, lowness)
}

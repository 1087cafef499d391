//! What moves: the crystal, the wisps that circle it, and the flames.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::art::{Material, TILE};
use super::court::CRYSTAL;
use super::light::Light;
use super::mesh::Vertex;
use super::painter::Painter;
use super::shapes::around;
use super::view::View;

const FACETS: usize = 6;

/// A wave from -1 to 1 with a period of 1: close to a sine, and much cheaper.
fn sway(turns: f32) -> f32 {
    let x = 2.0 * (turns - (turns as i32) as f32) - 1.0;
    4.0 * x * (1.0 - x.abs())
}

/// Three lights that circle the pool, and one that drifts along the nave.
pub fn wisps(seconds: f32) -> [Light; 4] {
    let circling = |phase: f32, color| {
        let turns = seconds * 0.11 + phase;
        let radius = 6.3 + 0.5 * sway(turns * 2.0);
        let position = vec3(
            sway(turns) * radius,
            2.2 + 1.2 * sway(turns * 3.0 + phase),
            sway(turns + 0.25) * radius,
        );
        Light {
            position,
            color,
            reach: 6.5,
        }
    };
    let drifting = vec3(
        1.7 * sway(seconds * 0.21),
        3.6 + 0.6 * sway(seconds * 0.33),
        -27.0 + 10.0 * sway(seconds * 0.07 + 0.5),
    );
    [
        circling(0.0, vec3(300.0, 50.0, 90.0)),
        circling(0.33, vec3(60.0, 280.0, 70.0)),
        circling(0.67, vec3(280.0, 200.0, 40.0)),
        Light {
            position: drifting,
            color: vec3(60.0, 190.0, 280.0),
            reach: 6.5,
        },
    ]
}

/// The crystal's facets at one moment.
pub struct Crystal([[Vertex; 3]; 2 * FACETS]);

impl Crystal {
    pub fn at(seconds: f32) -> Self {
        let centre = CRYSTAL + Vec3::Y * 0.15 * sway(seconds * 0.25);
        let girdle: [Vec3; FACETS] = core::array::from_fn(|corner| {
            around(seconds * 0.08 + corner as f32 / FACETS as f32, 1.0, 0.0)
        });
        Self(core::array::from_fn(|index| {
            let (left, right) = (girdle[index / 2], girdle[(index / 2 + 1) % FACETS]);
            let corners = if index % 2 == 0 {
                [Vec3::Y * 1.7, right, left]
            } else {
                [Vec3::Y * -1.7, left, right]
            };
            let facing = corners.iter().sum::<Vec3>();
            // Shifting the picture by the facet's direction passes for a reflection.
            corners.map(|corner| Vertex {
                position: centre + corner,
                normal: Vec3::ZERO,
                color: Vec3::splat(140.0 + 36.0 * facing.x + 16.0 * facing.y),
                st: (corner.xy() * 0.2 + facing.zx() * 0.3) * TILE,
            })
        }))
    }

    /// Draws the near side, or the far one.
    pub fn draw(&self, painter: &mut Painter, view: &View, front: bool) {
        for facet in &self.0 {
            painter.facet(view, Material::Glass, facet, front);
        }
    }
}

/// A light's colour, paled as a bright thing looks, and dimmed as the eye comes close.
fn glare(light: &Light, view: &View) -> Vec3 {
    let distance_squared = light.position.distance_squared(view.eye);
    (light.color + 45.0).min(Vec3::splat(255.0)) * (distance_squared * 0.25).min(1.0)
}

pub fn draw_flame(painter: &mut Painter, view: &View, torch: &Light, seconds: f32) {
    let phase = seconds * 3.1 + (torch.position.x + 3.0 * torch.position.z).abs();
    let size = vec2(0.42 + 0.04 * sway(phase * 1.7), 0.72 + 0.1 * sway(phase));
    let position = torch.position + Vec3::Y * (0.8 * size.y - 0.42);
    painter.sprite(view, Material::Flame, position, size, glare(torch, view));
}

pub fn draw_wisp(painter: &mut Painter, view: &View, wisp: &Light) {
    painter.sprite(
        view,
        Material::Spark,
        wisp.position,
        Vec2::splat(0.6),
        glare(wisp, view),
    );
}

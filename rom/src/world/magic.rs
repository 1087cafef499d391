//! What moves: the crystal, the wisps that circle it, and the flames.

use core::f32::consts::TAU;

use glam::{Mat3, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::art::{FLAME, Material, SPARK, TILE};
use super::court::CRYSTAL;
use super::light::{Light, WHITE};
use super::mesh::Face;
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

/// The crystal at one moment: two pyramids, base to base.
pub struct Crystal {
    centre: Vec3,
    /// Seen from the centre.
    girdle: [Vec3; FACETS],
}

impl Crystal {
    pub fn at(seconds: f32) -> Self {
        let step = Mat3::from_rotation_y(TAU / FACETS as f32);
        let mut girdle = [around(seconds * 0.08, 1.0, 0.0); FACETS];
        for corner in 1..FACETS {
            girdle[corner] = step * girdle[corner - 1];
        }
        Self {
            centre: CRYSTAL + Vec3::Y * 0.15 * sway(seconds * 0.25),
            girdle,
        }
    }

    /// Draws the near side, or the far one.
    pub fn draw(&self, painter: &mut Painter, view: &View, front: bool) {
        for index in 0..2 * FACETS {
            let (left, right) = (
                self.girdle[index / 2],
                self.girdle[(index / 2 + 1) % FACETS],
            );
            let tip = Vec3::Y * if index % 2 == 0 { 1.7 } else { -1.7 };
            let normal = (left - tip).cross(right - tip) * tip.y;
            if Face::through(self.centre + tip, normal).is_turned_to(view.eye) == front {
                let color = Vec3::splat(140.0 + 14.0 * normal.x + 16.0 * tip.y);
                // Shifting the picture by the facet's direction passes for a reflection.
                let place = |corner: Vec3| {
                    (
                        self.centre + corner,
                        (corner.xy() * 0.2 + normal.zx() * 0.18) * TILE,
                    )
                };
                painter.facet(
                    view,
                    Material::Glass,
                    [place(tip), place(left), place(right)],
                    color,
                );
            }
        }
    }
}

/// A light's colour, paled as a bright thing looks, and dimmed as the eye comes close.
fn glare(light: &Light, view: &View) -> Vec3 {
    let distance_squared = light.position.distance_squared(view.eye);
    (light.color + 45.0).min(WHITE) * (distance_squared * 0.25).min(1.0)
}

pub fn draw_flame(painter: &mut Painter, view: &View, torch: &Light, seconds: f32) {
    let phase = seconds * 3.1 + (torch.position.x + 3.0 * torch.position.z).abs();
    let size = vec2(0.42 + 0.04 * sway(phase * 1.7), 0.72 + 0.1 * sway(phase));
    let position = torch.position + Vec3::Y * (0.8 * size.y - 0.42);
    painter.sprite(view, &FLAME, position, size, glare(torch, view));
}

pub fn draw_wisp(painter: &mut Painter, view: &View, wisp: &Light) {
    painter.sprite(
        view,
        &SPARK,
        wisp.position,
        Vec2::splat(0.6),
        glare(wisp, view),
    );
}

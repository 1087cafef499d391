//! Ways to sweep a profile into a mesh.
//!
//! A profile lists (across, height, t) with t in tiles, from the top down as seen from its front.

use core::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::art::Material;
use super::mesh::Mesh;

pub type Profile<'a> = &'a [[f32; 3]];

/// The point at this many turns from +z towards +x.
pub fn around(turns: f32, radius: f32, height: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(turns * TAU);
    vec3(sin * radius, height, cos * radius)
}

/// A polygon about a vertical axis.
#[derive(Clone, Copy)]
pub struct Ring {
    pub centre: Vec3,
    pub sides: usize,
    /// The last side faces -z and spans this many turns; the others share the rest.
    pub last_side: f32,
    /// Leaves the last side out.
    pub open: bool,
}

impl Ring {
    pub const fn at(centre: Vec3, sides: usize) -> Self {
        Self {
            centre,
            sides,
            last_side: 1.0 / sides as f32,
            open: false,
        }
    }

    /// Corner 0 ends the last side.
    pub fn corner(&self, index: usize, radius: f32, height: f32) -> Vec3 {
        let step = (1.0 - self.last_side) / (self.sides - 1) as f32;
        self.centre
            + around(
                0.5 + self.last_side / 2.0 + (index % self.sides) as f32 * step,
                radius,
                height,
            )
    }

    /// Turns a profile about the axis, with this many tiles to a side.
    pub fn lathe(&self, material: Material, tiles: f32, profile: Profile) -> Mesh {
        Mesh::new(
            material,
            self.sides - usize::from(self.open),
            profile.len(),
            &|column, row| {
                let [radius, height, t] = profile[row];
                (
                    self.corner(column, radius, height),
                    vec2(column as f32 * tiles, t),
                )
            },
        )
    }

    /// A level ring through these radii, with square tiles `tile` metres wide.
    pub fn pavement(&self, material: Material, tile: f32, radii: &[f32]) -> Mesh {
        Mesh::new(material, self.sides, radii.len(), &|column, row| {
            let position = self.corner(column, radii[row], 0.0);
            (position, position.xz() / tile + 0.5)
        })
    }
}

/// Draws a profile out along z, in `strips` steps of `step` metres and `tiles` tiles.
pub fn extrude(
    material: Material,
    from: f32,
    (strips, step, tiles): (usize, f32, f32),
    profile: Profile,
) -> Mesh {
    Mesh::new(material, strips, profile.len(), &|column, row| {
        let ([x, y, t], column) = (profile[row], column as f32);
        (vec3(x, y, from + column * step), vec2(column * tiles, t))
    })
}

/// A wall across the z axis, given the x of each column and the heights of its rows.
pub fn wall<const ROWS: usize>(
    material: Material,
    z: f32,
    tile: f32,
    columns: &[(f32, [f32; ROWS])],
) -> Mesh {
    Mesh::new(material, columns.len() - 1, ROWS, &|column, row| {
        let (x, heights) = columns[column];
        (vec3(x, heights[row], z), vec2(x, -heights[row]) / tile)
    })
}

/// A round window that faces +z and mirrors its texture into each quarter.
pub fn disc(material: Material, centre: Vec3, radius: f32) -> Mesh {
    const SIDES: usize = 12;
    Mesh::new(material, SIDES, 2, &|column, row| {
        let unit: Vec2 = around((column % SIDES) as f32 / SIDES as f32, row as f32, 0.0).xz();
        (
            centre + vec3(unit.x, -unit.y, 0.0) * radius,
            unit.abs() * 0.98 + 0.01,
        )
    })
}

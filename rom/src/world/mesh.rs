//! Meshes. Each is a grid: a profile swept through a number of places.

use alloc::vec::Vec;
use core::ops::Range;

use glam::{Vec2, Vec3};

use super::art::{Material, TILE};
use super::view::{Sphere, View};

/// The most points that a profile has.
pub const MAX_ROWS: usize = 5;

#[derive(Clone, Copy)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// The light that never changes.
    pub color: Vec3,
    pub st: Vec2,
}

/// A plane with a front.
#[derive(Clone, Copy)]
pub struct Face {
    normal: Vec3,
    offset: f32,
}

impl Face {
    pub fn through(point: Vec3, normal: Vec3) -> Self {
        Self {
            normal,
            offset: normal.dot(point),
        }
    }

    #[inline]
    pub fn is_turned_to(&self, eye: Vec3) -> bool {
        self.normal.dot(eye) > self.offset
    }
}

/// From this many metres on, small things are simpler or left out.
pub const FAR_DISTANCE: f32 = 24.0;

/// Seen from the front, columns run to the right and rows downwards.
pub struct Mesh {
    pub material: Material,
    /// The squared distances from the eye to `bounds.centre` at which it is drawn.
    shown: Range<f32>,
    pub bounds: Sphere,
    /// The bounds of what lies between each two columns.
    pub strips: Vec<Sphere>,
    /// The plane of each quad, strip after strip.
    pub faces: Vec<Face>,
    /// Column after column.
    pub vertices: Vec<Vertex>,
    pub rows: usize,
}

impl Mesh {
    /// `place` gives the position at a column and row, and the texture coordinates in tiles.
    pub fn new(
        material: Material,
        strips: usize,
        rows: usize,
        place: &dyn Fn(usize, usize) -> (Vec3, Vec2),
    ) -> Self {
        let places: Vec<_> = (0..(strips + 1) * rows)
            .map(|index| place(index / rows, index % rows))
            .collect();
        let at = |column: usize, row: usize| places[column * rows + row].0;
        let is_closed = (0..rows).all(|row| at(0, row).distance_squared(at(strips, row)) < 1e-4);
        let vertex = |(index, &(position, tiles)): (usize, &(Vec3, Vec2))| {
            let (column, row) = (index / rows, index % rows);
            let (left, right) = match is_closed {
                true => ((column + strips - 1) % strips, (column + 1) % strips),
                false => (column.saturating_sub(1), strips.min(column + 1)),
            };
            let down = at(column, (row + 1).min(rows - 1)) - at(column, row.saturating_sub(1));
            let normal = down.cross(at(right, row) - at(left, row));
            // The centre of a disc has no width. `normalize_or` would divide by zero, and trap.
            let normal = if normal.length_squared() > 1e-6 {
                normal.normalize()
            } else {
                Vec3::Y
            };
            Vertex {
                position,
                normal,
                color: Vec3::ZERO,
                st: tiles * TILE,
            }
        };
        let vertices: Vec<_> = places.iter().enumerate().map(vertex).collect();
        let face = |index: usize| {
            let (column, row) = (index / (rows - 1), index % (rows - 1));
            let [a, b, c, d] = [
                at(column, row),
                at(column + 1, row),
                at(column + 1, row + 1),
                at(column, row + 1),
            ];
            Face::through(a, (d - b).cross(c - a))
        };
        let faces = (0..strips * (rows - 1)).map(face).collect();
        let strips = vertices
            .windows(2 * rows)
            .step_by(rows)
            .map(bounds)
            .collect();
        Self {
            material,
            shown: 0.0..f32::MAX,
            bounds: bounds(&vertices),
            strips,
            faces,
            vertices,
            rows,
        }
    }

    /// Draws it only while the eye is this many metres from its centre.
    pub fn shown(self, Range { start, end }: Range<f32>) -> Self {
        Self {
            shown: start * start..end * end,
            ..self
        }
    }

    /// Draws every face, whichever way it is turned: for quads that are not flat, or that move.
    pub fn two_sided(mut self) -> Self {
        self.faces.fill(Face {
            normal: Vec3::ZERO,
            offset: -1.0,
        });
        self
    }

    /// Whether any of it may be in view. A reflection gets the distant form of everything.
    #[inline]
    pub fn shows_in(&self, view: &View) -> bool {
        let blur = if view.mirrored {
            FAR_DISTANCE * FAR_DISTANCE
        } else {
            0.0
        };
        self.shown
            .contains(&(view.eye.distance_squared(self.bounds.centre) + blur))
            && view.may_see(&self.bounds)
    }
}

fn bounds(vertices: &[Vertex]) -> Sphere {
    let positions = || vertices.iter().map(|vertex| vertex.position);
    let centre = positions()
        .fold(Vec3::MAX, Vec3::min)
        .midpoint(positions().fold(Vec3::MIN, Vec3::max));
    let radius = libm::sqrtf(
        positions()
            .map(|position| position.distance_squared(centre))
            .fold(0.0, f32::max),
    );
    Sphere { centre, radius }
}

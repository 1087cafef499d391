//! The place, in metres: a court with a pool, and a nave behind its door. This is what they share.

use alloc::vec::Vec;
use core::ops::Range;

use glam::{Vec3, Vec3Swizzles, vec3};

use super::art::Material;
use super::column::Column;
use super::light::{Light, WHITE};
use super::mesh::{Mesh, Vertex};
use super::shapes::{Ring, wall};
use super::view::Sphere;
use super::{court, nave};
use crate::shell::compact;

/// The door is one side of the court, under a pointed arch.
pub const DOOR_Z: f32 = -12.0;
pub const DOOR_SIDE: f32 = 2.387;
pub const WALL_HEIGHT: f32 = 3.6;
const ARCH: [(f32, f32); 5] = [
    (-DOOR_SIDE, WALL_HEIGHT),
    (-1.5, 5.1),
    (0.0, 6.0),
    (1.5, 5.1),
    (DOOR_SIDE, WALL_HEIGHT),
];

pub const FIRE: Vec3 = vec3(420.0, 200.0, 50.0);
pub const JADE: Vec3 = vec3(50.0, 340.0, 170.0);
pub const VIOLET: Vec3 = vec3(300.0, 80.0, 360.0);

/// Farther than any two things in the temple are apart.
pub const ANY_DISTANCE: f32 = 100.0;
/// How near the camera may come to a surface.
const CLEARANCE: f32 = 0.7;

/// What can be seen only from inside, or through the door.
#[derive(Default)]
pub struct Room {
    pub along_z: Range<f32>,
    /// Grouped by texture.
    pub meshes: Vec<Mesh>,
    pub columns: Vec<Column>,
    /// The flames, whose light is in the meshes already.
    pub torches: Vec<Light>,
    /// What the camera must go round.
    pub obstacles: Vec<Sphere>,
}

impl Room {
    pub fn add_column(&mut self, foot: Vec3, height: f32, radius: f32) {
        self.columns.push(Column::new(foot, height, radius));
        self.obstacles.push(Sphere {
            centre: foot,
            radius,
        });
    }

    pub fn add_torch(&mut self, position: Vec3, color: Vec3) {
        let bowl = Ring::at(position, 4).lathe(
            Material::Frieze,
            0.25,
            &[[0.36, -0.3, 0.06], [0.0, -1.0, 0.44]],
        );
        self.meshes.push(bowl.shown(0.0..13.0));
        self.torches.push(Light {
            position,
            color,
            reach: 5.2,
        });
    }

    /// Works out each vertex's light from the torches and `ambient`, and sorts the meshes.
    pub fn light(&mut self, ambient: fn(&Vertex) -> Vec3) {
        let light = |vertex: &Vertex| (ambient(vertex) + shine(&self.torches, vertex)).min(WHITE);
        for vertex in self.meshes.iter_mut().flat_map(|mesh| &mut mesh.vertices) {
            vertex.color = light(vertex);
        }
        self.columns
            .iter_mut()
            .for_each(|column| column.light(&light));
        compact::sort_by_key(&mut self.meshes, |mesh| mesh.material as u8);
    }
}

pub fn shine(lights: &[Light], vertex: &Vertex) -> Vec3 {
    lights
        .iter()
        .map(|light| light.on(vertex.position, vertex.normal))
        .sum()
}

/// The wall from the arch up to `top`, facing +z if `side` is 1 and -z if it is -1.
pub fn over_door(side: f32, top: fn(f32) -> f32) -> Mesh {
    wall(
        Material::Blocks,
        DOOR_Z,
        2.4,
        &ARCH.map(|(x, y)| (x * side, [top(x), y])),
    )
}

/// The rectangle around the door.
pub fn door() -> [Vec3; 4] {
    let (side, top) = (DOOR_SIDE, ARCH[2].1);
    [(-side, 0.0), (-side, top), (side, top), (side, 0.0)].map(|(x, y)| vec3(x, y, DOOR_Z))
}

pub struct Temple {
    pub court: Room,
    /// What stands in the pool, and is reflected.
    pub shrine: Room,
    pub nave: Room,
    pub water: [Mesh; 2],
    /// An outline around the water.
    pub pool: [Vec3; 8],
}

impl Temple {
    pub fn new() -> Self {
        Self {
            court: court::court(),
            shrine: court::shrine(),
            nave: nave::nave(),
            water: court::water(),
            pool: court::pool(),
        }
    }

    /// Whether a camera can be here without seeing into a wall or column.
    pub fn has_room(&self, position: Vec3) -> bool {
        let is_near = |centre: Vec3, radius: f32| {
            position.xz().distance_squared(centre.xz()) < radius * radius
        };
        let in_court = is_near(Vec3::ZERO, -DOOR_Z - 1.0);
        let in_nave = position.x.abs() < nave::SIDE - 1.0
            && (nave::END + CLEARANCE..DOOR_Z - CLEARANCE).contains(&position.z);
        let in_door = position.x.abs() < DOOR_SIDE - CLEARANCE && (position.z - DOOR_Z).abs() < 2.0;
        let mut obstacles = [&self.court, &self.shrine, &self.nave]
            .into_iter()
            .flat_map(|room| &room.obstacles);
        (in_court || in_nave || in_door)
            && (CLEARANCE..WALL_HEIGHT + 0.3).contains(&position.y)
            && !obstacles.any(|obstacle| is_near(obstacle.centre, obstacle.radius + CLEARANCE))
    }
}

//! The court: a pool with a ring of columns in it, inside a wall, inside a crater.

use alloc::vec::Vec;

use glam::{Vec3, vec2, vec3};

use super::art::Material::{Blocks, Floor, Frieze, Rock, Water};
use super::light::{Light, WHITE};
use super::mesh::{FAR_DISTANCE, Mesh, Vertex};
use super::shapes::{Ring, around};
use super::temple::{
    ANY_DISTANCE, DOOR_SIDE, DOOR_Z, FIRE, JADE, Room, VIOLET, WALL_HEIGHT, over_door, shine,
};
use super::view::Sphere;

pub const WATER_LEVEL: f32 = -0.35;
pub const CRYSTAL: Vec3 = vec3(0.0, 2.6, 0.0);
const CRYSTAL_LIGHT: Light = Light {
    position: CRYSTAL,
    color: vec3(90.0, 250.0, 380.0),
    reach: 9.0,
};

const COURT: Ring = Ring {
    last_side: 1.0 / 16.0,
    ..Ring::at(Vec3::ZERO, 12)
};
const WALLS: Ring = Ring {
    open: true,
    ..COURT
};
const RADIUS: f32 = 12.235;
const POOL_RADIUS: f32 = 8.6;
/// From this far from its centre, the court is a small picture in the door, and has simpler forms.
pub const GLIMPSE: f32 = 18.0;
const GABLE_FOOT: f32 = 7.4;

pub fn court() -> Room {
    let mut room = Room {
        along_z: DOOR_Z..RADIUS,
        ..Room::default()
    };
    for (corner, color) in [(2, VIOLET), (4, FIRE), (7, JADE), (9, FIRE)] {
        room.add_torch(COURT.corner(corner, 11.4, 2.3), color);
    }
    for x in [-2.7, 2.7] {
        room.add_column(vec3(x, 0.0, DOOR_Z + 0.5), 8.0, 0.52);
        room.add_torch(vec3(x, 2.3, DOOR_Z + 1.35), FIRE);
    }
    room.meshes.extend([
        COURT.pavement(Floor, 2.4, &[POOL_RADIUS, RADIUS]),
        COURT.lathe(
            Blocks,
            3.0,
            &[[POOL_RADIUS, WATER_LEVEL, 0.25], [POOL_RADIUS, 0.0, 0.0]],
        ),
        WALLS
            .lathe(Blocks, 3.0, &[[RADIUS, 0.0, 1.0], [RADIUS, 2.4, 0.0]])
            .shown(0.0..GLIMPSE),
        WALLS
            .lathe(
                Frieze,
                3.0,
                &[[RADIUS, 2.4, 0.5], [RADIUS, WALL_HEIGHT, 0.0]],
            )
            .shown(0.0..GLIMPSE),
        // It takes over a little early, since the meshes' centres differ.
        WALLS
            .lathe(
                Blocks,
                3.0,
                &[[RADIUS, 0.0, 1.0], [RADIUS, WALL_HEIGHT, -0.5]],
            )
            .shown(GLIMPSE - 0.2..ANY_DISTANCE),
        over_door(1.0, gable),
        Mesh::new(Rock, WALLS.sides - 1, 2, &|corner, row| {
            let position = if row == 0 {
                WALLS.corner(corner, RADIUS, WALL_HEIGHT)
            } else {
                peak(corner)
            };
            (position, vec2(corner as f32 * 1.5, position.y / -4.0))
        })
        .two_sided(),
    ]);
    room.light(dusk);
    room
}

/// The ring of columns around the crystal.
pub fn shrine() -> Room {
    let (ring, top) = (Ring::at(Vec3::ZERO, 6), 4.6);
    let mut room = Room::default();
    for corner in 0..ring.sides {
        room.add_column(
            ring.corner(corner, 4.1, WATER_LEVEL),
            top - WATER_LEVEL,
            0.33,
        );
    }
    room.meshes.extend([
        Ring::at(Vec3::ZERO, 4)
            .lathe(
                Frieze,
                0.75,
                &[[0.0, 0.55, 0.0], [1.0, 0.5, 0.06], [1.45, WATER_LEVEL, 0.5]],
            )
            .shown(0.0..28.0),
        ring.lathe(Frieze, 3.0, &[[4.7, top + 0.65, 0.0], [4.68, top, 0.5]]),
        ring.lathe(Blocks, 1.5, &[[4.68, top, 0.0], [3.55, top, 0.5]])
            .shown(0.0..FAR_DISTANCE),
        ring.lathe(Frieze, 2.0, &[[3.55, top, 0.5], [3.55, top + 0.65, 0.0]])
            .shown(0.0..FAR_DISTANCE),
    ]);
    room.obstacles.push(Sphere {
        centre: CRYSTAL,
        radius: 1.3,
    });
    room.light(dusk);
    room
}

/// The water, for near and far. Both reach under the pavement.
pub fn water() -> [Mesh; 2] {
    let centre = Vec3::Y * WATER_LEVEL;
    let square = Mesh::new(Water, 1, 2, &|column, row| {
        let corner = (vec2(column as f32, row as f32) * 2.0 - 1.0) * POOL_RADIUS;
        (vec3(corner.x, WATER_LEVEL, corner.y), corner / 4.0 + 0.5)
    });
    let fan = Ring::at(centre, 8).pavement(Water, 4.0, &[0.0, POOL_RADIUS * 1.1]);
    let mut forms = [fan.shown(0.0..GLIMPSE), square.shown(GLIMPSE..ANY_DISTANCE)];
    let light = |vertex: &Vertex| {
        (vec3(110.0, 84.0, 140.0) + shine(&[CRYSTAL_LIGHT], vertex) * 0.8).min(WHITE)
    };
    forms[0]
        .vertices
        .iter_mut()
        .for_each(|vertex| vertex.color = light(vertex));
    forms[1]
        .vertices
        .iter_mut()
        .for_each(|vertex| vertex.color = vec3(138.0, 160.0, 225.0));
    forms
}

pub fn pool() -> [Vec3; 8] {
    core::array::from_fn(|corner| around(corner as f32 / 8.0, POOL_RADIUS * 1.083, WATER_LEVEL))
}

/// Round the crater's rim and over the gable, back to the start.
pub fn skyline() -> Vec<Vec3> {
    (0..COURT.sides)
        .map(peak)
        .chain([vec3(0.0, gable(0.0), DOOR_Z), peak(0)])
        .collect()
}

fn gable(x: f32) -> f32 {
    GABLE_FOOT + 0.7 * (DOOR_SIDE - x.abs())
}

/// The top of the cliff above a corner of the court. The two ends meet the gable.
fn peak(corner: usize) -> Vec3 {
    const HEIGHTS: [f32; 10] = [9.2, 6.4, 8.6, 5.8, 7.9, 5.6, 8.2, 6.2, 6.8, 9.4];
    match HEIGHTS.get(corner.wrapping_sub(1)) {
        Some(&height) => COURT.corner(corner, 12.6 + 1.5 * (corner % 3) as f32, height),
        None => COURT.corner(corner, RADIUS, GABLE_FOOT),
    }
}

/// Blue sky, the crystal, and the last sun on whatever stands high enough.
fn dusk(vertex: &Vertex) -> Vec3 {
    let sky = vec3(52.0, 52.0, 98.0) * (1.0 + 0.3 * vertex.normal.y);
    let toward_sun = vertex.normal.dot(vec3(-0.5, 0.25, 0.83));
    let sun =
        (0.35 + toward_sun).clamp(0.0, 1.0) * (vertex.position.y / 5.0 - 0.25).clamp(0.0, 1.0);
    sky + vec3(250.0, 135.0, 45.0) * sun + shine(&[CRYSTAL_LIGHT], vertex)
}

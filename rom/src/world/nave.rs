//! The nave: five bays under a starry vault, with an altar and a rose window at the far end.

use glam::{Vec3, vec3};

use super::art::Material::{Blocks, Floor, Frieze, Rose, Vault};
use super::light::{Light, WHITE};
use super::mesh::{FAR_DISTANCE, Vertex};
use super::shapes::{Ring, disc, extrude, wall};
use super::temple::{
    ANY_DISTANCE, DOOR_SIDE, DOOR_Z, FIRE, JADE, Room, VIOLET, WALL_HEIGHT, over_door, shine,
};
use super::view::Sphere;

pub const END: f32 = -42.0;
pub const SIDE: f32 = 5.0;

/// The shell reaches a little past the end walls and below the court's floor, so that no crack
/// opens where they meet.
const BAYS: usize = 5;
const BAY: f32 = 6.04;
const FLOOR: f32 = -0.02;
const SPRING: f32 = 4.8;
/// From farther off than this, the altar is a speck.
const ALTAR_SIGHT: f32 = 36.0;
const AISLE: f32 = 2.9;

/// The height of the walls that close the vault's ends, a little above it.
fn end_height(x: f32) -> f32 {
    8.9 - 0.48 * x.abs()
}

pub fn nave() -> Room {
    let mut room = Room {
        along_z: END..DOOR_Z,
        ..Room::default()
    };
    for (bay, color) in [VIOLET, FIRE, JADE, FIRE, FIRE].into_iter().enumerate() {
        let z = END + bay as f32 * BAY;
        for side in [-1.0, 1.0] {
            room.add_torch(vec3(side * (SIDE - 0.45), 2.4, z + BAY / 2.0), color);
            if bay >= 2 {
                room.add_column(vec3(side * AISLE, FLOOR, z), 7.7, 0.4);
            }
        }
    }

    // Each part reaches a little behind the next, since they share no vertices.
    let (foot, low, proud) = (SIDE + 0.05, SPRING - 0.1, SIDE - 0.01);
    let shell = |material, steps: usize, profile: &[_]| {
        let bays = BAYS as f32 / steps as f32;
        extrude(material, END, (steps, bays * BAY, bays * 2.0), profile)
    };
    let (ledge, sunk) = (WALL_HEIGHT + 0.05, FLOOR - 0.05);
    let (frieze, eaves) = (WALL_HEIGHT - 0.15, [[-foot, low, 0.0], [foot, low, 4.0]]);
    let parts = [
        shell(Blocks, 2 * BAYS, &[[foot, ledge, 0.0], [SIDE, sunk, 1.25]]),
        shell(
            Blocks,
            2 * BAYS,
            &[[-SIDE, sunk, 1.25], [-foot, ledge, 0.0]],
        ),
        shell(Frieze, 2, &[[proud, SPRING, 0.0], [proud, frieze, 0.5]]),
        shell(Frieze, 2, &[[-proud, frieze, 0.5], [-proud, SPRING, 0.0]]),
        shell(
            Floor,
            BAYS,
            &[[foot, FLOOR, -1.5], [0.0, FLOOR, 0.5], [-foot, FLOOR, 2.5]],
        ),
        shell(
            Vault,
            BAYS,
            &[
                eaves[0],
                [-AISLE, 7.4, 1.0],
                [0.0, 8.8, 2.0],
                [AISLE, 7.4, 3.0],
                eaves[1],
            ],
        ),
    ];
    room.meshes
        .extend(parts.map(|part| part.shown(0.0..FAR_DISTANCE)));
    // From out in the court, the door shows too little of the shell for its lighting to matter.
    let parts = [
        shell(Blocks, 1, &[[SIDE, SPRING, -0.4], [SIDE, sunk, 1.25]]),
        shell(Blocks, 1, &[[-SIDE, sunk, 1.25], [-SIDE, SPRING, -0.4]]),
        shell(Floor, 1, &[[foot, FLOOR, -1.5], [-foot, FLOOR, 2.5]]),
        shell(Vault, 1, &[eaves[0], [0.0, 8.8, 2.0], eaves[1]]),
    ];
    // Their centres differ a little from those above, so they take over early.
    room.meshes
        .extend(parts.map(|part| part.shown(FAR_DISTANCE - 0.3..ANY_DISTANCE)));

    let end = |x| (x, [end_height(x), WALL_HEIGHT, FLOOR - 0.1]);
    let altar = vec3(0.0, 0.0, END + 1.8);
    room.meshes.extend([
        wall(Blocks, END + 0.05, 2.9, &[-foot, 0.0, foot].map(end)),
        wall(Blocks, DOOR_Z, 2.4, &[foot, DOOR_SIDE].map(end)),
        wall(Blocks, DOOR_Z, 2.4, &[-DOOR_SIDE, -foot].map(end)),
        over_door(-1.0, end_height),
        Ring::at(altar, 4)
            .lathe(
                Frieze,
                1.0,
                &[[0.0, 0.9, 0.0], [1.2, 0.9, 0.06], [1.4, FLOOR, 0.5]],
            )
            .shown(0.0..ALTAR_SIGHT),
    ]);
    room.obstacles.push(Sphere {
        centre: altar,
        radius: 1.2,
    });
    room.torches.push(Light {
        position: altar.with_y(1.2),
        color: FIRE,
        reach: 4.5,
    });
    room.light(gloom);

    let mut window = disc(Rose, vec3(0.0, 4.9, END + 0.15), 2.8).shown(0.0..45.0);
    window
        .vertices
        .iter_mut()
        .for_each(|vertex| vertex.color = WHITE);
    room.meshes.push(window);
    room
}

/// What comes through the rose window and the door, and bounces off the floor on to the vault.
fn gloom(vertex: &Vertex) -> Vec3 {
    let window = Light {
        position: vec3(0.0, 2.5, END + 7.0),
        color: vec3(70.0, 90.0, 220.0),
        reach: 8.0,
    };
    let door = Light {
        position: vec3(0.0, 3.0, DOOR_Z),
        color: vec3(70.0, 100.0, 160.0),
        reach: 9.0,
    };
    let bounce = vec3(120.0, 90.0, 70.0) * (-vertex.normal.y).max(0.0);
    // What faces the middle of the nave is lit from the far wall.
    let across = vec3(72.0, 48.0, 22.0)
        * (vertex.normal.y.max(0.0) + (-vertex.normal.x * vertex.position.x.signum()).max(0.0));
    let across = if vertex.position.x.abs() < SIDE {
        across
    } else {
        Vec3::ZERO
    };
    vec3(66.0, 54.0, 72.0) + across + bounce + shine(&[window, door], vertex)
}

//! Who steers: the tour, until the stick takes over.

use glam::{Vec3, vec3};
use n64::{Buttons, Input, println};

use crate::world::{Camera, TOUR_SECONDS, World};

/// Metres and radians a second.
const SPEED: f32 = 5.0;
const TURN_RATE: f32 = 1.6;
const STEEPEST: f32 = 0.9;
/// No longer than the thinnest obstacle is wide, so that a slow frame cannot jump one.
const LONGEST_MOVE: f32 = 0.8;

#[derive(Default)]
pub struct Pilot {
    tour_seconds: f32,
    steered: Option<Camera>,
}

impl Pilot {
    /// Moves on by `step` seconds.
    pub fn fly(&mut self, input: &Input, step: f32, world: &World) -> Camera {
        let axis = |more, less| {
            f32::from(input.held.contains(more)) - f32::from(input.held.contains(less))
        };
        let [turn, ahead] = input.stick.axes();
        let tilt = axis(Buttons::C_UP, Buttons::C_DOWN);
        let push = vec3(
            axis(Buttons::RIGHT, Buttons::LEFT),
            axis(Buttons::UP, Buttons::DOWN),
            ahead,
        );

        if input.pressed.contains(Buttons::R) && self.steered.take().is_some() {
            println!("voodoo: on tour");
        }
        if self.steered.is_none() && (turn != 0.0 || tilt != 0.0 || push != Vec3::ZERO) {
            println!("voodoo: steering");
            self.steered = Some(Camera::on_tour(self.tour_seconds));
        }
        let Some(camera) = &mut self.steered else {
            self.tour_seconds = (self.tour_seconds + step) % TOUR_SECONDS;
            return Camera::on_tour(self.tour_seconds);
        };

        camera.yaw -= turn * TURN_RATE * step;
        camera.pitch = (camera.pitch + tilt * TURN_RATE / 2.0 * step).clamp(-STEEPEST, STEEPEST);
        // Banking into the turn.
        camera.roll += (turn * -0.08 - camera.roll) * (4.0 * step).min(1.0);
        let [right, _, forward] = Camera {
            pitch: 0.0,
            roll: 0.0,
            ..*camera
        }
        .axes();
        let travel = (right * push.x + Vec3::Y * push.y / 2.0 + forward * push.z)
            * (SPEED * step).min(LONGEST_MOVE);
        // One axis at a time, so that the camera slides along what it meets.
        for axis in Vec3::AXES {
            let position = camera.position + travel * axis;
            if world.has_room(position) {
                camera.position = position;
            }
        }
        *camera
    }
}

//! Things that fly in a straight line: bullets, shots, debris and flashes.

use alloc::vec::Vec;

use glam::{Vec2, vec2};
use glow::Rgba32;

pub const SCREEN: Vec2 = vec2(320.0, 240.0);
/// How far a particle may leave the screen before it is forgotten.
const MARGIN: f32 = 8.0;

/// Positions are in pixels and times in seconds, here and everywhere.
#[derive(Clone, Copy)]
pub struct Particle {
    pub position: Vec2,
    pub velocity: Vec2,
    pub color: Rgba32,
    /// The time that it has left.
    pub life: f32,
}

impl Particle {
    /// One that lasts until it leaves the screen.
    pub fn new(position: Vec2, velocity: Vec2, color: Rgba32) -> Self {
        Self {
            position,
            velocity,
            color,
            life: 60.0,
        }
    }

    pub fn is_within(&self, distance: f32, point: Vec2) -> bool {
        self.position.distance_squared(point) < distance * distance
    }
}

/// Moves the particles on, and removes those that are spent. Their order changes.
pub fn advance(particles: &mut Vec<Particle>, seconds: f32) {
    let (middle, reach) = (SCREEN / 2.0, SCREEN / 2.0 + MARGIN);
    let mut index = 0;
    while let Some(particle) = particles.get_mut(index) {
        particle.position += particle.velocity * seconds;
        particle.life -= seconds;
        if particle.life > 0.0 && (particle.position - middle).abs().cmplt(reach).all() {
            index += 1;
        } else {
            particles.swap_remove(index);
        }
    }
}

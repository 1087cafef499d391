//! The enemies, and the patterns that they fire.

use alloc::vec::Vec;
use core::f32::consts::TAU;

use glam::{Vec2, vec2};
use glow::Rgba32;

use crate::particle::{Particle, SCREEN};

pub const RADIUS: f32 = 13.0;

struct Pattern {
    color: Rgba32,
    /// The time between volleys.
    pause: f32,
    bullets: u8,
    /// The angle that a volley covers.
    spread: f32,
    /// Radians a second that the volleys turn by. Without it they are aimed at the ship.
    spin: Option<f32>,
    speed: f32,
}

/// A spiral, rings and a fan. Add your own.
const PATTERNS: [Pattern; 3] = [
    Pattern {
        color: Rgba32::rgb(255, 70, 190),
        pause: 0.11,
        bullets: 5,
        spread: TAU,
        spin: Some(1.1),
        speed: 46.0,
    },
    Pattern {
        color: Rgba32::rgb(255, 150, 40),
        pause: 0.9,
        bullets: 32,
        spread: TAU,
        spin: Some(0.1),
        speed: 36.0,
    },
    Pattern {
        color: Rgba32::rgb(110, 255, 80),
        pause: 0.7,
        bullets: 7,
        spread: 1.1,
        spin: None,
        speed: 70.0,
    },
];

pub struct Enemy {
    pub position: Vec2,
    pub health: u32,
    pub age: f32,
    /// Where it settles.
    home: Vec2,
    pattern: &'static Pattern,
    reload: f32,
}

impl Enemy {
    /// The enemies of a wave, counted from 1. Each wave has more, or tougher ones.
    pub fn wave(number: u32) -> Vec<Self> {
        let count = number.min(6);
        let enemy = |index: u32| {
            let x = SCREEN.x * (index as f32 + 0.5) / count as f32;
            Self {
                position: vec2(x, -RADIUS),
                health: 10 + 2 * number,
                age: 0.0,
                home: vec2(x.clamp(44.0, 276.0), 54.0 + 26.0 * (index % 2) as f32),
                pattern: &PATTERNS[(number - 1 + index) as usize % PATTERNS.len()],
                reload: 0.6 + 0.15 * index as f32,
            }
        };
        (0..count).map(enemy).collect()
    }

    pub fn color(&self) -> Rgba32 {
        self.pattern.color
    }

    pub fn update(&mut self, seconds: f32, ship: Vec2, bullets: &mut Vec<Particle>) {
        self.age += seconds;
        // There is no `f32::sin` without `std`, so angles go through glam.
        let goal = self.home + 10.0 * Vec2::from_angle(self.age);
        self.position = self.position.lerp(goal, 2.5 * seconds);
        self.reload -= seconds;
        if self.reload > 0.0 {
            return;
        }
        let pattern = self.pattern;
        self.reload += pattern.pause;
        let aim = match pattern.spin {
            Some(spin) => Vec2::from_angle(spin * self.age),
            None => (ship - self.position).normalize_or(Vec2::Y),
        };
        let gap = pattern.spread / f32::from(pattern.bullets);
        let mut heading = aim.rotate(Vec2::from_angle((gap - pattern.spread) / 2.0));
        let turn = Vec2::from_angle(gap);
        for _ in 0..pattern.bullets {
            let start = self.position + RADIUS * heading;
            bullets.push(Particle::new(start, pattern.speed * heading, pattern.color));
            heading = heading.rotate(turn);
        }
    }
}

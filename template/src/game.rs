//! The rules. Nothing here touches the console, so `cargo test` runs them on your computer.

use alloc::vec::Vec;
use core::f32::consts::TAU;

use fastrand::Rng;
use glam::{Vec2, vec2};
use glow::Rgba32;

use crate::enemy::{self, Enemy};
use crate::particle::{self, Particle, SCREEN};

pub const SHIP_COLOR: Rgba32 = Rgba32::rgb(70, 190, 255);
const SHIP_SPEED: f32 = 125.0;
/// Only the ship's bright core can be hit.
const SHIP_RADIUS: f32 = 3.5;

#[derive(Clone, Copy, Default)]
pub struct Controls {
    pub steer: Vec2,
    pub fire: bool,
    pub bomb: bool,
    pub start: bool,
}

/// What has happened in a frame, for the sound and the save.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Shot(Vec2),
    Kill(Vec2),
    /// The ship was hit, or has set off a bomb.
    Blast(Vec2),
    NewBest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Title,
    Playing,
    Paused,
    Over,
}

pub struct Game {
    pub phase: Phase,
    pub score: u32,
    pub best: u32,
    pub wave: u32,
    pub lives: u32,
    pub bombs: u32,
    pub ship: Vec2,
    /// For this long the ship cannot be hit.
    pub shield: f32,
    pub enemies: Vec<Enemy>,
    pub bullets: Vec<Particle>,
    pub shots: Vec<Particle>,
    pub debris: Vec<Particle>,
    pub flashes: Vec<Particle>,
    pub time: f32,
    reload: f32,
    random: Rng,
    events: Vec<Event>,
}

impl Game {
    pub fn new(best: u32) -> Self {
        Self {
            phase: Phase::Title,
            score: 0,
            best,
            wave: 0,
            lives: 3,
            bombs: 2,
            ship: vec2(160.0, 196.0),
            shield: 0.0,
            enemies: Vec::new(),
            bullets: Vec::new(),
            shots: Vec::new(),
            debris: Vec::new(),
            flashes: Vec::new(),
            time: 0.0,
            reload: 0.0,
            random: Rng::with_seed(64),
            events: Vec::new(),
        }
    }

    /// Plays one frame.
    pub fn update(&mut self, controls: Controls, seconds: f32) -> Vec<Event> {
        match self.phase {
            Phase::Title | Phase::Over if controls.start => {
                *self = Self::new(self.best);
                self.phase = Phase::Playing;
            }
            Phase::Playing if controls.start => self.phase = Phase::Paused,
            Phase::Paused if controls.start => self.phase = Phase::Playing,
            Phase::Paused if controls.bomb => self.end(),
            Phase::Paused => {}
            Phase::Title | Phase::Over => self.move_world(seconds),
            Phase::Playing => {
                self.fly(controls, seconds);
                self.move_world(seconds);
                self.hit_enemies();
                self.hit_ship();
            }
        }
        core::mem::take(&mut self.events)
    }

    /// Keeps a game going with `count` bullets all over the screen, which cannot hurt.
    pub fn storm(&mut self, count: usize) {
        (self.phase, self.shield) = (Phase::Playing, 1.0);
        while self.bullets.len() < count {
            let position = SCREEN * vec2(self.random.f32(), self.random.f32());
            let color = Rgba32::rgb(255, self.random.u8(40..160), self.random.u8(..));
            let velocity = 30.0 * self.any_direction();
            self.bullets.push(Particle::new(position, velocity, color));
        }
    }

    fn fly(&mut self, controls: Controls, seconds: f32) {
        let inset = vec2(24.0, 24.0);
        self.ship += controls.steer * SHIP_SPEED * seconds;
        self.ship = self.ship.clamp(inset, SCREEN - inset);
        self.shield -= seconds;
        self.reload -= seconds;
        if controls.fire && self.reload <= 0.0 {
            self.reload = 0.11;
            for side in [-1.0, 1.0] {
                let (muzzle, velocity) = (vec2(5.0 * side, -8.0), vec2(8.0 * side, -340.0));
                let shot = Particle::new(self.ship + muzzle, velocity, SHIP_COLOR);
                self.shots.push(shot);
            }
            self.events.push(Event::Shot(self.ship));
        }
        if controls.bomb && self.bombs > 0 {
            self.bombs -= 1;
            // A bomb pays for each bullet, so it is worth holding on to.
            self.score += 5 * self.bullets.len() as u32;
            self.blast();
        }
    }

    fn move_world(&mut self, seconds: f32) {
        self.time += seconds;
        if self.enemies.is_empty() {
            self.wave += 1;
            self.bombs += u32::from(self.wave.is_multiple_of(4));
            self.enemies = Enemy::wave(self.wave);
        }
        for enemy in &mut self.enemies {
            enemy.update(seconds, self.ship, &mut self.bullets);
        }
        for particles in [
            &mut self.bullets,
            &mut self.shots,
            &mut self.debris,
            &mut self.flashes,
        ] {
            particle::advance(particles, seconds);
        }
    }

    fn hit_enemies(&mut self) {
        while let Some((shot, enemy)) = self.find_hit() {
            let shot = self.shots.swap_remove(shot);
            self.scatter(shot.position, shot.color, 2);
            self.score += 10;
            self.enemies[enemy].health -= 1;
            if self.enemies[enemy].health == 0 {
                let enemy = self.enemies.swap_remove(enemy);
                self.score += 100 * self.wave;
                self.explode(enemy.position, enemy.color());
                self.events.push(Event::Kill(enemy.position));
            }
        }
    }

    /// The numbers of a shot and of an enemy that it touches.
    fn find_hit(&self) -> Option<(usize, usize)> {
        self.shots.iter().enumerate().find_map(|(index, shot)| {
            let is_hit = |enemy: &Enemy| shot.is_within(enemy::RADIUS, enemy.position);
            Some((index, self.enemies.iter().position(is_hit)?))
        })
    }

    fn hit_ship(&mut self) {
        let touches = |bullet: &Particle| bullet.is_within(SHIP_RADIUS, self.ship);
        if self.bullets.iter().any(touches) && self.shield <= 0.0 {
            self.lives -= 1;
            self.blast();
            if self.lives == 0 {
                self.end();
            }
        }
    }

    /// Turns every bullet into harmless debris.
    fn blast(&mut self) {
        self.debris
            .extend(self.bullets.drain(..).map(|bullet| Particle {
                velocity: bullet.position - self.ship,
                life: 0.5,
                ..bullet
            }));
        self.shield = 2.0;
        self.explode(self.ship, SHIP_COLOR);
        self.events.push(Event::Blast(self.ship));
    }

    fn end(&mut self) {
        self.phase = Phase::Over;
        if self.score > self.best {
            self.best = self.score;
            self.events.push(Event::NewBest);
        }
    }

    fn explode(&mut self, position: Vec2, color: Rgba32) {
        let flash = Particle::new(position, Vec2::ZERO, color);
        self.flashes.push(Particle { life: 0.5, ..flash });
        self.scatter(position, color, 90);
    }

    fn scatter(&mut self, position: Vec2, color: Rgba32, count: u32) {
        for _ in 0..count {
            let velocity = self.any_direction() * (20.0 + 130.0 * self.random.f32());
            self.debris.push(Particle {
                life: 0.2 + 0.7 * self.random.f32(),
                ..Particle::new(position, velocity, color)
            });
        }
    }

    fn any_direction(&mut self) -> Vec2 {
        Vec2::from_angle(TAU * self.random.f32())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(best: u32, controls: Controls, seconds: u32) -> (Game, Vec<Event>) {
        let mut game = Game::new(best);
        game.phase = Phase::Playing;
        let frames = 0..60 * seconds;
        let events = frames
            .flat_map(|_| game.update(controls, 1.0 / 60.0))
            .collect();
        (game, events)
    }

    #[test]
    fn firing_clears_the_first_wave() {
        let fire = Controls {
            fire: true,
            ..Controls::default()
        };
        let (game, _) = play(0, fire, 3);
        assert_eq!((game.wave, game.lives), (2, 3));
    }

    #[test]
    fn a_ship_that_never_moves_is_lost_and_only_a_better_score_is_saved() {
        let fire = Controls {
            fire: true,
            ..Controls::default()
        };
        for (best, saves) in [(0, 1), (1_000_000, 0)] {
            let (game, events) = play(best, fire, 300);
            assert_eq!((game.phase, game.best), (Phase::Over, game.score.max(best)));
            assert_eq!(
                events
                    .iter()
                    .filter(|&&event| event == Event::NewBest)
                    .count(),
                saves
            );
        }
    }
}

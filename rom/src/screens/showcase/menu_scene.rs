//! The title's neon, as a setting for the menu.

use n64::Queue;
use n64::time::Instant;
use rcp::{Job, Rgba16, Rgba32, Surface};
use rdpq::Rdpq;

use super::art::{HALO, STAR};
use super::backdrop;
use super::moment::BEAT_SECONDS;
use super::motion::sin;
use super::parts::{Lights, title};
use super::stage::Lighting;
use crate::shell::Outcome;

/// Everything in the scene repeats after this many beats.
const PERIOD_BEATS: f32 = 1000.0;

pub struct MenuScene {
    lighting: Lighting,
    began: Instant,
}

impl MenuScene {
    pub fn new(queue: &mut Queue) -> Outcome<Self> {
        Ok(Self {
            lighting: Lighting::new(queue)?,
            began: Instant::now(),
        })
    }

    /// Draws it with a light on row `cursor`.
    pub fn draw<'a>(&'a mut self, job: &mut Job<'a>, screen: &'a Surface<Rgba16>, cursor: i32) {
        let beats = self.began.elapsed().as_secs_f32() / BEAT_SECONDS % PERIOD_BEATS;
        backdrop::space(&mut Rdpq::attach(job, screen), beats);
        let mut batch = self.lighting.begin(screen);
        title::neon(&mut batch, [160.0, 56.0], beats, 0.9);
        let y = cursor as f32;
        batch.oval(
            HALO,
            [160.0, y],
            [260.0, 30.0],
            Rgba32::rgb(30, 70, 170),
            1.0,
        );
        for x in [94.0, 226.0] {
            batch.light(
                STAR,
                [x, y],
                22.0 + 4.0 * sin(0.5 * beats),
                Rgba32::rgb(255, 210, 130),
                1.0,
            );
        }
        batch.finish(job);
    }
}

//! The buffers that the parts draw with, and the cuts between them.

use alloc::boxed::Box;

use glow::{Blend, Bloom, Layer};
use n64::Queue;
use rcp::{Backend, Job, Rgba16, Rgba32, Stopwatch, Surface};
use rdpq::Rdpq;
use soundtrack::Section;

use super::moment::Moment;
use super::motion::{flash, with_opacity};
use super::parts::{GlowPart, beams, credits, fireworks, magic, problem, temple, title};
use crate::shell::{Hud, Outcome};
use crate::world::World;

/// The time of a frame's last job, which for a glow part is its only one.
pub static JOB: Stopwatch = Stopwatch::new();

/// A full-screen layer with bloom.
pub struct Lighting {
    layer: Layer,
    bloom: Bloom,
}

impl Lighting {
    pub fn new(queue: &mut Queue) -> Outcome<Self> {
        let layer = Layer::new(queue, 320, 240);
        let bloom = layer.new_bloom()?;
        Ok(Self { layer, bloom })
    }

    pub fn begin<'a>(&'a mut self, screen: &'a Surface<Rgba16>) -> glow::Batch<'a> {
        self.layer.begin(screen, Blend::Add).bloom(&mut self.bloom)
    }
}

pub struct Stage {
    lighting: Lighting,
    right_half: Layer,
    world: World,
}

impl Stage {
    pub fn new(queue: &mut Queue) -> Outcome<Self> {
        Ok(Self {
            lighting: Lighting::new(queue)?,
            right_half: Layer::new(queue, problem::RIGHT.width, problem::RIGHT.height),
            world: World::new(Box::new(sst1::Cpu::default()))?,
        })
    }

    /// Submits the frame for `now`. It depends on nothing else.
    pub fn draw(&mut self, queue: &mut Queue, screen: &Surface<Rgba16>, now: Moment) -> Outcome {
        let mut job = Job::new();
        job.timed(&JOB, |job| self.record(queue, job, screen, now))?;
        queue.submit(job);
        Ok(())
    }

    fn record<'a>(
        &'a mut self,
        queue: &mut Queue,
        job: &mut Job<'a>,
        screen: &'a Surface<Rgba16>,
        now: Moment,
    ) -> Outcome {
        let captions = match now.section {
            Section::Problem => {
                problem::draw(job, screen.target(), &self.right_half, now);
                problem::captions
            }
            Section::Flight | Section::Finale => {
                temple::draw(queue, screen, &mut self.world, &self.lighting.layer, now)?;
                temple::captions
            }
            Section::Title => perform(&title::PART, job, screen, &mut self.lighting, now),
            Section::Fireworks => perform(&fireworks::PART, job, screen, &mut self.lighting, now),
            Section::Beams => perform(&beams::PART, job, screen, &mut self.lighting, now),
            Section::Magic => perform(&magic::PART, job, screen, &mut self.lighting, now),
            Section::Credits => perform(&credits::PART, job, screen, &mut self.lighting, now),
        };
        let mut hud = Hud::attach(job, screen);
        captions(&mut hud, now);
        let veil = transition(now);
        if veil.a >= 8 {
            hud.panel([0, 0, 320, 240], veil);
        }
        Ok(())
    }
}

fn perform<'a>(
    part: &GlowPart,
    job: &mut Job<'a>,
    screen: &'a Surface<Rgba16>,
    lighting: &'a mut Lighting,
    now: Moment,
) -> fn(&mut Hud<'_, '_>, Moment) {
    (part.backdrop)(&mut Rdpq::attach(job, screen), now);
    let mut batch = lighting.begin(screen);
    (part.lights)(&mut batch, now);
    batch.finish(job);
    part.captions
}

/// The colour that each section begins in, on its crash cymbal, and that the one before swells to.
fn transition(now: Moment) -> Rgba32 {
    let veils = |section| match section {
        Section::Title => (None, Some(Rgba32::BLACK)),
        Section::Problem => (Some(Rgba32::BLACK), Some(Rgba32::BLACK)),
        Section::Fireworks => (Some(Rgba32::BLACK), Some(Rgba32::WHITE)),
        Section::Beams => (Some(Rgba32::WHITE), Some(Rgba32::BLACK)),
        Section::Magic => (Some(Rgba32::BLACK), Some(Rgba32::WHITE)),
        Section::Flight => (Some(Rgba32::WHITE), Some(Rgba32::WHITE)),
        Section::Finale => (Some(Rgba32::WHITE), Some(Rgba32::WHITE)),
        Section::Credits => (Some(Rgba32::WHITE), None),
    };
    let (opening, closing) = veils(now.section);
    let veil = match now.beats < now.beats_left {
        true => opening.map(|color| {
            with_opacity(
                color,
                flash(now.beats, if color == Rgba32::WHITE { 1.5 } else { 0.3 }),
            )
        }),
        false => closing.map(|color| with_opacity(color, flash(now.beats_left, 0.8))),
    };
    veil.unwrap_or_default()
}

//! The buffers that the parts draw with, and the cuts between them.

use alloc::boxed::Box;

use glow::{Blend, Bloom, Layer};
use n64::Queue;
use rcp::{Backend, Fence, Job, Rect, Rgba16, Rgba32, Stopwatch, Surface};
use rdpq::Rdpq;
use soundtrack::Section;
use sst1::Plain;
use sst1_rsp::RspBackend;

use super::moment::Moment;
use super::motion::{flash, with_opacity};
use super::parts::{
    GlowPart, beams, black_hole, credits, fireworks, magic, problem, temple, title,
};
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

/// What the section at hand draws with. A 4 MiB console has no room for all of it at once.
enum Props {
    None,
    Glow(Box<Lighting>),
    RightHalf(Layer),
    /// The Voodoo's decoded textures want all the heap that they can get, so only the finale has a layer.
    Temple(Option<Layer>),
    BlackHole(black_hole::BlackHole),
}

pub struct Stage {
    props: Props,
    /// It takes too long to build between two frames, so it stays.
    world: World,
}

impl Stage {
    pub fn new() -> Outcome<Self> {
        Ok(Self {
            props: Props::None,
            world: World::new(Box::new(Plain), temple::WINDOW.height)?,
        })
    }

    /// Submits the frame for `now`. It depends on nothing else.
    pub fn draw(
        &mut self,
        queue: &mut Queue,
        screen: &Surface<Rgba16>,
        now: Moment,
    ) -> Outcome<Fence> {
        self.set_for(queue, now.section)?;
        let mut job = Job::new();
        job.timed(&JOB, |job| self.record(queue, job, screen, now))?;
        Ok(queue.submit(job))
    }

    /// Frees what the section at hand draws with. The next frame sets the stage again.
    pub fn strike(&mut self, queue: &mut Queue) {
        queue.finish();
        self.props = Props::None;
        self.world.set_backend(Box::new(Plain));
    }

    fn set_for(&mut self, queue: &mut Queue, section: Section) -> Outcome {
        let ready = match self.props {
            Props::None => false,
            Props::Glow(_) => glow_part(section).is_some(),
            Props::RightHalf(_) => section == Section::Problem,
            Props::Temple(None) => section == Section::Flight,
            Props::Temple(Some(_)) => section == Section::Finale,
            Props::BlackHole(_) => section == Section::BlackHole,
        };
        if ready {
            return Ok(());
        }
        self.strike(queue);
        let mut layer = |Rect { width, height, .. }| Layer::new(queue, width, height);
        self.props = match section {
            Section::Problem => Props::RightHalf(layer(problem::RIGHT)),
            Section::BlackHole => Props::BlackHole(black_hole::BlackHole::new(queue)?),
            Section::Flight => Props::Temple(None),
            Section::Finale => Props::Temple(Some(layer(temple::WINDOW))),
            _ => Props::Glow(Box::new(Lighting::new(queue)?)),
        };
        if matches!(self.props, Props::Temple(_)) {
            self.world.set_backend(Box::new(RspBackend::new()));
        }
        Ok(())
    }

    fn record<'a>(
        &'a mut self,
        queue: &mut Queue,
        job: &mut Job<'a>,
        screen: &'a Surface<Rgba16>,
        now: Moment,
    ) -> Outcome {
        let captions = match (&mut self.props, glow_part(now.section)) {
            (Props::Glow(lighting), Some(part)) => {
                (part.backdrop)(&mut Rdpq::attach(job, screen), now);
                let mut batch = lighting.begin(screen);
                (part.lights)(&mut batch, now);
                batch.finish(job);
                part.captions
            }
            (Props::RightHalf(layer), _) => {
                problem::draw(job, screen.target(), layer, now);
                problem::captions
            }
            (Props::Temple(layer), _) => {
                temple::draw(queue, screen, &mut self.world, layer.as_ref(), now)?;
                temple::captions
            }
            (Props::BlackHole(hole), _) => {
                hole.draw(job, screen.target(), now);
                black_hole::captions
            }
            _ => unreachable!("the stage was set for this section"),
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

fn glow_part(section: Section) -> Option<&'static GlowPart> {
    match section {
        Section::Title => Some(&title::PART),
        Section::Fireworks => Some(&fireworks::PART),
        Section::Beams => Some(&beams::PART),
        Section::Magic => Some(&magic::PART),
        Section::Credits => Some(&credits::PART),
        Section::Problem | Section::Flight | Section::Finale | Section::BlackHole => None,
    }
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
        Section::Finale | Section::BlackHole => (Some(Rgba32::WHITE), Some(Rgba32::WHITE)),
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

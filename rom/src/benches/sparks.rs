//! Scattered, tinted flares that the RSP adds to a 320x240 scene.

use alloc::vec::Vec;

use fastrand::Rng;
use glow::{Blend, Camera, Spark, Sparks};
use n64::{Queue, heap, time};
use rcp::{Backend, Buffer, Depth16, Job, Rgba16, Rgba32, Surface};
use rdpq::Rdpq;
use rsp::sparks::twin::Sums;
use rsp::sparks::{Levels, Packed};
use rsp::twin::Image;

use super::frame;
use crate::checks::sparks::camera;
use crate::shell::report::rsp_time;
use crate::shell::{Bench, Outcome, Report, Shell};

macro_rules! rsp_row {
    ($name:literal, $swarm:expr) => {
        Bench::once($name, |shell, report| rsp(shell, report, $name, $swarm))
    };
}

pub const BENCHES: &[Bench] = &[
    Bench::cpu_bound("sparks_1024_cpu", cpu).in_cen64(),
    Bench::cpu_bound("sparks_4096_array_cpu", array_cpu).in_cen64(),
    rsp_row!("sparks_1024_rsp", Swarm::of(1024, 16.0)),
    rsp_row!("sparks_4096_rsp", Swarm::of(4096, 16.0)),
    rsp_row!("sparks_4096_small_rsp", Swarm::of(4096, 8.0)),
    rsp_row!("sparks_1024_depth_rsp", Swarm::of(1024, 16.0).in_world()),
    rsp_row!("sparks_4096_hard_rsp", Swarm::of(4096, 8.0).hard()),
    rsp_row!("sparks_40000_rsp", Swarm::of(2000, 8.0).times(20)),
    rsp_row!(
        "sparks_40000_spot_rsp",
        Swarm::of(2000, 8.0).times(20).on_one_spot()
    ),
    Bench::cpu_bound("frame_sparks_1024", |shell, report| {
        whole_frame(shell, report, "frame_sparks_1024", 1024)
    }),
    Bench::cpu_bound("frame_sparks_4096", |shell, report| {
        whole_frame(shell, report, "frame_sparks_4096", 4096)
    }),
    Bench::once("memory_sparks", memory).unchecked(),
];

type Screen = Surface<Rgba16>;

const SIZE: (u16, u16) = (320, 240);
const SCENE: Rgba16 = Rgba16::rgb(2, 3, 6);
/// The twin is slow on this CPU, so it draws only so much of the screen's top left.
const CORNER: (usize, usize) = (72, 52);
/// How far the camera is from the middle of a swarm in the world.
const DISTANCE: f32 = 400.0;

#[derive(Clone, Copy)]
struct Swarm {
    count: usize,
    /// How often its array is drawn, which spares the heap and is the same work for the RSP.
    times: usize,
    size: f32,
    spread: f32,
    is_hard: bool,
    /// Then it is also tested against depths of which half hide it.
    is_in_world: bool,
}

#[derive(Clone, Copy)]
struct Particle {
    x: f32,
    y: f32,
    tint: Rgba32,
}

impl Swarm {
    const fn of(count: usize, size: f32) -> Self {
        Self {
            count,
            times: 1,
            size,
            spread: 1.0,
            is_hard: false,
            is_in_world: false,
        }
    }

    const fn times(self, times: usize) -> Self {
        Self { times, ..self }
    }

    const fn on_one_spot(self) -> Self {
        let spread = 0.0;
        Self { spread, ..self }
    }

    const fn hard(self) -> Self {
        let is_hard = true;
        Self { is_hard, ..self }
    }

    const fn in_world(self) -> Self {
        let is_in_world = true;
        Self {
            is_in_world,
            ..self
        }
    }

    fn camera(self) -> Option<Camera> {
        self.is_in_world.then(|| camera(DISTANCE))
    }

    /// Each lies wholly on the screen. The one spot is on a corner of four tiles.
    fn particles(self) -> Vec<Particle> {
        let mut random = Rng::with_seed(64);
        let particle = |_| {
            let mut place = |size: u16, spot: f32| {
                let anywhere = self.size / 2.0 + random.f32() * (f32::from(size) - self.size);
                spot + self.spread * (anywhere - spot)
            };
            Particle {
                x: place(SIZE.0, 32.0),
                y: place(SIZE.1, 24.0),
                tint: Rgba32::from_bits(random.u32(..) & 0x3030_3000 | 0x1010_10FF),
            }
        };
        (0..self.count).map(particle).collect()
    }

    #[inline(always)]
    fn spark(self, &Particle { x, y, tint }: &Particle) -> Spark {
        let spark = match self.is_in_world {
            true => Spark::world(x - 160.0, 120.0 - y, 0.0),
            false => Spark::new(x, y),
        };
        let spark = spark.size(self.size, self.size).tint(tint);
        if self.is_hard { spark.hard() } else { spark }
    }
}

struct Rig {
    swarm: Swarm,
    particles: Vec<Particle>,
    sparks: Sparks,
    depth: Option<Surface<Depth16>>,
}

impl Rig {
    fn new(shell: &mut Shell, swarm: Swarm) -> Outcome<Self> {
        let mut depth = swarm.is_in_world.then(|| Surface::new(SIZE.0, SIZE.1));
        for (at, word) in depth.iter_mut().flat_map(Surface::pixels_mut).enumerate() {
            let is_wall = at % 10 < 5;
            *word = if is_wall {
                Depth16::from_bits(0x1000)
            } else {
                Depth16::FAR
            };
        }
        let sparks = Sparks::try_new(&mut shell.queue, SIZE.0, SIZE.1)?;
        sparks.reserve(swarm.count * swarm.times)?;
        Ok(Self {
            swarm,
            particles: swarm.particles(),
            sparks,
            depth,
        })
    }

    fn array(&self) -> Outcome<Buffer<Spark>> {
        let mut array = Buffer::try_new(self.particles.len())?;
        for (spark, particle) in array.as_mut_slice().iter_mut().zip(&self.particles) {
            *spark = self.swarm.spark(particle);
        }
        Ok(array)
    }

    fn array_job<'a>(&'a self, screen: &'a Screen, array: &'a Buffer<Spark>) -> Job<'a> {
        let (mut job, mut batch) = (Job::new(), self.sparks.begin(screen, Blend::Add));
        if let Some(depth) = &self.depth {
            batch = batch.depth_test(depth);
        }
        batch.set_camera(self.swarm.camera());
        (0..self.swarm.times).for_each(|_| batch.draw_array(array));
        batch.finish(&mut job);
        job
    }

    /// As a game would, whose particles have floats for their position, size and opacity.
    #[inline(never)]
    fn draw_each<'a>(&'a self, job: &mut Job<'a>, screen: &'a Screen) {
        let mut batch = self.sparks.begin(screen, Blend::Add);
        for &Particle { x, y, tint } in &self.particles {
            let (size, opacity) = core::hint::black_box((self.swarm.size, 1.0));
            batch.draw(
                Spark::new(x, y)
                    .size(size, size)
                    .tint(tint)
                    .opacity(opacity),
            );
        }
        batch.finish(job);
    }

    /// The screen must hold the swarm, once, over the scene.
    fn check(&mut self, screen: &mut Screen) -> Outcome {
        let reach = |side: usize| side as f32 + self.swarm.size;
        let is_near = |it: &&Particle| it.x < reach(CORNER.0) && it.y < reach(CORNER.1);
        // On one spot, 3,000 have long saturated all that any number can.
        let most = 3000 / self.swarm.times;
        let near = self.particles.iter().filter(is_near).take(most);
        let near: Vec<Packed> = near.map(|it| self.swarm.spark(it).into()).collect();
        let (width, height) = (SIZE.0.into(), SIZE.1.into());
        let depth = self.depth.as_mut().map(|depth| Image {
            pixels: depth.pixels(),
            width,
            height,
            stride: width,
        });
        // Only a camera needs the whole screen's size.
        let size = self
            .swarm
            .camera()
            .map_or((CORNER.0 as u16, CORNER.1 as u16), |_| SIZE);
        let mut sums = Sums::new(size, depth, Levels::PLAIN);
        (0..self.swarm.times).for_each(|_| sums.add(&near, self.swarm.camera(), None));
        for (y, row) in screen.pixels().chunks(width).take(CORNER.1).enumerate() {
            for (x, &found) in row[..CORNER.0].iter().enumerate() {
                let expected = sums.added_to(SCENE, x, y);
                ensure!(
                    found == expected,
                    "pixel {x}, {y} is {found:?}, not {expected:?}"
                );
            }
        }
        Ok(())
    }
}

fn clear(queue: &mut Queue, screen: &Screen) {
    let mut job = Job::new();
    Rdpq::attach(&mut job, screen).clear(SCENE.to_rgba32());
    queue.submit(job).wait();
}

/// It draws into a frame that is never shown, since 40,000 records leave no room for another.
fn rsp(shell: &mut Shell, report: &mut Report, name: &'static str, swarm: Swarm) -> Outcome {
    let mut rig = Rig::new(shell, swarm)?;
    let array = rig.array()?;
    let work = shell.audit(|shell| {
        let screen = shell.display.acquire();
        shell.queue.submit(rig.array_job(&screen, &array)).wait();
        Ok(())
    })?;
    let mut screen = shell.display.acquire();
    clear(&mut shell.queue, &screen);
    let job = rig.array_job(&screen, &array);
    let time = rsp_time(|| shell.queue.submit(job).wait());
    report.rsp(name, [time], &work);
    rig.check(&mut screen)
}

/// Times `submit` with the RCP idle, after a first run that takes its memory.
fn time_cpu(shell: &mut Shell, screen: &Screen, submit: impl Fn(&mut Shell)) -> [time::Ticks; 3] {
    let [_, times @ ..] = [(); 4].map(|()| {
        clear(&mut shell.queue, screen);
        time::measure(|| submit(shell))
    });
    times
}

fn cpu(shell: &mut Shell, report: &mut Report) -> Outcome {
    let mut rig = Rig::new(shell, Swarm::of(1024, 16.0))?;
    let mut screen = Screen::try_new(SIZE.0, SIZE.1)?;
    let times = time_cpu(shell, &screen, |shell| {
        let mut job = Job::new();
        rig.draw_each(&mut job, &screen);
        shell.queue.submit(job);
    });
    report.cpu("sparks_1024_cpu", times);
    check_once(report, &mut rig, &mut screen)
}

fn array_cpu(shell: &mut Shell, report: &mut Report) -> Outcome {
    let mut rig = Rig::new(shell, Swarm::of(4096, 8.0))?;
    let mut screen = Screen::try_new(SIZE.0, SIZE.1)?;
    let array = rig.array()?;
    let times = time_cpu(shell, &screen, |shell| {
        shell.queue.submit(rig.array_job(&screen, &array));
    });
    report.cpu("sparks_4096_array_cpu", times);
    check_once(report, &mut rig, &mut screen)
}

/// A whole frame with no scene: the screen is cleared, and 16x16 flares are drawn one by one.
fn whole_frame(
    shell: &mut Shell,
    report: &mut Report,
    name: &'static str,
    count: usize,
) -> Outcome {
    let mut rig = Rig::new(shell, Swarm::of(count, 16.0))?;
    let mut screen = Screen::try_new(SIZE.0, SIZE.1)?;
    frame::measure(shell, report, name, &mut |shell| {
        let mut job = Job::new();
        Rdpq::attach(&mut job, &screen).clear(SCENE.to_rgba32());
        rig.draw_each(&mut job, &screen);
        Ok(shell.queue.submit(job))
    })?;
    check_once(report, &mut rig, &mut screen)
}

fn check_once(report: &Report, rig: &mut Rig, screen: &mut Screen) -> Outcome {
    match report.is_first_pass() {
        true => rig.check(screen),
        false => Ok(()),
    }
}

/// What 4,096 sparks drawn one by one take, with one frame's in flight.
fn memory(shell: &mut Shell, report: &mut Report) -> Outcome {
    let screen = Screen::try_new(SIZE.0, SIZE.1)?;
    let before = heap::used();
    let sparks = Sparks::try_new(&mut shell.queue, SIZE.0, SIZE.1)?;
    let (mut job, mut batch) = (Job::new(), sparks.begin(&screen, Blend::Add));
    batch.extend(core::iter::repeat_n(Spark::default(), 4096));
    batch.finish(&mut job);
    shell.queue.submit(job).wait();
    let bytes = heap::used() - before;
    report.value("memory_sparks", "KiB", bytes as f32 / 1024.0);
    Ok(())
}

//! What glow costs: RSP and CPU time, memory, and estimates of the RDP's time on a console.

use alloc::vec::Vec;

use fastrand::Rng;
use glow::{Batch, Sprite};
use n64::{heap, time};
use rcp::cost::{CPU_ALONE, Estimate};
use rcp::{Backend, Job, Rgba16, Rgba32, Ticks};
use rdpq::Rdpq;
use rdpq::validator::Workload;

use super::frame;
use crate::checks::glow::art;
use crate::checks::glow::rig::{Mode, Rig, Screen, expect, expect_pixels};
use crate::checks::glow::scenes::{Shape, between, reference};
use crate::shell::report::{rsp_on_console, rsp_time};
use crate::shell::{Bench, Outcome, Report, Shell};

const SIZE: [u16; 2] = [320, 240];
const RUNS: usize = 3;

pub const BENCHES: &[Bench] = &[
    Bench::cpu_bound("merge_sparse", merge_sparse),
    Bench::cpu_bound("submit_256", submit_256).in_cen64(),
    Bench::cpu_bound("explosion", explosion),
    Bench::cpu_bound("guard_64", guard_64),
    Bench::cpu_bound("sprites_1024", sprites_1024),
    Bench::cpu_bound("sprites_512_turned", sprites_512_turned),
    Bench::once("pile", pile),
    Bench::once("flares_64", flares_64),
    Bench::cpu_bound("frame_sprites_256", |shell, report| {
        frame_sprites(shell, report, "frame_sprites_256", 256)
    }),
    Bench::cpu_bound("frame_sprites_1024", |shell, report| {
        frame_sprites(shell, report, "frame_sprites_1024", 1024)
    }),
    Bench::cpu_bound("frame_sprites_4096", |shell, report| {
        frame_sprites(shell, report, "frame_sprites_4096", 4096)
    }),
    Bench::once("memory", memory).unchecked(),
];

/// As a game keeps it: making the sprite is a part of the work.
#[derive(Clone, Copy)]
struct Particle {
    x: f32,
    y: f32,
    tint: Rgba32,
}

fn scatter(count: usize, margin: f32) -> Vec<Particle> {
    let rng = &mut Rng::with_seed(count as u64);
    let particle = |_| Particle {
        x: between(rng, margin, 320.0 - margin),
        y: between(rng, margin, 240.0 - margin),
        tint: Rgba32::from_bits(rng.u32(..) | 0x4040_40FF),
    };
    (0..count).map(particle).collect()
}

fn small_flare(particle: &Particle) -> Sprite<'static> {
    Sprite::new(art::FLARE, particle.x, particle.y).tint(particle.tint)
}

fn large_flare(particle: &Particle) -> Sprite<'static> {
    Sprite::new(art::LARGE_FLARE, particle.x, particle.y).tint(particle.tint)
}

#[inline(never)]
fn draw_large_flares(batch: &mut Batch, particles: &[Particle]) {
    batch.extend(particles.iter().map(large_flare));
}

/// How long each part of a frame took.
struct Frame {
    /// From beginning the batch until it is submitted.
    cpu: Ticks,
    /// From submitting it until it has run, less the time that the RDP was busy.
    rsp: Ticks,
    /// From beginning the batch until it has run.
    whole: Ticks,
}

/// The same frame several times, and what its job has the RCP do.
struct Frames {
    runs: Vec<Frame>,
    work: Workload,
    rounds: u32,
}

impl Frames {
    fn cpu(&self) -> impl Iterator<Item = Ticks> {
        self.runs.iter().map(|frame| frame.cpu)
    }

    fn rsp(&self) -> impl Iterator<Item = Ticks> {
        self.runs.iter().map(|frame| frame.rsp)
    }

    fn rounds(&self) -> f32 {
        self.rounds as f32
    }
}

/// Times a layer over black, and checks the picture.
fn measure(
    shell: &mut Shell,
    report: &Report,
    particles: &[Particle],
    sprite: impl Fn(&Particle) -> Sprite<'static>,
) -> Outcome<Frames> {
    let draw = |batch: &mut Batch| batch.extend(particles.iter().map(&sprite));
    let (frames, screen) = time_frames(shell, Mode::Layer, true, &draw)?;
    if report.is_first_pass() {
        check(shell, screen, particles, &sprite)?;
    }
    Ok(frames)
}

#[inline(never)]
fn check(
    shell: &mut Shell,
    mut screen: Screen,
    particles: &[Particle],
    sprite: &dyn Fn(&Particle) -> Sprite<'static>,
) -> Outcome {
    let shapes: Vec<_> = particles.iter().map(sprite).map(Shape::Sprite).collect();
    expect_pixels(
        "the picture",
        &mut screen,
        &reference(shell, &shapes, SIZE)?,
    )
}

#[inline(never)]
fn time_frames(
    shell: &mut Shell,
    mode: Mode,
    is_guarded: bool,
    draw: &dyn Fn(&mut Batch),
) -> Outcome<(Frames, Screen)> {
    let (mut rig, screen) = (Rig::new(shell, mode, SIZE)?, Screen::new(SIZE[0], SIZE[1]));
    let clear = |shell: &mut Shell| {
        // The RDP clears it, as in a game, which leaves nothing in the cache to flush.
        let mut job = Job::new();
        Rdpq::attach(&mut job, &screen).clear(Rgba32::BLACK);
        shell.queue.submit(job);
        shell.queue.finish();
    };
    let run = |shell: &mut Shell| {
        let (begun, mut job) = (time::counter(), Job::new());
        let mut batch = rig.begin(&screen);
        if !is_guarded {
            batch = batch.unguarded();
        }
        draw(&mut batch);
        batch.finish(&mut job);
        let (mut cpu, mut whole) = (Ticks(0), Ticks(0));
        let rsp = rsp_time(|| {
            let fence = shell.queue.submit(job);
            cpu = Ticks(time::counter().wrapping_sub(begun));
            fence.wait();
            whole = Ticks(time::counter().wrapping_sub(begun));
        });
        Frame { cpu, rsp, whole }
    };
    let mut runs = Vec::with_capacity(RUNS);
    // The frame that is counted also warms the caches and lists for those that are timed.
    let work = shell.audit(|shell| {
        run(shell);
        Ok(())
    })?;
    for _ in 0..RUNS {
        clear(shell);
        runs.push(run(shell));
    }
    let rounds = rig.stats().rounds;
    Ok((Frames { runs, work, rounds }, screen))
}

fn merge_sparse(shell: &mut Shell, report: &mut Report) -> Outcome {
    let frames = measure(shell, report, &scatter(12, 16.0), small_flare)?;
    report.rsp("merge_sparse", frames.rsp(), &frames.work);
    report.cpu("merge_sparse_cpu", frames.cpu());
    Ok(())
}

fn submit_256(shell: &mut Shell, report: &mut Report) -> Outcome {
    let particles = scatter(256, 0.0);
    let frames = measure(shell, report, &particles, small_flare)?;
    report.cpu("submit_256", frames.cpu());
    let scaled = |particle: &Particle| small_flare(particle).scale(0.5 + particle.x / 320.0);
    let frames = measure(shell, report, &particles, scaled)?;
    report.cpu("submit_256_scaled", frames.cpu());
    let turned = |particle: &Particle| small_flare(particle).rotate(particle.x);
    let frames = measure(shell, report, &particles, turned)?;
    report.cpu("submit_256_rotated", frames.cpu());
    Ok(())
}

/// 400 particles, densest and brightest in the middle; a third of them are streaks.
fn explosion(shell: &mut Shell, report: &mut Report) -> Outcome {
    let sprite = |&Particle { x, y, tint }: &Particle| {
        let age = f32::from(tint.b) / 255.0;
        let at = |age: f32| {
            [
                160.0 + (x - 160.0) * age * 0.6,
                120.0 + (y - 120.0) * age * 0.8,
            ]
        };
        let [x, y] = at(age);
        let sprite = match tint.g % 3 {
            0 => Sprite::beam(art::FLARE, at(age - 0.15), [x, y], 4.0),
            1 => Sprite::new(art::FLARE, x, y).scale(0.4),
            _ => Sprite::new(art::LARGE_FLARE, x, y).scale(0.4 * age),
        };
        sprite.tint(tint).opacity(1.2 - age)
    };
    let frames = measure(shell, report, &scatter(400, 0.0), sprite)?;
    report.cpu("explosion_cpu", frames.cpu());
    report.rsp("explosion_rsp", frames.rsp(), &frames.work);
    report.value("explosion_rounds", "rounds", frames.rounds());
    Ok(())
}

/// The CPU's time and then the RCP's, merge included, and the rounds. On a console that has the
/// RDP's time in it, and so has the prediction.
fn in_turn(report: &mut Report, [name, rounds]: [&'static str; 2], frames: &Frames) {
    let (cpu, work) = (frames.runs[0].cpu.millis(), &frames.work);
    report.millis(name, frames.runs.iter().map(|frame| frame.whole), |ares| {
        Estimate::of_ares(cpu, CPU_ALONE) + work.rdp_estimate() + rsp_on_console(work, ares - cpu)
    });
    report.value(rounds, "rounds", frames.rounds());
}

fn tiny_flare(particle: &Particle) -> Sprite<'static> {
    Sprite::new(art::SMALL_FLARE, particle.x, particle.y).tint(particle.tint)
}

fn sprites_1024(shell: &mut Shell, report: &mut Report) -> Outcome {
    let frames = measure(shell, report, &scatter(1024, 0.0), tiny_flare)?;
    in_turn(report, ["sprites_1024", "sprites_1024_rounds"], &frames);
    Ok(())
}

fn sprites_512_turned(shell: &mut Shell, report: &mut Report) -> Outcome {
    let turned = |particle: &Particle| tiny_flare(particle).rotate(particle.x);
    let frames = measure(shell, report, &scatter(512, 0.0), turned)?;
    in_turn(
        report,
        ["sprites_512_turned", "sprites_512_rounds"],
        &frames,
    );
    Ok(())
}

/// White sprites of 16x16 on one spot, which is the guard's worst case.
fn pile(shell: &mut Shell, report: &mut Report) -> Outcome {
    for (count, names) in [
        (80, ["pile_80", "pile_80_rounds"]),
        (800, ["pile_800", "pile_800_rounds"]),
    ] {
        let draw = |batch: &mut Batch| {
            batch.extend((0..count).map(|_| Sprite::new(art::WHITE, 100.0, 100.0)))
        };
        let (frames, mut screen) = time_frames(shell, Mode::Layer, true, &draw)?;
        expect(count, &mut screen, |x, y| {
            ((92..108).contains(&x) && (92..108).contains(&y)).then_some(Rgba16::WHITE)
        })?;
        in_turn(report, names, &frames);
    }
    Ok(())
}

/// What the guard adds to a frame of 64 flares of 64x64.
fn guard_64(shell: &mut Shell, report: &mut Report) -> Outcome {
    let particles = scatter(64, 32.0);
    let draw = |batch: &mut Batch| draw_large_flares(batch, &particles);
    let (unguarded, _) = time_frames(shell, Mode::Canvas, false, &draw)?;
    let (guarded, screen) = time_frames(shell, Mode::Canvas, true, &draw)?;
    if report.is_first_pass() {
        check(shell, screen, &particles, &large_flare)?;
    }
    let extra = |(with, without): (Ticks, Ticks)| Ticks(with.0.saturating_sub(without.0));
    report.cpu(
        "guard_64_cpu",
        guarded.cpu().zip(unguarded.cpu()).map(extra),
    );
    report.millis(
        "guard_64_rsp",
        guarded.rsp().zip(unguarded.rsp()).map(extra),
        |ares| {
            let without = unguarded.work.rsp_millis_in_ares();
            rsp_on_console(&guarded.work, without + ares).beyond(unguarded.work.rsp_estimate())
        },
    );
    report.value("guard_64_rounds", "rounds", guarded.rounds());
    Ok(())
}

/// Those flares in each mode: the RSP's time, and the estimate of a console's RDP.
fn flares_64(shell: &mut Shell, report: &mut Report) -> Outcome {
    let particles = scatter(64, 32.0);
    for (mode, [rsp, rdp]) in Mode::ALL.into_iter().zip([
        ["flares_64_canvas_rsp", "flares_64_canvas_rdp"],
        ["flares_64_layer_rsp", "flares_64_layer_rdp"],
        ["flares_64_half_rsp", "flares_64_half_rdp"],
    ]) {
        let draw = |batch: &mut Batch| draw_large_flares(batch, &particles);
        let (frames, mut screen) = time_frames(shell, mode, true, &draw)?;
        report.rsp(rsp, frames.rsp(), &frames.work);
        report.estimate(rdp, frames.work.rdp_estimate());
        for &Particle { x, y, tint } in &particles {
            let middle = screen.pixels()[y as usize * 320 + x as usize].channels();
            ensure!(
                middle[0] + 2 >= tint.r >> 3,
                "{mode:?} lacks the flare at ({x}, {y})"
            );
        }
    }
    Ok(())
}

/// A whole frame with no scene: the screen is cleared, and a layer of 16x16 flares added to it.
fn frame_sprites(
    shell: &mut Shell,
    report: &mut Report,
    name: &'static str,
    count: usize,
) -> Outcome {
    /// The reference takes a pass for each eight sprites, so it draws only this corner.
    const CORNER: [u16; 2] = [80, 60];
    let particles = scatter(count, 0.0);
    let sprite = tiny_flare;
    let (rig, mut screen) = (
        Rig::new(shell, Mode::Layer, SIZE)?,
        Screen::new(SIZE[0], SIZE[1]),
    );
    frame::measure(shell, report, name, &mut |shell| {
        let mut job = Job::new();
        Rdpq::attach(&mut job, &screen).clear(Rgba32::BLACK);
        let mut batch = rig.begin(&screen);
        batch.extend(particles.iter().map(sprite));
        batch.finish(&mut job);
        Ok(shell.queue.submit(job))
    })?;
    if !report.is_first_pass() {
        return Ok(());
    }
    let [right, bottom] = CORNER.map(|side| f32::from(side) + 9.0);
    let near = particles.iter().filter(|at| at.x < right && at.y < bottom);
    let shapes: Vec<_> = near.map(sprite).map(Shape::Sprite).collect();
    let corner = reference(shell, &shapes, CORNER)?;
    let [width, height] = CORNER.map(usize::from);
    expect(name, &mut screen, |x, y| {
        (x < width && y < height).then(|| corner[y * width + x])
    })
}

fn memory(shell: &mut Shell, report: &mut Report) -> Outcome {
    // The probe's job would count.
    rsp::Kernels::probe(&mut shell.queue);
    shell.queue.finish();
    let kib_since = |before: usize| (heap::used() - before) as f32 / 1024.0;
    for (mode, name) in Mode::ALL
        .into_iter()
        .zip(["memory_canvas", "memory_layer", "memory_half"])
    {
        let before = heap::used();
        let rig = Rig::new(shell, mode, SIZE)?;
        report.value(name, "KiB", kib_since(before));
        if mode == Mode::Layer {
            let before = heap::used();
            let _bloom = rig.new_bloom()?;
            report.value("memory_bloom", "KiB", kib_since(before));
        }
    }
    Ok(())
}

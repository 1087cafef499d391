//! What glow costs: RSP and CPU time, memory, and estimates of the RDP's time on a console.

use alloc::vec::Vec;

use fastrand::Rng;
use glow::{Batch, Sprite};
use n64::{heap, time};
use rcp::{Backend, Job, Rgba16, Rgba32, Ticks};

use crate::checks::glow::art;
use crate::checks::glow::rig::{Mode, Rig, Screen, expect_pixels, plain, submit};
use crate::checks::glow::scenes::{Shape, between, reference};
use crate::shell::{Bench, Outcome, Report, Shell};

const SIZE: [u16; 2] = [320, 240];
const RUNS: usize = 5;

const fn bench(name: &'static str, run: fn(&mut Shell, &mut Report) -> Outcome) -> Bench {
    let in_cen64 = false;
    Bench {
        name,
        in_cen64,
        run,
    }
}

pub const BENCHES: &[Bench] = &[
    bench("merge_sparse", merge_sparse),
    Bench {
        in_cen64: true,
        ..bench("submit_256", submit_256)
    },
    bench("explosion", explosion),
    bench("guard_64", guard_64),
    bench("flares_64", flares_64),
    bench("memory", memory),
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
    /// From submitting it until it has run.
    rcp: Ticks,
    stats: glow::Stats,
}

/// Times a layer over black, and checks the picture. `sprite` is inlined, as in a game.
fn measure(
    shell: &mut Shell,
    particles: &[Particle],
    sprite: impl Fn(&Particle) -> Sprite<'static>,
) -> Outcome<Vec<Frame>> {
    let draw = |batch: &mut Batch| batch.extend(particles.iter().map(&sprite));
    let (frames, screen) = time_frames(shell, Mode::Layer, true, &draw)?;
    check(shell, screen, particles, &sprite)?;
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
) -> Outcome<(Vec<Frame>, Screen)> {
    let (rig, screen) = (Rig::new(shell, mode, SIZE)?, plain(SIZE, Rgba16::BLACK));
    let mut frames = Vec::with_capacity(RUNS);
    for _ in 0..RUNS {
        // The RDP clears it, as in a game, which leaves nothing in the cache to flush.
        let mut job = Job::new();
        rdpq::Rdpq::attach(&mut job, &screen).clear(Rgba32::BLACK);
        shell.queue.submit(job);
        shell.queue.finish();

        let (begun, mut job) = (time::counter(), Job::new());
        let mut batch = rig.begin(&screen);
        if !is_guarded {
            batch = batch.unguarded();
        }
        draw(&mut batch);
        let stats = batch.finish(&mut job);
        let recorded = time::counter();
        let fence = shell.queue.submit(job);
        let cpu = Ticks(time::counter().wrapping_sub(begun));
        fence.wait();
        let rcp = Ticks(time::counter().wrapping_sub(recorded));
        frames.push(Frame { cpu, rcp, stats });
    }
    Ok((frames, screen))
}

fn merge_sparse(shell: &mut Shell, report: &mut Report) -> Outcome {
    let frames = measure(shell, &scatter(12, 16.0), small_flare)?;
    report.durations("merge_sparse", frames.iter().map(|frame| frame.rcp));
    report.durations("merge_sparse_cpu", frames.iter().map(|frame| frame.cpu));
    Ok(())
}

fn submit_256(shell: &mut Shell, report: &mut Report) -> Outcome {
    let particles = scatter(256, 0.0);
    let frames = measure(shell, &particles, small_flare)?;
    report.durations("submit_256", frames.iter().map(|frame| frame.cpu));
    let scaled = |particle: &Particle| small_flare(particle).scale(0.5 + particle.x / 320.0);
    let frames = measure(shell, &particles, scaled)?;
    report.durations("submit_256_scaled", frames.iter().map(|frame| frame.cpu));
    let turned = |particle: &Particle| small_flare(particle).rotate(particle.x);
    let frames = measure(shell, &particles, turned)?;
    report.durations("submit_256_rotated", frames.iter().map(|frame| frame.cpu));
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
    let frames = measure(shell, &scatter(400, 0.0), sprite)?;
    report.durations("explosion_cpu", frames.iter().map(|frame| frame.cpu));
    report.durations("explosion_rsp", frames.iter().map(|frame| frame.rcp));
    report.value("explosion_rounds", "rounds", frames[0].stats.rounds as f32);
    Ok(())
}

/// What the guard adds to a frame of 64 flares of 64x64.
fn guard_64(shell: &mut Shell, report: &mut Report) -> Outcome {
    let particles = scatter(64, 32.0);
    let draw = |batch: &mut Batch| draw_large_flares(batch, &particles);
    let (guarded, screen) = time_frames(shell, Mode::Canvas, true, &draw)?;
    let (unguarded, _) = time_frames(shell, Mode::Canvas, false, &draw)?;
    check(shell, screen, &particles, &large_flare)?;
    let extra = |part: fn(&Frame) -> Ticks| {
        let pairs = guarded.iter().zip(&unguarded);
        pairs.map(move |(with, without)| Ticks(part(with).0.saturating_sub(part(without).0)))
    };
    report.durations("guard_64_cpu", extra(|frame| frame.cpu));
    report.durations("guard_64_rsp", extra(|frame| frame.rcp));
    report.value("guard_64_rounds", "rounds", guarded[0].stats.rounds as f32);
    Ok(())
}

/// Those flares in each mode: the RSP's time, and the high estimate of a console's RDP.
fn flares_64(shell: &mut Shell, report: &mut Report) -> Outcome {
    let particles = scatter(64, 32.0);
    for (mode, [rsp, rdp]) in Mode::ALL.into_iter().zip([
        ["flares_64_canvas_rsp", "flares_64_canvas_rdp"],
        ["flares_64_layer_rsp", "flares_64_layer_rdp"],
        ["flares_64_half_rsp", "flares_64_half_rdp"],
    ]) {
        let draw = |batch: &mut Batch| draw_large_flares(batch, &particles);
        let (frames, mut screen) = time_frames(shell, mode, true, &draw)?;
        report.durations(rsp, frames.iter().map(|frame| frame.rcp));
        for &Particle { x, y, tint } in &particles {
            let middle = screen.pixels()[y as usize * 320 + x as usize].channels();
            ensure!(
                middle[0] + 2 >= tint.r >> 3,
                "{mode:?} lacks the flare at ({x}, {y})"
            );
        }
        let rig = Rig::new(shell, mode, SIZE)?;
        let workload = shell.audit(|shell| {
            let mut batch = rig.begin(&screen);
            draw(&mut batch);
            submit(shell, batch);
            Ok(())
        })?;
        report.value(rdp, "ms estimate", workload.estimate().high_millis);
    }
    Ok(())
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

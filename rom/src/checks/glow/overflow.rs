//! Nothing wraps.

use alloc::vec::Vec;

use fastrand::Rng;
use glow::{Blend, Layer, Sprite, Strip, Vertex};
use rcp::{Job, Rgba16, Rgba32};

use super::art;
use super::rig::{Mode, Rig, draw, draw_all, expect, expect_pixels, plain, submit};
use super::scenes::{Shape, between, reference};
use crate::shell::{Outcome, Shell};

const SMALL: [u16; 2] = [64, 48];

fn white_spot() -> Sprite<'static> {
    Sprite::new(art::WHITE, 32.0, 24.0)
}

/// Eight whites need no clamp. The ninth does, and wraps without one.
pub fn ninth_layer(shell: &mut Shell) -> Outcome {
    for mode in Mode::ALL {
        let mut rig = Rig::new(shell, mode, SMALL)?;
        for (count, is_guarded, rounds, level) in
            [(8, true, 1, 31), (9, true, 2, 31), (9, false, 1, 23)]
        {
            let mut screen = plain(SMALL, Rgba16::BLACK);
            let mut batch = rig.begin(&screen);
            if !is_guarded {
                batch = batch.unguarded();
            }
            draw_all(&mut batch, (0..count).map(|_| white_spot()));
            submit(shell, batch);
            let stats = rig.stats();
            ensure!(
                stats.rounds == rounds,
                "{mode:?}: {count} whites took {stats:?}"
            );
            let middle = |x, y| ((x, y) == (32, 24)).then_some(Rgba16::rgb(level, level, level));
            expect((mode, count), &mut screen, middle)?;
        }
    }
    Ok(())
}

pub fn thousand_whites(shell: &mut Shell) -> Outcome {
    let layer = Layer::new(&mut shell.queue, SMALL[0], SMALL[1]);
    let scene = Rgba16::rgb(3, 16, 30);
    for (blend, count, spot) in [
        (Blend::Add, 1000, Rgba16::WHITE),
        // Unguarded, these would sum to 15 and 3.
        (Blend::Subtract, 17, Rgba16::BLACK),
        (Blend::AddQuarter, 37, Rgba16::WHITE),
    ] {
        let mut screen = plain(SMALL, scene);
        let mut batch = layer.begin(&screen, blend);
        draw_all(&mut batch, (0..count).map(|_| white_spot()));
        submit(shell, batch);
        expect(blend, &mut screen, |x, y| {
            let is_inside = (24..40).contains(&x) && (16..32).contains(&y);
            Some(if is_inside { spot } else { scene })
        })?;
    }
    Ok(())
}

/// The guard's bound for a shape is never below what the RDP adds: as many copies as would wrap
/// its brightest pixel take a second round.
pub fn peaks(shell: &mut Shell) -> Outcome {
    const CELL: usize = 32;
    const SIZE: [u16; 2] = [256, 128];
    let (rng, mut textures) = (&mut Rng::with_seed(5), art::assortment());
    textures.extend([*art::WHITE, *art::LARGE_WHITE, *art::FLARE]);
    let mut rig = Rig::new(shell, Mode::Canvas, SIZE)?;
    let corners = || (0..32).map(|cell| [cell % 8 * CELL, cell / 8 * CELL]);
    let [mut screen, spare] = [0; 2].map(|_| plain(SIZE, Rgba16::BLACK));
    for sheet in 0..4 {
        let shape = |corner: [usize; 2]| {
            Shape::random(rng, &textures, corner.map(|at| at as f32 + 16.0), 14.0)
        };
        let shapes: Vec<_> = corners().map(shape).collect();
        let mut batch = rig.begin(&screen);
        shapes.iter().for_each(|shape| shape.draw(&mut batch));
        submit(shell, batch);
        for (shape, [x, y]) in shapes.iter().zip(corners()) {
            let cell = screen
                .rows()
                .skip(y)
                .take(CELL)
                .flat_map(|row| &row[x..x + CELL]);
            let brightest = cell.flat_map(|pixel| pixel.channels()).max().unwrap_or(0);
            let Some(copies_that_fit) = u8::MAX.checked_div(brightest) else {
                continue;
            };
            let mut batch = rig.begin(&spare);
            (0..=copies_that_fit).for_each(|_| shape.draw(&mut batch));
            submit(shell, batch);
            ensure!(
                rig.stats().rounds > 1,
                "sheet {sheet}: the shape at ({x},{y}) adds {brightest}, above its bound"
            );
        }
    }
    Ok(())
}

pub fn random_scenes(shell: &mut Shell) -> Outcome {
    const SIZE: [u16; 2] = [128, 96];
    let (rng, textures) = (&mut Rng::with_seed(6), art::assortment());
    let rigs = [
        Rig::new(shell, Mode::Canvas, SIZE)?,
        Rig::new(shell, Mode::Layer, SIZE)?,
    ];
    for (count, spread, reach) in [(1000, 40.0, 20.0), (6, 70.0, 30.0), (160, 10.0, 90.0)] {
        let shape = |_| {
            let scatter = |middle| middle + between(rng, -spread, spread) * between(rng, 0.0, 1.0);
            let at = [44.0, 40.0].map(scatter);
            Shape::random(rng, &textures, at, reach)
        };
        let shapes: Vec<_> = (0..count).map(shape).collect();
        let expected = reference(shell, &shapes, SIZE)?;
        let mut render = |rig: &Rig, is_guarded: bool| {
            let screen = plain(SIZE, Rgba16::BLACK);
            let mut batch = rig.begin(&screen);
            if !is_guarded {
                batch = batch.unguarded();
            }
            shapes.iter().for_each(|shape| shape.draw(&mut batch));
            submit(shell, batch);
            screen
        };
        for rig in &rigs {
            expect_pixels(count, &mut render(rig, true), &expected)?;
        }
        if count == 1000 {
            let wraps = render(&rigs[0], false).pixels() != expected;
            ensure!(wraps, "the largest scene does not need the guard");
        }
    }
    Ok(())
}

/// Nine copies of a white shape leave only black and white, and nothing traps.
pub fn wild_numbers(shell: &mut Shell) -> Outcome {
    // NaNs of both kinds, infinities, a denormal, the extremes, and some that are merely awkward.
    const WILD: [u32; 8] = [
        0x7FC0_0000,
        0x7FBF_FFFF,
        0x7F80_0000,
        0xFF80_0000,
        0x0000_0001,
        0x0080_0000,
        0x7F7F_FFFF,
        0xFF7F_FFFF,
    ];
    const AWKWARD: [f32; 10] = [
        0.0, -0.0, 1e-5, 0.03, -2040.0, 2047.5, 9000.0, -70_000.0, 3e6, -1e9,
    ];
    let rng = &mut Rng::with_seed(7);
    let rig = Rig::new(shell, Mode::Layer, SMALL)?;
    let depth = rcp::Surface::new(SMALL[0], SMALL[1]);
    let mut bloom = rig.new_bloom()?;
    for case in 0..600 {
        let [a, b, c, d, e, f, g] = [0; 7].map(|_| match rng.u8(..12) {
            0 => f32::from_bits(WILD[rng.usize(..WILD.len())]),
            1..4 => AWKWARD[rng.usize(..AWKWARD.len())],
            _ => between(rng, -10.0, 60.0),
        });
        let texture = [art::WHITE, art::LARGE_WHITE][case % 2];
        let corners = [[a, b], [c, d], [e, f]]
            .map(|[x, y]| Vertex::new(x, y, Rgba32::WHITE).uv(g, y).depth(x));
        let sprite = Sprite::new(texture, a, b).depth(g);
        let shape = match case / 2 % 5 {
            0 => Shape::Sprite(sprite.size(c, d)),
            1 => Shape::Sprite(sprite.size(c, d).rotate(e)),
            2 => Shape::Sprite(sprite.stretch(c, d).rotate(e).pivot(f, 0.5)),
            3 => Shape::Sprite(Sprite::beam(texture, [a, b], [c, d], e)),
            _ => Shape::Triangle(corners, (case % 2 == 0).then_some(art::WHITE)),
        };
        let mut screen = plain(SMALL, Rgba16::BLACK);

        // Only the CPU can trap, so most cases need not be drawn.
        (bloom.threshold, bloom.strength) = (a, b);
        let mut batch = rig
            .begin(&screen)
            .exposure(c)
            .bloom(&mut bloom)
            .depth_test(&depth);
        shape.draw(&mut batch);
        draw(&mut batch, white_spot().opacity(d));
        batch.draw_strip(Strip::new(&corners[..case % 3]));
        batch.finish(&mut Job::new());
        if case < 50 {
            let mut batch = rig.begin(&screen);
            (0..9).for_each(|_| shape.draw(&mut batch));
            submit(shell, batch);
            let is_grey = |pixel: &&Rgba16| ![Rgba16::BLACK, Rgba16::WHITE].contains(pixel);
            let grey = screen.pixels().iter().find(is_grey);
            ensure!(grey.is_none(), "case {case} gives {grey:?}");
        }
    }
    Ok(())
}

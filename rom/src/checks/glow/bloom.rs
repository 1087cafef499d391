//! Exposure and bloom over guarded sums, against the kernels' twins over exact ones: a clamp that
//! showed, or a tile left out, would differ.

use alloc::vec::Vec;

use fastrand::Rng;
use glow::{Blend, Bloom, Sprite};
use rcp::Rgba16;
use rsp::{Gain, twin};

use super::art;
use super::model::{Sums, crowd, image};
use super::rig::{Mode, Rig, draw_all, expect, plain, submit};
use crate::shell::{Outcome, Shell, compact};

const SCENE: Rgba16 = Rgba16::rgb(2, 5, 9);
const EXPOSURE: f32 = 0.25;

pub fn exposure(shell: &mut Shell) -> Outcome {
    (Mode::ALL.into_iter()).try_for_each(|mode| run(shell, mode, [104, 72], false))
}

pub fn bloom(shell: &mut Shell) -> Outcome {
    run(shell, Mode::Layer, [256, 224], true)?;
    run(shell, Mode::Half, [424, 240], true)?;
    run(shell, Mode::Canvas, [640, 240], true)
}

fn run(shell: &mut Shell, mode: Mode, screen_size: [u16; 2], blooms: bool) -> Outcome {
    let size = screen_size.map(|size| if mode == Mode::Half { size / 2 } else { size });
    let textures = art::assortment();
    let stamps = crowd(&mut Rng::with_seed(size[0].into()), &textures, size);
    let (mut rig, mut screen) = (
        Rig::new(shell, mode, screen_size)?,
        plain(screen_size, SCENE),
    );
    let mut bloom = rig.new_bloom()?;
    (bloom.threshold, bloom.strength) = (8.0 / 31.0, 2.0);
    let mut batch = rig.begin(&screen).exposure(EXPOSURE);
    if blooms {
        batch = batch.bloom(&mut bloom);
    }
    draw_all(&mut batch, stamps.iter().map(|stamp| stamp.sprite(mode)));
    submit(shell, batch);
    ensure!(rig.stats().clamped_tiles > 0, "the scene needed no clamp");
    // The model's sums take its place in memory.
    drop(rig);

    let sums = Sums::new(&stamps, size, Blend::Add);
    let look = rsp::Bloom {
        exposure: Gain::from_f32(EXPOSURE),
        threshold: 8,
        strength: Gain::from_f32(2.0),
    };
    let ceiling = rsp::ceiling(look.exposure, blooms);
    let bloomed = blooms.then(|| twin::Bloomed::under(sums.image(), look, ceiling));
    let lit = |base, x, y| match &bloomed {
        Some(bloomed) => bloomed.pixel(base, x, y),
        None => twin::expose_under(base, sums.image().at(x, y), look.exposure, ceiling),
    };
    let [width, height] = size.map(usize::from);
    let packed: Vec<_> = match mode {
        Mode::Half => (0..width * height)
            .map(|at| lit(Rgba16::BLACK, at % width, at / width))
            .collect(),
        _ => Vec::new(),
    };
    // The twin is slow, so it judges the pile in the far corner and every seventh pixel elsewhere.
    let [left, top] = screen_size.map(|size| usize::from(size) - 72);
    expect((mode, screen_size), &mut screen, |x, y| {
        ((x >= left && y >= top) || (x + y) % 7 == 0).then(|| match mode {
            Mode::Canvas => lit(Rgba16::BLACK, x, y),
            Mode::Layer => lit(SCENE, x, y),
            Mode::Half => twin::upsample(SCENE, &image(&packed, size), x, y, rsp::Blend::Add),
        })
    })?;

    if blooms {
        let levels = (sums.image().pixels.iter())
            .flat_map(|p| [p.r, p.g, p.b])
            .map(|sum| u32::from(sum.min(ceiling)));
        let mean = levels.sum::<u32>() as f32 / (3 * 31 * width * height) as f32;
        let read = bloom.average_brightness();
        ensure!(
            (read - mean).abs() < mean / 16.0,
            "the brightness reads {read}, not {mean}"
        );
    }
    Ok(())
}

/// A line or dot keeps its halo as it crosses the kernel's blocks, at either resolution.
pub fn steady(shell: &mut Shell) -> Outcome {
    const SIZE: [u16; 2] = [160, 104];
    for mode in [Mode::Layer, Mode::Half] {
        let rig = Rig::new(shell, mode, SIZE)?;
        let mut bloom = rig.new_bloom()?;
        // A half-resolution layer dims a 1-pixel line to a quarter.
        let low = if mode == Mode::Half { 0.05 } else { 0.5 };
        for (width, height, layers, threshold) in
            [(64.0, 1.0, 1, low), (64.0, 3.0, 1, 0.5), (4.0, 4.0, 2, 0.5)]
        {
            bloom.threshold = threshold;
            let mut halos = Vec::new();
            for step in 0..8 {
                let [x, y] = [76.0, 48.0].map(|start| start + 1.1 * step as f32);
                let sprite = Sprite::new(art::WHITE, x, y).size(width, height);
                let mut light = |bloom: Option<&mut Bloom>| {
                    let mut screen = plain(SIZE, Rgba16::BLACK);
                    let mut batch = rig.begin(&screen);
                    if let Some(bloom) = bloom {
                        batch = batch.bloom(bloom);
                    }
                    draw_all(&mut batch, (0..layers).map(|_| sprite));
                    submit(shell, batch);
                    let reds = screen.pixels().iter().map(|pixel| pixel.channels()[0]);
                    reds.map(u32::from).sum::<u32>()
                };
                halos.push(light(Some(&mut bloom)) - light(None));
            }
            compact::sort_by_key(&mut halos, |&halo| halo);
            ensure!(
                halos[0] > 0 && 4 * halos[0] >= 3 * halos[7],
                "{mode:?}: {width}x{height} has halos of {halos:?}"
            );
        }
    }
    Ok(())
}

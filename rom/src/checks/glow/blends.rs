//! Each mode and blend against the model, in every texture format.

use alloc::vec::Vec;

use fastrand::Rng;
use glow::{Blend, Canvas, Layer, Sheet, Sprite};
use rcp::{Backend, Job, Rect, Rgba16, Rgba32};
use rsp::twin;

use super::art;
use super::model::{Sums, crowd};
use super::rig::{Mode, Rig, draw, draw_all, expect, expect_pixels, noisy, plain, submit};
use crate::shell::{Outcome, Shell};

/// No multiple of a tile.
const SIZE: [u16; 2] = [104, 70];

/// Sprites and frames of a sheet over a colour, and over a scene.
pub fn canvas(shell: &mut Shell) -> Outcome {
    let rng = &mut Rng::with_seed(1);
    let mut textures = art::assortment();
    for sheet in [0, 4, 14].map(|index| Sheet::new(&textures[index], 8, 10)) {
        textures.extend(sheet.frames());
    }
    let stamps = crowd(rng, &textures, SIZE);
    let sprites = || stamps.iter().map(|stamp| stamp.sprite(Mode::Canvas));
    let lit = |mut scene: Vec<Rgba16>| {
        for stamp in &stamps {
            stamp.blend_into(&mut scene, SIZE, Blend::Add);
        }
        scene
    };
    let mut canvas = Canvas::try_new(&mut shell.queue, SIZE[0], SIZE[1])?;
    let (mut screen, mut scene) = (noisy(SIZE, rng), noisy(SIZE, rng));

    let background = Rgba32::rgb(255, 90, 7);
    let mut batch = canvas.begin(&screen, background);
    draw_all(&mut batch, sprites());
    submit(shell, batch);
    let expected = lit(plain(SIZE, background.to_rgba16()).pixels().to_vec());
    expect_pixels("over a colour", &mut screen, &expected)?;

    let mut job = Job::new();
    let mut batch = canvas.begin_over(&mut job, &screen, background, |rdpq| {
        rdpq.tex_blit(&(&scene).into(), 0.0, 0.0, &rdpq::Blit::DEFAULT);
    });
    draw_all(&mut batch, sprites());
    batch.finish(&mut job);
    shell.queue.submit(job);
    expect_pixels("over a scene", &mut screen, &lit(scene.pixels().to_vec()))
}

/// All four in one job, through one layer: they do not commute.
pub fn four_blends(shell: &mut Shell) -> Outcome {
    use Blend::{Add, AddQuarter, Average, Subtract};
    let (rng, textures) = (&mut Rng::with_seed(2), art::assortment());
    let layer = Layer::try_new(&mut shell.queue, SIZE[0], SIZE[1], Default::default())?;
    for blends in [
        [Add, Subtract, AddQuarter, Average],
        [Average, AddQuarter, Add, Subtract],
    ] {
        let mut screen = noisy(SIZE, rng);
        let mut expected = screen.pixels().to_vec();
        let mut job = Job::new();
        for blend in blends {
            let mut batch = layer.begin(&screen, blend);
            for stamp in crowd(rng, &textures, SIZE) {
                draw(&mut batch, stamp.sprite(Mode::Layer));
                stamp.blend_into(&mut expected, SIZE, blend);
            }
            batch.finish(&mut job);
        }
        shell.queue.submit(job);
        expect_pixels(blends, &mut screen, &expected)?;
    }
    Ok(())
}

/// Merging only what was touched gives what merging all of it would.
pub fn half(shell: &mut Shell) -> Outcome {
    let (rng, textures) = (&mut Rng::with_seed(3), art::assortment());
    let size = SIZE.map(|size| 2 * size);
    let layer = Layer::half(&mut shell.queue, size[0], size[1]);
    for (blend, skipped) in [
        (Blend::Add, 0),
        (Blend::Subtract, 40),
        (Blend::AddQuarter, 10),
    ] {
        let stamps = &crowd(rng, &textures, SIZE)[skipped..];
        let mut screen = noisy(size, rng);
        let scene = screen.pixels().to_vec();
        let mut batch = layer.begin(&screen, blend);
        draw_all(
            &mut batch,
            stamps.iter().map(|stamp| stamp.sprite(Mode::Half)),
        );
        submit(shell, batch);
        let sums = Sums::new(stamps, SIZE, blend);
        let operation = match blend {
            Blend::Subtract => rsp::Blend::Subtract,
            _ => rsp::Blend::Add,
        };
        expect(blend, &mut screen, |x, y| {
            let scene = scene[y * usize::from(size[0]) + x];
            Some(twin::merge_half(scene, &sums.image(), x, y, operation))
        })?;
    }
    Ok(())
}

/// A merge takes little more than the sprites' rectangles, and where no light falls it changes
/// nothing, not even a coverage bit that is clear.
pub fn untouched(shell: &mut Shell) -> Outcome {
    const UNMERGED: Rgba16 = Rgba16::from_bits(0x1234);
    // The two sprites, clipped, with room for DMA's steps and for upsampling.
    for (mode, expected) in [
        (Mode::Layer, 12 * 11 + 20 * 11),
        (Mode::Half, 16 * 12 + 24 * 12),
    ] {
        let mut screen = plain([160, 96], UNMERGED);
        let viewport = Rect::new(16, 8, 128, 80);
        let Rig::Layer(mut layer) = Rig::new(shell, mode, [viewport.width, viewport.height])?
        else {
            fail!("{mode:?} is no layer");
        };
        let mut batch = layer.begin(screen.target().sub(viewport)?, Blend::Add);
        draw(&mut batch, Sprite::new(art::WHITE, 500.0, 20.0));
        draw(&mut batch, Sprite::new(art::WHITE, 20.0, 20.0).opacity(0.0));
        submit(shell, batch);
        let stats = layer.stats();
        ensure!(
            stats == Default::default(),
            "nothing to draw took {stats:?}"
        );

        let mut batch = layer.begin(screen.target().sub(viewport)?, Blend::Add);
        draw_all(
            &mut batch,
            [(3.0, 3.0), (93.0, 77.0)].map(|(x, y)| Sprite::new(art::WHITE, x, y)),
        );
        submit(shell, batch);
        let stats = layer.stats();
        ensure!(stats.merged_pixels == expected, "{mode:?} took {stats:?}");
        let pixels = screen.pixels();
        let changed = || pixels.iter().filter(|&&pixel| pixel != UNMERGED);
        let count = changed().count() as u32;
        ensure!(
            (1..=expected).contains(&count)
                && changed().all(|pixel| pixel.channels() != UNMERGED.channels()),
            "{mode:?} changed {count} pixels, or one that no light fell on"
        );
    }
    Ok(())
}

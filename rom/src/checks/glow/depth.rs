//! Light behind a wall, and in front of it.

use glide::Glide;
use glow::{Batch, Blend, Layer, Sprite, Strip, Vertex};
use rcp::{Backend, Depth16, Job, Rgba16, Rgba32, Source, Surface};
use rdpq::{Combiner, Rdpq};

use super::art;
use super::rig::{Mode, Rig, Screen, draw, expect, plain, submit};
use crate::shell::{Outcome, Shell};

const SIZE: [u16; 2] = [64, 96];
/// The wall hides the columns left of this one.
const WALL: usize = 32;

/// Six stripes of 16 rows: an upright sprite, a turned one and a strip, each behind and in front.
fn draw_stripes(batch: &mut Batch, behind: f32, before: f32) {
    for (top, depth) in [(0.0f32, behind), (16.0, before)] {
        let sprite = |y: f32| Sprite::new(art::WHITE, 32.0, top + y).depth(depth);
        draw(batch, sprite(8.0).size(80.0, 14.0));
        draw(batch, sprite(40.0).size(14.0, 80.0).rotate(1.57));
        let corner = |(x, y): (f32, f32)| Vertex::new(x, top + y, Rgba32::WHITE).depth(depth);
        let corners = [(-9.0, 65.0), (-9.0, 79.0), (70.0, 65.0), (70.0, 79.0)].map(corner);
        batch.draw_strip(Strip::new(&corners));
    }
}

fn expect_stripes(what: impl core::fmt::Debug, screen: &mut Screen, lit: Rgba16) -> Outcome {
    expect(what, screen, |x, y| {
        let is_hidden = x < WALL && y / 16 % 2 == 0;
        // Upsampling softens the column before the wall's edge.
        let is_clear = (4..12).contains(&(y % 16)) && x != WALL - 1;
        is_clear.then_some(if is_hidden { Rgba16::BLACK } else { lit })
    })
}

fn in_each_mode(shell: &mut Shell, depth: Source<Depth16>, behind: f32, before: f32) -> Outcome {
    for mode in Mode::ALL {
        let (rig, mut screen) = (Rig::new(shell, mode, SIZE)?, plain(SIZE, Rgba16::BLACK));
        let mut batch = rig.begin(&screen).depth_test(depth);
        // Enough for several rounds.
        (0..10).for_each(|_| draw_stripes(&mut batch, behind, before));
        submit(shell, batch);
        expect_stripes((mode, behind), &mut screen, Rgba16::WHITE)?;
    }
    let layer = Layer::half(&mut shell.queue, SIZE[0], SIZE[1]);
    let mut screen = plain(SIZE, Rgba16::BLACK);
    let mut batch = layer.begin(&screen, Blend::Average).depth_test(depth);
    draw_stripes(&mut batch, behind, before);
    submit(shell, batch);
    expect_stripes(Blend::Average, &mut screen, Rgba16::rgb(15, 15, 15))
}

pub fn rdp(shell: &mut Shell) -> Outcome {
    let (scene, mut depth) = (plain(SIZE, Rgba16::BLACK), Surface::new(SIZE[0], SIZE[1]));
    let mut job = Job::new();
    let mut rdpq = Rdpq::attach(&mut job, &scene);
    rdpq.set_z_image(&depth);
    rdpq.clear_z();
    rdpq.mode_combiner(Combiner::FLAT);
    rdpq.mode_zbuf(true, true);
    rdpq.set_prim_depth(0.6);
    rdpq.fill_rectangle(0, 0, WALL as i32, SIZE[1].into());
    shell.queue.submit(job);
    let before = depth.pixels().to_vec();
    in_each_mode(shell, depth.source(), 0.601, 0.599)?;
    ensure!(depth.pixels() == before, "the depth buffer was changed");
    Ok(())
}

/// The RDP reads the Voodoo's W buffer where it lies.
pub fn voodoo(shell: &mut Shell) -> Outcome {
    let mut glide = Glide::open(SIZE[0], SIZE[1], 4096, sst1::Cpu::immediate())?;
    glide.set_depth(Some(glide::Depth::W));
    for distance in [3.0, 20_000.0] {
        glide.clear([0; 3]);
        let corner = |(x, y)| glide::Vertex {
            oow: 1.0 / distance,
            ..glide::Vertex::at(x, y)
        };
        let right = WALL as f32;
        glide.draw_polygon(&[(0.0, 0.0), (right, 0.0), (right, 96.0), (0.0, 96.0)].map(corner));
        let depth = glide.chip().aux().into();
        let at = |factor: f32| glow::voodoo_depth(glide::w_depth(1.0 / (distance * factor)));
        in_each_mode(shell, depth, at(1.02), at(0.98))?;
    }
    Ok(())
}

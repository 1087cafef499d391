//! Two flares circle a row of pillars, and the scene's Z buffer hides the one behind.

#![no_std]
#![no_main]

use glam::Vec2;
use glow::{Blend, Layer, Rgba32, Sprite, Texture};
use n64::{Console, time::Instant};
use rcp::{Backend, Job, Surface};
use rdpq::{Combiner, Rdpq};

const FLARE: &Texture = &rdpq::include_texture!("flare");

n64::entry!(main);

fn main(mut console: Console) -> ! {
    let (layer, depth) = (
        Layer::new(&mut console.queue, 320, 240),
        Surface::new(320, 240),
    );
    let start = Instant::now();
    loop {
        let screen = console.display.acquire();
        let mut job = Job::new();
        let mut rdpq = Rdpq::attach(&mut job, screen.target());
        rdpq.set_z_image(&depth);
        rdpq.clear(Rgba32::rgb(8, 8, 24));
        rdpq.clear_z();
        rdpq.mode_combiner(Combiner::FLAT);
        rdpq.mode_zbuf(true, true);
        rdpq.set_prim_color(Rgba32::rgb(56, 56, 72));
        rdpq.set_prim_depth(0.5);
        for left in (50..270).step_by(50) {
            rdpq.fill_rectangle(left, 0, left + 20, 240);
        }

        let mut lights = layer.begin(screen.target(), Blend::Add).depth_test(&depth);
        let turn = Vec2::from_angle(start.elapsed().as_secs_f32());
        for at in [turn, -turn] {
            let flare = Sprite::new(FLARE, 160.0 + 130.0 * at.x, 120.0).scale(4.0 + at.y);
            lights.draw(
                flare
                    .tint(Rgba32::rgb(255, 190, 90))
                    .depth(0.5 - 0.4 * at.y),
            );
        }
        lights.finish(&mut job);

        console.queue.submit(job);
        screen.show();
    }
}

//! Bloom, with an exposure that adapts to the picture as an eye does. Hold A for no bloom.

#![no_std]
#![no_main]

use glam::{Vec2, vec2};
use glow::{Canvas, Rgba32, Sprite, Texture};
use n64::{Buttons, Console, time::Instant};
use rcp::{Backend, Job};

const DISC: &Texture = &rdpq::include_texture!("disc");

n64::entry!(main);

fn main(mut console: Console) -> ! {
    let canvas = Canvas::new(&mut console.queue, 320, 240);
    let mut bloom = canvas
        .new_bloom()
        .expect("the size suits, and there is memory");
    (bloom.threshold, bloom.strength) = (0.1, 3.0);
    let (start, mut exposure) = (Instant::now(), 1.0);
    loop {
        let time = start.elapsed().as_secs_f32();
        let wanted = 0.16 / (0.08 + bloom.average_brightness());
        exposure += (wanted - exposure) * 0.05;
        let screen = console.display.acquire();
        let mut job = Job::new();

        let mut lights = canvas
            .begin(screen.target(), Rgba32::BLACK)
            .exposure(exposure);
        if !console.pads.read().held.contains(Buttons::A) {
            lights = lights.bloom(&mut bloom);
        }
        let swell = 1.3 + Vec2::from_angle(time).y * 0.7;
        for step in 0..40 {
            let along = f32::from(step);
            let at = vec2(160.0, 120.0) + 2.6 * along * Vec2::from_angle(0.5 * along - time);
            let disc = Sprite::new(DISC, at.x, at.y).scale(0.3 * swell);
            lights.draw(disc.tint(Rgba32::rgb(255 - 5 * step, 110, 40 + 5 * step)));
        }
        lights.finish(&mut job);

        console.queue.submit(job);
        screen.show();
    }
}

//! Red, green and blue flares add up to white over a 16-bit scene.

#![no_std]
#![no_main]

use glam::{Vec2, vec2};
use glow::{Blend, Layer, Rgba32, Sprite, Texture};
use n64::{Console, time::Instant};
use rcp::{Backend, Job};
use rdpq::Rdpq;

const FLARE: &Texture = &rdpq::include_texture!("flare");

n64::entry!(main);

fn main(mut console: Console) -> ! {
    let layer = Layer::new(&mut console.queue, 320, 240);
    let start = Instant::now();
    loop {
        let time = start.elapsed().as_secs_f32();
        let screen = console.display.acquire();
        let mut job = Job::new();
        Rdpq::attach(&mut job, screen.target()).clear(Rgba32::rgb(16, 16, 48));

        let mut lights = layer.begin(screen.target(), Blend::Add);
        for (turn, color) in [(0.0, 0xFF4020FF), (2.1, 0x20FF40FF), (4.2, 0x4040FFFF)] {
            let at = vec2(160.0, 120.0) + 24.0 * Vec2::from_angle(time + turn);
            let flare = Sprite::new(FLARE, at.x, at.y).scale(6.0);
            lights.draw(flare.tint(Rgba32::from_bits(color)));
        }
        lights.finish(&mut job);

        console.queue.submit(job);
        screen.show();
    }
}

//! A laser from one stretched sprite, and a comet's tail from a strip of triangles.

#![no_std]
#![no_main]

use glam::{Vec2, vec2};
use glow::{Canvas, Rgba32, Sprite, Strip, Texture, Vertex};
use n64::{Console, time::Instant};
use rcp::{Backend, Job};

const FLARE: &Texture = &rdpq::include_texture!("flare");

n64::entry!(main);

fn main(mut console: Console) -> ! {
    let canvas = Canvas::new(&mut console.queue, 320, 240);
    // The flare's two middle columns: soft across a beam, and even along it.
    let ray = FLARE.sub(rcp::Rect::new(15, 0, 2, 32));
    let start = Instant::now();
    loop {
        let time = 2.0 * start.elapsed().as_secs_f32();
        let orbit = |angle, radius| vec2(160.0, 110.0) + radius * Vec2::from_angle(angle);
        let (head, screen) = (orbit(time, 70.0), console.display.acquire());
        let mut job = Job::new();

        let mut lights = canvas.begin(screen.target(), Rgba32::rgb(8, 0, 24));
        let tail: [Vertex; 40] = core::array::from_fn(|index| {
            let (step, side) = (index as u8 / 2, (index % 2) as f32);
            let at = orbit(time - 0.2 * f32::from(step), 55.0 + 30.0 * side);
            Vertex::new(at.x, at.y, Rgba32::new(60, 160, 255, 255 - 13 * step)).uv(0.5, side)
        });
        lights.draw_strip(Strip::new(&tail).texture(&ray));
        let laser = Sprite::beam(&ray, [-20.0, 260.0], head.into(), 14.0);
        lights.draw(laser.tint(Rgba32::rgb(255, 70, 50)));
        lights.draw(Sprite::new(FLARE, head.x, head.y).scale(2.5));
        lights.finish(&mut job);

        console.queue.submit(job);
        screen.show();
    }
}

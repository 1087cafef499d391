//! A fountain of 400 particles on a half-resolution layer. They all start on one spot, which
//! stays white; hold A to see it without the guard.

#![no_std]
#![no_main]

use glam::vec2;
use glow::{Blend, Layer, Rgba32, Sprite, Texture};
use n64::{Buttons, Console, time::Instant};
use rcp::{Backend, Job};
use rdpq::Rdpq;

const FLARE: &Texture = &rdpq::include_texture!("flare");

n64::entry!(main);

fn main(mut console: Console) -> ! {
    let layer = Layer::half(&mut console.queue, 320, 240);
    let start = Instant::now();
    loop {
        let millis = start.elapsed().as_millis() as u32;
        let screen = console.display.acquire();
        let mut job = Job::new();
        Rdpq::attach(&mut job, screen.target()).clear(Rgba32::rgb(8, 8, 32));

        let mut sparks = layer.begin(screen.target(), Blend::Add);
        if console.pads.read().held.contains(Buttons::A) {
            sparks = sparks.unguarded();
        }
        let mut random = fastrand::Rng::with_seed(1);
        sparks.extend((0..400).map(|index| {
            let age = ((millis + 5 * index) % 2000) as f32 / 2000.0;
            let throw = vec2(random.i16(-150..150).into(), random.i16(-640..-400).into());
            let at = vec2(160.0, 200.0) + (throw + vec2(0.0, 600.0 * age)) * age;
            let spark = Sprite::new(FLARE, at.x, at.y).scale(1.0 - 0.5 * age);
            spark.tint(Rgba32::rgb(255, 120, 40)).opacity(1.0 - age)
        }));
        sparks.finish(&mut job);

        console.queue.submit(job);
        screen.show();
    }
}

//! Ripples from a sheet of 16 frames, squashed and turned, on a canvas.

#![no_std]
#![no_main]

use glow::{Canvas, Rgba32, Sheet, Sprite, Texture};
use n64::{Console, time::Instant};
use rcp::{Backend, Job};

const RIPPLE: &Texture = &rdpq::include_texture!("ripple");

n64::entry!(main);

fn main(mut console: Console) -> ! {
    let canvas = Canvas::new(&mut console.queue, 320, 240);
    let ripple = Sheet::new(RIPPLE, 32, 32);
    let start = Instant::now();
    loop {
        let frame = start.elapsed().as_millis() as usize / 50;
        let screen = console.display.acquire();
        let mut job = Job::new();

        let mut rings = canvas.begin(screen.target(), Rgba32::rgb(0, 16, 32));
        for ring in 0..6 {
            let sprite = Sprite::new(&ripple[frame + 3 * usize::from(ring)], 160.0, 120.0);
            let sprite = sprite.size(260.0, 110.0).rotate(0.52 * f32::from(ring));
            rings.draw(sprite.tint(Rgba32::rgb(50 * ring, 160, 255)));
        }
        rings.finish(&mut job);

        console.queue.submit(job);
        screen.show();
    }
}

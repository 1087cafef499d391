//! The PlayStation's four blends through one layer: B+F, B-F, B+F/4 and (B+F)/2, left to right.

#![no_std]
#![no_main]

use glow::Blend::{Add, AddQuarter, Average, Subtract};
use glow::{Layer, Rgba32, Sprite, Texture};
use n64::Console;
use rcp::{Backend, Job};
use rdpq::Rdpq;

const DISC: &Texture = &rdpq::include_texture!("disc");

n64::entry!(main);

fn main(mut console: Console) -> ! {
    let layer = Layer::new(&mut console.queue, 320, 240);
    loop {
        let screen = console.display.acquire();
        let mut job = Job::new();
        let mut rdpq = Rdpq::attach(&mut job, screen.target());
        for step in 0..8 {
            rdpq.set_mode_fill(Rgba32::rgb(24 * step, 24 * step, 40 + 24 * step));
            rdpq.fill_rectangle(0, 30 * i32::from(step), 320, 240);
        }

        // A batch has one blend, and batches land in the order that they finish.
        for (blend, x) in [
            (Add, 55.0),
            (Subtract, 125.0),
            (AddQuarter, 195.0),
            (Average, 265.0),
        ] {
            let mut discs = layer.begin(screen.target(), blend);
            for y in [60.0, 100.0, 140.0, 180.0] {
                let disc = Sprite::new(DISC, x, y).scale(2.0);
                discs.draw(disc.tint(Rgba32::rgb(200, 120, 40)));
            }
            discs.finish(&mut job);
        }

        console.queue.submit(job);
        screen.show();
    }
}

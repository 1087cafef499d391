//! An RSP kernel of one's own, which draws scanlines over three flares. The stick moves one flare,
//! and A lifts the scanlines.

#![no_std]
#![no_main]

mod scanlines;

use glow::{Canvas, Rgba32, Sprite, Texture};
use n64::{Buttons, Console};
use rcp::{Backend, Job};

const FLARE: &Texture = &rdpq::include_texture!("flare");
const NIGHT: Rgba32 = Rgba32::rgb(8, 16, 48);

n64::entry!(main);

fn main(mut console: Console) -> ! {
    scanlines::check(&mut console.queue);
    let canvas = Canvas::new(&mut console.queue, 320, 240);
    loop {
        let input = console.pads.read();
        let [right, up] = input.stick.axes();
        let frame = console.display.acquire();
        let mut job = Job::new();

        let mut lights = canvas.begin(frame.target(), NIGHT);
        for (x, y, colour) in [
            (140.0, 135.0, Rgba32::rgb(255, 60, 20)),
            (180.0, 135.0, Rgba32::rgb(20, 255, 60)),
            (
                160.0 + 120.0 * right,
                100.0 - 80.0 * up,
                Rgba32::rgb(60, 60, 255),
            ),
        ] {
            lights.draw(Sprite::new(FLARE, x, y).scale(6.0).tint(colour));
        }
        lights.finish(&mut job);
        if !input.held.contains(Buttons::A) {
            scanlines::draw(&mut job, frame.target());
        }

        console.queue.submit(job);
        frame.show();
    }
}

//! The software Voodoo draws a triangle, and its W buffer hides the RDP's flare behind it.

#![no_std]
#![no_main]

use glam::{Vec2, vec2};
use glide::{Depth, Glide, Vertex};
use glow::{Blend, Layer, Sprite, Texture};
use n64::{Console, time::Instant};
use rcp::{Backend, Job};

const FLARE: &Texture = &rdpq::include_texture!("flare");

n64::entry!(main);

fn main(mut console: Console) -> ! {
    let mut card =
        Glide::open(320, 240, 4096, sst1_rsp::RspBackend::new()).expect("there is memory");
    card.set_depth(Some(Depth::W));

    let (layer, start) = (Layer::new(&mut console.queue, 320, 240), Instant::now());
    loop {
        let time = start.elapsed().as_secs_f32();
        card.clear([8, 8, 32]);
        card.draw_polygon(
            &[(0.0, [255, 0, 0]), (2.1, [0, 255, 0]), (4.2, [0, 0, 255])].map(|(turn, color)| {
                let at = vec2(160.0, 120.0) + 90.0 * Vec2::from_angle(time + turn);
                Vertex {
                    oow: 1.0 / 10.0,
                    ..Vertex::at(at.x, at.y).with_color(color)
                }
            }),
        );
        card.swap();
        let screen = console.display.acquire();
        sst1_rsp::present(&mut console.queue, card.chip().front(), screen.target())
            .expect("the sizes match");

        let (depth, mut job) = (card.chip().aux(), Job::new());
        let mut lights = layer.begin(screen.target(), Blend::Add).depth_test(depth);
        let behind = glow::voodoo_depth(glide::w_depth(1.0 / 20.0));
        lights.draw(Sprite::new(FLARE, 200.0, 90.0).scale(6.0).depth(behind));
        lights.finish(&mut job);
        console.queue.submit(job);
        screen.show();
    }
}

//! The ordinary 16-bit scene that the layer modes put their light over: hills at dusk.

use rcp::Rgba32;
use rdpq::{Combiner, Dither, Rdpq, Vertex};

const SKY: [(f32, Rgba32); 3] = [
    (0.0, Rgba32::rgb(4, 6, 28)),
    (120.0, Rgba32::rgb(28, 20, 72)),
    (200.0, Rgba32::rgb(136, 52, 72)),
];
/// Each ridge's colour, and its height at even steps across the screen.
const RIDGES: [(Rgba32, [u8; 9]); 2] = [
    (
        Rgba32::rgb(44, 24, 64),
        [172, 146, 168, 157, 184, 170, 138, 163, 152],
    ),
    (
        Rgba32::rgb(16, 12, 36),
        [180, 193, 178, 197, 202, 188, 196, 176, 190],
    ),
];
const VALLEY: Rgba32 = Rgba32::rgb(4, 4, 16);

pub fn draw(rdpq: &mut Rdpq) {
    rdpq.clear(VALLEY);
    rdpq.mode_combiner(Combiner::SHADE);
    rdpq.mode_dithering(Dither::Bayer);
    let mut band =
        |[left, right]: [f32; 2], tops: [f32; 2], bottom: f32, [upper, lower]: [Rgba32; 2]| {
            let corner = |x, y, color| Vertex {
                color,
                ..Vertex::at(x, y)
            };
            let (first, last) = (corner(left, tops[0], upper), corner(right, bottom, lower));
            rdpq.triangle(&[first, corner(right, tops[1], upper), last]);
            rdpq.triangle(&[first, corner(left, bottom, lower), last]);
        };
    for &[(top, upper), (bottom, lower)] in SKY.array_windows() {
        band([0.0, 320.0], [top; 2], bottom, [upper, lower]);
    }
    for (color, heights) in RIDGES {
        for (step, tops) in (0u8..).zip(heights.array_windows()) {
            let left = f32::from(step) * 40.0;
            band(
                [left, left + 40.0],
                tops.map(f32::from),
                224.0,
                [color, VALLEY],
            );
        }
    }
}

//! The flare scene: 64 drifting 64x64 flares. It knows nothing of the runtime under it.

use glow::{Canvas, Rgba32, Sprite, Texture};
use rcp::{Backend, Job, Rgba16, Surface, Target};

pub const WIDTH: u16 = 320;
pub const HEIGHT: u16 = 240;
const FLARES: u32 = 64;
const SIDE: u16 = 64;
const TINTS: [Rgba32; 4] = [
    Rgba32::rgb(255, 110, 30),
    Rgba32::rgb(40, 140, 255),
    Rgba32::rgb(230, 50, 200),
    Rgba32::rgb(60, 230, 110),
];

pub struct Flares {
    canvas: Canvas,
    art: Surface<Rgba16>,
}

impl Flares {
    pub fn new(backend: &mut impl Backend) -> Self {
        let mut art = Surface::new(SIDE, SIDE);
        for (index, texel) in (0..).zip(art.pixels_mut()) {
            let (x, y) = (index % 64 * 2 - 63, index / 64 * 2 - 63);
            let level = (9600 / (x * x + y * y + 240) - 2i32).clamp(0, 31) as u8;
            *texel = Rgba16::rgb(level, level, level);
        }
        let canvas = Canvas::new(backend, WIDTH, HEIGHT);
        Self { canvas, art }
    }

    pub fn draw(&self, backend: &mut impl Backend, screen: Target<'_, Rgba16>, frame: u32) {
        let texture = Texture::from(&self.art);
        let mut lights = self.canvas.begin(screen, Rgba32::rgb(0, 0, 24));
        for index in 0..FLARES {
            let x = bounce(index * 2, frame, WIDTH);
            let y = bounce(index * 2 + 1, frame, HEIGHT);
            lights.draw(Sprite::new(&texture, x, y).tint(TINTS[index as usize % TINTS.len()]));
        }
        let mut job = Job::new();
        lights.finish(&mut job);
        backend.submit(job);
    }
}

/// To and fro between 0 and `side`, from the middle, at a speed that `seed` chooses.
fn bounce(seed: u32, frame: u32, side: u16) -> f32 {
    let period = 2 * 64 * u32::from(side);
    let speed = (seed * seed + 7).wrapping_mul(0x9E37_79B9) >> 25;
    let start = if speed.is_multiple_of(2) { 1 } else { 3 } * period / 4;
    let along = (start + frame % period * speed) % period;
    along.min(period - along) as f32 / 64.0
}

//! Seeded scenes, and a slow way to draw them that cannot wrap.

use alloc::vec::Vec;

use fastrand::Rng;
use glow::{Batch, Canvas, Filter, Sprite, Strip, Texture, Vertex};
use rcp::{Rgba16, Rgba32};

use super::model::zip;
use super::rig::{draw, plain, submit};
use crate::shell::{Outcome, Shell};

pub fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * f32::from(rng.u16(..)) / 65536.0
}

/// From 0 to 1, and mostly near 0.
fn skewed(rng: &mut Rng) -> f32 {
    between(rng, 0.0, 1.0) * between(rng, 0.0, 1.0)
}

#[derive(Clone, Copy)]
pub enum Shape<'a> {
    Sprite(Sprite<'a>),
    Triangle([Vertex; 3], Option<&'a Texture<'a>>),
}

impl<'a> Shape<'a> {
    /// Any kind, within `reach` pixels of `at`.
    pub fn random(rng: &mut Rng, textures: &'a [Texture<'a>], at: [f32; 2], reach: f32) -> Self {
        let texture = &textures[rng.usize(..textures.len())];
        let near = |rng: &mut Rng, reach: f32| at.map(|at| at + between(rng, -reach, reach));
        let tint = |rng: &mut Rng| Rgba32::from_bits(rng.u32(..) | 0xFF);
        let sprite = match rng.u8(..8) {
            0 | 1 => {
                let mut points = [0; 3].map(|_| near(rng, reach));
                if rng.bool() {
                    // A sliver, whose gradients are steep.
                    let slip = skewed(rng) * 3.0;
                    points[2] = [0, 1].map(|axis| (points[0][axis] + points[1][axis]) / 2.0 + slip);
                }
                let corner =
                    |[x, y]: [f32; 2]| Vertex::new(x, y, tint(rng)).uv(skewed(rng), skewed(rng));
                let corners = points.map(corner);
                let is_textured = rng.bool() && texture.fits_tmem();
                return Self::Triangle(corners, is_textured.then_some(texture));
            }
            2 => Sprite::beam(
                texture,
                near(rng, reach * 0.8),
                near(rng, reach * 0.8),
                skewed(rng) * reach * 0.4,
            ),
            kind => {
                let [x, y] = near(rng, reach * 0.25);
                let [width, height] = [0; 2].map(|_| between(rng, -reach, reach));
                let angle = if kind < 5 {
                    0.0
                } else {
                    between(rng, -7.0, 7.0)
                };
                Sprite::new(texture, x, y).size(width, height).rotate(angle)
            }
        };
        let filter = if rng.u8(..4) == 0 {
            Filter::Point
        } else {
            Filter::Bilinear
        };
        Self::Sprite(
            sprite
                .tint(tint(rng))
                .opacity(1.0 - skewed(rng))
                .filter(filter),
        )
    }

    pub fn draw(&self, batch: &mut Batch<'a>) {
        match self {
            Self::Sprite(sprite) => draw(batch, *sprite),
            Self::Triangle(corners, None) => batch.draw_strip(Strip::new(corners)),
            Self::Triangle(corners, Some(texture)) => {
                batch.draw_strip(Strip::new(corners).texture(texture))
            }
        }
    }
}

/// The shapes over black: drawn unguarded, eight at a time, and summed by the CPU.
pub fn reference(shell: &mut Shell, shapes: &[Shape], size: [u16; 2]) -> Outcome<Vec<Rgba16>> {
    let canvas = Canvas::try_new(&mut shell.queue, size[0], size[1])?;
    let mut part = plain(size, Rgba16::BLACK);
    let mut sums = part.pixels().to_vec();
    for few in shapes.chunks(8) {
        let mut batch = canvas.begin(&part, Rgba32::BLACK).unguarded();
        few.iter().for_each(|shape| shape.draw(&mut batch));
        submit(shell, batch);
        let pairs = sums.iter_mut().zip(part.pixels());
        for (sum, pixel) in pairs.filter(|&(_, &pixel)| pixel != Rgba16::BLACK) {
            let [r, g, b] = zip(sum.channels(), pixel.channels(), |a, b| (a + b).min(31));
            *sum = Rgba16::rgb(r, g, b);
        }
    }
    Ok(sums)
}

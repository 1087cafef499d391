//! The blends in plain arithmetic, for sprites that lie texel on pixel.

use alloc::vec;
use alloc::vec::Vec;

use fastrand::Rng;
use glow::{Blend, Filter, Sprite, Texture};
use rcp::{Rgba16, Rgba32};
use rsp::twin::Image;

use super::rig::Mode;

#[derive(Clone, Copy)]
pub struct Stamp<'a> {
    pub texture: &'a Texture<'a>,
    pub corner: [i16; 2],
    pub flip: [bool; 2],
    pub tint: Rgba32,
    pub filter: Filter,
}

impl<'a> Stamp<'a> {
    /// Some of them reach over each edge of an image of this size.
    pub fn random(rng: &mut Rng, textures: &'a [Texture<'a>], size: [u16; 2]) -> Self {
        let tints = [u32::MAX, rng.u32(..) | 0xFF, rng.u32(..)];
        Self {
            texture: &textures[rng.usize(..textures.len())],
            corner: size.map(|size| rng.i16(-20..size as i16)),
            flip: [rng.bool(), rng.bool()],
            tint: Rgba32::from_bits(tints[rng.usize(..3)]),
            filter: [Filter::Point, Filter::Bilinear][rng.usize(..2)],
        }
    }

    /// The sprite that puts it on the pixels of the mode's buffer.
    pub fn sprite(&self, mode: Mode) -> Sprite<'a> {
        let (scale, offset) = if mode == Mode::Half {
            (2.0, -0.5)
        } else {
            (1.0, 0.0)
        };
        let [x, y] = self.corner.map(|at| f32::from(at) * scale + offset);
        Sprite::new(self.texture, x, y)
            .pivot(0.0, 0.0)
            .scale(scale)
            .flip_x(self.flip[0])
            .flip_y(self.flip[1])
            .tint(Rgba32 {
                a: 255,
                ..self.tint
            })
            .opacity(f32::from(self.tint.a) / 255.0)
            .filter(self.filter)
    }

    /// Calls `visit` with the index of each pixel that it covers, and the texel there.
    fn each_texel(&self, [width, height]: [u16; 2], mut visit: impl FnMut(usize, Rgba32)) {
        let size = [self.texture.width(), self.texture.height()];
        let span = |axis: usize, limit: u16| {
            (0..size[axis]).filter_map(move |step| {
                let pixel = step
                    .checked_add_signed(self.corner[axis])
                    .filter(|&at| at < limit)?;
                let texel = if self.flip[axis] {
                    size[axis] - 1 - step
                } else {
                    step
                };
                Some((usize::from(pixel), texel))
            })
        };
        for (y, t) in span(1, height) {
            for (x, s) in span(0, width) {
                let mut texel = self.texture.texel(s, t).expect("the art is constant");
                if !self.texture.format().has_alpha() {
                    texel.a = 255;
                }
                visit(y * usize::from(width) + x, texel);
            }
        }
    }

    /// F of the formulas, in five bits.
    fn foreground(&self, texel: Rgba32) -> [u8; 3] {
        let fade = |channel: u8| ((u32::from(channel) * (u32::from(self.tint.a) + 1)) >> 8) as u8;
        let alpha = 255 - rdpq::modulate(255 - texel.a, 255);
        zip(rgb(texel), rgb(self.tint), |texel, tint| {
            scale(scale(texel, fade(tint)), alpha) >> 3
        })
    }

    /// Blends it into a 16-bit scene as a PlayStation would, a sprite at a time.
    pub fn blend_into(&self, scene: &mut [Rgba16], size: [u16; 2], blend: Blend) {
        self.each_texel(size, |index, texel| {
            let (background, foreground) = (scene[index].channels(), self.foreground(texel));
            let [r, g, b] = match (blend, texel.a, self.tint.a) {
                (Blend::Add, ..) => zip(background, foreground, |b, f| (b + f).min(31)),
                (Blend::Subtract, ..) => zip(background, foreground, u8::saturating_sub),
                (Blend::AddQuarter, ..) => zip(background, foreground, |b, f| (b + f / 4).min(31)),
                (Blend::Average, 255, 255) => zip(background, foreground, |b, f| (b + f) / 2),
                (Blend::Average, ..) => self.translucent(background, texel),
            };
            scene[index] = Rgba16::rgb(r, g, b);
        });
    }

    /// An average in which alpha has lowered the foreground's 16 parts of 32.
    fn translucent(&self, background: [u8; 3], texel: Rgba32) -> [u8; 3] {
        let parts = u32::from(match (texel.a, self.tint.a.div_ceil(2)) {
            (255, weight) => weight,
            (alpha, weight) => rdpq::modulate(alpha, weight),
        }) >> 3;
        let tinted = zip(rgb(texel), rgb(self.tint), scale);
        zip(background, tinted, |b, f| {
            ((u32::from(f) * parts + u32::from(b) * 8 * (32 - parts)) >> 8) as u8
        })
    }
}

fn rgb(color: Rgba32) -> [u8; 3] {
    [color.r, color.g, color.b]
}

pub fn zip(a: [u8; 3], b: [u8; 3], join: impl Fn(u8, u8) -> u8) -> [u8; 3] {
    [join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2])]
}

fn scale(value: u8, factor: u8) -> u8 {
    ((u32::from(value) * (u32::from(factor) + 1) + 128) >> 8) as u8
}

/// What a mode's buffer would hold if the RDP's sums stopped at 255.
pub struct Sums {
    pixels: Vec<Rgba32>,
    size: [u16; 2],
}

impl Sums {
    pub fn new(stamps: &[Stamp], size: [u16; 2], blend: Blend) -> Self {
        let mut pixels = vec![Rgba32::BLACK; usize::from(size[0]) * usize::from(size[1])];
        let divisor = if blend == Blend::AddQuarter { 4 } else { 1 };
        for stamp in stamps {
            stamp.each_texel(size, |index, texel| {
                let add = |sum: u8, f: u8| sum.saturating_add(f / divisor);
                let [r, g, b] = zip(rgb(pixels[index]), stamp.foreground(texel), add);
                pixels[index] = Rgba32::rgb(r, g, b);
            });
        }
        Self { pixels, size }
    }

    pub fn image(&self) -> Image<'_, Rgba32> {
        image(&self.pixels, self.size)
    }
}

pub fn image<P>(pixels: &[P], size: [u16; 2]) -> Image<'_, P> {
    let [width, height] = size.map(usize::from);
    Image {
        pixels,
        width,
        height,
        stride: width,
    }
}

/// Scattered stamps, and a pile at the far corner that the guard has to clamp.
pub fn crowd<'a>(rng: &mut Rng, textures: &'a [Texture<'a>], size: [u16; 2]) -> Vec<Stamp<'a>> {
    let stamp = |index| {
        let mut stamp = Stamp::random(rng, textures, size);
        if index < 24 {
            stamp.corner = size.map(|size| size as i16 - rng.i16(12..24));
            stamp.tint = Rgba32::WHITE;
        }
        stamp
    };
    (0..48).map(stamp).collect()
}

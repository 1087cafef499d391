//! Taking sprites: the code that a game runs hundreds of times a frame.

use rcp::Rgba32;
use rdpq::Filter;

use super::Batch;
use crate::blend::{Blend, complement, fade};
use crate::list::{Material, Shape, Turned, Upright};
use crate::math::round;
use crate::sprite::Sprite;

/// A turned sprite whose edges need more bits of sixteenths may be worth cutting into bands.
const SMALL_BITS: u32 = 11;

/// Zero if `value` fits a signed number of `bits` bits.
#[inline(always)]
fn excess(value: i32, bits: u32) -> i32 {
    value.wrapping_add(1 << (bits - 1)) >> bits
}

impl<'a> Batch<'a> {
    /// Adds a sprite.
    #[inline(always)]
    pub fn draw(&mut self, sprite: Sprite<'a>) {
        // This only takes a note, and is inlined. Options that the caller does not use then cost
        // nothing, and its loop cannot share lines of the instruction cache with code of ours.
        let sprite = match self.raster.is_half() {
            true => sprite.widened(),
            false => sprite,
        };
        let a = fade(sprite.tint.a, sprite.opacity);
        let tint = self.blend.faded(Rgba32 { a, ..sprite.tint });
        if !sprite.is_finite || (tint.bits() >> 8 == 0 && self.blend != Blend::Average) {
            return;
        }
        let (texture, filter, depth) = (sprite.texture, sprite.filter, sprite.depth);
        let material = || Material {
            texture: Some(texture),
            filter,
            shaded: false,
        };
        let color = complement(tint).bits();

        let [corner, across, down] = sprite.parallelogram();
        if filter == Filter::Bilinear && texture.starts_inside_byte() && texture.fits_tmem() {
            let tint = Rgba32 { a, ..sprite.tint };
            return self.draw_odd_frame(texture, tint, depth, [corner, across, down]);
        }
        let raster = self.raster;
        let axis = |axis: usize| {
            let length = |edge: [f32; 2]| raster.length(round::<4>(edge[axis]));
            [
                raster.edge(round::<4>(corner[axis])),
                length(across),
                length(down),
            ]
        };
        let (x, y) = (axis(0), axis(1));
        let fit = |bits| {
            let excess =
                |[corner, a, b]: [i32; 3]| excess(corner, 16) | excess(a, bits) | excess(b, bits);
            excess(x) | excess(y) == 0
        };
        if x[2] | y[1] == 0 && fit(16) {
            if let Some(upright) = Upright::new((x[0], x[1]), (y[0], y[2])) {
                (self.list).push(material(), color, depth, |_| Shape::Upright(upright));
            }
        } else if fit(SMALL_BITS) && texture.fits_tmem() {
            (self.list).push(material(), color, depth, |shapes| {
                shapes.keep_turned(Turned::new(x, y))
            });
        } else {
            self.draw_large(
                (texture, filter),
                (color, depth),
                (corner[0], corner[1]),
                (across[0], across[1]),
                (down[0], down[1]),
            );
        }
    }
}

impl<'s: 'a, 'a> Extend<Sprite<'s>> for Batch<'a> {
    #[inline(always)]
    fn extend<I: IntoIterator<Item = Sprite<'s>>>(&mut self, sprites: I) {
        for sprite in sprites {
            self.draw(sprite);
        }
    }
}

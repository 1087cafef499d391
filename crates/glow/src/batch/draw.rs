//! Taking sprites and triangles: the code that a game runs hundreds of times a frame.

use rcp::Rgba32;
use rdpq::Filter;
use rdpq::float::sanitize;

use super::Batch;
use crate::blend::{Blend, fade};
use crate::depth;
use crate::placement::Placement;
use crate::raster::Raster;
use crate::sprite::Sprite;
use crate::strip::Strip;

impl<'a> Batch<'a> {
    /// Adds a sprite.
    #[inline(always)]
    pub fn draw(&mut self, sprite: Sprite<'a>) {
        // This part is inlined, so options that the caller does not use cost nothing.
        let sprite = sprite.placement();
        if !sprite.is_finite {
            return;
        }
        let quick = self.shapes.lane((sprite.texture, sprite.filter));
        // A batch that has a lane fades its sprites as adding does.
        if quick.is_none()
            || sprite.is_thin_line()
            || !self.place(quick, sprite, Blend::Add, Raster::FULL)
        {
            core::hint::cold_path();
            self.draw_any(&mut sprite.apart());
        }
    }

    #[inline(never)]
    #[rcp::hot(sprite, 3)]
    fn draw_any(&mut self, sprite: &mut Placement<'a>) {
        // A batch's first sprite always comes here.
        self.unfinished.0 = true;
        let raster = self.shapes.raster;
        if raster.is_half || sprite.is_thin_line() {
            sprite.widen(if raster.is_half { 2.0 } else { 1.0 });
        }
        self.place(None, *sprite, self.blend, raster.mapping());
    }

    /// As [`Shapes::sprite`](crate::list::Shapes::sprite), for one that needs no more widening.
    #[inline(always)]
    fn place(
        &mut self,
        quick: Option<usize>,
        sprite: Placement<'a>,
        blend: Blend,
        mapping: (f32, f32),
    ) -> bool {
        let tint = blend.faded(sprite.tint, fade(sprite.tint as u8, sprite.opacity));
        if tint >> 8 == 0 && blend != Blend::Average {
            return true;
        }
        let (image, paint) = (
            (sprite.texture, sprite.filter),
            (Rgba32::from_bits(tint), sprite.depth),
        );
        // Each arm then has its own arithmetic, behind one test.
        if quick.is_some() && !sprite.is_upright() {
            let frame = sprite.parallelogram(mapping);
            return self.shapes.sprite(quick, image, paint, frame, false);
        }
        let frame = sprite.parallelogram(mapping);
        (self.shapes).sprite(quick, image, paint, frame, sprite.is_upright())
    }

    /// Adds triangles.
    #[rcp::hot(sprite, 4)]
    pub fn draw_strip(&mut self, strip: Strip<'_, 'a>) {
        let size = (strip.texture).map_or([0; 2], |texture| [texture.width(), texture.height()]);
        let filter = strip.texture.map_or(Filter::Point, |_| strip.filter);
        // The last three vertices, and how many in a row were finite.
        let (mut last, mut run) = ([Default::default(); 3], 0);
        for (index, &vertex) in strip.vertices.iter().enumerate() {
            let vertex = match self.shapes.raster.is_half {
                true => strip.widened(index),
                false => vertex,
            };
            let ([x, y], [u, v]) = (vertex.position, vertex.uv);
            let numbers = [x, y, u, v];
            if numbers.iter().any(|&number| sanitize(number).is_none()) {
                run = 0;
                continue;
            }
            let [x, y, u, v] = numbers.map(|number| sanitize(number).unwrap_or(0.0));
            let (color, depth) = (
                Rgba32::from_bits(self.blend.faded(vertex.color.bits(), vertex.color.a)),
                depth::to_steps(vertex.depth),
            );
            last[index % 3] = self.shapes.place([x, y], [u, v], size, color, depth);
            run += 1;
            if run >= 3 {
                self.shapes.triangle(strip.texture, filter, &last);
            }
        }
        self.unfinished.0 = true;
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

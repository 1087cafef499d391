//! From sprites and triangles to shapes with safe bounds.

use rcp::{Rect, Rgba32};
use rdpq::Quad;

use super::Batch;
use crate::blend::{Blend, complement};
use crate::guard::Level;
use crate::list::{Material, Shape, Triangle, Turned, Upright};
use crate::sprite::Sprite;
use crate::strip::{Strip, Vertex, brightest};

/// Scaled below this, a piece of a texture is as thin as the rounding of its edges.
const LEAST_SAFE_SCALE: f32 = 1.0 / 8.0;
/// Further out than this, floats are too coarse to keep a texture's pieces apart.
const FARTHEST_SAFE_PIXEL: f32 = 32768.0;

/// All about a shape but its place.
#[derive(Clone, Copy)]
struct Paint<'a> {
    material: Material<'a>,
    color: Rgba32,
    depth: u16,
    peak: Level,
}

impl<'a> Batch<'a> {
    /// Adds a sprite.
    pub fn draw(&mut self, sprite: Sprite<'a>) {
        let texture = Some(sprite.texture);
        let tint = self.blend.faded(sprite.tint, sprite.opacity);
        let paint = Paint {
            material: Material {
                texture,
                filter: sprite.filter,
                shaded: false,
            },
            color: complement(tint),
            depth: sprite.depth,
            peak: self.blend.peak(texture, [tint.r, tint.g, tint.b]),
        };
        if !sprite.is_finite || !self.shows(paint.peak) {
            return;
        }
        if sprite.is_upright()
            && let [origin, size] = sprite.rectangle(&self.raster)
            && let Some(upright) = Upright::new(origin, size)
        {
            let bounds = upright.quad().bounds(self.raster.bounds);
            if self.accepts(bounds) {
                self.add(paint, Shape::Upright(upright), bounds);
            }
        } else {
            self.draw_turned(&sprite, paint);
        }
    }

    #[inline(never)]
    fn draw_turned(&mut self, sprite: &Sprite<'a>, paint: Paint<'a>) {
        let [origin, across, down] = sprite.parallelogram(&self.raster);
        let Some(quad) = Quad::parallelogram(origin, across, down) else {
            return;
        };
        let bounds = quad.bounds(self.raster.bounds);
        let add = |batch: &mut Self, scissor: Option<Rect>, piece| {
            let bounds = scissor.unwrap_or(bounds);
            if batch.accepts(bounds) {
                let turned = Turned {
                    quad,
                    scissor,
                    piece,
                };
                let shape = batch.list.keep_turned(turned);
                batch.add(paint, shape, bounds);
            }
        };

        let [width, height] = sprite.size.map(|size| size.abs() * self.raster.zoom);
        let texture = sprite.texture;
        let pieces_may_overlap = !texture.fits_tmem()
            && (width < f32::from(texture.width()) * LEAST_SAFE_SCALE
                || height < f32::from(texture.height()) * LEAST_SAFE_SCALE
                || width + height > FARTHEST_SAFE_PIXEL);
        if pieces_may_overlap {
            for piece in 0..texture.piece_count(sprite.filter) {
                add(self, None, Some(piece));
            }
        } else if self.is_summed() && self.raster.wants_bands(bounds, width * height) {
            let corner = |u: f32, v: f32| [0, 1].map(|i| origin[i] + across[i] * u + down[i] * v);
            let corners =
                [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(u, v)| corner(u, v));
            for band in self.raster.bands(&corners, bounds) {
                add(self, Some(band), None);
            }
        } else {
            add(self, None, None);
        }
    }

    /// Adds triangles.
    pub fn draw_strip(&mut self, strip: Strip<'_, 'a>) {
        let material = Material {
            texture: strip.texture,
            filter: strip.filter,
            shaded: true,
        };
        for corners in strip.vertices.array_windows() {
            self.draw_triangle(material, corners);
        }
    }

    fn draw_triangle(&mut self, material: Material<'a>, corners: &[Vertex; 3]) -> Option<()> {
        let texture = material.texture;
        let colors = corners.map(|corner| self.blend.faded(corner.color, u8::MAX));
        let vertex = |index: usize| {
            let color = texture.map_or(colors[index], |_| complement(colors[index]));
            corners[index].on_surface(&self.raster, texture, color)
        };
        let vertices = [vertex(0)?, vertex(1)?, vertex(2)?];
        let points @ [a, b, c] = vertices.map(|vertex| [vertex.x, vertex.y]);
        let area = ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).abs() * 0.5;
        let paint = Paint {
            material,
            color: Rgba32::WHITE,
            depth: 0,
            peak: self.blend.peak(texture, brightest(&points, area, colors)),
        };
        let bounds = rdpq::triangle_bounds(&vertices, self.raster.bounds);
        let add = |batch: &mut Self, scissor: Option<Rect>| {
            let bounds = scissor.unwrap_or(bounds);
            if batch.shows(paint.peak) && batch.accepts(bounds) {
                let shape = batch.list.keep_triangle(Triangle { vertices, scissor });
                batch.add(paint, shape, bounds);
            }
        };
        if self.is_summed() && self.raster.wants_bands(bounds, area) {
            for band in self.raster.bands(&points, bounds) {
                add(self, Some(band));
            }
        } else {
            add(self, None);
        }
        Some(())
    }

    #[inline]
    fn is_summed(&self) -> bool {
        self.blend != Blend::Average
    }

    #[inline]
    fn shows(&self, peak: Level) -> bool {
        peak != Level::BLACK || !self.is_summed()
    }

    /// Whether a shape with these bounds is on the screen, and there is room for it.
    #[inline]
    fn accepts(&mut self, bounds: Rect) -> bool {
        if bounds.is_empty() {
            return false;
        }
        let is_full = self.list.len() == Self::MAX_SHAPES;
        self.left_out += u32::from(is_full);
        !is_full
    }

    #[inline(always)]
    fn add(&mut self, paint: Paint<'a>, shape: Shape, bounds: Rect) {
        let id = (self.list).push(paint.material, shape, paint.color, paint.depth);
        if !self.is_summed() {
            return;
        }
        if let Some(touched) = &mut self.touched {
            touched.insert(bounds);
        }
        let tiles = self.raster.tiles(bounds);
        if !self.is_guarded || self.guard.admit(id, tiles, paint.peak) {
            self.list.queue(id);
        }
    }
}

impl<'s: 'a, 'a> Extend<Sprite<'s>> for Batch<'a> {
    #[inline]
    fn extend<I: IntoIterator<Item = Sprite<'s>>>(&mut self, sprites: I) {
        sprites.into_iter().for_each(|sprite| self.draw(sprite));
    }
}

//! Triangles, and the sprites that are too large or too far out for the quick paths.

use rcp::{Rect, Rgba32};
use rdpq::Quad;

use super::Batch;
use super::draw::Look;
use crate::blend::complement;
use crate::list::{Large, Material, Triangle};
use crate::strip::{Strip, Vertex, brightest};

/// Scaled below this, a piece of a texture is as thin as the rounding of its edges.
const LEAST_SAFE_SCALE: f32 = 1.0 / 8.0;
/// Further out than this, floats are too coarse to keep a texture's pieces apart.
const FARTHEST_SAFE_PIXEL: f32 = 32768.0;

impl<'a> Batch<'a> {
    /// `edges` are a corner, and the top and left edges from there.
    #[inline(never)]
    pub(super) fn place_large(&mut self, look: &Look<'a>, edges: &[[f32; 2]; 3]) {
        let ([origin, across, down], texture) = (self.raster.parallelogram(edges), look.texture);
        let Some(quad) = Quad::parallelogram(origin, across, down) else {
            return;
        };
        let bounds = quad.bounds(self.raster.bounds);
        let area = (across[0] * down[1] - across[1] * down[0]).abs();
        let [width, height] = [across, down].map(|[x, y]| x.abs() + y.abs());
        let is_fragile = width < f32::from(texture.width()) * LEAST_SAFE_SCALE
            || height < f32::from(texture.height()) * LEAST_SAFE_SCALE
            || width + height > FARTHEST_SAFE_PIXEL;
        let whole = Large {
            quad,
            scissor: None,
            piece: None,
        };
        if is_fragile && !texture.fits_tmem() {
            // Rounding could draw a pixel from two pieces of the texture, so each counts.
            for piece in (0..texture.piece_count(look.filter)).map(Some) {
                self.add_large(look, &Large { piece, ..whole }, bounds);
            }
        } else if self.wants_bands(bounds, area) {
            let corner =
                |(u, v): (f32, f32)| [0, 1].map(|i| origin[i] + across[i] * u + down[i] * v);
            let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(corner);
            for band in self.raster.bands(&corners, bounds) {
                let scissor = Some(band);
                self.add_large(look, &Large { scissor, ..whole }, band);
            }
        } else {
            self.add_large(look, &whole, bounds);
        }
    }

    fn add_large(&mut self, look: &Look<'a>, large: &Large, bounds: Rect) {
        if !bounds.is_empty() {
            let tiles = self.raster.tiles(bounds).into();
            self.add_sprite(look, tiles, |list| list.keep_large(*large));
        }
    }

    /// Adds triangles.
    pub fn draw_strip(&mut self, strip: Strip<'_, 'a>) {
        self.place_pending();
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
        let colors = corners
            .each_ref()
            .map(|corner| self.blend.faded(corner.color));
        let vertex = |index: usize| {
            let color = texture.map_or(colors[index], |_| complement(colors[index]));
            corners[index].on_surface(&self.raster, texture, color)
        };
        let vertices = [vertex(0)?, vertex(1)?, vertex(2)?];
        let points @ [a, b, c] = vertices.each_ref().map(|vertex| [vertex.x, vertex.y]);
        let area = ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).abs() * 0.5;
        let tint = brightest(&points, area, colors);
        let bounds = rdpq::triangle_bounds(&vertices, self.raster.bounds);
        if self.wants_bands(bounds, area) {
            for band in self.raster.bands(&points, bounds) {
                let scissor = Some(band);
                self.add_triangle(material, tint, &Triangle { vertices, scissor }, band);
            }
        } else {
            let scissor = None;
            self.add_triangle(material, tint, &Triangle { vertices, scissor }, bounds);
        }
        Some(())
    }

    fn add_triangle(
        &mut self,
        material: Material<'a>,
        tint: Rgba32,
        triangle: &Triangle,
        bounds: Rect,
    ) {
        if !bounds.is_empty()
            && let Some(slot) = self.slot(material)
            && let peak = self.list.peak(slot, tint)
            && self.shows(peak)
        {
            let shape = self.list.keep_triangle(*triangle);
            let id = self.list.push(slot, shape, Rgba32::WHITE, 0);
            self.schedule(id, self.raster.tiles(bounds).into(), peak);
        }
    }

    fn wants_bands(&self, bounds: Rect, area: f32) -> bool {
        self.is_summed() && self.raster.wants_bands(bounds, area)
    }
}

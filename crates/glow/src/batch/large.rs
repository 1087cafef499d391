//! Taking triangles, and the sprites that are too large or too far out to be kept in 16 bits.

use rcp::{Rect, Rgba32};
use rdpq::{Filter, Quad, Texture};

use super::Batch;
use crate::blend::{Blend, complement};
use crate::list::{Large, Material, Place, Triangle};
use crate::strip::{Strip, Vertex, brightest};

/// Scaled below this, a piece of a texture is as thin as the rounding of its edges.
const LEAST_SAFE_SCALE: f32 = 1.0 / 8.0;
/// Further out than this, floats are too coarse to keep a texture's pieces apart.
const FARTHEST_SAFE_PIXEL: f32 = 32768.0;

impl<'a> Batch<'a> {
    /// Takes a corner, and the top and left edges from there. Pairs travel in registers, so the
    /// caller stores nothing for this rare call.
    #[inline(never)]
    pub(super) fn draw_large(
        &mut self,
        (texture, filter): (&'a Texture<'a>, Filter),
        (color, depth): (u32, u16),
        corner: (f32, f32),
        across: (f32, f32),
        down: (f32, f32),
    ) {
        let [corner, across, down] =
            self.raster
                .parallelogram(&[corner.into(), across.into(), down.into()]);
        let Some(quad) = Quad::parallelogram(corner, across, down) else {
            return;
        };
        let bounds = quad.bounds(self.raster.bounds);
        let material = Material {
            texture: Some(texture),
            filter,
            shaded: false,
        };
        let add = |batch: &mut Self, place, piece| {
            let large = Large { quad, place, piece };
            (batch.list).push(material, color, depth, |shapes| shapes.keep_large(large));
        };

        let [width, height] = [across, down].map(|[x, y]| x.abs() + y.abs());
        let is_fragile = width < f32::from(texture.width()) * LEAST_SAFE_SCALE
            || height < f32::from(texture.height()) * LEAST_SAFE_SCALE
            || width + height > FARTHEST_SAFE_PIXEL;
        let sum = |a: [f32; 2], b: [f32; 2]| [a[0] + b[0], a[1] + b[1]];
        let corners = [
            corner,
            sum(corner, across),
            sum(sum(corner, across), down),
            sum(corner, down),
        ];
        let area = (across[0] * down[1] - across[1] * down[0]).abs();
        self.each_place(&corners, area, bounds, &mut |batch, place| {
            if is_fragile && !texture.fits_tmem() {
                // Rounding could draw a pixel from two pieces of the texture, so each counts.
                (0..texture.piece_count(filter)).for_each(|piece| add(batch, place, Some(piece)));
            } else {
                add(batch, place, None);
            }
        });
    }

    /// TMEM holds the neighbouring frame's last column too, so the first half texel is drawn at
    /// one coordinate, where the filter cannot reach that column.
    #[cold]
    pub(super) fn draw_odd_frame(
        &mut self,
        texture: &'a Texture<'a>,
        tint: Rgba32,
        depth: u16,
        [corner, across, down]: [[f32; 2]; 3],
    ) {
        let centre = 0.5 / f32::from(texture.width());
        let corners = [0.0, centre, 1.0].map(|u| {
            [0.0, 1.0].map(|v| {
                let [x, y] = [0, 1].map(|axis| corner[axis] + across[axis] * u + down[axis] * v);
                let vertex = Vertex::new(x, y, tint).uv(if u == 0.0 { centre } else { u }, v);
                vertex.depth(crate::depth::from_steps(depth))
            })
        });
        self.draw_strip(Strip::new(corners.as_flattened()).texture(texture));
    }

    /// Adds triangles.
    pub fn draw_strip(&mut self, strip: Strip<'_, 'a>) {
        let material = Material {
            texture: strip.texture,
            filter: strip.filter,
            shaded: true,
        };
        // The colours of the last three vertices, and how many in a row were finite.
        let (mut colors, mut run) = ([Rgba32::BLACK; 3], 0);
        for (index, &vertex) in strip.vertices.iter().enumerate() {
            let vertex = match self.raster.is_half() {
                true => strip.widened(index),
                false => vertex,
            };
            let faded = self.blend.faded(vertex.color);
            let color = strip.texture.map_or(faded, |_| complement(faded));
            let Some(placed) = vertex.on_surface(&self.raster, strip.texture, color) else {
                run = 0;
                continue;
            };
            self.list.vertices().push(placed);
            (colors, run) = ([colors[1], colors[2], faded], run + 1);
            if run >= 3 {
                self.draw_triangle(material, colors);
            }
        }
    }

    /// Joins the list's last three vertices.
    #[inline(always)]
    fn draw_triangle(&mut self, material: Material<'a>, colors: [Rgba32; 3]) {
        let vertices = self.list.vertices();
        let (first, vertices) = (
            vertices.len() - 3,
            vertices.last_chunk().expect("there are three"),
        );
        let bounds = rdpq::triangle_bounds(vertices, self.raster.bounds);
        let point = |index: usize| [vertices[index].x, vertices[index].y];
        let points @ [a, b, c] = [point(0), point(1), point(2)];
        let area = ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).abs() * 0.5;
        let color = complement(brightest(&points, area, colors)).bits();
        self.each_place(&points, area, bounds, &mut |batch, place| {
            let triangle = Triangle { first, place };
            (batch.list).push(material, color, 0, |shapes| shapes.keep_triangle(triangle));
        });
    }

    /// Calls `add` once for a convex polygon on the screen, or for each of its bands.
    fn each_place(
        &mut self,
        corners: &[[f32; 2]],
        area: f32,
        bounds: Rect,
        add: &mut dyn FnMut(&mut Self, Place),
    ) {
        let is_band = self.blend != Blend::Average && self.raster.wants_bands(bounds, area);
        if is_band {
            for bounds in self.raster.bands(corners, bounds) {
                add(self, Place { bounds, is_band });
            }
        } else if !bounds.is_empty() {
            add(self, Place { bounds, is_band });
        }
    }
}

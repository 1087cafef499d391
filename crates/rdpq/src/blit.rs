//! Drawing a texture of any size anywhere.

use rcp::Rect;

use crate::polygon::{Attributes, Outline, Plane};
use crate::quad::{Blit, Frame, PIXEL, Quad, SUBPIXEL_BITS, Shape, covered};
use crate::recorder::{Primitive, Rdpq};
use crate::rectangle::{Area, Run, TEXEL};
use crate::split::{Band, split};
use crate::texture::Texture;
use crate::tmem::CLAMPED;

/// A quad of less area than this, in pixels, is not drawn: its texture has no gradient.
const LEAST_AREA: f32 = 1.0 / 1024.0;

impl<'a> Rdpq<'_, 'a> {
    /// Draws `texture` at (`x`, `y`) in the current mode.
    ///
    /// One that does not fit TMEM is drawn in pieces, which leave no seam and draw no pixel twice.
    /// One that is in TMEM already is not loaded again. NaN or infinity draws nothing.
    #[inline]
    pub fn tex_blit(&mut self, texture: &Texture<'a>, x: f32, y: f32, blit: &Blit) {
        if let Some(quad) = Quad::new(texture.width(), texture.height(), x, y, blit) {
            self.tex_blit_quad(texture, &quad);
        }
    }

    /// [`Rdpq::tex_blit`] onto a place that was worked out before.
    #[inline]
    pub fn tex_blit_quad(&mut self, texture: &Texture<'a>, quad: &Quad) {
        self.blit(texture, quad, None);
    }

    /// The part of [`Rdpq::tex_blit_quad`] that comes from one of [`Texture::piece_count`] pieces.
    /// Where order does not matter, drawing many sprites piece by piece loads each piece once.
    #[inline]
    pub fn tex_blit_piece(&mut self, texture: &Texture<'a>, quad: &Quad, piece: u16) {
        self.blit(texture, quad, Some(piece));
    }

    fn blit(&mut self, texture: &Texture<'a>, quad: &Quad, only: Option<u16>) {
        if let Shape::Upright([across, down]) = quad.0
            && let Some(across) = Run::between(across, texture.width())
            && let Some(down) = Run::between(down, texture.height())
        {
            let Area { x0, y0, x1, y1 } = self.scissor;
            let (Some(across), Some(down)) = (across.within(x0, x1), down.within(y0, y1)) else {
                return;
            };
            if only.unwrap_or(0) == 0 && self.is_resident(texture, CLAMPED) {
                let origin = [-i32::from(texture.skew()), 0];
                self.push_texture_rectangle(texture.format(), across, down, origin);
            } else {
                self.blit_rectangles(texture, across, down, only);
            }
        } else {
            self.blit_polygons(texture, quad, only);
        }
    }

    #[inline(never)]
    fn blit_rectangles(
        &mut self,
        texture: &Texture<'a>,
        across: Run,
        down: Run,
        only: Option<u16>,
    ) {
        let [columns, rows] = split(texture, self.mode.filter, only);
        for row in rows {
            let Some(down) = down.part_in(row, texture.height()) else {
                continue;
            };
            for column in columns.clone() {
                if let Some(across) = across.part_in(column, texture.width()) {
                    let origin = self.load_piece(texture, column, row);
                    self.push_texture_rectangle(texture.format(), across, down, origin);
                }
            }
        }
    }

    #[inline(never)]
    fn blit_polygons(&mut self, texture: &Texture<'a>, quad: &Quad, only: Option<u16>) {
        let frame @ Frame { across, down, .. } = quad.frame();
        let area = across[0] * down[1] - across[1] * down[0];
        if area.abs() < LEAST_AREA {
            return;
        }
        // Triangles count 1/32 texel.
        let (width, height) = (f32::from(texture.width()), f32::from(texture.height()));
        let per_area = 32.0 / area;
        let (s_scale, t_scale) = (width * per_area, height * per_area);
        let offset = self.sample_offset();
        let plane = |origin: i32, dx, dy| Plane {
            value: 0.5 - ((origin * TEXEL + offset) / 32) as f32,
            dx,
            dy,
        };

        let [columns, rows] = split(texture, self.mode.filter, only);
        for row in rows {
            let [top, bottom] = row.fractions(texture.height());
            for column in columns.clone() {
                let [left, right] = column.fractions(texture.width());
                let corners = [
                    frame.at(left, top),
                    frame.at(right, top),
                    frame.at(right, bottom),
                    frame.at(left, bottom),
                ];
                let Some(outline) = Outline::new(&corners, area > 0.0, self.scissor) else {
                    continue;
                };
                let [s, t] = self.load_piece(texture, column, row);
                self.prepare(Primitive::FLAT.sampling(texture.format()));
                let coordinates = [
                    plane(s, down[1] * s_scale, -down[0] * s_scale),
                    plane(t, -across[1] * t_scale, across[0] * t_scale),
                ];
                let attributes = Attributes {
                    anchor: frame.origin,
                    shade: &[],
                    texture: &coordinates,
                    depth: None,
                };
                outline.draw(&mut self.stream, &attributes);
            }
        }
    }

    /// Tells which texel of `texture` TMEM then starts with.
    fn load_piece(&mut self, texture: &Texture<'a>, column: Band, row: Band) -> [i32; 2] {
        let piece = texture.sub(Rect::new(column.first, row.first, column.len, row.len));
        self.load(&piece, CLAMPED);
        [
            i32::from(column.first) - i32::from(piece.skew()),
            row.first.into(),
        ]
    }
}

impl Band {
    /// Its edges as parts of a texture of `size` texels.
    fn fractions(self, size: u16) -> [f32; 2] {
        let whole = i32::from(size) * TEXEL;
        [self.from, self.to].map(|edge| match edge {
            0 => 0.0,
            _ if edge == whole => 1.0,
            _ => edge as f32 / whole as f32,
        })
    }
}

impl Run {
    /// `size` texels from one edge to another, if a rectangle's coarse step is true to them.
    #[inline]
    fn between(edges @ [from, to]: [i32; 2], size: u16) -> Option<Self> {
        let (length, texels) = (to - from, i32::from(size) * TEXEL * PIXEL);
        let step = if length == i32::from(size) * PIXEL {
            TEXEL
        } else {
            let step = (texels + length.abs() / 2).checked_div(length)?;
            // By the far edge the texture may have slipped half a pixel and an eighth of a texel.
            let slip = (texels - step * length).abs();
            let fits = step != 0 && step.abs() <= i16::MAX.into();
            (fits && slip <= step.abs().min(TEXEL / 4) * (PIXEL / 2)).then_some(step)?
        };
        let [first, end] = covered(edges);
        let start = ((first * PIXEL + PIXEL / 2 - from) * step) >> SUBPIXEL_BITS;
        Some(Self {
            first,
            end,
            start,
            step,
        })
    }

    /// The pixels that sample `band`. Those that slip past the texture go with its outer bands.
    fn part_in(self, band: Band, size: u16) -> Option<Self> {
        let (low, high) = match self.step > 0 {
            true => (self.first, self.end),
            false => (self.end, self.first),
        };
        // The pixel with which the coordinate has passed `edge`, whichever way it runs.
        let crossing = |edge: i32| match self.step > 0 {
            true => self.first - (self.start - edge).div_euclid(self.step),
            false => self.first + (self.start - edge).div_euclid(-self.step) + 1,
        };
        let a = if band.first == 0 {
            low
        } else {
            crossing(band.from)
        };
        let b = if band.first + band.len == size {
            high
        } else {
            crossing(band.to)
        };
        match self.step > 0 {
            true => self.within(a, b),
            false => self.within(b, a),
        }
    }
}

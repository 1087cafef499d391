//! Drawing a texture of any size anywhere.
//!
//! An upright blit is a texture rectangle, which is cheap, provided that the rectangle's fixed-point
//! step can express its scale. Any other becomes a polygon of triangle commands. Either way, a
//! texture that does not fit TMEM is cut into a grid of pieces, and only those in view are loaded.

use rcp::Rect;

use crate::command::op;
use crate::float::is_within;
use crate::polygon::{Block, Outline, Plane, Point};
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

    #[rcp::hot(sprite)]
    fn blit(&mut self, texture: &Texture<'a>, quad: &Quad, only: Option<u16>) {
        if let Shape::Upright([across, down]) = quad.0 {
            let ([x0, x1], [y0, y1]) = (covered(across), covered(down));
            let area = Area { x0, y0, x1, y1 }.within(self.scissor);
            if area.is_empty() {
                return;
            }
            if let Some(across) = Run::between(across, texture.width(), area.x0, area.x1)
                && let Some(down) = Run::between(down, texture.height(), area.y0, area.y1)
            {
                if self.is_ready_whole(texture, only) {
                    let origin = [-i32::from(texture.skew()), 0];
                    return self.push_texture_rectangle(texture.format(), across, down, origin);
                }
                return self.blit_rectangles(texture, across, down, only);
            }
        }
        self.blit_polygons(texture, quad, only);
    }

    /// Whether one primitive can draw all that is wanted from what TMEM holds now.
    #[inline(always)]
    fn is_ready_whole(&self, texture: &Texture<'a>, only: Option<u16>) -> bool {
        only.unwrap_or(0) == 0
            && self.is_resident(texture, CLAMPED)
            && !texture.needs_margin(self.mode.filter)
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
    #[rcp::hot(sprite)]
    fn blit_polygons(&mut self, texture: &Texture<'a>, quad: &Quad, only: Option<u16>) {
        let frame = quad.frame();
        let Some(mapping) = Mapping::new(&frame, texture) else {
            return;
        };
        if !self.is_ready_whole(texture, only) {
            return self.blit_polygon_pieces(texture, &frame, &mapping, only);
        }
        let mut outline = Outline::new(mapping.clockwise);
        if outline.trace(&frame.corners([0.0, 1.0], [0.0, 1.0]), &self.scissor) {
            self.push_polygon(texture, &outline, &mapping, [-i32::from(texture.skew()), 0]);
        }
    }

    #[inline(never)]
    fn blit_polygon_pieces(
        &mut self,
        texture: &Texture<'a>,
        frame: &Frame,
        mapping: &Mapping,
        only: Option<u16>,
    ) {
        let [columns, rows] = split(texture, self.mode.filter, only);
        let mut outline = Outline::new(mapping.clockwise);
        for row in rows {
            let down = row.fractions(texture.height());
            for column in columns.clone() {
                let corners = frame.corners(column.fractions(texture.width()), down);
                if outline.trace(&corners, &self.scissor) {
                    let origin = self.load_piece(texture, column, row);
                    self.push_polygon(texture, &outline, mapping, origin);
                }
            }
        }
    }

    /// Draws `outline` with the piece in TMEM, which starts at texel `origin` of `texture`.
    #[inline(never)]
    #[rcp::hot(sprite)]
    fn push_polygon(
        &mut self,
        texture: &Texture<'a>,
        outline: &Outline,
        mapping: &Mapping,
        origin: [i32; 2],
    ) {
        self.prepare(Primitive::FLAT.sampling(texture.format()));
        let plane = |axis: usize| Plane {
            // The RDP truncates, so adding a half rounds to the nearest.
            value: 0.5 - ((origin[axis] * TEXEL + self.sample_offset()) >> 5) as f32,
            dx: mapping.dx[axis],
            dy: mapping.dy[axis],
        };
        let block = Block::new([plane(0), plane(1)]);
        outline.draw(
            &mut self.stream,
            op::WITH_TEXTURE,
            mapping.anchor,
            |stream, side| {
                stream.push(&block.words(side));
            },
        );
    }

    /// Loads one piece, and tells which texel of `texture` is now at the start of TMEM.
    fn load_piece(&mut self, texture: &Texture<'a>, column: Band, row: Band) -> [i32; 2] {
        let piece = texture.sub(Rect::new(column.first, row.first, column.len, row.len));
        self.load(&piece, CLAMPED);
        // A margin's coordinates are moved past its one texel, where the tile clamps them.
        let before = i32::from(piece.skew()) + i32::from(column.is_margin);
        [i32::from(column.first) - before, row.first.into()]
    }
}

/// How a quad's texture coordinates change over the target, in 1/32 texel a pixel.
struct Mapping {
    /// The point of the target at which both coordinates are zero.
    anchor: Point,
    dx: [f32; 2],
    dy: [f32; 2],
    clockwise: bool,
}

impl Mapping {
    #[inline(always)]
    fn new(
        &Frame {
            origin,
            across,
            down,
        }: &Frame,
        texture: &Texture,
    ) -> Option<Self> {
        let area = across[0] * down[1] - across[1] * down[0];
        if is_within(area, LEAST_AREA) {
            return None;
        }
        let per_area = 32.0 / area;
        let (s, t) = (
            f32::from(texture.width()) * per_area,
            f32::from(texture.height()) * per_area,
        );
        Some(Self {
            anchor: origin,
            dx: [down[1] * s, -across[1] * t],
            dy: [-down[0] * s, across[0] * t],
            clockwise: area.is_sign_positive(),
        })
    }
}

impl Band {
    /// The band's two edges, as fractions of a texture of `size` texels.
    fn fractions(self, size: u16) -> [f32; 2] {
        let whole = i32::from(size) * TEXEL;
        [self.from, self.to].map(|edge| match edge {
            0 => 0.0,
            _ if edge == whole => 1.0,
            _ => edge as f32 / whole as f32,
        })
    }
}

/// The step with which a texture rectangle spreads `size` texels over `length` subpixels. The step
/// is rounded, and its error grows towards the far edge. `None` if it would exceed half a pixel or
/// an eighth of a texel there.
#[inline(always)]
pub(crate) fn rectangle_step(length: i32, size: u16) -> Option<i32> {
    let texels = i32::from(size) * TEXEL * PIXEL;
    let step = (texels + (length.abs() >> 1)).checked_div(length)?;
    let (slip, stride) = ((texels - step * length).abs(), step.abs());
    let is_accurate = slip <= stride.min(TEXEL / 4) * (PIXEL / 2);
    (is_accurate && stride != 0 && stride <= i16::MAX.into()).then_some(step)
}

impl Run {
    /// The pixels from `first` to `end` of `size` texels that run between two edges, if a
    /// rectangle can draw them.
    #[inline(always)]
    fn between([from, to]: [i32; 2], size: u16, first: i32, end: i32) -> Option<Self> {
        let (length, inset) = (to - from, first * PIXEL + PIXEL / 2 - from);
        let (start, step) = if length == i32::from(size) * PIXEL {
            (inset * (TEXEL / PIXEL), TEXEL)
        } else {
            let step = rectangle_step(length, size)?;
            ((inset * step) >> SUBPIXEL_BITS, step)
        };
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
        let a = if band.from == 0 {
            low
        } else {
            crossing(band.from)
        };
        let b = if band.to == i32::from(size) * TEXEL {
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

//! The parallelogram on the target that a blit covers.

use rcp::Rect;

use crate::float::{fixed, is_within, sanitize, sin_cos};
use crate::polygon::{self, Point};
use crate::rectangle::Area;

/// An upright quad's edges count 1/256 pixel.
pub(crate) const SUBPIXEL_BITS: u32 = 8;
pub(crate) const PIXEL: i32 = 1 << SUBPIXEL_BITS;

/// The options of [`Rdpq::tex_blit`](crate::Rdpq::tex_blit).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blit {
    /// The column of the point that is put at the blit's position and scaled and turned about.
    pub cx: f32,
    /// That point's row.
    pub cy: f32,
    /// Pixels a texel across. A negative scale mirrors about `cx`.
    pub scale_x: f32,
    /// Pixels a texel down. A negative scale mirrors about `cy`.
    pub scale_y: f32,
    /// Radians anticlockwise, applied after scaling.
    pub theta: f32,
    /// Swaps the image's left and right in place.
    pub flip_x: bool,
    /// Swaps the image's top and bottom in place.
    pub flip_y: bool,
}

impl Blit {
    /// The texture as it is, placed by its top left corner.
    pub const DEFAULT: Self = Self {
        cx: 0.0,
        cy: 0.0,
        scale_x: 1.0,
        scale_y: 1.0,
        theta: 0.0,
        flip_x: false,
        flip_y: false,
    };
}

impl Default for Blit {
    #[inline]
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// A parallelogram on the target, for callers that need a blit's bounds before they draw it.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
pub struct Quad(pub(crate) Shape);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    /// Where the texture's first and last edges fall, across and down.
    Upright([[i32; 2]; 2]),
    General(Frame),
}

/// The texture's top left corner, and its top and left edges as vectors.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub origin: Point,
    pub across: Point,
    pub down: Point,
}

impl Frame {
    /// The corners of the part between these fractions of the width, and of the height.
    #[inline(always)]
    pub fn corners(&self, [left, right]: [f32; 2], [top, bottom]: [f32; 2]) -> [Point; 4] {
        let at = |u: f32, v: f32| {
            // Spelled out, as the compiler may not drop a product with zero.
            let step =
                |from: f32, by: f32, part: f32| if part == 0.0 { from } else { from + by * part };
            let along = |axis: usize| {
                step(
                    step(self.origin[axis], self.across[axis], u),
                    self.down[axis],
                    v,
                )
            };
            [along(0), along(1)]
        };
        [
            at(left, top),
            at(right, top),
            at(right, bottom),
            at(left, bottom),
        ]
    }
}

impl Quad {
    /// Where [`Rdpq::tex_blit`](crate::Rdpq::tex_blit) puts a texture of this size. `None` if a
    /// number is NaN or infinite.
    #[inline(always)]
    pub fn new(width: u16, height: u16, x: f32, y: f32, blit: &Blit) -> Option<Self> {
        let (x, y, theta) = (sanitize(x)?, sanitize(y)?, sanitize(blit.theta)?);
        let (left, across) = extent(width, blit.cx, blit.scale_x, blit.flip_x)?;
        let (top, down) = extent(height, blit.cy, blit.scale_y, blit.flip_y)?;
        if theta.to_bits() << 1 == 0 {
            let (x0, y0) = (x + left, y + top);
            if is_near(x0) && is_near(y0) && is_near(across) && is_near(down) {
                let subpixels = |at: f32| (fixed(at) + PIXEL / 2) >> (16 - SUBPIXEL_BITS);
                let edges = |at, size| [subpixels(at), subpixels(at) + subpixels(size)];
                return Some(Self(Shape::Upright([edges(x0, across), edges(y0, down)])));
            }
        }
        Self::turned([x, y], [left, top], [across, down], theta)
    }

    /// The upright quad whose texture runs from (`x0`, `y0`) to (`x1`, `y1`), in 1/256 pixel: for
    /// callers that keep positions in fixed point. A far edge before the near one flips. Edges are
    /// limited to 16,384 pixels from the origin.
    #[inline]
    pub fn upright(x0: i32, y0: i32, x1: i32, y1: i32) -> Self {
        let limit = |edge: i32| edge.clamp(-16384 * PIXEL, 16384 * PIXEL);
        Self(Shape::Upright([
            [limit(x0), limit(x1)],
            [limit(y0), limit(y1)],
        ]))
    }

    /// The quad with the texture's top left corner at `origin`, its top edge along `across` and
    /// its left edge along `down`. `None` if a number is NaN or infinite.
    #[inline(always)]
    pub fn parallelogram(origin: [f32; 2], across: [f32; 2], down: [f32; 2]) -> Option<Self> {
        let sanitized = |[x, y]: Point| Some([sanitize(x)?, sanitize(y)?]);
        Some(Self(Shape::General(Frame {
            origin: sanitized(origin)?,
            across: sanitized(across)?,
            down: sanitized(down)?,
        })))
    }

    #[inline(never)]
    #[rcp::hot(sprite)]
    fn turned(pivot: Point, [left, top]: Point, size: Point, theta: f32) -> Option<Self> {
        let (sin, cos) = sin_cos(theta);
        let turn = |x: f32, y: f32| [x * cos + y * sin, y * cos - x * sin];
        // Sizes are products, so they must be limited again.
        let (offset, width, height) = (
            turn(sanitize(left)?, sanitize(top)?),
            sanitize(size[0])?,
            sanitize(size[1])?,
        );
        Some(Self(Shape::General(Frame {
            origin: [pivot[0] + offset[0], pivot[1] + offset[1]],
            across: [width * cos, -(width * sin)],
            down: [height * sin, height * cos],
        })))
    }

    /// A rectangle inside `clip` that holds every pixel drawn there. It may be empty.
    #[inline]
    pub fn bounds(&self, clip: Rect) -> Rect {
        let area = match &self.0 {
            &Shape::Upright([across, down]) => {
                let ([x0, x1], [y0, y1]) = (covered(across), covered(down));
                Area { x0, y0, x1, y1 }
            }
            Shape::General(frame) => general_bounds(frame),
        };
        area.within(clip.into()).to_rect()
    }

    #[inline]
    pub(crate) fn frame(&self) -> Frame {
        match self.0 {
            Shape::Upright([[x0, x1], [y0, y1]]) => {
                let pixels = |subpixels: i32| subpixels as f32 * (1.0 / PIXEL as f32);
                Frame {
                    origin: [pixels(x0), pixels(y0)],
                    across: [pixels(x1 - x0), 0.0],
                    down: [0.0, pixels(y1 - y0)],
                }
            }
            Shape::General(frame) => frame,
        }
    }
}

#[inline(never)]
#[rcp::hot(sprite)]
fn general_bounds(frame: &Frame) -> Area {
    let extent = |axis: usize| {
        let (across, down) = (frame.across[axis], frame.down[axis]);
        let size = across.abs() + down.abs();
        let least = frame.origin[axis] + (across + down - size) * 0.5;
        (least, least + size, size)
    };
    let ((left, right, width), (top, bottom, height)) = (extent(0), extent(1));
    polygon::pixels_around([left, top], [right, bottom], width + height)
}

/// From the pivot to the texture's first edge, and from there to its last.
#[inline(always)]
fn extent(size: u16, pivot: f32, scale: f32, flip: bool) -> Option<(f32, f32)> {
    let scale = sanitize(scale)?;
    let (near, length) = (-(sanitize(pivot)? * scale), f32::from(size) * scale);
    Some(if flip {
        (near + length, -length)
    } else {
        (near, length)
    })
}

#[inline]
fn is_near(pixels: f32) -> bool {
    is_within(pixels, 8192.0)
}

/// The first pixel whose centre is between two edges, and the one after the last.
#[inline]
pub(crate) fn covered([a, b]: [i32; 2]) -> [i32; 2] {
    let next_centre = |edge: i32| (edge + PIXEL / 2 - 1) >> SUBPIXEL_BITS;
    [next_centre(a.min(b)), next_centre(a.max(b))]
}

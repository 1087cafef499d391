//! Shaded, textured and depth-tested triangles.

use rcp::{Rect, Rgba32};

use crate::command::op;
use crate::float::{is_within, max, min, sanitize};
use crate::polygon::{self, Block, Outline, Plane, Point};
use crate::recorder::{FARTHEST, Primitive, Rdpq};
use crate::rectangle::TEXEL;

/// Texture coordinates have ten whole bits and a sign.
const FARTHEST_TEXEL: f32 = 1023.0;
/// A triangle of less area than this, in half pixels, takes its first vertex's values.
const LEAST_AREA: f32 = 1.0 / 4096.0;
/// Past this change a pixel, the RDP's coefficients overflow.
const STEEPEST: f32 = 32767.0;
/// The RDP places a span to 1/256 pixel, so a colour that changes faster would overshoot by more
/// than a level.
const STEEPEST_SHADE: f32 = 256.0;

/// A triangle's corner. Only the fields that the mode calls for are read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// Pixels from the target's left edge.
    pub x: f32,
    /// Pixels from the target's top edge.
    pub y: f32,
    /// Depth, from 0 (near) to 1 (far).
    pub z: f32,
    /// The combiner's [`Shade`](crate::Input::Shade).
    pub color: Rgba32,
    /// Texels from the texture's left edge, within 1,023 of it.
    pub s: f32,
    /// Texels from the texture's top edge, within 1,023 of it.
    pub t: f32,
    /// The reciprocal of clip-space W, above zero.
    pub inv_w: f32,
}

impl Vertex {
    /// A white vertex at this place, at depth 0 and the texture's corner.
    pub const fn at(x: f32, y: f32) -> Self {
        Self {
            x,
            y,
            z: 0.0,
            color: Rgba32::WHITE,
            s: 0.0,
            t: 0.0,
            inv_w: 1.0,
        }
    }
}

/// A rectangle inside `clip` that holds every pixel that [`Rdpq::triangle`] draws there.
pub fn triangle_bounds(vertices: &[Vertex; 3], clip: Rect) -> Rect {
    corners(vertices).map_or(Rect::default(), |corners| {
        let extreme = |pick: fn(f32, f32) -> f32| {
            let of = |axis: usize| pick(corners[0][axis], pick(corners[1][axis], corners[2][axis]));
            [of(0), of(1)]
        };
        let (least, most) = (extreme(min), extreme(max));
        let size = most[0] - least[0] + most[1] - least[1];
        polygon::pixels_around(least, most, size)
            .within(clip.into())
            .to_rect()
    })
}

fn corners(vertices: &[Vertex; 3]) -> Option<[Point; 3]> {
    let corner = |vertex: &Vertex| Some([sanitize(vertex.x)?, sanitize(vertex.y)?]);
    Some([
        corner(&vertices[0])?,
        corner(&vertices[1])?,
        corner(&vertices[2])?,
    ])
}

/// A field of each vertex, limited to a range.
#[inline(always)]
fn field(vertices: &[Vertex; 3], get: fn(&Vertex) -> f32, low: f32, high: f32) -> Option<[f32; 3]> {
    let limited = |vertex| Some(sanitize(get(vertex))?.clamp(low, high));
    Some([
        limited(&vertices[0])?,
        limited(&vertices[1])?,
        limited(&vertices[2])?,
    ])
}

/// How much of the second and third vertex each step across and down brings.
struct Weights {
    dx: [f32; 2],
    dy: [f32; 2],
}

impl Weights {
    /// Also tells whether the corners run clockwise.
    fn new([a, b, c]: [Point; 3]) -> (Self, bool) {
        let (ab, ac) = ([b[0] - a[0], b[1] - a[1]], [c[0] - a[0], c[1] - a[1]]);
        let area = ab[0] * ac[1] - ab[1] * ac[0];
        let per_area = if is_within(area, LEAST_AREA) {
            0.0
        } else {
            1.0 / area
        };
        let weights = Self {
            dx: [ac[1] * per_area, -ab[1] * per_area],
            dy: [-ac[0] * per_area, ab[0] * per_area],
        };
        (weights, area > 0.0)
    }

    /// The plane through `values`, plus a half since the RDP truncates. One too steep, on a
    /// sliver, is level at their mean.
    fn plane(&self, [a, b, c]: [f32; 3], steepest: f32) -> Plane {
        let along = |weights: [f32; 2]| (b - a) * weights[0] + (c - a) * weights[1];
        let (dx, dy) = (along(self.dx), along(self.dy));
        let (value, dx, dy) = match is_within(dx, steepest) && is_within(dy, STEEPEST) {
            true => (a, dx, dy),
            false => ((a + b + c) * (1.0 / 3.0), 0.0, 0.0),
        };
        Plane {
            value: value + 0.5,
            dx,
            dy,
        }
    }
}

impl Rdpq<'_, '_> {
    /// Draws a triangle of either winding, however far it reaches outside the target. It is
    /// shaded, textured and given depth as the mode calls for. NaN or infinity draws nothing.
    ///
    /// # Panics
    /// If the combiner reads the texture without [`Rdpq::tex_upload`].
    #[track_caller]
    pub fn triangle(&mut self, vertices: &[Vertex; 3]) {
        self.try_triangle(vertices);
    }

    #[track_caller]
    fn try_triangle(&mut self, vertices: &[Vertex; 3]) -> Option<()> {
        let corners = corners(vertices)?;
        let (weights, clockwise) = Weights::new(corners);
        let mut outline = Outline::new(clockwise);
        outline.trace(&corners, &self.scissor).then_some(())?;
        // Not `Option`s: see the `float` module.
        let (mut shade, mut texture) = (Block::ZERO, Block::ZERO);
        let mut depth = Plane::ZERO;
        let (mut blocks, mut primitive) = (0, Primitive::TRIANGLE);
        if self.mode.depth != 0 {
            let [a, b, c] = field(vertices, |vertex| vertex.z, 0.0, 1.0)?;
            depth = weights.plane([a * FARTHEST, b * FARTHEST, c * FARTHEST], STEEPEST);
            blocks |= op::WITH_DEPTH;
        }
        if self.mode.reads_shade() {
            let plane = |shift: u32| {
                let level = |at: usize| f32::from((vertices[at].color.bits() >> shift) as u8);
                weights.plane([level(0), level(1), level(2)], STEEPEST_SHADE)
            };
            shade = Block::new([plane(24), plane(16), plane(8), plane(0)]);
            blocks |= op::WITH_SHADE;
        }
        if self.mode.combiner.reads_texture {
            let (format, origin) = self.restore_upload();
            primitive = primitive.sampling(format);
            texture = Block::new(self.texture_planes(vertices, &weights, origin)?);
            blocks |= op::WITH_TEXTURE;
        }
        self.prepare(primitive);
        outline.draw(&mut self.stream, blocks, corners[0], |stream, side| {
            if blocks & op::WITH_SHADE != 0 {
                stream.push(&shade.words(side));
            }
            if blocks & op::WITH_TEXTURE != 0 {
                stream.push(&texture.words(side));
            }
            if blocks & op::WITH_DEPTH != 0 {
                stream.push(&depth.depth_words(side));
            }
        });
        Some(())
    }

    fn texture_planes(
        &self,
        vertices: &[Vertex; 3],
        weights: &Weights,
        origin: i32,
    ) -> Option<[Plane; 3]> {
        // The RDP divides by W as a fraction of 32,768, so the nearest vertex gets almost 1.
        let nearness = match self.mode.perspective {
            true => {
                let inv_w = field(vertices, |vertex| vertex.inv_w, 1e-6, 1e6)?;
                let scale = (32760.0 / 32768.0) / max(inv_w[0], max(inv_w[1], inv_w[2]));
                inv_w.map(|inv_w| inv_w * scale)
            }
            false => [1.0; 3],
        };
        let coordinate = |get, origin: i32| {
            let texels = field(vertices, get, -FARTHEST_TEXEL, FARTHEST_TEXEL)?;
            let offset = ((origin * TEXEL + self.sample_offset()) / 32) as f32;
            let values = core::array::from_fn(|at| (texels[at] * 32.0 - offset) * nearness[at]);
            Some(weights.plane(values, STEEPEST))
        };
        Some([
            coordinate(|vertex| vertex.s, origin)?,
            coordinate(|vertex| vertex.t, 0)?,
            weights.plane(nearness.map(|part| part * 32768.0), STEEPEST),
        ])
    }
}

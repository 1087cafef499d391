//! Triangles, for trails and shafts of light.

use rcp::Rgba32;
use rdpq::float::sanitize;
use rdpq::{Filter, Texture};

use crate::math::{inverse_length, round};

/// A corner of a [`Strip`]'s triangles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    pub(crate) position: [f32; 2],
    pub(crate) color: Rgba32,
    pub(crate) uv: [f32; 2],
    pub(crate) depth: f32,
}

impl Vertex {
    /// A corner at (`x`, `y`) on the screen. The colour's alpha fades it.
    pub const fn new(x: f32, y: f32, color: Rgba32) -> Self {
        Self {
            position: [x, y],
            color,
            uv: [0.0; 2],
            depth: 0.0,
        }
    }

    /// Its place in the texture: (0, 0) is the top left corner and (1, 1) the bottom right.
    /// Beyond those, the edge continues.
    #[must_use]
    pub const fn uv(self, u: f32, v: f32) -> Self {
        Self { uv: [u, v], ..self }
    }

    /// Its depth for [`Batch::depth_test`](crate::Batch::depth_test), from 0 (near, the default)
    /// to 1 (far).
    #[must_use]
    pub const fn depth(self, depth: f32) -> Self {
        Self { depth, ..self }
    }
}

/// Shaded triangles, for [`Batch::draw_strip`](crate::Batch::draw_strip): each vertex from the
/// third on makes one with the two before it. Neighbours leave no gap and share no pixel.
///
/// Any numbers are safe. A triangle with a NaN or infinite position is not drawn.
///
/// ```
/// # use glow::{Rgba32, Strip, Vertex};
/// let corners = [
///     Vertex::new(160.0, 20.0, Rgba32::WHITE),
///     Vertex::new(100.0, 220.0, Rgba32::BLACK),
///     Vertex::new(220.0, 220.0, Rgba32::BLACK),
/// ];
/// let searchlight = Strip::new(&corners);
/// ```
#[derive(Clone, Copy)]
#[must_use = "a strip does nothing until a batch draws it"]
pub struct Strip<'v, 'a> {
    pub(crate) vertices: &'v [Vertex],
    pub(crate) texture: Option<&'a Texture<'a>>,
    pub(crate) filter: Filter,
}

impl<'v, 'a> Strip<'v, 'a> {
    /// Triangles in their vertices' colours.
    pub fn new(vertices: &'v [Vertex]) -> Self {
        Self {
            vertices,
            texture: None,
            filter: Filter::Bilinear,
        }
    }

    /// Multiplies the colours by a texture.
    ///
    /// # Panics
    /// Unless the texture [fits TMEM](Texture::fits_tmem).
    #[track_caller]
    pub fn texture(self, texture: &'a Texture<'a>) -> Self {
        assert!(
            texture.fits_tmem(),
            "a strip's texture must fit TMEM (4096 bytes, 2048 with a palette), and {}x{} {:?} \
             does not: shrink it, or use Sprite::beam, which takes any size",
            texture.width(),
            texture.height(),
            texture.format(),
        );
        let texture = Some(texture);
        Self { texture, ..self }
    }

    /// How the texture is sampled; bilinear by default.
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }
}

impl Strip<'_, '_> {
    /// Vertex `index`, moved away from its partner across the ribbon and dimmed, if the ribbon is
    /// thinner there than two pixels of a half-resolution layer: see [`Placement::widen`].
    ///
    /// [`Placement::widen`]: crate::placement::Placement::widen
    pub(crate) fn widened(&self, index: usize) -> Vertex {
        const LEAST_WIDTH: f32 = 4.0;
        let mut vertex = self.vertices[index];
        if !self.vertices.len().is_multiple_of(2) {
            return vertex;
        }
        let ([x, y], [other_x, other_y]) = (vertex.position, self.vertices[index ^ 1].position);
        let numbers = [x, y, other_x, other_y];
        if numbers.iter().any(|&number| sanitize(number).is_none()) {
            return vertex;
        }
        let [x, y, other_x, other_y] = numbers.map(|number| sanitize(number).unwrap_or(0.0));
        let away = [x - other_x, y - other_y];
        let square = away[0] * away[0] + away[1] * away[1];
        if square > 1.0 / 256.0 && square < LEAST_WIDTH * LEAST_WIDTH {
            let per_width = inverse_length(away);
            let growth = (LEAST_WIDTH * per_width - 1.0) * 0.5;
            vertex.position = [x + away[0] * growth, y + away[1] * growth];
            let share = square * per_width * (1.0 / LEAST_WIDTH);
            vertex.color.a = round::<0>(f32::from(vertex.color.a) * share) as u8;
        }
        vertex
    }
}

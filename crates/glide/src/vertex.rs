//! Vertices, as the caller gives them and as triangle set-up takes them.

use crate::{Rgb, float};

/// The farthest from the origin, in pixels, that the chip takes a vertex on either axis. What
/// reaches further is clipped first.
pub const COORDINATE_LIMIT: f32 = 2040.0;

/// One pixel in the chip's 12.4 coordinates.
pub(crate) const PIXEL: i32 = 16;

/// A vertex in screen space. Fields that the render state does not use are ignored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// Pixels from the left edge, kept to a sixteenth. Pixel centres are at halves.
    pub x: f32,
    /// Pixels from the top edge.
    pub y: f32,
    /// Red, green and blue, clamped to 0..=255.
    pub color: [f32; 3],
    /// Alpha, clamped to 0..=255.
    pub alpha: f32,
    /// The value for the Z buffer, clamped to 0..=65535. It must be linear in screen space.
    pub z: f32,
    /// One over w, for perspective, the W buffer and table fog. The last two need w >= 1.
    pub oow: f32,
    /// s over w. A texture's long side spans 256 in s or t, whatever its size.
    pub sow: f32,
    /// t over w.
    pub tow: f32,
}

impl Vertex {
    /// An opaque white vertex with w = 1.
    pub const fn at(x: f32, y: f32) -> Self {
        Self {
            x,
            y,
            color: [255.0; 3],
            alpha: 255.0,
            z: 0.0,
            oow: 1.0,
            sow: 0.0,
            tow: 0.0,
        }
    }

    /// The same in another colour.
    pub const fn with_color(self, [r, g, b]: Rgb) -> Self {
        Self {
            color: [r as f32, g as f32, b as f32],
            ..self
        }
    }

    /// The same with other texture coordinates, already divided by w.
    pub const fn with_texture(self, sow: f32, tow: f32) -> Self {
        Self { sow, tow, ..self }
    }
}

/// A vertex whose texture can have a perspective of its own, as a projected one needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SplitVertex {
    /// Its `oow` serves the W buffer and fog.
    pub vertex: Vertex,
    /// What divides `sow` and `tow`, if not the vertex's `oow`.
    pub texture_oow: Option<f32>,
}

impl From<Vertex> for SplitVertex {
    fn from(vertex: Vertex) -> Self {
        Self {
            vertex,
            texture_oow: None,
        }
    }
}

/// What the W buffer holds for a pixel with this 1/w. Nearer is smaller.
pub fn w_depth(oow: f32) -> u16 {
    let scaled = float::checked(oow, 1.0) * (1u64 << 32) as f32;
    sst1::pipeline::depth::w_float(scaled as i64)
}

/// A vertex snapped to 12.4, with parameters that are safe to calculate with.
#[derive(Clone, Copy, Default)]
pub(crate) struct Corner {
    pub x: i32,
    pub y: i32,
    pub color: [f32; 3],
    pub alpha: f32,
    pub z: f32,
    pub oow: f32,
    pub sow: f32,
    pub tow: f32,
}

impl Corner {
    /// Fails beyond [`COORDINATE_LIMIT`], where the chip's coordinates would wrap.
    #[inline(never)]
    #[rcp::hot(geometry)]
    pub fn set(&mut self, vertex: &Vertex) -> bool {
        let snap = |value| sst1::fixed::round(value, 4, COORDINATE_LIMIT);
        let (Some(x), Some(y)) = (snap(vertex.x), snap(vertex.y)) else {
            return false;
        };
        (self.x, self.y) = (x, y);
        self.color[0] = float::up_to(vertex.color[0], 255.0);
        self.color[1] = float::up_to(vertex.color[1], 255.0);
        self.color[2] = float::up_to(vertex.color[2], 255.0);
        self.z = float::up_to(vertex.z, 65535.0);
        self.alpha = float::up_to(vertex.alpha, 255.0);
        self.sow = float::signed(vertex.sow);
        self.tow = float::signed(vertex.tow);
        self.oow = float::signed(vertex.oow);
        true
    }
}

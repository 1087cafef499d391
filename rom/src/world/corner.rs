//! A vertex on its way to the card: transformed, lit and projected.

use glam::{Vec2, Vec3};

use super::clip::{NEAR, Point};
use super::light::{Light, WHITE};
use super::mesh::Vertex;
use super::view::View;

/// A point with its place on the screen, which is valid only if it is outside no plane.
#[derive(Clone, Copy, Default)]
pub struct Corner {
    pub point: Point,
    pixel: Vec2,
    oow: f32,
    pub outcode: u8,
}

impl Corner {
    #[inline]
    pub fn project(point: Point, outcode: u8) -> Self {
        let inverse = if outcode == 0 {
            1.0 / point.position.z
        } else {
            0.0
        };
        Self {
            point,
            pixel: point.position.truncate() * inverse,
            oow: NEAR * inverse,
            outcode,
        }
    }

    /// With texture coordinates that count from `origin`.
    #[inline(always)]
    pub fn vertex(&self, origin: Vec2, alpha: f32) -> glide::Vertex {
        let Self {
            point, pixel, oow, ..
        } = *self;
        let st = (point.st - origin) * oow;
        glide::Vertex {
            x: pixel.x,
            y: pixel.y,
            color: point.color.into(),
            alpha,
            z: 0.0,
            oow,
            sow: st.x,
            tow: st.y,
        }
    }

    /// For a position that is transformed already.
    #[inline]
    pub fn place(&mut self, view: &View, position: Vec3, color: Vec3, st: Vec2) {
        *self = Self::project(
            Point {
                position,
                color,
                st,
            },
            view.window.outcode(position),
        );
    }

    #[inline(never)]
    #[rcp::hot(geometry)]
    pub fn light(&mut self, view: &View, vertex: &Vertex, lights: &[&Light], scroll: Vec2) {
        let mut color = vertex.color;
        for light in lights {
            color = (color + light.on(vertex.position, vertex.normal)).min(WHITE);
        }
        self.place(
            view,
            view.transform(vertex.position),
            color,
            vertex.st + scroll,
        );
    }
}

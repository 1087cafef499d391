//! Triangles and polygons of plain vertices: the quick way to the chip.

use core::mem::swap;

use sst1::Backend;

use crate::{Glide, Primitive, Vertex};

impl<B: Backend> Glide<B> {
    /// Draws the pixels whose centres are inside, top and left edges included.
    ///
    /// Like every primitive, it is clipped if it reaches beyond
    /// [`COORDINATE_LIMIT`](crate::COORDINATE_LIMIT), and dropped if a position is NaN or past 2^30.
    pub fn draw_triangle(&mut self, a: &Vertex, b: &Vertex, c: &Vertex) {
        let [first, second, third] = &mut self.corners;
        if first.set(a) && second.set(b) && third.set(c) {
            self.queue.push(first, second, third, self.state.cull);
        } else {
            self.draw_far_fan(&[*a, *b, *c], 1);
        }
    }

    /// Draws a convex polygon as a fan of triangles around its first vertex.
    #[inline(never)]
    #[rcp::hot(geometry)]
    pub fn draw_polygon(&mut self, vertices: &[Vertex]) {
        let [first, second, rest @ ..] = vertices else {
            return;
        };
        let [hub, previous, next] = &mut self.corners;
        let (mut previous, mut next) = (previous, next);
        let mut rest = rest;
        if hub.set(first) && previous.set(second) {
            while let [vertex, later @ ..] = rest
                && next.set(vertex)
            {
                self.queue.push(hub, previous, next, self.state.cull);
                swap(&mut previous, &mut next);
                rest = later;
            }
        }
        if !rest.is_empty() {
            self.draw_far_fan(vertices, rest.len());
        }
    }

    /// Draws the last `triangles` of a fan that needs clipping.
    #[cold]
    #[inline(never)]
    fn draw_far_fan(&mut self, vertices: &[Vertex], triangles: usize) {
        for rim in vertices[vertices.len() - triangles - 1..].windows(2) {
            self.draw_any_triangle([vertices[0], rim[0], rim[1]].map(Into::into));
        }
    }

    /// Draws a line one pixel wide. Lines that continue one another share no pixel.
    pub fn draw_line(&mut self, from: &Vertex, to: &Vertex) {
        self.draw(Primitive::Line([(*from).into(), (*to).into()]));
    }

    /// Draws the pixel that the vertex lies in.
    pub fn draw_point(&mut self, vertex: &Vertex) {
        self.draw(Primitive::Point((*vertex).into()));
    }

    /// How many triangles have reached the chip, those of lines and points too. It wraps.
    pub fn triangles_drawn(&self) -> u32 {
        self.queue.accepted()
    }
}

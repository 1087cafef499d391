//! Triangles, and the polygons, lines and points that are made of them.

use core::mem::swap;

use sst1::Backend;

use crate::vertex::{Corner, PIXEL};
use crate::{Cull, Glide, Vertex};

impl<B: Backend> Glide<B> {
    /// Draws the pixels whose centres are inside, top and left edges included.
    ///
    /// Like every primitive, it is dropped if a vertex lies beyond
    /// [`COORDINATE_LIMIT`](crate::COORDINATE_LIMIT).
    pub fn draw_triangle(&mut self, a: &Vertex, b: &Vertex, c: &Vertex) {
        let [first, second, third] = &mut self.corners;
        if first.set(a) && second.set(b) && third.set(c) {
            self.queue.push(first, second, third, self.state.cull);
        }
    }

    /// Draws a convex polygon as a fan of triangles around its first vertex. It ends at a vertex
    /// beyond the limit.
    #[inline(never)]
    #[rcp::hot(geometry)]
    pub fn draw_polygon(&mut self, vertices: &[Vertex]) {
        let [first, second, rest @ ..] = vertices else {
            return;
        };
        let [hub, previous, next] = &mut self.corners;
        let (mut previous, mut next) = (previous, next);
        if !(hub.set(first) && previous.set(second)) {
            return;
        }
        for vertex in rest {
            if !next.set(vertex) {
                return;
            }
            self.queue.push(hub, previous, next, self.state.cull);
            swap(&mut previous, &mut next);
        }
    }

    /// Draws a line one pixel wide. Lines that continue one another share no pixel.
    pub fn draw_line(&mut self, from: &Vertex, to: &Vertex) {
        let (Some(from), Some(to)) = (Corner::new(from), Corner::new(to)) else {
            return;
        };
        let is_flat = (to.x - from.x).abs() >= (to.y - from.y).abs();
        let (x, y) = if is_flat {
            (0, PIXEL / 2)
        } else {
            (PIXEL / 2, 0)
        };
        let (first, opposite) = (from.moved(-x, -y), to.moved(x, y));
        for side in [to.moved(-x, -y), from.moved(x, y)] {
            self.queue.push(&first, &side, &opposite, Cull::None);
        }
    }

    /// Draws the pixel that the vertex lies in.
    pub fn draw_point(&mut self, vertex: &Vertex) {
        let Some(point) = Corner::new(vertex) else {
            return;
        };
        let corner = point.moved(-point.x.rem_euclid(PIXEL), -point.y.rem_euclid(PIXEL));
        // Long enough to take in this pixel's centre, and no other.
        let side = PIXEL + PIXEL / 4;
        let (right, below) = (corner.moved(side, 0), corner.moved(0, side));
        self.queue.push(&corner, &right, &below, Cull::None);
    }
}

//! Triangle set-up, and the points and lines that are made of triangles.

use core::mem::swap;

use sst1::{Backend, reg};

use crate::state::Parameters;
use crate::vertex::Corner;
use crate::{Cull, Glide, Vertex};

/// One pixel in the chip's 12.4 coordinates.
const PIXEL: i32 = 16;

impl<B: Backend> Glide<B> {
    /// Draws the pixels whose centres are inside, top and left edges included.
    ///
    /// Like every primitive, it is dropped if a vertex lies beyond
    /// [`COORDINATE_LIMIT`](crate::COORDINATE_LIMIT).
    pub fn draw_triangle(&mut self, a: &Vertex, b: &Vertex, c: &Vertex) {
        if let (Some(a), Some(b), Some(c)) = (&Corner::new(a), &Corner::new(b), &Corner::new(c)) {
            self.send_triangle(a, b, c, self.state.cull);
        }
    }

    /// Draws a convex polygon as a fan of triangles around its first vertex.
    pub fn draw_polygon(&mut self, vertices: &[Vertex]) {
        let [hub, second, rest @ ..] = vertices else {
            return;
        };
        let Some(hub) = &Corner::new(hub) else { return };
        let mut rim = [Corner::new(second), None];
        for (index, vertex) in rest.iter().enumerate() {
            rim[!index & 1] = Corner::new(vertex);
            if let (Some(previous), Some(next)) = (&rim[index & 1], &rim[!index & 1]) {
                self.send_triangle(hub, previous, next, self.state.cull);
            }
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
        self.send_triangle(&first, &to.moved(-x, -y), &opposite, Cull::None);
        self.send_triangle(&first, &from.moved(x, y), &opposite, Cull::None);
    }

    /// Draws the pixel that the vertex lies in.
    pub fn draw_point(&mut self, vertex: &Vertex) {
        let Some(point) = Corner::new(vertex) else {
            return;
        };
        let corner = point.moved(-point.x.rem_euclid(PIXEL), -point.y.rem_euclid(PIXEL));
        // Long enough to take in this pixel's centre, and no other.
        let side = PIXEL + PIXEL / 4;
        self.send_triangle(
            &corner,
            &corner.moved(side, 0),
            &corner.moved(0, side),
            Cull::None,
        );
    }

    /// Works out the gradients and gives the chip its triangle.
    ///
    /// No step can trap. A difference of parameters is zero or from 2^-63 to 2^31, and a weight is
    /// zero or from 2^-29 to 2^20, so their products, and differences of those, are normal or zero.
    #[inline(never)]
    fn send_triangle<'a>(
        &mut self,
        mut a: &'a Corner,
        mut b: &'a Corner,
        mut c: &'a Corner,
        cull: Cull,
    ) {
        let mut reversed = false;
        let mut order = |upper: &mut &'a Corner, lower: &mut &'a Corner| {
            if upper.y > lower.y {
                swap(upper, lower);
                reversed = !reversed;
            }
        };
        order(&mut a, &mut b);
        order(&mut b, &mut c);
        order(&mut a, &mut b);

        let (ab_x, ab_y, bc_x, bc_y) = (a.x - b.x, a.y - b.y, b.x - c.x, b.y - c.y);
        let area = i64::from(ab_x) * i64::from(bc_y) - i64::from(bc_x) * i64::from(ab_y);
        let winding = if (area > 0) != reversed {
            Cull::Clockwise
        } else {
            Cull::CounterClockwise
        };
        if area == 0 || winding == cull {
            return;
        }

        let chip = &mut self.chip;
        chip.write(reg::VERTEX_AX, a.x as u32);
        chip.write(reg::VERTEX_AY, a.y as u32);
        chip.write(reg::VERTEX_BX, b.x as u32);
        chip.write(reg::VERTEX_BY, b.y as u32);
        chip.write(reg::VERTEX_CX, c.x as u32);
        chip.write(reg::VERTEX_CY, c.y as u32);

        let scale = PIXEL as f32 / area as f32;
        let [ab_x, ab_y, bc_x, bc_y] = [ab_x, ab_y, bc_x, bc_y].map(|side| side as f32 * scale);
        // A macro, so that each write has a constant address and becomes a plain store.
        macro_rules! send {
            ($($register:ident),+) => {$(
                let index = (reg::$register - reg::START_R) as usize / 4;
                let (ab, bc) = (a.parameters[index] - b.parameters[index], b.parameters[index] - c.parameters[index]);
                chip.write_float(reg::FLOAT + reg::$register, a.parameters[index]);
                chip.write_float(reg::FLOAT + reg::$register + reg::D_DX, ab * bc_y - bc * ab_y);
                chip.write_float(reg::FLOAT + reg::$register + reg::D_DY, bc * ab_x - ab * bc_x);
            )+};
        }
        let Parameters {
            color,
            alpha,
            z,
            texture,
            w,
        } = self.parameters;
        if color {
            send!(START_R, START_G, START_B);
        }
        if texture {
            send!(START_S, START_T);
        }
        if w {
            send!(START_W);
        }
        if alpha {
            send!(START_A);
        }
        if z {
            send!(START_Z);
        }
        chip.write(reg::TRIANGLE_CMD, u32::from(area < 0) << 31);
    }
}

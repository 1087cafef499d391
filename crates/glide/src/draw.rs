//! Triangle set-up, and the points and lines that are made of triangles.
//!
//! The console's instruction cache is direct-mapped, so what runs for every triangle goes in
//! `.text.hot.voodoo`, which the linker keeps together.

use core::mem::swap;

use sst1::{Backend, Sst1, reg};

use crate::float::wrapping_fixed;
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
        let [first, second, third] = &mut self.corners;
        if first.set(a) && second.set(b) && third.set(c) {
            send(
                &mut self.chip,
                &self.parameters,
                first,
                second,
                third,
                self.state.cull,
            );
        }
    }

    /// Draws a convex polygon as a fan of triangles around its first vertex. It ends at a vertex
    /// beyond the limit.
    #[inline(never)]
    #[cfg_attr(
        target_arch = "mips64",
        unsafe(link_section = ".text.hot.voodoo.glide")
    )]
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
            send(
                &mut self.chip,
                &self.parameters,
                hub,
                previous,
                next,
                self.state.cull,
            );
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
            send(
                &mut self.chip,
                &self.parameters,
                &first,
                &side,
                &opposite,
                Cull::None,
            );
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
        send(
            &mut self.chip,
            &self.parameters,
            &corner,
            &right,
            &below,
            Cull::None,
        );
    }
}

/// Works out the gradients and gives the chip its triangle.
///
/// No step can trap. A difference of parameters is zero or from 2^-63 to 2^31, and a weight is zero
/// or from 2^-29 to 2^20, so their products, and differences of those, are normal or zero.
#[inline(never)]
#[cfg_attr(
    target_arch = "mips64",
    unsafe(link_section = ".text.hot.voodoo.glide")
)]
fn send<'a, B: Backend>(
    chip: &mut Sst1<B>,
    wanted: &Parameters,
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
    // A triangle that lies between two rows of pixel centres draws nothing.
    let row = |corner: &Corner| (corner.y + PIXEL / 2 - 1) >> PIXEL.ilog2();
    if row(a) == row(c) {
        return;
    }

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
    chip.write(reg::VERTEX_AX, a.x as u32);
    chip.write(reg::VERTEX_AY, a.y as u32);
    chip.write(reg::VERTEX_BX, b.x as u32);
    chip.write(reg::VERTEX_BY, b.y as u32);
    chip.write(reg::VERTEX_CX, c.x as u32);
    chip.write(reg::VERTEX_CY, c.y as u32);

    let scale = PIXEL as f32 / area as f32;
    let [ab_x, ab_y, bc_x, bc_y] = [ab_x, ab_y, bc_x, bc_y].map(|side| side as f32 * scale);
    // A macro, so that each write has a constant address and becomes a plain store.
    macro_rules! gradients {
        ($bank:expr, $bits:path: $($register:ident),+) => {$(
            let index = (reg::$register - reg::START_R) as usize / 4;
            let (ab, bc) = (a.parameters[index] - b.parameters[index], b.parameters[index] - c.parameters[index]);
            chip.write($bank + reg::$register, $bits(a.parameters[index]));
            chip.write($bank + reg::$register + reg::D_DX, $bits(ab * bc_y - bc * ab_y));
            chip.write($bank + reg::$register + reg::D_DY, $bits(bc * ab_x - ab * bc_x));
        )+};
    }
    // S, T and W need the range of the float registers. For the rest, the fixed ones are quicker.
    if wanted.color {
        gradients!(0, wrapping_fixed: START_R, START_G, START_B);
    }
    if wanted.texture {
        gradients!(reg::FLOAT, f32::to_bits: START_S, START_T);
    }
    if wanted.w {
        gradients!(reg::FLOAT, f32::to_bits: START_W);
    }
    if wanted.alpha {
        gradients!(0, wrapping_fixed: START_A);
    }
    if wanted.z {
        gradients!(0, wrapping_fixed: START_Z);
    }
    chip.write(reg::TRIANGLE_CMD, u32::from(area < 0) << 31);
}

//! Triangle set-up: from three corners to the words that the chip wants.

use core::mem::swap;

use sst1::edges::first_pixel;
use sst1::fixed::round_wrapping;
use sst1::reg::TriangleCmd;

use crate::Cull;
use crate::modes::Parameters;
use crate::vertex::{Corner, PIXEL};

/// A parameter's start value and its steps in X and Y.
pub type Gradient = [u32; 3];

/// One triangle's register values. Those of unwanted parameters are stale.
#[derive(Clone, Copy, Default)]
pub struct Setup {
    /// From the top down, in 12.4.
    pub vertices: [[i16; 2]; 3],
    pub command: u32,
    /// Fixed-point, which the chip takes quicker than floats.
    pub color: [Gradient; 3],
    /// S, T and W, as floats, whose range they need.
    pub texture: [Gradient; 2],
    pub w: Gradient,
    /// Fixed-point.
    pub alpha: Gradient,
    pub z: Gradient,
}

impl Setup {
    /// Works out the gradients, unless the triangle is culled or can cover no pixel.
    ///
    /// No step can trap. A difference of parameters is zero or from 2^-63 to 2^31, and a weight is
    /// zero or from 2^-29 to 2^20, so their products, and differences of those, are normal or zero.
    #[inline(never)]
    #[rcp::hot(geometry)]
    pub fn set<'a>(
        &mut self,
        mut a: &'a Corner,
        mut b: &'a Corner,
        mut c: &'a Corner,
        wanted: &Parameters,
        cull: Cull,
    ) -> bool {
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

        let row = |corner: &Corner| first_pixel(corner.y as i16);
        let (ab_x, ab_y, bc_x, bc_y) = (a.x - b.x, a.y - b.y, b.x - c.x, b.y - c.y);
        let area = i64::from(ab_x) * i64::from(bc_y) - i64::from(bc_x) * i64::from(ab_y);
        let winding = if (area > 0) != reversed {
            Cull::Clockwise
        } else {
            Cull::CounterClockwise
        };
        if row(a) == row(c) || area == 0 || winding == cull {
            return false;
        }
        self.vertices = [a, b, c].map(|corner| [corner.x as i16, corner.y as i16]);
        self.command = TriangleCmd::ZERO.with_negative_area(area < 0).raw_value();

        let scale = PIXEL as f32 / area as f32;
        let [ab_x, ab_y, bc_x, bc_y] = [ab_x, ab_y, bc_x, bc_y].map(|side| side as f32 * scale);
        let gradient = |parameter: fn(&Corner) -> f32, bits: fn(f32) -> u32| {
            let (ab, bc) = (parameter(a) - parameter(b), parameter(b) - parameter(c));
            [
                bits(parameter(a)),
                bits(ab * bc_y - bc * ab_y),
                bits(bc * ab_x - ab * bc_x),
            ]
        };
        if wanted.color {
            self.color[0] = gradient(|corner| corner.color[0], round_wrapping);
            self.color[1] = gradient(|corner| corner.color[1], round_wrapping);
            self.color[2] = gradient(|corner| corner.color[2], round_wrapping);
        }
        if wanted.texture {
            self.texture[0] = gradient(|corner| corner.sow, f32::to_bits);
            self.texture[1] = gradient(|corner| corner.tow, f32::to_bits);
        }
        if wanted.w {
            self.w = gradient(|corner| corner.oow, f32::to_bits);
        }
        if wanted.alpha {
            self.alpha = gradient(|corner| corner.alpha, round_wrapping);
        }
        if wanted.z {
            self.z = gradient(|corner| corner.z, round_wrapping);
        }
        true
    }
}

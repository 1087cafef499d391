//! The coefficient blocks that follow a triangle command's edges.

use super::Point;
use crate::command::op;
use crate::float::fixed;
use crate::stream::Stream;

/// A value that changes evenly over the target, in the RDP's units.
#[derive(Clone, Copy)]
pub struct Plane {
    /// At the anchor.
    pub value: f32,
    pub dx: f32,
    pub dy: f32,
}

/// What is interpolated over a polygon. An empty list leaves its block out.
pub struct Attributes<'p> {
    pub anchor: Point,
    /// Red, green, blue and alpha.
    pub shade: &'p [Plane],
    /// S, T and, in perspective, W.
    pub texture: &'p [Plane],
    pub depth: Option<Plane>,
}

/// Where a command's long side starts, from the anchor, and its slope.
#[derive(Clone, Copy)]
struct Side {
    x: f32,
    y: f32,
    slope: f32,
}

impl Side {
    /// The start, and the change across, along the side and down.
    #[inline]
    fn coefficients(self, Plane { value, dx, dy }: Plane) -> [u32; 4] {
        let start = value + dx * self.x + dy * self.y;
        let bits = |value: f32| fixed(value) as u32;
        [bits(start), bits(dx), bits(dy + dx * self.slope), bits(dy)]
    }

    /// Whole parts and fractions go in separate words, a plane in each 16-bit lane.
    fn push_block(self, stream: &mut Stream, planes: &[Plane]) {
        let mut block = [0; 8];
        for (&plane, shift) in planes.iter().zip([48, 32, 16, 0]) {
            for (coefficient, at) in self.coefficients(plane).into_iter().zip([0, 1, 4, 5]) {
                block[at] |= u64::from(coefficient >> 16) << shift;
                block[at + 2] |= u64::from(coefficient & 0xFFFF) << shift;
            }
        }
        stream.push(&block);
    }
}

impl Attributes<'_> {
    pub(super) fn opcode_flags(&self) -> u8 {
        u8::from(!self.shade.is_empty()) * op::WITH_SHADE
            + u8::from(!self.texture.is_empty()) * op::WITH_TEXTURE
            + u8::from(self.depth.is_some()) * op::WITH_DEPTH
    }

    /// Appends the blocks for a long side that starts at `x` on `row`; `x` and `slope` are 16.16.
    pub(super) fn push(&self, stream: &mut Stream, x: i32, row: i32, slope: i32) {
        const UNIT: f32 = 1.0 / 65536.0;
        let side = Side {
            x: x as f32 * UNIT + 0.5 - self.anchor[0],
            y: row as f32 + 0.5 - self.anchor[1],
            slope: slope as f32 * UNIT,
        };
        for planes in [self.shade, self.texture] {
            if !planes.is_empty() {
                side.push_block(stream, planes);
            }
        }
        if let Some(depth) = self.depth {
            let [start, across, along, down] = side.coefficients(depth).map(u64::from);
            stream.push(&[start << 32 | across, along << 32 | down]);
        }
    }
}

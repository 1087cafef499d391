//! Random triangles, set up in integers so that no FPU takes part.

use super::{Modes, Random, Sink, set};
use crate::edges::sorted;
use crate::reg::TriangleCmd;
use crate::{Vertex, reg};

impl Random {
    pub(super) fn triangle(&mut self, write: &mut Sink) {
        let corners = self.corners();
        for (register, corner) in (reg::VERTEX_AX..).step_by(8).zip(corners) {
            write(register, corner.x as u32);
            write(register + 4, corner.y as u32);
        }
        for register in [reg::START_R, reg::START_G, reg::START_B, reg::START_A] {
            let values = [(); 3].map(|()| self.level(255 << 12));
            self.parameter(register, corners, values, write);
        }
        let depths = [(); 3].map(|()| self.level(0xFFFF << 12));
        self.parameter(reg::START_Z, corners, depths, write);

        // 1/W in 2.30: one octave for the triangle, and up to `spread` more at each corner.
        let (octave, spread) = (
            self.pick(&[0, 1, 2, 3, 4, 5, 7, 9, 12, 15]),
            self.pick(&[1, 1, 2, 3]),
        );
        let flatness = self.pick(&[0, 0, 2, 5, 30]);
        let w = [(); 3].map(|()| {
            let mantissa = (1 << 30) + i64::from(self.below(1 << 30) >> flatness);
            mantissa >> (octave + if flatness == 0 { self.below(spread) } else { 0 })
        });
        self.parameter(reg::START_W, corners, w, write);
        if self.modes == Modes::Scrambled && self.one_in(6) {
            // Depth and fog get another 1/W than perspective: its corners in turn, or zero.
            let own = self.pick(&[[w[1], w[2] / 3, w[0]], [w[2], w[0], w[1] / 2], [0; 3]]);
            self.parameter(reg::START_W + reg::FBI, corners, own, write);
        }
        let texels = self.pick(&[16, 64, 256, 256, 1024]);
        for register in [reg::START_S, reg::START_T] {
            let values = w.map(|w| {
                let coordinate = i64::from(self.below(texels << 18)) - i64::from(texels << 16);
                (coordinate * w) >> 30
            });
            self.parameter(register, corners, values, write);
        }
        set(
            write,
            TriangleCmd::ZERO.with_negative_area(double_area(corners) < 0),
        );
    }

    fn corners(&mut self) -> [Vertex; 3] {
        let (width, height) = (16 * u32::from(self.width), 16 * u32::from(self.height));
        let reach = self
            .pick(&[48, width / 8, width / 3, width / 3, width])
            .max(16);
        let grid = self.pick(&[!0, !0, !0, !7]);
        let centre = [width, height].map(|size| self.below(size));
        sorted([(); 3].map(|()| {
            let [x, y] = centre
                .map(|middle| ((middle + self.below(2 * reach)).wrapping_sub(reach) & grid) as i16);
            Vertex { x, y }
        }))
    }

    /// A value up to `top`, quite often at either end.
    fn level(&mut self, top: u32) -> i64 {
        match self.below(16) {
            0 => 0,
            1 => top,
            _ => self.below(top),
        }
        .into()
    }

    /// Writes the start value and steps that give these `values` at the corners.
    fn parameter(
        &mut self,
        register: u32,
        corners @ [a, b, c]: [Vertex; 3],
        values: [i64; 3],
        write: &mut Sink,
    ) {
        let (to_b, to_c) = (values[1] - values[0], values[2] - values[0]);
        let from_a = |to: i16, from: i16| i64::from(to) - i64::from(from);
        let step = |numerator: i64| {
            (16 * numerator)
                .checked_div(double_area(corners))
                .unwrap_or(0)
        };
        let dx = step(to_b * from_a(c.y, a.y) - to_c * from_a(b.y, a.y));
        let dy = step(to_c * from_a(b.x, a.x) - to_b * from_a(c.x, a.x));
        for (offset, value) in [(0, values[0]), (reg::D_DX, dx), (reg::D_DY, dy)] {
            let wild = self.unusual() && self.one_in(12);
            write(
                register + offset,
                if wild {
                    (self.word() as i32 >> self.below(24)) as u32
                } else {
                    value as u32
                },
            );
        }
    }
}

fn double_area([a, b, c]: [Vertex; 3]) -> i64 {
    let [ax, ay, bx, by, cx, cy] = [a.x, a.y, b.x, b.y, c.x, c.y].map(i64::from);
    (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
}

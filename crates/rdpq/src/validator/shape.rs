//! The part of a primitive that is inside the scissor.

use crate::command::field;
use crate::rectangle::Area;

/// What a primitive covers.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub pixels: u32,
    /// Rows with at least one pixel. The RDP starts a new memory access for each.
    pub spans: u32,
    pub bounds: Area,
}

/// The first pixel whose corner is not before this many quarter pixels.
fn pixel_at(quarters: i32) -> i32 {
    (quarters + 3) >> 2
}

fn scissor_area(scissor: u64) -> Area {
    let [x0, y0, x1, y1] = [44, 32, 12, 0].map(|low| pixel_at(field(scissor, low, 12) as i32));
    Area { x0, y0, x1, y1 }
}

impl Shape {
    /// In fill and copy modes the far edges are `inclusive`.
    pub fn of_rectangle(word: u64, scissor: u64, inclusive: bool) -> Self {
        let near = |low| pixel_at(field(word, low, 12) as i32);
        let far = |low| pixel_at(field(word, low, 12) as i32 + i32::from(inclusive));
        let (x0, y0, x1, y1) = (near(12), near(0), far(44), far(32));
        let mut shape = Self::default();
        shape.add(Area { x0, y0, x1, y1 }.within(scissor_area(scissor)));
        shape
    }

    /// Walks the three edges row by row, as the RDP does.
    pub fn of_triangle(command: &[u64], scissor: u64) -> Self {
        let clip = scissor_area(scissor);
        let [end, middle, start] =
            [32, 16, 0].map(|low| (field(command[0], low, 14) as i32) << 18 >> 18);
        let left_major = field(command[0], 55, 1) == 1;
        let column = |edge: u64, quarters: i32| {
            let x = ((edge >> 32) as i32).wrapping_add((edge as i32 >> 2).wrapping_mul(quarters));
            ((x << 4 >> 4) + 0xFFFF) >> 16
        };
        let mut shape = Self::default();
        for y0 in pixel_at(start).max(clip.y0)..pixel_at(end).min(clip.y1) {
            let major = column(command[2], y0 * 4 - (start & !3));
            let minor = match y0 * 4 < middle {
                true => column(command[3], y0 * 4 - (start & !3)),
                false => column(command[1], y0 * 4 - middle),
            };
            let (x0, x1) = match left_major {
                true => (major, minor),
                false => (minor, major),
            };
            let y1 = y0 + 1;
            shape.add(Area { x0, y0, x1, y1 }.within(clip));
        }
        shape
    }

    #[inline]
    fn add(&mut self, rows: Area) {
        if !rows.is_empty() {
            self.bounds = match self.spans {
                0 => rows,
                _ => self.bounds.around(rows),
            };
            self.spans += (rows.y1 - rows.y0) as u32;
            self.pixels += ((rows.x1 - rows.x0) * (rows.y1 - rows.y0)) as u32;
        }
    }
}

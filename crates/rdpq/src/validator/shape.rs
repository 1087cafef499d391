//! How many pixels of a primitive are inside the scissor.

use crate::command::field;

/// The first pixel whose corner is not before this many quarter pixels.
fn pixel_at(quarters: i32) -> i32 {
    (quarters + 3) >> 2
}

/// A scissor's left, top, right and bottom, in pixels.
fn edges(scissor: u64) -> [i32; 4] {
    [44, 32, 12, 0].map(|low| pixel_at(field(scissor, low, 12) as i32))
}

/// In fill and copy modes the far edges are `inclusive`.
pub fn rectangle_pixels(word: u64, scissor: u64, inclusive: bool) -> u32 {
    let [left, top, right, bottom] = edges(scissor);
    let near = |low| pixel_at(field(word, low, 12) as i32);
    let far = |low| pixel_at(field(word, low, 12) as i32 + i32::from(inclusive));
    let width = far(44).min(right) - near(12).max(left);
    let height = far(32).min(bottom) - near(0).max(top);
    (width.max(0) * height.max(0)) as u32
}

pub fn triangle_pixels(command: &[u64], scissor: u64) -> u32 {
    let [left, top, right, bottom] = edges(scissor);
    let [end, middle, start] =
        [32, 16, 0].map(|low| (field(command[0], low, 14) as i32) << 18 >> 18);
    let left_major = field(command[0], 55, 1) == 1;
    let column = |edge: u64, quarters: i32| {
        let x = ((edge >> 32) as i32).wrapping_add((edge as i32 >> 2).wrapping_mul(quarters));
        (((x << 4 >> 4) + 0xFFFF) >> 16).max(left).min(right)
    };
    let rows = pixel_at(start).max(top)..pixel_at(end).min(bottom);
    rows.map(|row| {
        let major = column(command[2], row * 4 - (start & !3));
        let minor = match row * 4 < middle {
            true => column(command[3], row * 4 - (start & !3)),
            false => column(command[1], row * 4 - middle),
        };
        (if left_major {
            minor - major
        } else {
            major - minor
        })
        .max(0) as u32
    })
    .sum()
}

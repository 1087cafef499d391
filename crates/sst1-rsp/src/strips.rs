//! From a triangle's spans to strips.

use alloc::vec::Vec;

use sst1::Triangle;
use sst1::state::Target;

use crate::packet::{STRIP_PIXELS, Strip, word};
use crate::plane::Plane;

/// The columns of one row, from `left` up to `right`. It is empty only if the two are equal.
#[derive(Clone, Copy, Default)]
struct Span {
    left: i16,
    right: i16,
}

/// Spans for whole pairs of buffer rows.
#[derive(Default)]
pub struct Rows {
    spans: Vec<Span>,
    /// An even row.
    first: i32,
}

impl Rows {
    /// Takes the spans of a triangle that has rows. Returns its pixels.
    pub fn walk(&mut self, target: &Target, triangle: &Triangle) -> u32 {
        let ends = [triangle.rows.start, triangle.rows.end - 1].map(|y| target.row(y));
        let (top, count) = (ends[0].min(ends[1]), triangle.rows.len());
        let above = top as usize & 1;
        self.first = top & !1;
        self.spans.clear();
        self.spans
            .resize((above + count).next_multiple_of(2), Span::default());
        let rows = &mut self.spans[above..above + count];
        let mut pixels = 0;
        for (row, span) in rows.iter_mut().zip(triangle.spans()) {
            let (left, right) = (span.x.start, span.x.end.max(span.x.start));
            *row = Span {
                left: left as i16,
                right: right as i16,
            };
            pixels += (right - left) as u32;
        }
        if ends[1] < ends[0] {
            rows.reverse();
        }
        pixels
    }

    /// Moves the pixels at which `w` is `floor` or more to `near`.
    pub fn split_off(&mut self, w: &Plane, floor: i64, near: &mut Self) {
        near.first = self.first;
        near.spans.clear();
        near.spans.resize(self.spans.len(), Span::default());
        let mut row_excess = w.at(0, self.first).wrapping_sub(floor);
        for (span, near) in self.spans.iter_mut().zip(&mut near.spans) {
            let excess = |column: i16| row_excess.wrapping_add(w.dx.wrapping_mul(column.into()));
            if span.left != span.right {
                let (at_left, at_right) = (excess(span.left), excess(span.right - 1));
                match (at_left >= 0, at_right >= 0) {
                    (false, false) => {}
                    (true, true) => *near = core::mem::take(span),
                    (true, false) => {
                        let right = span.left + 1 + (at_left / -w.dx) as i16;
                        (*near, span.left) = (Span { right, ..*span }, right);
                    }
                    (false, true) => {
                        let left = span.right - 1 - (at_right / w.dx) as i16;
                        (*near, span.right) = (Span { left, ..*span }, left);
                    }
                }
            }
            row_excess = row_excess.wrapping_add(w.dy);
        }
    }

    /// Covers the spans with strips, which share no group of four pixels. `plane` is the address
    /// of the colour plane.
    #[inline]
    pub fn strips(&self, plane: u32, stride: usize, mut emit: impl FnMut(Strip)) {
        let mut address = plane + 2 * self.first as u32 * stride as u32;
        for (pair, &[upper, lower]) in (self.first as u32 / 2..).zip(self.spans.as_chunks().0) {
            let (mut columns, mut rest) = (upper.columns(), lower.columns());
            if columns.0 & !3 <= (rest.1 + 3) & !3 && rest.0 & !3 <= (columns.1 + 3) & !3 {
                (columns, rest) = ((columns.0.min(rest.0), columns.1.max(rest.1)), NOWHERE);
            }
            loop {
                if columns.0 >= columns.1 {
                    if rest.0 >= rest.1 {
                        break;
                    }
                    columns = core::mem::replace(&mut rest, NOWHERE);
                }
                let (x, first) = (columns.0, columns.0 & !3);
                let end = columns.1.min(first + STRIP_PIXELS);
                let row_bytes = 2 * ((end + 3 - first) & !3) as u32;
                let block_bytes = 2 * ((end + 3 - x) & !3) as u32;
                emit(Strip {
                    transfer: word(row_bytes << 24 | (address + 2 * first as u32)),
                    upper: word(upper.within(x, end) << 16 | x as u32),
                    lower: word(lower.within(x, end) << 16 | block_bytes << 8 | pair),
                });
                columns.0 = end;
            }
            address += 4 * stride as u32;
        }
    }
}

/// No columns, and far from any.
const NOWHERE: (i32, i32) = (0x4000, -0x4000);

impl Span {
    #[inline]
    fn columns(self) -> (i32, i32) {
        if self.left == self.right {
            NOWHERE
        } else {
            (self.left.into(), self.right.into())
        }
    }

    /// Its two bytes in a strip from column `x` up to `end`.
    #[inline]
    fn within(self, x: i32, end: i32) -> u32 {
        let (mut left, mut right) = (i32::from(self.left), i32::from(self.right));
        if (left - x) | (end - right) < 0 {
            (left, right) = (left.max(x).min(end), right.max(x).min(end));
        }
        ((124 + x - left) << 8 | (128 + right - left)) as u32
    }
}

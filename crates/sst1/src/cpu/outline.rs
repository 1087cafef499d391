//! A triangle, or a convex part of one, as a span in each buffer row.

use core::ops::Range;

use crate::edges::span_ends;
use crate::state::Target;
use crate::{Gradient, Triangle};

/// Room for the tallest outline.
pub type Ends = [[i16; 2]; 1024];

/// The first column and the end of a span for each of some consecutive buffer rows.
pub struct Outline<'a> {
    first_row: usize,
    ends: &'a mut [[i16; 2]],
}

impl<'a> Outline<'a> {
    #[inline(always)]
    pub fn new(triangle: &Triangle, target: &Target, room: &'a mut Ends) -> Self {
        let ends = &mut room[..triangle.rows.len()];
        span_ends(triangle, ends);
        let mut first_row = triangle.rows.start;
        if target.bottom_origin.is_some() {
            core::hint::cold_path();
            first_row = target.row(triangle.rows.end - 1);
            ends.reverse();
        }
        Self {
            first_row: first_row as usize,
            ends,
        }
    }

    #[inline(always)]
    pub fn rows(&self) -> Rows<'_> {
        Rows {
            row: self.first_row,
            ends: self.ends.iter(),
        }
    }

    /// The part in which `gradient` is within `range`, if there is any.
    pub fn part<'b>(
        &self,
        gradient: &Gradient<i64>,
        range: Range<i64>,
        room: &'b mut Ends,
    ) -> Option<Outline<'b>> {
        let mut part = Outline {
            first_row: self.first_row,
            ends: &mut room[..self.ends.len()],
        };
        part.ends
            .iter_mut()
            .zip(&*self.ends)
            .for_each(|(copy, ends)| *copy = *ends);
        part.keep(gradient, range).then_some(part)
    }

    /// Keeps only the pixels at which `gradient`, which must not overflow, is within `range`.
    /// False if that leaves none.
    #[inline(never)]
    pub fn keep(&mut self, gradient: &Gradient<i64>, range: Range<i64>) -> bool {
        let Gradient { start, dx, dy } = *gradient;
        let (
            rising,
            Range {
                start: low,
                end: high,
            },
        ) = match dx < 0 {
            true => (
                Gradient {
                    start: -start,
                    dx: -dx,
                    dy: -dy,
                },
                1 - range.end..1 - range.start,
            ),
            false => (*gradient, range),
        };
        let (mut at_column_zero, mut any) = (rising.at(0, self.first_row as i32), false);
        for span in &mut *self.ends {
            let [left, right] = *span;
            let [first, last] =
                [left, right - 1].map(|x| at_column_zero + rising.dx * i64::from(x));
            let reaches =
                |value: i64| left + ((value - first - 1) as u64 / rising.dx as u64) as i16 + 1;
            *span = if left == right || last < low || first >= high {
                [left; 2]
            } else {
                [
                    if first < low { reaches(low) } else { left },
                    if last >= high { reaches(high) } else { right },
                ]
            };
            any |= span[0] < span[1];
            at_column_zero += rising.dy;
        }
        any
    }
}

/// The buffer row and the columns of each span, empty ones too.
#[derive(Clone)]
pub struct Rows<'a> {
    row: usize,
    ends: core::slice::Iter<'a, [i16; 2]>,
}

impl Rows<'_> {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.ends.len() == 0
    }
}

impl Iterator for Rows<'_> {
    type Item = (usize, Range<usize>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let [left, right] = self.ends.next()?.map(|x| usize::from(x as u16));
        self.row += 1;
        Some((self.row - 1, left..right))
    }
}

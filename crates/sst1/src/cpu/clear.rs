//! Fills that wait until their pixels are drawn over.
//!
//! Filling a plane and then drawing on it takes each line through the cache twice. Filling a line
//! just before its first use takes it through once.

use alloc::vec::Vec;

use super::run::Run;
use crate::Fill;
use crate::memory::{FrameMemory, Line};

const MAX_ROWS: usize = 512;

/// What is left of a fill in one plane.
#[derive(Debug, Default)]
pub struct Clear {
    /// For each row, a bit for each line yet to be filled. Empty if there is no fill.
    pending: Vec<u64>,
    plane: usize,
    lines_in_row: usize,
    pattern: [u64; 4],
}

impl Clear {
    pub fn with_room() -> Self {
        Self {
            pending: Vec::with_capacity(MAX_ROWS),
            ..Self::default()
        }
    }

    /// Whether `fill` is of whole lines, in a plane small enough to keep track of.
    pub fn can_defer(&self, fill: &Fill) -> bool {
        let whole_lines = (fill.columns.start | fill.columns.end).is_multiple_of(Line::PIXELS);
        whole_lines && fill.stride <= 64 * Line::PIXELS && fill.rows.end <= self.pending.capacity()
    }

    /// Takes on one plane of `fill`. The last fill must be complete.
    pub fn begin(&mut self, fill: &Fill, plane: usize, pattern: [[u16; 4]; 4]) {
        (self.plane, self.lines_in_row) = (plane, fill.stride / Line::PIXELS);
        self.pattern = bytemuck::cast(pattern);
        self.pending.resize(fill.rows.start, 0);
        self.pending.resize(
            fill.rows.end,
            lines_under(Run::new(0, fill.columns.clone())),
        );
    }

    /// Fills the lines that `runs` touch in the plane that starts at `plane`.
    #[inline(always)]
    pub fn touch(&mut self, frame: &mut FrameMemory, plane: usize, runs: &[Run]) {
        if !self.pending.is_empty() && plane == self.plane {
            self.fill_under(frame, runs);
        }
    }

    /// Fills all that is left.
    pub fn complete(&mut self, frame: &mut FrameMemory) {
        for row in 0..self.pending.len() {
            if self.pending[row] != 0 {
                self.fill_under(frame, &[Run::new(row, 0..self.lines_in_row * Line::PIXELS)]);
            }
        }
        self.pending.clear();
    }

    #[inline(never)]
    fn fill_under(&mut self, frame: &mut FrameMemory, runs: &[Run]) {
        let lines = &mut bytemuck::cast_slice_mut::<_, Line>(frame.pixels_mut())
            [self.plane / Line::PIXELS..];
        let (rows, lines_in_row) = (self.pending.as_mut_slice(), self.lines_in_row);
        for &run in runs {
            let Some(pending) = rows.get_mut(run.row()) else {
                continue;
            };
            let due = *pending & lines_under(run);
            if due == 0 {
                continue;
            }
            *pending ^= due;
            let (first, pixels) = (run.x() / Line::PIXELS, self.pattern[run.row() & 3]);
            let (mut due, mut index) = (due >> (first & 63), run.row() * lines_in_row + first);
            loop {
                if due & 1 != 0 {
                    lines[index].overwrite(pixels);
                }
                (due, index) = (due >> 1, index + 1);
                if due == 0 {
                    break;
                }
            }
        }
    }
}

#[inline(always)]
fn lines_under(run: Run) -> u64 {
    let (first, last) = (run.x() / Line::PIXELS, (run.end() - 1) / Line::PIXELS);
    2u64.wrapping_shl(last as u32)
        .wrapping_sub(1u64.wrapping_shl(first as u32))
}

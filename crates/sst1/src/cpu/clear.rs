//! Fills that wait until their pixels are drawn over.
//!
//! Filling a plane and then drawing on it takes each line through the cache twice. Filling a line
//! just before its first use takes it through once.

use alloc::vec::Vec;
use core::ops::Range;

use crate::Fill;
use crate::memory::FrameMemory;
use crate::state::Target;

const MAX_ROWS: usize = 512;
const LINE_PIXELS: usize = 8;
type Line = [u64; 2];

/// What is left of the last fill of each plane.
#[derive(Debug, Default)]
pub struct Clears {
    color: Clear,
    aux: Clear,
    /// The same lines are left in both planes, and only `aux` lists them.
    in_step: bool,
}

#[derive(Debug, Default)]
struct Clear {
    /// For each row, a bit for each line yet to be filled. Empty if there is no fill.
    pending: Vec<u64>,
    plane: usize,
    stride: usize,
    pattern: [u64; 4],
}

impl Clears {
    pub fn with_room() -> Self {
        let clear = || Clear {
            pending: Vec::with_capacity(MAX_ROWS),
            ..Clear::default()
        };
        Self {
            color: clear(),
            aux: clear(),
            in_step: false,
        }
    }

    /// Does `fill`: later if it is of whole lines, in planes small enough to keep track of.
    pub fn fill(&mut self, frame: &mut FrameMemory, fill: &Fill) {
        self.complete(frame);
        let whole_lines = (fill.columns.start | fill.columns.end).is_multiple_of(LINE_PIXELS);
        if !whole_lines
            || fill.stride > 64 * LINE_PIXELS
            || fill.rows.end > self.aux.pending.capacity()
        {
            return fill.draw(frame);
        }
        let aux = fill.aux.map(|(plane, value)| (plane, [[value; 4]; 4]));
        for (clear, part) in [(&mut self.color, fill.color), (&mut self.aux, aux)] {
            if let Some((plane, pattern)) = part {
                (clear.plane, clear.stride, clear.pattern) =
                    (plane, fill.stride, bytemuck::cast(pattern));
                clear.pending.resize(fill.rows.start, 0);
                clear
                    .pending
                    .resize(fill.rows.end, lines_under(&fill.columns));
            }
        }
        self.in_step = fill.color.is_some() && fill.aux.is_some();
    }

    /// Fills all that is left.
    pub fn complete(&mut self, frame: &mut FrameMemory) {
        self.fall_out_of_step();
        for clear in [&mut self.color, &mut self.aux] {
            let (rows, stride) = (clear.pending.len(), clear.stride);
            let mut plane = clear.plane(frame, clear.plane, stride);
            for row in 0..rows {
                plane.pixels(row, 0..stride);
            }
            clear.pending.clear();
        }
    }

    #[inline(always)]
    pub fn color<'a>(&'a mut self, frame: &'a mut FrameMemory, target: &Target) -> Plane<'a> {
        self.fall_out_of_step();
        self.color.plane(frame, target.color, target.stride)
    }

    #[inline(always)]
    pub fn aux<'a>(&'a mut self, frame: &'a mut FrameMemory, target: &Target) -> Plane<'a> {
        self.fall_out_of_step();
        self.aux.plane(frame, target.aux, target.stride)
    }

    /// Both planes, unless they have different lines left to fill.
    #[inline(always)]
    pub fn both<'a>(
        &'a mut self,
        frame: &'a mut FrameMemory,
        target: &Target,
    ) -> Option<Planes<'a>> {
        let usable = match self.in_step {
            true => self.color.plane == target.color,
            false => self.color.pending.is_empty() && self.aux.pending.is_empty(),
        };
        let (colors, aux) = bytemuck::cast_slice_mut::<_, Line>(frame.pixels_mut())
            .split_at_mut(target.aux / LINE_PIXELS);
        usable.then(|| Planes {
            colors: &mut colors[target.color / LINE_PIXELS..],
            color_pattern: &self.color.pattern,
            aux: Plane {
                lines: aux,
                stride: target.stride as u16,
                pending: &mut self.aux.pending,
                pattern: &self.aux.pattern,
            },
        })
    }

    #[inline(always)]
    fn fall_out_of_step(&mut self) {
        if self.in_step {
            self.copy_pending();
        }
    }

    #[cold]
    #[inline(never)]
    fn copy_pending(&mut self) {
        self.color.pending.copy_from_slice(&self.aux.pending);
        self.in_step = false;
    }
}

impl Clear {
    #[inline(always)]
    fn plane<'a>(
        &'a mut self,
        frame: &'a mut FrameMemory,
        start: usize,
        stride: usize,
    ) -> Plane<'a> {
        Plane {
            lines: &mut bytemuck::cast_slice_mut::<_, Line>(frame.pixels_mut())
                [start / LINE_PIXELS..],
            stride: stride as u16,
            pending: if start == self.plane {
                &mut self.pending
            } else {
                &mut []
            },
            pattern: &self.pattern,
        }
    }
}

/// The colour or the aux plane, which gets its fill as it is used.
pub struct Plane<'a> {
    lines: &'a mut [Line],
    stride: u16,
    pending: &'a mut [u64],
    pattern: &'a [u64; 4],
}

impl Plane<'_> {
    /// `columns` is not empty.
    #[inline(always)]
    pub fn pixels(&mut self, row: usize, columns: Range<usize>) -> &mut [u16] {
        let (due, start) = (self.take_due(row, &columns), self.row_start(row));
        fill_and_view(self.lines, start, columns, due, &self.pattern[row & 3])
    }

    #[inline(always)]
    fn row_start(&self, row: usize) -> usize {
        (row & 1023) * usize::from(self.stride)
    }

    /// The lines of `row` that must be filled before `columns` are used.
    #[inline(always)]
    fn take_due(&mut self, row: usize, columns: &Range<usize>) -> u64 {
        match self.pending.get_mut(row) {
            Some(pending @ 1..) => {
                let due = *pending & lines_under(columns);
                if due != 0 {
                    *pending ^= due;
                }
                due
            }
            _ => 0,
        }
    }
}

/// The colour and the aux plane together.
pub struct Planes<'a> {
    colors: &'a mut [Line],
    color_pattern: &'a [u64; 4],
    aux: Plane<'a>,
}

impl Planes<'_> {
    /// The colours and the aux values. `columns` is not empty.
    #[inline(always)]
    pub fn pixels(&mut self, row: usize, columns: Range<usize>) -> (&mut [u16], &mut [u16]) {
        let (due, start) = (self.aux.take_due(row, &columns), self.aux.row_start(row));
        (
            fill_and_view(
                self.colors,
                start,
                columns.clone(),
                due,
                &self.color_pattern[row & 3],
            ),
            fill_and_view(self.aux.lines, start, columns, due, &self.aux.pattern[0]),
        )
    }
}

#[inline(always)]
fn fill_and_view<'a>(
    lines: &'a mut [Line],
    row_start: usize,
    columns: Range<usize>,
    due: u64,
    pattern: &u64,
) -> &'a mut [u16] {
    let (first, end) = (row_start + columns.start, row_start + columns.end);
    if due != 0 {
        let (mut due, pattern) = (
            due.wrapping_shr((columns.start / LINE_PIXELS) as u32),
            *pattern,
        );
        for line in &mut lines[first / LINE_PIXELS..end.div_ceil(LINE_PIXELS)] {
            if due & 1 != 0 {
                *line = [pattern; 2];
            }
            due >>= 1;
        }
    }
    &mut bytemuck::cast_slice_mut(lines)[first..end]
}

#[inline(always)]
fn lines_under(columns: &Range<usize>) -> u64 {
    let (first, last) = (columns.start / LINE_PIXELS, (columns.end - 1) / LINE_PIXELS);
    2u64.wrapping_shl(last as u32)
        .wrapping_sub(1u64.wrapping_shl(first as u32))
}

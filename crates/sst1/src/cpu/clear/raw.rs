//! Planes as the hand-written loops take them.

use super::{Plane, Planes};
use crate::cpu::outline::Rows;
use crate::memory::Line;

/// A plane's parts.
pub struct RawPlane<'a> {
    pub pixels: &'a mut [u16],
    pub stride: usize,
    pub pending: &'a mut [u64],
    pub pattern: &'a [u64; 4],
}

/// Some rows of a plane.
pub struct RawRows<'a> {
    pub first_row: *mut u16,
    pub row_bytes: usize,
    /// The first row's pending lines, and the bytes from them to the next row's.
    pub pending: *mut u64,
    pub pending_step: usize,
    pub pattern: &'a [u64; 4],
}

impl Plane<'_> {
    #[inline(always)]
    pub fn raw_parts(&mut self) -> RawPlane<'_> {
        RawPlane {
            pixels: bytemuck::cast_slice_mut(self.lines),
            stride: self.stride.into(),
            pending: self.pending,
            pattern: self.pattern,
        }
    }

    /// `None` unless there are some `rows`, all in the plane, and all or none under its fill.
    #[inline(always)]
    pub fn raw(&mut self, rows: &Rows) -> Option<RawRows<'_>> {
        static NOTHING: u64 = 0;
        let (rows, stride) = (
            rows.first()..rows.first() + rows.ends().len(),
            usize::from(self.stride),
        );
        let (pending, pending_step) = match self.pending.len() {
            // Pending lines are written back only if there were any.
            0 => ((&raw const NOTHING).cast_mut(), 0),
            _ => (
                self.pending.get_mut(rows.clone())?.as_mut_ptr(),
                size_of::<u64>(),
            ),
        };
        let fits = !rows.is_empty()
            && rows.end <= 1024
            && rows.end * stride <= self.lines.len() * Line::PIXELS;
        let first_row = self
            .lines
            .as_mut_ptr()
            .cast::<u16>()
            .wrapping_add(rows.start * stride);
        fits.then_some(RawRows {
            first_row,
            row_bytes: 2 * stride,
            pending,
            pending_step,
            pattern: self.pattern,
        })
    }
}

impl Planes<'_> {
    /// The colour rows, whose pending lines are those of the aux rows, and the aux rows.
    #[inline(always)]
    pub fn raw(&mut self, rows: &Rows) -> Option<(RawRows<'_>, RawRows<'_>)> {
        let (first, end) = (
            self.aux.row_start(rows.first()),
            (rows.first() + rows.ends().len()) * usize::from(self.aux.stride),
        );
        let aux = self.aux.raw(rows)?;
        let first_row = bytemuck::cast_slice_mut::<_, u16>(self.colors)
            .get_mut(first..end)?
            .as_mut_ptr();
        Some((
            RawRows {
                first_row,
                pattern: self.color_pattern,
                ..aux
            },
            aux,
        ))
    }
}

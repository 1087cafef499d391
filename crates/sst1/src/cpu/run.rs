//! Runs of pixels: what the stages pass to each other.

use alloc::boxed::Box;
use alloc::vec;
use core::ops::Range;

use crate::Gradient;
use crate::memory::FrameMemory;

/// Neighbouring pixels in one buffer row: at least one, all inside the target.
#[derive(Clone, Copy, Debug, Default, bytemuck::Zeroable)]
pub struct Run(u32);

impl Run {
    #[inline(always)]
    pub fn new(row: usize, columns: Range<usize>) -> Self {
        Self((row << 22 | columns.end << 10 | columns.start) as u32)
    }

    #[inline(always)]
    pub fn row(self) -> usize {
        self.0 as usize >> 22
    }

    #[inline(always)]
    pub fn x(self) -> usize {
        self.0 as usize & 1023
    }

    #[inline(always)]
    pub fn end(self) -> usize {
        self.0 as usize >> 10 & 1023
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.end() - self.x()
    }
}

/// The colour or the aux plane.
pub struct Plane<'a> {
    pixels: &'a mut [u16],
    stride: usize,
}

impl<'a> Plane<'a> {
    #[inline(always)]
    pub fn new(frame: &'a mut FrameMemory, start: usize, stride: usize) -> Self {
        Self {
            pixels: &mut frame.pixels_mut()[start..],
            stride,
        }
    }

    #[inline(always)]
    pub fn pixels(&mut self, row: usize, columns: Range<usize>) -> &mut [u16] {
        &mut self.pixels[row * self.stride..][columns]
    }
}

/// A list of runs that never grows, so that adding to it needs no call.
#[derive(Debug, Default)]
pub struct RunList {
    runs: Box<[Run]>,
    count: usize,
}

impl RunList {
    /// The most runs that one row can break into.
    pub const ROW: usize = 512;

    pub fn new(capacity: usize) -> Self {
        Self {
            runs: vec![Run::default(); capacity].into(),
            count: 0,
        }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.count
    }

    /// Whether another row might not fit.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.count + Self::ROW > self.runs.len()
    }

    #[inline(always)]
    pub fn push(&mut self, run: Run) {
        self.runs[self.count] = run;
        self.count += 1;
    }

    /// Empties the list and gives what it held.
    #[inline(always)]
    pub fn take(&mut self) -> &mut [Run] {
        &mut self.runs[..core::mem::take(&mut self.count)]
    }
}

/// Finds iterators at the starts of runs, quickly if each is in the row below the last.
pub struct Cursor<const N: usize> {
    gradients: [Gradient<i64>; N],
    next_row: usize,
    at_column_zero: [i64; N],
}

impl<const N: usize> Cursor<N> {
    #[inline(always)]
    pub fn new(gradients: [Gradient<i64>; N]) -> Self {
        Self {
            gradients,
            next_row: 0,
            at_column_zero: gradients.map(|gradient| gradient.start),
        }
    }

    #[inline(always)]
    pub fn at(&mut self, run: Run) -> [i64; N] {
        if run.row() != self.next_row {
            core::hint::cold_path();
            self.at_column_zero = self
                .gradients
                .map(|gradient| gradient.at(0, run.row() as i32));
        }
        self.next_row = run.row() + 1;
        core::array::from_fn(|index| {
            let (Gradient { dx, dy, .. }, value) =
                (self.gradients[index], self.at_column_zero[index]);
            self.at_column_zero[index] = value.wrapping_add(dy);
            value.wrapping_add(dx.wrapping_mul(run.x() as i64))
        })
    }
}

//! Runs of pixels: what the stages pass to each other.

use alloc::boxed::Box;
use alloc::vec;
use core::ops::Range;

/// Neighbouring pixels in one buffer row: at least one, all inside the target.
#[derive(Clone, Copy, Debug, Default)]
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

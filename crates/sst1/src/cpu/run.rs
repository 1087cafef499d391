//! Runs of pixels: what the stages pass to each other.

use core::ops::Range;

use crate::edges::{Span, Spans};
use crate::state::Target;

/// Neighbouring pixels in one buffer row: at least one, all inside the target.
#[derive(Clone, Copy, Debug, Default)]
pub struct Run(u32);

impl Run {
    #[inline(always)]
    pub fn new(row: usize, columns: Range<usize>) -> Self {
        Self((row << 22 | (columns.end - columns.start) << 10 | columns.start) as u32)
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
    pub fn len(self) -> usize {
        self.0 as usize >> 10 & 1023
    }

    #[inline(always)]
    pub fn end(self) -> usize {
        self.x() + self.len()
    }
}

/// The colour or the aux plane.
pub struct Plane<'a> {
    pixels: &'a mut [u16],
    stride: usize,
}

impl<'a> Plane<'a> {
    #[inline(always)]
    pub fn new(frame: &'a mut [u16], start: usize, stride: usize) -> Self {
        Self {
            pixels: &mut frame[start..],
            stride,
        }
    }

    #[inline(always)]
    pub fn run(&mut self, run: Run) -> &mut [u16] {
        let first = run.row() * self.stride + run.x();
        &mut self.pixels[first..first + run.len()]
    }
}

/// A few runs: enough to spread the cost of starting a stage, few enough to stay in the cache.
pub struct Runs {
    runs: [Run; Self::CAPACITY],
    count: usize,
    pixels: usize,
}

impl Runs {
    const CAPACITY: usize = 32;
    /// [`Self::walk`] stops once it has this many pixels.
    const ENOUGH_PIXELS: usize = 512;
    /// The most pixels that [`Self::walk`] can give.
    pub const MAX_PIXELS: usize = Self::ENOUGH_PIXELS + 1024;

    pub fn new() -> Self {
        Self {
            runs: [Run::default(); Self::CAPACITY],
            count: 0,
            pixels: 0,
        }
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[Run] {
        &self.runs[..self.count]
    }

    #[inline(always)]
    pub fn pixels(&self) -> usize {
        self.pixels
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.count == Self::CAPACITY
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        (self.count, self.pixels) = (0, 0);
    }

    #[inline(always)]
    pub fn push(&mut self, run: Run) {
        self.runs[self.count % Self::CAPACITY] = run;
        self.count += 1;
        self.pixels += run.len();
    }

    /// Replaces the runs with a `part` of each of `whole`.
    pub fn set_parts(&mut self, whole: &Self, part: impl Fn(Run) -> Range<usize>) {
        self.clear();
        for &run in whole.as_slice() {
            let columns = part(run);
            if !columns.is_empty() {
                self.push(Run::new(run.row(), columns));
            }
        }
    }

    /// Replaces the runs with the next of `spans`. False if there are no more.
    #[inline(never)]
    pub fn walk(&mut self, spans: &mut Spans, target: &Target) -> bool {
        let (flip, origin) = target
            .bottom_origin
            .map_or((0, 0), |origin| (-1, origin + 1));
        let (mut count, mut pixels) = (0, 0);
        spans.visit(|Span { y, x }| {
            let run = Run::new(
                ((y ^ flip) + origin) as usize & 1023,
                x.start as usize..x.end as usize,
            );
            self.runs[count % Self::CAPACITY] = run;
            count += 1;
            pixels += (x.end - x.start) as usize;
            count < Self::CAPACITY && pixels < Self::ENOUGH_PIXELS
        });
        (self.count, self.pixels) = (count, pixels);
        count != 0
    }
}

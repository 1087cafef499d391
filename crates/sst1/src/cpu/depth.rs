//! The depth stage: from an outline to the runs that pass.

use super::outline::Rows;
use super::run::{Plane, Run, RunList};
use crate::Gradient;
use crate::memory::{Counters, count};
use crate::state::Compare;

/// How many pixels were tested, and how many of them failed.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub tested: u32,
    pub failed: u32,
}

impl Tally {
    /// Counts what passed as written. The reject stage takes its pixels off again.
    #[inline(always)]
    pub fn add_to(self, counters: &mut Counters) {
        count(&mut counters.pixels_in, self.tested);
        count(&mut counters.depth_fail, self.failed);
        count(&mut counters.pixels_out, self.tested - self.failed);
    }
}

/// A depth test and write.
#[derive(Clone, Copy, Debug)]
pub struct DepthStage {
    pub test: Option<Compare>,
    pub write: bool,
}

impl DepthStage {
    /// Takes `rows` until `passed` is full, and adds the runs that pass to it.
    /// `depth` has 32 fraction bits.
    #[inline(always)]
    pub fn run(
        self,
        depth: &Gradient<i64>,
        aux: &mut Plane,
        rows: &mut Rows,
        passed: &mut RunList,
    ) -> Tally {
        match (self.test, self.write) {
            (None, false) => pass_all(rows, passed),
            (test, false) => test_rows::<false>(Window::new(test), depth, aux, rows, passed),
            (test, true) => test_rows::<true>(Window::new(test), depth, aux, rows, passed),
        }
    }
}

/// Writes the depth of `runs` without a test, for states that may reject a pixel after testing it.
pub fn write(depth: &Gradient<i64>, mut aux: Plane, runs: &[Run]) {
    for &run in runs {
        let mut value = depth.at(run.x() as i32, run.row() as i32);
        for stored in aux.pixels(run.row(), run.x()..run.end()) {
            *stored = (value >> 32) as u16;
            value = value.wrapping_add(depth.dx);
        }
    }
}

/// Any comparison, as the wrapping range of `new - old` that passes.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    first: i64,
    size: u64,
}

impl Window {
    pub fn new(test: Option<Compare>) -> Self {
        const SIDE: i64 = 0xFFFF;
        let (first, size) = match test.unwrap_or(Compare::Always) {
            Compare::Never => (0, 0),
            Compare::Less => (-SIDE, SIDE),
            Compare::Equal => (0, 1),
            Compare::LessOrEqual => (-SIDE, SIDE + 1),
            Compare::Greater => (1, SIDE),
            Compare::NotEqual => (1, -1),
            Compare::GreaterOrEqual => (0, SIDE + 1),
            Compare::Always => (-SIDE, 2 * SIDE + 1),
        };
        Self {
            first,
            size: size as u64,
        }
    }

    #[inline(always)]
    pub fn passes(self, new: i64, old: u16) -> bool {
        ((new - i64::from(old) - self.first) as u64) < self.size
    }
}

#[inline(never)]
fn pass_all(rows: &mut Rows, passed: &mut RunList) -> Tally {
    let mut tally = Tally::default();
    while !passed.is_full()
        && let Some((row, columns)) = rows.next()
    {
        if !columns.is_empty() {
            tally.tested += columns.len() as u32;
            passed.push(Run::new(row, columns));
        }
    }
    tally
}

#[inline(never)]
fn test_rows<const WRITE: bool>(
    test: Window,
    depth: &Gradient<i64>,
    aux: &mut Plane,
    rows: &mut Rows,
    passed: &mut RunList,
) -> Tally {
    let mut tally = Tally::default();
    while !passed.is_full()
        && let Some((row, columns)) = rows.next()
    {
        if columns.is_empty() {
            continue;
        }
        tally.tested += columns.len() as u32;
        let (mut value, mut first) = (depth.at(columns.start as i32, row as i32), columns.start);
        for (stored, x) in aux
            .pixels(row, columns.clone())
            .iter_mut()
            .zip(columns.start..)
        {
            if !test.passes(value >> 32, *stored) {
                core::hint::cold_path();
                if first < x {
                    passed.push(Run::new(row, first..x));
                }
                (first, tally.failed) = (x + 1, tally.failed + 1);
            } else if WRITE {
                *stored = (value >> 32) as u16;
            }
            value = value.wrapping_add(depth.dx);
        }
        if first < columns.end {
            passed.push(Run::new(row, first..columns.end));
        }
    }
    tally
}

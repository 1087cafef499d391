//! The depth stage: from an outline to the runs that pass.

use super::clear::Plane;
use super::outline::Rows;
use super::run::{Run, RunList};
use crate::Gradient;
use crate::memory::{Counters, count};
use crate::state::Compare;

type Kernel = fn(Window, &Gradient<i64>, Plane, &mut Rows, &mut RunList) -> Tally;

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

/// A depth test and write, specialised for a state.
#[derive(Clone, Copy, Debug)]
pub struct DepthStage {
    kernel: Kernel,
    window: Window,
}

impl DepthStage {
    pub fn new(test: Option<Compare>, write: bool) -> Self {
        let kernel = match (test, write) {
            (None, false) => pass_all,
            (Some(Compare::LESS), true) => kernel::<Less, true>,
            (_, true) => kernel::<Window, true>,
            (_, false) => kernel::<Window, false>,
        };
        Self {
            kernel,
            window: Window::new(test),
        }
    }

    /// Takes `rows` until `passed` is full, and adds the runs that pass to it.
    /// `depth` has 32 fraction bits.
    #[inline(always)]
    pub fn run(
        &self,
        depth: &Gradient<i64>,
        aux: Plane,
        rows: &mut Rows,
        passed: &mut RunList,
    ) -> Tally {
        (self.kernel)(self.window, depth, aux, rows, passed)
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

/// A comparison without branches.
pub trait Test: Copy {
    fn from_window(window: Window) -> Self;
    fn passes(self, new: i64, old: u16) -> bool;
}

/// The commonest comparison, in one instruction.
#[derive(Clone, Copy)]
pub struct Less;

impl Test for Less {
    fn from_window(_: Window) -> Self {
        Self
    }

    #[inline(always)]
    fn passes(self, new: i64, old: u16) -> bool {
        new < old.into()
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
        let (first, size) = match test.map_or(7, |test| test.0) {
            0 => (0, 0),
            1 => (-SIDE, SIDE),
            2 => (0, 1),
            3 => (-SIDE, SIDE + 1),
            4 => (1, SIDE),
            5 => (1, -1),
            6 => (0, SIDE + 1),
            _ => (-SIDE, 2 * SIDE + 1),
        };
        Self {
            first,
            size: size as u64,
        }
    }
}

impl Test for Window {
    fn from_window(window: Window) -> Self {
        window
    }

    #[inline(always)]
    fn passes(self, new: i64, old: u16) -> bool {
        ((new - i64::from(old) - self.first) as u64) < self.size
    }
}

fn pass_all(
    _: Window,
    _: &Gradient<i64>,
    _: Plane,
    rows: &mut Rows,
    passed: &mut RunList,
) -> Tally {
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

#[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.6"))]
fn kernel<T: Test, const WRITE: bool>(
    window: Window,
    depth: &Gradient<i64>,
    mut aux: Plane,
    rows_left: &mut Rows,
    passed: &mut RunList,
) -> Tally {
    let (test, Gradient { dx, dy, .. }) = (T::from_window(window), *depth);
    let (mut tally, mut rows) = (Tally::default(), rows_left.clone());
    let mut at_column_zero = rows.start_of(depth).wrapping_sub(dy);
    while !passed.is_full()
        && let Some((row, columns)) = rows.next()
    {
        at_column_zero = at_column_zero.wrapping_add(dy);
        if columns.is_empty() {
            continue;
        }
        tally.tested += columns.len() as u32;
        let mut value = at_column_zero.wrapping_add(dx.wrapping_mul(columns.start as i64));
        let mut pixels = aux.pixels(row, columns.clone());
        let mut first = columns.start;
        loop {
            let mut passes = |stored: &mut u16| {
                let new = value >> 32;
                value = value.wrapping_add(dx);
                let passed = test.passes(new, *stored);
                if passed && WRITE {
                    *stored = new as u16;
                }
                passed
            };
            let Some(passing) = position_of_failure(pixels, &mut passes) else {
                break passed.push(Run::new(row, first..columns.end));
            };
            if passing != 0 {
                passed.push(Run::new(row, first..first + passing));
            }
            let failing = pixels[passing + 1..].iter().take_while(|&&stored| {
                let fails = !test.passes(value >> 32, stored);
                if fails {
                    value = value.wrapping_add(dx);
                }
                fails
            });
            let failing = 1 + failing.count();
            tally.failed += failing as u32;
            (first, pixels) = (first + passing + failing, &mut pixels[passing + failing..]);
            if pixels.is_empty() {
                break;
            }
        }
    }
    *rows_left = rows;
    tally
}

/// Like `position`, but four at a time.
#[inline(always)]
fn position_of_failure(
    pixels: &mut [u16],
    passes: &mut impl FnMut(&mut u16) -> bool,
) -> Option<usize> {
    let start = pixels.as_ptr().addr();
    let (fours, rest) = pixels.as_chunks_mut::<4>();
    let mut fails = |stored: &mut u16| {
        (!passes(stored)).then(|| (core::ptr::from_mut(stored).addr() - start) / 2)
    };
    fours
        .iter_mut()
        .find_map(|four| four.iter_mut().find_map(&mut fails))
        .or_else(|| rest.iter_mut().find_map(fails))
}

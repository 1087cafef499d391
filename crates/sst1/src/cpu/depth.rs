//! The depth stage: from runs to the runs that pass.

use alloc::vec::Vec;

use super::run::{Plane, Run};
use super::w_float::WFloat;
use crate::Gradient;
use crate::state::{Compare, Depth};

type Kernel = fn(&DepthStage, &Gradient<i64>, Plane, &[Run], &mut Vec<Run>) -> u32;

/// A depth test and write, specialised for a state.
#[derive(Clone, Copy, Debug)]
pub struct DepthStage {
    kernel: Kernel,
    window: Window,
    bias: i16,
}

impl DepthStage {
    pub fn new(depth: &Depth, write: bool) -> Self {
        let test = depth.test;
        let kernel = match (depth.from_w, write) {
            (false, false) => choose::<Z, false>(test),
            (false, true) => choose::<Z, true>(test),
            (true, false) => choose::<WFloat, false>(test),
            (true, true) => choose::<WFloat, true>(test),
        };
        Self {
            kernel,
            window: Window::new(test),
            bias: depth.bias,
        }
    }

    /// Adds the parts of `runs` that pass to `passed`, and returns how many pixels fail.
    /// `depth` is W, or Z with its bias and in range.
    #[inline(always)]
    pub fn run(
        &self,
        depth: &Gradient<i64>,
        aux: Plane,
        runs: &[Run],
        passed: &mut Vec<Run>,
    ) -> u32 {
        (self.kernel)(self, depth, aux, runs, passed)
    }
}

/// Writes the depth of `runs` without a test, for states that may reject a pixel after testing it.
pub fn write(settings: &Depth, depth: &Gradient<i64>, mut aux: Plane, runs: &[Run]) {
    let mut w_float = WFloat::new(settings.bias);
    for &run in runs {
        let mut iterator = depth.at(run.x() as i32, run.row() as i32);
        for stored in aux.run(run) {
            *stored = if settings.from_w {
                w_float.of(iterator)
            } else {
                Z.depth(iterator)
            } as u16;
            iterator = iterator.wrapping_add(depth.dx);
        }
    }
}

fn choose<S: Source, const WRITE: bool>(test: Option<Compare>) -> Kernel {
    match test {
        Some(Compare::LESS) => kernel::<S, Less, WRITE>,
        _ => kernel::<S, Window, WRITE>,
    }
}

trait Source {
    fn new(bias: i16) -> Self;
    fn depth(&mut self, iterator: i64) -> u32;
}

struct Z;

impl Source for Z {
    fn new(_bias: i16) -> Self {
        Self
    }

    #[inline(always)]
    fn depth(&mut self, iterator: i64) -> u32 {
        (iterator >> 12) as u32
    }
}

impl Source for WFloat {
    fn new(bias: i16) -> Self {
        Self::new(bias)
    }

    #[inline(always)]
    fn depth(&mut self, iterator: i64) -> u32 {
        self.of(iterator)
    }
}

/// A comparison without branches.
pub trait Test: Copy {
    fn from_window(window: Window) -> Self;
    fn passes(self, new: u32, old: u32) -> bool;
}

/// The commonest comparison, in one instruction.
#[derive(Clone, Copy)]
pub struct Less;

impl Test for Less {
    fn from_window(_: Window) -> Self {
        Self
    }

    #[inline(always)]
    fn passes(self, new: u32, old: u32) -> bool {
        new < old
    }
}

/// Any comparison, as the wrapping range of `new - old` that passes.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    first: u32,
    size: u32,
}

impl Window {
    pub fn new(test: Option<Compare>) -> Self {
        const SIDE: i32 = 0xFFFF;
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
            first: first as u32,
            size: size as u32,
        }
    }
}

impl Test for Window {
    fn from_window(window: Window) -> Self {
        window
    }

    #[inline(always)]
    fn passes(self, new: u32, old: u32) -> bool {
        new.wrapping_sub(old).wrapping_sub(self.first) < self.size
    }
}

fn kernel<S: Source, T: Test, const WRITE: bool>(
    stage: &DepthStage,
    depth: &Gradient<i64>,
    mut aux: Plane,
    runs: &[Run],
    passed: &mut Vec<Run>,
) -> u32 {
    let (mut source, test, step) = (S::new(stage.bias), T::from_window(stage.window), depth.dx);
    let mut failed = 0;
    for &run in runs {
        let mut iterator = depth.at(run.x() as i32, run.row() as i32);
        let mut first = run.x();
        let mut pixels = aux.run(run).iter_mut();
        while let Some(stored) = pixels.next() {
            let new = source.depth(iterator);
            iterator = iterator.wrapping_add(step);
            if test.passes(new, (*stored).into()) {
                if WRITE {
                    *stored = new as u16;
                }
            } else {
                core::hint::cold_path();
                let next = run.end() - pixels.len();
                if first + 1 < next {
                    keep(passed, Run::new(run.row(), first..next - 1));
                }
                (first, failed) = (next, failed + 1);
            }
        }
        if first < run.end() {
            keep(passed, Run::new(run.row(), first..run.end()));
        }
    }
    failed
}

/// Callers reserve room for every pixel; without a call to grow the list, the loop keeps its registers.
#[inline(always)]
fn keep(passed: &mut Vec<Run>, run: Run) {
    assert!(passed.len() < passed.capacity());
    passed.push(run);
}

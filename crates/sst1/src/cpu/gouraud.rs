//! Depth and iterated colour in one loop. Such pixels cost too little to be worth deferring.

use super::depth::{Less, Test, Window};
use super::lanes::{Ditherer, Iterated, Layout};
use super::run::Run;
use crate::Gradient;
use crate::state::{Compare, Target};

type Kernel = fn(&GouraudStage, &Gradient<i64>, &Gradient<i64>, &mut [u16], &[Run]) -> u32;

/// Z test, Z write and colour write, specialised for a state.
#[derive(Clone, Debug)]
pub struct GouraudStage {
    kernel: Kernel,
    window: Window,
    target: Target,
    ditherer: Ditherer,
}

impl GouraudStage {
    pub fn new(test: Option<Compare>, ditherer: Ditherer, target: &Target) -> Self {
        let kernel = if test == Some(Compare::LESS) {
            kernel::<Less>
        } else {
            kernel::<Window>
        };
        Self {
            kernel,
            window: Window::new(test),
            target: target.clone(),
            ditherer,
        }
    }

    /// Draws `runs` and returns how many pixels fail the test.
    #[inline(always)]
    pub fn run(
        &self,
        z: &Gradient<i64>,
        light: &Gradient<i64>,
        frame: &mut [u16],
        runs: &[Run],
    ) -> u32 {
        (self.kernel)(self, z, light, frame, runs)
    }
}

fn kernel<T: Test>(
    stage: &GouraudStage,
    z: &Gradient<i64>,
    light: &Gradient<i64>,
    frame: &mut [u16],
    runs: &[Run],
) -> u32 {
    let (test, terms) = (T::from_window(stage.window), stage.ditherer.terms());
    let (colors, depths) = frame.split_at_mut(stage.target.aux);
    let colors = &mut colors[stage.target.color..];
    let mut failed = 0;
    for &run in runs {
        let (x, row) = (run.x(), run.row());
        let (mut depth, mut color) = (z.at(x as i32, row as i32), light.at(x as i32, row as i32));
        let offsets = stage.ditherer.row(row);
        let first = row * stage.target.stride + x;
        let (colors, depths) = (
            &mut colors[first..first + run.len()],
            &mut depths[first..first + run.len()],
        );
        let mut draw = |pixel: &mut u16, stored: &mut u16, offset| {
            let new = (depth >> 12) as u32;
            if test.passes(new, (*stored).into()) {
                *stored = new as u16;
                *pixel = terms.pack::<Iterated>(color as u64 & Iterated::RGB, offset);
            } else {
                core::hint::cold_path();
                failed += 1;
            }
            (depth, color) = (depth.wrapping_add(z.dx), color.wrapping_add(light.dx));
        };
        for ((pixel, stored), x) in colors.iter_mut().zip(depths).zip(x..) {
            draw(pixel, stored, offsets[x & 3]);
        }
    }
    failed
}

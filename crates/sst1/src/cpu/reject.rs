//! The chroma key and the alpha test.

use super::depth::Window;
use super::lanes::{Layout, Texel};
use super::program::Product;
use super::run::{Run, RunList};
use super::shade::AlphaSource;
use crate::memory::count;
use crate::state::Fbi;
use crate::{Counters, Gradient};

/// The tests that need a pixel's texel.
#[derive(Clone, Copy, Debug)]
pub struct RejectStage {
    /// No colour has all bits set.
    key: u64,
    alpha: AlphaSource,
    test: Window,
    reference: u16,
}

impl RejectStage {
    /// `None` if both are off. The chroma key must be on the texel.
    pub fn new(fbi: &Fbi, alpha: Product) -> Option<Self> {
        (fbi.chroma_key.is_some() || fbi.alpha_test.is_some()).then(|| Self {
            key: fbi.chroma_key.map_or(u64::MAX, |[red, green, blue]| {
                Texel::pack(red.into(), green.into(), blue.into())
            }),
            alpha: AlphaSource::new(alpha),
            test: Window::new(fbi.alpha_test.map(|test| test.compare)),
            reference: fbi.alpha_test.map_or(0, |test| test.reference.into()),
        })
    }

    /// Adds the parts of `runs` that pass to `passed`, and closes the gaps in their `texels`.
    #[inline(never)]
    pub fn run(
        &self,
        alpha: &Gradient<i64>,
        runs: &[Run],
        texels: &mut [u64],
        passed: &mut RunList,
        counters: &mut Counters,
    ) {
        let (mut read, mut kept) = (0, 0);
        for &run in runs {
            let mut light = alpha.at(run.x() as i32, run.row() as i32);
            let mut first = run.x();
            for x in run.x()..run.end() {
                let texel = texels[read];
                let keyed = texel & Texel::RGB == self.key;
                if !keyed
                    && self
                        .test
                        .passes(self.alpha.of(texel, light).into(), self.reference)
                {
                    texels[kept] = texel;
                    kept += 1;
                } else {
                    count(
                        if keyed {
                            &mut counters.chroma_fail
                        } else {
                            &mut counters.alpha_fail
                        },
                        1,
                    );
                    if first < x {
                        passed.push(Run::new(run.row(), first..x));
                    }
                    first = x + 1;
                }
                (read, light) = (read + 1, light.wrapping_add(alpha.dx));
            }
            if first < run.end() {
                passed.push(Run::new(run.row(), first..run.end()));
            }
        }
        counters.pixels_out = counters.pixels_out.wrapping_sub((read - kept) as u32);
    }
}

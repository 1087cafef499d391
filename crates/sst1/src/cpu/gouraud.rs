//! Depth and iterated colour in one loop. Such pixels cost too little to be worth deferring.

use super::depth::{Tally, Window};
use super::lanes::{Ditherer, Iterated, Layout};
use super::outline::Rows;
use crate::Gradient;
use crate::memory::FrameMemory;
use crate::state::{Compare, Target};

/// Depth test, depth write and colour write, specialised for a state.
#[derive(Clone, Debug)]
pub struct GouraudStage {
    test: Option<Compare>,
    ditherer: Ditherer,
}

impl GouraudStage {
    pub fn new(test: Option<Compare>, ditherer: Ditherer) -> Self {
        Self { test, ditherer }
    }

    /// `depth` has 32 fraction bits, and `light` is [`Iterated`].
    #[inline(never)]
    pub fn run(
        &self,
        depth: &Gradient<i64>,
        light: &Gradient<i64>,
        frame: &mut FrameMemory,
        target: &Target,
        rows: Rows,
    ) -> Tally {
        let (test, terms) = (Window::new(self.test), self.ditherer.terms());
        let (mut tally, depth, light) = (Tally::default(), *depth, *light);
        let (colors, depths) = frame.pixels_mut().split_at_mut(target.aux);
        let (colors, stride) = (&mut colors[target.color..], target.stride);
        for (row, columns) in rows.filter(|(_, columns)| !columns.is_empty()) {
            tally.tested += columns.len() as u32;
            let [mut value, mut color] =
                [depth, light].map(|gradient| gradient.at(columns.start as i32, row as i32));
            let offsets = self.ditherer.offsets(row);
            let span = row * stride + columns.start..row * stride + columns.end;
            let (colors, depths) = (&mut colors[span.clone()], &mut depths[span]);
            for ((pixel, stored), x) in colors.iter_mut().zip(depths).zip(columns) {
                if test.passes(value >> 32, *stored) {
                    *stored = (value >> 32) as u16;
                    *pixel = terms.pack::<Iterated>(color as u64 & Iterated::RGB, offsets[x % 4]);
                } else {
                    tally.failed += 1;
                }
                (value, color) = (value.wrapping_add(depth.dx), color.wrapping_add(light.dx));
            }
        }
        tally
    }
}

//! Depth and iterated colour in one loop. Such pixels cost too little to be worth deferring.

use super::clear::Planes;
use super::depth::{Less, Tally, Test, Window};
use super::lanes::{Ditherer, Iterated, Layout};
use super::outline::Rows;
use crate::Gradient;
use crate::state::Compare;

type Kernel = fn(&GouraudStage, &Gradient<i64>, &Gradient<i64>, Planes, Rows) -> Tally;

/// Depth test, depth write and colour write, specialised for a state.
#[derive(Clone, Debug)]
pub struct GouraudStage {
    kernel: Kernel,
    window: Window,
    ditherer: Ditherer,
}

impl GouraudStage {
    pub fn new(test: Option<Compare>, ditherer: Ditherer) -> Self {
        let kernel = if test == Some(Compare::LESS) {
            kernel::<Less>
        } else {
            kernel::<Window>
        };
        Self {
            kernel,
            window: Window::new(test),
            ditherer,
        }
    }

    #[inline(always)]
    pub fn run(
        &self,
        depth: &Gradient<i64>,
        light: &Gradient<i64>,
        planes: Planes,
        rows: Rows,
    ) -> Tally {
        (self.kernel)(self, depth, light, planes, rows)
    }
}

#[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.5"))]
fn kernel<T: Test>(
    stage: &GouraudStage,
    depth: &Gradient<i64>,
    light: &Gradient<i64>,
    mut planes: Planes,
    rows: Rows,
) -> Tally {
    let (test, terms) = (T::from_window(stage.window), stage.ditherer.terms());
    let mut tally = Tally::default();
    let (mut row_depth, mut row_light) = (rows.start_of(depth), rows.start_of(light));
    for (row, columns) in rows {
        if !columns.is_empty() {
            tally.tested += columns.len() as u32;
            let mut value = row_depth.wrapping_add(depth.dx.wrapping_mul(columns.start as i64));
            let [mut even, mut odd] = stage.ditherer.offsets(row, columns.start);
            let mut color = row_light.wrapping_add(light.dx.wrapping_mul(columns.start as i64));
            let mut draw = |pixel: &mut u16, stored: &mut u16, offset| {
                let new = value >> 32;
                if test.passes(new, *stored) {
                    *stored = new as u16;
                    *pixel = terms.pack::<Iterated>(color as u64 & Iterated::RGB, offset);
                } else {
                    core::hint::cold_path();
                    tally.failed += 1;
                }
                (value, color) = (value.wrapping_add(depth.dx), color.wrapping_add(light.dx));
            };
            let (colors, depths) = planes.pixels(row, columns);
            let ((color_pairs, last_color), (depth_pairs, last_depth)) =
                (colors.as_chunks_mut(), depths.as_chunks_mut());
            for ([color0, color1], [depth0, depth1]) in color_pairs.iter_mut().zip(depth_pairs) {
                draw(color0, depth0, even);
                draw(color1, depth1, odd);
                [even, odd] = terms.next_pair([even, odd]);
            }
            if let ([color], [depth]) = (last_color, last_depth) {
                draw(color, depth, even);
            }
        }
        (row_depth, row_light) = (
            row_depth.wrapping_add(depth.dy),
            row_light.wrapping_add(light.dy),
        );
    }
    tally
}

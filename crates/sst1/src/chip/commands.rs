//! Triangles and fastfills, on their way to the back end.

use core::ops::Range;

use super::Chip;
use crate::edges::{Spans, extent};
use crate::memory::{Plane, count};
use crate::pipeline::{self, dither};
use crate::reg::{Buffer, FbzColorPath, FbzMode, ZaColor, u2};
use crate::state::{Fbi, Stipple, Target};
use crate::triangle::intersect;
use crate::{Backend, Fill, reg};

impl Chip {
    /// Where `buffer` lies. The reserved codes have no rows.
    pub(super) fn color_plane(&self, buffer: Result<Buffer, u2>) -> Plane {
        let index = buffer.map(|buffer| self.buffers.after_front(buffer as usize));
        index.map_or(Plane::default(), |index| {
            self.memory.frame.color_plane(index)
        })
    }

    fn drawing_plane(&self) -> Plane {
        self.color_plane(self.registers.get::<FbzMode>().draw_buffer())
    }

    #[inline(never)]
    pub(super) fn draw_triangle(&mut self, backend: &mut dyn Backend) {
        if self.stale != 0 {
            self.report_changes(backend);
        }
        if self.registers.get::<FbzColorPath>().subpixel_correction() {
            self.triangle.correct_subpixel(self.registers.texturing());
        }
        let (columns, rows) = extent(self.triangle.vertices);
        let Target {
            columns: all_columns,
            rows: all_rows,
            bottom_origin,
            ..
        } = &self.state.target;
        let contains = |outer: &Range<i32>, inner: &Range<i32>| {
            outer.start <= inner.start && inner.end <= outer.end
        };
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let buffer_rows = match bottom_origin {
            None => rows.clone(),
            Some(origin) => origin + 1 - rows.end..origin + 1 - rows.start,
        };
        self.lfb_triangles = 0;
        if contains(all_columns, &columns) && contains(all_rows, &buffer_rows) {
            (self.triangle.columns, self.triangle.rows) = (columns, rows);
            self.draw_rows(backend);
        } else {
            self.draw_visible_part(backend, columns, rows);
        }
    }

    /// Draws a triangle, which has this extent, that may be clipped.
    #[inline(never)]
    fn draw_visible_part(
        &mut self,
        backend: &mut dyn Backend,
        columns: Range<i32>,
        rows: Range<i32>,
    ) {
        self.triangle.columns = intersect(&columns, &self.state.target.columns);
        let mut unclipped_rows = 0;
        if !self.triangle.columns.is_empty() {
            for run in self.state.target.visible_runs(rows.clone()) {
                unclipped_rows += run.len();
                self.triangle.rows = run;
                self.draw_rows(backend);
            }
        }
        if self.triangle.columns != columns || unclipped_rows != rows.len() {
            self.count_clipped(columns, rows);
        }
    }

    #[inline(always)]
    fn draw_rows(&mut self, backend: &mut dyn Backend) {
        if let Some(Stipple::Rotating(bits)) = self.state.fbi.stipple {
            self.draw_with_rotating_stipple(backend, bits);
        } else {
            self.busy = true;
            backend.triangle(&mut self.memory, &self.state, &self.triangle);
        }
    }

    /// Each pixel moves the stipple's `bits` on by one, whatever becomes of it.
    #[cold]
    fn draw_with_rotating_stipple(&mut self, backend: &mut dyn Backend, bits: u32) {
        if backend.rotates_stipple() {
            self.busy = true;
            backend.triangle(&mut self.memory, &self.state, &self.triangle);
        } else {
            self.finish(backend);
            pipeline::draw_triangle(&mut self.memory, &self.state, &self.triangle);
        }
        let pixels: usize = self.triangle.spans().map(|span| span.x.len()).sum();
        let bits = bits.rotate_left(pixels as u32);
        self.state.fbi.stipple = Some(Stipple::Rotating(bits));
        (self.registers[reg::STIPPLE], self.lfb_id) = (bits, None);
    }

    /// Counts the pixels of the triangle, which has this extent, that the back end never saw.
    #[inline(never)]
    fn count_clipped(&mut self, columns: Range<i32>, rows: Range<i32>) {
        let target = &self.state.target;
        let clipped = Spans::new(self.triangle.vertices, rows, columns).map(|span| {
            let visible = target.rows.contains(&target.row(span.y));
            span.x.len()
                - if visible {
                    intersect(&span.x, &target.columns).len()
                } else {
                    0
                }
        });
        count(
            &mut self.memory.counters.pixels_in,
            clipped.sum::<usize>() as u32,
        );
    }

    #[inline(never)]
    pub(super) fn fastfill(&mut self, backend: &mut dyn Backend) {
        let fbi = Fbi::decode(&self.registers);
        let (color, aux) = (self.drawing_plane(), self.memory.frame.aux_plane());
        let stride = self.memory.frame.layout().stride;
        let target = Target {
            rows: 0..if fbi.write_aux {
                color.rows.min(aux.rows)
            } else {
                color.rows
            } as i32,
            bottom_origin: self
                .registers
                .origin_if(self.registers.get::<FbzMode>().bottom_origin()),
            ..Target::default()
        };
        let columns = intersect(
            &(0..stride as i32),
            &self.registers.clip(reg::CLIP_LEFT_RIGHT),
        );
        if columns.is_empty() {
            return;
        }
        // The dither follows y from before the flip, which undoes itself.
        let pattern = core::array::from_fn(|row| {
            let y = target.row(row as i32);
            core::array::from_fn(|x| {
                dither::to_rgb565(fbi.dither, fbi.path.color1.rgb, x as i32, y)
            })
        });
        for run in target.visible_runs(self.registers.clip(reg::CLIP_LOW_Y_HIGH_Y)) {
            count(
                &mut self.memory.counters.pixels_out,
                (run.len() * columns.len()) as u32,
            );
            let top = target.row(run.start).min(target.row(run.end - 1)) as usize;
            let fill = Fill {
                columns: columns.start as usize..columns.end as usize,
                rows: top..top + run.len(),
                stride,
                color: fbi.write_color.then_some((color.start, pattern)),
                aux: fbi
                    .write_aux
                    .then_some((aux.start, self.registers.get::<ZaColor>().depth())),
            };
            self.busy = true;
            backend.fill(&mut self.memory, &fill);
        }
    }
}

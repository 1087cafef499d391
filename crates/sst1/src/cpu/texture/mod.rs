//! The texture stage: from runs to batches of their texels.
//!
//! It takes the [`zone`] of the first pixel, and makes one pass over the runs for all pixels that
//! are in it: [`fetch`] finds their stored texels, and [`mod@format`] widens and filters them. What
//! lies in other zones is left for the next pass.

mod fetch;
mod format;
mod zone;

pub use format::{Fields, Rgb565};

use super::batch::Batch;
use super::lanes::{Texel, TexelLayout};
use super::run::{Cursor, Run};
use super::setup::Mapping;
use crate::Memory;
use crate::pipeline::texture::{self, Point};
use crate::state::{Filter, Format, Target, Tmu};
use zone::Zone;

/// The TMU, specialised for a state.
#[derive(Clone, Debug)]
pub struct TextureStage {
    /// For point sampling and for filtering. `None` if the state is sampled by the definition.
    decoders: Option<[format::Kernel; 2]>,
    tmu: Tmu,
    bottom_origin: Option<i32>,
}

impl TextureStage {
    pub fn new(tmu: &Tmu, target: &Target) -> Self {
        let is_common =
            tmu.passes_texel() && !tmu.lod_dither && (tmu.perspective || !tmu.zero_negative_w);
        Self {
            decoders: is_common.then(|| format::kernels(tmu.format)),
            tmu: *tmu,
            bottom_origin: target.bottom_origin,
        }
    }
}

/// A triangle's texture, if it has one.
#[derive(Clone, Copy)]
pub struct Texturing<'a> {
    pub stage: Option<&'a TextureStage>,
    pub mapping: &'a Mapping,
    /// Whether RGB565 texels may be left [`undecoded`](Batch::undecoded).
    pub keep_rgb565: bool,
}

impl Texturing<'_> {
    /// Gives `draw` all pixels of `runs` with their texels, a batch at a time and in any order.
    #[inline(always)]
    pub fn draw(
        self,
        memory: &mut Memory,
        batch: &mut Batch,
        mut runs: &mut [Run],
        mut draw: impl FnMut(&mut Memory, &mut Batch),
    ) {
        let mapping = self.mapping;
        while let Some((first, stage)) = runs.first().zip(self.stage)
            && let Some(decoders) = stage.decoders
            && mapping.w.dx.unsigned_abs() < 1 << 48
            && let Some(zone) = Zone::around(
                mapping.w.at(first.x() as i32, first.row() as i32),
                &stage.tmu,
                mapping.base_lod,
            )
            && let Some(fetcher) = &fetch::Fetcher::new(&memory.texture, &stage.tmu, &zone, mapping)
        {
            let undecoded = self.keep_rgb565
                && zone.filter == Filter::Point
                && stage.tmu.format == Format::Rgb565;
            batch.undecoded = undecoded;
            let mut queue = Queue {
                runs,
                next: 0,
                left_over: 0,
            };
            while queue.next < queue.runs.len() {
                let pixels = queue.gather(&zone, mapping, batch);
                if pixels != 0 {
                    fetcher.run(&memory.texture, batch);
                    if !undecoded {
                        decoders[zone.filter as usize](
                            memory,
                            &stage.tmu,
                            &mut batch.texels,
                            pixels,
                        );
                    }
                    draw(memory, batch);
                }
            }
            runs = &mut queue.runs[..queue.left_over];
        }
        if !runs.is_empty() {
            self.draw_by_definition(memory, batch, runs, &mut draw);
        }
    }

    #[inline(never)]
    fn draw_by_definition(
        self,
        memory: &mut Memory,
        batch: &mut Batch,
        runs: &[Run],
        draw: &mut dyn FnMut(&mut Memory, &mut Batch),
    ) {
        let mut pixels = 0;
        (batch.count, batch.undecoded) = (0, false);
        for run in runs {
            let mut x = run.x();
            while x < run.end() {
                let piece = Run::new(run.row(), x..run.end().min(x + Batch::TEXELS));
                if batch.count == Batch::RUNS || pixels + piece.len() > Batch::TEXELS {
                    draw(memory, batch);
                    (batch.count, pixels) = (0, 0);
                }
                if let Some(stage) = self.stage {
                    sample_plainly(
                        stage,
                        self.mapping,
                        memory,
                        piece,
                        &mut batch.texels.decoded[pixels..],
                    );
                }
                batch.runs[batch.count] = piece;
                (batch.count, pixels, x) = (batch.count + 1, pixels + piece.len(), piece.end());
            }
        }
        draw(memory, batch);
    }
}

/// One pass over a triangle's runs, which takes what starts in a zone.
struct Queue<'a> {
    runs: &'a mut [Run],
    next: usize,
    /// What is for later passes is moved to the front.
    left_over: usize,
}

impl Queue<'_> {
    /// Refills the batch's runs and segments, and returns how many pixels they have.
    #[inline(never)]
    fn gather(&mut self, zone: &Zone, mapping: &Mapping, batch: &mut Batch) -> usize {
        let (mut next, mut count, mut room) = (self.next, 0, Batch::TEXELS);
        let mut cursor = Cursor::new(zone.gradients(mapping));
        while count < Batch::RUNS
            && let Some(&(mut run)) = self.runs.get(next)
        {
            let [s, t, w] = cursor.at(run);
            if run.len() > room || !zone.holds(w, mapping.w.dx, run.len()) {
                core::hint::cold_path();
                let inside = zone.pixels_inside(w, mapping.w.dx, run.len());
                let taken = inside.min(room);
                if taken < inside && room < Batch::TEXELS / 4 {
                    break;
                }
                let rest = Run::new(run.row(), run.x() + taken..run.end());
                if taken < inside {
                    self.runs[next] = rest;
                    next = next.wrapping_sub(1);
                } else if taken < run.len() {
                    self.runs[self.left_over] = rest;
                    self.left_over += 1;
                }
                if taken == 0 {
                    next += 1;
                    continue;
                }
                run = Run::new(run.row(), run.x()..run.x() + taken);
            }
            batch.runs[count] = run;
            (batch.segments[count].start, batch.segments[count].pixels) =
                ([s, t, zone.mantissa(w)], run.len() as u16);
            (next, count, room) = (next.wrapping_add(1), count + 1, room - run.len());
        }
        (self.next, batch.count) = (next, count);
        Batch::TEXELS - room
    }
}

fn sample_plainly(
    stage: &TextureStage,
    mapping: &Mapping,
    memory: &Memory,
    run: Run,
    texels: &mut [u64],
) {
    let row = run.row() as i32;
    let y = stage.bottom_origin.map_or(row, |origin| origin - row);
    for (x, texel) in (run.x() as i32..run.end() as i32).zip(texels) {
        let point = Point {
            s: mapping.s.at(x, row),
            t: mapping.t.at(x, row),
            w: mapping.w.at(x, row),
        };
        *texel = Texel::from_color(texture::color(
            memory,
            &stage.tmu,
            point,
            mapping.base_lod,
            x,
            y,
        ));
    }
}

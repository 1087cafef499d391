//! Recording a batch: the rounds, and the way from the sums to the screen.

use alloc::vec::Vec;

use rcp::{Depth16, Job, Rect, Rgba32, Source, Stopwatch};
use rdpq::Rdpq;
use rsp::{Base, Gain};

use super::{Batch, Route};
use crate::blend::Blend;
use crate::layer::HalfScratch;
use crate::list::Style;
use crate::raster::halved;
use crate::touched::{self, MOST_TRIMMED};

/// What a batch came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// How many times the RDP drew. More than one means that the guard stepped in.
    pub rounds: u32,
    /// The tiles of 16x16 screen pixels that the guard clamped, over all rounds.
    pub clamped_tiles: u32,
    /// The pixels of the screen that the RSP wrote.
    pub merged_pixels: u32,
    /// Shapes past [`Batch::MAX_SHAPES`], which were not drawn.
    pub left_out: u32,
}

fn area(rect: Rect) -> u32 {
    u32::from(rect.width) * u32::from(rect.height)
}

/// A call of the clamp costs the CPU and the RSP about as much as clamping this many tiles.
const TILES_WORTH_A_CALL: u32 = 10;

/// The rectangles here come from the images' own sizes.
const INSIDE: &str = "the rectangle is inside its image";

impl<'a> Batch<'a> {
    /// Appends the batch to `job`. What the job draws on the screen before is under it, and what
    /// it draws after is over it.
    ///
    /// # Panics
    /// If the screen is a part of a surface that DMA cannot reach: its left edge and stride must
    /// be multiples of 4 pixels, and for [`Blend::Average`] it must start on 64 bytes.
    #[track_caller]
    pub fn finish(mut self, job: &mut Job<'a>) -> Stats {
        if self.is_guarded {
            let exposure = self.exposure.unwrap_or(Gain::ONE);
            let ceiling = rsp::ceiling(exposure, self.bloom.is_some());
            self.guard.set_ceiling(ceiling);
            self.kernels = self.kernels.with_ceiling(ceiling);
            self.list.admit(&mut self.guard, self.raster, self.blend);
        }
        let mut stats = Stats {
            left_out: self.list.left_out,
            ..Stats::default()
        };
        job.reserve_rdp(self.list.words());
        let recorded = match self.route {
            Route::Replace { clear } => self.replace(job, clear, &mut stats),
            _ if self.blend == Blend::Average => {
                let mut rdpq = Rdpq::attach(job, self.screen);
                let style = self.prepare(&mut rdpq, self.depth);
                self.list.record_in_order(&mut rdpq, style);
                stats.rounds = 1;
                Ok(())
            }
            Route::Merge => self.merge(job, None, &mut stats),
            Route::MergeHalf(scratch) => self.merge(job, Some(scratch), &mut stats),
        };
        let spare = (self.list.into_shapes(), self.guard);
        self.accumulator.spare.set(Some(spare));
        if let Err(error) = recorded {
            panic!("{error}");
        }
        stats
    }

    fn prepare(&self, rdpq: &mut Rdpq<'_, 'a>, depth: Option<Source<'a, Depth16>>) -> Style {
        self.blend.set_blender(rdpq);
        if let Some(depth) = depth {
            rdpq.set_z_source(depth);
            rdpq.mode_zbuf(true, false);
        }
        Style {
            blend: self.blend,
            tests_depth: depth.is_some(),
        }
    }

    /// Adds all shapes into the accumulator, with a clamp between each round and the next.
    fn sum(
        &mut self,
        job: &mut Job<'a>,
        depth: Option<Source<'a, Depth16>>,
        stats: &mut Stats,
    ) -> Result<(), rsp::Error> {
        let (kernels, sums) = (self.kernels, self.accumulator.sums.target());
        loop {
            let mut rdpq = Rdpq::attach(job, sums);
            let style = self.prepare(&mut rdpq, depth);
            self.list.record_round(&mut rdpq, style);
            stats.rounds += 1;

            let Some(at_risk) = self.guard.next_round(|id| self.list.queue(id)) else {
                return Ok(());
            };
            for tiles in at_risk.cover(TILES_WORTH_A_CALL) {
                kernels.clamp(job, sums.sub(self.raster.pixels(tiles)).expect(INSIDE))?;
                stats.clamped_tiles += tiles.count();
            }
        }
    }

    fn replace(
        &mut self,
        job: &mut Job<'a>,
        clear: Option<Rgba32>,
        stats: &mut Stats,
    ) -> Result<(), rsp::Error> {
        let (kernels, sums) = (self.kernels, &self.accumulator.sums);
        if let Some(color) = clear {
            Rdpq::attach(job, sums).clear(color);
        }
        self.sum(job, self.depth, stats)?;
        stats.merged_pixels = area(self.screen.bounds());
        let screen = self.screen;
        timed(job, self.stopwatch, |job| {
            match (self.bloom.take(), self.exposure) {
                (Some(bloom), gain) => bloom.record(job, kernels, sums, screen, Base::Black, gain),
                (None, Some(gain)) => kernels.expose(job, sums, screen, Base::Black, gain),
                (None, None) => kernels.convert(job, sums, screen),
            }
        })
    }

    fn merge(
        &mut self,
        job: &mut Job<'a>,
        half: Option<&'a HalfScratch>,
        stats: &mut Stats,
    ) -> Result<(), rsp::Error> {
        let touched = self.touched(half.is_some());
        if touched.is_empty() {
            if let Some(bloom) = &mut self.bloom {
                bloom.note_darkness();
            }
            return Ok(());
        }
        let depth = match (self.depth, half) {
            (Some(depth), Some(half)) => Some(self.reduce(job, depth, half, &touched)?),
            (depth, _) => depth,
        };
        self.sum(job, depth, stats)?;

        let whole = [self.screen.bounds()];
        let merged = if self.bloom.is_some() {
            &whole[..]
        } else {
            &touched
        };
        stats.merged_pixels = merged.iter().copied().map(area).sum();
        timed(job, self.stopwatch, |job| match half {
            None => self.merge_full(job, merged),
            Some(half) => self.merge_half(job, half, merged),
        })?;

        // The layer is black between batches, so kernels may read past what was drawn.
        let mut rdpq = Rdpq::attach(job, &self.accumulator.sums);
        rdpq.set_mode_fill(Rgba32::default());
        for rect in touched {
            let rect = if half.is_some() { halved(rect) } else { rect };
            let (right, bottom) = (rect.right() as i32, rect.bottom() as i32);
            rdpq.fill_rectangle(rect.x.into(), rect.y.into(), right, bottom);
        }
        Ok(())
    }

    /// The parts of the screen that the shapes may change.
    fn touched(&self, is_half: bool) -> Vec<Rect> {
        let screen = self.screen.bounds();
        if !self.is_guarded || self.list.len() <= MOST_TRIMMED {
            return touched::rectangles(self.list.bounds(self.raster.bounds), screen, is_half);
        }
        // The guard has been over every shape already.
        let lit = self
            .guard
            .lit()
            .rectangles()
            .map(|tiles| self.raster.pixels(tiles));
        match is_half {
            true => touched::rectangles(lit, screen, is_half),
            false => lit.collect(),
        }
    }

    /// Copies the touched rows of `depth` at half size.
    fn reduce(
        &self,
        job: &mut Job<'a>,
        depth: Source<'a, Depth16>,
        half: &'a HalfScratch,
        touched: &[Rect],
    ) -> Result<Source<'a, Depth16>, rsp::Error> {
        let rows = rows_of(touched, depth.bounds());
        let reduced = half.depth.target().sub(halved(rows)).expect(INSIDE);
        self.kernels
            .reduce_depth(job, depth.sub(rows).expect(INSIDE), reduced)?;
        Ok(half.depth.source())
    }

    fn merge_full(&mut self, job: &mut Job<'a>, rects: &[Rect]) -> Result<(), rsp::Error> {
        if let Some(bloom) = self.bloom.take() {
            return bloom.record(
                job,
                self.kernels,
                &self.accumulator.sums,
                self.screen,
                Base::Target,
                self.exposure,
            );
        }
        let kernels = self.kernels;
        rects.iter().try_for_each(|&rect| {
            let sums = self.accumulator.sums.source().sub(rect).expect(INSIDE);
            let screen = self.screen.sub(rect).expect(INSIDE);
            match self.exposure {
                Some(gain) => kernels.expose(job, sums, screen, Base::Target, gain),
                None => kernels.merge(job, sums, screen, self.operation()),
            }
        })
    }

    fn merge_half(
        &mut self,
        job: &mut Job<'a>,
        half: &'a HalfScratch,
        rects: &[Rect],
    ) -> Result<(), rsp::Error> {
        let (kernels, sums) = (self.kernels, &self.accumulator.sums);
        let (packed, screen, operation) = (half.packed.target(), self.screen, self.operation());
        match (self.bloom.take(), self.exposure) {
            (Some(bloom), gain) => bloom.record(job, kernels, sums, packed, Base::Black, gain)?,
            (None, Some(gain)) => kernels.expose(job, sums, packed, Base::Black, gain)?,
            (None, None) => {
                let merge = |&rect| kernels.merge_half(job, sums, packed, screen, rect, operation);
                return rects.iter().try_for_each(merge);
            }
        }
        let upsample = |&rect| kernels.upsample(job, packed, screen, rect, operation);
        rects.iter().try_for_each(upsample)
    }

    /// The blender has already taken the quarter of [`Blend::AddQuarter`].
    fn operation(&self) -> rsp::Blend {
        match self.blend {
            Blend::Subtract => rsp::Blend::Subtract,
            _ => rsp::Blend::Add,
        }
    }
}

/// The whole rows of `image` from the first of `rects` to the last.
fn rows_of(rects: &[Rect], image: Rect) -> Rect {
    let y = rects.iter().map(|rect| rect.y).min().unwrap_or(0);
    let bottom = rects.iter().map(|rect| rect.y + rect.height).max();
    let height = bottom.unwrap_or(0) - y;
    Rect { y, height, ..image }
}

fn timed<'a, R>(
    job: &mut Job<'a>,
    stopwatch: Option<&'static Stopwatch>,
    record: impl FnOnce(&mut Job<'a>) -> R,
) -> R {
    match stopwatch {
        Some(stopwatch) => job.timed(stopwatch, record),
        None => record(job),
    }
}

//! Recording a batch: its shapes, and the way from the sums to the screen.

use core::cell::Cell;

use rcp::{Depth16, Job, Rect, Rgba32, Source, Stopwatch, Target};
use rdpq::{ColorPixel, Rdpq};
use rsp::sprites::Guarding;
use rsp::{Base, Gain};

use super::{Batch, Route};
use crate::blend::Blend;
use crate::layer::HalfScratch;
use crate::list::{self, Style};
use crate::touched::halved;

/// What a batch came to, from [`Layer::stats`](crate::Layer::stats) or
/// [`Canvas::stats`](crate::Canvas::stats).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// How many times the RDP drew. More than one means that the guard stepped in.
    pub rounds: u32,
    /// The area that the guard clamped over all rounds, in tiles of 16x16 screen pixels.
    pub clamped_tiles: u32,
    /// The pixels of the screen that the RSP wrote.
    pub merged_pixels: u32,
}

fn area(rect: Rect) -> u32 {
    u32::from(rect.width) * u32::from(rect.height)
}

/// Records more light into a batch's sums, given those and their ceiling.
pub(crate) type MoreLight<'f, 'a> = &'f mut dyn FnMut(&mut Job<'a>, Target<'a, Rgba32>, u8);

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
    #[inline]
    pub fn finish(self, job: &mut Job<'a>) {
        self.record(job, None);
    }

    /// As [`Batch::finish`], with more light from `add`, which is given the sums and their ceiling
    /// once the shapes are drawn. All of the layer then counts as touched.
    #[track_caller]
    pub(crate) fn finish_after(self, job: &mut Job<'a>, add: MoreLight<'_, 'a>) {
        assert!(
            self.blend == Blend::Add,
            "sparks and sprites share a layer only to add: begin both with Blend::Add"
        );
        assert!(
            !self.shapes.raster.is_half,
            "sparks do not go with a half-resolution layer: use Layer::new"
        );
        self.record(job, Some(add));
    }

    #[track_caller]
    #[inline(never)]
    #[rcp::hot(sprite, 7)]
    fn record(mut self, job: &mut Job<'a>, more: Option<MoreLight<'_, 'a>>) {
        self.unfinished.0 = false;
        self.stats().set(Stats::default());
        if self.is_guarded {
            self.kernels = self.kernels.with_ceiling(self.ceiling());
        }
        let recorded = match self.route {
            Route::Replace { clear } => self.replace(job, clear, more),
            _ if self.blend == Blend::Average => {
                self.draw_shapes(job, self.screen, self.depth, None);
                Ok(())
            }
            Route::Merge => self.merge(job, None, more),
            Route::MergeHalf(scratch) => self.merge(job, Some(scratch), more),
        };
        (self.accumulator.spare).set(Some(self.shapes.into_workspace()));
        if let Err(error) = recorded {
            panic!("{error}");
        }
    }

    fn stats(&self) -> &Cell<Stats> {
        &self.accumulator.stats
    }

    #[inline]
    fn ceiling(&self) -> u8 {
        rsp::ceiling(self.exposure.unwrap_or(Gain::ONE), self.bloom.is_some())
    }

    /// Has the engine draw the shapes, if there are any, into `target`.
    #[track_caller]
    #[inline]
    fn draw_shapes<P: ColorPixel>(
        &mut self,
        job: &mut Job<'a>,
        target: Target<'a, P>,
        depth: Option<Source<'a, Depth16>>,
        guard: Option<(Target<'a, Rgba32>, Guarding)>,
    ) {
        if self.shapes.workspace.list.is_empty() {
            return;
        }
        if let Err(error) =
            rdpq::check_target(target.source()).and(depth.map_or(Ok(()), rdpq::check_target))
        {
            panic!("{error}");
        }
        let depth = depth.map(|depth| {
            assert!(
                depth.stride() == target.stride(),
                "the depth buffer's stride is {} pixels: the RDP needs it to be {}",
                depth.stride(),
                target.stride(),
            );
            job.lend(depth.region()).bits()
        });
        let (style, size) = (
            Style {
                blend: self.blend,
                depth,
            },
            [target.width(), target.height()],
        );
        self.shapes.close(job, style);
        let setup = style.setup(
            P::FORMAT,
            target.stride(),
            job.lend(target.region()).bits(),
            size,
        );
        let list = &mut self.shapes.workspace.list;
        // SAFETY: the target, the depths and the textures were checked and lent, and the scissor
        // is the target's.
        unsafe { (self.accumulator.engine).draw(job, &setup, list, size, depth.is_some(), guard) };
        self.stats().update(|stats| Stats { rounds: 1, ..stats });
    }

    /// Adds all light into the accumulator, whose channels are at most `base` before.
    #[track_caller]
    #[inline(never)]
    #[rcp::hot(sprite, 7)]
    fn sum(
        &mut self,
        job: &mut Job<'a>,
        depth: Option<Source<'a, Depth16>>,
        base: u8,
        more: Option<MoreLight<'_, 'a>>,
    ) {
        let (sums, ceiling) = (self.accumulator.sums.target(), self.ceiling());
        let shift = self.blend.shift();
        let guard = (
            sums,
            Guarding {
                base,
                ceiling,
                shift,
            },
        );
        self.draw_shapes(job, sums, depth, self.is_guarded.then_some(guard));
        if let Some(add) = more {
            add(job, sums, ceiling);
        }
    }

    #[track_caller]
    #[inline(never)]
    fn replace(
        &mut self,
        job: &mut Job<'a>,
        clear: Option<Rgba32>,
        more: Option<MoreLight<'_, 'a>>,
    ) -> Result<(), rsp::Error> {
        let (kernels, sums, screen) = (self.kernels, &self.accumulator.sums, self.screen);
        if let Some(color) = clear {
            Rdpq::attach(job, sums).clear(color);
        }
        let base = clear.map_or(rsp::WHITE, |color| color.r.max(color.g).max(color.b));
        self.sum(job, self.depth, base, more);
        let merged_pixels = area(screen.bounds());
        self.stats().update(|stats| Stats {
            merged_pixels,
            ..stats
        });
        timed(job, self.stopwatch, |job| {
            match (self.bloom.take(), self.exposure) {
                (Some(bloom), gain) => bloom.record(job, kernels, sums, screen, Base::Black, gain),
                (None, Some(gain)) => kernels.expose(job, sums, screen, Base::Black, gain),
                (None, None) => kernels.convert(job, sums, screen),
            }
        })
    }

    #[track_caller]
    #[inline]
    fn merge(
        &mut self,
        job: &mut Job<'a>,
        half: Option<&'a HalfScratch>,
        more: Option<MoreLight<'_, 'a>>,
    ) -> Result<(), rsp::Error> {
        let whole = [self.screen.bounds()];
        let touched = &mut self.shapes.workspace.touched;
        if more.is_some() {
            touched.insert_all();
        }
        let touched = touched.take_rectangles(half.is_some());
        if !touched.is_empty() {
            let depth = match (self.depth, half) {
                (Some(depth), Some(half)) => Some(self.reduce(job, depth, half, &touched)?),
                (depth, _) => depth,
            };
            self.sum(job, depth, 0, more);

            let merged = if self.bloom.is_some() {
                &whole[..]
            } else {
                &touched
            };
            let merged_pixels = merged.iter().copied().map(area).sum();
            self.stats().update(|stats| Stats {
                merged_pixels,
                ..stats
            });
            timed(job, self.stopwatch, |job| match half {
                None => self.merge_full(job, merged),
                Some(half) => self.merge_half(job, half, merged),
            })?;
            self.clear(job, &touched);
        } else if let Some(bloom) = &mut self.bloom {
            bloom.note_darkness();
        }
        self.shapes.workspace.touched.give_back(touched);
        Ok(())
    }

    /// The layer is black between batches, so kernels may read past what was drawn.
    #[inline]
    fn clear(&self, job: &mut Job<'a>, touched: &[Rect]) {
        let is_half = self.shapes.raster.is_half;
        let rects = (touched.iter()).map(|&rect| if is_half { halved(rect) } else { rect });
        list::clear(job, &self.accumulator.sums, rects);
    }

    /// Copies the touched rows of `depth` at half size.
    #[inline(never)]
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

    #[inline]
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

    #[inline(never)]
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

//! One frame's sparks.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::ops::Range;
use core::slice::IterMut;

use rcp::cache::Line;
use rcp::{Buffer, Depth16, Job, Region, Rgba16, Source, Target};
use rsp::Gain;
use rsp::sparks::{Camera, Levels, Onto, Run};

use super::{Spark, SparkSheet, Sparks};
use crate::batch::Batch;
use crate::blend::Blend;
use crate::bloom::gain;
use crate::unfinished::Unfinished;

/// Sparks on their way to the screen, from [`Sparks::begin`].
///
/// Choose its options, draw in any order, and [`finish`](Self::finish) it into a job. It has no limit
/// but memory. It and then the job borrow the screen and the arrays, so this does not compile:
///
/// ```compile_fail,E0502
/// # use glow::*; use rcp::*;
/// # fn f(sparks: &Sparks, screen: &Surface<Rgba16>, mut stars: Buffer<Spark>, queue: &mut impl Backend) {
/// let (mut batch, mut job) = (sparks.begin(screen, Blend::Add), Job::new());
/// batch.draw_array(&stars);
/// batch.finish(&mut job);
/// stars.as_mut_slice()[0] = Spark::new(9.0, 9.0); // the job has the array
/// queue.submit(job);
/// # }
/// ```
#[must_use = "a batch draws nothing until it is finished"]
pub struct SparkBatch<'a> {
    /// The unwritten end of the buffer that [`SparkBatch::draw`] is filling.
    room: IterMut<'a, Line>,
    /// With these on the heap, no call sees the batch's address, and `room` can stay in registers.
    notes: Box<Notes<'a>>,
}

/// A batch's options, and what has been drawn into it.
struct Notes<'a> {
    /// The batch's room, and before it the sparks that are in no run yet.
    open: Region<'a>,
    /// For the buffers taken from the pool.
    tokens: Vec<Rc<()>>,
    /// How many sparks those hold.
    capacity: usize,
    runs: Vec<Run<'a>>,
    camera: Option<Camera>,
    sheet: Option<&'a SparkSheet>,
    sparks: &'a Sparks,
    screen: Target<'a, Rgba16>,
    blend: Blend,
    depth: Option<Source<'a, Depth16>>,
    exposure: Gain,
    unfinished: Unfinished,
}

impl<'a> SparkBatch<'a> {
    #[inline]
    pub(super) fn new(sparks: &'a Sparks, screen: Target<'a, Rgba16>, blend: Blend) -> Self {
        Self {
            room: IterMut::default(),
            notes: Box::new(Notes {
                open: Region::from_slice::<Spark>(&[]),
                tokens: Vec::new(),
                capacity: 0,
                runs: Vec::new(),
                camera: None,
                sheet: None,
                sparks,
                screen,
                blend,
                depth: None,
                exposure: Gain::ONE,
                unfinished: Unfinished::default(),
            }),
        }
    }

    /// Hides each pixel that is not nearer than `depth`, the scene's depth buffer, which stays as it
    /// is. It may be the RDP's or a Voodoo's: see [`Spark::depth`] and [`Camera::depth_format`].
    ///
    /// # Panics
    /// Unless `depth` has the screen's size.
    #[track_caller]
    pub fn depth_test(mut self, depth: impl Into<Source<'a, Depth16>>) -> Self {
        let depth = depth.into();
        (self.notes.sparks).check_size("depth buffer", (depth.width(), depth.height()));
        self.notes.depth = Some(depth);
        self
    }

    /// Multiplies all of its light by `factor`, from 0 to 16, before any of it stops at white.
    #[inline]
    pub fn exposure(mut self, factor: f32) -> Self {
        self.notes.exposure = gain(factor);
        self
    }

    /// Has the sparks drawn from now on lie in the world that `camera` sees, or with `None` on the
    /// screen, as they do at first.
    #[inline]
    pub fn set_camera(&mut self, camera: impl Into<Option<Camera>>) {
        self.notes.close_run(self.room.len());
        self.notes.camera = camera.into();
    }

    /// Has the sparks drawn from now on take their [frames](Spark::frame) from `sheet`.
    #[inline]
    pub fn set_sheet(&mut self, sheet: &'a SparkSheet) {
        if !(self.notes.sheet).is_some_and(|set| core::ptr::eq(set, sheet)) {
            self.notes.close_run(self.room.len());
            self.notes.sheet = Some(sheet);
        }
    }

    /// Adds one spark.
    ///
    /// # Panics
    /// When the heap is full.
    #[inline(always)]
    pub fn draw(&mut self, spark: Spark) {
        let place = match self.room.next() {
            Some(place) => place,
            None => {
                self.room = self.notes.take_buffer().iter_mut();
                self.room.next().expect("no buffer is empty")
            }
        };
        // Claiming the line saves reading what it held before.
        place.claim();
        *bytemuck::cast_mut(place) = spark;
    }

    /// Adds all sparks of `array`. The RSP reads them where they lie, so an array that has not
    /// changed since the last frame costs the CPU nothing for each.
    #[inline]
    pub fn draw_array(&mut self, array: &'a Buffer<Spark>) {
        self.notes.push_run(array.region());
    }

    /// The same for a part of `array`.
    ///
    /// # Panics
    /// If `part` does not lie inside it.
    #[track_caller]
    #[inline]
    pub fn draw_part(&mut self, array: &'a Buffer<Spark>, part: Range<usize>) {
        assert!(
            part.start <= part.end && part.end <= array.len(),
            "an array of {} sparks has no part {part:?}: keep the range inside it",
            array.len()
        );
        let bytes = size_of::<Spark>();
        self.notes
            .push_run((array.region()).slice(part.start * bytes, part.len() * bytes));
    }

    /// Appends the batch to `job`. What the job draws on the screen before is under it, and what
    /// it draws after is over it.
    ///
    /// # Panics
    /// When the heap is full, or if the screen or the depth buffer is a part of a surface that DMA
    /// cannot reach: its left edge and stride must be multiples of 4 pixels.
    #[track_caller]
    #[inline]
    pub fn finish(mut self, job: &mut Job<'a>) {
        self.notes.close_run(self.room.len());
        self.notes.merge(job);
    }

    /// Finishes `sprites` with these sparks in its sums, so that both share its screen, exposure and
    /// bloom. The sparks keep their own depth test. All of the layer or canvas is then merged.
    ///
    /// # Panics
    /// As both batches' `finish`. Also unless both are for [`Blend::Add`], the layer has the sparks'
    /// size and full resolution, and only `sprites` has an exposure.
    #[track_caller]
    #[inline]
    pub fn finish_with(mut self, sprites: Batch<'a>, job: &mut Job<'a>) {
        self.notes.close_run(self.room.len());
        self.notes.join(sprites, job);
    }

    /// Ends the batch and draws nothing. Merely dropping one that was drawn into panics.
    pub fn discard(mut self) {
        self.notes.unfinished.0 = false;
    }
}

impl<'a> Notes<'a> {
    #[track_caller]
    fn merge(&mut self, job: &mut Job<'a>) {
        self.unfinished.0 = false;
        let (onto, exposure) = match self.blend {
            Blend::Subtract => (Onto::Shadow(self.screen), self.exposure.bits()),
            Blend::AddQuarter => (Onto::Scene(self.screen), self.exposure.bits() / 4),
            _ => (Onto::Scene(self.screen), self.exposure.bits()),
        };
        self.record(job, onto, Levels::exposed(Gain::from_bits(exposure)));
    }

    #[track_caller]
    fn join(&mut self, mut sprites: Batch<'a>, job: &mut Job<'a>) {
        (self.unfinished.0, sprites.unfinished.0) = (false, false);
        assert!(
            self.blend == Blend::Add,
            "sparks and sprites share a layer only to add: begin both with Blend::Add"
        );
        assert!(
            self.exposure == Gain::ONE,
            "sparks that finish with sprites share their exposure: set it on the sprites' batch"
        );
        sprites.finish_after(job, &mut |job, sums, ceiling| {
            (self.sparks).check_size("layer", (sums.width(), sums.height()));
            self.record(job, Onto::Layer(sums), Levels::under(ceiling));
        });
    }

    #[track_caller]
    fn record(&mut self, job: &mut Job<'a>, onto: Onto<'a>, levels: Levels) {
        self.tokens.drain(..).for_each(|token| job.keep(token));
        let workspace = &self.sparks.workspace;
        if let Err(error) = rsp::sparks::draw(job, workspace, &self.runs, onto, self.depth, levels)
        {
            panic!("cannot draw the sparks: {error}");
        }
    }

    #[cold]
    #[inline(never)]
    fn take_buffer(&mut self) -> &'a mut [Line] {
        self.close_run(0);
        self.unfinished.0 = true;
        // SAFETY: only this batch writes the sparks, and it has ended when `record` gives the token to
        // the job that is lent the region.
        let lease = unsafe { self.sparks.pool.lease(self.capacity) };
        self.capacity += lease.sparks.len();
        self.open = lease.region;
        self.tokens.push(lease.token);
        lease.sparks
    }

    /// Makes a run of the sparks drawn one by one since the last, which left room for so many.
    fn close_run(&mut self, room: usize) {
        let room = room * size_of::<Spark>();
        let written = self.open.len() - room;
        self.push_run(self.open.slice(0, written));
        self.open = self.open.slice(written, room);
    }

    fn push_run(&mut self, sparks: Region<'a>) {
        if !sparks.is_empty() {
            self.unfinished.0 = true;
            self.runs.push(Run {
                sparks,
                camera: self.camera,
                sheet: self.sheet.map(SparkSheet::texels),
            });
        }
    }
}

impl Extend<Spark> for SparkBatch<'_> {
    #[inline]
    fn extend<I: IntoIterator<Item = Spark>>(&mut self, sparks: I) {
        sparks.into_iter().for_each(|spark| self.draw(spark));
    }
}

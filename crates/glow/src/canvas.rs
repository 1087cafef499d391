//! A whole scene in 32 bits.

use rcp::{Backend, Job, Rgba16, Rgba32, Target};
use rdpq::{Blender, BlenderColor, FirstFactor, Rdpq, SecondFactor};

use crate::accumulator::{Accumulator, Error, or_panic};
use crate::batch::{Batch, Route, Stats};
use crate::blend::Blend;
use crate::bloom::Bloom;

/// A buffer in which the whole picture is summed, at 1/8, before it replaces the screen.
///
/// It is the cheapest mode when light fills the screen, and the one in which exposure and bloom
/// act on the scene too.
pub struct Canvas(Accumulator);

fn eighth(color: Rgba32) -> Rgba32 {
    Rgba32::rgb(color.r >> 3, color.g >> 3, color.b >> 3)
}

impl Canvas {
    /// A canvas for a screen of this size, at 4 bytes a pixel.
    ///
    /// # Panics
    /// With the [`Error`] of [`Canvas::try_new`].
    #[track_caller]
    pub fn new(backend: &mut impl Backend, width: u16, height: u16) -> Self {
        or_panic(Self::try_new(backend, width, height))
    }

    /// A canvas, if the size suits and the heap has room. The first asks `backend` which
    /// microcode the machine can run.
    pub fn try_new(backend: &mut impl Backend, width: u16, height: u16) -> Result<Self, Error> {
        Accumulator::new(backend, [width, height], 1).map(Self)
    }

    /// Starts a batch that is added to a plain `background` and then replaces `screen`.
    ///
    /// # Panics
    /// If `screen` is not of the size that the canvas was made for.
    #[track_caller]
    pub fn begin<'a>(
        &'a self,
        screen: impl Into<Target<'a, Rgba16>>,
        background: Rgba32,
    ) -> Batch<'a> {
        let clear = Some(eighth(background));
        Batch::new(&self.0, Route::Replace { clear }, screen.into(), Blend::Add)
    }

    /// Like [`Canvas::begin`], over a scene that `draw_scene` appends to `job` now.
    ///
    /// Its recorder is cleared to `background` and has a blender that stores an eighth of each
    /// pixel. Keep that blender and its fog and blend colours, and use no fill mode or dither:
    /// the guard takes the scene to be no brighter than white.
    ///
    /// The canvas holds the scene until the job has run, so it cannot be begun twice:
    ///
    /// ```compile_fail,E0502
    /// # use glow::*; use rcp::*;
    /// # fn f(mut canvas: Canvas, screen: &Surface<Rgba16>) {
    /// let mut job = Job::new();
    /// let lights = canvas.begin_over(&mut job, screen, Rgba32::BLACK, |_| ());
    /// canvas.begin(screen, Rgba32::BLACK).finish(&mut job);
    /// lights.finish(&mut job);
    /// # }
    /// ```
    #[track_caller]
    pub fn begin_over<'a>(
        &'a mut self,
        job: &mut Job<'a>,
        screen: impl Into<Target<'a, Rgba16>>,
        background: Rgba32,
        draw_scene: impl FnOnce(&mut Rdpq<'_, 'a>),
    ) -> Batch<'a> {
        let mut rdpq = Rdpq::attach(job, &self.0.sums);
        rdpq.clear(eighth(background));
        rdpq.set_fog_color(Rgba32::new(0, 0, 0, 32));
        rdpq.mode_blender(Some(Blender(
            BlenderColor::In,
            FirstFactor::FogAlpha,
            BlenderColor::Blend,
            SecondFactor::One,
        )));
        draw_scene(&mut rdpq);
        let route = Route::Replace { clear: None };
        Batch::new(&self.0, route, screen.into(), Blend::Add)
    }

    /// What its last finished batch came to. It waits until that batch's job has run, so ask after
    /// submitting it, or better before beginning the next frame's.
    pub fn stats(&mut self) -> Stats {
        self.0.stats()
    }

    /// The buffers for [`Batch::bloom`] on this canvas.
    pub fn new_bloom(&self) -> Result<Bloom, Error> {
        Bloom::new(&self.0)
    }
}

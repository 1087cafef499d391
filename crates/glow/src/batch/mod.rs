//! One frame's sprites for one layer or canvas.

mod draw;
mod finish;

use rcp::{Depth16, Rgba16, Rgba32, Source, Stopwatch, Target};
use rsp::{Gain, Kernels};

pub use finish::Stats;

use crate::accumulator::Accumulator;
use crate::blend::Blend;
use crate::bloom::{self, Bloom};
use crate::layer::HalfScratch;
use crate::list::Shapes;
use crate::raster::Raster;
use crate::unfinished::Unfinished;

/// How the sums reach the screen.
#[derive(Clone, Copy)]
pub(crate) enum Route<'a> {
    /// They replace it. They start from a colour at 1/8, or from what was drawn before.
    Replace { clear: Option<Rgba32> },
    /// They are merged into it.
    Merge,
    /// They are doubled in size and merged into it.
    MergeHalf(&'a HalfScratch),
}

/// Sprites and triangles on their way to the screen, from [`Layer::begin`](crate::Layer::begin)
/// or [`Canvas::begin`](crate::Canvas::begin).
///
/// Choose its options, [`draw`](Self::draw) in any order, and [`finish`](Self::finish) it into a
/// job. It and then the job borrow the screen and the textures, so none of these compile:
///
/// ```compile_fail,E0382
/// # use glow::*; use rcp::*;
/// # fn f<'a>(layer: &'a Layer, screen: &'a Surface<Rgba16>, flare: &'a Texture<'a>, job: &mut Job<'a>) {
/// let mut lights = layer.begin(screen, Blend::Add);
/// lights.finish(job);
/// lights.draw(Sprite::new(flare, 9.0, 9.0)); // too late
/// # }
/// ```
/// ```compile_fail,E0502
/// # use glow::*; use rcp::*;
/// # fn f(layer: &Layer, mut screen: Surface<Rgba16>, queue: &mut impl Backend) {
/// let mut job = Job::new();
/// layer.begin(&screen, Blend::Add).finish(&mut job);
/// screen.pixels_mut()[0] = Rgba16::WHITE; // the job has the screen
/// queue.submit(job);
/// # }
/// ```
/// ```compile_fail,E0505
/// # use glow::*; use rcp::*;
/// # fn f(layer: Layer, screen: &Surface<Rgba16>, queue: &mut impl Backend) {
/// let mut job = Job::new();
/// layer.begin(screen, Blend::Add).finish(&mut job);
/// drop(layer); // the job has the layer
/// queue.submit(job);
/// # }
/// ```
/// ```compile_fail,E0505
/// # use glow::*; use rcp::*;
/// # fn f(layer: &Layer, screen: &Surface<Rgba16>, art: Surface<Rgba16>) {
/// let (flare, mut job) = (Texture::from(&art), Job::new());
/// let mut lights = layer.begin(screen, Blend::Add);
/// lights.draw(Sprite::new(&flare, 9.0, 9.0));
/// drop(art); // the batch has the texture
/// lights.finish(&mut job);
/// # }
/// ```
/// ```compile_fail,E0277
/// # use glow::*; use rcp::*;
/// # fn f(layer: &Layer, screen: &Surface<Rgba32>) {
/// let lights = layer.begin(screen, Blend::Add); // the screen is not 16-bit
/// # }
/// ```
#[must_use = "a batch draws nothing until it is finished"]
pub struct Batch<'a> {
    accumulator: &'a Accumulator,
    kernels: Kernels,
    route: Route<'a>,
    screen: Target<'a, Rgba16>,
    blend: Blend,
    depth: Option<Source<'a, Depth16>>,
    exposure: Option<Gain>,
    bloom: Option<&'a mut Bloom>,
    stopwatch: Option<&'static Stopwatch>,
    shapes: Shapes<'a>,
    is_guarded: bool,
    pub(crate) unfinished: Unfinished,
}

impl<'a> Batch<'a> {
    #[track_caller]
    #[rcp::hot(sprite, 7)]
    pub(crate) fn new(
        accumulator: &'a Accumulator,
        route: Route<'a>,
        screen: Target<'a, Rgba16>,
        blend: Blend,
    ) -> Self {
        accumulator.check_size("screen", screen.source());
        let is_half = matches!(route, Route::MergeHalf(_)) && blend != Blend::Average;
        let mut workspace = accumulator.spare.take().unwrap_or_default();
        let is_merged = !matches!(route, Route::Replace { .. }) && blend != Blend::Average;
        workspace.touched.restart(screen.bounds(), !is_merged);
        Self {
            accumulator,
            kernels: accumulator.kernels,
            route,
            screen,
            blend,
            depth: None,
            exposure: None,
            bloom: None,
            stopwatch: None,
            shapes: Shapes::new(
                workspace,
                Raster::new(screen.bounds(), is_half),
                blend == Blend::Average,
            ),
            is_guarded: blend != Blend::Average,
            unfinished: Unfinished::default(),
        }
    }

    /// Hides each pixel that is not nearer than `depth`, the scene's Z buffer, which stays as it
    /// is. Give sprites their [`depth`](crate::Sprite::depth); for a Voodoo's buffer, see
    /// [`voodoo_depth`](crate::voodoo_depth).
    ///
    /// # Panics
    /// Unless `depth` has the screen's size. Finishing panics unless it also has no row padding
    /// and is aligned to 64 bytes, as a [`Surface`](rcp::Surface) is.
    #[track_caller]
    pub fn depth_test(mut self, depth: impl Into<Source<'a, Depth16>>) -> Self {
        let depth = depth.into();
        self.accumulator.check_size("depth buffer", depth);
        self.depth = Some(depth);
        self
    }

    /// Multiplies the sums by `gain` before they stop at white. They reach seven times white, so
    /// enough light is white at any gain from 1/7 up. A low gain leaves the guard less room for
    /// each round.
    ///
    /// # Panics
    /// For [`Blend::Subtract`] and [`Blend::Average`], which are no light.
    #[track_caller]
    pub fn exposure(mut self, gain: f32) -> Self {
        self.expect_light("exposure");
        self.exposure = Some(bloom::gain(gain));
        self
    }

    /// Spreads a halo round the brightest parts, and measures the average brightness.
    ///
    /// # Panics
    /// For [`Blend::Subtract`] and [`Blend::Average`], or if `bloom` was made for another size.
    #[track_caller]
    pub fn bloom(mut self, bloom: &'a mut Bloom) -> Self {
        self.expect_light("bloom");
        assert!(
            bloom.fits(self.accumulator.sums.source().bounds()),
            "this bloom is for a buffer of another size: make it with new_bloom on the layer or canvas that uses it"
        );
        self.bloom = Some(bloom);
        self
    }

    /// Switches the guard off. That saves the RSP a little time, and **a pixel under more than eight
    /// white layers wraps** to a darker colour.
    pub fn unguarded(mut self) -> Self {
        self.is_guarded = false;
        self
    }

    /// Has `stopwatch` time the RSP's last pass, from the sums to the screen, if there is one.
    pub fn timed(mut self, stopwatch: &'static Stopwatch) -> Self {
        self.stopwatch = Some(stopwatch);
        self
    }

    /// Ends the batch and draws nothing. Merely dropping one that was drawn into panics.
    pub fn discard(mut self) {
        self.unfinished.0 = false;
    }

    #[track_caller]
    fn expect_light(&self, effect: &str) {
        assert!(
            matches!(self.blend, Blend::Add | Blend::AddQuarter),
            "{effect} does not go with Blend::{:?}: use it on a batch that adds",
            self.blend
        );
    }
}

//! Thousands of small lights, which the RSP adds without the RDP.

mod batch;
mod pool;
mod sheet;
mod spark;

use rcp::{Backend, Rgba16, Target};
use rsp::sparks::Workspace;

use crate::accumulator::{Error, or_panic};
use crate::blend::Blend;
pub use batch::SparkBatch;
use pool::Pool;
pub use rsp::sparks::{Camera, DepthFormat};
pub use sheet::SparkSheet;
pub use spark::Spark;

/// Draws [`Spark`]s: flares and small textures that the RSP sums in its own memory.
///
/// The sums have eight bits and saturate, so there is no layer, no guard and no work for the RDP.
/// One of these serves any number of batches and jobs.
///
/// ```
/// use glow::{Blend, Rgba32, Spark, Sparks};
/// use rcp::{Job, Rgba16, Surface};
///
/// // Once: let sparks = Sparks::new(&mut queue, 320, 240);
/// fn lights<'a>(job: &mut Job<'a>, sparks: &'a Sparks, screen: &'a Surface<Rgba16>) {
///     let orange = Rgba32::rgb(255, 120, 30);
///     let mut batch = sparks.begin(screen.target(), Blend::Add);
///     batch.draw(Spark::new(160.0, 120.0).size(16.0, 16.0).tint(orange).opacity(0.4));
///     batch.finish(job);
/// }
/// ```
pub struct Sparks {
    size: (u16, u16),
    workspace: Workspace,
    pool: Pool,
}

impl Sparks {
    /// For a screen of this size. Memory is taken as batches need it, and kept.
    ///
    /// # Panics
    /// With the [`Error`] of [`Sparks::try_new`].
    #[track_caller]
    pub fn new(backend: &mut impl Backend, width: u16, height: u16) -> Self {
        or_panic(Self::try_new(backend, width, height))
    }

    /// The same, if the size suits and the heap has room. The sizes are those of a
    /// [`Layer`](crate::Layer), and one microcode runs on every back end.
    pub fn try_new(_backend: &mut impl Backend, width: u16, height: u16) -> Result<Self, Error> {
        let suits = |size| (1..=rdpq::MAX_TARGET_SIZE).contains(&size);
        if !suits(width) || !suits(height) || !width.is_multiple_of(4) {
            return Err(Error::Size { width, height });
        }
        Ok(Self {
            size: (width, height),
            workspace: Workspace::new()?,
            pool: Pool::default(),
        })
    }

    /// Takes now what a batch of `count` sparks needs when it finishes: 32 bytes for each.
    ///
    /// # Errors
    /// If the heap is full, which would otherwise make that batch panic.
    pub fn reserve(&self, count: usize) -> Result<(), Error> {
        Ok(self.workspace.reserve(count)?)
    }

    /// Starts a batch that joins what `screen` holds by `blend`.
    ///
    /// # Panics
    /// For [`Blend::Average`], or if `screen` is not of the size that this was made for.
    #[track_caller]
    #[inline]
    pub fn begin<'a>(
        &'a self,
        screen: impl Into<Target<'a, Rgba16>>,
        blend: Blend,
    ) -> SparkBatch<'a> {
        let screen = screen.into();
        self.check_size("screen", (screen.width(), screen.height()));
        assert!(
            blend != Blend::Average,
            "sparks are summed, so they cannot be averaged: use Blend::Add, or sprites"
        );
        SparkBatch::new(self, screen, blend)
    }

    #[track_caller]
    fn check_size(&self, name: &str, (width, height): (u16, u16)) {
        assert!(
            (width, height) == self.size,
            "the {name} is {width}x{height} and these sparks are for {}x{}: make them alike",
            self.size.0,
            self.size.1,
        );
    }
}

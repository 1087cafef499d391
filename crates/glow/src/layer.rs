//! Glow over an ordinary 16-bit scene.

use rcp::{Backend, Depth16, Rgba16, Surface, Target};

use crate::accumulator::{Accumulator, Error, or_panic};
use crate::batch::{Batch, Route, Stats};
use crate::blend::Blend;
use crate::bloom::Bloom;

/// How fine a [`Layer`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Resolution {
    /// A pixel for each of the screen's.
    #[default]
    Full,
    /// Half as many each way, smoothly enlarged: a quarter of the RDP's work, for soft light.
    Half,
}

/// The 16-bit images that a half-resolution layer needs, at its size.
pub(crate) struct HalfScratch {
    pub packed: Surface<Rgba16>,
    pub depth: Surface<Depth16>,
}

/// A buffer in which sprites are summed before they join a 16-bit scene.
///
/// Only the tiles that sprites touch are merged and cleared. It keeps nothing from one batch to
/// the next, so one layer serves any number of batches in a job, each with its own [`Blend`].
pub struct Layer {
    accumulator: Accumulator,
    half: Option<HalfScratch>,
}

impl Layer {
    /// A full-resolution layer for a screen of this size, at 4 bytes a pixel.
    ///
    /// # Panics
    /// With the [`Error`] of [`Layer::try_new`].
    #[track_caller]
    pub fn new(backend: &mut impl Backend, width: u16, height: u16) -> Self {
        or_panic(Self::try_new(backend, width, height, Resolution::Full))
    }

    /// A half-resolution layer for a screen of this size, at 2 bytes a screen pixel. Sprites are
    /// still placed in the screen's pixels.
    ///
    /// # Panics
    /// With the [`Error`] of [`Layer::try_new`].
    #[track_caller]
    pub fn half(backend: &mut impl Backend, width: u16, height: u16) -> Self {
        or_panic(Self::try_new(backend, width, height, Resolution::Half))
    }

    /// A layer, if the size suits and the heap has room. The first asks `backend` which
    /// microcode the machine can run.
    pub fn try_new(
        backend: &mut impl Backend,
        width: u16,
        height: u16,
        resolution: Resolution,
    ) -> Result<Self, Error> {
        let is_half = resolution == Resolution::Half;
        let accumulator = Accumulator::new(backend, [width, height], 1 + u16::from(is_half))?;
        let half = match is_half {
            true => Some(HalfScratch {
                packed: Surface::try_new(width / 2, height / 2)?,
                depth: Surface::try_new(width / 2, height / 2)?,
            }),
            false => None,
        };
        Ok(Self { accumulator, half })
    }

    /// Starts a batch that joins what `screen` holds by `blend`.
    ///
    /// # Panics
    /// If `screen` is not of the size that the layer was made for.
    #[track_caller]
    pub fn begin<'a>(&'a self, screen: impl Into<Target<'a, Rgba16>>, blend: Blend) -> Batch<'a> {
        let route = self.half.as_ref().map_or(Route::Merge, Route::MergeHalf);
        Batch::new(&self.accumulator, route, screen.into(), blend)
    }

    /// What its last finished batch came to. It waits until that batch's job has run, so ask after
    /// submitting it, or better before beginning the next frame's.
    pub fn stats(&mut self) -> Stats {
        self.accumulator.stats()
    }

    /// The buffers for [`Batch::bloom`] on this layer. Only the layer blooms, not the scene.
    pub fn new_bloom(&self) -> Result<Bloom, Error> {
        Bloom::new(&self.accumulator)
    }
}

//! The 32-bit buffer that sprites are summed in.

use alloc::boxed::Box;
use core::cell::Cell;

use rcp::{Backend, OutOfMemory, Pixel, Rgba32, Source, Surface};
use rsp::Kernels;
use rsp::sprites::Engine;

use crate::batch::Stats;
use crate::list::Workspace;

/// The RDP's scissor reaches no further.
const LARGEST: u16 = rdpq::MAX_TARGET_SIZE;

/// Why a layer, canvas or bloom could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The screen has a size that the RDP or the RSP cannot work on.
    #[error(
        "cannot glow on a {width}x{height} screen: use 1 to 1023 pixels each way and a width that \
         is a multiple of 4; at half resolution a multiple of 8, and an even height"
    )]
    Size {
        /// The width asked for.
        width: u16,
        /// The height asked for.
        height: u16,
    },
    /// The heap is full.
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
    /// The bloom kernel refuses the size.
    #[error(transparent)]
    Bloom(#[from] rsp::Error),
}

#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T, Error>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

pub(crate) struct Accumulator {
    pub sums: Surface<Rgba32>,
    pub kernels: Kernels,
    /// The last batch's memory: growing arrays anew would cost more than filling them.
    pub spare: Cell<Option<Box<Workspace>>>,
    pub engine: Engine,
    /// The last batch's figures that the CPU knows, with `rounds` at 1 if the engine has the rest.
    pub stats: Cell<Stats>,
    screen_size: [u16; 2],
}

impl Accumulator {
    /// A black one that is `divisor` times smaller each way than its screen.
    pub fn new(
        backend: &mut impl Backend,
        [width, height]: [u16; 2],
        divisor: u16,
    ) -> Result<Self, Error> {
        let suits = |size: u16, step| (1..=LARGEST).contains(&size) && size.is_multiple_of(step);
        if !suits(width, 4 * divisor) || !suits(height, divisor) {
            return Err(Error::Size { width, height });
        }
        Ok(Self {
            sums: Surface::try_new(width / divisor, height / divisor)?,
            kernels: Kernels::probe(backend),
            spare: Cell::default(),
            engine: Engine::new(width / divisor, height / divisor)?,
            stats: Cell::default(),
            screen_size: [width, height],
        })
    }

    pub fn stats(&mut self) -> Stats {
        let mut stats = self.stats.get();
        if stats.rounds != 0 {
            let report = self.engine.report();
            let side = self.engine.cell_size() * (self.screen_size[0] / self.sums.width());
            stats.rounds = report.rounds;
            stats.clamped_tiles = (report.clamped_cells * u32::from(side * side)).div_ceil(256);
        }
        stats
    }

    #[track_caller]
    pub fn check_size<P: Pixel>(&self, name: &str, image: Source<P>) {
        let [width, height] = self.screen_size;
        assert!(
            [image.width(), image.height()] == self.screen_size,
            "the {name} is {}x{} and the layer or canvas is for {width}x{height}: make them alike",
            image.width(),
            image.height(),
        );
    }
}

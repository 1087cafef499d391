//! The two builds of the microcode, and choosing between them.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rcp::{Backend, Buffer, Job};

use crate::CEILING;
use crate::command::Command;

const UNKNOWN: u32 = 0;
const LACKS_LFV: u32 = 1;
const HAS_LFV: u32 = 2;

static PROBED: AtomicU32 = AtomicU32::new(UNKNOWN);

/// Records RSP work into jobs. Both builds give the same pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernels {
    pub(crate) has_lfv: bool,
    pub(crate) ceiling: Option<u8>,
}

impl Kernels {
    /// The build for a console and for ares. It uses the `lfv` instruction, which cen64 lacks.
    pub const FAST: Self = Self::new(true);
    /// The slower build that runs everywhere.
    pub const PORTABLE: Self = Self::new(false);

    const fn new(has_lfv: bool) -> Self {
        Self {
            has_lfv,
            ceiling: None,
        }
    }

    /// The same kernels for a layer that is clamped between rounds of drawing: [`Kernels::clamp`]
    /// lowers it to `ceiling`, and [`Kernels::expose`] and [`Kernels::bloom`] treat all sums from
    /// there up alike, so that no clamp shows. Without this they read the whole byte.
    ///
    /// [`ceiling`](crate::ceiling()) tells the one for an exposure. Less than [`CEILING`] counts as that.
    #[must_use]
    pub fn with_ceiling(self, ceiling: u8) -> Self {
        Self {
            ceiling: Some(ceiling.max(CEILING)),
            ..self
        }
    }

    /// The fastest build that works on this machine. The first call runs a job and waits for it;
    /// later ones remember the answer.
    pub fn probe(backend: &mut (impl Backend + ?Sized)) -> Self {
        if PROBED.load(Relaxed) == UNKNOWN {
            let mut answer = Buffer::<u8>::new(16);
            let mut job = Job::new();
            let address = job.lend(answer.region()).bits();
            // SAFETY: the probe writes the 16 bytes just lent.
            unsafe { Self::PORTABLE.push(&mut job, Command::Probe, &[address]) };
            backend.submit(job);
            let works = answer.as_slice()[0] != 0;
            PROBED.store(if works { HAS_LFV } else { LACKS_LFV }, Relaxed);
        }
        Self::probed()
    }

    /// What [`Kernels::probe`] found, or [`Kernels::PORTABLE`] if it has not run.
    pub fn probed() -> Self {
        Self::new(PROBED.load(Relaxed) == HAS_LFV)
    }
}

//! Gathering runs until their texels fill a buffer that stays in the cache.

use super::run::{Run, Runs};
use super::texture::Zone;

/// Runs of one triangle, and room for their texels. It lives on the stack, so that in a
/// direct-mapped cache it cannot collide with the stages' own variables.
pub struct Batch {
    pub runs: Runs,
    pub zone: Zone,
    /// Meaningless unless the texture stage has run.
    pub texels: [u64; Self::TEXELS],
}

impl Batch {
    pub const TEXELS: usize = 128;

    #[inline(always)]
    pub fn new() -> Self {
        Self {
            runs: Runs::new(),
            zone: Zone::EMPTY,
            texels: [0; Self::TEXELS],
        }
    }

    /// Adds `run`, first giving the batch to `draw` whenever it has no room.
    #[inline(always)]
    pub fn push(&mut self, run: Run, draw: &mut dyn FnMut(&mut Self)) {
        if self.runs.is_full() || self.runs.pixels() + run.len() > Self::TEXELS {
            self.overflow(run, draw);
        } else {
            self.runs.push(run);
        }
    }

    /// Draws what is left, and makes ready for another triangle.
    #[inline]
    pub fn finish(&mut self, draw: &mut dyn FnMut(&mut Self)) {
        self.drain(draw);
        self.zone = Zone::EMPTY;
    }

    #[inline(never)]
    fn overflow(&mut self, run: Run, draw: &mut dyn FnMut(&mut Self)) {
        for x in (run.x()..run.end()).step_by(Self::TEXELS) {
            self.drain(draw);
            self.runs
                .push(Run::new(run.row(), x..run.end().min(x + Self::TEXELS)));
        }
    }

    /// Draws what is left.
    #[inline]
    pub fn drain(&mut self, draw: &mut dyn FnMut(&mut Self)) {
        if self.runs.pixels() != 0 {
            draw(self);
            self.runs.clear();
        }
    }
}

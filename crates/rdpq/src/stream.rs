//! Appending commands, with the syncs that they need.
//!
//! The RDP takes the next command while earlier pixels are still in its pipeline, so changing what
//! those pixels use corrupts them. As in libdragon's autosync, each primitive marks the resources
//! that it uses as busy, and a command that changes a busy one is preceded by that resource's sync.

use rcp::{Address, Job, Region};

use crate::command::{op, word};

/// Modes, combiner, images and all colours but the primitive one.
pub const PIPE: u8 = 1;
/// Tile descriptors.
pub const TILES: u8 = 2;
/// Texels and palettes.
pub const TMEM: u8 = 4;
/// All that a textured primitive uses.
pub const EVERYTHING: u8 = PIPE | TILES | TMEM;

/// The only way from this crate into a job.
pub struct Stream<'j, 'a> {
    job: &'j mut Job<'a>,
    /// The resources that earlier commands may still be using.
    busy: u8,
}

impl<'j, 'a> Stream<'j, 'a> {
    pub fn new(job: &'j mut Job<'a>) -> Self {
        // Another recorder may have drawn just before.
        let busy = EVERYTHING;
        Self { job, busy }
    }

    #[inline]
    pub fn lend(&mut self, region: Region<'a>) -> Address {
        self.job.lend(region)
    }

    pub fn embed(&mut self, bytes: &[u8]) -> Address {
        self.job.embed(bytes)
    }

    pub fn reserve(&mut self, words: usize) {
        self.job.reserve_rdp(words);
    }

    /// Appends whole commands that need no sync.
    #[inline(always)]
    pub fn push(&mut self, words: &[u64]) {
        // SAFETY: the crate pushes whole commands, takes its images from lent `Target`s, and
        // sends a scissor inside them before it draws.
        unsafe { self.job.push_rdp(words) }
    }

    /// Appends commands that go on using `resources` after the next has started.
    #[inline(always)]
    pub fn push_using(&mut self, resources: u8, words: &[u64]) {
        self.busy |= resources;
        self.push(words);
    }

    /// Appends a command that changes what the pipeline reads.
    pub fn change_pipe(&mut self, command: u64) {
        self.sync(PIPE);
        self.push(&[command]);
    }

    /// Appends the sync of each of `resources` that is busy.
    #[rcp::hot(sprite)]
    pub fn sync(&mut self, resources: u8) {
        let pending = self.busy & resources;
        self.busy &= !resources;
        for (resource, sync) in [
            (PIPE, op::SYNC_PIPE),
            (TILES, op::SYNC_TILE),
            (TMEM, op::SYNC_LOAD),
        ] {
            if pending & resource != 0 {
                self.push(&[word(sync, 0, 0)]);
            }
        }
    }
}

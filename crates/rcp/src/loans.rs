//! The memory that a job was lent.

use alloc::rc::Rc;
use alloc::vec::Vec;

use crate::fence::Fence;
use crate::region::Region;

/// How far back a new loan is compared. Older repeats are sorted out in bulk, so that a job with
/// thousands of textures does not take quadratic time.
const RECENT: usize = 16;

#[derive(Default)]
pub(crate) struct Loans<'a> {
    regions: Vec<Region<'a>>,
    /// What [`Job::keep`](crate::Job::keep) was given. No interrupt handler may drop these.
    tokens: Vec<Rc<()>>,
}

impl<'a> Loans<'a> {
    #[inline]
    pub fn add(&mut self, region: Region<'a>) {
        let mut recent = self.regions.iter().rev().take(RECENT);
        if !recent.any(|loan| loan.identity() == region.identity()) {
            if self.regions.len() == self.regions.capacity() {
                self.make_room();
            }
            self.regions.push(region);
        }
    }

    pub fn keep(&mut self, token: Rc<()>) {
        self.tokens.push(token);
    }

    #[cold]
    fn make_room(&mut self) {
        self.remove_repeats();
        self.regions.reserve(self.regions.len());
    }

    #[inline(never)]
    fn remove_repeats(&mut self) {
        self.regions.sort_unstable_by_key(Region::identity);
        self.regions.dedup_by_key(|loan| loan.identity());
    }

    /// Takes all of the memory out of the data cache.
    #[inline]
    pub fn flush(&mut self) {
        if self.regions.len() > RECENT {
            self.remove_repeats();
        }
        self.regions.iter().for_each(|loan| loan.flush());
    }

    /// Keeps the memory from the CPU until `fence`, and gives the emptied list for another job.
    #[inline]
    pub fn hold_until(mut self, fence: Fence) -> Loans<'static> {
        self.regions
            .drain(..)
            .for_each(|loan| loan.hold_until(fence));
        // Collecting in place changes the lifetime and keeps the allocation.
        let regions = self.regions.into_iter().map(|_| unreachable!()).collect();
        self.tokens.clear();
        Loans {
            regions,
            tokens: self.tokens,
        }
    }

    pub fn heap_bytes(&self) -> usize {
        crate::spare::heap_bytes(&self.regions) + crate::spare::heap_bytes(&self.tokens)
    }
}

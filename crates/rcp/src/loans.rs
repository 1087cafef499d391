//! The memory that a job was lent.

use alloc::vec::Vec;

use crate::fence::Fence;
use crate::region::Region;

/// How far back a new loan is compared. Older repeats are sorted out in bulk, so that a job with
/// thousands of textures does not take quadratic time.
const RECENT: usize = 16;

#[derive(Default)]
pub(crate) struct Loans<'a>(Vec<Region<'a>>);

impl<'a> Loans<'a> {
    #[inline]
    pub fn add(&mut self, region: Region<'a>) {
        let mut recent = self.0.iter().rev().take(RECENT);
        if !recent.any(|loan| loan.identity() == region.identity()) {
            if self.0.len() == self.0.capacity() {
                self.make_room();
            }
            self.0.push(region);
        }
    }

    #[cold]
    fn make_room(&mut self) {
        self.remove_repeats();
        self.0.reserve(self.0.len());
    }

    #[inline(never)]
    fn remove_repeats(&mut self) {
        self.0.sort_unstable_by_key(Region::identity);
        self.0.dedup_by_key(|loan| loan.identity());
    }

    /// Takes all of the memory out of the data cache.
    #[inline]
    pub fn flush(&mut self) {
        if self.0.len() > RECENT {
            self.remove_repeats();
        }
        self.0.iter().for_each(|loan| loan.flush());
    }

    /// Keeps the memory from the CPU until `fence`, and gives the emptied list for another job.
    #[inline]
    pub fn hold_until(mut self, fence: Fence) -> Loans<'static> {
        self.0.drain(..).for_each(|loan| loan.hold_until(fence));
        // Collecting in place changes the lifetime and keeps the allocation.
        Loans(self.0.into_iter().map(|_| unreachable!()).collect())
    }

    pub fn heap_bytes(&self) -> usize {
        crate::spare::heap_bytes(&self.0)
    }
}

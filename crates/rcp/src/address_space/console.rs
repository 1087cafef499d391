//! On the console a pointer's low bits are its physical address.

use core::ptr::NonNull;

use crate::region::Address;

/// How a job's addresses relate to memory.
#[derive(Default)]
pub struct AddressSpace(());

impl AddressSpace {
    #[inline]
    pub(crate) fn map(&mut self, block: NonNull<[u8]>) -> Address {
        Address::of(block.as_ptr())
    }

    /// The `len` bytes at `address`, through the data cache. They must be in memory that the job
    /// was lent, and that the RCP does not write.
    pub fn resolve(&self, address: u32, len: usize) -> Option<NonNull<[u8]>> {
        const CACHED: usize = 0x8000_0000;
        let start = core::ptr::with_exposed_provenance_mut(CACHED | address as usize);
        Some(NonNull::slice_from_raw_parts(NonNull::new(start)?, len))
    }
}

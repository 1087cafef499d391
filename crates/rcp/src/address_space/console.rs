//! On the console a pointer's low bits are its physical address.

use core::ptr::NonNull;

use crate::region::Address;

/// How a job's addresses relate to memory.
#[derive(Default)]
pub struct AddressSpace(());

impl AddressSpace {
    #[inline]
    pub(crate) fn map(&mut self, block: NonNull<[u8]>) -> Address {
        Address(block.addr().get() as u32 & 0x00FF_FFFF)
    }
}

#[inline]
pub(crate) fn is_uncached(pointer: *const u8) -> bool {
    pointer.addr() & 0x2000_0000 != 0
}

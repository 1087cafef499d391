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
}

//! Host pointers do not fit a command, so each job makes up addresses for what it is lent.

use alloc::vec::Vec;
use core::ptr::NonNull;

use crate::region::Address;

/// Blocks keep their alignment up to this, and are at least this far apart.
const SPACING: usize = 64;

/// How a job's addresses relate to memory: what a model of the RCP reads and writes through.
#[derive(Default)]
pub struct AddressSpace {
    blocks: Vec<(usize, NonNull<[u8]>)>,
}

impl AddressSpace {
    pub(crate) fn map(&mut self, block: NonNull<[u8]>) -> Address {
        if let Some(&(address, _)) = self
            .blocks
            .iter()
            .find(|(_, known)| core::ptr::eq(known.as_ptr(), block.as_ptr()))
        {
            return Address(address as u32);
        }
        let end = self.blocks.last().map_or(0, |(at, last)| at + last.len());
        let address = end.next_multiple_of(SPACING) + SPACING + block.addr().get() % SPACING;
        assert!(
            address + block.len() <= 1 << 24,
            "a job was lent more than the RCP's 16 MiB of addresses"
        );
        self.blocks.push((address, block));
        Address(address as u32)
    }

    /// The `len` bytes at `address`, if they are all in memory that the job was lent.
    ///
    /// The pointer is good until the back end's `submit` returns.
    pub fn resolve(&self, address: u32, len: usize) -> Option<NonNull<[u8]>> {
        let address = address as usize;
        let following = self.blocks.partition_point(|&(at, _)| at <= address);
        let (at, block) = self.blocks[following.checked_sub(1)?];
        let offset = address - at;
        (offset + len <= block.len()).then(|| {
            // SAFETY: just found to be inside the block.
            NonNull::slice_from_raw_parts(unsafe { block.cast::<u8>().add(offset) }, len)
        })
    }
}

//! Memory that the CPU and the RCP may read at the same time.

use core::cell::Cell;
use core::fmt;
use core::ptr::NonNull;

use bytemuck::Pod;

use crate::{Buffer, Fence, OutOfMemory, Region, cache};

/// A [`Buffer`] that is borrowed as ordinary memory is: `&` to read it and `&mut` to write it, by
/// the CPU and by the RCP alike. Jobs can therefore only read it, and never hold up the CPU's reads.
pub struct SharedBuffer<T: Pod> {
    buffer: Buffer<T>,
    /// A device may write it until the buffer's fence.
    lent_mut: Cell<bool>,
}

impl<T: Pod> SharedBuffer<T> {
    /// `len` zeroed elements, if the heap has room.
    pub fn try_new(len: usize) -> Result<Self, OutOfMemory> {
        let (buffer, lent_mut) = (Buffer::try_new(len)?, Cell::new(false));
        Ok(Self { buffer, lent_mut })
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.buffer.len()
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.buffer.is_empty()
    }

    /// Where the elements are. This does not wait for any device.
    #[inline]
    pub fn as_ptr(&self) -> NonNull<[T]> {
        NonNull::slice_from_raw_parts(self.buffer.start, self.len())
    }

    /// The elements, once no device writes them.
    #[inline]
    pub fn as_slice(&self) -> &[T] {
        if self.lent_mut.get() {
            self.take_back();
        }
        // SAFETY: the memory is ours and initialised, and any bits are a `T`. No device writes it
        // now, and letting one do so takes `&mut self`.
        unsafe { self.as_ptr().as_ref() }
    }

    #[cold]
    fn take_back(&self) {
        self.buffer.fence().wait();
        self.lent_mut.set(false);
    }

    /// The elements, once the RCP is done with them.
    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        self.buffer.as_mut_slice()
    }

    /// The whole buffer, for a job to read. No job may write it.
    #[inline]
    pub fn region(&self) -> Region<'_> {
        self.buffer.region()
    }

    /// For drivers: lets a device write the elements until `fence`. Reading, writing and dropping
    /// the buffer all wait for that fence.
    pub fn lend_mut(&mut self, fence: Fence) -> NonNull<[T]> {
        let region = self.buffer.region();
        // The CPU may have read lines into its cache even while a job had the buffer.
        cache::flush_range(region.as_ptr(), region.len());
        region.hold_until(fence);
        self.lent_mut.set(true);
        self.as_ptr()
    }
}

impl<T: Pod> fmt::Debug for SharedBuffer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SharedBuffer({} elements)", self.len())
    }
}

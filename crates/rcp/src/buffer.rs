//! Heap memory that the CPU and the RCP take turns with.

use alloc::alloc::{Layout, alloc_zeroed, dealloc};
use core::cell::Cell;
use core::ptr::NonNull;

use bytemuck::Pod;

use crate::fence::{Fence, Owner};
use crate::region::Region;

/// The RDP wants colour and depth images on 64 bytes, which also gives whole cache lines.
const ALIGNMENT: usize = 64;

/// The heap has no block of the size asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("out of memory for a buffer of {bytes} bytes: free or shrink other buffers")]
pub struct OutOfMemory {
    /// The size asked for.
    pub bytes: usize,
}

/// An array that is aligned for any DMA and shares no cache line.
///
/// CPU access and `drop` wait for the last job that borrowed it.
pub struct Buffer<T: Pod> {
    pub(crate) start: NonNull<T>,
    len: usize,
    layout: Layout,
    owner: Cell<Owner>,
}

// SAFETY: it owns its memory as a `Box` does, and a fence's timeline is `Sync`.
unsafe impl<T: Pod + Send> Send for Buffer<T> {}

impl<T: Pod> Buffer<T> {
    /// `len` zeroed elements.
    ///
    /// # Panics
    /// When the heap is full.
    #[track_caller]
    pub fn new(len: usize) -> Self {
        match Self::try_new(len) {
            Ok(buffer) => buffer,
            Err(error) => panic!("{error}"),
        }
    }

    /// `len` zeroed elements, if the heap has room.
    pub fn try_new(len: usize) -> Result<Self, OutOfMemory> {
        let bytes = len.saturating_mul(size_of::<T>());
        let layout = Layout::from_size_align(bytes.max(1), ALIGNMENT.max(align_of::<T>()))
            .map_err(|_| OutOfMemory { bytes })?
            .pad_to_align();
        // SAFETY: the layout is not empty.
        let start = NonNull::new(unsafe { alloc_zeroed(layout) }).ok_or(OutOfMemory { bytes })?;
        Ok(Self {
            start: start.cast(),
            len,
            layout,
            owner: Cell::new(Owner::Cpu),
        })
    }

    /// A copy of `elements`.
    #[track_caller]
    pub fn from_slice(elements: &[T]) -> Self {
        let mut buffer = Self::new(elements.len());
        buffer.as_mut_slice().copy_from_slice(elements);
        buffer
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The end of the last job that borrowed this buffer.
    pub fn fence(&self) -> Fence {
        match self.owner.get() {
            Owner::Cpu => Fence::DONE,
            Owner::Rcp(fence) => fence,
        }
    }

    /// The elements, once the RCP is done with them.
    pub fn as_slice(&mut self) -> &[T] {
        self.as_mut_slice()
    }

    /// The elements, once the RCP is done with them.
    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        if let Owner::Rcp(fence) = self.owner.get() {
            fence.wait();
            self.owner.set(Owner::Cpu);
        }
        // SAFETY: the memory is ours and initialised, any bits are a `T`, `&mut self` shows
        // that no job is being recorded with it, and submitted ones have finished.
        unsafe { core::slice::from_raw_parts_mut(self.start.as_ptr(), self.len) }
    }

    /// The whole buffer, for a job to read or write.
    #[inline]
    pub fn region(&self) -> Region<'_> {
        Region::owned(self.start.cast(), self.layout.size(), &self.owner)
            .slice(0, self.len * size_of::<T>())
    }
}

impl<T: Pod> Drop for Buffer<T> {
    fn drop(&mut self) {
        self.fence().wait();
        // SAFETY: allocated with this layout, and no job has it any more.
        unsafe { dealloc(self.start.as_ptr().cast(), self.layout) }
    }
}

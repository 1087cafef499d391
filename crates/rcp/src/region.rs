//! Ranges of memory as the RCP is lent them.

use core::cell::Cell;
use core::marker::PhantomData;
use core::ptr::NonNull;

use bytemuck::NoUninit;

use crate::address_space::AddressSpace;
use crate::cache;
use crate::fence::{Fence, Owner};

/// A physical address, valid for the job that gave it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address(pub(crate) u32);

impl Address {
    /// For drivers on the console: the physical address of `memory`, which lends nothing.
    #[inline]
    pub fn of<T: ?Sized>(memory: *const T) -> Self {
        Self(memory.addr() as u32 & 0x00FF_FFFF)
    }

    /// The 24 bits that go into a command.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The address `bytes` further on.
    #[inline]
    pub const fn offset(self, bytes: usize) -> Self {
        Self(self.0 + bytes as u32)
    }
}

/// Aligns constant data for DMA: `static ART: &Aligned<[u8]> = &Aligned(*include_bytes!(..))`.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(16))]
pub struct Aligned<T: ?Sized>(pub T);

/// What keeps a region's memory alive and unchanged while the RCP has it.
#[derive(Clone, Copy)]
enum Storage<'a> {
    /// A [`Buffer`](crate::Buffer), which waits for the job's fence.
    Buffer(&'a Cell<Owner>),
    /// Nothing is needed: it lives for ever, or its owner has promised.
    Lasting,
    /// Only the borrow, so submitting waits for the job.
    Borrowed,
}

/// Bytes that a job can be [lent](crate::Job::lend).
#[derive(Clone, Copy)]
pub struct Region<'a> {
    /// The allocation that this is a part of.
    pub(crate) whole: NonNull<[u8]>,
    pub(crate) offset: usize,
    len: usize,
    storage: Storage<'a>,
    borrow: PhantomData<&'a [u8]>,
}

impl<'a> Region<'a> {
    const fn new(start: NonNull<u8>, len: usize, storage: Storage<'a>) -> Self {
        Self {
            whole: NonNull::slice_from_raw_parts(start, len),
            offset: 0,
            len,
            storage,
            borrow: PhantomData,
        }
    }

    #[inline]
    pub(crate) fn owned(start: NonNull<u8>, len: usize, owner: &'a Cell<Owner>) -> Self {
        Self::new(start, len, Storage::Buffer(owner))
    }

    /// Constant data, for the RCP to read.
    pub const fn from_static(data: &'static Aligned<[u8]>) -> Self {
        Self::new(
            NonNull::from_ref(data).cast(),
            data.0.len(),
            Storage::Lasting,
        )
    }

    /// Ordinary memory, for the RCP to read. Nothing else keeps it alive, so a job that is lent
    /// it runs to its end inside `submit`.
    pub fn from_slice<T: NoUninit>(data: &'a [T]) -> Self {
        let start = NonNull::from_ref(data).cast();
        Self::new(start, size_of_val(data), Storage::Borrowed)
    }

    /// Memory that another runtime manages.
    ///
    /// # Safety
    /// It must stay allocated, and untouched by the CPU, until every job that is lent it has
    /// finished. If a job writes it, it must share no cache line with anything else.
    pub const unsafe fn from_raw(start: NonNull<u8>, len: usize) -> Self {
        Self::new(start, len, Storage::Lasting)
    }

    /// The `len` bytes from `offset` on.
    ///
    /// # Panics
    /// If they are not all inside.
    #[inline]
    #[track_caller]
    pub const fn slice(self, offset: usize, len: usize) -> Self {
        assert!(
            offset <= self.len && len <= self.len - offset,
            "the slice leaves its region"
        );
        Self {
            offset: self.offset + offset,
            len,
            ..self
        }
    }

    /// The size in bytes.
    #[inline]
    pub const fn len(self) -> usize {
        self.len
    }

    /// Whether the size is zero.
    pub const fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The first byte, for checking alignment and identity.
    #[inline]
    pub fn as_ptr(self) -> *const u8 {
        self.whole.cast::<u8>().as_ptr().wrapping_add(self.offset)
    }

    /// For drivers: hands the memory to a device that is not run by a job, and tells its address.
    /// The data cache is flushed, and the CPU cannot touch or free the memory before `fence`.
    pub fn lend_until(self, fence: Fence) -> Address {
        self.flush();
        self.hold_until(fence);
        AddressSpace::default().map(self.whole).offset(self.offset)
    }

    /// Takes the memory out of the data cache, unless it is known not to be there.
    #[inline]
    pub(crate) fn flush(self) {
        let start = self.whole.cast::<u8>().as_ptr();
        let with_rcp = match self.storage {
            Storage::Buffer(owner) => matches!(owner.get(), Owner::Rcp(_)),
            Storage::Lasting | Storage::Borrowed => false,
        };
        if !with_rcp && !cache::is_uncached(start) {
            cache::flush_range(start, self.whole.len());
        }
    }

    /// Keeps the memory from the CPU until `fence`. Any caller can make up a fence, so an earlier
    /// one is never forgotten before it has passed.
    #[inline]
    pub(crate) fn hold_until(self, fence: Fence) {
        match self.storage {
            Storage::Buffer(owner) => owner.set(Owner::Rcp(match owner.get() {
                Owner::Cpu => fence,
                Owner::Rcp(earlier) => earlier.followed_by(fence),
            })),
            Storage::Lasting => {}
            Storage::Borrowed => fence.wait(),
        }
    }

    /// Regions with the same identity need the same flush and the same wait.
    #[inline]
    pub(crate) fn identity(&self) -> (usize, usize, u8) {
        let storage = match self.storage {
            Storage::Buffer(_) => 0,
            Storage::Lasting => 1,
            Storage::Borrowed => 2,
        };
        (self.whole.addr().get(), self.whole.len(), storage)
    }
}

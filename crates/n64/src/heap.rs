//! The allocator: all RDRAM between the program and its stack.

use alloc::vec::Vec;
use core::alloc::{GlobalAlloc, Layout};
use core::ops::Range;
use core::ptr::NonNull;

use linked_list_allocator::Heap;

use crate::interrupt::Shared;
use crate::{Machine, cpu, queue};

/// The size of the stack, at the top of RDRAM.
pub const STACK_BYTES: usize = 128 << 10;

static HEAP: Shared<Heap> = Shared::new(Heap::empty());

/// The addresses that the heap covers.
#[inline]
pub fn range() -> Range<usize> {
    // Starting on a multiple of the data cache's size keeps which blocks share its lines with the
    // stack, and so a program's speed, from changing with the size of its code.
    let start = cpu::program_end().next_multiple_of(rcp::cache::SIZE_BYTES);
    start..0x8000_0000 + Machine::get().memory_bytes - STACK_BYTES
}

/// Bytes allocated. The [spare lists](rcp::spare) of finished jobs count as free.
pub fn used() -> usize {
    HEAP.with(|heap| heap.used() - rcp::spare::bytes())
}

/// Bytes not allocated, which need not be in one piece.
pub fn free() -> usize {
    HEAP.with(|heap| heap.free() + rcp::spare::bytes())
}

/// Runs `allocate` with the free memory below `address` out of reach, so that large buffers land
/// at `address` or above. That picks their RDRAM bank: each MiB keeps its own row open.
pub fn above<R>(address: usize, allocate: impl FnOnce() -> R) -> R {
    const PLUG_BYTES: usize = 4096;
    rcp::spare::release();
    let mut plugs = Vec::with_capacity(range().len() / PLUG_BYTES);
    loop {
        let mut plug = Vec::<u8>::new();
        if plug.try_reserve_exact(PLUG_BYTES).is_err() || plug.as_ptr().addr() >= address {
            break;
        }
        plugs.push(plug);
    }
    allocate()
}

/// # Safety
/// Call it once, before any allocation.
pub(crate) unsafe fn init() {
    let range = range();
    // SAFETY: nothing else lives between the program and the stack.
    HEAP.with(|heap| unsafe { heap.init(range.start as *mut u8, range.len()) });
}

/// Gives every block whole cache lines, so that DMA on one never disturbs its neighbour.
struct LineAllocator;

#[cfg_attr(target_arch = "mips64", global_allocator)]
#[cfg_attr(not(target_arch = "mips64"), expect(dead_code))]
static ALLOCATOR: LineAllocator = LineAllocator;

fn whole_lines(layout: Layout) -> Option<Layout> {
    Some(layout.align_to(rcp::cache::LINE_BYTES).ok()?.pad_to_align())
}

// SAFETY: blocks come from `Heap`, and go back to it with the layout that they were taken with.
unsafe impl GlobalAlloc for LineAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some(layout) = whole_lines(layout) else {
            return core::ptr::null_mut();
        };
        loop {
            match HEAP.with(|heap| heap.allocate_first_fit(layout)) {
                Ok(block) => return block.as_ptr(),
                // The heap is not full while jobs hold memory that they will give back.
                Err(()) if rcp::spare::release() || queue::wait_for_one() => {}
                Err(()) => return core::ptr::null_mut(),
            }
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if let (Some(block), Some(layout)) = (NonNull::new(block), whole_lines(layout)) {
            // SAFETY: the caller gives back a block from `alloc`.
            HEAP.with(|heap| unsafe { heap.deallocate(block, layout) });
        }
    }
}

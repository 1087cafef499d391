//! `malloc` and its kin, over the runtime's heap.
//!
//! Those of `tinyrlibc` do not check their sums, and a size that is read from a PC's file without
//! swapping its bytes is often near the top of the range.

use alloc::alloc::{Layout, alloc, dealloc};
use core::ffi::c_void;
use core::ptr;

/// A block has its size this far in front of it, which keeps the alignment of C's widest type.
const HEADER_BYTES: usize = 16;

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.checked_add(HEADER_BYTES)?, HEADER_BYTES).ok()
}

unsafe fn size_of_block(block: *mut c_void) -> usize {
    unsafe { block.byte_sub(HEADER_BYTES).cast::<usize>().read() }
}

// The compiler turns a call of this name and a fill with zeros into one of `calloc`, even within
// `calloc`. So the work has a name of its own.
#[unsafe(no_mangle)]
pub extern "C" fn malloc(size: usize) -> *mut c_void {
    allocate(size)
}

fn allocate(size: usize) -> *mut c_void {
    let header = layout(size).map_or(ptr::null_mut(), |layout| unsafe { alloc(layout) });
    if header.is_null() {
        return ptr::null_mut();
    }
    unsafe {
        header.cast::<usize>().write(size);
        header.add(HEADER_BYTES).cast()
    }
}

#[unsafe(no_mangle)]
extern "C" fn calloc(count: usize, size: usize) -> *mut c_void {
    let size = count.saturating_mul(size);
    let block = allocate(size);
    if !block.is_null() {
        unsafe { block.write_bytes(0, size) };
    }
    block
}

#[unsafe(no_mangle)]
unsafe extern "C" fn realloc(old: *mut c_void, size: usize) -> *mut c_void {
    let block = allocate(size);
    if !block.is_null() && !old.is_null() {
        unsafe {
            block.copy_from_nonoverlapping(old, size.min(size_of_block(old)));
            free(old);
        }
    }
    block
}

#[unsafe(no_mangle)]
unsafe extern "C" fn free(block: *mut c_void) {
    if !block.is_null() {
        let layout = layout(unsafe { size_of_block(block) });
        let layout = layout.expect("free was given a block that is damaged, or not from malloc");
        unsafe { dealloc(block.byte_sub(HEADER_BYTES).cast(), layout) };
    }
}

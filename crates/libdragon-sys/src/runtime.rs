//! What a `no_std` program needs from libdragon: an entry, a heap and somewhere to panic.

use core::alloc::{GlobalAlloc, Layout};
use core::fmt::{Display, Write};
use core::panic::PanicInfo;

/// Names the program's `fn() -> !`, which libdragon's start-up then calls.
#[macro_export]
macro_rules! entry {
    ($main:path) => {
        // It takes nothing and never returns, so it needs no trampoline.
        #[unsafe(export_name = "main")]
        extern "C" fn __libdragon_main() -> ! {
            $crate::fix_rdram_current();
            $main()
        }
    };
}

struct Newlib;

#[global_allocator]
static HEAP: Newlib = Newlib;

// SAFETY: `memalign` returns a block of that size and alignment, or null.
unsafe impl GlobalAlloc for Newlib {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: a layout's alignment is a power of two.
        unsafe { crate::memalign(layout.align() as _, layout.size() as _).cast() }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: the caller had it from `alloc`.
        unsafe { crate::free(block.cast()) }
    }
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    let (file, line) = info.location().map_or(("", 0), |at| (at.file(), at.line()));
    let (file, message) = (c_string(file), c_string(info.message()));
    // SAFETY: both end in NUL.
    unsafe { crate::debug_fail(file.as_ptr().cast(), line as _, message.as_ptr().cast()) }
}

/// As much of `text` as fits, off the heap: that may be why we panic.
fn c_string(text: impl Display) -> heapless::Vec<u8, 512> {
    let mut bytes = heapless::Vec::new();
    let _ = write!(bytes, "{text}\0");
    if bytes.last() != Some(&0) {
        bytes.truncate(bytes.capacity() - 1);
        let _ = bytes.push(0);
    }
    bytes
}

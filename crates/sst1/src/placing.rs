//! Keeping what every triangle uses apart in the console's direct-mapped data cache.
//!
//! Left to the allocator, the chip, a back end and the stack evict each other in some builds,
//! which makes a frame several percent slower.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

/// The size of that cache.
pub const CACHE_BYTES: usize = 8192;
const TRIES: usize = 8;

/// The addresses that `value` takes.
pub fn addresses<T>(value: &T) -> Range<usize> {
    let start = core::ptr::from_ref(value).addr();
    start..start + size_of::<T>()
}

/// The part of the stack that the caller, and the calls that it makes to draw, use most.
#[inline(never)]
pub fn stack() -> Range<usize> {
    let marker = 0u8;
    let top = addresses(core::hint::black_box(&marker)).start;
    top.wrapping_sub(1024)..top.wrapping_add(512)
}

/// Boxes `value`, if a few tries allow, where it shares no cache lines with `others`.
pub fn box_apart<T>(value: T, others: &[Range<usize>]) -> Box<T> {
    let mut refused = Vec::with_capacity(TRIES);
    loop {
        let place = Box::<T>::new_uninit();
        let own = addresses(&*place);
        let is_apart = |other: &Range<usize>| {
            let gap = own.start.wrapping_sub(other.start) % CACHE_BYTES;
            gap >= other.len() && gap + own.len() <= CACHE_BYTES
        };
        if refused.len() == TRIES || others.iter().all(is_apart) {
            return Box::write(place, value);
        }
        refused.push(place);
    }
}

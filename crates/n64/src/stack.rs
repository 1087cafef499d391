//! Noticing a stack overflow.
//!
//! Nothing in the hardware guards the stack's end. Every interrupt therefore looks at the stack
//! pointer, and for an overflow that is over by then, a canary lies at the end: a pattern that only
//! an overflow changes. It is checked at each vertical blank, and before any error is reported.

use crate::heap::{self, STACK_BYTES};

/// A frame need not write all of its bytes, so the canary is wider than most frames.
const CANARY_WORDS: usize = 64;
const PATTERN: u64 = 0x57AC_C0DE_57AC_C0DE;

/// The message for the error screen.
pub(crate) struct Overflow;

impl core::fmt::Display for Overflow {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let kib = STACK_BYTES >> 10;
        write!(
            f,
            "stack overflow: the stack has {kib} KiB, so put large values on the heap"
        )
    }
}

fn canary() -> impl Iterator<Item = *mut u64> {
    let end = heap::range().end as *mut u64;
    (0..CANARY_WORDS).map(move |word| end.wrapping_add(word))
}

pub(crate) fn place_canary() {
    // SAFETY: these are the stack's last bytes, and it is still nearly empty.
    canary().for_each(|word| unsafe { word.write_volatile(PATTERN) });
}

/// Whether the stack has ever reached its end.
pub(crate) fn has_overflowed() -> bool {
    // SAFETY: the words are aligned and inside RDRAM.
    canary().any(|word| unsafe { word.read_volatile() } != PATTERN)
}

#[inline(never)]
pub(crate) fn check_canary() {
    assert!(!has_overflowed(), "{Overflow}");
}

#[inline]
pub(crate) fn check_pointer(stack_pointer: usize) {
    assert!(stack_pointer >= heap::range().end, "{Overflow}");
}

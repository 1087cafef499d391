//! The little of libc that Glide programs use, as `include/libc` declares it.
//!
//! `tinyrlibc` has `qsort`, `strtol` and most of the strings, `libm` the mathematics,
//! and the runtime `memcpy` and its kin. Every function trusts its pointers as C's would.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "the contracts are those of C's standard"
)]

mod files;
mod math;
mod memory;
mod print;
mod scan;
mod strings;

use core::ffi::{CStr, c_char, c_int, c_long};
use core::ptr;

use tinyrlibc as _;

use super::{environment, fail, with};

unsafe fn bytes<'a>(string: *const c_char) -> &'a [u8] {
    unsafe { CStr::from_ptr(string) }.to_bytes()
}

#[unsafe(no_mangle)]
extern "C" fn exit(status: c_int) -> ! {
    super::exit(status)
}

#[unsafe(no_mangle)]
extern "C" fn atexit(handler: extern "C" fn()) -> c_int {
    with(|platform| platform.exit_handlers.push(handler));
    0
}

#[unsafe(no_mangle)]
extern "C" fn abort() -> ! {
    fail("the program called abort")
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __assert_failed(
    condition: *const c_char,
    file: *const c_char,
    line: c_int,
) -> ! {
    let [condition, file] =
        [condition, file].map(|text| unsafe { CStr::from_ptr(text) }.to_string_lossy());
    panic!("{file}:{line}: assertion failed: {condition}")
}

#[unsafe(no_mangle)]
unsafe extern "C" fn getenv(name: *const c_char) -> *const c_char {
    environment(unsafe { bytes(name) }, CStr::as_ptr).unwrap_or(ptr::null())
}

#[unsafe(no_mangle)]
extern "C" fn clock() -> c_long {
    with(|platform| platform.started.elapsed()).as_millis() as c_long
}

#[unsafe(no_mangle)]
extern "C" fn time(copy: Option<&mut c_long>) -> c_long {
    let seconds = with(|platform| platform.started.elapsed()).as_secs() as c_long;
    if let Some(copy) = copy {
        *copy = seconds;
    }
    seconds
}

#[unsafe(no_mangle)]
extern "C" fn labs(value: c_long) -> c_long {
    value.wrapping_abs()
}

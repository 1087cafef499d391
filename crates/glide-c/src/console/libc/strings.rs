//! What `tinyrlibc` lacks of `string.h`, and the searches, since its own never find a negative `char`.

use core::ffi::{c_char, c_int, c_void};
use core::ptr;

use super::bytes;
use super::memory::malloc;
use crate::global::Global;

unsafe extern "C" {
    fn strspn(text: *const c_char, among: *const c_char) -> usize;
    fn strcspn(text: *const c_char, among: *const c_char) -> usize;
}

/// Stores `text` and a NUL, and gives the place of that.
pub unsafe fn store(to: *mut c_char, text: &[u8]) -> *mut c_char {
    unsafe {
        to.copy_from(text.as_ptr().cast(), text.len());
        to.add(text.len()).write(0);
        to.add(text.len())
    }
}

/// The first of `places` from `start` that holds `wanted`.
unsafe fn search(
    start: *const u8,
    mut places: impl Iterator<Item = usize>,
    wanted: c_int,
) -> *const u8 {
    let found = places.find(|&at| unsafe { *start.add(at) } == wanted as u8);
    found.map_or(ptr::null(), |at| start.wrapping_add(at))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memchr(start: *const c_void, wanted: c_int, count: usize) -> *const c_void {
    unsafe { search(start.cast(), 0..count, wanted) }.cast()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn strchr(text: *const c_char, wanted: c_int) -> *const c_char {
    // The end may be far off, so it is not looked for first.
    let places = (0..).take_while(|&at| at == 0 || unsafe { *text.add(at - 1) } != 0);
    unsafe { search(text.cast(), places, wanted) }.cast()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn strrchr(text: *const c_char, wanted: c_int) -> *const c_char {
    unsafe { search(text.cast(), (0..=bytes(text).len()).rev(), wanted) }.cast()
}

/// The compiler makes this of some calls of `sprintf`.
#[unsafe(no_mangle)]
unsafe extern "C" fn stpcpy(to: *mut c_char, from: *const c_char) -> *mut c_char {
    unsafe { store(to, bytes(from)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn strdup(text: *const c_char) -> *mut c_char {
    let text = unsafe { bytes(text) };
    let copy = malloc(text.len() + 1).cast::<c_char>();
    if !copy.is_null() {
        unsafe { store(copy, text) };
    }
    copy
}

#[unsafe(no_mangle)]
unsafe extern "C" fn strncat(to: *mut c_char, from: *const c_char, most: usize) -> *mut c_char {
    unsafe {
        let length = (0..most).find(|&at| *from.add(at) == 0).unwrap_or(most);
        store(
            to.add(bytes(to).len()),
            core::slice::from_raw_parts(from.cast(), length),
        );
    }
    to
}

#[unsafe(no_mangle)]
unsafe extern "C" fn strcasecmp(a: *const c_char, b: *const c_char) -> c_int {
    let [a, b] = [a, b].map(|text| unsafe { bytes(text) }.iter().map(u8::to_ascii_lowercase));
    a.cmp(b) as c_int
}

#[unsafe(no_mangle)]
unsafe extern "C" fn strtok(text: *mut c_char, separators: *const c_char) -> *mut c_char {
    static REST: Global<*mut c_char> = Global::new(c"".as_ptr().cast_mut());
    REST.with(|rest| unsafe {
        let text = if text.is_null() { *rest } else { text };
        let token = text.add(strspn(text, separators));
        *rest = token.add(strcspn(token, separators));
        if **rest != 0 {
            **rest = 0;
            *rest = rest.add(1);
        }
        if *token == 0 { ptr::null_mut() } else { token }
    })
}

//! The VR4300's data cache, which no device sees. On the host these do nothing.
//!
//! [`Buffer`](crate::Buffer) and [`Job`](crate::Job) call them; only drivers need to.

/// Bytes in a data cache line.
pub const LINE_BYTES: usize = 16;
/// Bytes in the data cache, which is direct-mapped.
pub const SIZE_BYTES: usize = 8192;

const INDEX_WRITE_BACK_INVALIDATE: u8 = 0x01;
const HIT_INVALIDATE: u8 = 0x11;
const HIT_WRITE_BACK_INVALIDATE: u8 = 0x15;
const HIT_WRITE_BACK: u8 = 0x19;

/// Makes the CPU's writes to `data` visible to devices.
#[inline]
pub fn write_back<T>(data: &[T]) {
    clean::<HIT_WRITE_BACK>(data.as_ptr().addr(), size_of_val(data));
}

/// Writes `data` back and drops it from the cache, so that a device may read or write it.
#[inline]
pub fn flush<T>(data: &[T]) {
    flush_range(data.as_ptr().cast(), size_of_val(data));
}

/// [`flush`] for memory that must not be borrowed.
#[inline]
pub fn flush_range(start: *const u8, bytes: usize) {
    clean::<HIT_WRITE_BACK_INVALIDATE>(start.addr(), bytes);
}

/// Writes back and empties the whole data cache.
pub fn flush_all() {
    // SAFETY: writing lines back loses nothing.
    unsafe { each_line::<INDEX_WRITE_BACK_INVALIDATE>(0x8000_0000, SIZE_BYTES) }
}

/// Drops a range from the cache without writing it back.
///
/// # Safety
/// Every line that the range touches must hold no write that is still wanted.
#[inline]
pub unsafe fn invalidate_range(start: *const u8, bytes: usize) {
    // SAFETY: the caller's promise.
    unsafe { each_line::<HIT_INVALIDATE>(start.addr(), bytes) }
}

#[inline]
fn clean<const OPERATION: u8>(start: usize, bytes: usize) {
    if bytes > SIZE_BYTES {
        flush_all();
    } else {
        // SAFETY: only operations that write back come here, and they lose nothing.
        unsafe { each_line::<OPERATION>(start, bytes) }
    }
}

#[inline]
unsafe fn each_line<const OPERATION: u8>(start: usize, bytes: usize) {
    if bytes == 0 {
        return;
    }
    let mut line = start & !(LINE_BYTES - 1);
    while line < start + bytes {
        #[cfg(any(target_arch = "mips64", target_arch = "mips"))]
        // SAFETY: the caller vouches for the operation. The cast sign-extends the address.
        unsafe {
            core::arch::asm!(
                ".set push", ".set mips3", ".set noat", "cache {op}, 0({line})", ".set pop",
                op = const OPERATION, line = in(reg) line as isize as Register,
                options(nostack),
            );
        }
        line += LINE_BYTES;
    }
}

#[cfg(target_arch = "mips64")]
type Register = i64;
#[cfg(target_arch = "mips")]
type Register = i32;

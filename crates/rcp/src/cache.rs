//! The VR4300's data cache, which no device sees. On the host these do nothing.
//!
//! [`Buffer`](crate::Buffer) and [`Job`](crate::Job) call them; only drivers need to.

/// Bytes in a data cache line.
pub const LINE_BYTES: usize = 16;
/// Bytes in the data cache, which is direct-mapped.
pub const SIZE_BYTES: usize = 8192;

const INDEX_WRITE_BACK_INVALIDATE: u8 = 0x01;
const CREATE_DIRTY_EXCLUSIVE: u8 = 0x0D;
const INSTRUCTION_HIT_INVALIDATE: u8 = 0x10;
const HIT_INVALIDATE: u8 = 0x11;
const HIT_WRITE_BACK_INVALIDATE: u8 = 0x15;
const HIT_WRITE_BACK: u8 = 0x19;

/// The address bit that sends an access past the cache.
const UNCACHED: usize = if cfg!(any(target_arch = "mips64", target_arch = "mips")) {
    0x2000_0000
} else {
    0
};

/// A cache line. Memory made of these shares none with anything else.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(16))]
pub struct Line(pub [u64; 2]);

impl Line {
    /// Copies inline. A plain loop of these would become a call to `memcpy`, which is far away in
    /// the instruction cache.
    #[inline(always)]
    pub fn copy_from(&mut self, source: &Self) {
        for (word, &value) in self.0.iter_mut().zip(&source.0) {
            // SAFETY: a reference is valid for the write.
            unsafe { core::ptr::write_volatile(word, value) }
        }
    }

    /// [`claim`] for this line alone, which needs no loop.
    #[inline(always)]
    pub fn claim(&mut self) {
        let_stores_settle();
        // SAFETY: the operation spoils only this line, and any bits are a valid one.
        unsafe { one_line::<CREATE_DIRTY_EXCLUSIVE>((&raw mut *self).expose_provenance()) }
    }
}

/// Takes `lines` into the cache without reading memory, for the CPU to fill. What they hold until
/// then is arbitrary.
#[inline(always)]
pub fn claim(lines: &mut [Line]) {
    // SAFETY: the operation spoils only these lines, and any bits are a valid one.
    unsafe {
        each_line::<CREATE_DIRTY_EXCLUSIVE>(
            lines.as_mut_ptr().expose_provenance(),
            size_of_val(lines),
        )
    }
}

/// [`flush`] for a few lines, which is never a call to code elsewhere in the instruction cache.
#[inline(always)]
pub fn flush_lines(lines: &[Line]) {
    // SAFETY: writing lines back loses nothing.
    unsafe {
        each_line::<HIT_WRITE_BACK_INVALIDATE>(
            lines.as_ptr().expose_provenance(),
            size_of_val(lines),
        )
    }
}

/// The view of `memory` that goes past the cache. [`flush`] the memory before its first use.
#[inline(always)]
pub fn uncached<T>(memory: *mut T) -> *mut T {
    memory.map_addr(|address| address | UNCACHED)
}

#[inline]
pub(crate) fn is_uncached(memory: *const u8) -> bool {
    UNCACHED != 0 && uncached(memory.cast_mut()) == memory.cast_mut()
}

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

/// Lets the CPU run instructions that it has just stored: its instruction cache sees neither the
/// data cache nor later changes to memory.
pub fn publish_code(start: *const u8, bytes: usize) {
    clean::<HIT_WRITE_BACK>(start.addr(), bytes);
    // SAFETY: the instruction cache holds no write that could be lost.
    unsafe { each_line::<INSTRUCTION_HIT_INVALIDATE>(start.addr(), bytes) }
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

#[inline(always)]
unsafe fn each_line<const OPERATION: u8>(start: usize, bytes: usize) {
    if bytes == 0 {
        return;
    }
    let_stores_settle();
    let mut line = start & !(LINE_BYTES - 1);
    while line < start + bytes {
        // SAFETY: the caller vouches for the operation.
        unsafe { one_line::<OPERATION>(line) };
        line += LINE_BYTES;
    }
}

/// The R4000 manual wants two instructions between a store and a `cache` on its line. The compiler
/// moves no store across these.
#[inline(always)]
fn let_stores_settle() {
    #[cfg(any(target_arch = "mips64", target_arch = "mips"))]
    // SAFETY: it does nothing.
    unsafe {
        core::arch::asm!("nop", "nop", options(nostack))
    };
}

#[inline(always)]
unsafe fn one_line<const OPERATION: u8>(_line: usize) {
    #[cfg(any(target_arch = "mips64", target_arch = "mips"))]
    // SAFETY: the caller vouches for the operation. The cast sign-extends the address.
    unsafe {
        core::arch::asm!(
            ".set push", ".set mips3", ".set noat", "cache {op}, 0({line})", ".set pop",
            op = const OPERATION, line = in(reg) _line as isize as Register,
            options(nostack),
        );
    }
}

#[cfg(target_arch = "mips64")]
type Register = i64;
#[cfg(target_arch = "mips")]
type Register = i32;

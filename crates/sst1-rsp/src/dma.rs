//! Memory that the CPU shares with the RSP.

use bytemuck::{Pod, Zeroable};

/// A cache line. Memory made of these shares none with anything else.
#[derive(Clone, Copy, Pod, Zeroable)]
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
}

/// Takes a [`Line`], initialised or not, into the data cache without reading memory. What it then
/// holds is arbitrary.
#[inline(always)]
pub fn claim<T: AnyLine>(line: &mut T) {
    const CREATE_DIRTY_EXCLUSIVE: u8 = 0x0D;
    operate::<CREATE_DIRTY_EXCLUSIVE, T>(line);
}

/// Writes the line to memory and drops it from the cache. Unlike [`rcp::cache::flush`] this is
/// never a call to code elsewhere in the instruction cache.
#[inline(always)]
pub fn release(line: &mut Line) {
    const HIT_WRITE_BACK_INVALIDATE: u8 = 0x15;
    operate::<HIT_WRITE_BACK_INVALIDATE, Line>(line);
}

#[inline(always)]
fn operate<const OPERATION: u8, T: AnyLine>(_line: &mut T) {
    #[cfg(target_arch = "mips64")]
    // SAFETY: both operations change this line alone, and any bits are a valid one.
    unsafe {
        core::arch::asm!(
            ".set push", ".set noat", "cache {operation}, 0({line})", ".set pop",
            operation = const OPERATION,
            line = in(reg) core::ptr::from_mut(_line).expose_provenance() as isize as i64,
            options(nostack),
        );
    }
}

/// What [`claim`] takes.
pub trait AnyLine {}
impl AnyLine for Line {}
impl AnyLine for core::mem::MaybeUninit<Line> {}

/// The view of `word` that goes past the data cache.
#[inline(always)]
pub fn uncached<T>(word: *mut T) -> *mut T {
    const UNCACHED: usize = if cfg!(target_arch = "mips64") {
        0x2000_0000
    } else {
        0
    };
    word.map_addr(|address| address | UNCACHED)
}

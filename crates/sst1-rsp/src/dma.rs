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
pub fn claim<T: AnyLine>(_line: &mut T) {
    #[cfg(target_arch = "mips64")]
    // SAFETY: Create Dirty Exclusive changes this line alone, and any bits are a valid one.
    unsafe {
        core::arch::asm!(
            ".set push", ".set noat", "cache 0x0D, 0({line})", ".set pop",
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

//! Coprocessor 0 access, and the glue to `entry.s`.

use core::arch::{asm, global_asm};

global_asm!(include_str!("entry.s"), options(raw));
global_asm!(include_str!("copy.s"), options(raw));

unsafe extern "C" {
    static _start: u8;
    static __constants_end: u8;
    static __heap_start: u8;
    static __vector_stub: [u32; 4];
}

#[inline(always)]
pub(crate) fn require_console() {}

#[inline]
pub(crate) fn read<const REGISTER: u8>() -> u32 {
    let value: i64;
    // SAFETY: reading a control register has no effect.
    unsafe { asm!(".set noat", "mfc0 {}, ${}", out(reg) value, const REGISTER, options(nostack)) };
    value as u32
}

#[inline]
pub(crate) fn write<const REGISTER: u8>(value: u32) {
    // SAFETY: the crate writes only Compare and the interrupt bits of Status. The nops cover the
    // cycles before a change of Status takes effect.
    unsafe {
        asm!(".set noat", "mtc0 {}, ${}", "nop", "nop", in(reg) i64::from(value as i32), const REGISTER, options(nostack));
    }
}

/// Points the TLB, XTLB, cache-error and general vectors at the handler.
pub(crate) fn install_vectors() {
    for vector in [0x000, 0x080, 0x100, 0x180] {
        let address = (0x8000_0000_usize + vector) as *mut [u32; 4];
        // SAFETY: the vectors lie below the program, and nothing else uses that memory.
        unsafe { address.write_volatile(__vector_stub) };
        rcp::cache::publish_code(address.cast(), size_of::<[u32; 4]>());
    }
}

#[inline]
pub(crate) fn program_end() -> usize {
    (&raw const __heap_start).addr()
}

pub(crate) fn code_and_constants() -> &'static [u8] {
    let (start, end) = (&raw const _start, &raw const __constants_end);
    // SAFETY: the linker script puts the two around sections that are loaded and never written.
    unsafe { core::slice::from_raw_parts(start, end.addr() - start.addr()) }
}

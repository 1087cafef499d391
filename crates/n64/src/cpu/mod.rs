//! The VR4300's control registers and entry code.

#[cfg(target_arch = "mips64")]
mod console;
#[cfg(not(target_arch = "mips64"))]
mod host;

#[cfg(target_arch = "mips64")]
pub(crate) use console::*;
#[cfg(not(target_arch = "mips64"))]
pub(crate) use host::*;

/// Numbers of the coprocessor 0 registers.
pub(crate) mod cop0 {
    pub const BAD_ADDRESS: u8 = 8;
    pub const COUNT: u8 = 9;
    pub const COMPARE: u8 = 11;
    pub const STATUS: u8 = 12;
    pub const CAUSE: u8 = 13;
    pub const EPC: u8 = 14;
}

pub(crate) const STATUS_INTERRUPTS_ON: u32 = 1;
pub(crate) const STATUS_IN_EXCEPTION: u32 = 2;

/// Interrupt lines, as bits of both Status and Cause.
pub(crate) const LINE_RCP: u32 = 1 << 10;
pub(crate) const LINE_RESET: u32 = 1 << 12;
pub(crate) const LINE_TIMER: u32 = 1 << 15;

/// Keeps the compiler from moving memory accesses across this point.
#[inline]
pub(crate) fn barrier() {
    core::sync::atomic::compiler_fence(core::sync::atomic::Ordering::SeqCst);
}

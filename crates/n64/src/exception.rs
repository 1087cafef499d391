//! The exceptions that a program goes on from: interrupts and FPU traps.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::cpu::{self, cop0};
use crate::{crash, fpu, interrupt};

const CAUSE_CODE: u32 = 31 << 2;
const CAUSE_IN_DELAY_SLOT: u32 = 1 << 31;
/// Writing the FPU's status back with these set would trap again.
const FPU_CAUSES: u32 = 63 << 12;

/// The interrupted program's registers, as `entry.s` lays them out on its stack.
#[repr(C)]
struct Saved {
    integers: [u64; 18],
    return_address: u64,
    hi_lo: [u64; 2],
    pc: u32,
    fpu_status: u32,
    floats: [u64; 32],
}

const _: () = assert!(size_of::<Saved>() == 432);

static FPU_TRAPS: AtomicU32 = AtomicU32::new(0);

/// How many float operations have met a NaN, a denormal or an out-of-range conversion. The runtime
/// finishes each in software, which takes some hundreds of cycles.
pub fn fpu_traps() -> u32 {
    FPU_TRAPS.load(Relaxed)
}

#[unsafe(no_mangle)]
#[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.queue"))]
extern "C" fn __n64_exception(saved: &mut Saved) {
    let (cause, stack) = (
        cpu::read::<{ cop0::CAUSE }>(),
        core::ptr::from_ref(saved).addr(),
    );
    if cause & CAUSE_CODE == 0 {
        return interrupt::serve(cause, stack);
    }
    // SAFETY: the CPU has just fetched this word.
    let instruction = unsafe { (saved.pc as usize as *const u32).read() };
    // The compiler is told to leave delay slots empty, so no branch needs finishing.
    if cause & CAUSE_IN_DELAY_SLOT != 0 || fpu::complete(instruction, &mut saved.floats).is_none() {
        crash::__n64_fault(saved.return_address as u32, stack as u32);
    }
    saved.fpu_status &= !FPU_CAUSES;
    saved.pc += 4;
    FPU_TRAPS.store(fpu_traps().wrapping_add(1), Relaxed);
}

//! The exceptions that a program goes on from: interrupts and FPU traps.

use core::mem::MaybeUninit;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::cpu::{self, cop0};
use crate::{branch, crash, fpu, interrupt};

const CAUSE_CODE: u32 = 31 << 2;
const CAUSE_IN_DELAY_SLOT: u32 = 1 << 31;
/// Writing the FPU's status back with these set would trap again.
const FPU_CAUSES: u32 = 63 << 12;
const FPU_CONDITION: u32 = 1 << 23;

/// The interrupted program's registers, as `entry.s` lays them out on its stack.
#[repr(C, align(16))]
struct Saved {
    /// For an interrupt, only those that a callee may change.
    integers: MaybeUninit<[u64; 32]>,
    floats: [u64; 32],
    hi_lo: [u64; 2],
    pc: u32,
    fpu_status: u32,
}

const _: () = assert!(size_of::<Saved>() == 544);

static FPU_TRAPS: AtomicU32 = AtomicU32::new(0);

/// How many float operations have met a NaN, a denormal or an out-of-range conversion. The runtime
/// finishes each in software, which takes some hundreds of cycles.
pub fn fpu_traps() -> u32 {
    FPU_TRAPS.load(Relaxed)
}

#[unsafe(no_mangle)]
#[rcp::hot(queue)]
extern "C" fn __n64_exception(saved: &mut Saved) {
    let (cause, stack) = (
        cpu::read::<{ cop0::CAUSE }>(),
        core::ptr::from_ref(saved).addr(),
    );
    if cause & CAUSE_CODE == 0 {
        return interrupt::serve(cause, stack);
    }
    // SAFETY: for a trap, `entry.s` saves them all.
    let integers = unsafe { saved.integers.assume_init() };
    let Some(next) = finish_trapped(saved, &integers, cause & CAUSE_IN_DELAY_SLOT != 0) else {
        crash::__n64_fault(integers[31] as u32, integers[29] as u32);
    };
    saved.pc = next;
    saved.fpu_status &= !FPU_CAUSES;
    FPU_TRAPS.store(fpu_traps().wrapping_add(1), Relaxed);
}

/// Gives the address to go on from.
#[cold]
fn finish_trapped(saved: &mut Saved, integers: &[u64; 32], in_delay_slot: bool) -> Option<u32> {
    let pc = saved.pc;
    // SAFETY: the CPU has just fetched the words that this is called for.
    let fetch = |address: u32| unsafe { (address as usize as *const u32).read() };
    if in_delay_slot {
        fpu::complete(fetch(pc + 4), &mut saved.floats)?;
        branch::destination(
            fetch(pc),
            pc,
            integers,
            saved.fpu_status & FPU_CONDITION != 0,
        )
    } else {
        fpu::complete(fetch(pc), &mut saved.floats).map(|()| pc + 4)
    }
}

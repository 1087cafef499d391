//! Breaks the machine on purpose, so that the error screens can be seen and tested.

use core::hint::black_box;

use n64::rsp::Rsp;
use rcp::{Aligned, Backend, Buffer, EntryPoint, Job, Overlay, Program};

use crate::shell::{Outcome, Shell};

/// A branch to itself, and its delay slot.
const SPIN: &Aligned<[u8]> = &Aligned([0x10, 0x00, 0xFF, 0xFF, 0, 0, 0, 0]);
const NO_DATA: &Aligned<[u8]> = &Aligned([]);
/// Where the dispatcher puts an overlay's text.
const OVERLAY_START: u16 = 0x278;

static SPINNING_PROGRAM: Program = Program {
    name: "a test program",
    text: SPIN,
    data: NO_DATA,
};
static SPINNING_OVERLAY: Overlay = Overlay {
    name: "a test overlay",
    text: SPIN,
    data: NO_DATA,
    commands: &[EntryPoint {
        offset: OVERLAY_START,
        words: 1,
    }],
};

pub fn run(shell: &mut Shell, words: &[&str]) -> Outcome {
    let mut job = Job::new();
    match words {
        ["panic"] => panic!("the launch words asked for a panic"),
        ["memory"] => drop(black_box(Buffer::<u8>::new(9 << 20))),
        ["stack"] => overflow_between_interrupts(shell),
        // SAFETY: the read traps, as nothing is mapped there.
        ["address"] => _ = unsafe { black_box(core::ptr::dangling::<u32>()).read_volatile() },
        // SAFETY: the microcode touches no memory.
        ["program"] => unsafe { Rsp::claim(&SPINNING_PROGRAM).start(0) },
        // SAFETY: as above.
        ["overlay"] => unsafe { job.push_rsp(&SPINNING_OVERLAY, 0, &[0]) },
        // SAFETY: this is a triangle's first word. The RDP waits for the rest, so it draws nothing.
        ["rdp"] => unsafe { job.push_rdp(&[0x0F << 56]) },
        _ => fail!("name a fault: panic, memory, stack, address, program, overlay or rdp"),
    }
    shell.queue.submit(job).wait();
    fail!("the fault went unnoticed")
}

/// No interrupt lands while the stack is too deep, so only the canary can tell.
fn overflow_between_interrupts(shell: &Shell) {
    critical_section::with(|_| recurse(n64::heap::STACK_BYTES / BALLAST_BYTES));
    shell.display.wait_for_blank();
}

const BALLAST_BYTES: usize = 16 << 10;

#[inline(never)]
fn recurse(depth: usize) -> u8 {
    let ballast = [0_u8; BALLAST_BYTES];
    black_box(&ballast);
    let deeper = if depth > 1 { recurse(depth - 1) } else { 0 };
    deeper ^ black_box(&ballast)[0]
}

//! From `_start` to the program's `main`.

use crate::{Audio, Console, Display, Machine, Pads, Queue, cpu, heap, interrupt, log, stack};

/// Sets the machine up and runs `main`.
///
/// # Safety
/// Call it once, from `_start`.
pub unsafe fn start(main: fn(Console) -> !) -> ! {
    Machine::save_boot_flags();
    stack::place_canary();
    cpu::install_vectors();
    log::init();
    // SAFETY: nothing has been allocated yet.
    unsafe { heap::init() };
    let console = Console {
        display: Display::new(),
        queue: Queue::new(),
        pads: Pads::new(),
        audio: Audio::new(),
    };
    interrupt::init();
    main(console)
}

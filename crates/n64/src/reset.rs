//! The reset button. A console that resets with a busy RCP can freeze until it is switched off.

use crate::time::{self, Ticks};
use crate::{audio, pads, pi, rdp, rsp, video};

/// Some European consoles reset 200 ms after the warning.
const GRACE: Ticks = Ticks::from_millis(120);

/// Starts nothing new, lets what is running end, and waits for the reset. Interrupts stay off,
/// as the warning cannot be acknowledged.
pub(crate) fn quiesce() -> ! {
    audio::silence();
    video::prepare_for_reset();
    let idle = || rsp::is_idle() && rdp::is_idle() && pi::is_idle() && pads::is_idle();
    if !time::wait_until(GRACE, idle) {
        rsp::halt();
    }
    loop {
        core::hint::spin_loop();
    }
}

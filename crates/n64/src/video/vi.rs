//! The video interface's registers.

use super::timing::Timing;
use crate::mmio::Register;
use crate::time::{self, Ticks};

const CONTROL: Register = Register(0x0440_0000);
const ORIGIN: Register = CONTROL.word(1);
const WIDTH: Register = CONTROL.word(2);
const V_INTERRUPT: Register = CONTROL.word(3);
const V_CURRENT: Register = CONTROL.word(4);
const BURST: Register = CONTROL.word(5);
const V_SYNC: Register = CONTROL.word(6);
const H_SYNC: Register = CONTROL.word(7);
const LEAP: Register = CONTROL.word(8);
const H_VIDEO: Register = CONTROL.word(9);
const V_VIDEO: Register = CONTROL.word(10);
const V_BURST: Register = CONTROL.word(11);
const X_SCALE: Register = CONTROL.word(12);
const Y_SCALE: Register = CONTROL.word(13);

const INTERRUPT_HALF_LINE: u32 = 2;
/// No standard's picture starts before this half-line.
const BLANK_END_HALF_LINE: u32 = 30;

/// Sets the picture's format, blanked, in the next vertical blank.
pub(super) fn configure(timing: &Timing) {
    if CONTROL.read() & 3 != 0 {
        // A VI that never gets there is better reprogrammed late than not at all.
        let _ = time::wait_until(Ticks::from_millis(25), in_blank);
    }
    blank();
    WIDTH.write(timing.width);
    V_INTERRUPT.write(INTERRUPT_HALF_LINE);
    BURST.write(timing.burst);
    V_SYNC.write(timing.v_sync);
    H_SYNC.write(timing.h_sync);
    LEAP.write(timing.leap);
    V_VIDEO.write(timing.v_video);
    V_BURST.write(timing.v_burst);
    X_SCALE.write(timing.x_scale);
    Y_SCALE.write(timing.y_scale);
    CONTROL.write(timing.control);
}

pub(super) fn show(timing: &Timing, origin: u32) {
    ORIGIN.write(origin);
    H_VIDEO.write(timing.h_video);
}

/// Shows black and reads no memory, but keeps the sync and the interrupt going.
pub(super) fn blank() {
    H_VIDEO.write(0);
}

pub(super) fn unscale() {
    Y_SCALE.write(0x400);
}

pub(super) fn in_blank() -> bool {
    V_CURRENT.read() < BLANK_END_HALF_LINE
}

pub(super) fn acknowledge() {
    V_CURRENT.write(0);
}

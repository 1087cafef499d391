//! The RDP's command registers and performance counters.

use core::fmt;

use crate::mmio::{Register, physical};

const START: Register = Register(0x0410_0000);
const END: Register = START.word(1);
const CURRENT: Register = START.word(2);
const STATUS: Register = START.word(3);
const CLOCK: Register = START.word(4);
const BUFFER_BUSY: Register = START.word(5);
const PIPE_BUSY: Register = START.word(6);
const MI_MODE: Register = Register(0x0430_0000);

const CLEAR_XBUS: u32 = 1 << 0;
const CLEAR_FREEZE: u32 = 1 << 2;
const SET_FREEZE: u32 = 1 << 3;
const CLEAR_FLUSH: u32 = 1 << 4;
const CLEAR_COUNTERS: u32 = 0xF << 6;
/// The pipe, the command buffer or its DMA.
const ANY_BUSY: u32 = 1 << 5 | 1 << 6 | 1 << 8;
const MI_CLEAR_DP_INTERRUPT: u32 = 1 << 11;

/// The RDP's cycle counters, which run at 62.5 MHz and wrap after 268 ms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counters {
    /// All cycles.
    pub clock: u32,
    /// Cycles with commands waiting.
    pub buffer_busy: u32,
    /// Cycles from the first command to the end of a SYNC_FULL.
    pub pipe_busy: u32,
}

impl Counters {
    /// Cycles in a millisecond.
    pub const PER_MILLISECOND: u32 = 62_500;

    /// Starts them again from zero.
    pub fn reset() {
        STATUS.write(CLEAR_COUNTERS);
    }

    /// The counts since the last reset. Emulators count no busy cycles.
    pub fn read() -> Self {
        let [clock, buffer_busy, pipe_busy] =
            [CLOCK, BUFFER_BUSY, PIPE_BUSY].map(|counter| counter.read() & 0x00FF_FFFF);
        Self {
            clock,
            buffer_busy,
            pipe_busy,
        }
    }
}

pub(crate) fn init() {
    STATUS.write(CLEAR_XBUS | CLEAR_FREEZE | CLEAR_FLUSH);
    acknowledge();
}

/// The last stream must have reached its SYNC_FULL: the RDP can hang if it gets more before.
#[inline]
pub(crate) fn run(words: &[u64]) {
    START.write(physical(words));
    END.write(physical(words) + size_of_val(words) as u32);
}

#[inline]
pub(crate) fn acknowledge() {
    MI_MODE.write(MI_CLEAR_DP_INTERRUPT);
}

/// Changes for as long as the RDP takes commands.
pub(crate) fn progress() -> u32 {
    CURRENT.read()
}

pub(crate) fn is_idle() -> bool {
    STATUS.read() & ANY_BUSY == 0
}

pub(crate) fn freeze() {
    STATUS.write(SET_FREEZE);
}

/// Displays the registers, for an error screen.
pub(crate) struct State;

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [status, start, current, end] = [STATUS, START, CURRENT, END].map(Register::read);
        write!(
            f,
            "RDP status {status:03x}\ncommands {start:06x} to {end:06x}, at {current:06x}"
        )
    }
}

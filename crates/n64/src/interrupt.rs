//! Interrupt dispatch, and state that is shared with the handlers.

use core::cell::RefCell;

use critical_section::Mutex;

use crate::cpu::{self, cop0};
use crate::mmio::Register;
use crate::{audio, pads, queue, reset, stack, time, video};

const MI_INTERRUPT: Register = Register(0x0430_0008);
const MI_MASK: Register = Register(0x0430_000C);

/// The RCP's interrupts, by their bit in MI_INTERRUPT.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    Rsp = 0,
    Serial = 1,
    Audio = 2,
    Video = 3,
    Rdp = 5,
}

impl Source {
    pub fn set_enabled(self, enabled: bool) {
        MI_MASK.write(1 << (2 * self as u32 + u32::from(enabled)));
    }

    #[inline]
    fn is_in(self, pending: u32) -> bool {
        pending & 1 << self as u32 != 0
    }
}

/// A value that both the program and the interrupt handlers use.
pub(crate) struct Shared<T>(Mutex<RefCell<T>>);

impl<T> Shared<T> {
    pub const fn new(value: T) -> Self {
        Self(Mutex::new(RefCell::new(value)))
    }

    /// Runs `access` with interrupts off.
    #[inline]
    pub fn with<R>(&self, access: impl FnOnce(&mut T) -> R) -> R {
        critical_section::with(|section| access(&mut self.0.borrow_ref_mut(section)))
    }
}

/// Whether an interrupt can be taken now.
pub(crate) fn are_on() -> bool {
    let status = cpu::read::<{ cop0::STATUS }>();
    status & (cpu::STATUS_INTERRUPTS_ON | cpu::STATUS_IN_EXCEPTION) == cpu::STATUS_INTERRUPTS_ON
}

/// Turns interrupts off, and tells whether they were on.
#[inline]
pub(crate) fn disable() -> bool {
    let status = cpu::read::<{ cop0::STATUS }>();
    cpu::write::<{ cop0::STATUS }>(status & !cpu::STATUS_INTERRUPTS_ON);
    status & cpu::STATUS_INTERRUPTS_ON != 0
}

#[inline]
fn set_status_bits(bits: u32) {
    cpu::write::<{ cop0::STATUS }>(cpu::read::<{ cop0::STATUS }>() | bits);
}

struct SingleCore;
critical_section::set_impl!(SingleCore);

// SAFETY: there is one core, and nothing else runs on it while interrupts are off.
unsafe impl critical_section::Impl for SingleCore {
    #[inline]
    unsafe fn acquire() -> bool {
        disable()
    }

    #[inline]
    unsafe fn release(were_on: bool) {
        if were_on {
            set_status_bits(cpu::STATUS_INTERRUPTS_ON);
        }
    }
}

pub(crate) fn init() {
    time::on_timer();
    for source in [
        Source::Rsp,
        Source::Serial,
        Source::Audio,
        Source::Video,
        Source::Rdp,
    ] {
        source.set_enabled(true);
    }
    set_status_bits(cpu::LINE_RCP | cpu::LINE_RESET | cpu::LINE_TIMER | cpu::STATUS_INTERRUPTS_ON);
}

/// Serves the interrupt `lines` of the Cause register.
#[inline]
pub(crate) fn serve(lines: u32, stack_pointer: usize) {
    if lines & cpu::LINE_RESET != 0 {
        reset::quiesce();
    }
    stack::check_pointer(stack_pointer);
    if lines & cpu::LINE_TIMER != 0 {
        time::on_timer();
        queue::check_progress();
    }
    if lines & cpu::LINE_RCP != 0 {
        serve_rcp(MI_INTERRUPT.read() & MI_MASK.read());
    }
}

#[inline]
fn serve_rcp(pending: u32) {
    if Source::Rsp.is_in(pending) {
        queue::on_rsp_break();
    }
    if Source::Rdp.is_in(pending) {
        queue::on_rdp_sync();
    }
    if Source::Video.is_in(pending) {
        stack::check_canary();
        video::on_blank();
        pads::start_poll();
    }
    if Source::Serial.is_in(pending) {
        pads::on_transfer_done();
    }
    if Source::Audio.is_in(pending) {
        interruptible(Source::Audio, || {
            time::IN_AUDIO.add(time::measure(audio::on_buffer_taken).0);
        });
    }
}

/// Runs a slow handler with the other interrupts on, so that it delays no flip and no job.
#[inline(never)]
fn interruptible(source: Source, handler: fn()) {
    source.set_enabled(false);
    // Reading back makes sure that the mask has arrived.
    MI_MASK.read();
    let status = cpu::read::<{ cop0::STATUS }>();
    cpu::write::<{ cop0::STATUS }>(status & !cpu::STATUS_IN_EXCEPTION);
    handler();
    cpu::write::<{ cop0::STATUS }>(status);
    source.set_enabled(true);
}

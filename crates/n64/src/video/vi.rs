//! The video interface's registers.
//!
//! A write to H_VIDEO in mid-picture can hang the VI until the power is cycled (libdragon #414), so
//! every change goes through a [`VerticalBlank`].

use super::timing::Timing;
use crate::mmio::Register;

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
/// No standard's picture starts before half-line 35, which leaves time for all the writes.
const LAST_SAFE_HALF_LINE: u32 = 26;
/// A Y_SCALE of 1.0.
const UNSCALED: u32 = 0x400;
/// More register reads than fit into a field, which lasts at most 20 ms.
const FIELD_POLLS: u32 = 400_000;

/// How the registers are reached, so that a test can watch them.
pub(super) trait Bus: Copy {
    fn read(self, register: Register) -> u32;
    fn write(self, register: Register, value: u32);
}

#[derive(Clone, Copy)]
pub(super) struct Hardware;

impl Bus for Hardware {
    fn read(self, register: Register) -> u32 {
        register.read()
    }

    fn write(self, register: Register, value: u32) {
        register.write(value);
    }
}

/// Shows that the beam is in the vertical blank. Use it at once, with interrupts off.
pub(super) struct VerticalBlank<B = Hardware>(B);

impl<B: Bus> VerticalBlank<B> {
    /// The current blank, if enough of it is left.
    pub fn now(bus: B) -> Option<Self> {
        (bus.read(V_CURRENT) < LAST_SAFE_HALF_LINE).then_some(Self(bus))
    }

    /// Waits for the next one. A VI that is off needs none, and one that never gets there is
    /// better reprogrammed late than not at all.
    pub fn wait(bus: B) -> Self {
        let polls = if bus.read(CONTROL) & 3 == 0 {
            0
        } else {
            FIELD_POLLS
        };
        (0..polls).find_map(|_| Self::now(bus)).unwrap_or(Self(bus))
    }

    /// Sets the picture's format, and shows black.
    pub fn configure(&self, timing: &Timing) {
        self.show_black();
        for (register, value) in [
            (WIDTH, timing.width),
            (V_INTERRUPT, INTERRUPT_HALF_LINE),
            (BURST, timing.burst),
            (V_SYNC, timing.v_sync),
            (H_SYNC, timing.h_sync),
            (LEAP, timing.leap),
            (V_VIDEO, timing.v_video),
            (V_BURST, timing.v_burst),
            (X_SCALE, timing.x_scale),
            (CONTROL, timing.control),
        ] {
            self.0.write(register, value);
        }
    }

    pub fn show(&self, timing: &Timing, origin: u32) {
        self.0.write(ORIGIN, origin);
        self.0.write(H_VIDEO, timing.h_video);
        self.0.write(Y_SCALE, timing.y_scale);
    }

    /// Reads no memory, but keeps the sync and the interrupt going. Nintendo's manual
    /// (`osViSetYScale`) wants Y_SCALE at 1.0 before this and at a reset, and PAL's is not.
    pub fn show_black(&self) {
        self.0.write(Y_SCALE, UNSCALED);
        self.0.write(H_VIDEO, 0);
    }
}

/// The row that the beam is on, as one of 240 whatever the standard. `None` outside the picture.
pub(super) fn beam_row(timing: &Timing) -> Option<u16> {
    let picture = timing.v_video >> 16..timing.v_video & 0x3FF;
    let half_line = Some(V_CURRENT.read()).filter(|now| picture.contains(now))?;
    Some(((half_line - picture.start) * 240 / picture.len() as u32) as u16)
}

pub(super) fn acknowledge() {
    V_CURRENT.write(0);
}

#[cfg(test)]
mod tests {
    use core::cell::Cell;

    use super::*;
    use crate::{Machine, Tv};

    /// A PAL VI whose beam moves a half-line at every fourth access, far faster than a real one.
    #[derive(Default)]
    struct Watched {
        accesses: Cell<u32>,
        registers: [Cell<u32>; 14],
    }

    impl Watched {
        fn cell(&self, register: Register) -> &Cell<u32> {
            &self.registers[(register.0 - CONTROL.0) as usize / 4]
        }

        fn advance(&self) -> u32 {
            self.accesses.set(self.accesses.get() + 1);
            self.accesses.get() / 4 % 625
        }
    }

    impl Bus for &Watched {
        fn read(self, register: Register) -> u32 {
            self.cell(V_CURRENT).set(self.advance());
            self.cell(register).get()
        }

        fn write(self, register: Register, value: u32) {
            assert!(self.advance() < 35, "a write in mid-picture");
            self.cell(register).set(value);
            let black = self.cell(H_VIDEO).get() == 0;
            assert!(!black || self.cell(Y_SCALE).get() == UNSCALED);
        }
    }

    #[test]
    fn registers_change_only_in_the_blank_and_black_is_unscaled() {
        let machine = Machine {
            memory_bytes: 4 << 20,
            tv: Tv::Pal,
            is_ique: false,
        };
        let timing = Timing::new(machine, 320, 240);
        for start in 0..4 * 625 {
            let vi = Watched::default();
            vi.accesses.set(start);
            vi.cell(CONTROL).set(timing.control);
            let blank = VerticalBlank::wait(&vi);
            blank.configure(&timing);
            blank.show(&timing, 0x1000);
            assert_eq!(vi.cell(Y_SCALE).get(), 0x355);
            VerticalBlank::wait(&vi).show_black();
            assert_eq!(vi.cell(H_VIDEO).get(), 0);
        }
    }
}

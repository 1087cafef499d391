//! Coprocessor 0: the status register, the semaphore, and an RDP that takes commands at once.

use super::{Checked, Rdram, Rsp};
use crate::isa::{DMA_BUSY, DMA_FULL};

const STATUS: usize = 4;
const SEMAPHORE: usize = 7;
const DP_START: usize = 8;
const DP_END: usize = 9;
const DP_CURRENT: usize = 10;
const DP_STATUS: usize = 11;
const DP_CLOCK: usize = 12;
const SYNC_FULL: u64 = 0x29 << 56;

#[derive(Default)]
pub struct Registers {
    signals: u32,
    semaphore: bool,
    dp_start: u32,
    dp_current: u32,
    /// The RDP takes its commands from DMEM.
    xbus: bool,
}

impl Rsp {
    /// Sets or clears one of the status register's eight signals, as the CPU does.
    pub fn set_signal(&mut self, signal: u32, is_set: bool) {
        self.control.signals = self.control.signals & !(1 << signal) | u32::from(is_set) << signal;
    }

    pub(super) fn read_control(&mut self, register: usize) -> Checked<u32> {
        Ok(match register {
            DMA_FULL => self.poll_full().into(),
            DMA_BUSY => self.poll_busy().into(),
            STATUS => {
                let (full, busy) = (self.poll_full(), self.poll_busy());
                self.control.signals << 7 | u32::from(full) << 3 | u32::from(busy) << 2
            }
            SEMAPHORE => std::mem::replace(&mut self.control.semaphore, true).into(),
            DP_START => self.control.dp_start,
            DP_END | DP_CURRENT => self.control.dp_current,
            DP_STATUS => self.control.xbus.into(),
            DP_CLOCK => self.pipeline.cycle as u32 & 0xFF_FFFF,
            0..STATUS => return Err("the model cannot tell how far a transfer has got".into()),
            // The RDP's other counters: it is never busy.
            _ => 0,
        })
    }

    pub(super) fn write_control(
        &mut self,
        register: usize,
        value: u32,
        rdram: &mut dyn Rdram,
    ) -> Checked {
        let control = &mut self.control;
        // Status registers are written with a pair of bits for each flag: clear, then set.
        let change = |shift: u32| value >> shift & 3;
        match register {
            0..STATUS => self.write_dma(register, value, rdram)?,
            STATUS => {
                for signal in 0..8 {
                    match change(9 + 2 * signal) {
                        1 => control.signals &= !(1 << signal),
                        2 => control.signals |= 1 << signal,
                        _ => {}
                    }
                }
                if change(0) == 2 {
                    self.halt()?;
                }
            }
            SEMAPHORE => control.semaphore = false,
            DP_START => {
                control.dp_start = value & 0xFF_FFF8;
                control.dp_current = control.dp_start;
            }
            DP_END => self.send_to_rdp(value & 0xFF_FFF8, rdram)?,
            DP_STATUS if matches!(change(0), 1 | 2) => control.xbus = change(0) == 2,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn halt(&mut self) -> Checked {
        if let Some(flight) = self.memory.flights.last() {
            return Err(format!(
                "the transfer started at {:#05x} may still be running: wait for DMA_BUSY first",
                flight.pc
            )
            .into());
        }
        self.halted = true;
        Ok(())
    }

    pub(super) fn leave_rdp_at(&mut self, address: u32) {
        self.control.dp_current = address;
    }

    fn send_to_rdp(&mut self, end: u32, rdram: &mut dyn Rdram) -> Checked {
        let now = self.pipeline.cycle;
        for address in (self.control.dp_current..end).step_by(8) {
            let mut word = [0; 8];
            let unsent = self.memory.flights.iter().find(|flight| {
                !flight.is_read && flight.rdram.contains(&address) && !flight.has_landed(now)
            });
            if self.control.xbus {
                self.read(address, &mut word)?;
            } else if let Some(flight) = unsent {
                return Err(flight.complaint("gives the RDP", address as usize, now));
            } else if !rdram.read(address, &mut word) {
                return Err(
                    format!("the RDP is sent to {address:#08x}, which was not lent").into(),
                );
            }
            self.rdp.push(u64::from_be_bytes(word));
        }
        // The CPU answers the RDP's interrupt by clearing signal 1, which microcode may wait for.
        if end > self.control.dp_current && self.rdp.last() == Some(&SYNC_FULL) {
            self.set_signal(1, false);
        }
        self.control.dp_current = end;
        Ok(())
    }
}

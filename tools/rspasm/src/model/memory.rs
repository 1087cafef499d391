//! DMEM and IMEM, and the parts of them that DMA may still be using.

use super::{Checked, LEFTOVER, Rsp};
use crate::isa::DMA_TAIL_CYCLES;

/// Where IMEM starts, as DMA counts; also the size of each memory.
pub const IMEM: usize = 0x1000;
/// DMA moves at most 8 bytes a cycle, so no more than this is left when DMA_FULL clears.
const TAIL_BYTES: usize = 8 * DMA_TAIL_CYCLES as usize;

/// The bytes of a transfer that the microcode cannot yet know to have moved.
pub struct Flight {
    pub start: usize,
    pub len: usize,
    /// It fills the RSP's memory.
    pub is_read: bool,
    /// The addresses from its first row in RDRAM to the end of its last.
    pub rdram: std::ops::Range<u32>,
    /// The instruction that started it.
    pub pc: u32,
    /// The cycle in which the microcode found DMA_FULL clear behind a later transfer.
    pub overtaken: Option<u64>,
}

impl Flight {
    /// Each memory wraps round within itself.
    #[inline(always)]
    fn overlaps(&self, start: usize, len: usize) -> bool {
        (start ^ self.start) & IMEM == 0
            && (start.wrapping_sub(self.start) % IMEM < self.len
                || self.start.wrapping_sub(start) % IMEM < len)
    }

    #[inline(always)]
    pub fn has_landed(&self, now: u64) -> bool {
        matches!(self.overtaken, Some(cycle) if now >= cycle + u64::from(DMA_TAIL_CYCLES))
    }

    pub fn shrink_to_tail(&mut self, now: u64) {
        let done = self.len.saturating_sub(TAIL_BYTES);
        self.start = (self.start & IMEM) + (self.start + done) % IMEM;
        self.len -= done;
        self.overtaken = Some(now);
    }

    #[cold]
    pub fn complaint(&self, action: &str, address: usize, now: u64) -> Box<str> {
        let direction = if self.is_read { "filling" } else { "sending" };
        let evidence = match self.overtaken {
            Some(cycle) => format!(
                "DMA_FULL was found clear {} cycles ago, and the last {TAIL_BYTES} bytes take \
                 {DMA_TAIL_CYCLES} more; wait that long, or for DMA_BUSY",
                now - cycle
            ),
            None => "wait for DMA_BUSY, or for DMA_FULL behind a later transfer".into(),
        };
        format!(
            "it {action} {address:#05x}, which the transfer started at {:#05x} may still be \
             {direction}: {evidence}",
            self.pc
        )
        .into()
    }
}

pub struct Memory {
    /// DMEM, then IMEM.
    pub bytes: Box<[u8; 2 * IMEM]>,
    /// Oldest first.
    pub flights: Vec<Flight>,
    /// Whether one of them may be filling IMEM.
    pub code_in_flight: bool,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            bytes: Box::new([LEFTOVER as u8; 2 * IMEM]),
            flights: Vec::new(),
            code_in_flight: false,
        }
    }
}

impl Rsp {
    /// A transfer that clashes with a use of these bytes. Bytes that are being sent can be loaded.
    #[inline(always)]
    fn clash(&self, start: usize, len: usize, is_store: bool) -> Option<&Flight> {
        let mut index = 0;
        while let Some(flight) = self.memory.flights.get(index) {
            if flight.overlaps(start, len)
                && (is_store || flight.is_read)
                && !flight.has_landed(self.pipeline.cycle)
            {
                return Some(flight);
            }
            index += 1;
        }
        None
    }

    #[inline(always)]
    pub(super) fn check_fetch(&self) -> Checked {
        let address = IMEM + self.pc as usize;
        if self.memory.code_in_flight
            && let Some(flight) = self.clash(address, 4, false)
        {
            return Err(flight.complaint("runs", address, self.pipeline.cycle));
        }
        Ok(())
    }

    /// Fills `bytes` from DMEM.
    #[inline(always)]
    pub(super) fn read(&mut self, address: u32, bytes: &mut [u8]) -> Checked {
        let start = address as usize % IMEM;
        if start + bytes.len() <= IMEM && self.clash(start, bytes.len(), false).is_none() {
            bytes.copy_from_slice(&self.memory.bytes[start..start + bytes.len()]);
            return Ok(());
        }
        self.read_bytewise(start, bytes)
    }

    fn read_bytewise(&mut self, start: usize, bytes: &mut [u8]) -> Checked {
        for (index, byte) in bytes.iter_mut().enumerate() {
            let at = (start + index) % IMEM;
            *byte = self.memory.bytes[at];
            let Some(flight) = self.clash(at, 1, false) else {
                continue;
            };
            let complaint = || flight.complaint("loads", at, self.pipeline.cycle);
            if !self.poison_early_loads {
                return Err(complaint());
            }
            *byte = !*byte;
            let place = (self.profile.owner(self.pc as usize / 4), self.pc);
            if !self.profile.early_loads.contains_key(&place) {
                let fault = self.fault(&complaint());
                self.profile.early_loads.insert(place, fault);
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn write(&mut self, address: u32, bytes: &[u8]) -> Checked {
        let start = address as usize % IMEM;
        if !bytes.is_empty()
            && let Some(flight) = self.clash(start, bytes.len(), true)
        {
            return Err(flight.complaint("stores to", start, self.pipeline.cycle));
        }
        if start + bytes.len() <= IMEM {
            self.memory.bytes[start..start + bytes.len()].copy_from_slice(bytes);
        } else {
            for (index, &byte) in bytes.iter().enumerate() {
                self.memory.bytes[(start + index) % IMEM] = byte;
            }
        }
        Ok(())
    }
}

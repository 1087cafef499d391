//! The DMA engine.
//!
//! It keeps two accounts. One is the clock, which decides what a poll of DMA_FULL or DMA_BUSY
//! reads. The other is what the microcode can *know* from its polls, on a console where a transfer
//! may take any time; that decides which uses of memory are faults. Since every use that could tell
//! is a fault, the bytes themselves move at once.

use rcp::cost::{BusLoad, DMA_ROW, DMA_START, PAGE_MISS, READ_BURST, WRITE_BURST};

use super::memory::{Flight, IMEM};
use super::{Checked, Rsp};

/// Which of a cost's low, expected and high values the estimate takes.
const EXPECTED: usize = 1;

/// The memory that DMA reaches.
pub trait Rdram {
    /// Fills `bytes` from `address`. Returns `false` if microcode has no business there.
    fn read(&mut self, address: u32, bytes: &mut [u8]) -> bool;
    /// Puts `bytes` at `address`. Returns `false` if microcode has no business there.
    fn write(&mut self, address: u32, bytes: &[u8]) -> bool;
}

/// RDRAM from address 0.
impl Rdram for Vec<u8> {
    fn read(&mut self, address: u32, bytes: &mut [u8]) -> bool {
        let row = self.get(address as usize..address as usize + bytes.len());
        row.map(|row| bytes.copy_from_slice(row)).is_some()
    }

    fn write(&mut self, address: u32, bytes: &[u8]) -> bool {
        let row = self.get_mut(address as usize..address as usize + bytes.len());
        row.map(|row| row.copy_from_slice(bytes)).is_some()
    }
}

/// How long a transfer takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// As in ares: 8 bytes a cycle, and nothing else.
    Ares,
    /// An estimate for a console whose CPU and RDP are idle. It adds [`rcp::cost`]'s expected costs of
    /// starting, of each row, of each burst of 128 bytes and of each 2 KiB page that is opened.
    ConsoleEstimate,
}

#[derive(Default)]
pub struct Engine {
    /// The two address registers: the RSP's side, and RDRAM's.
    pub addresses: [u32; 2],
    /// The cycles in which the last transfer but one, and the last, end.
    ends: [u64; 2],
    /// How many transfers may be running or waiting, for all that the microcode has seen.
    unconfirmed: u32,
    /// The page that each 1 MiB bank has open.
    open_pages: [u32; 16],
}

impl Engine {
    fn estimate_row(&mut self, address: u32, bytes: u32, is_read: bool) -> f32 {
        let burst = if is_read { READ_BURST } else { WRITE_BURST };
        let mut cycles = (bytes / 8) as f32 + bytes.div_ceil(128) as f32 * burst;
        for page in address >> 11..=(address + bytes - 1) >> 11 {
            if std::mem::replace(&mut self.open_pages[page as usize >> 9 & 15], page) != page {
                cycles += PAGE_MISS;
            }
        }
        cycles
    }
}

impl Rsp {
    pub(super) fn poll_full(&mut self) -> bool {
        let now = self.pipeline.cycle;
        let is_full = now < self.dma.ends[0];
        if !is_full && self.dma.unconfirmed == 2 {
            self.dma.unconfirmed = 1;
            let flights = &mut self.memory.flights;
            let earlier = flights.len() - 2;
            flights[earlier].shrink_to_tail(now);
            flights.retain(|flight| !flight.has_landed(now));
            self.memory.code_in_flight &= flights.iter().any(|flight| flight.start >= IMEM);
        }
        is_full
    }

    pub(super) fn poll_busy(&mut self) -> bool {
        let is_busy = self.pipeline.cycle < self.dma.ends[1];
        if !is_busy {
            self.dma.unconfirmed = 0;
            self.memory.flights.clear();
            self.memory.code_in_flight = false;
        }
        is_busy
    }

    /// Writes one of the four registers: an address, or the length that starts a read or a write.
    pub(super) fn write_dma(
        &mut self,
        register: usize,
        value: u32,
        rdram: &mut dyn Rdram,
    ) -> Checked {
        if self.dma.unconfirmed == 2 {
            return Err("a transfer may still be waiting, and this would alter it: \
                        wait for DMA_FULL to clear first"
                .into());
        }
        match register {
            0 => self.dma.addresses[0] = value & 0x1FF8,
            1 => self.dma.addresses[1] = value & 0xFF_FFF8,
            _ => self.transfer(value, register == 2, rdram)?,
        }
        Ok(())
    }

    fn transfer(&mut self, shape: u32, is_read: bool, rdram: &mut dyn Rdram) -> Checked {
        let (bytes, rows) = ((shape & 0xFFF | 7) + 1, (shape >> 12 & 255) + 1);
        let pitch = bytes + (shape >> 20 & !7);
        let (start, far) = (self.dma.addresses[0] as usize, self.dma.addresses[1]);
        let bank = &mut self.memory.bytes[start & IMEM..][..IMEM];
        let mut estimate = DMA_START[EXPECTED] + (rows - 1) as f32 * DMA_ROW[EXPECTED];
        for row in 0..rows {
            let (near, far) = ((start + (row * bytes) as usize) % IMEM, far + row * pitch);
            // A row that reaches the end of the RSP's memory goes on at its start.
            let (low, high) = bank.split_at_mut(near);
            let unwrapped = high.len().min(bytes as usize);
            let wrapped = &mut low[..bytes as usize - unwrapped];
            let mut copy = |far, part: &mut [u8]| {
                part.is_empty()
                    || if is_read {
                        rdram.read(far, part)
                    } else {
                        rdram.write(far, part)
                    }
            };
            if !(copy(far, &mut high[..unwrapped]) && copy(far + unwrapped as u32, wrapped)) {
                return Err(format!(
                    "row {row} of {rows}, {bytes} bytes at RDRAM {far:#08x}, leaves the memory \
                     that was lent"
                )
                .into());
            }
            if self.timing == Timing::ConsoleEstimate {
                estimate += self.dma.estimate_row(far, bytes, is_read);
            }
        }

        let len = (rows * bytes) as usize;
        let cycles = match self.timing {
            Timing::Ares => len as u64 / 8,
            Timing::ConsoleEstimate => {
                (BusLoad::Quiet.factor()[EXPECTED] * estimate).round() as u64
            }
        };
        let last_end = self.dma.ends[1];
        self.dma.ends = [last_end, last_end.max(self.pipeline.cycle) + cycles];
        self.dma.unconfirmed += 1;
        self.profile
            .report
            .count_transfer(is_read, rows, bytes, cycles);
        self.memory.flights.push(Flight {
            start,
            len,
            is_read,
            rdram: far..far + (rows - 1) * pitch + bytes,
            pc: self.pc,
            overtaken: None,
        });
        if is_read && start >= IMEM {
            self.memory.code_in_flight = true;
            self.decode(start - IMEM, len.min(IMEM));
        }
        Ok(())
    }
}

//! The DMA engine, and the host memory that stands in for RDRAM.

use std::collections::{BTreeMap, VecDeque};

struct Block {
    start: *mut u8,
    len: usize,
    /// It holds little-endian 16-bit words.
    swapped: bool,
}

struct Transfer {
    near: usize,
    far: usize,
    shape: usize,
    is_write: bool,
}

#[derive(Default)]
pub struct Dma {
    blocks: BTreeMap<usize, Block>,
    addresses: [usize; 2],
    queue: VecDeque<Transfer>,
}

impl Transfer {
    /// The RSP's and RDRAM's address of each row, and its length.
    fn rows(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let (bytes, skip) = ((self.shape & 0xFFF | 7) + 1, self.shape >> 20);
        (0..=self.shape >> 12 & 255).map(move |row| {
            (
                self.near + row * bytes,
                self.far + row * (bytes + skip),
                bytes,
            )
        })
    }
}

impl Dma {
    /// Gives the memory an address, with a gap before it.
    pub fn lend(&mut self, start: *mut u8, len: usize, swapped: bool) -> u32 {
        assert!(
            start.addr().is_multiple_of(16),
            "lent memory shares a cache line"
        );
        let mut known = self.blocks.iter();
        let known = known.find(|(_, block)| (block.start, block.len) == (start, len));
        let end = self
            .blocks
            .last_key_value()
            .map_or(0, |(at, last)| at + last.len);
        let address = known.map_or(end.next_multiple_of(16) + 4096, |(&at, _)| at);
        assert!(address + len < 1 << 24, "the model is out of addresses");
        self.blocks.insert(
            address,
            Block {
                start,
                len,
                swapped,
            },
        );
        address as u32
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty()
    }

    /// Reads DMA_FULL or DMA_BUSY. A transfer ends each time that one is found set.
    pub fn read(&mut self, register: usize, memory: &mut [u8; 0x2000]) -> u32 {
        let is_set = self.queue.len() > usize::from(register == 5);
        if is_set {
            self.complete(memory);
            self.begin(memory);
        }
        is_set.into()
    }

    pub fn write(&mut self, register: usize, value: u32, memory: &mut [u8; 0x2000]) {
        assert!(
            self.queue.len() < 2,
            "a DMA register was written while the queue was full"
        );
        if let Some(address) = self.addresses.get_mut(register) {
            assert!(value.is_multiple_of(8), "a DMA address is not aligned");
            *address = value as usize & [0x1FFF, 0xFF_FFFF][register];
            return;
        }
        self.queue.push_back(Transfer {
            near: self.addresses[0],
            far: self.addresses[1],
            shape: value as usize,
            is_write: register == 3,
        });
        if self.queue.len() == 1 {
            self.begin(memory);
        }
    }

    fn begin(&self, memory: &mut [u8; 0x2000]) {
        let reads = self.queue.front().filter(|transfer| !transfer.is_write);
        for (near, _, bytes) in reads.into_iter().flat_map(Transfer::rows) {
            memory[near..near + bytes].fill(0x5A);
        }
    }

    fn complete(&mut self, memory: &mut [u8; 0x2000]) {
        let transfer = self.queue.pop_front().unwrap();
        for (near, far, bytes) in transfer.rows() {
            let block = self.blocks.range(..=far).next_back();
            let (at, block) = block
                .filter(|&(at, block)| far + bytes <= at + block.len)
                .unwrap_or_else(|| panic!("DMA of {bytes} bytes at {far:06x} leaves lent memory"));
            for (index, byte) in memory[near..near + bytes].iter_mut().enumerate() {
                // SAFETY: inside a block that the back end keeps alive while the microcode uses it.
                unsafe {
                    let other = block
                        .start
                        .add((far - at + index) ^ usize::from(block.swapped));
                    if transfer.is_write {
                        other.write_volatile(*byte);
                    } else {
                        *byte = other.read_volatile();
                    }
                }
            }
        }
    }
}

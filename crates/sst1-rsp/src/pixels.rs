//! Single pixels from the linear frame buffer, which wait in a list until more work follows them.

use alloc::vec::Vec;

use bytemuck::{Pod, Zeroable};
use rcp::cache::Line;
use sst1::memory::FrameMemory;

use crate::Processor;
use crate::microcode::{AT_STRIPS, KERNEL, WRITE_SINGLE_PIXELS};
use crate::packet::{Half, Word, half, word};
use crate::ring::{Call, Ring};

/// As many as fit DMEM from [`AT_STRIPS`] on.
const CAPACITY: usize = (0x1000 - AT_STRIPS as usize) / size_of::<Entry>();

/// The payload of `microcode/pixels.rspl` is a list of these.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    address: Word,
    value: Half,
    unused: Half,
}

/// Each is an index into frame memory and its new value.
#[derive(Default)]
pub struct Pixels(Vec<(u32, u16)>);

impl Pixels {
    #[inline(always)]
    pub fn are_waiting(&self) -> bool {
        !self.0.is_empty()
    }

    /// Adds a pixel, and tells whether the list is now full.
    #[inline(always)]
    pub fn push(&mut self, index: usize, value: u16) -> bool {
        self.0.push((index as u32, value));
        self.0.len() == CAPACITY
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Has the running RSP write them. `frame` is the address of frame memory, which holds them all.
    #[inline(always)]
    pub fn send(&mut self, ring: &mut Ring<impl Processor>, frame: u32) {
        ring.load_kernel(&WRITE_SINGLE_PIXELS.0);
        let bytes = self.0.len() * size_of::<Entry>();
        let entries = bytemuck::must_cast_slice_mut::<Line, Entry>(ring.begin(&[], bytes));
        for (entry, &(index, value)) in entries.iter_mut().zip(&self.0) {
            (entry.address, entry.value) = (word(frame + 2 * index), half(value.into()));
        }
        let call = Call {
            entry: KERNEL,
            argument: AT_STRIPS + bytes as u16,
        };
        ring.commit(AT_STRIPS, bytes, call);
        let count = self.0.len() as u32;
        ring.statistics.count_dma(2 * count, 16 * count);
        self.clear();
    }

    /// Writes them on the CPU.
    #[inline(never)]
    pub fn write(&mut self, frame: &mut FrameMemory) {
        let pixels = frame.pixels_mut();
        for &(index, value) in &self.0 {
            pixels[index as usize] = value;
        }
        self.clear();
    }
}

//! The pixels that are on their way through the texture, reject and shade stages.

use alloc::boxed::Box;

use super::run::Run;
use crate::pipeline::reciprocal::RECIPROCALS;
use crate::placing::CACHE_BYTES;

/// A run, set up for the fetch stage or for the shade stage.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Segment {
    /// The stage's iterators at the first pixel.
    pub start: [i64; 3],
    /// Where the first pixel is in its plane.
    pub first: u32,
    pub pixels: u16,
    /// The index in [`Ditherer::table`](super::lanes::Ditherer::table) of the pixel after the last.
    pub dither: u16,
}

/// A texel for each pixel of some runs.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Texels {
    /// As [`Texel`](super::lanes::Texel) lanes. Meaningless where there is no texture.
    pub decoded: [u64; Batch::TEXELS],
    /// As texture memory has them.
    pub stored: [u16; Batch::TEXELS],
}

/// All that the inner loops use again and again, in under half of the console's data cache.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Batch {
    pub runs: [Run; Batch::RUNS],
    pub segments: [Segment; Batch::RUNS],
    pub texels: Texels,
    /// How many of `runs` and `segments` are in use.
    pub count: usize,
    /// Not zero if the texels are RGB565 and only in `stored`.
    pub undecoded: usize,
    pub reciprocals: [u32; 513],
    padding: u32,
}

impl Batch {
    pub const TEXELS: usize = 128;
    pub const RUNS: usize = 16;
}

/// How far from a caller's variables the stages keep theirs.
const STACK_REACH: usize = 1024;

/// Room for a batch at any place in the cache.
#[derive(Debug)]
pub struct BatchRoom {
    room: Box<[u64]>,
    /// Where the batch is, in words.
    start: usize,
}

impl Default for BatchRoom {
    fn default() -> Self {
        let mut room = Self {
            room: alloc::vec![0; (CACHE_BYTES + size_of::<Batch>()) / 8].into(),
            start: 0,
        };
        room.move_to(0);
        room
    }
}

impl BatchRoom {
    /// The batch, moved if need be so that it shares no cache lines with the top of the stack.
    /// Only its reciprocals are kept from one call to the next.
    #[inline(always)]
    pub fn clear_of_stack(&mut self) -> &mut Batch {
        let marker = 0u8;
        let stack = (&raw const marker)
            .addr()
            .wrapping_sub(self.room.as_ptr().addr());
        let from_batch = stack.wrapping_sub(8 * self.start) % CACHE_BYTES;
        if !(size_of::<Batch>() + STACK_REACH..CACHE_BYTES - STACK_REACH).contains(&from_batch) {
            self.move_to(
                stack.wrapping_add((CACHE_BYTES - size_of::<Batch>()) / 2) % CACHE_BYTES / 16 * 2,
            );
        }
        self.batch()
    }

    #[cold]
    fn move_to(&mut self, start: usize) {
        self.start = start;
        self.batch().reciprocals = RECIPROCALS;
    }

    #[inline(always)]
    fn batch(&mut self) -> &mut Batch {
        bytemuck::from_bytes_mut(bytemuck::cast_slice_mut(
            &mut self.room[self.start..][..size_of::<Batch>() / 8],
        ))
    }
}

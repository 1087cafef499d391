//! The pixels that are on their way through the texture, reject and shade stages.

use alloc::boxed::Box;

use super::run::Run;
use crate::pipeline::reciprocal::RECIPROCALS;

/// A run, set up for the fetch stage or for the shade stage.
#[derive(Clone, Copy, Debug, bytemuck::Zeroable)]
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
#[derive(Debug, bytemuck::Zeroable)]
#[repr(C)]
pub struct Texels {
    /// As [`Texel`](super::lanes::Texel) lanes. Meaningless where there is no texture.
    pub decoded: [u64; Batch::TEXELS],
    /// As texture memory has them.
    pub stored: [u16; Batch::TEXELS],
    /// They are RGB565 and only in `stored`.
    pub undecoded: bool,
}

/// All that the inner loops use again and again, in half of the console's data cache.
#[derive(Debug, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub struct Batch {
    pub runs: [Run; Batch::RUNS],
    pub segments: [Segment; Batch::RUNS],
    /// How many of `runs` and `segments` are in use.
    pub count: usize,
    pub texels: Texels,
    pub reciprocals: [u32; 513],
    padding: [u8; 128],
}

impl Batch {
    pub const TEXELS: usize = 128;
    pub const RUNS: usize = 16;
}

/// Two batches, which between them cover an 8 KiB direct-mapped cache.
#[derive(Debug)]
pub struct Batches(Box<[Batch; 2]>);

impl Default for Batches {
    fn default() -> Self {
        const { assert!(size_of::<Batch>() == 4096) };
        let mut batches: Box<[Batch; 2]> = bytemuck::zeroed_box();
        batches
            .iter_mut()
            .for_each(|batch| batch.reciprocals = RECIPROCALS);
        Self(batches)
    }
}

impl Batches {
    /// The one that does not share cache lines with the top of the stack.
    #[inline(always)]
    pub fn clear_of_stack(&mut self) -> &mut Batch {
        let marker = 0u8;
        let distance = (&raw const marker)
            .addr()
            .wrapping_sub(self.0.as_ptr().addr());
        &mut self.0[!distance / size_of::<Batch>() % 2]
    }
}

//! Storage that DMA can use.

use alloc::boxed::Box;

/// Whole cache lines, aligned as a graphics processor wants its colour and depth images.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct Block([u16; 32]);

/// Zeroed 16-bit words that share no cache line with anything else.
#[derive(Debug)]
pub struct AlignedWords(Box<[Block]>);

impl AlignedWords {
    /// `None` if the heap has no room. `bytes` is a multiple of 64.
    pub fn new(bytes: usize) -> Option<Self> {
        bytemuck::allocation::try_zeroed_slice_box(bytes / size_of::<Block>())
            .ok()
            .map(Self)
    }

    #[inline]
    pub fn words(&self) -> &[u16] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline]
    pub fn words_mut(&mut self) -> &mut [u16] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

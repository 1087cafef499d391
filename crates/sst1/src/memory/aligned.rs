//! Storage that DMA can use.

use alloc::boxed::Box;

/// One line of the console's data cache.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(16))]
struct Line([u16; 8]);

/// Zeroed 16-bit words that share no cache line with anything else.
#[derive(Debug)]
pub struct AlignedWords(Box<[Line]>);

impl AlignedWords {
    /// `None` if the heap has no room. `bytes` is a multiple of 16.
    pub fn new(bytes: usize) -> Option<Self> {
        bytemuck::allocation::try_zeroed_slice_box(bytes / size_of::<Line>())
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

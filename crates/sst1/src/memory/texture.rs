//! Texture memory.

use rcp::{Fence, SharedBuffer};

/// The texels, as 16-bit words in the machine's byte order. Byte addresses wrap at its size, and
/// an even one names the low half of a word. The storage starts on a multiple of 64 bytes.
#[derive(Debug)]
pub struct TextureMemory(SharedBuffer<u16>);

impl TextureMemory {
    pub(super) fn new(bytes: usize) -> Option<Self> {
        SharedBuffer::try_new(bytes / 2).ok().map(Self)
    }

    /// All of it.
    #[inline]
    pub fn words(&self) -> &[u16] {
        self.0.as_slice()
    }

    /// All of it, for a device to read until `fence`. A download waits for the fence, as does `drop`.
    pub fn lend_until(&self, fence: Fence) -> &[u16] {
        self.0.region().lend_until(fence);
        self.words()
    }

    /// Its size: a power of two.
    #[inline]
    pub fn byte_count(&self) -> usize {
        2 * self.0.len()
    }

    /// The index of the byte that `address` comes to.
    #[inline]
    pub fn wrap(&self, address: u32) -> usize {
        address as usize & (self.byte_count() - 1)
    }

    /// The 16-bit texel at an even `address`.
    #[inline]
    pub fn read16(&self, address: u32) -> u16 {
        self.words()[self.wrap(address) / 2]
    }

    /// The 8-bit texel at `address`.
    #[inline]
    pub fn read8(&self, address: u32) -> u8 {
        self.read16(address).to_le_bytes()[address as usize & 1]
    }

    pub(crate) fn write8(&mut self, address: u32, byte: u8) {
        let index = self.wrap(address) ^ usize::from(cfg!(target_endian = "big"));
        bytemuck::cast_slice_mut(self.0.as_mut_slice())[index] = byte;
    }
}

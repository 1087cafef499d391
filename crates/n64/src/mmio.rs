//! Memory-mapped registers.

/// A 32-bit register of the RCP, by physical address. Only this crate makes them.
#[derive(Clone, Copy)]
pub(crate) struct Register(pub u32);

impl Register {
    /// The register `index` words further on.
    #[inline]
    pub const fn word(self, index: usize) -> Self {
        Self(self.0 + 4 * index as u32)
    }

    #[inline]
    fn uncached(self) -> *mut u32 {
        crate::cpu::require_console();
        (self.0 | 0xA000_0000) as usize as *mut u32
    }

    #[inline]
    pub fn read(self) -> u32 {
        // SAFETY: a mapped, aligned address, read in the one width that the bus allows.
        unsafe { self.uncached().read_volatile() }
    }

    /// A write may start a DMA, so it is also a barrier to the compiler.
    #[inline]
    pub fn write(self, value: u32) {
        crate::cpu::barrier();
        // SAFETY: as for `read`. The drivers give DMA only memory that they own or were lent.
        unsafe { self.uncached().write_volatile(value) }
    }
}

/// Where the RCP finds `pointer`.
#[inline]
pub(crate) fn physical<T: ?Sized>(pointer: *const T) -> u32 {
    rcp::Address::of(pointer).bits()
}

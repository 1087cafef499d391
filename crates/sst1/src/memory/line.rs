//! Overwriting memory a cache line at a time.

/// Eight pixels: one line of the VR4300's data cache.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(16))]
pub struct Line([u64; 2]);

impl Line {
    pub const PIXELS: usize = 8;

    /// Sets it to `four_pixels`, twice.
    #[inline(always)]
    pub fn overwrite(&mut self, four_pixels: u64) {
        // A store that misses first reads the line from memory. Create Dirty Exclusive spares that.
        #[cfg(target_arch = "mips64")]
        // SAFETY: the operation makes only this line's contents undefined, and both halves are
        // stored next. The cast sign-extends the address.
        unsafe {
            core::arch::asm!(
                ".set push", ".set noat", "cache 0x0D, 0({line})", ".set pop",
                line = in(reg) core::ptr::from_mut(self) as isize as i64,
                options(nostack),
            );
        }
        self.0 = [four_pixels; 2];
    }
}

//! Reading the cartridge's ROM.

use crate::pi;

const ROM_BASE: u32 = 0x1000_0000;
const ROM_LIMIT: usize = 64 << 20;

/// Fills `into` from `offset` in the ROM, at about 5 MB/s. Neither needs any alignment.
///
/// # Panics
/// If the range ends past 64 MiB.
pub fn read(offset: usize, into: &mut [u8]) {
    const CHUNK: usize = 1024;
    assert!(
        offset.saturating_add(into.len()) <= ROM_LIMIT,
        "cannot read {} bytes at {offset:#x}: a cartridge ends at 64 MiB",
        into.len()
    );
    // The PI needs an even source and an aligned target.
    let mut bounce = rcp::Aligned([0; CHUNK + 16]);
    let odd = offset & 1;
    for (index, chunk) in into.chunks_mut(CHUNK).enumerate() {
        let address = ROM_BASE + (offset - odd + index * CHUNK) as u32;
        pi::dma_read(address, &mut bounce, odd + chunk.len());
        chunk.copy_from_slice(&bounce.0[odd..][..chunk.len()]);
    }
}

/// The program's code and constants as they were loaded. Their checksum names a build.
pub fn program() -> &'static [u8] {
    crate::cpu::code_and_constants()
}

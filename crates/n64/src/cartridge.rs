//! Reading the cartridge's ROM.

use rcp::cache::{LINE_BYTES, Line};

use crate::pi;

const ROM_BASE: u32 = 0x1000_0000;
const ROM_LIMIT: usize = 64 << 20;
/// A transfer is kept this short, so that an interrupt that needs the bus soon gets it.
const CHUNK: usize = 1024;

/// Fills `into` from `offset` in the ROM, at about 5 MB/s. Neither needs any alignment.
///
/// # Panics
/// If the range ends past 64 MiB.
pub fn read(offset: usize, into: &mut [u8]) {
    assert!(
        offset.saturating_add(into.len()) <= ROM_LIMIT,
        "cannot read {} bytes at {offset:#x}: a cartridge ends at 64 MiB",
        into.len()
    );
    // The PI needs an even source, and a target of whole cache lines.
    let (head, lines, tail) = bytemuck::pod_align_to_mut::<u8, Line>(into);
    let (middle, end) = (
        offset + head.len(),
        offset + head.len() + size_of_val(lines),
    );
    if middle % 2 == 1 {
        return read_through_buffer(offset, into);
    }
    for (chunk, offset) in (lines.chunks_mut(CHUNK / LINE_BYTES)).zip((middle..).step_by(CHUNK)) {
        pi::dma_read(ROM_BASE + offset as u32, chunk);
    }
    for (offset, part) in [(offset, head), (end, tail)] {
        if !part.is_empty() {
            read_through_buffer(offset, part);
        }
    }
}

fn read_through_buffer(offset: usize, into: &mut [u8]) {
    let mut buffer = [Line([0; 2]); CHUNK / LINE_BYTES + 1];
    let odd = offset & 1;
    for (chunk, offset) in into.chunks_mut(CHUNK).zip((offset - odd..).step_by(CHUNK)) {
        let lines = &mut buffer[..(odd + chunk.len()).div_ceil(LINE_BYTES)];
        pi::dma_read(ROM_BASE + offset as u32, lines);
        chunk.copy_from_slice(&bytemuck::cast_slice(lines)[odd..][..chunk.len()]);
    }
}

/// The program's code and constants as they were loaded. Their checksum names a build.
pub fn program() -> &'static [u8] {
    crate::cpu::code_and_constants()
}

//! Small routines for work that is not timed. Whatever the program takes, the heap lacks.

use crc::{CRC_32_ISO_HDLC, Crc};

/// zlib's CRC-32.
pub fn crc32(bytes: &[u8]) -> u32 {
    static CRC32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC32.checksum(bytes)
}

/// A stable sort for short lists. Those of `core` are 8 KiB of code for each type.
pub fn sort_by_key<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    for mut at in 1..items.len() {
        while at > 0 && key(&items[at]) < key(&items[at - 1]) {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}

//! The words and the file that `glow64 run` appends to a ROM.

use alloc::string::String;
use alloc::vec;
use core::ops::Range;

use crate::cartridge;

/// The word of the ROM's header that holds the block's offset, or zero.
const HEADER_POINTER: usize = 0x18;
const MAGIC: &[u8] = b"GLOW64GO";
const MAX_WORD_BYTES: usize = 64 << 10;
const ROM_LIMIT: usize = 64 << 20;

/// What the program was started with. A ROM as it is shipped has neither words nor payload.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    words: String,
    payload: Range<usize>,
}

impl Launch {
    /// Reads the block from the cartridge.
    pub fn get() -> Self {
        Self::parse(cartridge::read).unwrap_or_default()
    }

    /// The words after `--`.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.split_terminator('\0')
    }

    /// Where the `--payload` file is, for [`cartridge::read`].
    pub fn payload(&self) -> Range<usize> {
        self.payload.clone()
    }

    fn parse(read: impl Fn(usize, &mut [u8])) -> Option<Self> {
        let number = |offset| {
            let mut bytes = [0; 4];
            read(offset, &mut bytes);
            u32::from_be_bytes(bytes) as usize
        };
        let block = number(HEADER_POINTER);
        if !(1..ROM_LIMIT - MAX_WORD_BYTES - 16).contains(&block) {
            return None;
        }
        let mut magic = [0; 8];
        read(block, &mut magic);
        let (word_bytes, payload_bytes) = (number(block + 8), number(block + 12));
        if magic != MAGIC || word_bytes > MAX_WORD_BYTES {
            return None;
        }
        let mut words = vec![0; word_bytes];
        read(block + 16, &mut words);
        let start = block + 16 + word_bytes.next_multiple_of(16);
        Some(Self {
            words: String::from_utf8(words).ok()?,
            payload: start..start.checked_add(payload_bytes)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(rom: &[u8]) -> Option<Launch> {
        Launch::parse(|offset, into| into.copy_from_slice(&rom[offset..][..into.len()]))
    }

    #[test]
    fn the_block_gives_words_and_a_payload() {
        let mut rom = vec![0; 0x40];
        assert_eq!(parse(&rom), None);
        rom[0x1B] = 0x40;
        rom.extend(b"GLOW64GO\0\0\0\x09\0\0\0\x05lab\0a b\0\0");
        let launch = parse(&rom).unwrap();
        assert!(launch.words().eq(["lab", "a b", ""]));
        assert_eq!(launch.payload(), 0x60..0x65);
        rom[0x40] = b'X';
        assert_eq!(parse(&rom), None);
    }
}

//! Files in the ROM, which take no RAM until they are read.
//!
//! `glow64 pack` puts them behind the program, after a directory: the number of files, and then
//! for each, in the order of their names, the offset and length of its name and of its bytes.
//! Every number is a big-endian word, and every offset counts from the start of the ROM.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::ops::Range;

use rcp::Buffer;

use crate::cartridge;

/// The word of the ROM's header that holds the directory's offset, or zero.
const HEADER_POINTER: usize = 0x1C;
const ENTRY_BYTES: usize = 16;
const MAX_NAME_BYTES: usize = 255;

/// The [`File`] that the build script put in the ROM under this name, with `assets::rom`. Any other
/// name does not compile. [`File::open`] takes names that are made while the program runs.
#[macro_export]
macro_rules! rom_file {
    ($name:literal) => {{
        const _: &str = env!(
            concat!("ROM file ", $name),
            concat!(
                "the ROM has no file \"",
                $name,
                "\": add it in build.rs with assets::rom, or correct the name"
            )
        );
        $crate::File::expect($name)
    }};
}

/// The ROM has no file of this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the ROM has no file {0:?}: add it in build.rs with assets::rom, or correct the name")]
pub struct NotFound(pub String);

/// Where a file is in the ROM. Reading goes at about 5 MB/s, and also works in an interrupt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct File {
    start: usize,
    len: usize,
}

impl File {
    /// Looks a name up. Case matters, and folders are parted by `/`.
    pub fn open(name: &str) -> Result<Self, NotFound> {
        Self::find(name).ok_or_else(|| NotFound(name.into()))
    }

    /// What [`rom_file!`] calls.
    #[doc(hidden)]
    #[track_caller]
    pub fn expect(name: &str) -> Self {
        match Self::open(name) {
            Ok(file) => file,
            Err(error) => panic!("{error}"),
        }
    }

    /// [`File::open`] without the heap.
    pub(crate) fn find(name: &str) -> Option<Self> {
        search(name, cartridge::read)
    }

    /// The size in bytes.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether the size is zero.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Where it is, for [`cartridge::read`].
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.len
    }

    /// Fills `into` from `offset` on, or up to the end of the file, and tells how many bytes that was.
    pub fn read_at(&self, offset: usize, into: &mut [u8]) -> usize {
        let offset = offset.min(self.len);
        let count = into.len().min(self.len - offset);
        cartridge::read(self.start + offset, &mut into[..count]);
        count
    }

    /// All of it.
    pub fn to_vec(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.len];
        self.read_at(0, &mut bytes);
        bytes
    }

    /// All of it, in memory that the RCP can be lent: for `rdpq::TextureFile`.
    #[track_caller]
    pub fn load(&self) -> Buffer<u8> {
        let mut buffer = Buffer::new(self.len);
        self.read_at(0, buffer.as_mut_slice());
        buffer
    }
}

fn search(name: &str, read: impl Fn(usize, &mut [u8])) -> Option<File> {
    let words = |offset| {
        let mut words = [[0; 4]; 4];
        read(offset, words.as_flattened_mut());
        words.map(|word| u32::from_be_bytes(word) as usize)
    };
    let [directory, ..] = words(HEADER_POINTER);
    if directory == 0 {
        return None;
    }
    let mut candidates = 0..words(directory)[0];
    let mut buffer = [0; MAX_NAME_BYTES];
    while !candidates.is_empty() {
        let middle = candidates.start.midpoint(candidates.end);
        let [name_start, name_len, start, len] = words(directory + 4 + middle * ENTRY_BYTES);
        let found = buffer.get_mut(..name_len)?;
        read(name_start, found);
        match name.as_bytes().cmp(found) {
            Ordering::Less => candidates.end = middle,
            Ordering::Equal => return Some(File { start, len }),
            Ordering::Greater => candidates.start = middle + 1,
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_is_found_and_no_other() {
        let names = ["a", "a/b", "ab", "level 1", "é"];
        let mut rom = vec![0; 0x200];
        let find = |rom: &[u8], name| {
            search(name, |at, into| {
                into.copy_from_slice(&rom[at..][..into.len()])
            })
        };
        assert_eq!(find(&rom, "a"), None, "a ROM without a directory");

        (rom[0x1F], rom[0x43]) = (0x40, names.len() as u8);
        for (index, name) in names.into_iter().enumerate() {
            let entry = [rom.len(), name.len(), 1000 + index, index];
            let entry = entry.map(|word| (word as u32).to_be_bytes());
            rom[0x44 + 16 * index..][..16].copy_from_slice(entry.as_flattened());
            rom.extend(name.bytes());
        }
        for (len, name) in names.into_iter().enumerate() {
            let start = 1000 + len;
            assert_eq!(find(&rom, name), Some(File { start, len }));
        }
        for name in ["", "A", "a/", "b", "éé"] {
            assert_eq!(find(&rom, name), None);
        }
    }
}

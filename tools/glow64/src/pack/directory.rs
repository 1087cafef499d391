//! The ROM's files. `assets::rom` hands them to the linker, and `n64::File` finds them again.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::pad;

/// The word of the ROM's header that holds the directory's offset.
pub const HEADER_POINTER: usize = 0x1C;
const ENTRY_BYTES: usize = 16;
const FILE_ALIGNMENT: usize = 16;
/// With this the crash screen has room for two names and the registers.
const MAX_FUNCTION_NAME: usize = 160;

/// Each file's bytes by its name.
pub type Files<'a> = BTreeMap<&'a [u8], &'a [u8]>;

/// Reads the linked section, where each name and each file's bytes follow a word of length.
pub fn parse(mut section: &[u8]) -> Result<Files<'_>> {
    let mut files = Files::new();
    while !section.is_empty() {
        let file = counted(&mut section).zip(counted(&mut section));
        let (name, bytes) = file.context("its files are damaged: build it again")?;
        ensure!(
            files.insert(name, bytes).is_none(),
            "two of its files are named {:?}: rename one",
            String::from_utf8_lossy(name)
        );
    }
    Ok(files)
}

fn counted<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let count = u32::from_be_bytes(rest.split_off(..4)?.try_into().ok()?);
    rest.split_off(..count as usize)
}

/// Adds a directory and then the files to the end of `rom`.
pub fn append(rom: &mut Vec<u8>, files: &Files) {
    let word = |number: usize| (number as u32).to_be_bytes();
    pad(rom, FILE_ALIGNMENT);
    let directory = rom.len();
    rom[HEADER_POINTER..][..4].copy_from_slice(&word(directory));
    rom.extend(word(files.len()));
    rom.resize(rom.len() + files.len() * ENTRY_BYTES, 0);
    for (index, (&name, &bytes)) in files.iter().enumerate() {
        let name_start = rom.len();
        rom.extend(name);
        pad(rom, FILE_ALIGNMENT);
        let entry = [name_start, name.len(), rom.len(), bytes.len()].map(word);
        rom[directory + 4 + index * ENTRY_BYTES..][..ENTRY_BYTES]
            .copy_from_slice(entry.as_flattened());
        rom.extend(bytes);
    }
}

/// Where the last file ends, or `None` if the directory is cut off.
pub fn end(rom: &[u8]) -> Option<usize> {
    let word = |at: usize| Some(u32::from_be_bytes(*rom.get(at..)?.first_chunk()?) as usize);
    let directory @ 1.. = word(HEADER_POINTER)? else {
        return Some(0);
    };
    let entries_end = directory + 4 + word(directory)? * ENTRY_BYTES;
    Some(word(entries_end - 8)? + word(entries_end - 4)?)
}

/// The file from which the crash screen names functions, given their addresses, sizes and names.
pub fn symbols(functions: impl Iterator<Item = (u32, u32, String)>) -> Vec<u8> {
    let mut functions: Vec<_> = functions.collect();
    functions.sort();
    let mut file = Vec::new();
    for (address, size, name) in functions {
        let name = &name[..name.floor_char_boundary(MAX_FUNCTION_NAME)];
        file.extend([address, size].map(u32::to_be_bytes).as_flattened());
        file.push(name.len() as u8);
        file.extend(name.bytes());
    }
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_listed_by_name_and_lie_aligned() {
        let files = parse(b"\0\0\0\x01b\0\0\0\x03xyz\0\0\0\x01a\0\0\0\0").unwrap();
        let mut rom = vec![0; 0x3F];
        append(&mut rom, &files);
        let words = rom.as_chunks().0.iter().copied().map(u32::from_be_bytes);
        let words: Vec<u32> = words.collect();
        assert_eq!(words[HEADER_POINTER / 4], 0x40);
        assert_eq!(words[0x10..0x19], [2, 0x64, 1, 0x70, 0, 0x70, 1, 0x80, 3]);
        assert_eq!((rom[0x64], rom[0x70]), (b'a', b'b'));
        assert_eq!(rom[0x80..], *b"xyz");
        assert_eq!(end(&rom), Some(rom.len()));
        assert_eq!(end(&rom[..0x60]), None);
    }

    #[test]
    fn a_damaged_section_or_a_name_used_twice_is_refused() {
        let file = b"\0\0\0\x01a\0\0\0\x01x";
        let error = |section: &[u8]| parse(section).unwrap_err().to_string();
        assert!(error(&file[..9]).contains("damaged"));
        assert!(error(&file.repeat(2)).contains("named \"a\""));
    }
}

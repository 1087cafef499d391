//! The temporary copy of a ROM that an emulator is given.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use object::BigEndian as BE;
use object::elf::{ELFCLASS64, ELFMAG, FileHeader32};
use object::read::elf::{FileHeader, ProgramHeader};

use crate::files;
use crate::pack::{IPL3, PROGRAM_ALIGNMENT, ROM_ALIGNMENT, directory, pad};

/// The size of the largest cartridge.
pub const ROM_LIMIT_MIB: u64 = 64;
/// ISViewer hides the last 64 KiB of the largest cartridge.
const LAUNCH_BLOCK_END: usize = 0x03FF_0000;
pub const BOOT_CODE_END: usize = 0x1000;

const CUT_OFF: &str = "the file is cut off, so build, copy or download it again";
const LIBDRAGON_BANNER: &[u8] = b"Libdragon IPL3";

const LAUNCH_POINTER: usize = 0x18;
const LAUNCH_MAGIC: &[u8] = b"GLOW64GO";
const LAUNCH_ALIGNMENT: usize = 16;

/// Reads a ROM in the console's byte order, with a launch block if there is anything to put in one.
pub fn prepare(path: &Path, words: &[String], payload: &[u8]) -> Result<Vec<u8>> {
    let mut rom = to_big_endian(files::read(path, ROM_LIMIT_MIB)?)
        .and_then(|rom| check_whole(&rom).map(|()| rom))
        .with_context(|| format!("cannot run {}", path.display()))?;
    if !words.is_empty() || !payload.is_empty() {
        append_launch_block(&mut rom, words, payload)?;
    }
    Ok(rom)
}

fn to_big_endian(mut rom: Vec<u8>) -> Result<Vec<u8>> {
    let group = match rom[..] {
        [0x80, 0x37, ..] => 1,
        [0x37, 0x80, ..] => 2,
        [_, _, 0x37, 0x80, ..] => 4,
        [0x7F, b'E', b'L', b'F', ..] => bail!("it is an ELF file: make a ROM with `glow64 pack`"),
        _ => bail!("it is not a Nintendo 64 ROM (.z64, .v64 or .n64)"),
    };
    ensure!(
        rom.len() >= BOOT_CODE_END,
        "it ends inside its boot code: {CUT_OFF}"
    );
    rom.chunks_exact_mut(group).for_each(<[u8]>::reverse);
    Ok(rom)
}

/// Emulators crash or hang on half a program. libdragon's boot code, which is ours too, loads an ELF
/// file, and that says how long it is. Other ROMs do not.
fn check_whole(rom: &[u8]) -> Result<()> {
    let boot_code = &rom[0x40..BOOT_CODE_END];
    if !boot_code
        .windows(LIBDRAGON_BANNER.len())
        .any(|text| text == LIBDRAGON_BANNER)
    {
        return Ok(());
    }
    let mut starts = (BOOT_CODE_END..rom.len()).step_by(PROGRAM_ALIGNMENT);
    let Some(elf) =
        starts.find_map(|start| rom[start..].starts_with(&ELFMAG).then(|| &rom[start..]))
    else {
        // Another build of the boot code loads a plain binary.
        ensure!(
            *boot_code != IPL3[0x40..BOOT_CODE_END],
            "it ends before its program: {CUT_OFF}"
        );
        return Ok(());
    };
    let segments =
        FileHeader32::<BE>::parse(elf).and_then(|header| header.program_headers(BE, elf));
    let is_whole =
        segments.is_ok_and(|all| all.iter().all(|segment| segment.data(BE, elf).is_ok()));
    let is_64_bit = elf.get(ELFMAG.len()) == Some(&ELFCLASS64);
    ensure!(
        is_whole || is_64_bit,
        "it ends inside its program: {CUT_OFF}"
    );
    ensure!(
        directory::end(rom).is_some_and(|end| end <= rom.len()),
        "it ends inside its files: {CUT_OFF}"
    );
    Ok(())
}

fn append_launch_block(rom: &mut Vec<u8>, words: &[String], payload: &[u8]) -> Result<()> {
    ensure!(
        !words.iter().any(|word| word.contains('\0')),
        "a launch word cannot hold a NUL"
    );
    let text: String = words.iter().flat_map(|word| [word, "\0"]).collect();

    pad(rom, LAUNCH_ALIGNMENT);
    let offset = rom.len() as u32;
    rom[LAUNCH_POINTER..][..4].copy_from_slice(&offset.to_be_bytes());
    rom.extend(LAUNCH_MAGIC);
    rom.extend((text.len() as u32).to_be_bytes());
    rom.extend((payload.len() as u32).to_be_bytes());
    rom.extend(text.as_bytes());
    pad(rom, LAUNCH_ALIGNMENT);
    rom.extend(payload);
    pad(rom, ROM_ALIGNMENT);
    ensure!(
        rom.len() <= LAUNCH_BLOCK_END,
        "the ROM and its payload come to {} bytes, and a cartridge holds {LAUNCH_BLOCK_END}",
        rom.len()
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rom(start: [u8; 4]) -> Vec<u8> {
        let mut rom = start.to_vec();
        rom.resize(BOOT_CODE_END + 4, 0);
        rom
    }

    #[test]
    fn the_header_points_to_an_aligned_launch_block() {
        let mut rom = rom([0x80, 0x37, 0x12, 0x40]);
        append_launch_block(&mut rom, &["lab".into(), "é".into()], &[9, 8]).unwrap();
        assert_eq!(rom[0x18..0x1C], [0, 0, 0x10, 0x10]);
        assert_eq!(rom[0x1010..][..16], *b"GLOW64GO\0\0\0\x07\0\0\0\x02");
        assert_eq!(
            rom[0x1020..][..19],
            *b"lab\0\xC3\xA9\0\0\0\0\0\0\0\0\0\0\x09\x08\0"
        );
    }

    #[test]
    fn every_byte_order_gives_the_same_rom() {
        for start in [[0x37, 0x80, 0x40, 0x12], [0x40, 0x12, 0x37, 0x80]] {
            assert_eq!(
                to_big_endian(rom(start)).unwrap(),
                rom([0x80, 0x37, 0x12, 0x40])
            );
        }
    }

    #[test]
    fn other_files_are_refused_with_the_reason() {
        for (file, reason) in [
            (Vec::new(), "not a Nintendo 64 ROM"),
            (rom(*b"\x7FELF"), "glow64 pack"),
            (vec![0x80, 0x37, 0x12, 0x40], "ends inside"),
        ] {
            let error = to_big_endian(file).unwrap_err().to_string();
            assert!(error.contains(reason), "{error}");
        }
    }
}

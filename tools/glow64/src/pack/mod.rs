//! Turning a linked program into a cartridge image.

pub(crate) mod directory;
mod instruction;
mod mend;
mod program;
mod scan;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};

use crate::files;
use program::Program;

/// libdragon's boot code, behind a blank header.
pub(crate) const IPL3: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/ipl3.z64"));
/// IPL3 looks for the program in steps of this size.
pub(crate) const PROGRAM_ALIGNMENT: usize = 256;
/// Flashcarts upload whole 512-byte blocks, and iQue wants multiples of 16 KiB.
pub(crate) const ROM_ALIGNMENT: usize = 16 << 10;
const ELF_LIMIT_MIB: u64 = 512;
/// A flashcart's USB log waits in the cartridge's memory from here on.
const ROM_LIMIT_MIB: usize = 56;

const TITLE_OFFSET: usize = 0x20;
const TITLE_LENGTH: usize = 20;
const HOMEBREW_OFFSET: usize = 0x3B;
/// A cartridge, the homebrew header's mark, no country, region-free and without saves.
const HOMEBREW_FIELDS: &[u8] = b"NED\0\x02";
/// The last of those fields, whose high half names the save chip.
pub(crate) const SAVE_CHIP_OFFSET: usize = 0x3F;

/// The name in a ROM's header: up to 20 printable ASCII characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title(String);

impl Title {
    /// The nearest title to a file's name: cut short, with `_` for what a header cannot hold.
    pub fn from_path(path: &Path) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let letters = name.chars().map(|c| if printable(c) { c } else { '_' });
        Self(letters.take(TITLE_LENGTH).collect())
    }
}

impl FromStr for Title {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        ensure!(
            text.len() <= TITLE_LENGTH && text.chars().all(printable),
            "a title is at most {TITLE_LENGTH} printable ASCII characters"
        );
        Ok(Self(text.into()))
    }
}

fn printable(letter: char) -> bool {
    matches!(letter, ' '..='~')
}

/// The program in an ELF file with its hazards mended, unless a console could not load or run it.
fn mended(elf: &[u8]) -> Result<Program<'_>> {
    let mut program = Program::parse(elf)?;
    let mut code = program.code();
    mend::mend(&mut code, program.pointers());
    scan::check(&code, &program)?;
    program.set_code(&code);
    Ok(program)
}

/// Scans and mends an ELF file in place, for other tools to pack.
pub fn mend_file(elf: &Path) -> Result<()> {
    let bytes = files::read(elf, ELF_LIMIT_MIB)?;
    let program = mended(&bytes).with_context(|| format!("cannot mend {}", elf.display()))?;
    files::write(elf, &program.to_whole_elf())
}

/// Makes a `.z64` image of an ELF file, with the VR4300's hazards mended, unless a console could
/// not load or run it.
pub fn pack(elf: &[u8], title: &Title) -> Result<Vec<u8>> {
    let program = mended(elf)?;
    let mut rom = IPL3.to_vec();
    let title = format!("{:TITLE_LENGTH$}", title.0);
    rom[TITLE_OFFSET..][..TITLE_LENGTH].copy_from_slice(title.as_bytes());
    rom[HOMEBREW_OFFSET..][..HOMEBREW_FIELDS.len()].copy_from_slice(HOMEBREW_FIELDS);
    rom[SAVE_CHIP_OFFSET] |= program.section(".save_chip").first().unwrap_or(&0) << 4;
    pad(&mut rom, PROGRAM_ALIGNMENT);
    rom.extend(program.to_loadable_elf());

    let symbols = directory::symbols(program.functions());
    let mut files = directory::parse(program.section(".files"))?;
    files.insert(b".symbols", &symbols);
    directory::append(&mut rom, &files);
    pad(&mut rom, ROM_ALIGNMENT);
    ensure!(
        rom.len() <= ROM_LIMIT_MIB << 20,
        "with its files it comes to {} bytes, and the limit is {ROM_LIMIT_MIB} MiB: leave some out",
        rom.len()
    );
    Ok(rom)
}

/// Packs the file `elf` into the file `rom`, which gives its name unless there is a `title`.
pub fn pack_file(elf: &Path, rom: &Path, title: Option<&Title>) -> Result<()> {
    let bytes = files::read(elf, ELF_LIMIT_MIB)?;
    ensure!(
        rom.canonicalize().ok() != Some(elf.canonicalize()?),
        "the ROM would replace {}: name another file with -o",
        elf.display()
    );
    let image = pack(&bytes, title.unwrap_or(&Title::from_path(rom)))
        .with_context(|| format!("cannot pack {}", elf.display()))?;
    files::write(rom, &image)
}

pub(crate) fn pad(bytes: &mut Vec<u8>, alignment: usize) {
    bytes.resize(bytes.len().next_multiple_of(alignment), 0);
}

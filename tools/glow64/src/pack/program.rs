//! The parts of an ELF file that matter to the boot code.

use anyhow::{Context, Result, anyhow, ensure};
use object::elf::{self, FileHeader32, ProgramHeader32};
use object::read::elf::{ElfFile32, ElfSection32, FileHeader, ProgramHeader};
use object::{BigEndian as BE, Object, ObjectSection, ObjectSymbol, SectionKind, SymbolKind, U32};

use super::instruction::Instruction;
use super::pad;
use super::scan::Code;

const RAM_START: u64 = 0x8000_0000;
/// IPL3 runs from the top 64 KiB of the memory, of which there are at most 8 MiB.
const RAM_END: u64 = 0x807F_0000;
const SEGMENT_ALIGNMENT: usize = 8;
/// The section that the linker script leaves empty for us.
const MEND_SECTION: &str = ".mend";

/// A program whose segments IPL3 can load.
pub struct Program<'a> {
    file: ElfFile32<'a, BE>,
    segments: Vec<(ProgramHeader32<BE>, Vec<u8>)>,
}

impl<'a> Program<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        const REMEDY: &str = "build it with `glow64 cargo build --release`";
        let file = ElfFile32::<BE>::parse(bytes).map_err(|error| {
            anyhow!("it is not a whole 32-bit big-endian ELF file ({error}): {REMEDY}")
        })?;
        let header = file.elf_header();
        ensure!(
            header.e_machine(BE) == elf::EM_MIPS && header.e_type(BE) == elf::ET_EXEC,
            "it is not a linked MIPS program: {REMEDY}"
        );

        let mut segments = Vec::new();
        for segment in file.elf_program_headers() {
            if segment.p_type(BE) == elf::PT_LOAD && segment.p_memsz(BE) > 0 {
                check_placement(segment)?;
                let data = segment.data(BE, bytes).ok();
                segments.push((*segment, data.context("a segment is cut off")?.to_vec()));
            }
        }
        let entry = header.e_entry(BE);
        ensure!(
            segments.iter().any(|(segment, data)| {
                (entry.wrapping_sub(segment.p_vaddr(BE)) as usize) < data.len()
            }),
            "its entry point {entry:#010x} is outside its code: is the n64 crate's entry macro used?"
        );
        Ok(Self { file, segments })
    }

    /// The machine code that gets loaded, with the room for mending it.
    pub fn code(&self) -> Code {
        let sections = self.file.sections().filter(|section| {
            section.kind() == SectionKind::Text || section.name() == Ok(MEND_SECTION)
        });
        let load = |section: ElfSection32<BE>| {
            let start = section.address() as u32;
            // In a file that has been mended, the section holds stubs and marks its own free words.
            let is_blank = section
                .data()
                .is_ok_and(|data| data.iter().all(|&byte| byte == 0));
            let is_free = section.name() == Ok(MEND_SECTION) && is_blank;
            let addresses = (start..u32::MAX)
                .step_by(4)
                .take(section.size() as usize / 4);
            (
                start,
                addresses
                    .map_while(|address| self.word_at(address))
                    .map(|word| {
                        if is_free {
                            Instruction::FREE
                        } else {
                            Instruction(word)
                        }
                    })
                    .collect(),
            )
        };
        Code(
            sections
                .map(load)
                .filter(|(_, words): &(_, Vec<_>)| !words.is_empty())
                .collect(),
        )
    }

    /// Takes back what [`Program::code`] gave.
    pub fn set_code(&mut self, code: &Code) {
        for (start, instructions) in &code.0 {
            for (address, instruction) in (*start..).step_by(4).zip(instructions) {
                if let Some((segment, offset)) = self.locate(address) {
                    self.segments[segment].1[offset..][..4]
                        .copy_from_slice(&instruction.0.to_be_bytes());
                }
            }
        }
    }

    /// Every symbol's address and every word that gets loaded, and so every entry of a jump table.
    pub fn pointers(&self) -> impl Iterator<Item = u32> {
        let words = self
            .segments
            .iter()
            .flat_map(|(_, data)| data.as_chunks().0);
        let symbols = self.file.symbols().map(|symbol| symbol.address() as u32);
        words.map(|&bytes| u32::from_be_bytes(bytes)).chain(symbols)
    }

    fn word_at(&self, address: u32) -> Option<u32> {
        let (segment, offset) = self.locate(address)?;
        Some(u32::from_be_bytes(
            *self.segments[segment].1[offset..].first_chunk()?,
        ))
    }

    /// The segment that holds a whole word at `address`, and the word's offset in it.
    fn locate(&self, address: u32) -> Option<(usize, usize)> {
        self.segments
            .iter()
            .enumerate()
            .find_map(|(index, (segment, data))| {
                let offset = address.checked_sub(segment.p_vaddr(BE))? as usize;
                (offset + 4 <= data.len()).then_some((index, offset))
            })
    }

    /// The bytes of a section, or none if there is no such section.
    pub fn section(&self, name: &str) -> &'a [u8] {
        let section = self.file.section_by_name(name);
        section.map_or(&[], |section| section.data().unwrap_or_default())
    }

    /// The address, size and name of each function.
    pub fn functions(&self) -> impl Iterator<Item = (u32, u32, String)> {
        let symbols = self.file.symbols();
        let functions = symbols.filter(|symbol| symbol.kind() == SymbolKind::Text);
        functions.filter_map(|symbol| {
            let name = format!("{:#}", rustc_demangle::demangle(symbol.name().ok()?));
            Some((symbol.address() as u32, symbol.size() as u32, name))
        })
    }

    /// The name of the function that holds `address`.
    pub fn function_at(&self, address: u32) -> Option<String> {
        self.functions()
            .find_map(|(start, size, name)| (address.wrapping_sub(start) < size).then_some(name))
    }

    /// The ELF file as it was read, but for the changes to its code.
    pub fn to_whole_elf(&self) -> Vec<u8> {
        let mut image = self.file.data().to_vec();
        for (segment, data) in self.segments.iter().filter(|(_, data)| !data.is_empty()) {
            image[segment.p_offset(BE) as usize..][..data.len()].copy_from_slice(data);
        }
        image
    }

    /// An ELF file of the loadable segments alone, without sections, symbols or debug information.
    pub fn to_loadable_elf(&self) -> Vec<u8> {
        let mut header = *self.file.elf_header();
        header.e_phoff.set(BE, size_of::<FileHeader32<BE>>() as u32);
        header.e_phnum.set(BE, self.segments.len() as u16);
        header.e_shoff.set(BE, 0);
        header.e_shnum.set(BE, 0);
        header.e_shstrndx.set(BE, 0);

        let mut headers = object::bytes_of(&header).to_vec();
        let table_size = self.segments.len() * size_of::<ProgramHeader32<BE>>();
        let mut image = vec![0; headers.len() + table_size];
        for (segment, data) in &self.segments {
            pad(&mut image, SEGMENT_ALIGNMENT);
            let moved = ProgramHeader32 {
                p_offset: U32::new(BE, image.len() as u32),
                p_align: U32::new(BE, SEGMENT_ALIGNMENT as u32),
                ..*segment
            };
            headers.extend(object::bytes_of(&moved));
            image.extend(data);
        }
        image[..headers.len()].copy_from_slice(&headers);
        image
    }
}

fn check_placement(segment: &ProgramHeader32<BE>) -> Result<()> {
    let start = u64::from(segment.p_vaddr(BE));
    let end = start + u64::from(segment.p_memsz(BE).max(segment.p_filesz(BE)));
    ensure!(
        RAM_START <= start && end <= RAM_END,
        "the segment {start:#010x}..{end:#010x} is outside the memory that can be loaded, \
         {RAM_START:#010x}..{RAM_END:#010x}: link with n64.ld, and keep the program under 8 MiB"
    );
    ensure!(
        start.is_multiple_of(SEGMENT_ALIGNMENT as u64),
        "the segment at {start:#010x} is loaded by DMA: align it to 8 bytes in the linker script"
    );
    Ok(())
}

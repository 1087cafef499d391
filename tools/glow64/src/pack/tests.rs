use object::BigEndian as BE;
use object::read::elf::{ElfFile32, ProgramHeader};

use super::instruction::Instruction;
use super::scan::{Code, Fault};
use super::*;

const START: u32 = 0x8000_0400;
const NOP: u32 = 0;
const MUL_S: u32 = 0x4602_0802;
const MUL_D: u32 = 0x4622_1002;
const ADD_S: u32 = 0x4602_0800;
const MULTU: u32 = 0x0085_0019;
const DMULT: u32 = 0x0085_001C;
const DIVU: u32 = 0x0085_001B;
const MFHI: u32 = 0x0000_1010;
const MFLO: u32 = 0x0000_1012;
const JR_RA: u32 = 0x03E0_0008;
// Each of these leads to the fourth word of a program that it begins.
const BNE: u32 = 0x1485_0002;
const BNEL: u32 = 0x5485_0002;
const BC1T: u32 = 0x4501_0002;
const BLTZ: u32 = 0x0480_0002;
const B: u32 = 0x1000_0002;
const JAL: u32 = 0x0C00_0103;

fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}

/// An executable with one segment and one code section, followed by a secret that is in neither.
fn elf(address: u32, code: &[u32]) -> Vec<u8> {
    let size = 4 * code.len() as u32;
    let header = [
        0x7F45_4C46,
        0x0102_0100,
        0,
        0,
        0x0002_0008,
        1,
        address,
        52,
        84,
        0,
    ];
    let table_sizes = [0x0034_0020, 0x0001_0028, 0x0003_0002];
    let segment = [1, 204, address, address, size, size + 64, 5, 4];
    let text = [0, 1, 6, address, 204, size, 0, 0, 4, 0];
    let names = [0, 3, 0, 0, 204 + size, 7, 0, 0, 1, 0];
    let mut file = bytes(
        &[
            &header[..],
            &table_sizes,
            &segment,
            &[0; 10],
            &text,
            &names,
            code,
        ]
        .concat(),
    );
    file.extend(b"\0secret");
    file
}

fn packed(elf: &[u8]) -> Result<Vec<u8>> {
    pack(elf, &"100% {glow}".parse()?)
}

fn faults(code: &[u32]) -> Vec<(u32, Fault)> {
    Code(vec![(
        START,
        code.iter().copied().map(Instruction).collect(),
    )])
    .faults()
}

#[test]
fn a_rom_has_a_homebrew_header_the_signed_boot_code_and_a_padded_size() {
    let rom = packed(&elf(START, &[NOP])).unwrap();
    assert_eq!(rom[..4], [0x80, 0x37, 0x12, 0x40]);
    assert_eq!(rom[0x18..0x1C], [0; 4], "no launch block");
    assert_eq!(&rom[0x20..0x34], b"100% {glow}         ");
    assert_eq!(&rom[0x3C..0x40], b"ED\0\x02");
    assert_eq!(rom[0x40..IPL3.len()], IPL3[0x40..]);
    assert_eq!(rom.len(), 16 << 10);
}

#[test]
fn the_boot_code_finds_the_segments_and_nothing_else_is_kept() {
    let code = [ADD_S, JR_RA, NOP];
    let rom = packed(&elf(START, &code)).unwrap();
    let mut candidates = (0x1000..rom.len())
        .step_by(256)
        .map(|offset| &rom[offset..]);
    let image = candidates
        .find(|rest| rest.starts_with(b"\x7FELF"))
        .unwrap();
    let file = ElfFile32::<BE>::parse(image).unwrap();
    let [segment] = file.elf_program_headers() else {
        panic!("want one segment")
    };
    assert_eq!((segment.p_vaddr(BE), segment.p_memsz(BE)), (START, 76));
    assert_eq!(segment.p_offset(BE) % 8, 0);
    assert_eq!(segment.data(BE, image).unwrap(), bytes(&code));
    assert!(!rom.windows(6).any(|window| window == b"secret"));
}

#[test]
fn programs_that_cannot_boot_are_refused_with_the_reason() {
    let patched = |offset: usize, byte| {
        let mut file = elf(START, &[NOP]);
        file[offset] = byte;
        file
    };
    for (file, reason) in [
        (b"plain text".to_vec(), "32-bit big-endian ELF"),
        (patched(19, 3), "not a linked MIPS program"),
        (patched(25, 0x10), "entry point"),
        (elf(0x0040_0000, &[NOP]), "outside the memory"),
        (elf(0x807F_0000, &[NOP]), "outside the memory"),
        (elf(START + 4, &[NOP]), "align it to 8"),
        (elf(START, &[NOP, MUL_S, MUL_S]), "0x80000404: a multiply"),
    ] {
        let error = packed(&file).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn no_damage_to_a_program_causes_a_panic() {
    let whole = elf(START, &[BNE, MUL_S, NOP, NOP]);
    for length in 0..204 + 16 {
        assert!(packed(&whole[..length]).is_err(), "cut at {length}");
        let mut damaged = whole.clone();
        damaged[length] ^= 0xFF;
        if let Ok(rom) = packed(&damaged) {
            assert_eq!(rom.len(), ROM_ALIGNMENT);
        }
    }
}

#[test]
fn a_refusal_leaves_the_old_rom() {
    let folder = tempfile::tempdir().unwrap();
    let (program, rom) = (folder.path().join("a b"), folder.path().join("out/é.z64"));
    files::write(&program, &elf(START, &[NOP])).unwrap();
    assert!(pack_file(&program, &program, None).is_err());
    pack_file(&program, &rom, None).unwrap();
    let good = files::read(&rom, 1).unwrap();

    files::write(&program, &elf(START, &[MUL_S, MUL_S])).unwrap();
    assert!(pack_file(&program, &rom, None).is_err());
    assert_eq!(files::read(&rom, 1).unwrap(), good);
    assert_eq!(rom.parent().unwrap().read_dir().unwrap().count(), 1);
}

#[test]
fn titles_fit_the_header() {
    for text in ["twenty-one characters", "café", "line\nbreak"] {
        assert!(text.parse::<Title>().is_err(), "{text}");
    }
    let title = Title::from_path("games/café with a very long name.z64".as_ref());
    assert_eq!(title.0, "caf_ with a very lon");
}

#[test]
fn the_erratum_is_found_on_every_path() {
    for code in [
        &[NOP, MUL_S, MUL_S][..],
        &[NOP, MUL_D, MULTU],
        &[NOP, MUL_S, DMULT],
        &[BNE, MUL_S, MUL_S, NOP],
        &[BNE, MUL_S, NOP, MUL_S],
        &[BNEL, MUL_S, NOP, MUL_S],
        &[BC1T, MUL_S, NOP, MUL_D],
        &[BLTZ, MUL_S, NOP, MULTU],
        &[B, MUL_S, NOP, MUL_S],
        &[JAL, MUL_S, NOP, MUL_S],
        &[JR_RA, MUL_S],
    ] {
        assert_eq!(
            faults(code),
            [(START + 4, Fault::MultiplyErratum)],
            "{code:08x?}"
        );
    }
    let backwards = [MULTU, 0x1485_FFFE, MUL_S];
    assert_eq!(faults(&backwards), [(START + 8, Fault::MultiplyErratum)]);
}

#[test]
fn multiplies_that_never_run_back_to_back_pass() {
    for code in [
        &[MUL_S, NOP, MUL_S][..],
        &[MULTU, MUL_S, ADD_S],
        &[MUL_S, BNE, NOP, NOP, MUL_S],
        &[BNE, MUL_S, NOP, ADD_S],
        &[BNEL, MUL_S, MUL_S, NOP],
        &[B, MUL_S, MUL_S, NOP],
        &[JAL, MUL_S, MUL_S, NOP],
    ] {
        assert_eq!(faults(code), [], "{code:08x?}");
    }
}

#[test]
fn a_write_to_hi_or_lo_is_found_within_two_instructions_of_a_read() {
    for code in [
        &[NOP, MFLO, MULTU][..],
        &[NOP, MFHI, NOP, DIVU],
        &[NOP, MFLO, JR_RA, DMULT],
        &[BNE, MFLO, NOP, NOP, DMULT],
        &[BNE, MFLO, DMULT, NOP, NOP],
        &[JR_RA, MFLO],
    ] {
        assert_eq!(
            faults(code),
            [(START + 4, Fault::HiLoHazard)],
            "{code:08x?}"
        );
    }
    for code in [
        &[MFLO, NOP, NOP, MULTU][..],
        &[MFLO, MUL_S],
        &[MFLO, JR_RA, NOP, MULTU],
    ] {
        assert_eq!(faults(code), [], "{code:08x?}");
    }
}

#[test]
fn a_file_is_mended_in_place_once() {
    let free = Instruction::FREE.0;
    let original = elf(START, &[MFLO, MULTU, JR_RA, NOP, free, free, free, free]);
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    files::write(&file, &original).unwrap();
    let [once, twice] = [(); 2].map(|()| {
        mend_file(&file).unwrap();
        files::read(&file, 1).unwrap()
    });
    let [out, back] = [16, 8].map(|offset| Instruction::jump(START + offset).0);
    assert_eq!(
        once,
        elf(START, &[out, MFLO, JR_RA, NOP, NOP, back, MULTU, free])
    );
    assert_eq!(once, twice);
}

#[test]
fn instructions_after_mips_3_are_found() {
    for (name, word) in [
        ("movn", 0x0085_100B),
        ("movt", 0x0081_1001),
        ("movz.s", 0x4604_0812),
        ("recip.d", 0x4620_1015),
        ("madd.s", 0x4C22_1820),
        ("c.lt.s $fcc1", 0x4602_093C),
        ("bc1t $fcc1", 0x4505_0002),
        ("pref", 0xCC80_0000),
        ("mul", 0x7085_1002),
        ("ext", 0x7C82_3800),
    ] {
        assert_eq!(faults(&[word]), [(START, Fault::AfterMips3)], "{name}");
    }
    let (c_lt_s, cvt_s_w, sync) = (0x4602_083C, 0x4680_0020, 0x0000_000F);
    assert_eq!(faults(&[c_lt_s, cvt_s_w, sync]), []);
}

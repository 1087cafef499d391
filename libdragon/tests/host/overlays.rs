//! The overlays keep the rules of rspq, on both of libdragon's branches.

use std::fs;

use rspasm::{Assembler, Image};

const GP: u32 = 28;
const WRITES_CONTROL: &str = "writes a status or RDP register";

fn overlays() -> Vec<(Image, String)> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../rsp")).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    let overlays: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "S"))
        .map(|path| {
            let image = Assembler::open(&path).unwrap().overlay().unwrap();
            (image, fs::read_to_string(path).unwrap())
        })
        .collect();
    assert!(!overlays.is_empty());
    overlays
}

/// Why rspq would not survive this instruction.
fn offence(word: u32) -> Option<&'static str> {
    let field = |shift: u32| word >> shift & 31;
    let (rs, rt, rd) = (field(21), field(16), field(11));
    let written = match (word >> 26, rs) {
        (0, _) if word & 63 == 13 => return Some("halts the RSP"),
        (0, _) => rd,
        (8..=15 | 32..=39, _) | (16 | 18, 0 | 2) => rt,
        (16, 4) if rd > 3 => return Some(WRITES_CONTROL),
        _ => 0,
    };
    (written == GP).then_some("writes gp, which holds rspq's place in the queue")
}

#[test]
fn offences_are_recognised() {
    let source =
        "li gp, 1\nlw gp, 0(t0)\naddu gp, t0, t1\nmfc2 gp, $v01.e0\nbreak\nmtc0 t0, COP0_SP_STATUS";
    let source = Assembler::from_source("offences", format!("#include <rsp.inc>\n.text\n{source}"));
    let text = source.program().unwrap().text;
    let words = text
        .as_chunks()
        .0
        .iter()
        .map(|&word| u32::from_be_bytes(word));
    assert_eq!(words.filter_map(offence).count(), 6);
}

#[test]
fn overlays_leave_reserved_registers_alone() {
    for (image, _) in overlays() {
        for (index, &word) in image.text.as_chunks().0.iter().enumerate() {
            // The sprite engine feeds the RDP, and leaves its registers as it found them.
            let offence = offence(u32::from_be_bytes(word))
                .filter(|&offence| offence != WRITES_CONTROL || !image.name.ends_with("sprites"));
            assert_eq!(offence, None, "{}, instruction {index}", image.name);
        }
    }
}

#[test]
fn overlays_fit_beside_rspq() {
    for (image, source) in overlays() {
        let name = &image.name;
        assert!(name.starts_with("rsp"), "n64.mk takes {name} for CPU code");
        // The preview branch of February 2025 leaves the least.
        assert!(image.imem_bytes <= 3448, "{name} overflows IMEM");
        assert!(image.dmem_bytes <= 3488, "{name} overflows DMEM");
        assert!(
            image.commands.len() <= 16,
            "{name} needs a second overlay id"
        );
        assert!(
            !source.contains("RSPQ_SCRATCH_MEM"),
            "{name} uses what trunk lacks"
        );
    }
}

/// libdragon's trunk has seven slots, of which rdpq and the mixer take one each.
#[test]
fn games_give_up_four_overlay_slots_at_most() {
    let overlays = overlays().into_iter();
    let is_own = |name: &str| !name.ends_with("_portable") && !name.contains("sparks");
    assert!(overlays.filter(|(image, _)| is_own(&image.name)).count() <= 4);
}

//! The assembler, through its public interface.

use std::path::PathBuf;

use rspasm::{Assembler, Image, isa, stamp};

fn source(text: &str) -> Assembler {
    Assembler::from_source("test.S", text)
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|word| u32::from_be_bytes(*word))
        .collect()
}

fn program(text: &str) -> Image {
    source(text).program().unwrap()
}

/// An overlay as RSPL lays it out.
fn overlay(data: &str, text: &str) -> Assembler {
    source(&format!(
        "#include <rsp_queue.inc>
        .data
        RSPQ_BeginOverlayHeader
        RSPQ_DefineCommand First, 8
        RSPQ_DefineCommand Second, 24
        RSPQ_EndOverlayHeader
        RSPQ_EmptySavedState
        {data}
        .text
        First: nop
        Second: {text}"
    ))
}

fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn every_instruction_matches_gnu_as() {
    let text = include_str!("instructions.S");
    let mut actual = words(&program(text).text).into_iter();
    for (statement, expected) in text.lines().filter_map(|line| line.split_once("# => ")) {
        for word in expected.split_whitespace() {
            assert_eq!(
                format!("{:08x}", actual.next().unwrap()),
                word,
                "{statement}"
            );
        }
    }
    assert!(actual.len() <= 1, "only padding may follow");
}

#[test]
fn every_instruction_disassembles_to_itself() {
    let code = program(include_str!("instructions.S")).text;
    let lines = isa::words(0, &code).map(|(address, word)| isa::disassemble(word, address) + "\n");
    let lines = Vec::from_iter(lines);
    let again = words(&program(&lines.concat()).text);
    for ((line, word), again) in lines.iter().zip(words(&code)).zip(again) {
        assert!(
            again == word && !line.starts_with('.'),
            "{word:08x}: {line}"
        );
    }
}

#[test]
fn balign_counts_bytes() {
    let image = program(".data\n.byte 1\n.balign 16\nA: .byte 2\n.text\nnop\n.balign 8\nB: nop");
    assert_eq!((image.symbols["A"], image.symbols["B"]), (16, 0x1008));
}

/// A failed line leaves symbols undefined or misplaced, and earlier lines use them.
#[test]
fn an_error_is_blamed_on_its_cause() {
    for (text, expected) in [
        ("j A; nop; .data\n.text 1\nA: nop", "no subsections"),
        ("j A; nop; .data\n.txet\nA: nop", "unknown directive"),
        (
            ".data; RSPQ_DefineCommand A, 4\n.section .code\nA: nop",
            "`.code`",
        ),
        ("li t0, SIZE\n.equ SIZE, 4 +", "expected"),
        ("li t0, SIZE\nSIZE = Absent", "`Absent` is not defined"),
        (
            "j A; nop\n.if Absent\nA: nop\n.endif",
            "`Absent` is not defined",
        ),
    ] {
        let error = source(text).program().unwrap_err().to_string();
        assert!(
            error.starts_with("test.S:2: ") && error.contains(expected),
            "{text}: {error}"
        );
    }
}

#[test]
fn an_overlay_lies_after_the_dispatcher() {
    let data = "Table: .half 1, 2\n.bss\n.align 4\nRow: .ds.b 64";
    let image = overlay(data, "lw $t0, CMD_ADDR(16, 24)\nj RSPQ_Loop\nnop")
        .overlay()
        .unwrap();
    let resident = rspasm::dispatcher().symbols;
    assert_eq!((image.text_offset, image.data_offset), (632, 608));
    let commands: Vec<_> = image
        .commands
        .iter()
        .map(|command| (command.entry, command.bytes))
        .collect();
    assert_eq!(commands, [(632, 8), (636, 24)]);
    let load = 0x8F88_0000 | (resident["RSPQ_DMEM_BUFFER"] - 8) as u32;
    let jump = 0x0900_0000 | resident["RSPQ_Loop"] as u32 >> 2;
    assert_eq!(words(&image.text), [0, load, jump, 0]);
    assert_eq!(
        image.data[image.symbols["Table"] as usize - 608..],
        [0, 1, 0, 2, 0, 0, 0, 0]
    );
    assert_eq!((image.symbols["Row"], image.dmem_bytes), (656, 112));
    assert!(
        image
            .to_rust()
            .contains("rcp::EntryPoint { offset: 636, words: 6 }")
    );
}

#[test]
fn the_dispatcher_keeps_its_contract() {
    let image = rspasm::dispatcher();
    let mailbox =
        ["NEXT", "LEFT", "LOADED", "FAULT"].map(|name| image.symbols[&format!("DISPATCH_{name}")]);
    assert_eq!(mailbox, [0, 4, 8, 12]);
    assert_eq!(image.symbols["DISPATCH_ENTRY_BYTES"], 64);
    assert_eq!(
        image.symbols["RSPQ_DMEM_BUFFER"] - image.symbols["DISPATCH_TEXT"],
        16
    );
    assert_eq!(image.text.len() + rspasm::OVERLAY_IMEM_BYTES, 4096);
    assert_eq!(image.data.len() + rspasm::OVERLAY_DMEM_BYTES, 4096);
}

#[test]
fn budgets_are_exact() {
    let code = |count: usize| overlay("", &format!("\n.rept {count}\nnop\n.endr")).overlay();
    assert_eq!(code(865).unwrap().imem_bytes, 3464);
    assert_eq!(
        code(866).unwrap_err().to_string(),
        "test.S: needs 3468 bytes of IMEM, 4 more than the 3464 it may use"
    );
    let bss = |count: usize| overlay(&format!(".bss\n.ds.b {count}"), "nop").overlay();
    assert_eq!(bss(3448).unwrap().dmem_bytes, 3488);
    assert!(
        bss(3449)
            .unwrap_err()
            .to_string()
            .contains("3489 bytes of DMEM")
    );
}

#[test]
fn data_aligns_itself_and_takes_its_label_along() {
    let image = program(".data\n.byte 1\nA: .half -2\n.ascii \"a#;\"\nB:\n.align 3\n.word B - A");
    assert_eq!(image.data, b"\x01\0\xFF\xFEa#;\0\0\0\0\x06\0\0\0\0");
    assert_eq!((image.symbols["A"], image.symbols["B"]), (2, 8));
}

#[test]
fn defines_choose_a_variant() {
    let text = "#define TWICE(x) ((x) * \\\n 2) // doubled\n.data /* not\nthis */
        #if defined(WIDE) && WIDE > 1 << 1 + 1
        .byte TWICE(TWICE(WIDE))
        #elif !defined NARROW
        .byte 2 ## a comment with /* and '
        #else
        #error too narrow
        #endif";
    assert_eq!(
        source(text).define("WIDE", 5).program().unwrap().data[0],
        20
    );
    assert_eq!(source(text).define("WIDE", 4).program().unwrap().data[0], 2);
    assert_eq!(
        source(text)
            .define("NARROW", 1)
            .program()
            .unwrap_err()
            .to_string(),
        "test.S:10: too narrow"
    );
}

#[test]
fn macros_and_local_labels() {
    let image = program(
        ".macro pick value, other=7\n.if \\value == 1\n.byte 10\n.elseif \\value == 2\n.byte \\other\n.else\n.byte 30\n.endif\n.endm
        .data\npick 1; pick 2; pick 2, 9; pick 3
        .text\n1: b 1f; nop\n1: b 1b; nop",
    );
    assert_eq!(image.data[..4], [10, 7, 9, 30]);
    assert_eq!(words(&image.text), [0x1000_0001, 0, 0x1000_FFFF, 0]);
}

#[test]
fn segments_of_a_slot_share_an_address() {
    let text = "j C; nop; nop\nA: nop\nB: nop; nop; nop\nC: j B; nop";
    let image = source(text)
        .slot(&["A", "B"])
        .slot(&["C"])
        .program()
        .unwrap();
    let places: Vec<_> = image
        .segments
        .iter()
        .map(|code| (code.offset, code.text.len()))
        .collect();
    assert_eq!(places, [(16, 8), (16, 16), (32, 8)]);
    assert_eq!(words(&image.text)[0], 0x0900_0408);
    assert_eq!((image.symbols["B"], image.imem_bytes), (0x1010, 40));
}

#[test]
fn errors_name_line_and_cause() {
    for (text, expected) in [
        ("mult $t0, $t1", "no instruction `mult`"),
        ("j Nowhere", "`Nowhere` is not defined"),
        ("andi $t0, $t0, -1", "-1 is outside 0 to 65535"),
        ("lqv $v01, 0, 8, $t0", "multiple of 16"),
        ("lqv $v01, 0, 1024, $t0", "outside -1024 to 1008"),
        ("vadd $v01, $v02, $v32", "found `$v32`"),
        ("vadd $v01, $v02, $v03.b1", "element `.b1`"),
        ("A: lw $t0, A", "write %lo(A)"),
        ("A: nop; A: nop", "already defined"),
        ("jr $ra; li $t0, 0x12345", "in a delay slot"),
        (".set noat; A: blt $t0, $t1, A", "needs $at"),
        (".set nomacro; li $t0, 0x12345", "nomacro"),
        (".bss; .word 1", ".bss holds no values"),
        (".data; .byte 256", "outside -128 to 255"),
        (".data; .ds.b 1 << 40", "cannot reserve"),
        (".balign 12", "power of two"),
        (".word 1 / 0", "division by zero"),
        (".macro m; m; .endm; m", "without end"),
        (".rept 2", "without .endr"),
        ("#ifdef X", "without #endif"),
        ("#include \"absent.inc\"", "cannot include absent.inc"),
    ] {
        let error = source(&format!("nop\n{text}"))
            .program()
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with("test.S:2: ") && error.contains(expected),
            "{text}: {error}"
        );
    }
    assert!(
        source("nop")
            .overlay()
            .unwrap_err()
            .to_string()
            .contains("rsp_queue.inc")
    );
}

#[test]
fn files_as_editors_save_them() {
    let folder = folder("crème brûlée");
    std::fs::write(folder.join("size.inc"), "#define SIZE \\\r\n 5\r\n").unwrap();
    std::fs::write(
        folder.join("a b.S"),
        "\u{feff}#include \"size.inc\"\r\nli $t0, SIZE # é\r\n",
    )
    .unwrap();
    let image = Assembler::open(folder.join("a b.S"))
        .unwrap()
        .program()
        .unwrap();
    assert_eq!(words(&image.text), [0x2408_0005, 0]);
    assert_eq!(
        image.sources,
        [folder.join("a b.S"), folder.join("size.inc")]
    );
}

#[test]
fn the_stamp_notices_either_file_changing() {
    let [rspl, included, assembly] =
        ["k.rspl", "shared.rspl", "rsp_k.S"].map(|name| folder("stamp").join(name));
    let problem = || stamp::check(&rspl, &assembly).unwrap_err().to_string();
    std::fs::write(&rspl, "#include \"shared.rspl\"\nfunction f() {}\n").unwrap();
    std::fs::write(&included, "// one\n").unwrap();
    std::fs::write(&assembly, "nop\nnop\n").unwrap();
    assert!(problem().contains("has no stamp"));

    stamp::write(&rspl, &assembly).unwrap();
    for file in [&rspl, &included, &assembly] {
        std::fs::write(
            file,
            std::fs::read_to_string(file).unwrap().replace('\n', "\r\n"),
        )
        .unwrap();
    }
    stamp::check(&rspl, &assembly).unwrap();

    std::fs::write(&included, "// two\n").unwrap();
    assert!(problem().contains("is out of date"));
    stamp::write(&rspl, &assembly).unwrap();
    std::fs::write(
        &assembly,
        std::fs::read_to_string(&assembly).unwrap() + "break\n",
    )
    .unwrap();
    assert!(problem().contains("was edited"));
}

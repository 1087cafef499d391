//! The model: its arithmetic, its clock, and the races that it must catch.

use rspasm::Assembler;
use rspasm::model::{Fault, Rsp, Timing};

/// Runs `code` with `data` at the start of DMEM, and 4 KiB of RDRAM that counts up by bytes.
fn try_run(mut rsp: Rsp, data: &str, code: &str) -> Result<Rsp, Fault> {
    let source = format!("#include <rsp.inc>\n.data\n{data}\n.text\nMain:\n{code}\nbreak");
    let image = Assembler::from_source("test.S", source.replace(';', "\n")).program();
    let image = image.unwrap();
    rsp.add_labels(&image);
    rsp.load(&image.text, &image.data);
    rsp.start(0);
    rsp.run(&mut Vec::from_iter((0..4096).map(|at| at as u8)))?;
    Ok(rsp)
}

fn run(data: &str, code: &str) -> Rsp {
    try_run(Rsp::new(), data, code).unwrap()
}

#[track_caller]
fn assert_fault(code: &str, parts: &[&str]) {
    let fault = try_run(Rsp::new(), "", code).err().expect("no fault");
    for part in parts {
        assert!(fault.to_string().contains(part), "{fault}");
    }
}

/// `$v03` after `code`, which finds `s` in `$v01` and `t` in `$v02`, and the carries clear.
fn vector(s: [i32; 8], t: [i32; 8], code: &str) -> [i16; 8] {
    let halves = Vec::from_iter(s.iter().chain(&t).map(i32::to_string)).join(",");
    let before = "lqv $v01, 0, zero; lqv $v02, 16, zero; vxor $v03, $v03; ctc2 zero, $vco";
    let code = format!("{before}; {code}; sqv $v03, 32, zero");
    let mut rsp = run(&format!(".half {halves}"), &code);
    std::array::from_fn(|lane| i16::from_be_bytes(rsp.dmem().as_chunks().0[16 + lane]))
}

const S: [i32; 8] = [0, 1, -1, 0x4000, -0x8000, 0x7FFF, 100, -100];
const T: [i32; 8] = [5, -7, 9, 0x4000, -0x8000, 0x7FFF, 100, 30];

#[test]
fn lanes_compute() {
    #[rustfmt::skip]
    let cases = [
        ("vadd $v03, $v01, $v02", [5, -6, 8, 0x7FFF, -0x8000, 0x7FFF, 200, -70]),
        ("vsub $v03, $v01, $v02.e0", [-5, -4, -6, 0x3FFB, -0x8000, 0x7FFA, 95, -105]),
        ("vor $v03, $v03, $v02.q1", [-7, -7, 0x4000, 0x4000, 0x7FFF, 0x7FFF, 30, 30]),
        ("vor $v03, $v03, $v02.h2", [9, 9, 9, 9, 100, 100, 100, 100]),
        ("vmulf $v03, $v01, $v02", [0, 0, 0, 0x2000, 0x7FFF, 0x7FFE, 0, 0]),
        ("vmulu $v03, $v01, $v02.e3", [0, 1, 0, 0x2000, 0, 0x4000, 50, 0]),
        ("vmudh $v03, $v01, $v02", [0, -7, -9, 0x7FFF, 0x7FFF, 0x7FFF, 10000, -3000]),
        ("vmudm $v04, $v01, $v02; vsar $v03, 10", [0, -7, -9, 0, 0, 1, 10000, -3000]),
        ("vabs $v03, $v01, $v02", [0, -7, -9, 0x4000, 0x7FFF, 0x7FFF, 100, -30]),
        ("vlt $v03, $v01, $v02", [0, -7, -1, 0x4000, -0x8000, 0x7FFF, 100, -100]),
        ("vch $v03, $v01, $v02.e7", [0, 1, -1, 30, -30, 30, 30, -30]),
        ("vcr $v03, $v01, $v02.e7", [0, 1, -1, 30, -31, 30, 30, -31]),
        ("vaddc $v04, $v01, $v02; vadd $v03, $v03, $v03", [0, 0, 1, 0, 1, 0, 0, 0]),
        ("veq $v04, $v01, $v02; cfc2 t0, $vcc; mtc2 t0, $v03.e1", [0, 0x78, 0, 0, 0, 0, 0, 0]),
        ("vmov $v03.e2, $v02.e7", [0, 0, 30, 0, 0, 0, 0, 0]),
    ];
    for (code, expected) in cases {
        assert_eq!(vector(S, T, code), expected, "{code}");
    }
}

#[test]
fn reciprocals_are_those_of_the_tables() {
    let invert = |op: &str, input: i32| {
        let code = format!("{op} $v03.e1, $v01.e0; {op}h $v03.e0, $v01.e0");
        let [high, low, ..] = vector([input; 8], T, &code);
        (high as u32) << 16 | u32::from(low as u16)
    };
    assert_eq!(invert("vrcp", 1), 0x7FFF_C000);
    assert_eq!(invert("vrcp", 3), 0x2AAA_A000);
    assert_eq!(invert("vrcp", -2), !0x3FFF_E000);
    assert_eq!(invert("vrcp", 0), 0x7FFF_FFFF);
    assert_eq!(invert("vrsq", 1), 0x7FFF_C000);
    assert_eq!(invert("vrsq", 2), 0x5A82_4000);
    assert_eq!(invert("vrsq", 4), 0x3FFF_E000);
}

#[test]
fn loads_and_stores_pick_their_bytes() {
    let s = [
        0x0001, 0x0203, 0x0405, 0x0607, 0x0809, 0x0A0B, 0x0C0D, 0x0E0F,
    ];
    #[rustfmt::skip]
    let cases = [
        ("li t0, 1; lfv $v03, 8, 0, t0", [0, 0, 0, 0, 1, 5, 9, 13].map(|byte| byte << 7)),
        ("lhv $v03, 0, zero", [0, 2, 4, 6, 8, 10, 12, 14].map(|byte| byte << 7)),
        ("li t0, 3; lpv $v03, 0, t0", [3, 4, 5, 6, 7, 8, 9, 10].map(|byte| byte << 8)),
        ("li t0, 12; lqv $v03, 0, t0; lrv $v03, 16, t0", [0x0C0D, 0x0E0F, 5, -7, 9, 0x4000, -0x8000, 0x7FFF]),
        ("sqv $v03, 48, zero; sfv $v01, 48, zero; lqv $v03, 48, zero", [0, 0, 0x400, 0, 0x800, 0, 0xC00, 0]),
        ("shv $v01, 48, zero; lhv $v03, 48, zero", s.map(|lane| lane as i16 & 0x7F80)),
        ("ltv $v00, 2, 0, zero", [0, 0, 0x0607, 0, 0, 0, 0, 0]),
        ("vxor $v00, $v00; stv $v00, 2, 48, zero; llv $v03, 48, zero", [1, -7, 0, 0, 0, 0, 0, 0]),
    ];
    for (code, expected) in cases {
        assert_eq!(vector(s, T, code), expected, "{code}");
    }
}

#[test]
fn the_pipeline_pairs_and_stalls() {
    let cases = [
        ("nop; nop", 2),
        ("vadd $v01, $v02, $v03; nop", 1),
        ("vadd $v01, $v02, $v03; vadd $v04, $v01, $v03; nop", 5),
        ("lqv $v01, 0, zero; vadd $v04, $v01, $v03; nop", 5),
        ("lw t0, 0; addiu t0, 1", 4),
        ("lw t0, 0; nop; sw t1, 4", 4),
        ("j 1f; nop; 1: vadd $v01, $v02, $v03; nop", 4),
        ("j 1f; nop; nop; 1: vadd $v01, $v02, $v03; nop", 5),
    ];
    for (code, cycles) in cases {
        // The `break` takes one more.
        assert_eq!(run("", code).cycles(), cycles + 1, "{code}");
    }
}

/// Starts a transfer of 256 bytes, at the same address on both sides.
fn dma(direction: &str, address: u32) -> String {
    format!(
        "li t0, {address}; mtc0 t0, COP0_DMA_SPADDR; mtc0 t0, COP0_DMA_RAMADDR; li t0, 255; \
         mtc0 t0, COP0_DMA_{direction};"
    )
}

const AWAIT_ROOM: &str = "1: mfc0 t0, COP0_DMA_FULL; bnez t0, 1b; nop;";
const AWAIT_IDLE: &str = "Idle: mfc0 t0, COP0_DMA_BUSY; bnez t0, Idle; nop;";

#[test]
fn a_tail_lands_sixteen_cycles_after_dma_full_clears() {
    // The poll, its branch and the delay slot take five cycles.
    let load_after = |cycles: u32, address: u32| {
        let (first, second, nops) = (dma("READ", 0), dma("READ", 256), cycles - 5);
        format!(
            "{first} {second} {AWAIT_ROOM} .rept {nops}; nop; .endr; lw t1, {address}; {AWAIT_IDLE}"
        )
    };
    run("", &load_after(16, 252));
    run("", &load_after(5, 124));
    assert_fault(
        &load_after(15, 252),
        &["Main", "`lw t1, 252(zero)`", "15 cycles ago"],
    );
    assert_fault(&load_after(5, 128), &["loads 0x080"]);
    assert_fault(&load_after(500, 256), &["wait for DMA_BUSY"]);

    let mut rsp = Rsp::new();
    rsp.poison_early_loads = true;
    let mut rsp = try_run(rsp, "", &(load_after(15, 252) + "sw t1, 0")).unwrap();
    assert_eq!(rsp.dmem()[..4], [!252, !253, !254, !255]);
}

#[test]
fn other_misuses_of_dma_are_faults() {
    let (read, write) = (dma("READ", 0), dma("WRITE", 0));
    assert_fault(&format!("{write} sqv $v01, 16, zero"), &["`sqv", "sending"]);
    assert_fault(&format!("{read} sb t0, 255"), &["`sb", "filling"]);
    assert_fault(&format!("{read} {read} {read}"), &["`mtc0", "DMA_FULL"]);
    assert_fault(&dma("READ", 0xF80), &["0x000f80", "lent"]);
    assert_fault(&read, &["`break`", "DMA_BUSY"]);
    run("", &format!("{write} lw t1, 0; {AWAIT_IDLE}"));
}

#[test]
fn an_endless_loop_is_a_fault() {
    let mut rsp = Rsp::new();
    rsp.cycle_limit = 1000;
    let fault = try_run(rsp, "", "Spin: j Spin; nop").err().unwrap();
    assert!(fault.to_string().contains("in Spin"), "{fault}");
}

#[test]
fn the_report_counts_cycles_and_traffic() {
    let code = format!("{} {AWAIT_IDLE}", dma("READ", 0));
    let mut rsp = run("", &code);
    let report = rsp.take_report();
    assert_eq!(
        (report.reads.bytes, report.writes.bytes, report.dma_cycles),
        (256, 0, 32)
    );
    assert_eq!(report.labels["Main"] + report.labels["Idle"], rsp.cycles());
    assert!(report.labels["Idle"] > 32);

    let mut slower = Rsp::new();
    slower.timing = Timing::ConsoleEstimate;
    assert_eq!(
        try_run(slower, "", &code).unwrap().take_report().dma_cycles,
        50
    );
}

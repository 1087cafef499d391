//! Generated integer functions must give on the console what they give on the host.
//!
//! They hold many values across calls and cut 64-bit ones to 32 bits, which is where the LLVM of
//! Rust 1.95 goes wrong.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use fastrand::Rng;
use glow64::emulator::{Emulator, Run};
use glow64::files;

use crate::harness::{checkout, glow64, start, succeed};

const SEED: u64 = 213_419;
const FUNCTIONS: usize = 100;

const HELPERS: &str = "
use core::hint::black_box;
#[inline(never)]
fn point(x: i32, y: i32) -> [i32; 2] { [black_box(x), black_box(y)] }
#[inline(never)]
fn length(p: [i32; 2]) -> i64 { black_box(p[0].abs() + p[1].abs()) as i64 }
#[inline(never)]
fn wide(x: i64) -> i64 { black_box(x).wrapping_mul(0x1234_5678_9ABC_DEF1) }
";
const HOST_MAIN: &str = r#"
mod cases;
fn main() { for case in cases::ALL { eprintln!("= {}", case(core::hint::black_box(4))) } }
"#;
const CONSOLE_MAIN: &str = r#"
#![no_std]
#![no_main]
n64::entry!(main);
fn main(_: n64::Console) -> ! {
    for case in cases::ALL { n64::println!("= {}", case(core::hint::black_box(4))) }
    n64::log::exit(0);
    loop {}
}
"#;

fn statement(random: &mut Rng, points: usize) -> String {
    let [p, q, r] = [(); 3].map(|()| format!("p{}", random.usize(..points)));
    let [a, b] = [q, r].map(|point| format!("({point}[{}] as i64)", random.usize(..2)));
    let w = format!("w{}", random.usize(..2));
    match random.usize(..9) {
        0 | 1 => format!("sum += length({p});"),
        2 | 3 => format!("sum += ({a} + i) * ({b} - i);"),
        4 => format!("if sum > {a} {{ sum -= length({p}) * {b}; }}"),
        5 => format!("sum += ({w} as i32 as i64 + i) / ({a} | 1) + ({w} >> 40);"),
        6 => format!("if sum & 1 == 0 {{ {w} = {w} as i32 as i64; }} else {{ {w} = wide({w}); }}"),
        7 => format!("sum ^= ((sum as u32).wrapping_mul({w} as u32) % 1000) as i64 * {a};"),
        _ => format!("sum += (({w} as i128 * wide(sum) as i128) >> 100) as i16 as i64;"),
    }
}

/// A library whose `ALL` lists the functions.
fn cases() -> String {
    let mut random = Rng::with_seed(SEED);
    let mut source = format!("#![no_std]\n#![allow(warnings)]\n{HELPERS}");
    for index in 0..FUNCTIONS {
        let points = random.usize(3..8);
        writeln!(source, "fn f{index}(steps: i64) -> i64 {{").unwrap();
        for point in 0..points {
            let [x, y] = [(); 2].map(|()| random.i32(-99..100));
            writeln!(source, "let p{point} = point({x}, {y});").unwrap();
        }
        source += "let (mut w0, mut w1, mut sum) = (wide(steps), wide(-steps), 0i64);\n";
        source += "for i in 0..steps {\n";
        for _ in 0..random.usize(3..8) {
            source += &statement(&mut random, points);
        }
        source += "}\nsum }\n";
    }
    let names: String = (0..FUNCTIONS).map(|index| format!("f{index},")).collect();
    source + &format!("pub static ALL: [fn(i64) -> i64; {FUNCTIONS}] = [{names}];\n")
}

/// A package of the library and a program that prints its results.
fn project() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compiler");
    let manifest = format!(
        "[package]\nname = 'cases'\nedition = '2024'\n[workspace]\n\
         [dependencies]\nglow64-n64.path = '{}'\n[profile.release.build-override]\nopt-level = 1\n",
        checkout().join("crates/n64").display()
    );
    let lock = files::read(&checkout().join("Cargo.lock"), 1).unwrap();
    files::write(&folder.join("Cargo.lock"), &lock).unwrap();
    for (name, text) in [
        ("Cargo.toml", manifest.as_str()),
        ("src/lib.rs", &cases()),
        ("src/main.rs", CONSOLE_MAIN),
        ("cases.rs", &cases()),
        ("host.rs", HOST_MAIN),
    ] {
        files::write(&folder.join(name), text.as_bytes()).unwrap();
    }
    folder
}

fn results<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<i64> {
    let numbers = lines.filter_map(|line| line.strip_prefix("= "));
    numbers.map(|number| number.parse().unwrap()).collect()
}

#[test]
fn generated_functions_give_the_same_results_as_on_the_host() {
    let folder = project();
    succeed(
        Command::new("rustc")
            .current_dir(&folder)
            .args(["--edition=2024", "host.rs"]),
    );
    let expected = results(succeed(&mut Command::new(folder.join("host"))).lines());
    assert_eq!(expected.len(), FUNCTIONS);

    // The checkout's target folder has `core` built already.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let rom = folder.join("cases.z64");
    let mut build = glow64();
    build.current_dir(&folder).env("CARGO_TARGET_DIR", target);
    let messages = succeed(build.args(["build", "--audit", "-o"]).arg(&rom));
    assert!(
        messages.contains("\n  cases::f"),
        "the fault was not provoked:\n{messages}"
    );

    let outcome = start(&Run::new(Emulator::Ares, ["cases"]), &rom);
    outcome.check().unwrap();
    assert_eq!(
        results(outcome.log.lines.iter().map(String::as_str)),
        expected
    );
}

//! Assembles the microcode, and makes a kernel for each family of render states from its stages.

mod flow;
mod instruction;
mod kernels;
mod link;
mod schedule;

use std::fmt::Write;
use std::path::Path;

use anyhow::Context;
use link::Joined;
use schedule::Schedules;

const BREAK: u32 = 0x0D;

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=microcode");
    let assembler = rspasm::Assembler::open("microcode/rsp_voodoo.S")?;
    let image = assembler.slot(&kernels::segments()).program()?;

    let mut rust = String::new();
    for line in std::fs::read_to_string("microcode/layout.rspl")?.lines() {
        if let ["#define", name, offset] = *Vec::from_iter(line.split_whitespace())
            && name.starts_with("AT_")
        {
            writeln!(rust, "pub const {name}: u16 = {offset}i16 as u16 & 0xFFF;")?;
        }
    }
    for (name, label) in [
        ("NEXT_PACKET", "NextPacket"),
        ("STOP", "Stop"),
        ("FILL_ROWS", "FillRows"),
    ] {
        writeln!(
            rust,
            "pub const {name}: u16 = {};",
            image.symbols[label] & 0xFFF
        )?;
    }
    writeln!(
        rust,
        "pub const KERNEL: u16 = {};",
        image.segments[0].offset
    )?;
    writeln!(
        rust,
        "pub static DRIVER: rcp::Program = {};",
        image.to_rust()
    )?;

    let decode = image
        .segments
        .iter()
        .find(|segment| segment.name == kernels::DECODE_LEVEL);
    let decode = decode
        .context("the microcode lacks its decoder")?
        .text
        .escape_ascii();
    writeln!(
        rust,
        "pub static DECODE_LEVEL: &rcp::Aligned<[u8]> = &rcp::Aligned(*b\"{decode}\");"
    )?;

    let kernels = kernels::all();
    writeln!(
        rust,
        "pub static KERNELS: [&rcp::Aligned<[u8]>; {}] = [",
        kernels.len()
    )?;
    let schedules = Schedules::parse(&std::fs::read_to_string("microcode/schedules.txt")?);
    let schedules = schedules.context("microcode/schedules.txt is damaged")?;
    for kernel in kernels {
        let words = Joined::new(&image, &kernel.steps()).link(&image, &schedules);
        // The tuner is an example of this crate, so the crate has to build without its work.
        let words = words.unwrap_or_else(|| {
            println!(
                "cargo::warning={kernel:?} has no schedule and will only halt; run regenerate.sh"
            );
            vec![BREAK; 2]
        });
        let bytes = Vec::from_iter(words.iter().flat_map(|word| word.to_be_bytes()));
        writeln!(rust, "&rcp::Aligned(*b\"{}\"),", bytes.escape_ascii())?;
    }
    writeln!(rust, "];")?;
    Ok(std::fs::write(
        Path::new(&std::env::var("OUT_DIR")?).join("microcode.rs"),
        rust,
    )?)
}

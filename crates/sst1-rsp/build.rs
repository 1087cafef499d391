//! Links the microcode's kernels, and tells `src/` their code and the addresses in them.

use std::fmt::Write;
use std::path::Path;

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=microcode");
    let image = rspasm::Kernels::open("microcode/kernels.txt")?.link()?;

    let mut rust = format!("pub static DRIVER: rcp::Program = {};\n", image.to_rust());
    let read = std::fs::read_to_string;
    let layouts = read("microcode/layout.rspl")? + &read("microcode/general/layout.rspl")?;
    for line in layouts.lines() {
        if let ["#define", name, offset] = *Vec::from_iter(line.split_whitespace())
            && name.starts_with("AT_")
        {
            writeln!(rust, "pub const {name}: u16 = {offset}i16 as u16 & 0xFFF;")?;
        }
    }
    for (name, address) in [
        ("NEXT_PACKET", image.symbols["NextPacket"]),
        ("FILL_ROWS", image.symbols["FillRows"]),
        ("KERNEL", image.segments[0].offset.into()),
    ] {
        writeln!(rust, "pub const {name}: u16 = {};", address & 0xFFF)?;
    }
    // The fused kernels are a table, and any other code has a name.
    let (code, mut kernels) = ("&rcp::Aligned<[u8]>", Vec::new());
    for segment in &image.segments {
        let name = &segment.name;
        if ["_opaque", "_alpha"].iter().any(|end| name.ends_with(end)) {
            kernels.push(segment.to_rust());
            continue;
        }
        writeln!(
            rust,
            "pub static {}: {code} = {};",
            constant_name(name),
            segment.to_rust()
        )?;
        if name == "fbi" {
            writeln!(rust, "pub mod stage {{")?;
            for label in &segment.labels {
                if let Some(stage) = label.name.strip_prefix("fbi/") {
                    writeln!(
                        rust,
                        "pub const {}: u16 = {};",
                        constant_name(stage),
                        label.offset
                    )?;
                }
            }
            writeln!(rust, "}}")?;
        }
    }
    let (count, list) = (kernels.len(), kernels.join(",\n"));
    writeln!(rust, "pub static KERNELS: [{code}; {count}] = [{list}];")?;

    let path = Path::new(&std::env::var("OUT_DIR")?).join("microcode.rs");
    Ok(std::fs::write(path, rust)?)
}

/// `DecodeLevel` and `decode_level` become `DECODE_LEVEL`.
fn constant_name(name: &str) -> String {
    let mut constant = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !constant.is_empty() {
            constant.push('_');
        }
        constant.push(letter.to_ascii_uppercase());
    }
    constant
}

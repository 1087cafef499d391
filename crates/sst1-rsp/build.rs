//! Links the microcode's kernels, and tells `src/` their code and the addresses in them.

use std::fmt::Write;
use std::path::Path;

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=microcode");
    let image = rspasm::Kernels::open("microcode/kernels.txt")?.link()?;

    let mut rust = format!("pub static DRIVER: rcp::Program = {};\n", image.to_rust());
    for line in std::fs::read_to_string("microcode/layout.rspl")?.lines() {
        if let ["#define", name, offset] = *Vec::from_iter(line.split_whitespace())
            && name.starts_with("AT_")
        {
            writeln!(rust, "pub const {name}: u16 = {offset}i16 as u16 & 0xFFF;")?;
        }
    }
    let (decoder, kernels) = (&image.segments[0], &image.segments[1..]);
    for (name, address) in [
        ("NEXT_PACKET", image.symbols["NextPacket"]),
        ("FILL_ROWS", image.symbols["FillRows"]),
        ("KERNEL", decoder.offset.into()),
    ] {
        writeln!(rust, "pub const {name}: u16 = {};", address & 0xFFF)?;
    }
    let (code, decoder) = ("&rcp::Aligned<[u8]>", decoder.to_rust());
    writeln!(rust, "pub static DECODE_LEVEL: {code} = {decoder};")?;
    let kernels = Vec::from_iter(kernels.iter().map(rspasm::Segment::to_rust));
    let (count, list) = (kernels.len(), kernels.join(",\n"));
    writeln!(rust, "pub static KERNELS: [{code}; {count}] = [{list}];")?;

    let path = Path::new(&std::env::var("OUT_DIR")?).join("microcode.rs");
    Ok(std::fs::write(path, rust)?)
}

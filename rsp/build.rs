//! Assembles the committed microcode.

fn main() -> rspasm::Result<()> {
    for name in [
        "convert",
        "merge",
        "merge_portable",
        "bloom",
        "bloom_portable",
        "sprites",
        "sparks_place",
        "sparks_draw",
    ] {
        let assembler = rspasm::Assembler::open(format!("rsp_glow_{name}.S"))?;
        assembler.overlay()?.write(name)?;
    }
    Ok(())
}

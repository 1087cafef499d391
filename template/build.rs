//! Converts the art and assembles the RSP kernel.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    assets::texture("spark", "art/spark.png", assets::Format::Rgba32)?;
    rspasm::stamp::check("rsp/scanlines.rspl", "rsp/rsp_scanlines.S")?;
    let kernel = rspasm::Assembler::open("rsp/rsp_scanlines.S")?;
    kernel.overlay()?.write("scanlines")?;
    Ok(())
}

//! Converts the texture and compiles the C.

fn main() -> glide_cc::Result<()> {
    glide_cc::texture("crate.3df", "crate.png", glide_cc::GlideFormat::Rgb565)?;
    glide_cc::compiler("c")?.compile("program");
    Ok(())
}

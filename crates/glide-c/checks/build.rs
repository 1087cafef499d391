//! Makes the files that the checks read, and compiles them.

use glide_cc::{GlideFormat, assets::Art};

fn main() -> glide_cc::Result<()> {
    let halves = Art::from_fn(8, 4, |x, _| {
        if x < 4 {
            [255, 0, 0, 255]
        } else {
            [0, 0, 255, 255]
        }
    });
    for (name, format) in [
        ("art/rgb.3df", GlideFormat::Rgb565),
        ("art/palette.3df", GlideFormat::Palette8),
        ("art/yiq.3df", GlideFormat::Yiq422),
    ] {
        glide_cc::bytes(name, &halves.to_3df(name, format)?)?;
    }
    glide_cc::bytes(
        "art/cut.3df",
        &halves.to_3df("cut", GlideFormat::Rgb565)?[..70],
    )?;
    glide_cc::folder("data")?;
    glide_cc::bytes("no text", b"\r\n\0")?;
    glide_cc::bytes("words.txt", b"first line\n12 -3.5 end\r\n")?;
    glide_cc::bytes(
        "ramp.bin",
        &Vec::from_iter((0..3000).map(|at| (at % 251) as u8)),
    )?;
    glide_cc::compiler("c")?.compile("checks");
    Ok(())
}

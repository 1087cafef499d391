//! Makes the two fonts as I4 textures, from X11's public-domain misc-fixed.

use std::path::PathBuf;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::ascii::{FONT_6X10, FONT_8X13_BOLD};
use embedded_graphics::prelude::*;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    // Sheets have 16 glyphs a row. TMEM has no room for the bold font's lower case.
    for (name, font, rows) in [("small", FONT_6X10, 6), ("bold", FONT_8X13_BOLD, 4)] {
        let (width, height) = (font.image.size().width, rows * font.character_size.height);
        let nibble = |index: u32| {
            let at = Point::new((index % width) as i32, (index / width) as i32);
            let cell = font.character_size;
            let glyph = (32 + at.y as u32 / cell.height * 16 + at.x as u32 / cell.width) as u8;
            let (x, y) = (at.x as u32 % cell.width, at.y as u32 % cell.height);
            // The small font's dots are crosses, which read as plus signs among figures.
            let ink = match (name, glyph) {
                ("small", b'.') => matches!((x, y), (2 | 3, 6 | 7)),
                ("small", b':') => matches!((x, y), (2 | 3, 2 | 3 | 6 | 7)),
                _ => font.image.pixel(at).is_some_and(|ink| ink.is_on()),
            };
            15 * u8::from(ink)
        };
        let pairs = (0..width * height).step_by(2);
        let bytes: Vec<u8> = pairs
            .map(|index| nibble(index) << 4 | nibble(index + 1))
            .collect();
        std::fs::write(out.join(format!("font_{name}.i4")), bytes)?;
    }
    Ok(())
}

//! The screens' two fonts as I4 textures, from X11's public-domain misc-fixed.

use std::path::Path;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::ascii::{FONT_6X10, FONT_8X13_BOLD};
use embedded_graphics::prelude::*;

pub fn build(out: &Path) -> anyhow::Result<()> {
    // Sheets have 16 glyphs a row. TMEM has no room for the bold font's lower case.
    for (name, font, rows) in [("small", FONT_6X10, 6), ("bold", FONT_8X13_BOLD, 4)] {
        let (width, height) = (font.image.size().width, rows * font.character_size.height);
        let nibble = |index: u32| {
            let at = Point::new((index % width) as i32, (index / width) as i32);
            15 * u8::from(font.image.pixel(at).is_some_and(|ink| ink.is_on()))
        };
        let pairs = (0..width * height).step_by(2);
        let bytes: Vec<u8> = pairs
            .map(|index| nibble(index) << 4 | nibble(index + 1))
            .collect();
        std::fs::write(out.join(format!("font_{name}.i4")), bytes)?;
    }
    Ok(())
}

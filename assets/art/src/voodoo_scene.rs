//! The Voodoo world's textures, painted by formula and put in the ROM as RGB565 with mipmaps.

mod ornament;
mod paint;
mod surfaces;

use std::fmt::Write;
use std::path::Path;

use paint::Color;

/// The colour at a point of a texture, both coordinates running from 0 to 1.
type Painter = fn(f32, f32) -> Color;

/// In the order of drawing: what has the largest faces comes first.
const TEXTURES: [(&str, usize, usize, Painter); 13] = [
    ("Water", 64, 64, surfaces::water),
    ("Clouds", 128, 64, surfaces::clouds),
    ("Rock", 64, 64, surfaces::rock),
    ("Vault", 64, 64, ornament::vault),
    ("Floor", 64, 64, surfaces::floor),
    ("Blocks", 64, 64, surfaces::blocks),
    ("Rose", 64, 64, ornament::rose),
    ("Frieze", 64, 32, ornament::frieze),
    ("Column", 32, 128, ornament::column),
    ("Glass", 32, 32, surfaces::glass),
    ("Planet", 64, 64, ornament::planet),
    ("Flame", 32, 64, ornament::flame),
    ("Spark", 32, 32, ornament::spark),
];

/// Samples along each side of a texel of the largest level.
const OVERSAMPLING: usize = 2;

pub fn build(out: &Path) -> anyhow::Result<()> {
    let (mut names, mut table) = (String::new(), String::new());
    for (name, width, height, painter) in TEXTURES {
        write!(names, "{name}, ")?;
        let texels = mipmaps(width, height, painter);
        let bytes = Vec::from_iter(texels.into_iter().flat_map(u16::to_be_bytes));
        assets::rom::bytes(&format!("temple/{name}"), &bytes)?;
        writeln!(table, r#"({width}, {height}, "temple/{name}"),"#)?;
    }
    let source = format!(
        "#[derive(Clone, Copy, PartialEq)]\npub enum Material {{ {names}}}\n\
         static IMAGES: [(u16, u16, &str); {}] = [\n{table}];\n",
        TEXTURES.len()
    );
    Ok(std::fs::write(out.join("world_art.rs"), source)?)
}

/// The levels down to 8 texels on the short side, largest first. Smaller ones would only blur.
fn mipmaps(width: usize, height: usize, painter: Painter) -> Vec<u16> {
    let (mut width, mut height) = (width * OVERSAMPLING, height * OVERSAMPLING);
    let centre = |index: usize, size: usize| (index as f32 + 0.5) / size as f32;
    let sample = |index: usize| {
        painter(centre(index % width, width), centre(index / width, height)).clamped()
    };
    let mut image: Vec<Color> = (0..width * height).map(sample).collect();
    let mut texels = Vec::new();
    while width.min(height) > 8 {
        (width, height) = (width / 2, height / 2);
        let average = |index: usize| {
            let corner = index / width * 4 * width + index % width * 2;
            (image[corner]
                + image[corner + 1]
                + image[corner + 2 * width]
                + image[corner + 2 * width + 1])
                * 0.25
        };
        image = (0..width * height).map(average).collect();
        texels.extend(image.iter().map(|color| color.to_rgb565()));
    }
    texels
}

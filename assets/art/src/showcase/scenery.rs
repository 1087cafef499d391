//! What the light shines over.

use assets::Format;
use libm::floorf;

use super::paint::{chance, clouds, picture, ramp};

pub fn build() -> anyhow::Result<()> {
    picture(64, 64, |x, y| {
        let value = ramp(clouds(x / 64.0, y / 64.0, 3, 11), 0.2, 0.95);
        [value, value, value, 1.0]
    })
    .save("show_clouds", Format::I8)?;
    picture(320, 48, ridge).save("show_ridge", Format::Ia8)?;
    picture(320, 56, skyline).save("show_skyline", Format::Ci4)?;
    Ok(())
}

/// Mountains, lighter towards their crest.
fn ridge(x: f32, y: f32) -> [f32; 4] {
    let crest = 2.0
        + 70.0 * (clouds(x / 320.0, 0.3, 7, 2) - 0.5).abs()
        + 14.0 * clouds(x / 320.0, 0.6, 3, 9);
    let rock = 0.55 + 0.9 * (clouds((x + 0.7 * y) / 320.0, y / 400.0, 24, 4) - 0.5);
    let light = 0.3 + rock * ramp(y, crest + 26.0, crest);
    [light, light, light, ramp(y, crest - 0.7, crest + 0.7)]
}

/// Two rows of towers with lit windows, tallest in the middle.
fn skyline(x: f32, y: f32) -> [f32; 4] {
    let rows = [
        (15.0, 34.0, [0.03, 0.03, 0.10], 1),
        (11.0, 52.0, [0.10, 0.08, 0.23], 2),
    ];
    for (pitch, tallest, [r, g, b], seed) in rows {
        let tower = floorf(x / pitch);
        let centrality = 1.0 - 0.75 * ((tower + 0.5) * pitch / 160.0 - 1.0).abs();
        let roof = 56.0 - tallest * centrality * (0.35 + 0.65 * chance(tower as i32, 0, seed));
        let column = (x - tower * pitch) as i32;
        let mast = column == 4 && y > roof - 5.0 && chance(tower as i32, 1, seed) < 0.3;
        let wall = y > roof && (column < pitch as i32 - 2 || y > 50.0);
        if !wall && !mast {
            continue;
        }
        let window = wall && column % 2 == 1 && y as i32 % 3 == 0 && y > roof + 2.0;
        return match chance(x as i32, y as i32, seed + 2) {
            lit if window && lit < 0.16 && seed == 1 => [1.0, 0.8, 0.4, 1.0],
            lit if window && lit < 0.34 => [0.5, 0.36, 0.26, 1.0],
            lit if window && lit < 0.42 => [0.26, 0.42, 0.6, 1.0],
            _ => [r, g, b, 1.0],
        };
    }
    [0.0; 4]
}

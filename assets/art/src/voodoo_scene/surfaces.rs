//! Stone, water and air. They are painted bright, since lighting can only darken a texel.

use super::paint::*;

/// Four courses of weathered sandstone.
pub fn blocks(u: f32, v: f32) -> Color {
    let along = |u: f32, v: f32| u * 2.0 + 0.5 * (v * 4.0).floor();
    let relief = |u, v| {
        let edge = (to_grid(along(u, v)) / 2.0).min(to_grid(v * 4.0) / 4.0);
        let wear = noise(u, v, (8.0, 8.0), 1);
        ramp(0.0, 0.03, edge - 0.018 * (wear - 0.4)) + 0.7 * wear
    };
    let tint = cell(along(u, v).rem_euclid(2.0), v * 4.0, (2.0, 4.0), 2);
    let stone = rgb(0xF4DDB4).mix(rgb(0xD2AE88), tint) * (0.8 + 0.36 * noise(u, v, (4.0, 12.0), 3));
    rgb(0x5E4A40).mix(stone, ramp(0.3, 0.9, relief(u, v))) * emboss(u, v, 0.32, relief)
}

/// A marble slab with a jade star in a brass ring, and red diamonds where slabs meet.
pub fn floor(u: f32, v: f32) -> Color {
    let (x, y) = (to_grid(u + 0.5), to_grid(v + 0.5));
    let vein = ramp(0.07, 0.0, (noise(u, v, (3.0, 3.0), 4) - 0.5).abs());
    let mottle = 0.78 + 0.4 * noise(u, v, (6.0, 6.0), 5);
    let star = x.max(y).min((x + y) * 0.707);
    let radius = polar(x, y).0;
    let mut color = rgb(0xF2EADC).mix(rgb(0xA89CA0), vein * 0.7);
    for (distance, inlay) in [
        (star - 0.22, 0x2E8078),
        (radius - 0.1, 0xF2EADC),
        (0.8 - x - y, 0xA8403A),
    ] {
        color = color.mix(rgb(inlay), ramp(0.004, -0.004, distance));
        color = color.mix(GOLD, ramp(0.018, 0.008, distance.abs()));
    }
    color * mottle * (1.0 - 0.55 * ramp(0.482, 0.496, x.max(y)))
}

/// Layered, fractured cliff.
pub fn rock(u: f32, v: f32) -> Color {
    let slabs = |u, v| {
        cracks(
            u + 0.1 * noise(u, v, (4.0, 4.0), 6),
            v + 0.1 * noise(u, v, (3.0, 3.0), 7),
            (3.0, 5.0),
            8,
        )
    };
    let relief = |u, v| {
        let (gap, height) = slabs(u, v);
        ramp(0.0, 0.3, gap) * (0.3 + 0.5 * height) + 1.6 * noise(u, v, (5.0, 9.0), 11)
    };
    let strata = rgb(0xB88468).mix(rgb(0xEAC8A4), ramp(0.3, 0.7, noise(u, v, (2.0, 8.0), 12)));
    let (gap, tone) = slabs(u, v);
    strata * (0.62 + 0.25 * ramp(0.0, 0.15, gap) + 0.2 * tone) * emboss(u, v, 0.7, relief)
}

/// Ripples with a net of highlights.
pub fn water(u: f32, v: f32) -> Color {
    let net = |cells: f32, seed| {
        let gap = cracks(
            u + 0.025 * wave(v * 3.0),
            v + 0.025 * wave(u * 4.0),
            (cells, cells),
            seed,
        )
        .0;
        ramp(0.28, 0.0, gap).powi(2)
    };
    let deep = rgb(0x14508C).mix(rgb(0x2A94B4), noise(u, v, (3.0, 3.0), 13));
    deep.mix(rgb(0xD8FFFF), 0.55 * net(4.0, 14) + 0.2 * net(7.0, 17))
}

/// Clouds lit from below; the vertices give the sky its hue.
pub fn clouds(u: f32, v: f32) -> Color {
    let density = |u, v| 0.85 * noise(u, v, (5.0, 3.0), 20) + 0.15 * noise(u, v, (16.0, 8.0), 21);
    let cloud = rgb(0xFFE6DC).mix(rgb(0x9A7C98), ramp(0.54, 0.72, density(u, v)))
        * emboss(u, v, 2.0, density);
    rgb(0x7080C8).mix(cloud, ramp(0.44, 0.56, density(u, v)))
}

/// Streaks of light for the crystal to reflect.
pub fn glass(u: f32, v: f32) -> Color {
    let streak = 0.5 + 0.5 * wave(u + v * 2.0 + 1.2 * noise(u, v, (2.0, 2.0), 22));
    rgb(0x20E0FF)
        .mix(rgb(0xD070FF), 0.5 + 0.5 * wave(u - v))
        .mix(WHITE, streak.powi(3))
}

//! What the temple's builders made, and what shines in it. Additive textures end in black at their edges.

use super::paint::*;

#[rustfmt::skip]
const MEANDER: [&[u8; 8]; 7] = [
    b"#######.",
    b"#.....#.",
    b"#.###.#.",
    b"#.#.#.#.",
    b"#.#...#.",
    b"#.#####.",
    b"#.......",
];

/// A gilded meander on turquoise, between stone mouldings.
pub fn frieze(u: f32, v: f32) -> Color {
    let gilded = |u: f32, v: f32| {
        let (column, row) = (
            (u * 32.0).rem_euclid(8.0) as usize % 8,
            (v * 16.0 - 4.0).floor(),
        );
        let key = row >= 0.0
            && MEANDER
                .get(row as usize)
                .is_some_and(|line| line[column] == b'#');
        f32::from(key || row == 7.0)
    };
    let wear = 0.8 + 0.36 * noise(u, v, (8.0, 4.0), 30);
    let edge = v.min(1.0 - v);
    if edge < 3.0 / 16.0 {
        let beads = if v > 0.5 { 0.12 * wave(u * 16.0) } else { 0.0 };
        return rgb(0xF0DCB8)
            * wear
            * (0.82 + beads + 0.25 * wave(v.rem_euclid(13.0 / 16.0) * 5.3 - 0.35));
    }
    rgb(0x186A80).mix(GOLD, gilded(u, v)) * wear * emboss(u, v, 0.18, gilded)
}

/// A column from the side: lotus capital, fluted shaft with painted bands, and base.
pub fn column(across: f32, v: f32) -> Color {
    let u = libm::asinf(2.0 * across - 1.0) * 0.55;
    let roundness = 0.5 + 0.58 * (4.0 * across * (1.0 - across)).sqrt();
    let wear = 0.84 + 0.3 * noise(u, v, (3.0, 12.0), 31);
    let band = |centre: f32, half: f32| ramp(half + 0.003, half - 0.003, (v - centre).abs());
    let flutes = rgb(0xF6EAD6) * (0.84 + 0.19 * wave(u * 4.0) + 0.05 * wave(u * 8.0 + 0.2));
    let petal = to_grid(u * 2.0) * 2.0 - (1.0 - v * v / 0.0256);
    let lotus = rgb(0xB8443A).mix(
        rgb(0x2E9C88) * (0.7 + 0.5 * petal),
        ramp(-0.05, 0.05, petal),
    );
    let mut color = flutes.mix(
        lotus.mix(GOLD, ramp(0.16, 0.06, petal.abs())),
        band(0.08, 0.08),
    );
    color = color.mix(
        rgb(0xE0CCAC) * (0.85 + 0.2 * wave(v * 24.0)),
        band(0.95, 0.055),
    );
    for centre in [0.2, 0.84] {
        let diamond = to_grid(u * 4.0) + (v - centre).abs() * 28.0;
        color = color.mix(
            GOLD * (0.85 + 0.2 * wave((v - centre) * 36.0)),
            band(centre, 0.036),
        );
        color = color.mix(
            GOLD.mix(rgb(0x24489C), ramp(0.28, 0.38, diamond)),
            band(centre, 0.02),
        );
    }
    color * wear * roundness * (1.0 - 0.3 * (band(0.42, 0.003) + band(0.63, 0.003)))
}

/// Gold stars on lapis, between stone ribs.
pub fn vault(u: f32, v: f32) -> Color {
    let rib = to_grid(u).min(to_grid(v));
    let (x, y) = (to_grid(u * 2.0 + 0.5), to_grid(v * 2.0 + 0.5));
    let star = ramp(0.62, 0.5, x.sqrt() + y.sqrt());
    let sky = rgb(0x3450C0)
        * (0.6 + 0.6 * noise(u, v, (4.0, 4.0), 32))
        * (0.5 + 0.5 * ramp(0.06, 0.18, rib));
    let stone = rgb(0xECD4AC) * (1.0 - 5.0 * rib);
    sky.mix(GOLD * 1.1, star).mix(stone, ramp(0.075, 0.06, rib))
}

/// A quarter of a rose window of twelve petals.
pub fn rose(u: f32, v: f32) -> Color {
    let (radius, turn) = polar(u, v);
    let aside = |offset: f32| to_grid(turn * 12.0 + offset) * radius * 0.52;
    let (gap, shard) = cracks(u, v, (11.0, 11.0), 33);
    let mut color = rgb(0x1838E0).mix(rgb(0x30A0FF), shard);
    let mut lead = 1.0f32;
    for (distance, dark, light) in [
        (
            polar(aside(0.0) * 2.3, radius - 0.5).0 / 2.0 - 0.125,
            0xE01840,
            0xFF6890,
        ),
        (
            polar(aside(0.0) * 2.3, radius - 0.54).0 / 2.0 - 0.05,
            0xFFB020,
            0xFFF080,
        ),
        (
            polar(aside(0.5), radius - 0.76).0 - 0.095,
            0x10C070,
            0xB0FF90,
        ),
        (radius - 0.22, 0xFFA018, 0xFFE870),
        (radius - 0.09, 0xFFFFE0, 0xFFFFFF),
    ] {
        if distance < 0.0 {
            (color, lead) = (rgb(dark).mix(rgb(light), shard), 1.0);
        }
        lead = lead.min(ramp(0.006, 0.018, distance.abs()));
    }
    let glass = color * lead * (0.55 + 0.5 * ramp(0.0, 0.2, gap));
    glass.mix(
        rgb(0x6C5C70) * (0.7 + 0.3 * wave(radius * 14.0)),
        ramp(0.87, 0.89, radius),
    )
}

/// A tongue of fire in its halo, white so that the vertices can colour it.
pub fn flame(u: f32, v: f32) -> Color {
    let x = 2.0 * u - 1.0
        + 0.5 * (1.0 - v) * (noise(u, v, (2.0, 4.0), 34) - 0.5)
        + 0.12 * (0.8 - v) * wave(v * 2.0);
    let width = 0.62 * ramp(-0.05, 0.8, v) + 0.01;
    let body = polar(x / width, (v - 0.72) / if v > 0.72 { 0.18 } else { 0.72 }).0;
    let kite = (2.0 * u - 1.0).abs() + (v - 0.72).abs() / if v > 0.72 { 0.28 } else { 0.72 };
    WHITE * (ramp(1.15, 0.35, body) + 0.3) * ramp(0.98, 0.55, kite)
}

/// A point of light with four rays.
pub fn spark(u: f32, v: f32) -> Color {
    let (x, y) = (2.0 * u - 1.0, 2.0 * v - 1.0);
    let fall = (0.96 - 0.6 * polar(x, y).0 - 0.4 * (x.abs() + y.abs())).max(0.0);
    WHITE * (1.9 * fall.powi(3) + 0.7 * fall * ramp(0.12, 0.0, x.abs().min(y.abs())))
}

/// A ringed planet, lit from the right.
pub fn planet(u: f32, v: f32) -> Color {
    let (right, down) = (2.0 * u - 1.0, 2.0 * v - 1.0);
    let (x, y) = (0.92 * right - 0.39 * down, 0.39 * right + 0.92 * down);
    let radius = polar(x, y).0 / 0.52;
    let bands = rgb(0xFFE4B8).mix(
        rgb(0xC08868),
        ramp(0.3, 0.7, noise(u * 0.2, y + 0.2 * x * x, (1.0, 5.0), 35)),
    );
    let facing = (1.0 - radius * radius).max(0.0).sqrt();
    let globe =
        bands * (0.08 + ramp(-0.1, 0.9, 1.4 * x + 0.55 * facing)) * ramp(1.02, 0.97, radius);
    let orbit = polar(x, y * 3.6).0;
    let ring = ramp(0.64, 0.69, orbit) * ramp(0.99, 0.94, orbit) * (0.8 + 0.2 * wave(orbit * 7.0));
    let hidden = y < 0.0 && radius < 1.0;
    if hidden {
        globe
    } else {
        globe.mix(BLACK.mix(rgb(0xE8D8C8), 0.75), ring)
    }
}

//! The shapes that light is drawn with. They are grey, and tinted as they are drawn.

use std::f32::consts::TAU;

use assets::Format;
use libm::{atan2f, cosf, expf, floorf, hypotf, sinf};

use super::paint::{bell, chance, clouds, grey_square, picture, ramp};

pub fn build() -> anyhow::Result<()> {
    let inside = |radius| ramp(radius, 0.97, 0.6);
    let round =
        |size, profile: &dyn Fn(f32) -> f32| grey_square(size, |x, y| profile(hypotf(x, y)));
    round(16, &|r| 1.1 * bell(r, 0.5) * inside(r)).save("show_dot", Format::I8)?;
    round(32, &|r| {
        (0.6 * bell(r, 0.22) + 0.55 * bell(r, 0.58)) * inside(r)
    })
    .save("show_halo", Format::I8)?;
    let shock = |r| {
        if r < 0.88 {
            expf((r - 0.88) * 9.0)
        } else {
            ramp(r, 0.98, 0.88)
        }
    };
    round(64, &shock).save("show_ring", Format::I8)?;

    grey_square(32, |x, y| {
        let r = hypotf(x, y);
        let rays = (bell(x, 0.07) + bell(y, 0.07)) * (1.0 - r).max(0.0);
        rays + 0.75 * bell(r, 0.27)
    })
    .save("show_star", Format::I8)?;

    picture(32, 32, |x, y| {
        let r = hypotf(x / 16.0 - 1.0, y / 16.0 - 1.0);
        let heat = ramp(r + 1.1 * (0.5 - clouds(x / 32.0, y / 32.0, 4, 3)), 1.0, 0.0) * inside(r);
        [
            heat,
            heat * (0.15 + 0.4 * heat),
            0.22 * heat * heat * heat,
            1.0,
        ]
    })
    .save("show_flame", Format::Rgba32)?;

    // A beam's cross-section: it is stretched along its length.
    picture(8, 16, |_, y| {
        let across = y / 8.0 - 1.0;
        let value = (0.65 * bell(across, 0.2) + 0.5 * bell(across, 0.55)) * inside(across.abs());
        [value, value, value, 1.0]
    })
    .save("show_beam", Format::I8)?;

    // A spark's wake, with its head to the right.
    grey_square(16, |x, y| {
        1.15 * ramp(x, -1.2, 0.8) * bell(y, 0.4 + 0.12 * x)
    })
    .save("show_trail", Format::I8)?;

    grey_square(128, sigil).save("show_sigil", Format::I4)?;
    Ok(())
}

/// A magic circle: rings, a band of runes, and two squares.
fn sigil(x: f32, y: f32) -> f32 {
    const RUNES: f32 = 18.0;
    let line = |distance| bell(distance, 0.016);
    let (r, turn) = (hypotf(x, y), atan2f(y, x) / TAU + 0.5);
    let rings: f32 = [0.96, 0.92, 0.70, 0.34]
        .map(|radius| line(r - radius))
        .iter()
        .sum();
    let sides = (0..8).map(|side| side as f32 * TAU / 8.0);
    let star: f32 = sides
        .map(|angle| line(x * cosf(angle) + y * sinf(angle) - 0.495))
        .sum();

    let rune = floorf(turn * RUNES);
    let (u, v) = ((turn * RUNES - rune - 0.5) * TAU * 0.81 / RUNES, r - 0.81);
    let strokes = [u, v, u - v, u + v, v - 0.06, u + 0.06]
        .into_iter()
        .zip(0..);
    let chosen = strokes
        .filter(|&(_, stroke)| stroke == rune as i32 % 4 || chance(rune as i32, stroke, 5) < 0.3);
    let ink = chosen
        .map(|(distance, _)| line(distance))
        .fold(0.0, f32::max);
    rings + star * ramp(r, 0.71, 0.69) + ink * ramp(u.abs().max(v.abs()), 0.08, 0.065)
}

//! The flare lab's flare.

use std::f32::consts::TAU;
use std::path::Path;

use assets::{Art, Format};

const FLARE_SIZE: u32 = 64;

pub fn build(out: &Path) -> anyhow::Result<()> {
    let flare = Art::from_fn(FLARE_SIZE, FLARE_SIZE, |x, y| {
        let offset = |at: u32| (at as f32 + 0.5) / (FLARE_SIZE / 2) as f32 - 1.0;
        let level = (light(offset(x), offset(y)) * 255.0).round() as u8;
        [level, level, level, 255]
    });
    // As I8 it just fills TMEM, so a frame loads it once.
    flare.save_in(out, "lab_flare", Format::I8)?;
    Ok(())
}

/// The flare's brightness at a point of the square from -1 to 1: a core, a halo, six long rays
/// with six short ones between, and a faint ring.
fn light(x: f32, y: f32) -> f32 {
    let (radius, angle) = (libm::hypotf(x, y), libm::atan2f(y, x));
    let bell = |distance: f32, width: f32| libm::expf(-(distance / width).powi(2));
    let fade = (1.0 - radius).max(0.0);
    let rays = |phase: f32, width: f32| {
        let nearest = ((angle / TAU * 6.0 + phase).rem_euclid(1.0) - 0.5) * TAU / 6.0;
        bell(radius * libm::sinf(nearest), width)
    };
    let core = 0.8 * bell(radius, 0.2);
    let halo = 0.7 * fade * fade;
    let star = 0.5 * fade * rays(0.0, 0.035) + 0.45 * fade.powi(3) * rays(0.5, 0.03);
    let ring = 0.05 * bell(radius - 0.72, 0.06);
    (core + halo + star + ring).min(1.0)
}

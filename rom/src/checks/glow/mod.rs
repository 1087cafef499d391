//! Checks of the `glow` library.

pub mod art;
mod blends;
mod bloom;
mod depth;
mod geometry;
mod model;
mod overflow;
pub mod rig;
pub mod scenes;

use crate::shell::{Check, Outcome, Shell};

const fn check(name: &'static str, run: fn(&mut Shell) -> Outcome) -> Check {
    Check { name, run }
}

pub const CHECKS: &[Check] = &[
    check("glow/ninth_layer", overflow::ninth_layer),
    check("glow/thousand_whites", overflow::thousand_whites),
    check("glow/peaks", overflow::peaks),
    check("glow/random_scenes", overflow::random_scenes),
    check("glow/wild_numbers", overflow::wild_numbers),
    check("glow/canvas", blends::canvas),
    check("glow/four_blends", blends::four_blends),
    check("glow/half", blends::half),
    check("glow/untouched", blends::untouched),
    check("glow/placement", geometry::placement),
    check("glow/strips", geometry::strips),
    check("glow/odd_frames", geometry::odd_frames),
    check("glow/thin_shapes", geometry::thin_shapes),
    check("glow/depth", depth::rdp),
    check("glow/voodoo_depth", depth::voodoo),
    check("glow/exposure", bloom::exposure),
    check("glow/bloom", bloom::bloom),
    check("glow/steady_halo", bloom::steady),
];

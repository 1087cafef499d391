//! Where the flares are: a spiral that breathes, and gathers on one spot at the end of each breath.

use alloc::vec::Vec;
use core::f32::consts::TAU;

use rcp::Rgba32;
use rdpq::float::{fixed, sin_cos};
use rdpq::{Texture, include_texture};

#[cfg(not(user_sprite))]
pub const SPRITE: &Texture = &include_texture!("lab_flare");
#[cfg(user_sprite)]
pub const SPRITE: &Texture = &include_texture!("lab_sprite");

/// 64 flares, or as many of a larger sprite as cover the same area.
pub const USUAL_COUNT: u16 = {
    let fitting = 64 * 64 * 64 / (SPRITE.width() as u32 * SPRITE.height() as u32);
    if fitting < 64 { fitting as u16 } else { 64 }
};
pub const MOST_FLARES: u16 = 16 * USUAL_COUNT;

/// The motion repeats after this long.
pub const LOOP_MILLIS: u32 = 120_000;
const BREATHS: f32 = 10.0;
/// From one flare to the next, in turns.
const GOLDEN_ANGLE: f32 = 0.381_966;

/// The tints from the middle outwards, and round again.
const TINTS: [Rgba32; 5] = [
    Rgba32::rgb(255, 168, 72),
    Rgba32::rgb(255, 88, 72),
    Rgba32::rgb(200, 80, 255),
    Rgba32::rgb(72, 128, 255),
    Rgba32::rgb(72, 232, 216),
];

#[derive(Clone, Copy)]
pub struct Flare {
    /// Its centre, on a quarter pixel so that a model can say exactly what is sampled.
    pub x: f32,
    pub y: f32,
    pub tint: Rgba32,
}

/// `count` flares, `millis` into the motion.
pub fn at(millis: u32, count: u16) -> Vec<Flare> {
    let phase = (millis % LOOP_MILLIS) as f32 * (TAU / LOOP_MILLIS as f32);
    let (_, breath) = sin_cos(phase * BREATHS);
    let gathering = (0.5 - 0.5 * breath) * (0.5 - 0.5 * breath);
    let reach = 1.0 - 0.75 * gathering * gathering;
    let (twist, _) = sin_cos(phase * 4.0);
    let spacing = 1.0 / f32::from(count);
    let flare = |index: u16| {
        let out = (f32::from(index) + 0.5) * spacing;
        let (sin, cos) =
            sin_cos(f32::from(index) * GOLDEN_ANGLE * TAU + phase * 8.0 + twist * out * 7.0);
        let radius = reach * out * (1.45 - 0.45 * out);
        let snapped = |at: f32| (fixed(at) >> 14) as f32 * 0.25;
        Flare {
            x: snapped(160.0 + 150.0 * radius * cos),
            y: snapped(120.0 + 100.0 * radius * sin),
            tint: tint(out * 0.8 + phase * (6.0 / TAU)),
        }
    };
    (0..count).map(flare).collect()
}

/// The colour this far round [`TINTS`]. A user's sprite keeps its own.
fn tint(turns: f32) -> Rgba32 {
    if cfg!(user_sprite) {
        return Rgba32::WHITE;
    }
    let place = fixed(turns) as u16 as usize * TINTS.len();
    let (from, to) = (TINTS[place >> 16], TINTS[((place >> 16) + 1) % TINTS.len()]);
    let part = f32::from(place as u16) / 65536.0;
    let mix = |from: u8, to: u8| {
        let (from, to) = (f32::from(from), f32::from(to));
        (fixed(from + (to - from) * part) >> 16) as u8
    };
    Rgba32::rgb(mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b))
}

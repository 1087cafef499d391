//! Brushes: fall-offs, noise, and pictures as functions of position.

use assets::Art;
use libm::{expf, floorf};

pub fn bell(distance: f32, width: f32) -> f32 {
    expf(-(distance / width) * (distance / width))
}

/// 0 up to `from`, 1 from `to` on, and smooth between. `to` may be the lesser.
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A number from 0 to 1 that depends only on the arguments.
pub fn chance(x: i32, y: i32, seed: u64) -> f32 {
    fastrand::Rng::with_seed((x as u64) << 40 ^ (y as u64) << 20 ^ seed).f32()
}

/// Clouds from 0 to 1 that repeat every 1 in `u` and `v`, with `cells` of the coarsest in that.
pub fn clouds(u: f32, v: f32, cells: i32, seed: u64) -> f32 {
    let octave = |octave: i32| {
        let cells = cells << octave;
        let (x, y) = (u * cells as f32, v * cells as f32);
        let (across, down) = (ramp(x - floorf(x), 0.0, 1.0), ramp(y - floorf(y), 0.0, 1.0));
        let corner = |dx, dy| {
            let [x, y] = [(x, dx), (y, dy)]
                .map(|(at, step): (f32, i32)| (floorf(at) as i32 + step).rem_euclid(cells));
            chance(x, y, seed * 8 + octave as u64)
        };
        let row = |dy| corner(0, dy) + (corner(1, dy) - corner(0, dy)) * across;
        (row(0) + (row(1) - row(0)) * down) / (2 << octave) as f32
    };
    (0..4).map(octave).sum::<f32>() / 0.9375
}

/// A picture from channels of 0 to 1 at each texel's centre.
pub fn picture(width: u16, height: u16, color: impl Fn(f32, f32) -> [f32; 4]) -> Art {
    Art::from_fn(width.into(), height.into(), |x, y| {
        color(x as f32 + 0.5, y as f32 + 0.5)
            .map(|channel| (channel.clamp(0.0, 1.0) * 255.0).round() as u8)
    })
}

/// A grey square from its brightness at coordinates of -1 to 1.
pub fn grey_square(size: u16, brightness: impl Fn(f32, f32) -> f32) -> Art {
    let half = f32::from(size) / 2.0;
    picture(size, size, |x, y| {
        let value = brightness(x / half - 1.0, y / half - 1.0);
        [value, value, value, 1.0]
    })
}

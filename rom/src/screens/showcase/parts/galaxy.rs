//! A spiral of sparks, which the title and the credits share.

use glow::Batch;
use rcp::Rgba32;

use super::Lights;
use crate::screens::showcase::art::{DOT, HALO};
use crate::screens::showcase::motion::{Dice, Point, mix, polar};

pub const SPARKS: u32 = 256;

pub struct Spark {
    /// From the galaxy's centre.
    pub offset: Point,
    pub size: f32,
    pub color: Rgba32,
    /// From 0 to 1, for whatever else should differ between sparks.
    pub whim: f32,
}

/// The point `out` of the way along one of the three arms, and `aside` turns off it.
fn on_arm(index: u32, out: f32, aside: f32, beats: f32) -> Point {
    let turns = (index % 3) as f32 / 3.0 + 0.7 * out + aside - 0.04 * beats;
    let [x, y] = polar(14.0 + 160.0 * out, turns);
    [0.96 * x + 0.12 * y, 0.44 * y - 0.24 * x]
}

pub fn spark(index: u32, beats: f32) -> Spark {
    let mut dice = Dice::new(index);
    let out = dice.roll();

    let scatter = dice.range(-1.0, 1.0);

    let rim = if index.is_multiple_of(5) {
        Rgba32::rgb(255, 70, 170)
    } else {
        Rgba32::rgb(50, 130, 255)
    };
    let bigness = dice.roll();
    Spark {
        offset: on_arm(index, out, 0.085 * scatter * scatter.abs(), beats),
        size: 4.0 + 9.0 * bigness * bigness * bigness,
        color: mix(Rgba32::rgb(255, 200, 130), rim, 2.2 * out),
        whim: dice.roll(),
    }
}

/// The core, and the gas along the arms.
pub fn haze(batch: &mut Batch<'_>, centre: Point, beats: f32, opacity: f32) {
    for cloud in 0..33 {
        let out = 0.08 + 0.85 * cloud as f32 / 33.0;
        let [x, y] = on_arm(cloud, out, 0.0, beats);
        let color = mix(Rgba32::rgb(110, 60, 70), Rgba32::rgb(16, 36, 96), 1.6 * out);
        batch.oval(
            DOT,
            [centre[0] + x, centre[1] + y],
            [44.0 + 30.0 * out, 28.0 + 14.0 * out],
            color,
            opacity,
        );
    }
    batch.oval(
        HALO,
        centre,
        [130.0, 76.0],
        Rgba32::rgb(255, 150, 90),
        opacity,
    );
    batch.light(HALO, centre, 44.0, Rgba32::rgb(255, 230, 200), opacity);
}

/// The whole galaxy as it is.
pub fn draw(batch: &mut Batch<'_>, [x, y]: Point, beats: f32, opacity: f32) {
    haze(batch, [x, y], beats, opacity);
    for Spark {
        offset,
        size,
        color,
        ..
    } in (0..SPARKS).map(|index| spark(index, beats))
    {
        batch.light(DOT, [x + offset[0], y + offset[1]], size, color, opacity);
    }
}

//! The name in neon tubes, and points along the tubes for sparks to land on.

use std::path::Path;

use assets::Format;
use libm::{cosf, hypotf, sinf};

use super::paint::{bell, picture, ramp};

const WIDTH: u16 = 256;
const HEIGHT: u16 = 88;
const LANDING_POINTS: usize = 256;

type Point = [f32; 2];

enum Stroke {
    Line(Point, Point),
    /// Centre, radius, and the degrees clockwise from the right that it runs between.
    Arc(Point, f32, f32, f32),
}
use Stroke::{Arc, Line};

/// In the order of writing.
const STROKES: [Stroke; 15] = [
    Arc([26.0, 44.0], 15.0, 360.0, 0.0),
    Line([41.0, 29.0], [41.0, 62.0]),
    Arc([26.0, 62.0], 15.0, 0.0, 150.0),
    Line([56.0, 11.0], [56.0, 59.0]),
    Arc([86.0, 44.0], 15.0, 270.0, -90.0),
    Line([115.0, 29.0], [115.0, 49.0]),
    Arc([125.0, 49.0], 10.0, 180.0, 0.0),
    Line([135.0, 49.0], [135.0, 34.0]),
    Arc([145.0, 49.0], 10.0, 180.0, 0.0),
    Line([155.0, 49.0], [155.0, 29.0]),
    Line([189.0, 11.0], [172.5, 35.7]),
    Arc([185.0, 44.0], 15.0, 214.0, -146.0),
    Line([232.0, 11.0], [210.0, 47.0]),
    Line([210.0, 47.0], [245.0, 47.0]),
    Line([235.0, 31.0], [235.0, 59.0]),
];

/// Points half a pixel apart along all strokes.
fn trace() -> Vec<Point> {
    let mut points = Vec::new();
    for stroke in STROKES {
        let length = match stroke {
            Line(from, to) => hypotf(to[0] - from[0], to[1] - from[1]),
            Arc(_, radius, from, to) => radius * (to - from).abs().to_radians(),
        };
        let steps = (2.0 * length) as usize;
        points.extend(
            (0..=steps)
                .map(|step| step as f32 / steps as f32)
                .map(|t| match stroke {
                    Line(from, to) => [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * t),
                    Arc([x, y], radius, from, to) => {
                        let angle = (from + (to - from) * t).to_radians();
                        [x + radius * cosf(angle), y + radius * sinf(angle)]
                    }
                }),
        );
    }
    points
}

pub fn build(out: &Path) -> anyhow::Result<()> {
    let points = trace();
    picture(WIDTH, HEIGHT, |x, y| {
        let squares = points
            .iter()
            .map(|[px, py]| (px - x) * (px - x) + (py - y) * (py - y));
        let distance = squares.fold(f32::MAX, f32::min).sqrt();
        let gas = match x < 163.0 {
            true => [
                0.05 + 0.45 * ramp(y, 30.0, 80.0),
                0.75 - 0.45 * ramp(y, 25.0, 75.0),
                1.0,
            ],
            false => [
                1.0,
                0.62 - 0.5 * ramp(y, 10.0, 60.0),
                0.08 + 0.4 * ramp(y, 25.0, 65.0),
            ],
        };
        let tube = 0.72 * ramp(distance, 3.8, 2.6) + 0.38 * bell(distance, 5.5);
        let [r, g, b] = gas.map(|channel| channel * tube + 0.85 * bell(distance, 1.5));
        [r, g, b, 1.0]
    })
    .save("show_logo", Format::Rgba16)?;

    let centre = [WIDTH, HEIGHT].map(|size| f32::from(size) / 2.0);
    let landing = (0..LANDING_POINTS).map(|index| points[index * points.len() / LANDING_POINTS]);
    let landing: Vec<_> = landing
        .map(|point| [0, 1].map(|axis| (point[axis] - centre[axis]).round() as i8))
        .collect();
    Ok(std::fs::write(
        out.join("logo_points.rs"),
        format!("{landing:?}"),
    )?)
}

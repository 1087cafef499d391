//! Writes random scenes of sparks, with the twin's results, for `sparks/main.c`.
//!
//! Usage: `libdragon-spark-vectors FILE`

use anyhow::{Context, Result};
use fastrand::Rng;
use glow::{Camera, Spark};
use rcp::{Depth16, Pixel, Rgba16, Rgba32};
use rsp::Gain;
use rsp::sparks::twin::Sums;
use rsp::sparks::{Levels, Packed, Sheet};
use rsp::twin::Image;

/// Each side of the tiles', the bands' and the panels' edges.
const SIZES: [(u16, u16); 5] = [(4, 1), (20, 25), (60, 49), (324, 13), (12, 290)];
/// In each scene, on the screen and then in the world.
const SPARKS: usize = 24;
const FRAMES: usize = 3;

/// From 200 units before the origin, a little to one side.
const MATRIX: [[f32; 4]; 4] = [
    [1.25, 0.0, 0.25, 0.2],
    [0.0, 1.7, 0.0, 0.0],
    [0.25, 0.0, -1.05, -0.98],
    [3.0, -7.0, 170.0, 200.0],
];

fn noise<P: Pixel>(count: usize, random: &mut Rng, file: &mut Vec<u8>) -> Vec<P> {
    let mut pixels = vec![P::zeroed(); count];
    random.fill(bytemuck::cast_slice_mut(&mut pixels));
    file.extend(bytemuck::cast_slice(&pixels));
    pixels
}

fn expect<P: Pixel>(
    (width, height): (usize, usize),
    random: &mut Rng,
    file: &mut Vec<u8>,
    twin: impl Fn(P, usize, usize) -> P,
) {
    for (at, old) in noise(width * height, random, file).into_iter().enumerate() {
        file.extend(bytemuck::bytes_of(&twin(old, at % width, at / width)));
    }
}

/// Writes the floats that C makes the same spark from.
fn spark(random: &mut Rng, size: (u16, u16), is_in_world: bool, file: &mut Vec<u8>) -> Packed {
    let mut any = |from: f32, to: f32| match random.u8(..60) {
        0 => [f32::NAN, f32::NEG_INFINITY, 1e9, 1e-40][random.usize(..4)],
        _ => from + (to - from) * random.f32(),
    };
    let [x, y, z] = match is_in_world {
        true => [(); 3].map(|()| any(-150.0, 150.0)),
        false => [size.0, size.1, 0].map(|side| match side {
            0 => any(-0.1, 1.1),
            _ => any(-20.0, f32::from(side) + 20.0),
        }),
    };
    let [width, height] = [(); 2].map(|()| any(0.0, 8.0).powi(2));
    let (tint, shape) = (Rgba32::from_bits(random.u32(..)), random.u32(..6));
    file.extend([x, y, z, width, height].map(f32::to_be_bytes).concat());
    file.extend([tint.bits(), shape].map(u32::to_be_bytes).concat());

    let spark = match is_in_world {
        true => Spark::world(x, y, z),
        false => Spark::new(x, y).depth(z),
    };
    Packed {
        tint: tint.bits().to_be_bytes(),
        shape: (shape as u16).to_be(),
        ..spark.size(width, height).into()
    }
}

fn main() -> Result<()> {
    let path = std::env::args().nth(1).context("name the file to write")?;
    let (random, mut file) = (&mut Rng::with_seed(13), Vec::new());
    file.extend(MATRIX.as_flattened().iter().flat_map(|at| at.to_be_bytes()));
    for case in 0..8 * SIZES.len() {
        let size = SIZES[case % SIZES.len()];
        let (width, height) = (usize::from(size.0), usize::from(size.1));
        // The three blends, and then a layer.
        let (way, tests_depth) = (case % 4, case / 20 == 1);
        let frame = (random.u16(1..=32), random.u16(1..=32));
        let amount = if way == 3 {
            random.u16(..256)
        } else {
            random.u16(1..800)
        };
        let header = [
            size.0,
            size.1,
            frame.0,
            frame.1,
            way as u16,
            tests_depth.into(),
            amount,
        ];
        file.extend(header.map(u16::to_be_bytes).concat());

        let area = usize::from(frame.0 * frame.1);
        let texels: Vec<Rgba32> = noise(FRAMES * area, random, &mut file);
        let texel = |index: usize, x, y| texels[index * area + usize::from(y * frame.0 + x)];
        let sheet = Sheet::from_fn(frame, FRAMES, texel)?;
        let depths: Vec<Depth16> = noise(width * height, random, &mut file);
        let depth = tests_depth.then_some(Image {
            pixels: &depths,
            width,
            height,
            stride: width,
        });
        let levels = match way {
            2 => Levels::exposed(Gain::from_bits(amount / 4)),
            3 => Levels::under(amount as u8),
            _ => Levels::exposed(Gain::from_bits(amount)),
        };
        let mut sums = Sums::new(size, depth, levels);
        for camera in [None, Some(Camera::new(MATRIX))] {
            let sparks = [(); SPARKS].map(|()| spark(random, size, camera.is_some(), &mut file));
            sums.add(&sparks, camera, Some((&sheet, &texel)));
        }
        let (size, file) = ((width, height), &mut file);
        match way {
            1 => expect(size, random, file, |old, x, y| sums.taken_from(old, x, y)),
            3 => expect(size, random, file, |old, x, y| {
                sums.added_to_layer(old, x, y)
            }),
            _ => expect::<Rgba16>(size, random, file, |old, x, y| sums.added_to(old, x, y)),
        }
    }
    std::fs::write(&path, file).with_context(|| format!("cannot write {path}"))
}

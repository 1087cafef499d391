//! The sparks' microcode against its twin, and their depth test against the RDP's own.

use alloc::vec::Vec;

use fastrand::Rng;
use glow::{Blend, Camera, DepthFormat, Layer, Spark, Sparks, Sprite, Texture};
use rcp::{Backend, Buffer, Depth16, Job, Rgba16, Rgba32, Surface};
use rdpq::{Combiner, Rdpq};
use rsp::Gain;
use rsp::sparks::twin::Sums;
use rsp::sparks::{self, Levels, Onto, Packed, Run, Sheet, Workspace};

use super::kernels::canvas::Canvas;
use super::kernels::vectors::Shape;
use crate::shell::{Check, Outcome, Shell};

const fn check(name: &'static str, run: fn(&mut Shell) -> Outcome) -> Check {
    Check { name, run }
}

pub const CHECKS: &[Check] = &[
    check("sparks/twin", twin),
    check("sparks/rdp_depth", rdp_depth),
    check("sparks/with_sprites", with_sprites),
    check("sparks/wild_numbers", wild_numbers),
    check("sparks/forty_thousand", forty_thousand),
];

/// Each side of the tiles', the bands' and the panels' edges.
const SIZES: [(u16, u16); 7] = [
    (4, 1),
    (20, 25),
    (32, 47),
    (60, 49),
    (324, 13),
    (12, 290),
    (64, 24),
];

/// Looks down the z axis from this far before the origin, where a unit is a pixel of 320x240.
pub fn camera(distance: f32) -> Camera {
    let (near, far) = (distance / 8.0, distance * 4.0);
    let (a, b) = ((far + near) / (far - near), 2.0 * far * near / (far - near));
    Camera::new([
        [distance / 160.0, 0.0, 0.0, 0.0],
        [0.0, distance / 120.0, 0.0, 0.0],
        [0.0, 0.0, -a, -1.0],
        [0.0, 0.0, a * distance - b, distance],
    ])
}

fn texel(frame: usize, x: u16, y: u16) -> Rgba32 {
    let place = (frame as u32) << 16 | u32::from(x) << 8 | u32::from(y);
    Rgba32::from_bits(place.wrapping_mul(0x9E37_79B1))
}

/// Mostly one that shows, of any shape and size, and now and then any bits at all.
fn any_spark(random: &mut Rng, (width, height): (u16, u16), is_in_world: bool) -> Packed {
    if random.u8(..8) == 0 {
        return bytemuck::cast([random.u64(..), random.u64(..) & !0xFFFC]);
    }
    let mut near = |size: u16| random.i16(-300..16 * size as i16 + 300);
    let position = match is_in_world {
        true => [(); 3].map(|()| random.i16(-2500..2500)),
        false => [near(width), near(height), random.i16(..)],
    };
    let largest = [40, 130, 300, 1100][random.usize(..4)];
    Packed {
        position,
        size: [(); 2].map(|()| random.u16(..largest)),
        tint: random.u32(..).to_be_bytes(),
        shape: [0, 0, 0, 1, 1, 2, 4, 5][random.usize(..8)],
    }
}

/// Every combination of a size, a target and a depth test, on the screen and in the world.
fn twin(shell: &mut Shell) -> Outcome {
    let (random, workspace) = (&mut Rng::with_seed(13), Workspace::new()?);
    for case in 0..6 * SIZES.len() {
        let size @ (width, height) = SIZES[case % SIZES.len()];
        let margin = 4 * random.u16(..2);
        let shape = Shape {
            left: margin,
            width,
            right: margin,
            height,
        };
        let sheet = Sheet::from_fn((random.u16(1..=32), random.u16(1..=32)), 3, texel)?;
        let levels = match random.u8(..4) {
            0 => Levels::exposed(Gain::from_bits(random.u16(..1024))),
            1 => Levels::under(random.u8(..)),
            _ => Levels::PLAIN,
        };
        let depth = (case % 2 == 0).then(|| Canvas::<Depth16>::random(shape, random));
        let formats = [DepthFormat::Rdp, DepthFormat::VoodooZ, DepthFormat::VoodooW];
        let cameras = [
            None,
            Some(camera(200.0).depth_format(formats[random.usize(..3)])),
        ];

        let mut sums = Sums::new(size, depth.as_ref().map(Canvas::image), levels);
        let arrays = cameras.map(|camera| {
            let count = random.usize(9..20);
            let spark = |_| any_spark(random, size, camera.is_some());
            let sparks: Vec<_> = (0..count).map(spark).collect();
            sums.add(&sparks, camera, Some((&sheet, &texel)));
            Buffer::from_slice(&sparks)
        });
        let runs = [0, 1].map(|run| Run {
            sparks: arrays[run].region(),
            camera: cameras[run],
            sheet: Some(&sheet),
        });
        let mut draw = |onto: Onto| -> Outcome {
            let (mut job, depth) = (Job::new(), depth.as_ref().map(Canvas::source));
            sparks::draw(&mut job, &workspace, &runs, onto, depth, levels)?;
            shell.queue.submit(job);
            Ok(())
        };
        let mut scene = Canvas::<Rgba16>::random(shape, random);
        match case % 3 {
            0 => {
                draw(Onto::Scene(scene.target()))?;
                scene.expect(|x, y, old| sums.added_to(old, x, y))?;
            }
            1 => {
                draw(Onto::Shadow(scene.target()))?;
                scene.expect(|x, y, old| sums.taken_from(old, x, y))?;
            }
            _ => {
                let mut layer = Canvas::<Rgba32>::random(shape, random);
                draw(Onto::Layer(layer.target()))?;
                layer.expect(|x, y, old| sums.added_to_layer(old, x, y))?;
            }
        }
    }
    Ok(())
}

/// The RDP draws a wall at each depth, and one spark lies just before it and one just behind.
fn rdp_depth(shell: &mut Shell) -> Outcome {
    const DEPTHS: [f32; 8] = [0.01, 0.3, 0.6, 0.8, 0.9, 0.96, 0.98, 0.997];
    let (mut screen, depth) = (Surface::<Rgba16>::new(64, 16), Surface::new(64, 16));
    let sparks = Sparks::new(&mut shell.queue, 64, 16);
    let mut job = Job::new();
    let mut rdpq = Rdpq::attach(&mut job, &screen);
    rdpq.set_z_image(&depth);
    rdpq.clear_z();
    rdpq.set_mode_standard();
    rdpq.mode_combiner(Combiner::FLAT);
    rdpq.set_prim_color(Rgba32::BLACK);
    rdpq.mode_zbuf(true, true);
    let mut batch = sparks.begin(&screen, Blend::Add).depth_test(&depth);
    for (left, wall) in (0..).step_by(8).zip(DEPTHS) {
        rdpq.set_prim_depth(wall);
        rdpq.fill_rectangle(left, 0, left + 8, 16);
        for (y, depth) in [(4.0, wall - 0.0005), (12.0, wall + 0.0005)] {
            batch.draw(Spark::new(left as f32 + 4.0, y).hard().depth(depth));
        }
    }
    batch.finish(&mut job);
    shell.queue.submit(job);
    for (x, wall) in (4..).step_by(8).zip(DEPTHS) {
        let found = [4, 12].map(|y| screen.pixels()[64 * y + x].channels());
        ensure!(
            found == [[31; 3], [0; 3]],
            "before and behind a wall at {wall} are {found:?}"
        );
    }
    Ok(())
}

/// Three white sparks on a white sprite share its exposure, and sparks alone get a halo.
fn with_sprites(shell: &mut Shell) -> Outcome {
    let (layer, sparks) = (
        Layer::try_new(&mut shell.queue, 64, 64, glow::Resolution::Full)?,
        Sparks::try_new(&mut shell.queue, 64, 64)?,
    );
    let (mut bloom, mut white) = (layer.new_bloom()?, Surface::new(32, 32));
    white.pixels_mut().fill(Rgba16::WHITE);
    let white = Texture::from(&white);
    for has_bloom in [false, true] {
        let mut screen = Surface::<Rgba16>::new(64, 64);
        let mut sprites = layer.begin(&screen, Blend::Add);
        if has_bloom {
            sprites = sprites.bloom(&mut bloom);
        } else {
            sprites = sprites.exposure(0.2);
            sprites.draw(Sprite::new(&white, 32.0, 32.0));
        }
        let (mut job, mut batch) = (Job::new(), sparks.begin(&screen, Blend::Add));
        batch.extend([Spark::new(32.0, 32.0).size(16.0, 16.0).hard(); 3]);
        batch.finish_with(sprites, &mut job);
        shell.queue.submit(job);
        let reds = [32, 43, 63].map(|x| screen.pixels()[32 * 64 + x].channels()[0]);
        let is_right = match has_bloom {
            true => matches!(reds, [31, 1..31, 0]),
            false => matches!(reds, [24 | 25, 6, 0]),
        };
        ensure!(is_right, "on, beside and far from the sparks are {reds:?}");
    }
    Ok(())
}

/// The console's FPU traps on what a PC's lets pass.
fn wild_numbers(shell: &mut Shell) -> Outcome {
    let quiet_nan = f32::from_bits(0x7FBF_FFFF);
    let wild = [
        f32::NAN,
        quiet_nan,
        f32::NEG_INFINITY,
        3e38,
        -1e-40,
        1e7,
        1e-8,
        0.0,
    ];
    let wild = core::hint::black_box(wild);
    let mut screen = Surface::<Rgba16>::new(64, 64);
    let sparks = Sparks::new(&mut shell.queue, 64, 64);
    let mut random = Rng::with_seed(5);
    let mut any = || wild[random.usize(..wild.len())];
    let sheet = glow::SparkSheet::from_fn(4, 4, 8, texel)?;
    let (mut job, mut batch) = (Job::new(), sparks.begin(&screen, Blend::Subtract));
    batch.set_sheet(&sheet);
    for round in 0..300 {
        let spark = Spark::world(any(), any(), any()).size(any(), any());
        batch.draw(spark.opacity(any()).depth(any()));
        batch.draw(spark.frame(sheet.frame_at(any())));
        let (large, small) = (any(), any());
        let mut entry = || {
            if any().to_bits() & 1 == 0 {
                large
            } else {
                small
            }
        };
        let formats = [DepthFormat::Rdp, DepthFormat::VoodooW];
        let camera = Camera::new([[(); 4]; 4].map(|column| column.map(|()| entry())));
        batch.set_camera(camera.depth_format(formats[round % 2]));
    }
    batch.exposure(any()).finish(&mut job);
    shell.queue.submit(job);
    let is_black = |pixel: &Rgba16| pixel.bits() == 0;
    ensure!(
        screen.pixels().iter().all(is_black),
        "subtracting lit a pixel"
    );
    Ok(())
}

/// Half of them lie on one spot. The others add one level each, ten to a pixel.
fn forty_thousand(shell: &mut Shell) -> Outcome {
    let mut screen = Surface::<Rgba16>::new(100, 80);
    let sparks = Sparks::new(&mut shell.queue, 100, 80);
    let dot = glow::SparkSheet::from_fn(1, 1, 1, |_, _, _| Rgba32::rgb(8, 8, 8))?;
    let spark = |index: u16| match index {
        ..2000 => Spark::new(f32::from(index % 100) + 0.5, f32::from(index / 100) + 0.5).frame(0),
        _ => Spark::new(50.0, 50.0).hard(),
    };
    let array = Buffer::from_slice(&(0..4000).map(spark).collect::<Vec<_>>());
    sparks.reserve(40_000)?;
    let (mut job, mut batch) = (Job::new(), sparks.begin(&screen, Blend::Add));
    batch.set_sheet(&dot);
    (0..10).for_each(|_| batch.draw_array(&array));
    batch.finish(&mut job);
    shell.queue.submit(job);
    let stride = usize::from(screen.stride());
    let rows = screen.pixels().chunks(stride).take(20);
    let mut dots = rows.flat_map(|row| &row[..100]);
    ensure!(
        dots.all(|dot| dot.channels() == [10; 3]),
        "a spark was lost"
    );
    let spot = screen.pixels()[50 * stride + 50].channels();
    ensure!(spot == [31; 3], "20,000 whites made {spot:?}");
    Ok(())
}

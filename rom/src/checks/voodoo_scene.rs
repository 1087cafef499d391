//! The scene's self-tests.

use core::hint::black_box;

use glide::{Blend, Combine, Depth, Fog, FogTable, Format16, Glide, Texels, Vertex};
use rcp::{Rgb565, Rgba16, Surface};

use crate::screens::voodoo_scene::{Scene, Unit};
use crate::shell::{Check, Outcome, Shell, compact};
use crate::world::{Camera, HEIGHT, Look, TOUR_SECONDS, WIDTH, World};

pub const CHECKS: &[Check] = &[
    Check {
        name: "voodoo_scene/wild_floats",
        run: wild_floats,
    },
    Check {
        name: "voodoo_scene/frames",
        run: frames,
    },
];

/// Glide promises that no float traps the FPU. Our runtime would recover, but libdragon's would not.
fn wild_floats(_: &mut Shell) -> Outcome {
    // Both kinds of NaN, infinity, denormals, and the ends of the range that Glide keeps.
    const BITS: [u32; 12] = [
        0x7FBF_FFFF,
        0x7FC0_0000,
        0x7F80_0000,
        0x7F7F_FFFF,
        0x4E80_0000,
        1,
        0x007F_FFFF,
        0x0080_0000,
        0x2B80_0000,
        0x2B80_0001,
        0x44FF_0000,
        0,
    ];
    let mut glide = Glide::open(8, 8, 64, sst1::Plain)?;
    let texture = glide.download(2, 2, Texels::Sixteen(Format16::Rgb565, &[0xFFFF; 4]))?;
    glide.set_texture(texture);
    glide.set_combine(Combine::MODULATE, Combine::ITERATED);
    glide.set_blend(Some(Blend::ALPHA));
    glide.set_depth(Some(Depth::Z));
    glide.set_fog(Fog::Table);

    let traps_before = n64::fpu_traps();
    let mut random = fastrand::Rng::with_seed(4);
    let mut float = |wild_one_in| match random.u8(..wild_one_in) {
        0 => black_box(f32::from_bits(
            BITS[random.usize(..BITS.len())] | random.u32(..2) << 31,
        )),
        _ => f32::from(random.u8(..128)) / 16.0,
    };
    for _ in 0..200 {
        let [a, b, c] = [(); 3].map(|()| {
            let [red, green, blue, alpha, z, oow, sow, tow] = [2; 8].map(&mut float);
            Vertex {
                x: float(20),
                y: float(20),
                color: [red, green, blue],
                alpha,
                z,
                oow,
                sow,
                tow,
            }
        });
        glide.draw_polygon(&[a, b, c, a]);
        glide.draw_line(&a, &b);
        glide.draw_point(&c);
    }
    for value in BITS
        .into_iter()
        .flat_map(|bits| [bits, bits | 1 << 31])
        .map(|bits| black_box(f32::from_bits(bits)))
    {
        let tables = [
            FogTable::linear(value, float(2)),
            FogTable::exponential(value),
            FogTable::exponential_squared(value),
            FogTable::from_fn(|_| value),
        ];
        black_box((tables, glide::w_depth(value)));
    }
    let traps = n64::fpu_traps() - traps_before;
    ensure!(traps == 0, "the FPU trapped {traps} times");
    let drawn = glide.chip().counters().pixels_in;
    ensure!(drawn > 1000, "only {drawn} pixels reached the chip");
    Ok(())
}

/// The tour stays in the open, both back ends draw the same frames, and the screen gets them.
fn frames(shell: &mut Shell) -> Outcome {
    let mut scene = Scene::new(Unit::Rsp, Look::FAST)?;
    for seconds in (0..400).map(|step| f32::from(step as u16) * TOUR_SECONDS / 400.0) {
        ensure!(
            scene.world.has_room(Camera::on_tour(seconds).position),
            "the tour meets a wall at {seconds} s"
        );
    }
    let plain = Look {
        mipmaps: false,
        fog: false,
        dither: false,
        ..Look::FULL
    };
    for (seconds, look) in [(7.5, Look::FAST), (20.0, plain)] {
        let mut screen = Surface::new(WIDTH, HEIGHT);
        scene.look = look;
        scene.world.draw(&Camera::on_tour(seconds), seconds, look);
        scene.world.present(&mut shell.queue, &screen)?;
        check_screen(&mut scene.world, &mut screen)?;
        scene.draw(
            &mut shell.queue,
            &screen,
            &Camera::on_tour(seconds),
            seconds,
        )?;
        check_against_cpu(&mut scene, seconds)?;
    }
    Ok(())
}

fn check_screen(world: &mut World, screen: &mut Surface<Rgba16>) -> Outcome {
    for (y, (shown, drawn)) in (0..).zip(screen.rows().zip(world.picture().rows())) {
        let expected = drawn
            .iter()
            .map(|&pixel| rsp::twin::convert_565(Rgb565(pixel)));
        ensure!(
            shown.iter().copied().eq(expected),
            "row {y} of the screen is not the Voodoo's"
        );
    }
    Ok(())
}

/// Draws the last frame again on the CPU, and compares its colour, depth and counters.
pub fn check_against_cpu(scene: &mut Scene, seconds: f32) -> Outcome {
    let digest = |world: &mut World| {
        let crc = |image: sst1::Image| {
            compact::crc32(bytemuck::cast_slice(
                &image.pixels[..image.height * image.stride],
            ))
        };
        (crc(world.picture()), crc(world.depth()), world.counters())
    };
    let on_rsp = digest(&mut scene.world);
    scene.set_unit(Unit::Cpu);
    scene
        .world
        .draw(&Camera::on_tour(seconds), seconds, scene.look);
    let on_cpu = digest(&mut scene.world);
    scene.set_unit(Unit::Rsp);
    ensure!(
        on_rsp == on_cpu,
        "at {seconds} s the RSP drew {on_rsp:x?} and the CPU {on_cpu:x?}"
    );
    Ok(())
}

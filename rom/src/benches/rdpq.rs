//! What recording costs the CPU.

use alloc::vec::Vec;
use core::hint::black_box;

use n64::time;
use rcp::{Job, Rgba16, Rgba32, Surface};
use rdpq::validator::Validator;
use rdpq::{Blit, Combiner, Format, Rdpq, TexParms, Texture};

use crate::checks::rdp::picture::Swatch;
use crate::shell::{Bench, Outcome, Report, Shell};

pub const BENCHES: &[Bench] = &[
    Bench::cpu_bound("record", recording),
    Bench::cpu_bound("memcpy", copying),
];

const SIZE: u16 = 32;
const RUNS: usize = 3;

type Record = for<'a> fn(&mut Rdpq<'_, 'a>, &Texture<'a>);

/// Each row's name, its command words a sprite, and its loop.
const ROWS: [(&str, usize, Record); 3] = [
    ("record_256_stamped", 3, stamped),
    ("record_256_upright", 3, |rdpq, texture| {
        blitted(rdpq, texture, 0.0)
    }),
    ("record_256_turned", 25, |rdpq, texture| {
        blitted(rdpq, texture, 0.02)
    }),
];

/// Like a game's own loop, it lies beside the library's code in the instruction cache.
#[rcp::hot(sprite, 1)]
#[inline(never)]
fn stamped<'a>(rdpq: &mut Rdpq<'_, 'a>, texture: &Texture<'a>) {
    rdpq.tex_upload(texture, TexParms::default())
        .expect("it fits TMEM");
    for index in 0..=u8::MAX {
        let (place, size) = (i32::from(index), i32::from(SIZE) << 8);
        rdpq.set_prim_color(Rgba32::rgb(index, 128, 64));
        rdpq.tex_stamp(place * 250, place * 180, size, size);
    }
}

#[rcp::hot(sprite, 1)]
#[inline(never)]
fn blitted<'a>(rdpq: &mut Rdpq<'_, 'a>, texture: &Texture<'a>, turn: f32) {
    for index in 0..=u8::MAX {
        let (place, centre) = (f32::from(index), f32::from(SIZE / 2));
        let blit = Blit {
            cx: centre,
            cy: centre,
            theta: place * turn,
            ..Blit::DEFAULT
        };
        rdpq.set_prim_color(Rgba32::rgb(index, 128, 64));
        rdpq.tex_blit(texture, 30.0 + place, 30.0 + place * 0.7, &blit);
    }
}

/// 256 tinted 32x32 sprites.
fn recording(_: &mut Shell, report: &mut Report) -> Outcome {
    let swatch = Swatch::noise(Format::Rgba16, SIZE, SIZE);
    let (texture, surface) = (swatch.texture()?, Surface::<Rgba16>::new(320, 240));
    for (name, words, record) in ROWS {
        let mut durations = [Default::default(); RUNS];
        for duration in &mut durations {
            let mut job = Job::new();
            *duration = time::measure(|| {
                let mut rdpq = Rdpq::attach(&mut job, &surface);
                rdpq.reserve(256 * words + 32);
                rdpq.mode_combiner(Combiner::TEX_FLAT);
                record(&mut rdpq, &texture);
            });
            if !report.is_first_pass() {
                continue;
            }
            let pixels = Validator::new()
                .check(job.commands())
                .into_result()?
                .pixels();
            let area = 256 * u64::from(SIZE * SIZE);
            ensure!(
                pixels.abs_diff(area) < area / 100,
                "{name} drew {pixels} pixels, not {area}"
            );
        }
        report.cpu(name, durations);
    }
    Ok(())
}

/// Copying 16 KiB, as a growing list does. Blocks a multiple of 8 KiB apart share the lines of the
/// data cache.
fn copying(_: &mut Shell, report: &mut Report) -> Outcome {
    const BYTES: usize = 16 << 10;
    let mut memory: Vec<u8> = (0..3 * BYTES).map(|index| (index % 251) as u8).collect();
    for (name, distance) in [("memcpy_16k", BYTES + 4096), ("memcpy_16k_aliased", BYTES)] {
        let (source, rest) = memory.split_at_mut(distance);
        let (source, target) = (&source[..BYTES], &mut rest[..BYTES]);
        let copy = |_| time::measure(|| target.copy_from_slice(black_box(source)));
        report.cpu(name, [(); RUNS].map(copy));
        ensure!(source == target, "{name} copied wrongly");
    }
    Ok(())
}

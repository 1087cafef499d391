//! What only a console can tell: the RDP's time, and what sharing RDRAM costs.

use alloc::vec::Vec;

use n64::heap;
use n64::rdp::Counters;
use rcp::{Backend, Job, Rgba16, Rgba32, Surface};
use rdpq::{Blender, ColorPixel, Combiner, Rdpq};
use rsp::Kernels;

use crate::shell::{Bench, Outcome, Report, Shell};

pub const BENCHES: &[Bench] = &[
    Bench {
        name: "rdp_blend",
        in_cen64: false,
        run: blending,
    },
    Bench {
        name: "bank",
        in_cen64: false,
        run: banks,
    },
];

const RUNS: usize = 7;
const BANK_BYTES: usize = 1 << 20;

fn blending(shell: &mut Shell, report: &mut Report) -> Outcome {
    let grey = Rgba32::rgb(64, 64, 64);
    // Each run adds 8 to every channel.
    let sum = 8 * RUNS as u8;
    let narrow: Rgba16 = blend(shell, report, "rdp_blend_16", [320, 240], grey);
    ensure!(
        narrow.channels() == [sum >> 3; 3],
        "the 16-bit sum is {narrow:?}"
    );
    for (name, size) in [("rdp_blend_32", [320, 240]), ("rdp_blend_half", [160, 120])] {
        let Rgba32 { r, g, b, .. } = blend(shell, report, name, size, grey);
        ensure!([r, g, b] == [sum; 3], "the 32-bit sum is {:?}", [r, g, b]);
    }
    Ok(())
}

/// Adds an eighth of `color` to a whole surface on each run, and gives its last pixel.
fn blend<P: ColorPixel>(
    shell: &mut Shell,
    report: &mut Report,
    name: &'static str,
    [width, height]: [u16; 2],
    color: Rgba32,
) -> P {
    let mut surface = Surface::<P>::new(width, height);
    let mut busy = Vec::new();
    for _ in 0..RUNS {
        let mut job = Job::new();
        let mut rdpq = Rdpq::attach(&mut job, &surface);
        rdpq.mode_combiner(Combiner::FLAT);
        rdpq.mode_blender(Some(Blender::ADD_FOG_ALPHA));
        rdpq.set_fog_color(Rgba32::new(0, 0, 0, 32));
        rdpq.set_prim_color(color);
        rdpq.fill_rectangle(0, 0, width.into(), height.into());
        Counters::reset();
        shell.queue.submit(job).wait();
        busy.push(Counters::read().pipe_busy);
    }
    // No RDP draws more than a pixel a cycle, so a lower count is an emulator's.
    busy.retain(|&cycles| cycles >= u32::from(width) * u32::from(height));
    report.samples(
        name,
        "ms",
        busy.iter()
            .map(|&cycles| cycles as f32 / Counters::PER_MILLISECOND as f32),
    );
    surface.pixels()[usize::from(width) * usize::from(height) - 1]
}

/// The conversion between buffers in one bank and in two, with the VI reading and blanked.
fn banks(shell: &mut Shell, report: &mut Report) -> Outcome {
    let kernels = Kernels::probe(&mut shell.queue);
    let bank = |address: *const u8| address.addr() / BANK_BYTES;
    // The end of the first bank that has room for both surfaces.
    let boundary = (heap::range().start + (600 << 10)).next_multiple_of(BANK_BYTES);
    let mut sums = heap::above(boundary - BANK_BYTES, || {
        Surface::<Rgba32>::try_new(320, 240)
    })?;
    let mut near = heap::above(boundary - BANK_BYTES, || {
        Surface::<Rgba16>::try_new(320, 240)
    })?;
    let mut far = heap::above(boundary, || Surface::<Rgba16>::try_new(320, 240))?;
    let [of_sums, of_near, of_far] = [
        sums.source().region(),
        near.source().region(),
        far.source().region(),
    ]
    .map(|region| bank(region.as_ptr()));
    ensure!(
        of_near == of_sums && of_far != of_sums,
        "the heap has no room in two banks"
    );

    // White is the worst case for RDRAM.
    sums.pixels_mut().fill(Rgba32::WHITE);
    let cases = [
        ("bank_same_video_on", &near, false),
        ("bank_apart_video_on", &far, false),
        ("bank_same_video_off", &near, true),
        ("bank_apart_video_off", &far, true),
    ];
    for (name, target, blanked) in cases {
        shell.display.set_blanked(blanked);
        report.time(name, RUNS, || {
            let mut job = Job::new();
            kernels
                .convert(&mut job, &sums, target)
                .expect("whole surfaces are aligned");
            shell.queue.submit(job).wait();
        });
    }
    shell.display.set_blanked(false);
    let is_white = |surface: &mut Surface<Rgba16>| {
        surface.pixels().iter().all(|&pixel| pixel == Rgba16::WHITE)
    };
    ensure!(
        is_white(&mut near) && is_white(&mut far),
        "white did not come out white"
    );
    Ok(())
}

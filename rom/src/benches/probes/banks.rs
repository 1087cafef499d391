//! What it costs the RSP's DMA to share an RDRAM bank, and to share the bus with the video.

use n64::{heap, time};
use rcp::{Backend, Job, Rgba16, Rgba32, Surface};
use rsp::Kernels;

use crate::shell::{Outcome, Report, Shell};

const RUNS: usize = 7;
const BANK_BYTES: usize = 1 << 20;

/// The conversion between buffers in one bank and in two, with the VI reading and blanked.
pub fn conversion(shell: &mut Shell, report: &mut Report) -> Outcome {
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
        let convert = |shell: &mut Shell| {
            let mut job = Job::new();
            kernels
                .convert(&mut job, &sums, target)
                .expect("whole surfaces are aligned");
            shell.queue.submit(job).wait();
        };
        let work = shell.audit(|shell| {
            convert(shell);
            Ok(())
        })?;
        let times = [(); RUNS].map(|()| time::measure(|| convert(shell)));
        report.rsp(name, times, &work);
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

//! Jobs keep their order, and memory changes hands only at a fence.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rcp::{
    Aligned, Buffer, EntryPoint, Fence, Job, LayoutError, Overlay, Rect, Region, Rgba16, Rgba32,
    Source, Step, Surface, Timeline,
};

static OVERLAY: Overlay = Overlay {
    name: "test",
    text: &Aligned([0; 8]),
    data: &Aligned([]),
    commands: &[EntryPoint {
        offset: 0,
        words: 2,
    }],
};

/// A timeline that moves only when waited for.
#[derive(Default)]
struct Lazy(AtomicU32);

impl Timeline for Lazy {
    fn is_done(&self, id: u32) -> bool {
        self.0.load(Relaxed) >= id
    }

    fn wait(&self, id: u32) {
        self.0.fetch_max(id, Relaxed);
    }
}

fn launch(region: Region<'_>) -> Fence {
    let mut job = Job::new();
    job.lend(region);
    job.launch(|_| Fence::new(Box::leak(Box::<Lazy>::default()), 1))
}

#[test]
fn cpu_access_and_drop_wait_for_the_job() {
    let mut buffer = Buffer::<u32>::new(4);
    let fence = launch(buffer.region());
    assert!(!fence.is_done());
    assert_eq!(buffer.as_slice(), [0; 4]);
    assert!(fence.is_done());

    let fence = launch(buffer.region());
    assert!(!fence.is_done());
    drop(buffer);
    assert!(fence.is_done());
}

#[test]
fn a_later_launch_cannot_end_a_loan_early() {
    let timeline: &'static dyn Timeline = Box::leak(Box::<Lazy>::default());
    let foreign: &'static dyn Timeline = Box::leak(Box::new(Lazy(AtomicU32::new(9))));
    for id in [10, 20, 30] {
        let made_up = match id {
            10 => Fence::DONE,
            20 => Fence::new(timeline, 1),
            _ => Fence::new(foreign, 1),
        };
        let (buffer, live) = (Buffer::<u32>::new(4), Fence::new(timeline, id));
        for fence in [live, made_up] {
            let mut job = Job::new();
            job.lend(buffer.region());
            job.launch(|_| fence);
        }
        drop(buffer);
        assert!(live.is_done(), "freed under job {id}");
    }
}

#[test]
fn jobs_of_one_timeline_share_a_buffer_without_waiting() {
    let timeline: &'static dyn Timeline = Box::leak(Box::<Lazy>::default());
    let buffer = Buffer::<u32>::new(4);
    for id in [1, 2] {
        buffer.region().lend_until(Fence::new(timeline, id));
    }
    assert!(!timeline.is_done(1));
    drop(buffer);
    assert!(timeline.is_done(2));
}

#[test]
fn every_one_of_many_repeated_loans_is_held() {
    let buffers: Vec<_> = (0..100).map(|_| Buffer::<u8>::new(1)).collect();
    let mut job = Job::new();
    for buffer in buffers.iter().cycle().take(1000) {
        job.lend(buffer.region());
    }
    job.launch(|_| Fence::new(Box::leak(Box::<Lazy>::default()), 1));
    assert!(buffers.iter().all(|buffer| !buffer.fence().is_done()));
}

#[test]
fn borrowed_memory_makes_the_launch_wait_and_constants_do_not() {
    assert!(launch(Region::from_slice(&[0u64; 4])).is_done());
    assert!(!launch(Region::from_static(&Aligned([0; 8]))).is_done());
}

#[test]
fn steps_alternate_and_each_rdp_step_ends_in_a_full_sync() {
    let mut job = Job::new();
    // SAFETY: the job is never run.
    unsafe {
        job.push_rdp(&[1]);
        job.push_rdp(&[2]);
        job.push_rsp(&OVERLAY, 0, &[3, 4]);
        job.push_rsp(&OVERLAY, 0, &[5, 6]);
        job.push_rdp(&[7]);
    }
    let commands = job.commands();
    let sync = 0x29 << 56;
    assert!(commands.rdp_steps().eq([&[1, 2, sync][..], &[7, sync]]));
    assert!(
        matches!(&commands.steps[..], [Step::Rdp(_), Step::Rsp(both), Step::Rdp(_)] if *both == (0..2))
    );
    assert_eq!(commands.rsp[1].words(), [5, 6]);
}

#[test]
#[should_panic(expected = "test has no command 0")]
fn a_command_of_the_wrong_length_is_refused() {
    // SAFETY: the job is never run.
    unsafe { Job::new().push_rsp(&OVERLAY, 0, &[1]) }
}

#[test]
fn a_sub_rectangle_has_the_address_of_its_first_pixel() {
    let surface = Surface::<Rgba16>::new(10, 6);
    let part = surface.target().sub(Rect::new(4, 2, 6, 4)).unwrap();
    let mut job = Job::new();
    let (whole, first) = (job.lend(surface.source().region()), job.lend(part.region()));
    assert_eq!(whole.bits() % 64, 0);
    assert_eq!(first, whole.offset((2 * 12 + 4) * 2));
    let resolved = job.commands().addresses.resolve(first.bits(), 2).unwrap();
    assert_eq!(
        resolved.as_ptr().cast_const().cast(),
        part.region().as_ptr()
    );
    assert!(
        job.commands()
            .addresses
            .resolve(first.bits(), 4096)
            .is_none()
    );
}

#[test]
fn images_that_do_not_fit_are_refused() {
    let surface = Surface::<Rgba32>::new(8, 8);
    let outside = surface.source().sub(Rect::new(4, 0, 5, 1));
    assert!(matches!(outside, Err(LayoutError::Outside { .. })));
    assert!(surface.source().sub(Rect::new(8, 8, 0, 0)).is_ok());
    let region = surface.source().region();
    let short = Source::<Rgba32>::new(region, 8, 9, 8);
    assert_eq!(
        short.err(),
        Some(LayoutError::TooShort {
            needed: 288,
            given: 256
        })
    );
    assert!(Buffer::<u64>::try_new(usize::MAX).is_err());
}

#[test]
fn sixteen_bit_pixels_are_big_endian_and_widen_losslessly() {
    assert_eq!(bytemuck::bytes_of(&Rgba16::rgb(31, 0, 0)), [0xF8, 0x01]);
    for pixel in (0..=u16::MAX).map(Rgba16::from_bits) {
        assert_eq!(pixel.to_rgba32().to_rgba16(), pixel);
    }
}

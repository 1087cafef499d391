//! What the kernels refuse, and that a refusal records nothing.

use rcp::{Depth16, Job, Rect, Rgba16, Rgba32, Surface};
use rsp::{Base, Blend, Bloom, Error, Gain, Halo, Kernels, Meter};

const KERNELS: Kernels = Kernels::FAST;

fn refusal<'a>(record: impl FnOnce(&mut Job<'a>) -> Result<(), Error>) -> String {
    let mut job = Job::new();
    let error = record(&mut job).expect_err("it was accepted");
    assert!(job.commands().steps.is_empty(), "{error}, yet it recorded");
    error.to_string()
}

fn commands<'a>(record: impl FnOnce(&mut Job<'a>) -> Result<(), Error>) -> Vec<(&'static str, u8)> {
    let mut job = Job::new();
    record(&mut job).unwrap();
    let recorded = job.commands().rsp.iter();
    recorded
        .map(|command| (command.overlay.name, command.index))
        .collect()
}

#[test]
fn what_dma_cannot_reach_is_named() {
    for (stride, rect, fault) in [
        (
            64,
            Rect::new(2, 0, 8, 8),
            "target's left edge is not a multiple of 4",
        ),
        (
            64,
            Rect::new(0, 0, 6, 8),
            "target's width is not a multiple of 4",
        ),
        (
            66,
            Rect::new(0, 1, 8, 7),
            "target's stride is not a multiple of 4",
        ),
        (
            1028,
            Rect::new(0, 0, 8, 8),
            "stride is 1028 pixels: keep it to 1024",
        ),
    ] {
        let layer = Surface::<Rgba32>::new(64, 8);
        let target = Surface::<Rgba16>::with_stride(64, 8, stride);
        let (layer, target) = (
            layer.source().sub(rect).unwrap(),
            target.target().sub(rect).unwrap(),
        );
        for message in [
            refusal(|job| KERNELS.convert(job, layer, target)),
            refusal(|job| KERNELS.merge(job, layer, target, Blend::Add)),
            refusal(|job| KERNELS.expose(job, layer, target, Base::Black, Gain::ONE)),
        ] {
            assert!(message.contains(fault), "{message}");
        }
    }
    let layer = Surface::<Rgba32>::new(64, 8);
    let odd = layer.target().sub(Rect::new(1, 0, 2, 2)).unwrap();
    assert!(refusal(|job| KERNELS.clamp(job, odd)).contains("left edge is not a multiple of 2"));
}

#[test]
fn sizes_must_match() {
    let (layer, target) = (Surface::new(64, 8), Surface::new(64, 9));
    let message = refusal(|job| KERNELS.convert(job, &layer, &target));
    assert_eq!(message, "the target is 64x9: make it 64x8");

    let (depth, half) = (Surface::<Depth16>::new(64, 9), Surface::new(32, 4));
    assert!(refusal(|job| KERNELS.reduce_depth(job, &depth, &half)).ends_with("make it 32x5"));

    let (halo, meter) = (Halo::new(32, 8).unwrap(), Meter::new());
    let message = refusal(|job| {
        KERNELS.bloom(
            job,
            &layer,
            &target,
            Base::Black,
            Bloom::default(),
            &halo,
            &meter,
        )
    });
    assert!(message.ends_with("make it 32x8"), "{message}");
}

#[test]
fn bloom_has_a_widest_row() {
    for (width, height) in [(0, 8), (6, 8), (724, 8), (8, 0)] {
        assert_eq!(
            Halo::new(width, height).err(),
            Some(Error::BloomSize(width, height))
        );
    }
    assert_eq!(Halo::new(320, 240).unwrap().bytes(), 704 * 68);
}

#[test]
fn half_resolution_takes_whole_source_pixels() {
    let (layer, packed, scene) = (
        Surface::new(32, 8),
        Surface::new(32, 8),
        Surface::new(64, 16),
    );
    let merge =
        |rect| refusal(|job| KERNELS.merge_half(job, &layer, &packed, &scene, rect, Blend::Add));
    for rect in [
        Rect::new(4, 0, 8, 2),
        Rect::new(0, 0, 12, 2),
        Rect::new(0, 1, 8, 2),
    ] {
        assert_eq!(merge(rect), Error::HalfRect(rect).to_string());
    }
    assert!(merge(Rect::new(64, 0, 8, 2)).contains("leaves the 64x16 image"));

    let whole = scene.source().bounds();
    let corner = scene.source().sub(Rect::new(0, 0, 32, 8)).unwrap();
    assert!(
        refusal(|job| KERNELS.upsample(job, corner, &scene, whole, Blend::Add))
            .contains("share memory")
    );
    assert!(
        refusal(|job| KERNELS.upsample(job, &packed, &scene, whole, Blend::AddQuarter))
            .contains("merge_half")
    );
}

#[test]
fn empty_rectangles_record_nothing() {
    let (layer, packed, scene) = (
        Surface::new(32, 8),
        Surface::new(32, 8),
        Surface::new(64, 16),
    );
    for empty in [Rect::new(3, 3, 0, 5), Rect::new(3, 3, 5, 0)] {
        let recorded = commands(|job| {
            KERNELS.convert(job, layer.source().sub(empty)?, scene.target().sub(empty)?)?;
            KERNELS.clamp(job, layer.target().sub(empty)?)?;
            KERNELS.merge_half(job, &layer, &packed, &scene, empty, Blend::Add)
        });
        assert_eq!(recorded, []);
    }
}

#[test]
fn gapless_images_stream_in_the_fast_build() {
    let (stream, walk) = (("rsp_glow_convert", 1), ("rsp_glow_merge", 0));
    for (kernels, width, stride, expected) in [
        (Kernels::FAST, 320, 320, &[stream][..]),
        (Kernels::FAST, 420, 420, &[stream, walk]),
        (Kernels::FAST, 320, 324, &[walk]),
        (
            Kernels::PORTABLE,
            320,
            320,
            &[("rsp_glow_merge_portable", 0)],
        ),
    ] {
        let (layer, target) = (
            Surface::new(width, 240),
            Surface::with_stride(width, 240, stride),
        );
        assert_eq!(
            commands(|job| kernels.convert(job, &layer, &target)),
            expected
        );
    }
}

#[test]
fn gains_stay_in_range() {
    let gains = [f32::NAN, -1.0, 0.5, 1.0, 1e30].map(|factor| Gain::from_f32(factor).bits());
    assert_eq!(gains, [0, 0, 128, 256, 4096]);
    assert_eq!(Gain::from_bits(u16::MAX), Gain::MAX);
}

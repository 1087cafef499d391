//! The twins against the formulas that they stand for.

use fastrand::Rng;
use rcp::{Rgb565, Rgba16, Rgba32};
use rsp::twin::{self, Bloomed, Image};
use rsp::{Blend, Bloom, Gain};

const SIDE: usize = 64;

fn image<P>(pixels: &[P], width: usize) -> Image<'_, P> {
    Image {
        pixels,
        width,
        height: pixels.len() / width,
        stride: width,
    }
}

fn noise(seed: u64) -> Vec<Rgba32> {
    let mut random = Rng::with_seed(seed);
    (0..SIDE * SIDE)
        .map(|_| Rgba32::from_bits(random.u32(..)))
        .collect()
}

#[test]
fn conversions_saturate_and_set_the_low_bit() {
    assert_eq!(
        twin::convert(Rgba32::new(28, 22, 49, 0)).bits(),
        28 << 11 | 22 << 6 | 31 << 1 | 1
    );
    assert_eq!(
        twin::convert_565(Rgb565(0b1010_1110_0110_0110)).channels(),
        [21, 25, 6]
    );
}

#[test]
fn the_cpu_conversion_is_the_twin() {
    let layer: Vec<_> = noise(1)
        .into_iter()
        .chain((0..=255).map(|v| Rgba32::rgb(v, v / 2, !v)))
        .collect();
    let mut target = vec![Rgba16::default(); layer.len()];
    rsp::convert_on_cpu(&layer, &mut target);
    assert!(
        layer
            .iter()
            .zip(target)
            .all(|(&from, to)| to == twin::convert(from))
    );
}

#[test]
fn blends_are_the_playstations() {
    let (scene, layer) = (Rgba16::rgb(10, 20, 30), Rgba32::rgb(12, 5, 200));
    let blended = [Blend::Add, Blend::Subtract, Blend::AddQuarter]
        .map(|blend| twin::merge(scene, layer, blend).channels());
    assert_eq!(blended, [[22, 25, 31], [0, 15, 0], [13, 21, 31]]);
}

#[test]
fn upsampling_interpolates_and_clamps_at_the_edge() {
    let half = [0, 8, 16, 30].map(|red| Rgba16::rgb(red, 0, 0));
    let red =
        |x, y| twin::upsample(Rgba16::BLACK, &image(&half, 2), x, y, Blend::Add).channels()[0];
    let rows = [0, 1, 2, 3].map(|y| [0, 1, 2, 3].map(|x| red(x, y)));
    assert_eq!(
        rows,
        [
            [0, 4, 8, 8],
            [8, 13, 19, 19],
            [16, 23, 30, 30],
            [16, 23, 30, 30]
        ]
    );
}

#[test]
fn clamping_never_shows() {
    let layer = noise(2);
    let clamped: Vec<_> = layer.iter().copied().map(twin::clamp).collect();
    let scene = Rgba16::rgb(3, 17, 29);
    for blend in [Blend::Add, Blend::Subtract, Blend::AddQuarter] {
        for (at, (&raw, &cut)) in layer.iter().zip(&clamped).enumerate() {
            assert_eq!(
                twin::merge(scene, raw, blend),
                twin::merge(scene, cut, blend)
            );
            let half =
                |pixels| twin::merge_half(scene, &image(pixels, SIDE), at % SIDE, at / SIDE, blend);
            assert_eq!(half(&layer), half(&clamped));
        }
    }
}

#[test]
fn no_clamp_shows_and_enough_light_is_white_at_any_exposure() {
    for bits in 0..=300 {
        let exposure = Gain::from_bits(bits);
        for ceiling in [false, true].map(|blooms| rsp::ceiling(exposure, blooms)) {
            let lit = |sum| {
                twin::expose_under(Rgba16::BLACK, Rgba32::rgb(sum, sum, sum), exposure, ceiling)
            };
            assert_eq!(lit(ceiling), lit(255), "{exposure:?}");
            assert_eq!(
                lit(ceiling) == Rgba16::WHITE,
                bits >= 256 / 7,
                "{exposure:?}"
            );
        }
    }
    let eighth = twin::expose(
        Rgba16::BLACK,
        Rgba32::rgb(255, 128, 64),
        Gain::from_bits(32),
    );
    assert_eq!(eighth.channels(), [31, 16, 8]);
}

/// The coverage bit drives the VI's anti-aliasing of the scene's edges.
#[test]
fn merging_keeps_the_scenes_coverage_bit() {
    let light = [
        Rgba32::BLACK,
        Rgba32::rgb(200, 3, 5),
        Rgba32::rgb(1, 200, 0),
    ];
    for bits in [0, 1].map(|coverage| Rgba16::rgb(9, 12, 20).bits() & !1 | coverage) {
        let scene = Rgba16::from_bits(bits);
        for pixel in light {
            let pixels = [pixel; 16];
            let (layer, bloom) = (image(&pixels, 4), Bloom::default());
            let blends = [Blend::Add, Blend::Subtract, Blend::AddQuarter];
            let results = (blends
                .map(|blend| twin::merge(scene, pixel, blend))
                .into_iter())
            .chain(blends.map(|blend| twin::merge_half(scene, &layer, 1, 1, blend)))
            .chain([twin::expose(scene, pixel, Gain::ONE)])
            .chain([Bloomed::new(layer, bloom).pixel(scene, 1, 1)]);
            for result in results {
                assert_eq!(result.bits() & 1, bits & 1);
                assert!(pixel != Rgba32::BLACK || result == scene);
            }
        }
    }
}

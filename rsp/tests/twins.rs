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

fn bloomed(pixels: &[Rgba32], bloom: Bloom) -> Vec<Rgba16> {
    let result = Bloomed::new(image(pixels, SIDE), bloom);
    (0..pixels.len())
        .map(|at| result.pixel(Rgba16::BLACK, at % SIDE, at / SIDE))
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

#[test]
fn what_is_under_the_threshold_is_only_exposed() {
    let layer = noise(3);
    let exposure = Gain::from_f32(0.4);
    let exposed: Vec<_> = layer
        .iter()
        .map(|&pixel| twin::expose(Rgba16::BLACK, pixel, exposure))
        .collect();
    assert_eq!(
        bloomed(
            &layer,
            Bloom {
                exposure,
                threshold: 26,
                strength: Gain::MAX
            }
        ),
        exposed
    );
}

#[test]
fn a_halo_is_wide_centred_and_falls_smoothly() {
    let square = 24..40;
    let lit = |at: usize| square.contains(&(at % SIDE)) && square.contains(&(at / SIDE));
    let layer: Vec<_> = (0..SIDE * SIDE)
        .map(|at| {
            if lit(at) {
                Rgba32::WHITE
            } else {
                Rgba32::BLACK
            }
        })
        .collect();
    let result = bloomed(
        &layer,
        Bloom {
            threshold: 0,
            strength: Gain::from_f32(1.5),
            ..Bloom::default()
        },
    );
    // From the square's edge outwards.
    let rays = [1, -1, SIDE as isize, -(SIDE as isize)].map(|step| {
        let edge = (32 * SIDE + 32).strict_add_signed(step * if step > 0 { 8 } else { 9 });
        let red = |out| result[edge.strict_add_signed(step * out)].channels()[0];
        (0..24).map(red).collect::<Vec<_>>()
    });
    for ray in &rays {
        let gentle = |pair: &[u8]| (pair[1]..=pair[1] + 4).contains(&pair[0]);
        assert!(
            ray.windows(2).all(gentle) && ray[12] > 0 && ray[23] == 0,
            "{ray:?}"
        );
        // Centred to a pixel: each ray lies between its neighbours on the first.
        let near = |at: usize| (rays[0][at + 1]..=rays[0][at - 1]).contains(&ray[at]);
        assert!((1..10).all(near), "{rays:?}");
    }
}

#[test]
fn the_sums_are_of_levels_under_the_ceiling() {
    let layer = vec![Rgba32::rgb(10, 31, 200); SIDE * 6];
    let sums = Bloomed::new(image(&layer, SIDE), Bloom::default()).sums();
    assert_eq!(sums, [10, 31, 63].map(|level| level * 512 * 16 * 2));
}

//! What a halo looks like. These run the twin, which `kernels.rs` holds the microcode to.

use fastrand::Rng;
use rcp::{Rgba16, Rgba32};
use rsp::twin::{self, Bloomed, Image};
use rsp::{Blend, Bloom, Gain};

const SIDE: usize = 96;

fn image<P>(pixels: &[P]) -> Image<'_, P> {
    Image {
        pixels,
        width: SIDE,
        height: SIDE,
        stride: SIDE,
    }
}

fn look(exposure: f32, threshold: u8, strength: f32) -> Bloom {
    Bloom {
        exposure: Gain::from_f32(exposure),
        threshold,
        strength: Gain::from_f32(strength),
    }
}

fn noise() -> Vec<Rgba32> {
    let mut random = Rng::with_seed(1);
    (0..SIDE * SIDE)
        .map(|_| Rgba32::from_bits(random.u32(..)))
        .collect()
}

/// A red rectangle on black.
fn lamp([left, top]: [usize; 2], [width, height]: [usize; 2], level: u8) -> Vec<Rgba32> {
    let mut pixels = vec![Rgba32::BLACK; SIDE * SIDE];
    for row in pixels.chunks_mut(SIDE).skip(top).take(height) {
        row[left..left + width].fill(Rgba32::rgb(level, 0, 0));
    }
    pixels
}

fn bloomed(layer: &[Rgba32], bloom: Bloom, ceiling: u8) -> Vec<Rgba16> {
    let result = Bloomed::under(image(layer), bloom, ceiling);
    (0..layer.len())
        .map(|at| result.pixel(Rgba16::BLACK, at % SIDE, at / SIDE))
        .collect()
}

/// The red of each pixel outside the lamp, at full size or doubled as a half-resolution layer is.
fn halo(layer: &[Rgba32], bloom: Bloom, is_half: bool) -> Vec<u32> {
    let mut result = bloomed(layer, bloom, u8::MAX);
    for (result, _) in result.iter_mut().zip(layer).filter(|(_, lamp)| lamp.r != 0) {
        *result = Rgba16::BLACK;
    }
    if is_half {
        let (half, side) = (image(&result), 2 * SIDE);
        let doubled = |at| twin::upsample(Rgba16::BLACK, &half, at % side, at / side, Blend::Add);
        result = (0..side * side).map(doubled).collect();
    }
    result
        .iter()
        .map(|pixel| pixel.channels()[0].into())
        .collect()
}

/// Fails unless the halo's total stays within a quarter at all 16 places in a block. Tells whether
/// the halo reaches `visible` anywhere; a fainter one is not judged.
fn keeps_its_energy(
    size: [usize; 2],
    level: u8,
    bloom: Bloom,
    is_half: bool,
    visible: u32,
) -> bool {
    let [left, top] = size.map(|side| (SIDE - side) / 8 * 4);
    let place = |at: usize| lamp([left + at % 4, top + at / 4], size, level);
    let halos: Vec<_> = (0..16).map(|at| halo(&place(at), bloom, is_half)).collect();
    if halos.iter().flatten().all(|&red| red < visible) {
        return false;
    }
    let totals: Vec<u32> = halos.iter().map(|halo| halo.iter().sum()).collect();
    let (least, most) = (totals.iter().min().unwrap(), totals.iter().max().unwrap());
    assert!(
        4 * least >= 3 * most,
        "{size:?} of {level}, {bloom:?}, half: {is_half}: {totals:?}"
    );
    true
}

#[test]
fn white_lines_and_doubled_dots_keep_their_halo_as_they_move() {
    let lines = [[64, 1], [64, 2], [64, 3], [1, 64], [3, 64]].map(|size| (size, 31));
    for (size, level) in lines.into_iter().chain([([4, 4], 62), ([4, 4], 31)]) {
        for bloom in [Bloom::default(), look(1.0, 16, 1.5)] {
            for is_half in [false, true] {
                assert!(
                    keeps_its_energy(size, level, bloom, is_half, 1),
                    "{size:?} has no halo"
                );
            }
        }
    }
}

/// A halo of one level is at the edge of what five bits hold, where rounding decides.
#[test]
fn any_halo_of_two_levels_keeps_its_energy() {
    let mut random = Rng::with_seed(2);
    let mut judged = 0;
    for _ in 0..100 {
        let (thin, long) = (random.usize(1..=4), [1, 2, 3, 4, 6, 20][random.usize(..6)]);
        let size = if random.bool() {
            [thin, long]
        } else {
            [long, thin]
        };
        let exposure = [0.15, 0.25, 0.5, 1.0, 2.0][random.usize(..5)];
        let level = (random.u8(24..64) as f32 / exposure) as u8;
        let bloom = look(exposure, random.u8(..20), random.u8(1..=16).into());
        judged += u32::from(keeps_its_energy(size, level, bloom, false, 2));
    }
    assert!(judged > 60, "only {judged} halos were visible");
}

#[test]
fn a_halo_is_centred_on_its_light() {
    for (size, level) in [([16, 16], 31), ([4, 4], 62), ([20, 3], 31), ([1, 20], 62)] {
        // A lamp that does not fill its blocks is off by its place in them, which averages out.
        let mut error = [0.0; 2];
        for shift in 0..4 {
            let corner = size.map(|side| (SIDE - side) / 8 * 4 + shift);
            let layer = lamp(corner, size, level);
            let result = bloomed(&layer, look(1.0, 8, 2.0), u8::MAX);
            let red = || (0..).zip(result.iter().map(|pixel| f64::from(pixel.channels()[0])));
            let total: f64 = red().map(|(_, red)| red).sum();
            for (axis, step) in [1, SIDE].into_iter().enumerate() {
                let moment: f64 = red().map(|(at, red)| (at / step % SIDE) as f64 * red).sum();
                let centre = corner[axis] as f64 + (size[axis] - 1) as f64 / 2.0;
                error[axis] += (moment / total - centre) / 4.0;
            }
        }
        assert!(
            error.iter().all(|error| error.abs() < 0.1),
            "{size:?}: {error:?}"
        );
    }
}

#[test]
fn a_halo_is_wide_and_falls_smoothly() {
    let result = halo(&lamp([24, 24], [16, 16], 31), look(1.0, 0, 1.5), false);
    for step in [1, -1, SIDE as isize, -(SIDE as isize)] {
        // From the square's edge outwards.
        let edge = (32 * SIDE + 32).strict_add_signed(step * if step > 0 { 8 } else { 9 });
        let ray: Vec<_> = (0..24)
            .map(|out| result[edge.strict_add_signed(step * out)])
            .collect();
        let gentle = |pair: &[u32]| (pair[1]..=pair[1] + 4).contains(&pair[0]);
        assert!(
            ray.windows(2).all(gentle) && ray[12] > 0 && ray[23] == 0,
            "{ray:?}"
        );
    }
}

#[test]
fn what_is_under_the_threshold_is_only_exposed() {
    let layer: Vec<_> = noise().into_iter().map(twin::clamp).collect();
    let bloom = look(0.4, 26, 16.0);
    let expose = |&pixel| twin::expose(Rgba16::BLACK, pixel, bloom.exposure);
    assert!(layer.iter().map(expose).eq(bloomed(&layer, bloom, u8::MAX)));
}

#[test]
fn a_highlight_at_a_low_exposure_looks_as_a_dimmer_one_does_at_full() {
    let lit = |level, exposure| {
        let bloom = look(exposure, 31, 4.0);
        bloomed(
            &lamp([28, 28], [8, 8], level),
            bloom,
            rsp::ceiling(bloom.exposure, true),
        )
    };
    let expected = lit(54, 1.0);
    assert!(expected[32 * SIDE + 24].channels()[0] > 4);
    assert_eq!(lit(108, 0.5), expected);
    assert_eq!(lit(216, 0.25), expected);
}

#[test]
fn no_clamp_shows_at_any_exposure() {
    let layer = noise();
    for exposure in [0.05, 0.125, 1.0 / 7.0, 0.25, 0.4, 0.75, 1.0, 3.0] {
        let bloom = look(exposure, 4, 0.5);
        let ceiling = rsp::ceiling(bloom.exposure, true);
        let clamped: Vec<_> = layer
            .iter()
            .map(|&pixel| twin::clamp_to(pixel, ceiling))
            .collect();
        assert_eq!(
            bloomed(&layer, bloom, ceiling),
            bloomed(&clamped, bloom, ceiling)
        );
    }
}

#[test]
fn the_meter_sums_levels_up_to_twice_white_after_exposure() {
    let layer = vec![Rgba32::rgb(10, 31, 200); SIDE * SIDE];
    for (exposure, blue) in [(2.0, 63), (1.0, 63), (0.5, 126), (0.25, 200)] {
        let sums = Bloomed::new(image(&layer), look(exposure, 12, 1.0)).sums();
        assert_eq!(sums, [10, 31, blue].map(|level| level * 512 * 24 * 24));
    }
}

#[test]
fn the_meter_reads_a_line_alike_wherever_it_is() {
    let read = |corner, size| Bloomed::new(image(&lamp(corner, size, 31)), Bloom::default()).sums();
    for at in 0..8 {
        assert_eq!(read([0, at], [SIDE, 1])[0], 31 * 512 * 6);
        assert_eq!(read([at, 0], [1, SIDE])[0], 31 * 512 * 6);
    }
}

//! What batches record. The cartridge's self-test judges the pixels.

use fastrand::Rng;
use glow::{Batch, Blend, Canvas, Error, Layer, Resolution, Rgba32, Sprite, Stats, Strip, Vertex};
use rcp::{Aligned, Backend, Fence, Job, Rgba16, Step, Surface};
use rdpq::validator::{PixelKind, Validator, Workload};
use rdpq::{Format, Texture};

/// It runs nothing.
struct Idle;

impl Backend for Idle {
    fn submit(&mut self, job: Job<'_>) -> Fence {
        job.launch(|_| Fence::DONE)
    }
}

static ONES: Aligned<[u8; 8192]> = Aligned([0xFF; 8192]);
const WHITE: &Texture = &Texture::from_static(Format::I8, 32, 32, &ONES);
/// It takes several loads.
const LARGE: &Texture = &Texture::from_static(Format::Rgba16, 64, 64, &ONES);
const EMPTY: &Texture = &Texture::from_static(Format::I8, 0, 0, &ONES);

struct Recording {
    stats: Stats,
    workload: Workload,
    rsp_steps: usize,
}

fn finish(batch: Batch) -> Recording {
    let mut job = Job::new();
    let stats = batch.finish(&mut job);
    let commands = job.commands();
    let is_rsp = |step: &&Step| matches!(step, Step::Rsp(_));
    Recording {
        stats,
        workload: Validator::new().check(commands).into_result().unwrap(),
        rsp_steps: commands.steps.iter().filter(is_rsp).count(),
    }
}

fn record(sprites: impl IntoIterator<Item = Sprite<'static>>) -> Recording {
    let (layer, screen) = (Layer::new(&mut Idle, 320, 240), Surface::new(320, 240));
    let mut batch = layer.begin(&screen, Blend::Add);
    batch.extend(sprites);
    finish(batch)
}

#[test]
fn a_scene_that_cannot_overflow_has_no_extra_pass() {
    let spot = Sprite::new(WHITE, 100.0, 100.0);
    let red_and_blue = [Rgba32::rgb(255, 0, 0), Rgba32::rgb(0, 0, 255)].map(|tint| spot.tint(tint));
    let side_by_side = [0.0, 32.0].map(|x| Sprite::new(WHITE, 16.0 + x, 16.0));
    for sprites in [
        [spot].repeat(8),
        [spot.opacity(0.24)].repeat(32),
        [Sprite::new(LARGE, 100.0, 100.0).rotate(1.0)].repeat(8),
        red_and_blue.repeat(8),
        side_by_side.repeat(8),
    ] {
        let Recording {
            stats, rsp_steps, ..
        } = record(sprites);
        assert_eq!((stats.rounds, stats.clamped_tiles, rsp_steps), (1, 0, 1));
    }
}

#[test]
fn each_texture_is_loaded_once_a_round() {
    let loaded = |count: u16| {
        let sprite = |index| {
            Sprite::new(
                [WHITE, LARGE][usize::from(index % 2)],
                40.0 + 20.0 * f32::from(index),
                99.0,
            )
        };
        record((0..count).map(sprite)).workload.texel_bytes
    };
    assert_eq!(loaded(12), loaded(2));
}

#[test]
fn a_long_diagonal_leaves_most_of_the_screen_alone() {
    let stats = record([Sprite::beam(WHITE, [0.0, 0.0], [320.0, 240.0], 8.0)]).stats;
    assert!(stats.merged_pixels < 320 * 240 / 4, "{stats:?}");
}

#[test]
fn half_resolution_blends_a_quarter_of_the_pixels() {
    let (layer, screen) = (Layer::half(&mut Idle, 320, 240), Surface::new(320, 240));
    let mut batch = layer.begin(&screen, Blend::Add);
    batch.draw(Sprite::new(WHITE, 100.0, 100.0));
    assert_eq!(
        finish(batch).workload.pixels_of(PixelKind::Blended),
        [0, 16 * 16]
    );
}

#[test]
fn shapes_past_the_limit_are_counted() {
    let faint = Sprite::new(WHITE, 9.0, 9.0).opacity(0.04);
    let stats = record(vec![faint; Batch::MAX_SHAPES + 5]).stats;
    assert_eq!(stats.left_out, 5);
}

#[test]
fn any_numbers_give_a_valid_stream() {
    let rng = &mut Rng::with_seed(1);
    let number = |rng: &mut Rng| match rng.u8(..10) {
        0 => f32::from_bits(rng.u32(..)),
        1 => [f32::NAN, f32::INFINITY, f32::MIN, 0.0][rng.usize(..4)],
        2 => (rng.f32() - 0.5) * 10_000.0,
        3 => rng.f32() * 2.0,
        _ => rng.f32() * 400.0 - 40.0,
    };
    let mut pixels = 0;
    for _ in 0..400 {
        let (width, height) = (8 * rng.u16(1..128), 2 * rng.u16(1..150));
        let resolution = [Resolution::Full, Resolution::Half][rng.usize(..2)];
        let layer = Layer::try_new(&mut Idle, width, height, resolution).unwrap();
        let (screen, depth) = (Surface::new(width, height), Surface::new(width, height));
        let blend = [
            Blend::Add,
            Blend::Subtract,
            Blend::AddQuarter,
            Blend::Average,
        ][rng.usize(..4)];
        let mut batch = layer.begin(&screen, blend).depth_test(&depth);
        for _ in 0..rng.u8(..30) {
            let [a, b, c, d, e, f, g] = [0; 7].map(|_| number(rng));
            let texture = [WHITE, LARGE, EMPTY][rng.usize(..3)];
            let sprite = Sprite::new(texture, a, b)
                .opacity(f)
                .depth(g)
                .flip_x(rng.bool());
            let corners = [[a, b], [c, d], [e, f]].map(|[x, y]| {
                Vertex::new(x, y, Rgba32::from_bits(rng.u32(..)))
                    .uv(g, x)
                    .depth(y)
            });
            match rng.u8(..5) {
                0 => batch.draw(sprite.size(c, d)),
                1 => batch.draw(sprite.size(c, d).rotate(e)),
                2 => batch.draw(sprite.stretch(c, d).rotate(e).pivot(f, g)),
                3 => batch.draw(Sprite::beam(texture, [a, b], [c, d], e)),
                _ => batch.draw_strip(Strip::new(&corners).texture(WHITE)),
            }
        }
        pixels += finish(batch).workload.pixels();
    }
    assert!(pixels > 1_000_000, "only {pixels} pixels were drawn");
}

#[test]
fn sizes_that_cannot_work_are_refused() {
    use Resolution::{Full, Half};
    for (width, height, resolution) in [
        (0, 240, Full),
        (322, 240, Full),
        (1024, 8, Full),
        (324, 240, Half),
        (320, 239, Half),
    ] {
        let error = Layer::try_new(&mut Idle, width, height, resolution).err();
        assert_eq!(error, Some(Error::Size { width, height }));
    }
    let error = Canvas::new(&mut Idle, 800, 8).new_bloom().err().unwrap();
    assert!(error.to_string().contains("720"), "{error}");
}

#[test]
#[should_panic = "the screen is 256x224 and the layer or canvas is for 320x240"]
fn a_screen_of_another_size_is_named() {
    let (layer, screen) = (
        Layer::new(&mut Idle, 320, 240),
        Surface::<Rgba16>::new(256, 224),
    );
    finish(layer.begin(&screen, Blend::Add));
}

#[test]
#[should_panic = "exposure does not go with Blend::Subtract"]
fn only_light_is_exposed() {
    let (layer, screen) = (Layer::new(&mut Idle, 8, 8), Surface::<Rgba16>::new(8, 8));
    finish(layer.begin(&screen, Blend::Subtract).exposure(2.0));
}

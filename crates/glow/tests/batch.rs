//! What batches record. The cartridge's self-test judges the pixels.

use fastrand::Rng;
use glow::{Batch, Blend, Canvas, Error, Layer, Resolution, Rgba32, Sprite, Strip, Vertex};
use rcp::{Aligned, Backend, Fence, Job, Rect, Rgba16, Surface};
use rdpq::validator::{PixelKind, Validator, Workload};
use rdpq::{Filter, Format, Texture};
use rsp::sprites::Report;
use rsp::sprites::twin::{self, Observer};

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

#[derive(Default)]
struct Recording {
    report: Report,
    workload: Workload,
    /// How often the engine tried a shape, and the bytes of its list.
    tries: usize,
    list_bytes: usize,
    merged_pixels: u32,
}

impl Observer for Recording {
    fn commands(&mut self, _: &[u64]) {}
    fn drained(&mut self) {}
    fn clamp(&mut self, _: Rect) {}
    fn tried(&mut self, _: u32, _: u32) {
        self.tries += 1;
    }
}

/// Fails on any finding of the validator, which sees what the engine's twin gives the RDP.
fn finish(batch: Batch) -> Recording {
    let (mut job, mut recording) = (Job::new(), Recording::default());
    batch.finish(&mut job);
    let commands = job.commands();
    recording.workload = Validator::new().check(commands).into_result().unwrap();
    for command in &commands.rsp {
        if command.overlay.name.ends_with("sprites") {
            recording.report = twin::draw(commands.table(0), &mut recording);
            recording.list_bytes = size_of_val(commands.table(0));
        } else {
            let size = command.words()[3];
            recording.merged_pixels += (size >> 16) * (size & 0xFFFF);
        }
    }
    recording
}

/// I8 that fades from a white middle to a black rim.
const FLARE: &Texture = &Texture::from_static(Format::I8, 16, 16, &FLARE_TEXELS);
static FLARE_TEXELS: Aligned<[u8; 256]> = {
    let (mut bytes, mut index) = ([0; 256], 0);
    while index < 256 {
        let (x, y) = (
            (2 * (index % 16) + 1usize).abs_diff(16),
            (2 * (index / 16) + 1usize).abs_diff(16),
        );
        let near = 255usize.saturating_sub(255 * (x * x + y * y) / 256);
        bytes[index] = (near * near / 255) as u8;
        index += 1;
    }
    Aligned(bytes)
};

fn scatter(texture: &'static Texture, count: usize) -> impl Iterator<Item = Sprite<'static>> {
    let mut rng = Rng::with_seed(count as u64);
    (0..count).map(move |_| {
        let sprite = Sprite::new(texture, 320.0 * rng.f32(), 240.0 * rng.f32());
        sprite.tint(Rgba32::from_bits(rng.u32(..) | 0x4040_40FF))
    })
}

fn record<'a>(sprites: impl IntoIterator<Item = Sprite<'a>>) -> Recording {
    let (layer, screen) = (Layer::new(&mut Idle, 320, 240), Surface::new(320, 240));
    let mut batch = layer.begin(&screen, Blend::Add);
    batch.extend(sprites);
    finish(batch)
}

#[test]
fn a_scene_that_cannot_overflow_has_no_extra_pass() {
    let spot = Sprite::new(WHITE, 100.0, 100.0);
    let side_by_side = [0.0, 32.0].map(|x| Sprite::new(WHITE, 16.0 + x, 16.0));
    for sprites in [
        [spot].repeat(8),
        [spot.opacity(0.24)].repeat(32),
        [spot.rotate(1.0)].repeat(8),
        side_by_side.repeat(8),
    ] {
        let Report {
            rounds,
            clamped_cells,
        } = record(sprites).report;
        assert_eq!((rounds, clamped_cells), (1, 0));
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
    let merged = record([Sprite::beam(WHITE, [0.0, 0.0], [320.0, 240.0], 8.0)]).merged_pixels;
    assert!((1..320 * 240 / 4).contains(&merged), "{merged}");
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
fn every_shape_is_drawn_and_those_off_the_screen_cost_nothing() {
    let faint = Sprite::new(WHITE, 100.0, 100.0).opacity(0.04);
    let recording = record(vec![faint; 20_000]);
    assert_eq!(
        recording.workload.pixels_of(PixelKind::Blended),
        [0, 20_000 * 32 * 32]
    );
    assert!(
        recording.list_bytes < 20_000 * 17,
        "{}",
        recording.list_bytes
    );
    let outside = vec![Sprite::new(WHITE, -20.0, 100.0); 20_000];
    assert_eq!(
        record(outside.into_iter().chain([faint])).list_bytes,
        record([faint]).list_bytes
    );
}

#[test]
fn a_texture_value_for_each_sprite_takes_linear_work() {
    let textures = vec![*WHITE; 8000];
    let tries = |count| {
        record(
            textures[..count]
                .iter()
                .map(|texture| Sprite::new(texture, 99.0, 99.0)),
        )
        .tries
    };
    assert!(tries(8000) <= 12 * tries(800));
}

#[test]
fn the_list_of_large_turned_sprites_and_of_triangles_is_small() {
    static TEXELS: Aligned<[u8; 150 * 90 * 2]> = Aligned([0xFF; 150 * 90 * 2]);
    const WIDE: &Texture = &Texture::from_static(Format::Rgba16, 150, 90, &TEXELS);
    let bytes = record(scatter(WIDE, 400).map(|sprite| sprite.rotate(0.3).opacity(0.1))).list_bytes;
    assert!(bytes < 160 << 10, "{bytes}");

    let (layer, screen) = (Layer::new(&mut Idle, 320, 240), Surface::new(320, 240));
    let mut batch = layer.begin(&screen, Blend::Add);
    for index in 0..6000 {
        let (x, y) = ((index % 100) as f32 * 3.0, (index / 100) as f32 * 4.0);
        let corners =
            [(x, y), (x + 3.0, y), (x, y + 4.0)].map(|(x, y)| Vertex::new(x, y, Rgba32::WHITE));
        batch.draw_strip(Strip::new(&corners));
    }
    let recording = finish(batch);
    assert!(recording.list_bytes < 310 << 10 && recording.workload.primitives >= 6000);
}

#[test]
fn scattered_flares_take_few_rounds() {
    let rounds = [256, 1024, 4096].map(|count| record(scatter(FLARE, count)).report.rounds);
    assert!(
        rounds[0] == 1 && rounds[1] <= 2 && rounds[2] <= 5,
        "{rounds:?}"
    );
    let turned = (0..)
        .zip(scatter(FLARE, 512))
        .map(|(angle, sprite)| sprite.rotate(angle as f32));
    assert_eq!(record(turned).report.rounds, 1);
}

/// The guard counts a flare for less near its rim. Here each pixel's light is worked out from the
/// commands that the RDP is given, and the clamps, and none may pass 255.
#[test]
fn soft_rims_never_let_a_pixel_wrap() {
    struct Sums {
        levels: Vec<u32>,
        tint: u32,
        is_filtered: bool,
    }
    impl Observer for Sums {
        fn commands(&mut self, words: &[u64]) {
            let mut words = words.iter().copied();
            while let Some(word) = words.next() {
                match word >> 56 {
                    0x2F => self.is_filtered = word >> 45 & 1 == 1,
                    0x3A => self.tint = !(word >> 24) as u32 & 0xFF,
                    0x24 => self.rectangle(word, words.next().unwrap()),
                    0x0A => self.triangle(word, [(); 11].map(|()| words.next().unwrap())),
                    _ => {}
                }
            }
        }
        fn drained(&mut self) {}
        fn clamp(&mut self, rect: Rect) {
            for row in self
                .levels
                .chunks_mut(320)
                .skip(rect.y.into())
                .take(rect.height.into())
            {
                let levels = &mut row[rect.x.into()..rect.right() as usize];
                levels.iter_mut().for_each(|level| *level = 63.min(*level));
            }
        }
    }
    impl Sums {
        fn rectangle(&mut self, edges: u64, texture: u64) {
            let [right, bottom, left, top] = [46, 34, 14, 2].map(|at| (edges >> at & 0x3FF) as i32);
            let [s, t, across, down] = [48, 32, 16, 0].map(|at| i32::from((texture >> at) as i16));
            for (x, y) in (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y))) {
                let (right, below) = (x - left, y - top);
                self.add(x, y, s + ((across * right) >> 5), t + ((down * below) >> 5));
            }
        }

        fn triangle(&mut self, head: u64, words: [u64; 11]) {
            let [end, middle, top] = [32, 16, 0].map(|at| i32::from((head >> at) as i16) >> 2);
            let edge = |index: usize, rows: i32| {
                let [x, slope] = [32, 0].map(|at| f64::from((words[index] >> at) as i32));
                (x + slope * f64::from(rows)) / 65536.0
            };
            for y in top.max(0)..end.min(240) {
                let long = edge(1, y - top);
                let short = match y < middle {
                    true => edge(2, y - top),
                    false => edge(0, y - middle),
                };
                let [left, right] = [long.min(short), long.max(short)].map(|x| x.ceil() as i32);
                for x in left.max(0)..right.min(320) {
                    let [s, t] = [48, 32].map(|at| {
                        let number = |index: usize| {
                            f64::from((words[index] >> at) as i16)
                                + f64::from((words[index + 2] >> at) as u16) / 65536.0
                        };
                        let [start, across, along] = [3, 4, 7].map(number);
                        (start + along * f64::from(y - top) + across * (f64::from(x) - long))
                            .floor()
                    });
                    self.add(x, y, s as i32, t as i32);
                }
            }
        }

        fn add(&mut self, x: i32, y: i32, s: i32, t: i32) {
            let texel = |x: i32, y: i32| {
                i32::from(FLARE_TEXELS.0[(16 * y.clamp(0, 15) + x.clamp(0, 15)) as usize])
            };
            let (column, row, u, v) = (s >> 5, t >> 5, s & 31, t & 31);
            // The RDP's filter mixes the nearest three texels.
            let (near, u, v) = if u + v < 32 {
                (0, u, v)
            } else {
                (1, 32 - u, 32 - v)
            };
            let corner = texel(column + near, row + near);
            let rise = u * (texel(column + 1 - near, row + near) - corner)
                + v * (texel(column + near, row + 1 - near) - corner);
            let sample = if self.is_filtered {
                corner + ((rise + 16) >> 5)
            } else {
                texel(column, row)
            };
            let level = &mut self.levels[(320 * y + x) as usize];
            *level += (sample as u32 * (self.tint + 1) + 128) >> 11;
            assert!(*level <= 255, "({x}, {y}) wraps");
        }
    }

    let rng = &mut Rng::with_seed(2);
    let (layer, screen) = (Layer::new(&mut Idle, 320, 240), Surface::new(320, 240));
    let mut brightest = 0;
    for scene in 0..600 {
        // Piles of equal sprites come nearest to the bound.
        let (mut batch, mut job) = (layer.begin(&screen, Blend::Add), Job::new());
        for _ in 0..rng.u8(1..4) {
            let [width, height] =
                [0; 2].map(|_| (2.0 + 62.0 * rng.f32() * rng.f32()) * [1.0, -1.0][rng.usize(..2)]);
            let sprite = Sprite::new(FLARE, 40.0 * rng.f32() - 8.0, 40.0 * rng.f32() - 8.0)
                .size(width, height);
            let sprite = match scene % 4 {
                0 | 1 => sprite.rotate(7.0 * rng.f32() * rng.f32()),
                // Such a streak is cut into pieces, whose edges are bright.
                _ if scene % 50 == 2 => sprite.size(900.0, height).rotate(-0.7),
                _ => sprite,
            };
            let filter = [Filter::Point, Filter::Bilinear][rng.usize(..2)];
            batch.extend(vec![
                sprite.filter(filter).tint(Rgba32::rgb(
                    rng.u8(40..),
                    0,
                    0
                ));
                100
            ]);
        }
        batch.draw(Sprite::new(FLARE, 300.0, 200.0));
        batch.finish(&mut job);
        let mut sums = Sums {
            levels: vec![0; 320 * 240],
            tint: 0,
            is_filtered: false,
        };
        twin::draw(job.commands().table(0), &mut sums);
        brightest = brightest.max(sums.levels.into_iter().max().unwrap());
    }
    assert!(brightest > 230, "{brightest}");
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

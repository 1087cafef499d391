//! For the same scene, the C drop-in has the RDP draw exactly what `glow` does.

use fastrand::Rng;
use glow::{Batch, Blend, Filter, Layer, Resolution, Rgba32, Sprite, Strip, Texture, Vertex};
use rcp::{Aligned, Backend, Fence, Job, Rect, Surface};
use rdpq::Format;
use rdpq::validator::Validator;
use rsp::sprites::twin::{self, Observer};

#[repr(C)]
struct Corner([f32; 2], u32, [f32; 3]);

#[link(name = "shapes", kind = "static")]
unsafe extern "C" {
    safe fn test_begin(width: i32, height: i32, is_half: bool, is_averaged: bool);
    safe fn test_use(numbers: &[u32; 8], is_filtered: bool, readable: Option<&'static [u8; 256]>);
    safe fn test_sprite(numbers: &[f32; 8], tint: u32, flip_x: bool, flip_y: bool);
    safe fn test_beam(ends: &[f32; 4], thickness: f32, tint: u32);
    fn test_strip(corners: *const Corner, count: usize);
    safe fn test_finish(target: &[u32; 6], setup: &mut [u64; 6], count: &mut usize) -> *const u64;
    safe fn test_list_touched(count: &mut usize) -> *const [i32; 4];
}

struct Idle;

impl Backend for Idle {
    fn submit(&mut self, job: Job<'_>) -> Fence {
        job.launch(|_| Fence::DONE)
    }
}

/// The RDP's commands, and the clamps among them.
#[derive(Default)]
struct Stream(Vec<u64>, Vec<(usize, Rect)>);

impl Observer for Stream {
    fn commands(&mut self, words: &[u64]) {
        self.0.extend(words);
    }

    fn drained(&mut self) {
        self.0.push(twin::SYNC_FULL);
    }

    fn clamp(&mut self, pixels: Rect) {
        self.1.push((self.0.len(), pixels));
    }
}

static ONES: Aligned<[u8; 1 << 18]> = Aligned([0xFF; 1 << 18]);
static COLORS_16: Aligned<[u8; 32]> = Aligned([0xFF; 32]);
static COLORS_256: Aligned<[u8; 512]> = Aligned([0xFF; 512]);
/// A pyramid of 16x16 with a black rim.
static FLARE: Aligned<[u8; 256]> = {
    let (mut bytes, mut index) = ([0; 256], 0usize);
    while index < 256 {
        let (x, y) = (
            (2 * (index % 16)).abs_diff(15),
            (2 * (index / 16)).abs_diff(15),
        );
        bytes[index] = (15 - if x > y { x } else { y }) as u8 * 18;
        index += 1;
    }
    Aligned(bytes)
};

/// C takes two flares for one texture and Rust for two, so a scene has one at most.
fn random_texture(rng: &mut Rng, may_be_flare: bool) -> Texture<'static> {
    if may_be_flare && rng.bool() {
        return Texture::from_static(Format::I8, 16, 16, &FLARE);
    }
    let (format, (width, height)) = (
        Format::ALL[rng.usize(..9)],
        [(32, 32), (200, 90), (1024, 20)][rng.usize(..3)],
    );
    let whole = match format {
        Format::Ci4 => Texture::from_static_indexed(format, width, height, &ONES, &COLORS_16),
        Format::Ci8 => Texture::from_static_indexed(format, width, height, &ONES, &COLORS_256),
        _ => Texture::from_static(format, width, height, &ONES),
    };
    let (x, y) = (rng.u16(..8), rng.u16(..8));
    whole.sub(Rect::new(
        x,
        y,
        rng.u16(1..=width - x),
        rng.u16(1..=height - y),
    ))
}

fn use_in_c(job: &mut Job, texture: &Texture<'static>, filter: Filter) {
    let storage = texture.storage();
    let Rect {
        x,
        y,
        width,
        height,
    } = storage.area;
    let [texels, palette] = [Some(storage.texels), storage.palette]
        .map(|region| region.map_or(0, |region| job.lend(region).bits()));
    let [x, y, width, height, stride] = [x, y, width, height, storage.stride_bytes].map(u32::from);
    let numbers = [
        texels,
        palette,
        x,
        y,
        width,
        height,
        stride,
        texture.format().code(),
    ];
    let is_flare = storage.texels.as_ptr() == FLARE.0.as_ptr();
    test_use(
        &numbers,
        filter == Filter::Bilinear,
        is_flare.then_some(&FLARE.0),
    );
}

/// Mostly from `low` to `high`.
fn number(rng: &mut Rng, low: f32, high: f32) -> f32 {
    match rng.u8(..40) {
        0 => f32::from_bits(rng.u32(..)),
        1 => [f32::NAN, f32::INFINITY, f32::MIN, 0.0, 1e-40][rng.usize(..5)],
        2..5 => (rng.f32() - 0.5) * 10_000.0,
        _ => low + (high - low) * rng.f32() * rng.f32(),
    }
}

/// Only the first texture goes on strips, so that neither side can run out of probes for a group.
fn draw_in_both<'a>(
    rng: &mut Rng,
    job: &mut Job<'a>,
    batch: &mut Batch<'a>,
    images: &'a [(Texture<'static>, Filter); 2],
) {
    let (kind, tint) = (rng.u8(..8), Rgba32::from_bits(rng.u32(..)));
    let (texture, filter) = &images[if kind == 0 { 0 } else { rng.usize(..2) }];
    use_in_c(job, texture, *filter);
    let [x, y, far_x, far_y] = [0; 4].map(|_| number(rng, -20.0, 400.0));
    if kind == 0 {
        let corners = Vec::from_iter((0..rng.u8(..7)).map(|_| {
            let position = [x, y].map(|at| at + number(rng, -2.0, 60.0));
            Corner(
                position,
                rng.u32(..),
                [0; 3].map(|_| number(rng, -0.1, 2.0)),
            )
        }));
        let vertices =
            Vec::from_iter(corners.iter().map(|&Corner([x, y], color, [u, v, depth])| {
                Vertex::new(x, y, Rgba32::from_bits(color))
                    .uv(u, v)
                    .depth(depth)
            }));
        let mut strip = Strip::new(&vertices).filter(*filter);
        match texture.fits_tmem() && rng.bool() {
            true => strip = strip.texture(texture),
            false => test_use(&[0; 8], false, None),
        }
        batch.draw_strip(strip);
        // SAFETY: it reads that many corners.
        unsafe { test_strip(corners.as_ptr(), corners.len()) };
    } else if kind == 1 {
        let thickness = number(rng, 0.5, 20.0);
        batch.draw(
            Sprite::beam(texture, [x, y], [far_x, far_y], thickness)
                .tint(tint)
                .filter(*filter),
        );
        test_beam(&[x, y, far_x, far_y], thickness, tint.bits());
    } else {
        let [width, height] = [0; 2].map(|_| number(rng, -5.0, 150.0));
        let [across, down, depth] = [0; 3].map(|_| number(rng, 0.0, 1.5));
        let (angle, flip) = (
            if kind < 5 {
                number(rng, -7.0, 30.0)
            } else {
                0.0
            },
            [rng.bool(), rng.bool()],
        );
        let sprite = Sprite::new(texture, x, y)
            .size(width, height)
            .pivot(across, down)
            .rotate(angle);
        batch.draw(
            sprite
                .flip_x(flip[0])
                .flip_y(flip[1])
                .tint(tint)
                .depth(depth)
                .filter(*filter),
        );
        test_sprite(
            &[x, y, width, height, across, down, angle, depth],
            tint.bits(),
            flip[0],
            flip[1],
        );
    }
}

#[test]
fn c_and_rust_give_the_rdp_the_same_commands() {
    let rng = &mut Rng::with_seed(1);
    let (mut words, mut clamps) = (0, 0);
    for scene in 0..300 {
        let (width, height) = [(320, 240), (104, 70), (1016, 600)][rng.usize(..3)];
        let resolution = [Resolution::Full, Resolution::Half][rng.usize(..2)];
        let blend = [Blend::Add, Blend::AddQuarter, Blend::Average][rng.usize(..3)];
        let is_half = resolution == Resolution::Half && blend != Blend::Average;
        let images = [true, false].map(|is_first| {
            (
                random_texture(rng, is_first),
                [Filter::Point, Filter::Bilinear][rng.usize(..2)],
            )
        });
        let layer = Layer::try_new(&mut Idle, width, height, resolution).unwrap();
        let (screen, depths) = (Surface::new(width, height), Surface::new(width, height));
        let (mut job, mut batch) = (Job::new(), layer.begin(&screen, blend));
        if rng.bool() {
            batch = batch.depth_test(&depths);
        }
        test_begin(
            width.into(),
            height.into(),
            is_half,
            blend == Blend::Average,
        );
        for _ in 0..[3, 25, 300][rng.usize(..3)] {
            draw_in_both(rng, &mut job, &mut batch, &images);
        }
        batch.finish(&mut job);
        let commands = job.commands();
        // This vouches for the C side's commands too: for atomic primitives and syncs, say.
        Validator::new().check(commands).into_result().unwrap();

        let (rust_setup, mut setup, mut count) = (
            commands.rdp.first_chunk::<6>().copied().unwrap_or_default(),
            [0; 6],
            0,
        );
        let [_, address, depth_address, ..] = rust_setup.map(|word: u64| word as u32);
        let stride = u32::from(width)
            * if is_half || blend == Blend::Average {
                2
            } else {
                4
            };
        let shift = if blend == Blend::AddQuarter { 5 } else { 3 };
        let list = test_finish(
            &[address, depth_address, stride, 0, 63, shift],
            &mut setup,
            &mut count,
        );
        assert_eq!(setup, rust_setup, "scene {scene}");
        if count == 0 {
            continue;
        }
        let (mut c, mut rust) = (Stream::default(), Stream::default());
        // SAFETY: the list has that many words, until the next scene.
        twin::draw(unsafe { std::slice::from_raw_parts(list, count) }, &mut c);
        twin::draw(commands.table(0), &mut rust);
        if let Some((c, rust)) = c.0.iter().zip(&rust.0).find(|(c, rust)| c != rust) {
            panic!("scene {scene}: C has {c:016x} where Rust has {rust:016x}");
        }
        assert!(c.0 == rust.0 && c.1 == rust.1, "scene {scene}");
        (words, clamps) = (words + c.0.len(), clamps + c.1.len());

        // Rust's last commands clear what it merged, and fill mode includes the far edges.
        let fills = commands.rdp.iter().filter(|&word| word >> 56 == 0x36);
        let rects = test_list_touched(&mut count);
        assert_eq!(count, fills.clone().count(), "scene {scene}");
        for (index, fill) in fills.enumerate() {
            let edges = [(14, 0), (2, 0), (46, 1), (34, 1)]
                .map(|(at, more)| ((fill >> at & 0x3FF) as i32 + more) << u8::from(is_half));
            // SAFETY: there are that many.
            assert_eq!(unsafe { *rects.add(index) }, edges, "scene {scene}");
        }
    }
    assert!(words > 500_000 && clamps > 1000, "{words}, {clamps}");
}

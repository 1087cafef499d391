//! The sparks' microcode on the model of the RSP: against its twin, and what it costs.

mod cost;
mod scenes;

use fastrand::Rng;
use rcp::{Backend, Buffer, Depth16, Job, Pixel, Rect, Rgba16, Rgba32, Surface};
use rsp::Gain;
use rsp::sparks::twin::Sums;
use rsp::sparks::{self, DepthFormat, Levels, Onto, Packed, Run, Sheet, Workspace};
use rsp::twin::Image;
use rspasm::model::Queue;

/// Each side of the tiles', the bands' and the panels' edges.
#[rustfmt::skip]
const SIZES: [(u16, u16); 10] = [
    (4, 1), (12, 5), (16, 24), (20, 25), (32, 47), (60, 49), (320, 30), (324, 20), (40, 290), (648, 13),
];

/// An image of noise, among guard pixels.
struct Picture<P: Pixel> {
    surface: Surface<P>,
    before: Vec<P>,
    rect: Rect,
}

impl<P: Pixel> Picture<P> {
    fn new(random: &mut Rng, (width, height): (u16, u16), pixel: fn(&mut Rng) -> P) -> Self {
        let margin = 4 * random.u16(..2);
        let mut surface = Surface::with_stride(width + 2 * margin, height + 2, width + 2 * margin);
        surface.pixels_mut().fill_with(|| pixel(random));
        Self {
            before: surface.pixels().to_vec(),
            surface,
            rect: Rect::new(margin, 1, width, height),
        }
    }

    fn image(&self) -> Image<'_, P> {
        let stride = usize::from(self.surface.stride());
        Image {
            pixels: &self.before[stride + usize::from(self.rect.x)..],
            width: self.rect.width.into(),
            height: self.rect.height.into(),
            stride,
        }
    }

    /// Tells how many pixels changed.
    fn check(&mut self, seed: u64, expected: impl Fn(P, usize, usize) -> P) -> usize {
        let (rect, stride) = (self.rect, usize::from(self.surface.stride()));
        let pixels = self.surface.pixels().iter().zip(&self.before);
        for (at, (&found, &old)) in pixels.clone().enumerate() {
            let x = (at % stride).wrapping_sub(rect.x.into());
            let y = (at / stride).wrapping_sub(1);
            let is_inside = x < rect.width.into() && y < rect.height.into();
            let expected = if is_inside { expected(old, x, y) } else { old };
            assert_eq!(found, expected, "seed {seed}, {rect:?}, pixel {x}, {y}");
        }
        pixels.filter(|(found, old)| found != old).count()
    }
}

fn texel(frame: usize, x: u16, y: u16) -> Rgba32 {
    let mut random = Rng::with_seed((frame as u64) << 16 | u64::from(x) << 8 | u64::from(y));
    Rgba32::from_bits(random.u32(..))
}

/// Draws a random scene, and tells how many pixels it changed.
fn check_scene(queue: &mut Queue, workspace: &Workspace, seed: u64) -> usize {
    let random = &mut Rng::with_seed(seed);
    let size = SIZES[seed as usize % SIZES.len()];
    let frame_size = (random.u16(1..=32), random.u16(1..=32));
    let sheet = Sheet::from_fn(frame_size, 3, texel).unwrap();
    let levels = match random.u8(..4) {
        0 => Levels::exposed(Gain::from_bits(random.u16(..=4096))),
        1 => Levels::under(random.u8(..)),
        _ => Levels::PLAIN,
    };
    let depth = Picture::new(random, size, |random| Depth16::from_bits(random.u16(..)));
    let depth = random.bool().then_some(&depth);
    let mut scene = Picture::new(random, size, |random| Rgba16::from_bits(random.u16(..)));
    let mut layer = Picture::new(random, size, |random| Rgba32::from_bits(random.u32(..)));

    let mut sums = Sums::new(size, depth.map(Picture::image), levels);
    let mut arrays = Vec::new();
    for _ in 0..random.u8(1..4) {
        let formats = [DepthFormat::Rdp, DepthFormat::VoodooZ, DepthFormat::VoodooW];
        let format = formats[random.usize(..3)];
        let camera = (random.u8(..3) == 0).then(|| scenes::camera(random).depth_format(format));
        let sheet = (random.u8(..4) != 0).then_some(&sheet);
        let count = random.usize(..40);
        let spark = |_| scenes::any_spark(random, size, camera.is_some());
        let sparks: Vec<Packed> = (0..count).map(spark).collect();
        sums.add(&sparks, camera, sheet.map(|sheet| (sheet, &texel as _)));
        arrays.push((Buffer::from_slice(&sparks), camera, sheet));
    }
    let runs: Vec<_> = (arrays.iter())
        .map(|(sparks, camera, sheet)| Run {
            sparks: sparks.region(),
            camera: *camera,
            sheet: *sheet,
        })
        .collect();

    let way = random.u8(..3);
    let on_scene = scene.surface.target().sub(scene.rect).unwrap();
    let onto = match way {
        0 => Onto::Scene(on_scene),
        1 => Onto::Shadow(on_scene),
        _ => Onto::Layer(layer.surface.target().sub(layer.rect).unwrap()),
    };
    let depth = depth.map(|depth| depth.surface.source().sub(depth.rect).unwrap());
    let mut job = Job::new();
    sparks::draw(&mut job, workspace, &runs, onto, depth, levels).unwrap();
    queue.submit(job);
    match way {
        0 => scene.check(seed, |old, x, y| sums.added_to(old, x, y)),
        1 => scene.check(seed, |old, x, y| sums.taken_from(old, x, y)),
        _ => layer.check(seed, |old, x, y| sums.added_to_layer(old, x, y)),
    }
}

#[test]
fn random_scenes_match_the_twin() {
    let mut queue = Queue::new().with_labels("rsp_glow_sparks_draw.S");
    let workspace = Workspace::new().unwrap();
    let changed = (0..600).map(|seed| check_scene(&mut queue, &workspace, seed));
    assert!(changed.filter(|&pixels| pixels > 0).count() > 500);
}

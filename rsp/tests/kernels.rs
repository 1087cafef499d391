//! The microcode of conversion, merging and bloom, on the model of the RSP, against its twins.

use fastrand::Rng;
use rcp::{Backend, Depth16, Job, Pixel, Rect, Rgb565, Rgba16, Rgba32, Source, Surface, Target};
use rsp::twin::{self, Bloomed, Image};
use rsp::{Base, Blend, Bloom, Gain, Halo, Kernels, Meter};
use rspasm::model::Queue;

/// Each side of every boundary between a kernel's ways of cutting an image into pieces.
#[rustfmt::skip]
const SIZES: [(u16, u16); 18] = [
    (4, 1), (8, 2), (12, 7), (16, 16), (32, 33), (60, 5), (64, 24), (132, 6), (256, 3), (320, 18), (388, 4), (640, 9),
    (324, 5), (508, 9), (512, 9), (720, 7), (28, 104), (36, 219),
];
const BLENDS: [Blend; 3] = [Blend::Add, Blend::Subtract, Blend::AddQuarter];

/// An image of noise, and the surface that holds it among guard pixels.
struct Picture<P: Pixel> {
    surface: Surface<P>,
    before: Vec<P>,
    rect: Rect,
}

impl<P: Pixel> Picture<P> {
    fn new(case: &mut Case, (width, height): (u16, u16), pixel: impl Fn(&mut Rng) -> P) -> Self {
        let stride = width.next_multiple_of(4) + 2 * case.margin;
        let mut surface = Surface::with_stride(stride, height + 2, stride);
        surface.pixels_mut().fill_with(|| pixel(&mut case.random));
        Self {
            before: surface.pixels().to_vec(),
            surface,
            rect: Rect::new(case.margin, 1, width, height),
        }
    }

    fn source(&self) -> Source<'_, P> {
        self.surface.source().sub(self.rect).unwrap()
    }

    fn target(&self) -> Target<'_, P> {
        self.surface.target().sub(self.rect).unwrap()
    }

    /// As it was made.
    fn image(&self) -> Image<'_, P> {
        let stride = usize::from(self.surface.stride());
        Image {
            pixels: &self.before[stride + usize::from(self.rect.x)..],
            width: self.rect.width.into(),
            height: self.rect.height.into(),
            stride,
        }
    }

    /// Each pixel must be `expected` of its old value and its place, and each guard unchanged.
    #[track_caller]
    fn check(&mut self, case: &Case, expected: impl Fn(P, usize, usize) -> P) {
        let Image {
            width,
            height,
            stride,
            ..
        } = self.image();
        for (at, (&found, &old)) in self.surface.pixels().iter().zip(&self.before).enumerate() {
            let x = (at % stride).wrapping_sub(self.rect.x.into());
            let y = (at / stride).wrapping_sub(1);
            let expected = if x < width && y < height {
                expected(old, x, y)
            } else {
                old
            };
            let (x, y, kernels, margin) = (x as isize, y as isize, case.kernels, case.margin);
            assert_eq!(
                found, expected,
                "({x}, {y}) of {width}x{height}, margin {margin}, {kernels:?}"
            );
        }
    }
}

struct Case {
    queue: Queue,
    kernels: Kernels,
    size: (u16, u16),
    /// The guard pixels on each side. With none, images are gapless.
    margin: u16,
    random: Rng,
}

impl Case {
    /// Mostly dim, so that sums do not all saturate, with some of every value.
    fn layer(&mut self, size: (u16, u16)) -> Picture<Rgba32> {
        Picture::new(self, size, |random| {
            let mask = [!0, 0x3F3F_3FFF, 0x1F1F_1FFF, 0x0707_07FF][random.usize(..4)];
            Rgba32::from_bits(if random.u8(..8) == 0 {
                0
            } else {
                random.u32(..) & mask
            })
        })
    }

    fn scene(&mut self, size: (u16, u16)) -> Picture<Rgba16> {
        Picture::new(self, size, |random| Rgba16::from_bits(random.u16(..)))
    }

    #[track_caller]
    fn run<'a>(&mut self, record: impl FnOnce(Kernels, &mut Job<'a>) -> Result<(), rsp::Error>) {
        let mut job = Job::new();
        record(self.kernels, &mut job).unwrap();
        self.queue.submit(job);
        // Shown if the test fails.
        for load in self.queue.rsp.take_report().early_loads {
            println!("{:?}: {load}", self.size);
        }
    }
}

fn each_case(mut check: impl FnMut(&mut Case)) {
    let overlays = [
        "convert",
        "merge",
        "merge_portable",
        "bloom",
        "bloom_portable",
    ];
    let sources = overlays.iter().map(|name| format!("rsp_glow_{name}.S"));
    let mut case = Case {
        queue: sources.fold(Queue::new(), Queue::with_labels),
        kernels: Kernels::FAST,
        size: (0, 0),
        margin: 0,
        random: Rng::with_seed(1),
    };
    // The pipelined loops load a little past their data. A load that matters spoils a pixel.
    case.queue.rsp.poison_early_loads = true;
    for kernels in [Kernels::FAST, Kernels::PORTABLE] {
        for (size, margin) in SIZES.into_iter().flat_map(|size| [(size, 0), (size, 4)]) {
            (case.kernels, case.size, case.margin) = (kernels, size, margin);
            check(&mut case);
        }
    }
}

#[test]
fn the_probe_finds_lfv() {
    assert_eq!(Kernels::probe(&mut Queue::new()), Kernels::FAST);
}

#[test]
fn convert() {
    each_case(|case| {
        let (layer, mut scene) = (case.layer(case.size), case.scene(case.size));
        case.run(|kernels, job| kernels.convert(job, layer.source(), scene.target()));
        scene.check(case, |_, x, y| twin::convert(layer.image().at(x, y)));
    });
}

#[test]
fn clamp() {
    each_case(|case| {
        let mut layer = case.layer(case.size);
        case.run(|kernels, job| kernels.clamp(job, layer.target()));
        layer.check(case, |old, _, _| twin::clamp(old));
        let (mut layer, ceiling) = (case.layer(case.size), case.random.u8(rsp::CEILING..));
        case.run(|kernels, job| kernels.with_ceiling(ceiling).clamp(job, layer.target()));
        layer.check(case, |old, _, _| twin::clamp_to(old, ceiling));
    });
}

#[test]
fn convert_565() {
    each_case(|case| {
        let frame = Picture::new(case, case.size, |random| Rgb565(random.u16(..)));
        let mut scene = case.scene(case.size);
        case.run(|kernels, job| kernels.convert_565(job, frame.source(), scene.target()));
        // These pixels are in the host's byte order, and the RSP reads them in its own.
        let read = |x, y| Rgb565(u16::from_be(frame.image().at(x, y).0));
        scene.check(case, |_, x, y| twin::convert_565(read(x, y)));
    });
}

#[test]
fn reduce_depth() {
    each_case(|case| {
        let (width, height) = (case.size.0.next_multiple_of(8), case.size.1);
        let noise = |random: &mut Rng| Depth16::from_bits(random.u16(..));
        let depth = Picture::new(case, (width, height), noise);
        let mut half = Picture::new(case, (width / 2, height.div_ceil(2)), noise);
        case.run(|kernels, job| kernels.reduce_depth(job, depth.source(), half.target()));
        half.check(case, |_, x, y| twin::reduce_depth(&depth.image(), x, y));
    });
}

#[test]
fn merge() {
    each_case(|case| {
        for blend in BLENDS {
            let (layer, mut scene) = (case.layer(case.size), case.scene(case.size));
            case.run(|kernels, job| kernels.merge(job, layer.source(), scene.target(), blend));
            scene.check(case, |old, x, y| {
                twin::merge(old, layer.image().at(x, y), blend)
            });
        }
    });
}

#[test]
fn merge_half() {
    each_case(|case| {
        let (width, height) = (case.size.0.next_multiple_of(8), case.size.1);
        let (half, all) = (
            (width / 2, height.div_ceil(2)),
            Rect::new(0, 0, width, height),
        );
        for blend in BLENDS {
            let (layer, packed) = (case.layer(half), case.scene(half));
            let mut scene = case.scene((width, height));
            case.run(|kernels, job| {
                kernels.merge_half(
                    job,
                    layer.source(),
                    packed.target(),
                    scene.target(),
                    all,
                    blend,
                )
            });
            scene.check(case, |old, x, y| {
                twin::merge_half(old, &layer.image(), x, y, blend)
            });
        }
    });
}

fn base_pixel(base: Base, old: Rgba16) -> Rgba16 {
    if base == Base::Target {
        old
    } else {
        Rgba16::BLACK
    }
}

#[test]
fn expose() {
    each_case(|case| {
        for base in [Base::Black, Base::Target] {
            let (layer, mut scene) = (case.layer(case.size), case.scene(case.size));
            let gain = Gain::from_bits(case.random.u16(16..1024));
            case.run(|kernels, job| {
                kernels.expose(job, layer.source(), scene.target(), base, gain)
            });
            scene.check(case, |old, x, y| {
                twin::expose(base_pixel(base, old), layer.image().at(x, y), gain)
            });
        }
    });
}

#[test]
fn bloom() {
    each_case(|case| {
        for base in [Base::Black, Base::Target] {
            let (layer, mut scene) = (case.layer(case.size), case.scene(case.size));
            let (halo, mut meter) = (Halo::new(case.size.0, case.size.1).unwrap(), Meter::new());
            // Each spans its range by powers of two, so that few results saturate.
            let mut gain = |most: u16| {
                let shift = case.random.u8(..6);
                Gain::from_bits(case.random.u16(..=most) >> shift)
            };
            let bloom = Bloom {
                exposure: gain(1024),
                strength: gain(4096),
                threshold: case.random.u8(..16),
            };
            let ceiling = [rsp::ceiling(bloom.exposure, true), 255][case.random.usize(..2)];
            case.run(|kernels, job| {
                kernels.with_ceiling(ceiling).bloom(
                    job,
                    layer.source(),
                    scene.target(),
                    base,
                    bloom,
                    &halo,
                    &meter,
                )
            });
            let twin = Bloomed::under(layer.image(), bloom, ceiling);
            scene.check(case, |old, x, y| twin.pixel(base_pixel(base, old), x, y));
            assert_eq!(meter.sums(), twin.sums(), "{:?}", case.size);
        }
    });
}

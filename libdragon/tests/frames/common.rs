//! What both runtimes run: frames of the example's scene, and the conversion against the clock.

#[path = "../../../crates/libdragon-sys/examples/flares/scene.rs"]
mod scene;

use core::fmt;

use glow::{Blend, Camera, Layer, Spark, SparkSheet, Sparks, Sprite, Texture};
use rcp::{Backend, Job, Rgba16, Rgba32, Stopwatch, Surface, Ticks};
use rsp::Kernels;
use scene::{Flares, HEIGHT, WIDTH};

/// `line` logs, and `now` reads the CPU's counter.
pub fn run(backend: &mut impl Backend, line: fn(fmt::Arguments<'_>), now: fn() -> u32) {
    let mut screen = Surface::<Rgba16>::new(WIDTH, HEIGHT);
    let dump = |name: fmt::Arguments<'_>, screen: &mut Surface<Rgba16>| {
        line(format_args!("@frame {name} {WIDTH} {HEIGHT}"));
        (screen.rows()).for_each(|row| line(format_args!("@row {}", Hex(row))));
    };
    let flares = Flares::new(backend);
    // At first all 64 lie on one spot, so the guard has work.
    for frame in [0, 20, 300] {
        flares.draw(backend, screen.target(), frame);
        dump(format_args!("flares-{frame}"), &mut screen);
    }

    // The other kernels, and triangles.
    let (layer, mut art) = (Layer::half(backend, WIDTH, HEIGHT), Surface::new(8, 8));
    art.pixels_mut().fill(Rgba16::rgb(9, 20, 31));
    let (texture, mut bloom) = (Texture::from(&art), layer.new_bloom().unwrap());
    let mut lights = layer.begin(&screen, Blend::Add).bloom(&mut bloom);
    let beam = |angle| {
        Sprite::new(&texture, 160.0, 120.0)
            .size(200.0, 6.0)
            .rotate(angle)
    };
    lights.extend((0..12u8).map(|index| beam(f32::from(index) / 4.0)));
    let mut job = Job::new();
    lights.finish(&mut job);
    backend.submit(job);
    dump(format_args!("beams"), &mut screen);

    draw_sparks(backend, &screen);
    dump(format_args!("sparks"), &mut screen);

    let (kernels, sums) = (
        Kernels::probe(backend),
        Surface::<Rgba32>::new(WIDTH, HEIGHT),
    );
    let times = (0..9).map(|_| {
        let mut job = Job::new();
        kernels.convert(&mut job, &sums, &screen).unwrap();
        let start = now();
        backend.submit(job).wait();
        Ticks(now().wrapping_sub(start))
    });
    let best = times.min().unwrap();
    line(format_args!("@bench convert,{:.3},ms", best.millis()));

    static STOPWATCH: Stopwatch = Stopwatch::new();
    let mut job = Job::new();
    job.timed(&STOPWATCH, |job| kernels.convert(job, &sums, &screen))
        .unwrap();
    backend.submit(job).wait();
    let timed = STOPWATCH.last();
    assert!(
        timed.0.abs_diff(best.0) < best.0 / 10,
        "a stopwatch read {timed} ms, not {best}"
    );
    line(format_args!("@exit 0"));
}

/// Every shape, in the world and on the screen.
fn draw_sparks(backend: &mut impl Backend, screen: &Surface<Rgba16>) {
    let sparks = Sparks::new(backend, WIDTH, HEIGHT);
    let texel = |_, x, y| Rgba32::rgb(28 * x as u8, 28 * y as u8, 99);
    let sheet = SparkSheet::from_fn(9, 9, 1, texel).unwrap();
    let camera = Camera::new([
        [1.0, 0.0, 0.0, 0.001],
        [0.0, 1.3, 0.0, 0.0],
        [0.0, 0.0, -1.0, -1.0],
        [-160.0, -160.0, 150.0, 200.0],
    ]);
    let (mut job, mut batch) = (Job::new(), sparks.begin(screen, Blend::Add));
    batch.set_sheet(&sheet);
    for camera in [Some(camera), None] {
        batch.set_camera(camera);
        batch.extend((0..1200u16).map(|index| {
            let [x, y, size] = [317, 239, 23].map(|most| f32::from(53 * index % most));
            let spark = Spark::new(x + 0.3, y).size(size, 9.0).opacity(0.2);
            [spark, spark.hard(), spark.frame(0)][usize::from(index % 3)]
        }));
    }
    batch.finish(&mut job);
    backend.submit(job);
}

struct Hex<'a>(&'a [Rgba16]);

impl fmt::Display for Hex<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|pixel| write!(f, "{:04x}", pixel.bits()))
    }
}

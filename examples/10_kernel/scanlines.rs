//! An RSP kernel of one's own: it dims every second row. The source is `scanlines.rspl`.

use rcp::{Backend, Job, Overlay, Rgba16, Surface, Target};

static KERNEL: Overlay = include!(concat!(env!("OUT_DIR"), "/scanlines.rs"));
const MAX_WIDTH: u16 = 640;

/// Has the RSP halve the brightness of the even rows of `screen`.
pub fn draw<'a>(job: &mut Job<'a>, screen: Target<'a, Rgba16>) {
    let image = screen.source();
    let (width, height) = (image.width(), image.height());
    let address = job.lend(image.region()).bits();
    let stride = image.stride_bytes() as u32;
    assert!(
        (1..=MAX_WIDTH).contains(&width)
            && width.is_multiple_of(8)
            && height > 0
            && (address | stride).is_multiple_of(8),
        "scanlines need 8-aligned rows of 8 to {MAX_WIDTH} pixels, in steps of 8"
    );
    let words = [
        address,
        2 * u32::from(width),
        2 * stride,
        height.div_ceil(2).into(),
    ];
    // SAFETY: the kernel writes only rows of `screen`, which the job was lent.
    unsafe { job.push_rsp(&KERNEL, 0, &words) };
}

/// What the kernel does to a pixel.
fn twin(pixel: Rgba16) -> Rgba16 {
    let [red, green, blue] = pixel.channels();
    Rgba16::rgb(red / 2, green / 2, blue / 2)
}

/// Compares the kernel with its twin. The odd rows and the padding must not change.
pub fn check(queue: &mut impl Backend) {
    const WIDTH: usize = 16;
    const STRIDE: usize = 24;
    let pattern = |index: usize| Rgba16::from_bits((index * 40503) as u16);
    let mut surface = Surface::with_stride(WIDTH as u16, 4, STRIDE as u16);
    for (index, pixel) in surface.pixels_mut().iter_mut().enumerate() {
        *pixel = pattern(index);
    }
    let mut job = Job::new();
    draw(&mut job, surface.target());
    queue.submit(job);

    for (index, &pixel) in surface.pixels().iter().enumerate() {
        let dimmed = index % (2 * STRIDE) < WIDTH;
        let expected = if dimmed {
            twin(pattern(index))
        } else {
            pattern(index)
        };
        assert_eq!(pixel, expected, "pixel {index}");
    }
    n64::println!("the kernel matches its twin");
}

//! Drawing into a surface and judging it, and textures whose texels the CPU knows.

use alloc::vec::Vec;

use rcp::{Backend, Buffer, Job, Rgba32, Surface};
use rdpq::{ColorPixel, Filter, Format, Rdpq, Texture};

use crate::shell::{Outcome, Shell};

pub type Rgb = [u8; 3];

/// Runs what `record` draws on black.
pub fn draw<'a, P: ColorPixel>(
    shell: &mut Shell,
    surface: &'a Surface<P>,
    record: impl FnOnce(&mut Rdpq<'_, 'a>),
) {
    let mut job = Job::new();
    let mut rdpq = Rdpq::attach(&mut job, surface);
    rdpq.clear(Rgba32::BLACK);
    record(&mut rdpq);
    shell.queue.submit(job);
}

/// Fails unless each pixel is within `tolerance` of `expected`'s, where that has an opinion.
pub fn compare(
    what: impl core::fmt::Debug,
    surface: &mut Surface<Rgba32>,
    tolerance: u8,
    expected: &dyn Fn(i32, i32) -> Option<Rgb>,
) -> Outcome {
    for (y, row) in (0..).zip(surface.rows()) {
        for (x, &pixel) in (0..).zip(row) {
            let found = rgb(pixel);
            let wanted = expected(x, y).unwrap_or(found);
            let is_close = (0..3).all(|at| found[at].abs_diff(wanted[at]) <= tolerance);
            ensure!(is_close, "{what:?}: ({x},{y}) is {found:?}, not {wanted:?}");
        }
    }
    Ok(())
}

pub fn rgb(color: Rgba32) -> Rgb {
    [color.r, color.g, color.b]
}

/// A texture, and its texels as the RDP should widen them.
pub struct Swatch {
    format: Format,
    pub width: i32,
    pub height: i32,
    bytes: Buffer<u8>,
    palette: Buffer<u8>,
    texels: Vec<Rgba32>,
}

impl Swatch {
    pub fn noise(format: Format, width: u16, height: u16) -> Self {
        let mut random = fastrand::Rng::with_seed(format as u64);
        Self::from_fn(format, width, height, |_| random.u8(..))
    }

    /// `byte` makes the texels' bytes by their offset, and then the palette's.
    pub fn from_fn(
        format: Format,
        width: u16,
        height: u16,
        mut byte: impl FnMut(usize) -> u8,
    ) -> Self {
        let stride = format.row_bytes(width);
        let bytes: Vec<u8> = (0..stride * usize::from(height)).map(&mut byte).collect();
        let palette: Vec<u8> = (0..2 * format.palette_len()).map(byte).collect();
        let decoded = |row| {
            (0..width.into())
                .map(|x| format.decode(row, x, &palette))
                .collect::<Vec<_>>()
        };
        Self {
            format,
            width: width.into(),
            height: height.into(),
            texels: bytes.chunks(stride).flat_map(decoded).collect(),
            bytes: Buffer::from_slice(&bytes),
            palette: Buffer::from_slice(&palette),
        }
    }

    pub fn texture(&self) -> Outcome<Texture<'_>> {
        let (width, height) = (self.width as u16, self.height as u16);
        let palette = (!self.palette.is_empty()).then(|| self.palette.region());
        let stride = self.format.row_bytes(width);
        Ok(Texture::new(
            self.format,
            width,
            height,
            stride,
            self.bytes.region(),
            palette,
        )?)
    }

    /// The nearest texel inside.
    pub fn texel(&self, x: i32, y: i32) -> Rgba32 {
        self.texels
            [(y.clamp(0, self.height - 1) * self.width + x.clamp(0, self.width - 1)) as usize]
    }

    /// The colour at a place given in 1/32 texel, as if TMEM had no limit; black outside.
    pub fn sample(&self, filter: Filter, s: i32, t: i32) -> Rgb {
        if !(0..self.width * 32).contains(&s) || !(0..self.height * 32).contains(&t) {
            return [0; 3];
        }
        if filter == Filter::Point {
            return rgb(self.texel(s >> 5, t >> 5));
        }
        let from_centre = |at: i32, size: i32| (at - 16).clamp(0, (size - 1) * 32);
        let (s, t) = (from_centre(s, self.width), from_centre(t, self.height));
        // The filter takes the three texels on the sample's side of their square's diagonal.
        let (corner, toward, across, down) = match s % 32 + t % 32 < 32 {
            true => (0, 1, s % 32, t % 32),
            false => (1, -1, 32 - s % 32, 32 - t % 32),
        };
        let (x, y) = (s / 32 + corner, t / 32 + corner);
        let [near, beside, below] = [(x, y), (x + toward, y), (x, y + toward)]
            .map(|(x, y)| rgb(self.texel(x, y)).map(i32::from));
        core::array::from_fn(|at| {
            let change = across * (beside[at] - near[at]) + down * (below[at] - near[at]);
            (near[at] + ((change + 16) >> 5)) as u8
        })
    }
}

/// Has each pixel add an eighth of itself, so that one drawn twice shows.
pub fn add_eighths(rdpq: &mut Rdpq) {
    rdpq.set_fog_color(Rgba32::new(0, 0, 0, 32));
    rdpq.mode_blender(Some(rdpq::Blender::ADD_FOG_ALPHA));
}

/// From 0 up to 1. `Rng::f32` converts a 64-bit integer, which traps this FPU.
pub fn unit(random: &mut fastrand::Rng) -> f32 {
    f32::from(random.u16(..)) / 65536.0
}

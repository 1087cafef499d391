//! What each kernel computes, in plain Rust. The microcode matches these bit for bit.

mod bloom;

use core::array;

use rcp::{Depth16, Rgb565, Rgba16, Rgba32};

use crate::ceiling::brightest;
use crate::{Blend, CEILING, Gain, WHITE};
pub use bloom::Bloomed;

/// Pixels for a twin to read.
#[derive(Clone, Copy, Debug)]
pub struct Image<'a, P> {
    /// From the top left pixel on.
    pub pixels: &'a [P],
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// Pixels from one row to the next.
    pub stride: usize,
}

impl<P: Copy> Image<'_, P> {
    /// The pixel, or past an edge the nearest one.
    #[inline]
    pub fn at(&self, x: usize, y: usize) -> P {
        self.pixels[y.min(self.height - 1) * self.stride + x.min(self.width - 1)]
    }
}

#[inline]
fn bytes(pixel: Rgba32) -> [u32; 3] {
    [pixel.r, pixel.g, pixel.b].map(u32::from)
}

/// A layer's pixel as the merging kernels read it.
#[inline]
fn levels(pixel: Rgba32) -> [u32; 3] {
    bytes(clamp(pixel))
}

#[inline]
fn saturate(levels: [u32; 3]) -> Rgba16 {
    let [r, g, b] = levels.map(|level| level.min(WHITE.into()) as u8);
    Rgba16::rgb(r, g, b)
}

/// The result has the scene's coverage bit.
#[inline]
fn blend_levels(scene: Rgba16, light: [u32; 3], blend: Blend) -> Rgba16 {
    let coverage = scene.bits() & 1;
    let scene = scene.channels().map(u32::from);
    let blended = saturate(array::from_fn(|channel| match blend {
        Blend::Add => scene[channel] + light[channel],
        Blend::Subtract => scene[channel].saturating_sub(light[channel]),
        Blend::AddQuarter => scene[channel] + light[channel] / 4,
    }));
    Rgba16::from_bits(blended.bits() & !1 | coverage)
}

/// A pixel of [`Kernels::convert`](crate::Kernels::convert).
#[inline]
pub fn convert(pixel: Rgba32) -> Rgba16 {
    Rgba16::rgb(pixel.r.min(WHITE), pixel.g.min(WHITE), pixel.b.min(WHITE))
}

/// A pixel of [`Kernels::clamp`](crate::Kernels::clamp).
#[inline]
pub fn clamp(pixel: Rgba32) -> Rgba32 {
    clamp_to(pixel, CEILING)
}

/// The same [with a ceiling](crate::Kernels::with_ceiling).
#[inline]
pub fn clamp_to(pixel: Rgba32, ceiling: u8) -> Rgba32 {
    let [r, g, b] = [pixel.r, pixel.g, pixel.b].map(|channel| channel.min(ceiling));
    Rgba32::new(r, g, b, pixel.a)
}

/// A pixel of [`Kernels::convert_565`](crate::Kernels::convert_565).
#[inline]
pub fn convert_565(Rgb565(bits): Rgb565) -> Rgba16 {
    Rgba16::rgb((bits >> 11) as u8, (bits >> 6) as u8, bits as u8)
}

/// A pixel of [`Kernels::reduce_depth`](crate::Kernels::reduce_depth).
#[inline]
pub fn reduce_depth(depth: &Image<'_, Depth16>, x: usize, y: usize) -> Depth16 {
    depth.at(2 * x, 2 * y)
}

/// A pixel of [`Kernels::merge`](crate::Kernels::merge).
///
/// It keeps the scene's coverage bit, except that it sets it where green and blue both saturate.
#[inline]
pub fn merge(scene: Rgba16, layer: Rgba32, blend: Blend) -> Rgba16 {
    let (before, light) = (scene.channels().map(u32::from), levels(layer));
    let saturates = |channel: usize| match blend {
        Blend::Add => before[channel] + light[channel] > WHITE.into(),
        Blend::Subtract => light[channel] > before[channel],
        Blend::AddQuarter => before[channel] + light[channel] / 4 > WHITE.into(),
    };
    let blended = blend_levels(scene, light, blend);
    Rgba16::from_bits(blended.bits() | u16::from(saturates(1) && saturates(2)))
}

/// A pixel of [`Kernels::expose`](crate::Kernels::expose) over `base`.
#[inline]
pub fn expose(base: Rgba16, layer: Rgba32, exposure: Gain) -> Rgba16 {
    expose_under(base, layer, exposure, u8::MAX)
}

/// The same [with a ceiling](crate::Kernels::with_ceiling).
#[inline]
pub fn expose_under(base: Rgba16, layer: Rgba32, exposure: Gain, ceiling: u8) -> Rgba16 {
    let limit = brightest(ceiling, exposure).into();
    let light = bytes(layer).map(|sum| (sum * u32::from(exposure.bits()) / 256).min(limit));
    blend_levels(base, light, Blend::Add)
}

/// Scene pixel (x, y) of [`Kernels::upsample`](crate::Kernels::upsample).
///
/// Pixel (i, j) of `half` lies on pixel (2i, 2j), as the RDP samples a pixel at its top left.
/// Between them are means, rounded down: first across, then down.
pub fn upsample(
    scene: Rgba16,
    half: &Image<'_, Rgba16>,
    x: usize,
    y: usize,
    blend: Blend,
) -> Rgba16 {
    let light = between(x, y, |x, y| half.at(x, y).channels().map(u32::from));
    blend_levels(scene, light, blend)
}

/// Scene pixel (x, y) of [`Kernels::merge_half`](crate::Kernels::merge_half).
pub fn merge_half(
    scene: Rgba16,
    layer: &Image<'_, Rgba32>,
    x: usize,
    y: usize,
    blend: Blend,
) -> Rgba16 {
    let (divisor, blend) = match blend {
        Blend::AddQuarter => (4, Blend::Add),
        other => (1, other),
    };
    let packed = |x, y| levels(layer.at(x, y)).map(|level| (level / divisor).min(WHITE.into()));
    blend_levels(scene, between(x, y, packed), blend)
}

#[inline]
fn between(x: usize, y: usize, half: impl Fn(usize, usize) -> [u32; 3]) -> [u32; 3] {
    let mean = |a: [u32; 3], b: [u32; 3]| array::from_fn(|channel| (a[channel] + b[channel]) / 2);
    let across = |row| mean(half(x / 2, row), half(x.div_ceil(2), row));
    mean(across(y / 2), across(y.div_ceil(2)))
}

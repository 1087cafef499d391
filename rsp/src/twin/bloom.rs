//! The twin of exposure with bloom.

use alloc::vec::Vec;
use core::array;

use rcp::{Rgba16, Rgba32};

use super::{Image, blend_levels, bytes, levels};
use crate::bloom::LEVEL;
use crate::ceiling::brightest;
use crate::{Blend, Bloom};

/// Gaussians with a deviation of 8 pixels, in 32768ths. They lean so that halo pixel (i, j) lies
/// on pixel (4i, 4j) and not in its block's middle. The second also doubles, to eighths of a level.
const ACROSS: [u32; 9] = [1298, 2834, 4821, 6387, 6591, 5295, 3314, 1615, 613];
const DOWN: [u32; 9] = [2310, 5204, 9134, 12486, 13292, 11018, 7114, 3578, 1400];

/// How far each row moves from the last towards the next halo row, in 128ths.
const STEPS: [u32; 3] = [32, 43, 64];

type Levels = [u32; 3];

/// A layer with its halo, as [`Kernels::bloom`](crate::Kernels::bloom) makes it.
pub struct Bloomed<'a> {
    layer: Image<'a, Rgba32>,
    bloom: Bloom,
    ceiling: u8,
    /// In eighths of a level; a column and a row more than there are blocks.
    halo: Vec<[u8; 3]>,
    columns: usize,
    sums: [u64; 3],
}

impl<'a> Bloomed<'a> {
    /// Works out the halo.
    pub fn new(layer: Image<'a, Rgba32>, bloom: Bloom) -> Self {
        Self::under(layer, bloom, u8::MAX)
    }

    /// The same [with a ceiling](crate::Kernels::with_ceiling).
    pub fn under(layer: Image<'a, Rgba32>, bloom: Bloom, ceiling: u8) -> Self {
        let (width, height) = (layer.width / 4, layer.height.div_ceil(4));
        let threshold = u32::from(bloom.layer_threshold());
        let mut sums = [0; 3];
        let bright = grid(width, height, |x, y| {
            let mean = block_mean(&layer, x, y);
            sums = array::from_fn(|channel| sums[channel] + u64::from(mean[channel]));
            mean.map(|level| (level.saturating_sub(threshold) / (LEVEL / 4)) as u8)
        });
        let columns = width + 1;
        let across = grid(columns, height, |x, y| {
            blur(ACROSS, x, width, |x| bright[y * width + x])
        });
        let halo = grid(columns, height + 1, |x, y| {
            blur(DOWN, y, height, |y| across[y * columns + x])
        });
        Self {
            layer,
            bloom,
            ceiling,
            halo,
            columns,
            sums,
        }
    }

    /// What [`Meter::sums`](crate::Meter::sums) reads.
    pub fn sums(&self) -> [u64; 3] {
        self.sums
    }

    /// Pixel (x, y) of the result over `base`.
    pub fn pixel(&self, base: Rgba16, x: usize, y: usize) -> Rgba16 {
        let strength = u32::from(self.bloom.layer_strength().bits());
        let far = strength * (x % 4) as u32 / 16;
        let near = strength / 4 - far;
        let (left, right) = (self.halo_at(x / 4, y), self.halo_at(x / 4 + 1, y));
        let exposure = u32::from(self.bloom.exposure.bits());
        let layer = bytes(self.layer.at(x, y));
        let limit = brightest(self.ceiling, self.bloom.exposure).into();
        let light = array::from_fn(|channel| {
            let halo = near * left[channel] + far * right[channel];
            ((2 * layer[channel] * exposure + halo) / LEVEL).min(limit)
        });
        blend_levels(base, light, Blend::Add)
    }

    /// A column of the halo at the height of the layer's row `y`.
    fn halo_at(&self, column: usize, y: usize) -> Levels {
        let row = |row: usize| self.halo[row * self.columns + column].map(u32::from);
        let below = row(y / 4 + 1);
        STEPS[..y % 4].iter().fold(row(y / 4), |line, step| {
            array::from_fn(|channel| (line[channel] * (128 - step) + below[channel] * step) / 128)
        })
    }
}

fn grid(
    width: usize,
    height: usize,
    mut cell: impl FnMut(usize, usize) -> [u8; 3],
) -> Vec<[u8; 3]> {
    (0..width * height)
        .map(|index| cell(index % width, index / width))
        .collect()
}

/// Of the block's rows 0 and 2, in 512ths of a level.
fn block_mean(layer: &Image<'_, Rgba32>, x: usize, y: usize) -> Levels {
    (0..8).fold([0; 3], |sum, sample| {
        let pixel = levels(layer.at(4 * x + sample % 4, 4 * y + sample / 4 * 2));
        array::from_fn(|channel| sum[channel] + pixel[channel] * (LEVEL / 8))
    })
}

/// Around `centre` of a line that is black outside `0..len`.
fn blur(taps: [u32; 9], centre: usize, len: usize, line: impl Fn(usize) -> [u8; 3]) -> [u8; 3] {
    // The RSP rounds to a 128th before the fraction is dropped.
    let mut sums = [128; 3];
    for (tap, weight) in taps.into_iter().enumerate() {
        if let Some(at) = (centre + tap).checked_sub(4).filter(|&at| at < len) {
            let pixel = line(at);
            sums = array::from_fn(|channel| sums[channel] + weight * u32::from(pixel[channel]));
        }
    }
    sums.map(|sum| (sum >> 15).min(255) as u8)
}

//! The twin of exposure with bloom.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use rcp::{Rgba16, Rgba32};

use super::{Image, blend_levels, bytes, clamp_to};
use crate::bloom::SAMPLE_WEIGHT;
use crate::ceiling::brightest;
use crate::{Blend, Bloom};

/// A Gaussian with a deviation of about 7 pixels, in 64ths. It leans so that halo pixel (i, j) lies
/// on pixel (4i, 4j), and not in the middle of its block.
const TAPS: [u32; 8] = [1, 6, 10, 13, 14, 11, 7, 2];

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
        let strength = u32::from(bloom.layer_strength().bits());
        let (blocks, sums) = shrink(
            &layer,
            bloom.layer_threshold(),
            bloom.layer_ceiling(ceiling),
        );
        // Times the strength, in 16ths of a level.
        let columns = width + 1;
        let across = grid(columns, height, |x, y| {
            blur(x, width, |x| blocks[y * width + x]).map(|sum| ((sum * strength) >> 16) as u16)
        });
        // The self-test runs this beside large images, in little memory.
        drop(blocks);
        // In eighths. Half a level is added, or less where there is less, so that a halo rounds to
        // the nearest level and exposure alone still rounds down.
        let lifted = |sum: u32| ((sum + sum.min(512)) >> 7).min(255) as u8;
        let halo = grid(columns, height + 1, |x, y| {
            blur(y, height, |y| across[y * columns + x]).map(lifted)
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
        let far = (x % 4) as u32;
        let (left, right) = (self.halo_at(x / 4, y), self.halo_at(x / 4 + 1, y));
        let exposure = u32::from(self.bloom.exposure.bits());
        let layer = bytes(self.layer.at(x, y));
        let limit = brightest(self.ceiling, self.bloom.exposure).into();
        let light = array::from_fn(|channel| {
            let halo = (4 - far) * left[channel] + far * right[channel];
            ((layer[channel] * exposure + 8 * halo) / 256).min(limit)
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

/// Each block's mean light above `threshold`, in 64ths of a level, and the meter's sums.
fn shrink(layer: &Image<'_, Rgba32>, threshold: u16, ceiling: u8) -> (Vec<[u16; 3]>, [u64; 3]) {
    let width = layer.width / 4;
    let mut blocks = vec![[0; 3]; width * layer.height.div_ceil(4)];
    let mut sums = [0; 3];
    for y in 0..layer.height {
        for x in 0..layer.width {
            let block = &mut blocks[y / 4 * width + x / 4];
            let Rgba32 { r, g, b, .. } = clamp_to(layer.at(x, y), ceiling);
            for (channel, level) in [r, g, b].into_iter().enumerate() {
                block[channel] += (4 * u16::from(level)).saturating_sub(threshold);
                if x / 2 % 4 == y % 4 {
                    sums[channel] += u64::from(level) * SAMPLE_WEIGHT;
                }
            }
        }
    }
    (blocks, sums)
}

fn grid<T>(width: usize, height: usize, cell: impl Fn(usize, usize) -> T) -> Vec<T> {
    (0..width * height)
        .map(|index| cell(index % width, index / width))
        .collect()
}

/// 64 times the weighted mean around `centre` of a line that is black outside `0..len`.
fn blur(centre: usize, len: usize, line: impl Fn(usize) -> [u16; 3]) -> Levels {
    let mut sums = [0; 3];
    for (tap, weight) in TAPS.into_iter().enumerate() {
        if let Some(at) = (centre + tap).checked_sub(4).filter(|&at| at < len) {
            let pixel = line(at).map(u32::from);
            sums = array::from_fn(|channel| sums[channel] + weight * pixel[channel]);
        }
    }
    sums
}

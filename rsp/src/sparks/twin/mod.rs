//! What the sparks' microcode computes, in plain Rust. It matches this bit for bit.

pub(super) mod light;
mod project;

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use rcp::{Depth16, Region, Rgba16, Rgba32};

use super::placing::Placing;
use super::sheet::light_of;
use super::{Camera, Levels, Packed, Run, Sheet, panels};
use crate::WHITE;
use crate::twin::Image;
use light::{Kind, Light};

/// A sheet, and the function that it was made from.
pub type Texels<'a> = (&'a Sheet, &'a dyn Fn(usize, u16, u16) -> Rgba32);

/// The light of one call of [`draw`](super::draw), eight bits a channel.
pub struct Sums<'a> {
    size: (u16, u16),
    levels: Levels,
    depth: Option<Image<'a, Depth16>>,
    sums: Vec<[u8; 3]>,
}

impl<'a> Sums<'a> {
    /// Darkness, for a target of this size.
    pub fn new(size: (u16, u16), depth: Option<Image<'a, Depth16>>, levels: Levels) -> Self {
        Self {
            size,
            levels,
            depth,
            sums: vec![[0; 3]; usize::from(size.0) * usize::from(size.1)],
        }
    }

    /// Adds a run of sparks. Their order does not matter.
    pub fn add(&mut self, sparks: &[Packed], camera: Option<Camera>, texels: Option<Texels>) {
        let run = Run {
            sparks: Region::from_slice(sparks),
            camera,
            sheet: texels.map(|(sheet, _)| sheet),
        };
        for panel in panels(self.size.0, self.size.1) {
            let placing = Placing::new(&run, self.size, panel, self.levels, self.depth.is_some());
            for light in sparks.iter().filter_map(|spark| placing.place(spark)) {
                self.add_light(&light, [panel.x, panel.y].map(usize::from), texels);
            }
        }
    }

    fn add_light(&mut self, light: &Light, corner: [usize; 2], texels: Option<Texels>) {
        let [columns, rows] = light.pixels.clone();
        for (column, row) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            let (x, y) = (corner[0] + column as usize, corner[1] + row as usize);
            if (self.depth).is_some_and(|depth| depth.at(x, y).bits() < light.nearest_depth) {
                continue;
            }
            // Twice the product of two fractions of 15 bits, which has 31.
            let products = match (light.kind, texels) {
                (Kind::Texture(frame), Some((_, texel))) => {
                    let [u, v] = [column - light.start[0], row - light.start[1]];
                    let texel = light_of(texel(frame.into(), u as u16, v as u16));
                    array::from_fn(|at| 2 * (i64::from(texel[at]) << 7) * i64::from(light.tint[at]))
                }
                _ => light.flare(column, row),
            };
            let sums = &mut self.sums[y * usize::from(self.size.0) + x];
            for (sum, product) in sums.iter_mut().zip(products) {
                *sum = sum.saturating_add((((product >> 16) + 64).min(0x7FFF) >> 7) as u8);
            }
        }
    }

    /// The sums at a pixel.
    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.sums[y * usize::from(self.size.0) + x]
    }

    fn levels_at(&self, x: usize, y: usize) -> [u8; 3] {
        let level = |sum| (u32::from(sum) * u32::from(self.levels.full) + 128) >> 8;
        self.at(x, y).map(|sum| level(sum).min(255) as u8)
    }

    /// A pixel of [`Onto::Scene`](super::Onto::Scene).
    pub fn added_to(&self, scene: Rgba16, x: usize, y: usize) -> Rgba16 {
        self.blend(scene, x, y, |old, light| {
            old.saturating_add(light).min(WHITE)
        })
    }

    /// A pixel of [`Onto::Shadow`](super::Onto::Shadow).
    pub fn taken_from(&self, scene: Rgba16, x: usize, y: usize) -> Rgba16 {
        self.blend(scene, x, y, u8::saturating_sub)
    }

    /// A pixel of [`Onto::Layer`](super::Onto::Layer).
    pub fn added_to_layer(&self, layer: Rgba32, x: usize, y: usize) -> Rgba32 {
        let [r, g, b] = self.levels_at(x, y);
        Rgba32::new(
            layer.r.saturating_add(r),
            layer.g.saturating_add(g),
            layer.b.saturating_add(b),
            layer.a,
        )
    }

    fn blend(&self, scene: Rgba16, x: usize, y: usize, blend: fn(u8, u8) -> u8) -> Rgba16 {
        let (old, light) = (scene.channels(), self.levels_at(x, y));
        let [r, g, b] = array::from_fn(|channel| blend(old[channel], light[channel]));
        Rgba16::from_bits(Rgba16::rgb(r, g, b).bits() & !1 | scene.bits() & 1)
    }
}

/// What a vector operation makes of a result that does not fit.
fn saturate(value: impl Into<i64>) -> i16 {
    value.into().clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

/// The rounded product of two fractions of 15 bits: `vmulf`.
fn times(a: i16, b: i16) -> i16 {
    saturate((i32::from(a) * i32::from(b) + 0x4000) >> 15)
}

/// About 2^31 over a positive number, from its first ten bits: `vrcp`.
fn reciprocal(value: u32) -> u32 {
    let shift = value.leading_zeros();
    let first_bits = value << shift >> 22;
    let table = ((1u64 << 34) / u64::from(first_bits) + 1) >> 8;
    ((table.min(0x1_FFFF) as u32) << 14) >> (31 - shift)
}

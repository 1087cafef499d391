//! Fitting the table of the YIQ formats.
//!
//! A texel's colour is the sum of one of 16 greys, one of four I vectors and one of four Q vectors.
//! They start evenly spread over the picture's range. Then each colour picks its nearest sum, and
//! each entry moves to the mean of what its users lack, over and over.

use std::array;

use super::nearest;
use crate::encode::luma;
use crate::palette::Tally;

const ROUNDS: usize = 24;
/// Orange to blue and purple to green, neither of which changes brightness.
const AXES: [[f64; 3]; 2] = [[0.96, -0.27, -1.11], [0.62, -0.65, 1.70]];
/// What measures a colour along each of them.
const MEASURES: [[f64; 3]; 2] = [[0.596, -0.274, -0.322], [0.211, -0.523, 0.312]];

/// The greys, then I, then Q.
pub struct Ncc([[i16; 3]; 24]);

/// The three entries that a texel adds up.
fn entries(texel: usize) -> [usize; 3] {
    [texel >> 4, 16 + (texel >> 2 & 3), 20 + (texel & 3)]
}

impl Ncc {
    pub fn fit(samples: &[Tally]) -> Self {
        let spread = |measure: &dyn Fn([u8; 3]) -> f64, step: usize, steps: usize| {
            let values = || samples.iter().map(|&(color, _)| measure(color));
            let (least, most) = (
                values().fold(f64::MAX, f64::min),
                values().fold(f64::MIN, f64::max),
            );
            least + (most - least) * step as f64 / (steps - 1) as f64
        };
        let mut table = Self(array::from_fn(|entry| {
            let Some(hue) = entry.checked_sub(16) else {
                return [spread(&|[r, g, b]| luma([r, g, b, 255]).into(), entry, 16).round() as i16;
                    3];
            };
            let along = |color: [u8; 3]| {
                (0..3)
                    .map(|at| MEASURES[hue / 4][at] * f64::from(color[at]))
                    .sum()
            };
            let amount = spread(&along, hue % 4, 4);
            AXES[hue / 4].map(|share| (share * amount).round().clamp(-256.0, 255.0) as i16)
        }));
        for _ in 0..ROUNDS {
            let colors = table.colors();
            let texels: Vec<_> = samples
                .iter()
                .map(|&(color, _)| nearest(&colors, color))
                .collect();
            (0..24).for_each(|entry| table.improve(entry, samples, &texels));
        }
        table
    }

    fn improve(&mut self, entry: usize, samples: &[Tally], texels: &[usize]) {
        let (mut lack, mut weight) = ([0.0; 3], 0.0);
        for (&(wanted, count), &texel) in samples.iter().zip(texels) {
            if entries(texel).contains(&entry) {
                let color = self.color(texel);
                lack = array::from_fn(|at| {
                    lack[at] + (f64::from(wanted[at]) - f64::from(color[at])) * count as f64
                });
                weight += count as f64;
            }
        }
        let is_grey = entry < 16;
        let (lack, least) = if is_grey {
            ([lack.iter().sum::<f64>() / 3.0; 3], 0)
        } else {
            (lack, -256)
        };
        for (level, lack) in self.0[entry].iter_mut().zip(lack) {
            *level = (*level + (lack / weight.max(1.0)).round() as i16).clamp(least, 255);
        }
    }

    fn color(&self, texel: usize) -> [u8; 3] {
        let sum = |channel: usize| {
            entries(texel)
                .iter()
                .map(|&entry| self.0[entry][channel])
                .sum::<i16>()
        };
        array::from_fn(|channel| sum(channel).clamp(0, 255) as u8)
    }

    /// The colour of each texel.
    pub fn colors(&self) -> Vec<[u8; 3]> {
        (0..256).map(|texel| self.color(texel)).collect()
    }

    /// As a file holds it.
    pub fn bytes(&self) -> Vec<u8> {
        let (greys, hues) = self.0.split_at(16);
        let numbers = greys.iter().map(|grey| &grey[0]).chain(hues.as_flattened());
        numbers.flat_map(|number| number.to_be_bytes()).collect()
    }
}

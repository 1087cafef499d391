//! Choosing a palette: the image's own colours if they fit, else by cutting clusters in two.

use std::collections::BTreeMap;

use rcp::{Rgba16, Rgba32};

/// A five-bit colour and how many pixels have it.
type Tally = ([u8; 3], u64);

/// Colours, and which of them stands for each of the image's.
#[derive(Default)]
pub struct Palette {
    colors: Vec<Rgba16>,
    indices: BTreeMap<[u8; 3], u8>,
}

/// `None` for a pixel that one bit of alpha makes clear.
fn visible([r, g, b, a]: [u8; 4]) -> Option<[u8; 3]> {
    let color = Rgba32::new(r, g, b, a).to_rgba16();
    (color.bits() & 1 == 1).then(|| color.channels())
}

impl Palette {
    /// At most `len` colours for `pixels`. If any is clear, so is entry 0.
    pub fn new(pixels: impl Iterator<Item = [u8; 4]>, len: usize) -> Self {
        if len == 0 {
            return Self::default();
        }
        let (mut counts, mut colors) = (BTreeMap::new(), Vec::new());
        for pixel in pixels {
            match visible(pixel) {
                Some(color) => *counts.entry(color).or_default() += 1,
                None => colors.resize(1, Rgba16::default()),
            }
        }
        let first_visible = colors.len();
        let tallies: Vec<Tally> = counts.into_iter().collect();
        let means: Vec<[u8; 3]> = clusters(tallies.clone(), len - first_visible)
            .map(|cluster| cluster.mean.map(|level| level.round() as u8))
            .collect();
        colors.extend(means.iter().map(|&[r, g, b]| Rgba16::rgb(r, g, b)));
        let nearest = |color| (0..means.len()).min_by_key(|&at| distance(means[at], color));
        let index = |color| (first_visible + nearest(color).unwrap_or(0)) as u8;
        let indices = tallies
            .iter()
            .map(|&(color, _)| (color, index(color)))
            .collect();
        Self { colors, indices }
    }

    /// The entry for one of the pixels that it was made from.
    pub fn index(&self, pixel: [u8; 4]) -> u8 {
        visible(pixel).map_or(0, |color| self.indices[&color])
    }

    pub fn bytes(&self) -> Vec<u8> {
        (self.colors.iter())
            .flat_map(|color| color.bits().to_be_bytes())
            .collect()
    }
}

fn distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    (0..3)
        .map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2))
        .sum()
}

struct Cluster {
    tallies: Vec<Tally>,
    mean: [f64; 3],
    /// The channel with the greatest squared error, and that error.
    widest: (usize, f64),
}

impl Cluster {
    fn new(tallies: Vec<Tally>) -> Self {
        let total = |value: &dyn Fn([u8; 3]) -> f64| -> f64 {
            tallies
                .iter()
                .map(|&(color, count)| value(color) * count as f64)
                .sum()
        };
        let mean = [0, 1, 2].map(|channel| total(&|color| color[channel].into()) / total(&|_| 1.0));
        let error =
            |channel: usize| total(&|color| (f64::from(color[channel]) - mean[channel]).powi(2));
        let errors = (0..3).map(|channel| (channel, error(channel)));
        let widest = errors
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or_default();
        Self {
            tallies,
            mean,
            widest,
        }
    }
}

/// Cuts the cluster with the most error at its mean, until there are `most` or all are one colour.
fn clusters(tallies: Vec<Tally>, most: usize) -> impl Iterator<Item = Cluster> {
    let mut clusters = Vec::from_iter((!tallies.is_empty()).then(|| Cluster::new(tallies)));
    while clusters.len() < most {
        clusters.sort_by(|a, b| a.widest.1.total_cmp(&b.widest.1));
        let Some(worst) = clusters.pop_if(|worst| worst.tallies.len() > 1) else {
            break;
        };
        let (channel, _) = worst.widest;
        let is_low = |(color, _): &Tally| f64::from(color[channel]) < worst.mean[channel];
        let (low, high) = worst.tallies.iter().copied().partition(is_low);
        clusters.extend([low, high].map(Cluster::new));
    }
    clusters.into_iter()
}

//! Choosing a palette: the image's own colours if they fit, else by cutting clusters in two.
//!
//! Clear pixels have colours too. The RDP filters colour and alpha apart, so a black clear pixel
//! beside a white one would show as a grey fringe. Those along an edge get clear entries of their
//! own colours, as many as there is room for.

use std::collections::BTreeMap;

use image::RgbaImage;
use rcp::{Rgba16, Rgba32};

use crate::art::neighbours;

/// A colour and how many pixels have it.
pub type Tally = ([u8; 3], u64);

/// Colours, and which of them stands for each of the image's.
#[derive(Default)]
pub struct Palette {
    colors: Vec<Rgba16>,
    /// By the bits of the colour.
    indices: BTreeMap<u16, u8>,
}

fn narrow([r, g, b, a]: [u8; 4]) -> Rgba16 {
    Rgba32::new(r, g, b, a).to_rgba16()
}

fn is_visible(color: Rgba16) -> bool {
    color.bits() & 1 == 1
}

impl Palette {
    /// At most `len` colours for `image`. If any pixel is clear, so is entry 0.
    pub fn new(image: &RgbaImage, len: usize) -> Self {
        if len == 0 {
            return Self::default();
        }
        let (mut visible, mut fringe) = (BTreeMap::new(), BTreeMap::new());
        let mut has_clear = false;
        for (x, y, pixel) in image.enumerate_pixels() {
            let color = narrow(pixel.0);
            has_clear |= !is_visible(color);
            if is_visible(color) {
                *visible.entry(color.channels()).or_default() += 1;
            } else if neighbours(image, x, y).any(|pixel| is_visible(narrow(pixel))) {
                *fringe.entry(color.channels()).or_default() += 1;
            }
        }
        if has_clear && fringe.is_empty() {
            fringe.insert([0; 3], 1);
        }

        // Visible colours come first if that keeps them exact. Else the fringe gets up to an eighth.
        let spare = len.saturating_sub(visible.len());
        let clear_len = fringe.len().min(if spare > 0 { spare } else { len / 8 });
        let clear = means(fringe, clear_len).map(|color| Rgba16::from_bits(color.bits() & !1));
        let colors: Vec<Rgba16> = clear.chain(means(visible, len - clear_len)).collect();

        let nearest = |color: Rgba16| {
            let alike = (0..colors.len()).filter(|&at| is_visible(colors[at]) == is_visible(color));
            alike
                .min_by_key(|&at| distance(colors[at], color))
                .unwrap_or(0) as u8
        };
        let mut indices = BTreeMap::new();
        for color in image.pixels().map(|pixel| narrow(pixel.0)) {
            indices
                .entry(color.bits())
                .or_insert_with(|| nearest(color));
        }
        Self { colors, indices }
    }

    /// The entry for one of the pixels that it was made from.
    pub fn index(&self, pixel: [u8; 4]) -> u8 {
        self.indices[&narrow(pixel).bits()]
    }

    pub fn bytes(&self) -> Vec<u8> {
        (self.colors.iter())
            .flat_map(|color| color.bits().to_be_bytes())
            .collect()
    }
}

/// At most `most` opaque colours that stand for the five-bit ones counted.
fn means(counts: BTreeMap<[u8; 3], u64>, most: usize) -> impl Iterator<Item = Rgba16> {
    let means = mean_colors(counts, most).into_iter();
    means.map(|([r, g, b], _)| Rgba16::rgb(r, g, b))
}

/// At most `most` colours that stand for those counted, each with the pixels that it stands for.
pub fn mean_colors(counts: BTreeMap<[u8; 3], u64>, most: usize) -> Vec<Tally> {
    let summary = |cluster: Cluster| {
        let pixels = cluster.tallies.iter().map(|&(_, count)| count).sum();
        (cluster.mean.map(|level| level.round() as u8), pixels)
    };
    clusters(counts.into_iter().collect(), most)
        .map(summary)
        .collect()
}

fn distance(a: Rgba16, b: Rgba16) -> u32 {
    let pairs = a.channels().into_iter().zip(b.channels());
    pairs.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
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

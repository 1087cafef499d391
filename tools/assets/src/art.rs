//! Pixels on their way to becoming a texture.

use std::path::Path;

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};

use crate::error::Error;
use crate::read::{self, MAX_PNG_SIZE};

/// An image of eight bits a channel, whose colours are not multiplied by alpha.
#[derive(Clone)]
pub struct Art {
    pub(crate) image: RgbaImage,
    /// The file that it came from, for errors.
    pub(crate) source: Option<String>,
}

impl Art {
    /// A PNG of any colour type, depth and interlacing. In a build script, Cargo is told to run
    /// again when the file changes.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_within(path.as_ref(), MAX_PNG_SIZE)
    }

    pub(crate) fn open_within(path: &Path, limit: u32) -> Result<Self, Error> {
        let image = read::png(path, limit).map_err(|cause| cause.about(path.display()))?;
        Ok(Self {
            image: fill_from_neighbours(image, is_clear),
            source: Some(path.display().to_string()),
        })
    }

    /// Art whose red, green, blue and alpha at each column and row are `pixel`'s. One that is
    /// `[0; 4]` stays clear, and takes its neighbours' colour so that filtering shows no dark fringe.
    pub fn from_fn(width: u32, height: u32, mut pixel: impl FnMut(u32, u32) -> [u8; 4]) -> Self {
        let image = RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y)));
        Self {
            image: fill_from_neighbours(image, |pixel| pixel == [0; 4]),
            source: None,
        }
    }

    /// Columns.
    pub fn width(&self) -> u32 {
        self.image.width()
    }

    /// Rows.
    pub fn height(&self) -> u32 {
        self.image.height()
    }

    /// Red, green, blue and alpha at a column and row.
    ///
    /// # Panics
    /// Outside the image.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.image[(x, y)].0
    }

    /// Its colours multiplied by alpha, and then opaque: as it looks over black. Adding this
    /// gives the same light, and soft edges survive a format with one bit of alpha.
    pub fn premultiplied(mut self) -> Self {
        for Rgba(pixel) in self.image.pixels_mut() {
            let [r, g, b, _] = premultiply(*pixel);
            *pixel = [r, g, b, 255];
        }
        self
    }

    /// Scaled down, in proportion, if it is wider or higher than this.
    pub fn shrunk_to(mut self, width: u32, height: u32) -> Self {
        let ratio = |wanted: u32, size: u32| f64::from(wanted) / f64::from(size);
        let scale = ratio(width, self.width()).min(ratio(height, self.height()));
        if scale >= 1.0 || self.image.is_empty() {
            return self;
        }
        let scaled = |size: u32| ((f64::from(size) * scale).round() as u32).max(1);
        let (width, height) = (scaled(self.width()), scaled(self.height()));
        // Weighted by alpha, or the colours of clear pixels would tint the edges.
        for Rgba(pixel) in self.image.pixels_mut() {
            *pixel = premultiply(*pixel);
        }
        let mut small = imageops::resize(&self.image, width, height, FilterType::Triangle);
        for Rgba([color @ .., alpha]) in small.pixels_mut() {
            let alpha = u32::from(*alpha).max(1);
            *color =
                color.map(|level| ((u32::from(level) * 255 + alpha / 2) / alpha).min(255) as u8);
        }
        self.image = fill_from_neighbours(small, is_clear);
        self
    }
}

pub(crate) fn premultiply([r, g, b, a]: [u8; 4]) -> [u8; 4] {
    let scale = |level: u8| ((u32::from(level) * u32::from(a) + 127) / 255) as u8;
    [scale(r), scale(g), scale(b), a]
}

/// The pixels that filtering can mix with the one at a column and row, and that one.
pub(crate) fn neighbours(image: &RgbaImage, x: u32, y: u32) -> impl Iterator<Item = [u8; 4]> {
    let around = |at: u32, size: u32| at.saturating_sub(1)..(at + 2).min(size);
    around(y, image.height())
        .flat_map(move |row| around(x, image.width()).map(move |column| image[(column, row)].0))
}

/// Editors leave any colour under a clear pixel, and filtering would bring it out as a fringe.
/// Each pixel that `is_blank` gets the mean of its visible neighbours instead, or black.
fn fill_from_neighbours(mut image: RgbaImage, is_blank: fn([u8; 4]) -> bool) -> RgbaImage {
    let (width, height) = image.dimensions();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        if !is_blank(image[(x, y)].0) {
            continue;
        }
        let (mut sums, mut weight) = ([0; 3], 0);
        for [r, g, b, a] in neighbours(&image, x, y).map(|pixel| pixel.map(u32::from)) {
            sums = [sums[0] + r * a, sums[1] + g * a, sums[2] + b * a];
            weight += a;
        }
        let [r, g, b] = sums.map(|sum| (sum / weight.max(1)) as u8);
        image[(x, y)] = Rgba([r, g, b, 0]);
    }
    image
}

fn is_clear([.., alpha]: [u8; 4]) -> bool {
    alpha == 0
}

//! Scan-out: the picture and the gamma table.

use rcp::{Pixel, Region, Source};

use super::Chip;
use crate::Color;
use crate::memory::Plane;
use crate::reg::{ClutData, VideoDimensions};

/// A buffer's 16-bit pixels, at the size that videoDimensions gives, cut to what exists.
///
/// It converts into a [`Source`] for a job to read: of `Rgb565` for a colour buffer, and of
/// `Depth16` for the aux buffer. The chip then waits for that job before it draws again.
#[derive(Clone, Copy)]
pub struct Image<'a> {
    /// `height` rows of `stride` pixels, top first. Starts and ends on a multiple of 64 bytes.
    pub pixels: &'a [u16],
    /// The visible pixels in a row.
    pub width: usize,
    /// The rows.
    pub height: usize,
    /// Pixels from one row to the next: a multiple of 64.
    pub stride: usize,
    region: Region<'a>,
}

impl<'a, P: Pixel> From<Image<'a>> for Source<'a, P> {
    fn from(image: Image<'a>) -> Self {
        const { assert!(size_of::<P>() == 2, "the Voodoo's pixels have 16 bits") };
        let [width, height, stride] = [image.width, image.height, image.stride].map(|n| n as u16);
        Source::new(image.region, width, height, stride)
            .expect("the image is no larger than its buffer")
    }
}

impl<'a> Image<'a> {
    /// The visible pixels of row `y`.
    ///
    /// # Panics
    /// If `y` is not below `height`.
    pub fn row(&self, y: usize) -> &'a [u16] {
        &self.pixels[y * self.stride..][..self.width]
    }

    /// The visible pixels of each row, top first.
    pub fn rows(self) -> impl Iterator<Item = &'a [u16]> {
        (0..self.height).map(move |y| self.row(y))
    }

    /// zlib's CRC-32 of the visible pixels, little-endian, row by row.
    pub fn crc32(&self) -> u32 {
        static CRC32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
        let mut hasher = CRC32.digest();
        let mut little_endian = [0u16; 64];
        for pixels in self.rows().flat_map(|row| row.chunks(64)) {
            for (copy, pixel) in little_endian.iter_mut().zip(pixels) {
                *copy = pixel.to_le();
            }
            hasher.update(bytemuck::cast_slice(&little_endian[..pixels.len()]));
        }
        hasher.finalize()
    }
}

impl Chip {
    pub(super) fn image(&self, plane: Plane) -> Image<'_> {
        let (frame, video) = (&self.memory.frame, self.registers.get::<VideoDimensions>());
        let stride = frame.layout().stride;
        let width = (usize::from(video.last_column().value()) + 1).min(stride);
        let height = usize::from(video.height().value()).min(plane.rows);
        Image {
            pixels: &frame.pixels()[plane.start..][..height * stride],
            region: frame
                .storage()
                .region()
                .slice(2 * plane.start, 2 * height * stride),
            width,
            height,
            stride,
        }
    }
}

/// The gamma table: 33 colours, one for every eighth level, with straight lines between them.
/// It starts as the identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gamma([[u16; 3]; 33]);

impl Default for Gamma {
    fn default() -> Self {
        Self(core::array::from_fn(|index| [8 * index as u16; 3]))
    }
}

impl Gamma {
    pub(super) fn write(&mut self, data: ClutData) {
        if let Some(entry) = self.0.get_mut(usize::from(data.index().value())) {
            *entry = Color::from_argb(data.rgb().value()).rgb.map(u16::from);
        }
    }

    /// The red, green and blue that the monitor gets for an RGB565 `pixel`.
    pub fn scan_out(&self, pixel: u16) -> [u8; 3] {
        let rgb = Color::from_rgb565(pixel).rgb;
        core::array::from_fn(|channel| {
            let (index, fraction) = (usize::from(rgb[channel] >> 3), u16::from(rgb[channel] & 7));
            ((self.0[index][channel] * (8 - fraction) + self.0[index + 1][channel] * fraction) >> 3)
                as u8
        })
    }
}

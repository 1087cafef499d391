//! Reading PNGs, with every limit checked before the pixels are.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, RgbaImage};

use crate::error::Cause;

/// The most pixels each way in a PNG that [`Art::open`](crate::Art::open) reads. One past
/// [`MAX_TEXTURE_SIZE`](crate::MAX_TEXTURE_SIZE) must be shrunk before it is saved.
pub const MAX_PNG_SIZE: u32 = 4096;
/// The largest file that is read.
pub const MAX_FILE_MIB: u64 = 64;

/// The PNG at `path`, if it has at most `limit` pixels each way.
pub fn png(path: &Path, limit: u32) -> Result<RgbaImage, Cause> {
    let metadata = fs::metadata(path).map_err(Cause::Read)?;
    // A line break in the name would end the line that tells Cargo about it.
    if !metadata.is_file() || path.to_string_lossy().contains(char::is_control) {
        return Err(Cause::NotAFile);
    }
    if metadata.len() > MAX_FILE_MIB << 20 {
        return Err(Cause::FileTooLarge(metadata.len()));
    }
    let file = BufReader::new(File::open(path).map_err(Cause::Read)?);
    let decoder = PngDecoder::new(file).map_err(Cause::Broken)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > limit {
        return Err(Cause::Size {
            width,
            height,
            limit,
        });
    }
    let image = DynamicImage::from_decoder(decoder).map_err(Cause::Broken)?;
    Ok(image.into_rgba8())
}

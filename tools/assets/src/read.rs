//! Reading files, with every limit checked before their contents are.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, RgbaImage};

use crate::error::Cause;

/// The most pixels each way in a PNG that [`Art::open`](crate::Art::open) reads. One past
/// [`MAX_TEXTURE_SIZE`](crate::MAX_TEXTURE_SIZE) must be shrunk before it is saved.
pub const MAX_PNG_SIZE: u32 = 4096;
/// The largest file that is read, but for sounds.
pub const MAX_FILE_MIB: u64 = 64;

/// In a build script, tells Cargo to run it again when the file or folder changes.
pub fn watch(path: &Path) -> Result<(), Cause> {
    // A line break in the name would end the line that tells Cargo about it.
    if path.to_string_lossy().contains(char::is_control) {
        return Err(Cause::NotAFile);
    }
    if std::env::var_os("OUT_DIR").is_some() {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    Ok(())
}

/// Checks that `path` is an ordinary file within [`MAX_FILE_MIB`], and [`watch`]es it.
pub fn watched(path: &Path) -> Result<(), Cause> {
    watched_within(path, MAX_FILE_MIB)
}

/// The same with another limit.
pub fn watched_within(path: &Path, limit_mib: u64) -> Result<(), Cause> {
    let metadata = fs::metadata(path).map_err(Cause::Read)?;
    if !metadata.is_file() {
        return Err(Cause::NotAFile);
    }
    let bytes = metadata.len();
    if bytes > limit_mib << 20 {
        return Err(Cause::FileTooLarge { bytes, limit_mib });
    }
    watch(path)
}

/// The PNG at `path`, if it has at most `limit` pixels each way.
pub fn png(path: &Path, limit: u32) -> Result<RgbaImage, Cause> {
    watched(path)?;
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

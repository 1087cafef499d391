//! Reading and writing files with errors that name them, and never half a file.

use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use image::{ImageFormat, RgbImage};

/// The folder for what can be made again: `GLOW64_CACHE`, or `glow64` in the user's cache folder.
pub fn cache_dir() -> Result<PathBuf> {
    let chosen = env::var_os("GLOW64_CACHE").filter(|path| !path.is_empty());
    let folder = chosen
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("glow64")))
        .context("there is no cache folder: set GLOW64_CACHE to one")?;
    Ok(std::path::absolute(folder)?)
}

/// Reads a file, refusing one of more than `limit_mib` MiB without reading the rest.
pub fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() as u64 <= limit,
        "{} is over the limit of {limit_mib} MiB",
        path.display()
    );
    Ok(bytes)
}

/// Replaces `path` in one step, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// Saves an image as a PNG in the manner of [`write()`].
pub fn write_png(path: &Path, image: &RgbImage) -> Result<()> {
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, ImageFormat::Png)?;
    write(path, png.get_ref())
}

/// Whether `name` can name a file on any system, and only inside the folder that it is meant for.
pub(crate) fn is_plain_name(name: &str) -> bool {
    let plain = |letter: char| letter.is_ascii_alphanumeric() || "_-.".contains(letter);
    !name.is_empty() && name.chars().all(plain)
}

fn replace(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    // Renaming would put a file in the place of a link or a device.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes);
    }
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    draft.write_all(bytes)?;
    draft.persist(&path)?;
    Ok(())
}

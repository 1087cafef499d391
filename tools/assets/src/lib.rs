//! Turns PNGs and generated pixels into Nintendo 64 textures at build time, and puts files and sounds in the
//! [`rom`].
//!
//! In `build.rs`:
//!
//! ```no_run
//! fn main() -> Result<(), assets::Error> {
//!     assets::texture("flare", "art/flare.png", assets::Format::Rgba32)
//! }
//! ```
//!
//! In the game: `const FLARE: rdpq::Texture = rdpq::include_texture!("flare");`

mod art;
mod encode;
mod error;
mod glide;
mod palette;
mod read;
pub mod rom;
mod save;
mod sound;

use std::path::Path;

pub use art::Art;
pub use encode::Encoded;
pub use error::{Cause, Error};
pub use glide::{GlideFormat, MAX_GLIDE_SIZE};
pub use rdpq::{Format, MAX_TEXTURE_SIZE};
pub use read::{MAX_FILE_MIB, MAX_PNG_SIZE};
pub use sound::{sound_file, sound_file_of};

/// From a build script: saves the PNG at `path` for `rdpq::include_texture!(name)`, and has
/// Cargo do so again when the file changes.
pub fn texture(name: &str, path: impl AsRef<Path>, format: Format) -> Result<(), Error> {
    Art::open_within(path.as_ref(), MAX_TEXTURE_SIZE.into())?.save(name, format)
}

/// As [`texture`], for the Voodoo: saves it with its mipmaps for `glide::include_texture!(name)`.
pub fn glide_texture(name: &str, path: impl AsRef<Path>, format: GlideFormat) -> Result<(), Error> {
    Art::open(path)?.save_3df(name, format)
}

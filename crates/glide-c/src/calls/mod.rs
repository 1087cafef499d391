//! The calls, in the groups of `glide.h`.

mod buffers;
mod combine;
mod draw;
mod files;
mod lfb;
mod mipmaps;
mod system;
mod tests_and_fog;
mod textures;
mod two_textures;

pub use mipmaps::MipMapInfo;

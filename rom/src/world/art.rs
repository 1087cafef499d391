//! The textures that the build script paints.

use alloc::vec::Vec;

use glide::{Format16, Texels, Texture, TextureError};

use super::Card;

include!(concat!(env!("OUT_DIR"), "/world_art.rs"));

/// The card's texture memory.
pub const TEXTURE_BYTES: usize = 128 << 10;

/// The width of a texture's long side in s and t.
pub const TILE: f32 = 256.0;

/// Each [`Material`]'s texture on the card.
pub struct Textures(Vec<Texture>);

impl Textures {
    pub fn download(card: &mut Card) -> Result<Self, TextureError> {
        let each = IMAGES.iter().map(|&(width, height, texels)| {
            card.download(width, height, Texels::Sixteen(Format16::Rgb565, texels))
        });
        each.collect::<Result<_, _>>().map(Self)
    }

    pub fn of(&self, material: Material) -> Texture {
        self.0[material as usize]
    }
}

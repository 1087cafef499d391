//! The textures that the build script paints.

use alloc::vec::Vec;

use glam::{Vec2, vec2};
use glide::{Format16, Texels, Texture};

use super::Card;
use crate::shell::Outcome;

include!(concat!(env!("OUT_DIR"), "/world_art.rs"));

/// The card's texture memory.
pub const TEXTURE_BYTES: usize = 128 << 10;

/// The width of a texture's long side in s and t.
pub const TILE: f32 = 256.0;

/// A texture that is added to the picture, and the part of it that is not black.
pub struct Sprite {
    pub material: Material,
    /// Its width and height.
    pub tiles: Vec2,
    /// From 0 to 1 on both axes.
    pub outline: [Vec2; 4],
}

pub const FLAME: Sprite = Sprite {
    material: Material::Flame,
    tiles: vec2(0.5, 1.0),
    outline: [
        vec2(0.5, 0.0),
        vec2(1.0, 0.72),
        vec2(0.5, 1.0),
        vec2(0.0, 0.72),
    ],
};
pub const SPARK: Sprite = Sprite {
    material: Material::Spark,
    tiles: Vec2::ONE,
    outline: [
        vec2(0.5, 0.0),
        vec2(1.0, 0.5),
        vec2(0.5, 1.0),
        vec2(0.0, 0.5),
    ],
};
pub const PLANET: Sprite = Sprite {
    material: Material::Planet,
    tiles: Vec2::ONE,
    outline: [
        vec2(0.0, 0.4),
        vec2(1.0, 0.0),
        vec2(1.0, 0.6),
        vec2(0.0, 1.0),
    ],
};

/// Each [`Material`]'s texture on the card.
pub struct Textures(Vec<Texture>);

impl Textures {
    pub fn download(card: &mut Card) -> Outcome<Self> {
        let each = IMAGES.iter().map(|&(width, height, name)| {
            let file = n64::File::open(name)?;
            let mut texels = alloc::vec![0u16; file.len() / 2];
            file.read_at(0, bytemuck::cast_slice_mut(&mut texels));
            Ok(card.download(width, height, Texels::Sixteen(Format16::Rgb565, &texels))?)
        });
        each.collect::<Result<_, _>>().map(Self)
    }

    pub fn of(&self, material: Material) -> Texture {
        self.0[material as usize]
    }
}

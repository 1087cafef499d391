//! Everything that the chip stores apart from its mode registers.

mod frame;
mod tables;
mod texture;

pub use frame::FrameMemory;
pub(crate) use frame::{Layout, Plane};
pub use tables::{FogEntry, NccTable};
pub use texture::TextureMemory;

use crate::{Config, ConfigError};

/// What a [`Backend`](crate::Backend) reads and writes.
#[derive(Debug)]
pub struct Memory {
    /// The colour and aux planes.
    pub frame: FrameMemory,
    /// The texels.
    pub texture: TextureMemory,
    /// The pixel counters.
    pub counters: Counters,
    /// Fog by the top six bits of the W float.
    pub fog_table: [FogEntry; 64],
    /// The two NCC tables.
    pub ncc: [NccTable; 2],
    /// The texture palette: red, green, blue.
    pub palette: [[u8; 3]; 256],
}

impl Memory {
    pub(crate) fn new(config: &Config) -> Result<Self, ConfigError> {
        config.check()?;
        let no_room = ConfigError::OutOfMemory(config.frame_bytes + config.texture_bytes);
        Ok(Self {
            frame: FrameMemory::new(config.frame_bytes).ok_or(no_room)?,
            texture: TextureMemory::new(config.texture_bytes).ok_or(no_room)?,
            counters: Counters::default(),
            fog_table: [FogEntry::default(); 64],
            ncc: Default::default(),
            palette: [[0; 3]; 256],
        })
    }
}

/// The five pixel counters. They wrap, and their registers show the low 24 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Triangle pixels walked, clipped ones included.
    pub pixels_in: u32,
    /// Pixels rejected by the chroma key.
    pub chroma_fail: u32,
    /// Pixels rejected by the depth test.
    pub depth_fail: u32,
    /// Pixels rejected by the alpha test or the alpha mask.
    pub alpha_fail: u32,
    /// Pixels that survived, with those of fastfills and LFB writes.
    pub pixels_out: u32,
}

/// Adds to a counter.
#[inline]
pub(crate) fn count(counter: &mut u32, pixels: u32) {
    *counter = counter.wrapping_add(pixels);
}

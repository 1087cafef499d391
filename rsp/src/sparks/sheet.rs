//! Textures as the microcode reads them.

use rcp::{Buffer, Region, Rgba32};

use crate::Error;

/// The texels across a strip.
const STRIP: usize = 8;
/// A strip's row: eight bytes of red, of green and of blue.
pub(super) const ROW_BYTES: usize = 3 * STRIP;

/// Equal frames for textured sparks.
///
/// A frame is kept as strips eight texels wide, so that one transfer fetches what a tile needs.
/// Each strip has a black row above and below, as rows are drawn in pairs.
pub struct Sheet {
    texels: Buffer<u8>,
    pub(super) frames: Frames,
}

/// The size of a sheet's frames, and how many there are.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Frames {
    pub width: u16,
    pub height: u16,
    pub count: u16,
}

impl Frames {
    pub fn strip_bytes(self) -> usize {
        (usize::from(self.height) + 2) * ROW_BYTES
    }

    pub fn frame_bytes(self) -> usize {
        usize::from(self.width).div_ceil(STRIP) * self.strip_bytes()
    }
}

impl Sheet {
    /// The most texels that a frame has each way.
    pub const MAX_SIZE: u16 = 32;
    /// The most frames in a sheet.
    pub const MAX_FRAMES: usize = 4096;

    /// `frames` frames whose texels are `texel(frame, x, y)`, each faded by its alpha.
    ///
    /// # Errors
    /// If a size or the count is zero or past its limit, or if the heap is full.
    pub fn from_fn(
        (width, height): (u16, u16),
        frames: usize,
        mut texel: impl FnMut(usize, u16, u16) -> Rgba32,
    ) -> Result<Self, Error> {
        let suits = |size| (1..=Self::MAX_SIZE).contains(&size);
        if !suits(width) || !suits(height) || !(1..=Self::MAX_FRAMES).contains(&frames) {
            return Err(Error::SheetSize(frames, width, height));
        }
        let layout = Frames {
            width,
            height,
            count: frames as u16,
        };
        let mut texels = Buffer::try_new(frames * layout.frame_bytes())?;
        let all = texels.as_mut_slice().chunks_mut(layout.frame_bytes());
        for (frame, bytes) in all.enumerate() {
            for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
                let color = texel(frame, x, y);
                let (strip, column) = (usize::from(x) / STRIP, usize::from(x) % STRIP);
                let row = strip * layout.strip_bytes() + usize::from(y + 1) * ROW_BYTES;
                for (channel, value) in light_of(color).into_iter().enumerate() {
                    bytes[row + channel * STRIP + column] = value;
                }
            }
        }
        Ok(Self {
            texels,
            frames: layout,
        })
    }

    /// How many frames it has.
    pub fn frames(&self) -> usize {
        self.frames.count.into()
    }

    pub(super) fn region(&self) -> Region<'_> {
        self.texels.region()
    }
}

/// What a texel adds under a white tint.
pub(super) fn light_of(texel: Rgba32) -> [u8; 3] {
    let fade = |channel: u8| ((u16::from(channel) * u16::from(texel.a) + 127) / 255) as u8;
    [texel.r, texel.g, texel.b].map(fade)
}

//! What the caller chooses about the card.

use crate::reg::{FbiInit1, FbiInit2, FbiInit3, Register, VideoDimensions, u4, u9, u10};

/// Frame buffers are laid out in pages of this many bytes.
pub(crate) const PAGE_BYTES: usize = 4096;
/// Rows are a multiple of this many pixels long.
pub(crate) const ROW_UNIT: usize = 64;
/// The most memory of either kind.
pub(crate) const MAX_BYTES: usize = 4 << 20;

/// The card's memory sizes and swap behaviour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    /// Bytes of frame memory: a multiple of 64, at most 4 MiB.
    pub frame_bytes: usize,
    /// Bytes of texture memory: a power of two from 64 to 4 MiB. Addresses wrap at this size.
    pub texture_bytes: usize,
    /// When a swap reaches the screen.
    pub swap: SwapTiming,
}

/// When swapbufferCMD changes the shown buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SwapTiming {
    /// At once, whatever the command asks for: there is no monitor to wait for.
    #[default]
    AtOnce,
    /// As the command asks. The caller reports retraces with [`Sst1::set_retrace`](crate::Sst1::set_retrace).
    OnRetrace,
}

/// Why a card or screen cannot be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConfigError {
    /// [`Config::frame_bytes`] is not allowed.
    #[error("{0} bytes of frame memory: choose a multiple of 64, at most 4 MiB")]
    FrameBytes(usize),
    /// [`Config::texture_bytes`] is not allowed.
    #[error("{0} bytes of texture memory: choose a power of two from 64 bytes to 4 MiB")]
    TextureBytes(usize),
    /// The heap is too small.
    #[error("the heap has no room for {0} bytes of Voodoo memory: choose smaller sizes or add RAM")]
    OutOfMemory(usize),
    /// The screen is larger than the chip or its frame memory allows.
    #[error(
        "a {0}x{1} screen does not fit: the limits are 960x1023 and three buffers in frame memory"
    )]
    Screen(u16, u16),
}

impl Config {
    /// Just enough frame memory for two colour buffers and an aux buffer of this size, and the
    /// usual 2 MiB of texture memory.
    pub const fn for_screen(width: u16, height: u16) -> Self {
        Self {
            frame_bytes: buffer_pages(width, height).saturating_mul(3 * PAGE_BYTES),
            texture_bytes: 2 << 20,
            swap: SwapTiming::AtOnce,
        }
    }

    /// The same with another size of texture memory.
    pub const fn with_texture_bytes(self, texture_bytes: usize) -> Self {
        Self {
            texture_bytes,
            ..self
        }
    }

    pub(crate) fn check(&self) -> Result<(), ConfigError> {
        if self.frame_bytes > MAX_BYTES || !self.frame_bytes.is_multiple_of(64) {
            return Err(ConfigError::FrameBytes(self.frame_bytes));
        }
        if !self.texture_bytes.is_power_of_two() || !(64..=MAX_BYTES).contains(&self.texture_bytes)
        {
            return Err(ConfigError::TextureBytes(self.texture_bytes));
        }
        Ok(())
    }
}

/// The pages that one buffer of this size takes.
const fn buffer_pages(width: u16, height: u16) -> usize {
    ((width as usize).div_ceil(ROW_UNIT) * height as usize).div_ceil(PAGE_BYTES / 2 / ROW_UNIT)
}

/// Whether the init registers can describe this screen.
pub(crate) fn screen_is_possible(width: u16, height: u16) -> bool {
    (1..=960).contains(&width)
        && (1..=1023).contains(&height)
        && Config::for_screen(width, height).frame_bytes <= MAX_BYTES
}

/// The writes that set up a double-buffered screen with an aux buffer.
pub(crate) fn screen_writes(width: u16, height: u16) -> [(u32, u32); 4] {
    let pages = u9::new(buffer_pages(width, height) as u16);
    let row_units = u4::new(usize::from(width).div_ceil(ROW_UNIT) as u8);
    let video = VideoDimensions::ZERO
        .with_last_column(u10::new(width - 1))
        .with_height(u10::new(height));
    [
        FbiInit1::ZERO.with_row_units(row_units).to_write(),
        FbiInit2::ZERO.with_buffer_pages(pages).to_write(),
        FbiInit3::ZERO
            .with_y_origin(u10::new(height - 1))
            .to_write(),
        video.to_write(),
    ]
}

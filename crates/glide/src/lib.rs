//! Glide's concepts over the [`sst1`] chip: vertices and render state in, register writes out.
//!
//! ```
//! use glide::{Glide, Vertex};
//! use sst1::Cpu;
//!
//! let mut glide = Glide::open(320, 240, 256 << 10, Cpu::default())?;
//! glide.clear([0, 0, 64]);
//! glide.draw_triangle(
//!     &Vertex::at(160.0, 20.0).with_color([255, 0, 0]),
//!     &Vertex::at(300.0, 220.0).with_color([0, 255, 0]),
//!     &Vertex::at(20.0, 220.0).with_color([0, 0, 255]),
//! );
//! glide.swap();
//! assert_eq!(glide.chip().front().row(21)[160] >> 11, 31);
//! # Ok::<(), sst1::ConfigError>(())
//! ```
//!
//! As on a PC, transform, lighting and clipping at the near plane are the application's work. No float given to this
//! crate can trap the console's FPU, be it NaN, infinite or denormal.

#![no_std]

extern crate alloc;

mod clip;
mod combine;
mod download;
mod draw;
mod file;
mod float;
mod fog;
mod layout;
mod lfb;
mod modes;
mod passes;
mod primitive;
mod queue;
mod setup;
mod state;
mod texture;
mod vertex;

use sst1::reg::{self, NopCmd, SwapbufferCmd, ZaColor};
use sst1::{Backend, Config, ConfigError, Cpu, Sst1};

pub use combine::{Combine, Factor, Function, Local, TextureCombine};
pub use file::{FileHeader, Table, TextureFile};
pub use fog::{Fog, FogTable};
pub use layout::{Layout, Parity};
pub use lfb::{Lfb, LfbModes, Lock};
pub use modes::{Blend, Cull, Depth, Modes, Origin};
pub use passes::{Join, NotOpaque};
pub use primitive::Primitive;
pub use sst1::reg::{
    BlendFactor, Buffer, Compare, DepthBuffer, Dither, Filter, Format as TextureFormat, LfbFormat,
    Source as Other, Wrap,
};
pub use state::{State, Window};
pub use texture::{
    Detail, Format8, Format16, Mipmap, NccSlot, NccTable, Sampler, Texels, Texture, TextureError,
    TextureModes,
};
pub use vertex::{COORDINATE_LIMIT, SplitVertex, Vertex, w_depth};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The depth that [`Glide::clear`] leaves: nothing is farther.
pub const FARTHEST: u16 = 0xFFFF;

/// A card with a screen open on it. `B` does the pixel work.
///
/// It starts drawing Gouraud-shaded and dithered into the back buffer, with every test, fog,
/// blending and culling off.
pub struct Glide<B: Backend = Cpu> {
    queue: queue::Queue<B>,
    state: State,
    /// Room for triangle set-up, so that no call has to clear its own.
    corners: [vertex::Corner; 3],
    textures: download::TextureMemory,
    size: (u16, u16),
}

impl<B: Backend> Glide<B> {
    /// Allocates a card with two colour buffers, a depth buffer and `texture_bytes` (a power of
    /// two) of texture memory.
    pub fn open(
        width: u16,
        height: u16,
        texture_bytes: usize,
        backend: B,
    ) -> Result<Self, ConfigError> {
        let config = Config::for_screen(width, height).with_texture_bytes(texture_bytes);
        Self::open_with(config, width, height, backend)
    }

    /// [`open`](Self::open), on a card of the caller's choosing.
    pub fn open_with(
        config: Config,
        width: u16,
        height: u16,
        backend: B,
    ) -> Result<Self, ConfigError> {
        let mut chip = Sst1::new(config, backend)?;
        chip.set_screen(width, height)?;
        let state = State::new(width, height);
        let textures = download::TextureMemory {
            capacity: config.texture_bytes,
            used: 0,
        };
        let mut glide = Self {
            queue: queue::Queue::new(chip, state.modes.parameters()),
            state,
            corners: Default::default(),
            textures,
            size: (width, height),
        };
        glide.write_modes();
        glide.write_texture_modes();
        glide.write_clip();
        glide.set_constant_color([255; 3], 255);
        Ok(glide)
    }

    /// The screen's width and height.
    pub fn size(&self) -> (u16, u16) {
        self.size
    }

    /// The chip: its picture, counters and back end, and the registers that have no call here.
    /// Triangles wait in a short queue, which this and every change of state empty.
    pub fn chip(&mut self) -> &mut Sst1<B> {
        self.queue.chip()
    }

    /// Fills the clip rectangle with `color`, and its depth with [`FARTHEST`].
    pub fn clear(&mut self, color: Rgb) {
        self.clear_buffers(Some(color), Some(FARTHEST));
    }

    /// Fills the clip rectangle's colour, depth or both, whatever the write masks say.
    pub fn clear_buffers(&mut self, color: Option<Rgb>, depth: Option<u16>) {
        let chip = self.queue.chip();
        chip.set(self.state.modes.fill_mode(color.is_some(), depth.is_some()));
        chip.write(reg::COLOR1, state::argb(color.unwrap_or_default(), 0));
        chip.set(ZaColor::ZERO.with_depth(depth.unwrap_or_default()));
        chip.write(reg::FASTFILL_CMD, 0);
        // The fill borrowed the registers of the constant colour and the depth bias.
        chip.write(reg::COLOR1, self.state.constant.to_argb());
        self.write_modes();
    }

    /// Fills the clip rectangle as far as the write masks allow, as `grBufferClear` does. `alpha` is
    /// for [`Modes::alpha_buffer`].
    pub fn clear_writable(&mut self, color: Rgb, alpha: u8, depth: u16) {
        let modes = &self.state.modes;
        let aux = match modes.stores_alpha() {
            true => Some(alpha.into()),
            false => modes.depth.write.then_some(depth),
        };
        self.clear_buffers(modes.write_color.then_some(color), aux);
    }

    /// Shows the back buffer: at once, or at the next retrace on a card set to
    /// [`SwapTiming::OnRetrace`](sst1::SwapTiming::OnRetrace).
    pub fn swap(&mut self) {
        self.queue
            .chip()
            .set(SwapbufferCmd::ZERO.with_wait_for_retrace(true));
    }

    /// Zeroes the pixel counters that [`Sst1::counters`] reads.
    pub fn reset_counters(&mut self) {
        self.queue
            .chip()
            .set(NopCmd::ZERO.with_reset_counters(true));
    }
}

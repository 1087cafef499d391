//! The card as its host sees it: a bus to read and write, and a picture.

mod changes;
mod commands;
mod download;
mod lfb;
mod parameters;
mod registers;
mod swap;
mod video;

use core::num::NonZeroU32;
use core::ops::Range;

pub use video::{Gamma, Image};

use crate::config::{screen_is_possible, screen_writes};
use crate::reg::{Buffer, Register};
use crate::state::{Fbi, Registers, Target};
use crate::trace::Record;
use crate::{Backend, Config, ConfigError, Counters, Cpu, Memory, State, Triangle, reg};
use changes::Recent;
use swap::Buffers;

/// A Voodoo Graphics card whose pixels are drawn by `B`.
///
/// It starts with memory and registers zero and buffer 0 in front.
// Side by side, the two cannot evict each other from a direct-mapped cache.
#[repr(C)]
pub struct Sst1<B: Backend = Cpu> {
    backend: B,
    chip: Chip,
}

/// All but the back end, so that the code exists once for all of them.
// What each triangle needs comes first, so that it takes few cache lines.
#[repr(C)]
struct Chip {
    triangle: Triangle,
    /// What is out of date in `state`, and what the back end has yet to be told: [`changes::stale`].
    stale: u8,
    /// The back end may have work in hand.
    busy: bool,
    /// The LFB pixels that have gone to the back end as triangles since the last real one.
    lfb_triangles: u8,
    /// Whether `state` has texturing on, and dither.
    tmu_switches: (bool, bool),
    fbi_id: Option<NonZeroU32>,
    fbi_family: Option<NonZeroU32>,
    written_texels: Range<usize>,
    state: State,
    recent: Recent,
    buffers: Buffers,
    /// The id of `lfb_state`. This and `download` are kept until a register changes.
    lfb_id: Option<NonZeroU32>,
    download: Option<download::Layout>,
    registers: Registers,
    memory: Memory,
    gamma: Gamma,
    /// For LFB writes through the pipeline.
    lfb_state: State,
}

impl Chip {
    #[inline(never)]
    fn new(config: &Config) -> Result<Self, ConfigError> {
        let state = State {
            fbi: Fbi::decode(&Registers::ZERO),
            target: Target::default(),
            tmu: None,
        };
        let mut chip = Self {
            triangle: Triangle::default(),
            stale: 0,
            busy: false,
            lfb_triangles: 0,
            tmu_switches: (false, false),
            fbi_id: None,
            fbi_family: None,
            written_texels: 0..0,
            state: state.clone(),
            recent: Recent::new(),
            buffers: Buffers::new(config.swap),
            lfb_id: None,
            download: None,
            registers: Registers::ZERO,
            memory: Memory::new(config)?,
            gamma: Gamma::default(),
            lfb_state: state,
        };
        chip.change_all();
        Ok(chip)
    }

    /// Makes `memory` the chip's to read and write.
    #[inline]
    fn finish(&mut self, backend: &mut dyn Backend) {
        if core::mem::take(&mut self.busy) {
            backend.finish(&mut self.memory);
        }
    }

    #[inline(never)]
    fn write_bus(&mut self, backend: &mut dyn Backend, address: u32, data: u32) {
        const ABSENT_TMUS: u32 = reg::TEXTURE + (1 << 21);
        match address & 0xFF_FFFF {
            ..reg::LFB => self.write_register(backend, address, data),
            reg::LFB..reg::TEXTURE => self.write_lfb(backend, address, data, u32::MAX),
            reg::TEXTURE..ABSENT_TMUS => self.download(backend, address, data),
            // 3dfx's Glide writes here for every triangle.
            ABSENT_TMUS.. => {}
        }
    }
}

impl<B: Backend> Sst1<B> {
    /// Allocates a card.
    pub fn new(config: Config, backend: B) -> Result<Self, ConfigError> {
        Ok(Self {
            chip: Chip::new(&config)?,
            backend,
        })
    }

    /// Writes the init registers for a double-buffered screen with an aux buffer.
    pub fn set_screen(&mut self, width: u16, height: u16) -> Result<(), ConfigError> {
        let bytes = Config::for_screen(width, height).frame_bytes;
        if !screen_is_possible(width, height) || bytes > 2 * self.chip.memory.frame.capacity() {
            return Err(ConfigError::Screen(width, height));
        }
        for (address, data) in screen_writes(width, height) {
            self.write(address, data);
        }
        Ok(())
    }

    /// A 32-bit write. Only bits 23:2 of `address` count; [`reg`] names them.
    #[inline(always)]
    pub fn write(&mut self, address: u32, data: u32) {
        self.backend.observe(Record::Write(address, data));
        if self.chip.write_common(address, data) {
            return;
        }
        match address & !reg::REMAPPED {
            reg::TRIANGLE_CMD | reg::FTRIANGLE_CMD => self.chip.draw_triangle(&mut self.backend),
            _ => self.chip.write_bus(&mut self.backend, address, data),
        }
    }

    /// Writes a register by its fields.
    #[inline(always)]
    pub fn set(&mut self, register: impl Register) {
        let (address, data) = register.to_write();
        self.write(address, data);
    }

    /// A 32-bit write of a float's bits, for the [`reg::FLOAT`] registers.
    #[inline(always)]
    pub fn write_float(&mut self, address: u32, value: f32) {
        self.write(address, value.to_bits());
    }

    /// A 16-bit write. Only the linear frame buffer takes these.
    pub fn write16(&mut self, address: u32, data: u16) {
        self.backend.observe(Record::Write16(address, data));
        if address & 0xC0_0000 == reg::LFB {
            let shift = 8 * (address & 2);
            self.chip.write_lfb(
                &mut self.backend,
                address,
                u32::from(data) << shift,
                0xFFFF << shift,
            );
        }
    }

    /// A 32-bit read. What is write-only or absent reads as zero.
    pub fn read(&mut self, address: u32) -> u32 {
        match address & 0xFF_FFFF {
            ..reg::LFB => self.chip.read_register(&mut self.backend, address),
            reg::LFB..reg::TEXTURE => self.chip.read_lfb(&mut self.backend, address),
            reg::TEXTURE.. => 0,
        }
    }

    /// Reports whether the monitor is in vertical retrace. Waiting swaps happen as one begins.
    pub fn set_retrace(&mut self, in_retrace: bool) {
        self.chip.buffers.set_retrace(in_retrace);
    }

    /// Waits until all commands so far have been carried out.
    pub fn finish(&mut self) {
        self.chip.finish(&mut self.backend);
    }

    /// The pixel counters, in their full 32 bits.
    pub fn counters(&mut self) -> Counters {
        self.finish();
        self.chip.memory.counters
    }

    /// The RGB565 buffer being shown, before gamma.
    pub fn front(&mut self) -> Image<'_> {
        self.finish();
        self.chip.image(
            self.chip
                .memory
                .frame
                .color_plane(self.chip.buffers.shown()),
        )
    }

    /// The RGB565 buffer that the next swap will show.
    pub fn back(&mut self) -> Image<'_> {
        self.finish();
        self.chip.image(self.chip.color_plane(Ok(Buffer::Back)))
    }

    /// The aux buffer: depth, or alpha.
    pub fn aux(&mut self) -> Image<'_> {
        self.finish();
        self.chip.image(self.chip.memory.frame.aux_plane())
    }

    /// The gamma table, which turns the pixels of [`Self::front`] into what the monitor gets.
    pub fn gamma(&self) -> Gamma {
        self.chip.gamma
    }

    /// The back end, with its work finished.
    pub fn backend(&mut self) -> &B {
        self.finish();
        &self.backend
    }

    /// The back end, to alter or replace. It will be told that everything has changed.
    pub fn backend_mut(&mut self) -> &mut B {
        self.finish();
        self.chip.change_all();
        &mut self.backend
    }
}

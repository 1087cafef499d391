//! The card as its host sees it: a bus to read and write, and a picture.

mod commands;
mod download;
mod lfb;
mod parameters;
mod registers;
mod swap;
mod video;

pub use video::{Gamma, Image};

use crate::config::{screen_is_possible, screen_writes};
use crate::reg::{Buffer, Register};
use crate::state::{Fbi, Registers, Target};
use crate::trace::Record;
use crate::{Backend, Changes, Config, ConfigError, Counters, Cpu, Memory, State, Triangle, reg};
use swap::Buffers;

/// A Voodoo Graphics card whose pixels are drawn by `B`.
///
/// It starts with memory and registers zero and buffer 0 in front.
pub struct Sst1<B: Backend = Cpu> {
    /// Not boxed: beside the back end, the two cannot evict each other from a direct-mapped cache.
    chip: Chip,
    backend: B,
}

/// All but the back end, so that the code exists once for all of them.
struct Chip {
    triangle: Triangle,
    /// Out of date where `changes` says so.
    state: State,
    /// What the back end has yet to be told, if anything.
    changes: Option<Changes>,
    /// The back end may have work in hand.
    busy: bool,
    buffers: Buffers,
    download: Option<download::Layout>,
    memory: Memory,
    registers: Registers,
    gamma: Gamma,
}

impl Chip {
    #[inline(never)]
    fn new(config: &Config) -> Result<Self, ConfigError> {
        let memory = Memory::new(config)?;
        Ok(Self {
            triangle: Triangle::default(),
            state: State {
                fbi: Fbi::decode(&Registers::ZERO),
                target: Target::default(),
                tmu: None,
            },
            changes: Some(Changes::all(&memory)),
            busy: false,
            buffers: Buffers::new(config.swap),
            download: None,
            memory,
            registers: Registers::ZERO,
            gamma: Gamma::default(),
        })
    }

    fn changes(&mut self) -> &mut Changes {
        self.changes.get_or_insert_default()
    }

    /// Makes `memory` the chip's to read and write.
    #[inline]
    fn finish(&mut self, backend: &mut dyn Backend) {
        if core::mem::take(&mut self.busy) {
            backend.finish(&mut self.memory);
        }
    }

    #[inline(never)]
    fn write(&mut self, backend: &mut dyn Backend, address: u32, data: u32) {
        match address & 0xFF_FFFF {
            ..reg::LFB => self.write_register(backend, address, data),
            reg::LFB..reg::TEXTURE => self.write_lfb(backend, address, data, u32::MAX),
            reg::TEXTURE.. => self.download(backend, address, data),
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
        if matches!(address, reg::TRIANGLE_CMD | reg::FTRIANGLE_CMD) {
            self.chip.draw_triangle(&mut self.backend);
        } else if !self.chip.triangle.write_common(address, data) {
            self.chip.write(&mut self.backend, address, data);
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
        self.chip.changes = Some(Changes::all(&self.chip.memory));
        &mut self.backend
    }
}

//! Reads and writes in register space.

use super::Chip;
use super::changes::stale;
use super::parameters::{Chips, is_parameter};
use crate::memory::{FogEntry, Layout};
use crate::reg::{FogWord, NccWord, NopCmd, Register};
use crate::{Backend, Color, Counters, reg};

const FOG_TABLE_END: u32 = reg::FOG_TABLE + 32 * 4;
const NCC_TABLES_END: u32 = reg::NCC_TABLE1 + 12 * 4;

/// For each register that only holds a mode, what a new value makes [`stale`]. Zero for the rest.
static MODES: [u8; 256] = {
    let mut table = [0; 256];
    let mut register = 0;
    while register < 0x400 {
        table[register as usize / 4] = match register {
            reg::FBZ_COLOR_PATH..reg::NOP_CMD | reg::FOG_COLOR..=reg::STIPPLE => stale::FBI,
            reg::COLOR0 | reg::COLOR1 => stale::COLORS,
            reg::TEX_BASE_ADDR => stale::TEXTURE_BASE,
            reg::TEXTURE_MODE..reg::NCC_TABLE0 => stale::TMU,
            _ => 0,
        };
        register += 4;
    }
    table
};

impl Chip {
    #[inline(always)]
    pub(super) fn write_register(&mut self, backend: &mut dyn Backend, address: u32, data: u32) {
        let register = address & 0x3FC;
        let spoils = MODES[register as usize / 4];
        if spoils == 0 {
            self.write_other(backend, address, data);
        } else if self.registers[register] != data && Chips::selected_by(address).have(register) {
            self.registers[register] = data;
            self.spoil(spoils);
        }
    }

    #[inline(always)]
    pub(super) fn spoil(&mut self, what: u8) {
        self.stale |= what;
        (self.lfb_id, self.download) = (None, None);
    }

    #[inline(never)]
    fn write_other(&mut self, backend: &mut dyn Backend, address: u32, data: u32) {
        let (register, chips) = (address & 0x3FC, Chips::selected_by(address));
        match register {
            _ if is_parameter(register) => self.write_selected(address, data, chips),
            _ if !chips.have(register) => {}
            reg::NCC_TABLE0..NCC_TABLES_END => {
                self.write_texel_table(backend, (register - reg::NCC_TABLE0) as usize / 4, data);
            }
            _ => self.write_fbi(backend, register, data),
        }
    }

    #[inline(never)]
    fn write_fbi(&mut self, backend: &mut dyn Backend, register: u32, data: u32) {
        match register {
            reg::TRIANGLE_CMD | reg::FTRIANGLE_CMD => self.draw_triangle(backend),
            reg::FASTFILL_CMD => self.fastfill(backend),
            reg::NOP_CMD => {
                self.finish(backend);
                if NopCmd::from_word(data).reset_counters() {
                    self.memory.counters = Counters::default();
                }
            }
            reg::SWAPBUFFER_CMD => {
                self.finish(backend);
                self.buffers.swap(Register::from_word(data));
                self.spoil(stale::FBI);
            }
            reg::CLUT_DATA => self.gamma.write(Register::from_word(data)),
            _ if self.registers[register] == data => {}
            _ => {
                self.registers[register] = data;
                self.fbi_register_changed(backend, register, data);
            }
        }
    }

    fn fbi_register_changed(&mut self, backend: &mut dyn Backend, register: u32, data: u32) {
        match register {
            reg::FOG_TABLE..FOG_TABLE_END => {
                self.take_tables(backend, stale::FOG_TABLE);
                let first = (register - reg::FOG_TABLE) as usize / 2;
                let word = FogWord::new_with_raw_value(data);
                for half in 0..2 {
                    let (factor, delta) = (word.factor(half), word.delta(half));
                    self.memory.fog_table[first + half] = FogEntry { factor, delta };
                }
            }
            reg::FBI_INIT1 | reg::FBI_INIT2 | reg::FBI_INIT3 => {
                self.finish(backend);
                let layout = Layout::decode(self.registers.get(), self.registers.get());
                self.memory.frame.set_layout(layout);
                self.buffers.set_count(layout.color_buffers);
                self.recent.clear();
                self.spoil(stale::FBI);
            }
            _ => {}
        }
    }

    /// Makes the tables the chip's to write, and marks `which` of them.
    #[inline(always)]
    fn take_tables(&mut self, backend: &mut dyn Backend, which: u8) {
        self.stale |= which;
        if self.busy && !backend.is_concurrent() {
            self.finish(backend);
        }
    }

    /// Word `index` of the two NCC tables. The I and Q words of the first also reach the palette.
    #[inline(always)]
    fn write_texel_table(&mut self, backend: &mut dyn Backend, index: usize, data: u32) {
        let word = NccWord::new_with_raw_value(data);
        if (4..12).contains(&index) && word.to_palette() {
            let entry = 2 * usize::from(word.palette_pair().value()) + index % 2;
            let ([red, green, blue], rgb) =
                (self.memory.palette[entry], Color::from_argb(data).rgb);
            if u32::from_be_bytes([0, red, green, blue]) != data & 0xFF_FFFF {
                self.take_tables(backend, stale::TEXEL_TABLES);
                self.memory.palette[entry] = rgb;
            }
        } else if self.memory.ncc[index / 12].0[index % 12] != data {
            self.take_tables(backend, stale::TEXEL_TABLES);
            self.memory.ncc[index / 12].0[index % 12] = data;
        }
    }

    pub(super) fn read_register(&mut self, backend: &mut dyn Backend, address: u32) -> u32 {
        match address & 0x3FC {
            reg::STATUS => {
                // Hosts poll the busy bits before touching memory, so they must come to be clear.
                self.finish(backend);
                self.buffers.status().raw_value()
            }
            register @ reg::FBI_PIXELS_IN..=reg::FBI_PIXELS_OUT => {
                self.finish(backend);
                let counters = self.memory.counters;
                0xFF_FFFF
                    & match register {
                        reg::FBI_PIXELS_IN => counters.pixels_in,
                        reg::FBI_CHROMA_FAIL => counters.chroma_fail,
                        reg::FBI_ZFUNC_FAIL => counters.depth_fail,
                        reg::FBI_AFUNC_FAIL => counters.alpha_fail,
                        _ => counters.pixels_out,
                    }
            }
            register @ (reg::FBZ_COLOR_PATH..=reg::COLOR1 | reg::FBI_INIT4..=reg::FBI_INIT3) => {
                self.registers[register]
            }
            _ => 0,
        }
    }
}

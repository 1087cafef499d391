//! Reads and writes in register space.

use super::Chip;
use super::parameters::{Chips, from_remapped, is_parameter};
use crate::memory::{FogEntry, Layout};
use crate::reg::{FbiInit3, FogWord, NccWord, NopCmd, Register};
use crate::{Backend, Color, Counters, reg};

const FOG_TABLE_END: u32 = reg::FOG_TABLE + 32 * 4;
const NCC_TABLES_END: u32 = reg::NCC_TABLE1 + 12 * 4;

impl Chip {
    #[inline]
    pub(super) fn write_register(&mut self, backend: &mut dyn Backend, address: u32, data: u32) {
        let (register, chips) = (address & 0x3FC, Chips::selected_by(address));
        if is_parameter(register) {
            let remapped = address & reg::REMAPPED != 0 && self.registers.get::<FbiInit3>().remap();
            self.triangle.write(
                if remapped {
                    from_remapped(register)
                } else {
                    register
                },
                data,
                chips,
            );
        } else if register < reg::TEXTURE_MODE {
            if chips.fbi {
                self.write_fbi(backend, register, data);
            }
        } else if chips.tmu {
            self.write_tmu(backend, register, data);
        }
    }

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
                self.changes().fbi = true;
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
                self.finish(backend);
                let first = (register - reg::FOG_TABLE) as usize / 2;
                let word = FogWord::new_with_raw_value(data);
                for half in 0..2 {
                    let (factor, delta) = (word.factor(half), word.delta(half));
                    self.memory.fog_table[first + half] = FogEntry { factor, delta };
                }
                self.changes().fog_table = true;
            }
            reg::FBI_INIT1 | reg::FBI_INIT2 => {
                self.finish(backend);
                let layout = Layout::decode(self.registers.get(), self.registers.get());
                self.memory.frame.set_layout(layout);
                self.buffers.set_count(layout.color_buffers);
                self.changes().fbi = true;
            }
            // These switch texturing and LOD dither too.
            reg::FBZ_COLOR_PATH | reg::FBZ_MODE | reg::FBI_INIT3 => {
                let changes = self.changes();
                (changes.fbi, changes.tmu) = (true, true);
            }
            reg::LFB_MODE => {}
            _ => self.changes().fbi = true,
        }
    }

    fn write_tmu(&mut self, backend: &mut dyn Backend, register: u32, data: u32) {
        if (reg::NCC_TABLE0..NCC_TABLES_END).contains(&register) {
            self.write_texel_table(backend, (register - reg::NCC_TABLE0) as usize / 4, data);
        } else if self.registers[register] != data {
            self.registers[register] = data;
            self.download = None;
            self.changes().tmu = true;
        }
    }

    /// Word `index` of the two NCC tables. The I and Q words of the first also reach the palette.
    fn write_texel_table(&mut self, backend: &mut dyn Backend, index: usize, data: u32) {
        self.finish(backend);
        let word = NccWord::new_with_raw_value(data);
        if (4..12).contains(&index) && word.to_palette() {
            self.memory.palette[2 * usize::from(word.palette_pair().value()) + index % 2] =
                Color::from_argb(data).rgb;
        } else {
            self.memory.ncc[index / 12].0[index % 12] = data;
        }
        self.changes().texel_tables = true;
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

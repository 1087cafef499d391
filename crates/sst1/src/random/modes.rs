//! Random render states.

use super::{NOISE_BYTES, Random, Sink};
use crate::reg;
use crate::state::Registers;

const PASS_OTHER: u32 = 0;
const PASS_LOCAL: u32 = 0x41;
const MODULATE: u32 = 0x24;
const MODULATE_BY_ALPHA: u32 = 0x2C;

impl Random {
    /// `usual`, or now and then the same with any value in some of the bits of `free`.
    fn vary(&mut self, usual: u32, free: u32) -> u32 {
        if !self.unusual() {
            return usual;
        }
        let (dense, sparse) = (self.word(), self.word() & self.word() & self.word());
        usual ^ free & self.pick(&[dense, sparse])
    }

    pub(super) fn fbi_state(&mut self, write: &mut Sink) {
        let textured = !self.one_in(3);
        let (sources, words): (&[u32], &[u32]) = if textured {
            (&[1], &[PASS_OTHER, MODULATE, MODULATE])
        } else {
            (&[0, 0, 0, 2], &[PASS_OTHER, PASS_LOCAL])
        };
        let path = self.pick(sources)
            | self.pick(&[0, 2, u32::from(textured), u32::from(textured)]) << 2
            | self.flag(4, 6)
            | self.flag(5, 6)
            | self.pick(words) << 8
            | self.pick(&[PASS_OTHER, PASS_LOCAL, MODULATE, MODULATE_BY_ALPHA]) << 17
            | self.flag(26, 8) ^ 1 << 26
            | u32::from(textured) << 27;
        write(reg::FBZ_COLOR_PATH, self.vary(path, 0x0FFF_FFFF));

        let fog = self.pick(&[0, 0, 0, 0, 1, 1, 0x09, 0x11]);
        write(reg::FOG_MODE, self.vary(fog, 0x3F));

        let test = self.flag(0, 6) | self.pick(&[4, 6, 5, 1]) << 1 | self.word() << 24;
        let blend = self.pick(&[
            0, 0, 0, 0, 0, 0, 0x4_5110, 0x4_5110, 0x4_4410, 0x4_4110, 0x4_0210,
        ]);
        write(reg::ALPHA_MODE, self.vary(test | blend, 0xFF_FF1F));

        let mode = self.flag(0, 4)
            | self.flag(1, 10)
            | self.flag(3, 2)
            | self.pick(&[0, 0x30, 0x30, 0x30, 0x70, 0x70, 0x90, 0xF0])
            | self.pick(&[0, 0x100, 0x100, 0x900])
            | 1 << 9
            | self.flag(10, 4) ^ 1 << 10
            | self.flag(16, 10)
            | self.flag(17, 8)
            | self.flag(19, 2);
        write(reg::FBZ_MODE, self.vary(mode, 0x1F_7FFF));

        self.clip(write);
        for register in [reg::COLOR0, reg::COLOR1, reg::FOG_COLOR, reg::STIPPLE] {
            write(register, self.word());
        }
        let bias = self.below(512).wrapping_sub(256);
        write(reg::ZA_COLOR, self.vary(bias, u32::MAX));
        write(reg::CHROMA_KEY, self.vary(0, 0xFF_FFFF));
    }

    pub(super) fn tmu_state(&mut self, write: &mut Sink) {
        let mode = self.flag(0, 6) ^ 1
            | self.pick(&[0, 0, 6, 6, 2, 4])
            | self.flag(3, 4)
            | self.flag(5, 2)
            | self.flag(6, 5)
            | self.flag(7, 5)
            | self.pick(&[
                10, 10, 10, 11, 11, 12, 12, 5, 5, 14, 13, 8, 9, 0, 1, 2, 3, 4,
            ]) << 8
            | PASS_LOCAL << 12
            | PASS_LOCAL << 21;
        let largest = self.pick(&[0, 1, 2, 2, 2, 3, 3, 4, 5, 7]);
        let lod = largest << 2
            | self.pick(&[largest, 8, 8, (largest + 2).min(8)]) << 8
            | self.pick(&[0, 0, 0, 2, 0x3D]) << 12
            | self.flag(20, 2)
            | self.pick(&[0, 0, 1, 2, 3]) << 21;
        let mut registers = Registers::ZERO;
        registers[reg::TEXTURE_MODE] = self.vary(mode, 0x7FFF_FFFF);
        registers[reg::T_LOD] = self.vary(lod, 0x01FF_FFFF);
        write(reg::TEXTURE_MODE, registers[reg::TEXTURE_MODE]);
        write(reg::T_LOD, registers[reg::T_LOD]);
        write(reg::T_DETAIL, self.word());
        // As Glide does, set the base back by the levels that the texture lacks.
        let lacking = registers.levels()[largest as usize].address;
        for register in (reg::TEX_BASE_ADDR..=reg::TEX_BASE_ADDR_3_8).step_by(4) {
            write(
                register,
                self.below(NOISE_BYTES / 2).wrapping_sub(lacking) >> 3 & 0x7_FFFF,
            );
        }
    }
}

//! Texture download.

use super::Chip;
use crate::bits::{bit, field};
use crate::state::Level;
use crate::{Backend, reg};

/// Where downloads land, kept until a TMU register changes.
pub type Layout = [Level; 9];

impl Chip {
    #[inline(never)]
    pub(super) fn download(&mut self, backend: &mut dyn Backend, address: u32, mut data: u32) {
        let (tmu_number, level_index) = (field(address, 22, 21), field(address, 20, 17) as usize);
        if tmu_number != 0 || level_index > 8 {
            return;
        }
        self.finish(backend);
        let level = self.download.get_or_insert_with(|| self.registers.levels())[level_index];
        let (mode, lod) = (
            self.registers[reg::TEXTURE_MODE],
            self.registers[reg::T_LOD],
        );
        if bit(lod, 25) {
            data = data.swap_bytes();
        }
        if bit(lod, 26) {
            data = data.rotate_left(16);
        }
        let bytes_log2 = field(mode, 11, 11);
        let s = match (bytes_log2, bit(mode, 31)) {
            (1, _) => address >> 1 & 0xFE,
            (_, false) => address >> 1 & 0xFC,
            (_, true) => address & 0xFC,
        };
        // Texels beyond the level's width are not stored.
        let room = (1u32 << level.width_log2).saturating_sub(s) << bytes_log2;
        let first =
            level.address + (((field(address, 16, 9) << level.width_log2) + s) << bytes_log2);
        let (texture, written) = (
            &mut self.memory.texture,
            &mut self.changes.get_or_insert_default().texels,
        );
        for (address, byte) in (first..first + room).zip(data.to_le_bytes()) {
            texture.write8(address, byte);
            let index = texture.wrap(address);
            written.start = if written.end == 0 {
                index
            } else {
                written.start.min(index)
            };
            written.end = written.end.max(index + 1);
        }
    }
}

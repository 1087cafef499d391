//! Texture download.

use super::Chip;
use super::changes::stale;
use crate::Backend;
use crate::reg::{TLod, TexelAddress, TextureMode};
use crate::state::Level;

/// Where downloads land, kept until a register changes.
pub type Layout = [Level; 9];

impl Chip {
    #[inline(never)]
    pub(super) fn download(&mut self, backend: &mut dyn Backend, address: u32, mut data: u32) {
        let address = TexelAddress::new_with_raw_value(address);
        let level_index = usize::from(address.level().value());
        if level_index > 8 {
            return;
        }
        self.finish(backend);
        let level = self.download.get_or_insert_with(|| self.registers.levels())[level_index];
        let (mode, lod): (TextureMode, TLod) = (self.registers.get(), self.registers.get());
        if lod.download_reverses_bytes() {
            data = data.swap_bytes();
        }
        if lod.download_swaps_halves() {
            data = data.rotate_left(16);
        }
        let (bytes_log2, word) = (
            self.registers.format().bytes_log2(),
            u32::from(address.word().value()),
        );
        let s = match (bytes_log2, mode.sequential_download()) {
            (1, _) => 2 * word,
            (_, false) => 4 * (word / 2),
            (_, true) => 4 * (word % 64),
        };
        // Texels beyond the level's width are not stored.
        let room = (1u32 << level.width_log2).saturating_sub(s) << bytes_log2;
        let first =
            level.address + (((u32::from(address.row()) << level.width_log2) + s) << bytes_log2);
        let (texture, written) = (&mut self.memory.texture, &mut self.written_texels);
        self.stale |= stale::TEXELS;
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

//! The fog and NCC tables.

use crate::color::clamp8;
use crate::reg::NccWord;

/// One of the 64 entries of the fog table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FogEntry {
    /// The fog factor at the entry's start.
    pub factor: u8,
    /// The step to the next entry, 6.2.
    pub delta: u8,
}

/// A narrow channel compression table: its 12 register words, four each of Y, I and Q.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NccTable(pub [u32; 12]);

impl NccTable {
    /// The red, green and blue of a Y4 I2 Q2 texel.
    pub fn decode(&self, texel: u8) -> [u8; 3] {
        let texel = usize::from(texel);
        let y = i32::from(self.0[texel >> 6].to_le_bytes()[texel >> 4 & 3]);
        let i = NccWord::new_with_raw_value(self.0[4 + (texel >> 2 & 3)]);
        let q = NccWord::new_with_raw_value(self.0[8 + (texel & 3)]);
        let channel =
            |index| clamp8(y + i32::from(i.channel(index).value() + q.channel(index).value()));
        [channel(2), channel(1), channel(0)]
    }
}

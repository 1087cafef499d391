//! Mipmap levels, decoded for the RSP.
//!
//! An entry is a texel and the one below it, as red, green, blue and alpha bytes. The last row
//! pairs with the first, and each row ends with its first entry again, so that 16 bytes in a row
//! are always the four texels of a bilinear sample.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::ops::Range;

use sst1::Memory;
use sst1::pipeline::texel;
use sst1::state::{Format, Level, Tmu};

use crate::Processor;
use crate::dma::Line;

pub const ENTRY_BYTES: usize = 8;
/// Bounds the time to look a level up, and the memory that decoders take.
const MOST_LEVELS: usize = 128;

/// In every format, a texel is the exclusive or of what its two bytes stand for.
#[derive(PartialEq, Eq)]
struct Decoder {
    format: Format,
    low: [u32; 256],
    high: [u32; 256],
}

struct Decoded {
    level: Level,
    decoder: Rc<Decoder>,
    lines: Box<[Line]>,
    address: u32,
}

/// The levels that were used last.
pub struct Textures {
    /// The most recent is last.
    decoded: Vec<Decoded>,
    budget: usize,
    /// For the TMU's present state: its decoder, and the address of each level or zero.
    decoder: Option<Rc<Decoder>>,
    addresses: [u32; 9],
}

impl Decoder {
    fn new(memory: &Memory, tmu: &Tmu) -> Self {
        let rgba = |stored: usize| {
            let argb = texel::decode(memory, tmu, stored as u16).to_argb();
            argb.rotate_left(8).to_be()
        };
        let low = core::array::from_fn(rgba);
        Self {
            format: tmu.format,
            high: core::array::from_fn(|byte| rgba(byte << 8) ^ low[0]),
            low,
        }
    }

    /// Decodes the row that starts at `address` into `texels`.
    fn row(&self, memory: &Memory, address: u32, texels: &mut [u32]) {
        let texture = &memory.texture;
        let wide =
            |stored: u16| self.low[usize::from(stored & 255)] ^ self.high[usize::from(stored >> 8)];
        if self.format.bytes_log2() == 0 {
            for (address, texel) in (address..).zip(texels) {
                *texel = self.low[usize::from(texture.read8(address))];
            }
        } else if let Some(row) = texture.words()[texture.wrap(address) / 2..].get(..texels.len()) {
            for (&stored, texel) in row.iter().zip(texels) {
                *texel = wide(stored);
            }
        } else {
            for (address, texel) in (address..).step_by(2).zip(texels) {
                *texel = wide(texture.read16(address));
            }
        }
    }

    fn level(&self, memory: &Memory, level: &Level, entries: &mut [[u32; 2]]) {
        let (width, height) = (1 << level.width_log2, 1u32 << level.height_log2);
        let row_bytes = (width as u32) << self.format.bytes_log2();
        let mut buffers = [[0; 256]; 2];
        let [mut upper, mut lower] = buffers.each_mut().map(|buffer| &mut buffer[..width]);
        self.row(memory, level.address, upper);
        for (below, row) in (1..=height).zip(entries.chunks_exact_mut(width + 1)) {
            self.row(
                memory,
                level.address + (below & (height - 1)) * row_bytes,
                lower,
            );
            for (entry, (&upper, &lower)) in row.iter_mut().zip(upper.iter().zip(&*lower)) {
                *entry = [upper, lower];
            }
            row[width] = row[0];
            core::mem::swap(&mut upper, &mut lower);
        }
    }
}

fn lines(level: &Level) -> usize {
    let entries = ((1 << level.width_log2) + 1) << level.height_log2;
    (entries * ENTRY_BYTES).div_ceil(size_of::<Line>())
}

impl Textures {
    pub fn new(budget: usize) -> Self {
        Self {
            decoded: Vec::new(),
            budget,
            decoder: None,
            addresses: [0; 9],
        }
    }

    pub fn bytes(&self) -> usize {
        self.decoded
            .iter()
            .map(|decoded| size_of_val(&*decoded.lines))
            .sum()
    }

    /// To be called when the TMU's state or its tables change.
    pub fn unbind(&mut self) {
        (self.decoder, self.addresses) = (None, [0; 9]);
    }

    /// Drops the levels that hold any of these bytes of texture memory. The RSP must be done with
    /// them.
    pub fn forget(&mut self, memory: &Memory, written: &Range<usize>) {
        self.unbind();
        self.decoded.retain(|Decoded { level, decoder, .. }| {
            let bytes = 1 << (level.width_log2 + level.height_log2) << decoder.format.bytes_log2();
            let distance = |from: u32, to: u32| memory.texture.wrap(to.wrapping_sub(from));
            distance(level.address, written.start as u32) >= bytes
                && distance(written.start as u32, level.address) >= written.len()
        });
    }

    /// Where the RSP finds level `index` of the present texture, or zero if it is not bound.
    #[inline]
    pub fn address(&self, index: usize) -> u32 {
        self.addresses[index]
    }

    /// Gives level `index` an address. Returns whether there was room.
    #[inline(never)]
    pub fn bind(
        &mut self,
        memory: &Memory,
        tmu: &Tmu,
        index: usize,
        processor: &mut impl Processor,
    ) -> bool {
        let (level, decoder) = (tmu.levels[index], self.decoder(memory, tmu));
        let is_same =
            |known: &Decoded| known.level == level && Rc::ptr_eq(&known.decoder, &decoder);
        let decoded = match self.decoded.iter().rposition(is_same) {
            Some(position) => self.decoded.remove(position),
            None => {
                let bytes = self.bytes() + lines(&level) * size_of::<Line>();
                if bytes > self.budget || self.decoded.len() == MOST_LEVELS {
                    return false;
                }
                let Ok(mut lines) = bytemuck::try_zeroed_slice_box::<Line>(lines(&level)) else {
                    return false;
                };
                decoder.level(memory, &level, bytemuck::cast_slice_mut(&mut lines));
                rcp::cache::write_back(&lines);
                let address = processor.address(bytemuck::cast_slice(&lines));
                Decoded {
                    level,
                    decoder,
                    lines,
                    address,
                }
            }
        };
        self.addresses[index] = decoded.address;
        self.decoded.push(decoded);
        true
    }

    /// Drops the level that was used longest ago, unless it is bound. The RSP must be idle.
    /// Returns whether there was one.
    #[inline(never)]
    pub fn evict(&mut self) -> bool {
        let oldest = self.decoded.first();
        let is_free = oldest.is_some_and(|oldest| !self.addresses.contains(&oldest.address));
        if is_free {
            self.decoded.remove(0);
        }
        is_free
    }

    /// Equal decoders are one, so that a palette that comes back finds its levels again.
    fn decoder(&mut self, memory: &Memory, tmu: &Tmu) -> Rc<Decoder> {
        use Format::{AlphaPalette88, Ayiq8422, Palette8, Yiq422};
        let known = self.decoded.iter().rev().map(|decoded| &decoded.decoder);
        let mut known = known.filter(|known| known.format == tmu.format).peekable();
        let find = || match known.peek() {
            Some(&any) if !matches!(tmu.format, Yiq422 | Ayiq8422 | Palette8 | AlphaPalette88) => {
                any.clone()
            }
            _ => {
                let new = Decoder::new(memory, tmu);
                known
                    .find(|known| ***known == new)
                    .map_or_else(|| Rc::new(new), Rc::clone)
            }
        };
        self.decoder.get_or_insert_with(find).clone()
    }
}

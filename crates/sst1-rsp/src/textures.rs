//! Keeps the mipmap levels that were used last, [decoded](crate::decode) for the RSP.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::ops::Range;

use rcp::cache::Line;
use sst1::Memory;
use sst1::state::{Format, Level, Tmu};

use crate::Processor;
use crate::decode::{self, Colors};
use crate::ring::Ring;

/// Bounds the time to look a level up, and the memory that colour tables take.
const MAX_LEVELS: usize = 128;

struct Decoded {
    level: Level,
    format: Format,
    /// Equal tables are one, so that a palette that comes back finds its levels again.
    colors: Option<Rc<Colors>>,
    /// Empty to the CPU: the entries are in its capacity, where only the RSP reads them.
    lines: Vec<Line>,
    address: u32,
    /// The clock when it was last bound.
    used: u64,
}

pub struct Textures {
    decoded: Vec<Decoded>,
    /// Counts the levels bound.
    clock: u64,
    budget: usize,
    /// For the TMU's present state: its colours, and the address of each level or zero.
    colors: Option<Rc<Colors>>,
    addresses: [u32; 9],
}

impl Textures {
    pub fn new(budget: usize) -> Self {
        Self {
            decoded: Vec::new(),
            clock: 0,
            budget,
            colors: None,
            addresses: [0; 9],
        }
    }

    pub fn bytes(&self) -> usize {
        let lines = self.decoded.iter().map(|decoded| decoded.lines.capacity());
        lines.sum::<usize>() * size_of::<Line>()
    }

    /// To be called when the TMU's state or its tables change.
    pub fn unbind(&mut self) {
        (self.colors, self.addresses) = (None, [0; 9]);
    }

    /// Drops the levels that hold any of these bytes of texture memory. The RSP must be done with
    /// them.
    #[inline(never)]
    pub fn forget(&mut self, memory: &Memory, written: &Range<usize>) {
        self.unbind();
        self.decoded.retain(|Decoded { level, format, .. }| {
            let bytes = 1 << (level.width_log2 + level.height_log2) << format.bytes_log2();
            let distance = |from: u32, to: u32| memory.texture.wrap(to.wrapping_sub(from));
            distance(level.address, written.start as u32) >= bytes
                && distance(written.start as u32, level.address) >= written.len()
        });
    }

    /// Where the RSP finds level `index` of the present texture, or zero if it is not bound.
    #[inline(always)]
    pub fn address(&self, index: usize) -> u32 {
        self.addresses.get(index).copied().unwrap_or(0)
    }

    /// Gives level `index` an address. The RSP must be running. Returns whether there was room.
    #[inline(never)]
    pub fn bind(
        &mut self,
        ring: &mut Ring<impl Processor>,
        memory: &Memory,
        tmu: &Tmu,
        index: usize,
    ) -> bool {
        if self.colors.is_none() && decode::fields(tmu.format).is_none() {
            self.colors = Some(self.find_colors(memory, tmu));
        }
        let (level, colors) = (&tmu.levels[index], self.colors.as_ref().map(Rc::as_ptr));
        let is_same = |known: &Decoded| {
            known.level == *level
                && known.format == tmu.format
                && known.colors.as_ref().map(Rc::as_ptr) == colors
        };
        let position = self.decoded.iter().position(is_same);
        let Some(position) = position.or_else(|| self.decode(ring, memory, tmu, level)) else {
            return false;
        };
        self.clock += 1;
        self.decoded[position].used = self.clock;
        self.addresses[index] = self.decoded[position].address;
        true
    }

    /// Adds a level if there is room, and tells where.
    #[inline(never)]
    fn decode(
        &mut self,
        ring: &mut Ring<impl Processor>,
        memory: &Memory,
        tmu: &Tmu,
        level: &Level,
    ) -> Option<usize> {
        // No level of the chip is larger, and the sizes below could overflow for one that was.
        if level.width_log2.max(level.height_log2) > 8 {
            return None;
        }
        let (count, mut lines) = (decode::lines(level), Vec::new());
        let bytes = count * size_of::<Line>();
        let is_full = self.bytes() + bytes > self.budget || self.decoded.len() == MAX_LEVELS;
        if is_full || !ring.processor.can_spare(bytes) {
            return None;
        }
        lines.try_reserve_exact(count).ok()?;
        let room = &mut lines.spare_capacity_mut()[..count];
        let fields = decode::fields(tmu.format).filter(|_| decode::suits_rsp(memory, level));
        match fields {
            Some(_) => rcp::cache::flush(room),
            None => decode::on_cpu(memory, tmu, self.colors.as_deref(), level, room),
        }
        let address = ring.processor.address(core::ptr::slice_from_raw_parts(
            room.as_mut_ptr().cast(),
            bytes,
        ));
        if let Some(fields) = fields {
            decode::on_rsp(ring, memory, fields, level, address);
        }
        self.decoded.push(Decoded {
            level: *level,
            format: tmu.format,
            colors: self.colors.clone(),
            lines,
            address,
            used: 0,
        });
        Some(self.decoded.len() - 1)
    }

    /// Drops the unbound level that was used longest ago. The RSP must be idle.
    /// Returns whether there was one.
    #[inline(never)]
    pub fn evict(&mut self) -> bool {
        let unbound = (0..self.decoded.len())
            .filter(|&index| !self.addresses.contains(&self.decoded[index].address));
        let oldest = unbound.min_by_key(|&index| self.decoded[index].used);
        oldest
            .map(|index| self.decoded.swap_remove(index))
            .is_some()
    }

    #[inline(never)]
    fn find_colors(&self, memory: &Memory, tmu: &Tmu) -> Rc<Colors> {
        use Format::{AlphaPalette88, Ayiq8422, Palette8, Yiq422};
        let alike = self
            .decoded
            .iter()
            .filter(|decoded| decoded.format == tmu.format);
        let mut known = alike
            .filter_map(|decoded| decoded.colors.as_ref())
            .peekable();
        match known.peek() {
            Some(&any) if !matches!(tmu.format, Yiq422 | Ayiq8422 | Palette8 | AlphaPalette88) => {
                any.clone()
            }
            _ => {
                let new = decode::colors(memory, tmu);
                known
                    .find(|known| ***known == new)
                    .map_or_else(|| Rc::new(new), Rc::clone)
            }
        }
    }
}

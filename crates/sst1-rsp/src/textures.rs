//! Keeps the mipmap levels that were used last, [decoded](crate::decode) for the RSP.
//!
//! A game's frame meets hundreds of levels, and more than fit. So they are found by a hash, and
//! dropped without stopping the RSP: a *hand* goes round them, and drops one that has not been bound
//! since it last came by. The RSP is nearly always past the packets of that time.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use rcp::cache::Line;
use sst1::Memory;
use sst1::state::{Level, Tmu};

use crate::Processor;
use crate::decode::{self, Texels};
use crate::ring::{Position, Ring};
use crate::tables::Tables;

const MAX_LEVELS: usize = 1024;
const CHAINS: usize = 256;
/// Ends a chain.
const NONE: u16 = u16::MAX;

/// All that a level's entries depend on, besides texture memory.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key {
    /// Its address in 22 bits, and above that log2 of its width and of its height in four each.
    place: u32,
    /// Its format, and above that the id of its colour table, if it has one.
    colors: u64,
}

struct Decoded {
    key: Key,
    /// The next level whose key has this hash.
    next: u16,
    /// It has been bound since the hand last came by, which was at `idle_from`.
    is_used: bool,
    idle_from: Position,
    address: u32,
    /// The bytes of texture memory that it is made of.
    source_bytes: u32,
    /// The entries are in its spare capacity, where only the RSP reads them. It is empty unless the
    /// level's texels had to be [joined](decode::join).
    lines: Vec<Line>,
}

pub struct Textures {
    /// For the TMU's present state: the address of each level, or zero.
    addresses: [u32; 9],
    decoded: Vec<Decoded>,
    chains: Box<[u16; CHAINS]>,
    hand: usize,
    bytes: usize,
    budget: usize,
    tables: Tables,
}

impl Key {
    #[inline(always)]
    fn chain(&self) -> usize {
        (self
            .place
            .wrapping_add(self.colors as u32)
            .wrapping_mul(0x9E37_79B1)
            >> 24) as usize
    }
}

impl Textures {
    pub fn new(budget: usize) -> Self {
        Self {
            addresses: [0; 9],
            decoded: Vec::new(),
            chains: Box::new([NONE; CHAINS]),
            hand: 0,
            bytes: 0,
            budget,
            tables: Tables::default(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// To be called when the TMU's state changes.
    #[inline(always)]
    pub fn unbind(&mut self) {
        self.addresses = [0; 9];
    }

    /// To be called when the palette or an NCC table changes.
    pub fn tables_changed(&mut self) {
        self.unbind();
        self.tables.reloaded();
    }

    /// Drops the levels that hold any of these bytes of texture memory. The RSP must be done with
    /// them.
    #[inline(never)]
    pub fn forget(&mut self, memory: &Memory, written: &Range<usize>) {
        self.unbind();
        let distance = |from: u32, to: u32| memory.texture.wrap(to.wrapping_sub(from));
        for index in (0..self.decoded.len()).rev() {
            let Decoded {
                key, source_bytes, ..
            } = self.decoded[index];
            if distance(key.place, written.start as u32) < source_bytes as usize
                || distance(written.start as u32, key.place) < written.len()
            {
                self.remove(index);
            }
        }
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
        let level = &tmu.levels[index];
        // No level of the chip is larger, and neither the key nor the sizes have room for one.
        if level.width_log2.max(level.height_log2) > 8 {
            return false;
        }
        let table = match Texels::of(tmu.format).has_table() {
            true => self.tables.id(ring, memory, tmu),
            false => 0,
        };
        let size = u32::from(level.width_log2) << 4 | u32::from(level.height_log2);
        let key = Key {
            place: size << 22 | memory.texture.wrap(level.address) as u32,
            colors: u64::from(table) << 8 | tmu.format as u64,
        };
        let mut link = self.chains[key.chain()];
        let address = loop {
            match self.decoded.get_mut(usize::from(link)) {
                Some(known) if known.key == key => {
                    known.is_used = true;
                    break known.address;
                }
                Some(other) => link = other.next,
                None => break self.add(ring, memory, tmu, level, key),
            }
        };
        self.addresses[index] = address;
        address != 0
    }

    /// Decodes a level, and gives its address; zero if there is no room.
    #[inline(never)]
    fn add(
        &mut self,
        ring: &mut Ring<impl Processor>,
        memory: &Memory,
        tmu: &Tmu,
        level: &Level,
        key: Key,
    ) -> u32 {
        let source_bytes = 1 << (level.width_log2 + level.height_log2) << tmu.format.bytes_log2();
        let broken = decode::broken_lines(&memory.texture, level.address, source_bytes);
        let (count, mut lines) = (broken.len() + decode::lines(level), Vec::new());
        let bytes = count * size_of::<Line>();
        while self.bytes + bytes > self.budget
            || self.decoded.len() == MAX_LEVELS
            || !ring.processor.can_spare(bytes)
            || lines.try_reserve_exact(count).is_err()
        {
            if bytes > self.budget || !self.evict(ring) {
                return 0;
            }
        }
        let start = memory.texture.wrap(level.address);
        let source = if broken.is_empty() {
            let words = memory.texture.lend_until(ring.fence());
            ring.processor.address_of_pixels(words) + start as u32
        } else {
            let copy = decode::join(&mut ring.processor, &memory.texture, broken, &mut lines);
            copy + (start % size_of::<Line>()) as u32
        };
        let room = &mut lines.spare_capacity_mut()[..decode::lines(level)];
        let entries = core::ptr::slice_from_raw_parts(room.as_mut_ptr().cast(), size_of_val(room));
        let (address, texels) = (ring.processor.address(entries), Texels::of(tmu.format));
        rcp::cache::flush(room);
        if texels.has_table() {
            self.tables.load(ring, (key.colors >> 8) as u32);
        }
        decode::send(ring, texels, level, source, address);
        self.bytes += bytes;
        self.decoded.push(Decoded {
            key,
            next: NONE,
            is_used: true,
            idle_from: Position::default(),
            address,
            source_bytes: source_bytes as u32,
            lines,
        });
        self.link(self.decoded.len() - 1);
        address
    }

    /// Drops a level that is not bound. Returns whether there was one.
    #[inline(never)]
    fn evict(&mut self, ring: &mut Ring<impl Processor>) -> bool {
        let count = self.decoded.len();
        for _ in 0..2 * count {
            self.hand = if self.hand + 1 < count {
                self.hand + 1
            } else {
                0
            };
            let level = &mut self.decoded[self.hand];
            if !level.is_used {
                ring.wait_for(level.idle_from);
                self.remove(self.hand);
                return true;
            }
            (level.is_used, level.idle_from) =
                (self.addresses.contains(&level.address), ring.position());
        }
        false
    }

    /// The last level takes its place.
    fn remove(&mut self, index: usize) {
        let last = self.decoded.len() - 1;
        self.unlink(index);
        if index != last {
            self.unlink(last);
        }
        let level = self.decoded.swap_remove(index);
        self.bytes -= level.lines.capacity() * size_of::<Line>();
        if index != last {
            self.link(index);
        }
    }

    fn link(&mut self, index: usize) {
        let level = &mut self.decoded[index];
        level.next = core::mem::replace(&mut self.chains[level.key.chain()], index as u16);
    }

    #[inline(never)]
    fn unlink(&mut self, index: usize) {
        let Decoded { key, next, .. } = self.decoded[index];
        let mut link = &mut self.chains[key.chain()];
        while usize::from(*link) != index {
            let following = usize::from(*link);
            link = &mut self.decoded[following].next;
        }
        *link = next;
    }
}

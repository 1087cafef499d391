//! From register writes to decoded state, and word of it to the back end.
//!
//! A write only marks what it makes stale. Decoding waits for the next triangle, and is mostly
//! spared even then: programs go back and forth between a few states, which [`Recent`] keeps, and
//! change little else than the constant colours and the texture's base.

use alloc::boxed::Box;
use core::num::NonZeroU32;

use super::Chip;
use crate::reg::{AlphaMode, FbzMode, LfbMode, Register, TLod, TexBaseAddr};
use crate::state::{Dither, Fbi, Registers, Source, Stipple, Target, Tmu};
use crate::{Backend, Changes, Color, State, reg};

/// The bits of [`Chip::stale`].
pub mod stale {
    pub const FBI: u8 = 1 << 0;
    pub const COLORS: u8 = 1 << 1;
    pub const TMU: u8 = 1 << 2;
    pub const TEXTURE_BASE: u8 = 1 << 3;
    pub const TEXELS: u8 = 1 << 4;
    pub const TEXEL_TABLES: u8 = 1 << 5;
    pub const FOG_TABLE: u8 = 1 << 6;
}

const SLOTS: usize = Changes::RECENT_STATES;

/// The FBI's states that were decoded last. Each has the slot that its id gives.
pub struct Recent {
    slots: Box<[Slot; SLOTS]>,
    last_id: NonZeroU32,
    /// Where to look first, by a hash of the modes.
    hints: [u8; 64],
    /// A hash of all that each slot is for, so that a search need not read the slots.
    hashes: Box<[u32; SLOTS]>,
}

#[derive(Clone)]
#[repr(C)]
pub struct Slot {
    /// What [`Registers::fbi_modes`] gave.
    modes: [u32; 15],
    /// The front buffer, plus [`FOR_LFB`]; or else [`EMPTY`].
    variant: u32,
    pub id: NonZeroU32,
    family: NonZeroU32,
    pub fbi: Fbi,
    pub target: Target,
}

/// The state is for LFB writes through the pipeline.
pub const FOR_LFB: u32 = 4;
const EMPTY: u32 = u32::MAX;

impl Recent {
    pub fn new() -> Self {
        let empty = Slot {
            modes: [0; 15],
            variant: EMPTY,
            id: NonZeroU32::MIN,
            family: NonZeroU32::MIN,
            fbi: Fbi::decode(&Registers::ZERO),
            target: Target::default(),
        };
        Self {
            slots: Box::new(core::array::from_fn(|_| empty.clone())),
            last_id: NonZeroU32::MIN,
            hints: [0; 64],
            hashes: Box::new([0; SLOTS]),
        }
    }

    /// To be called when the buffers move.
    pub fn clear(&mut self) {
        self.slots.iter_mut().for_each(|slot| slot.variant = EMPTY);
    }

    #[inline(always)]
    pub fn slot(&self, index: usize) -> &Slot {
        &self.slots[index % SLOTS]
    }
}

impl Slot {
    #[inline(always)]
    fn holds(&self, modes: &[u32; 15], variant: u32) -> bool {
        // With a length that it knows, the compiler unrolls this into a quarter of a kilobyte.
        let modes = core::hint::black_box(&modes[..]);
        self.variant == variant && modes.iter().zip(&self.modes).all(|(new, old)| new == old)
    }
}

impl Chip {
    /// The index of the slot with the FBI's present state, apart from its two constant colours and
    /// the stipple's bits. `purpose` is zero or [`FOR_LFB`].
    #[inline(always)]
    pub(super) fn recall(&mut self, purpose: u32) -> usize {
        let (modes, variant) = (self.registers.fbi_modes(), self.buffers.front() | purpose);
        let mixed = (modes[0] ^ modes[2].rotate_left(13)) ^ modes[3].wrapping_add(variant) << 7;
        let hash = (mixed.wrapping_mul(0x9E37_79B1) >> 26) as usize;
        let hint = usize::from(self.recent.hints[hash]);
        if self.recent.slot(hint).holds(modes, variant) {
            hint
        } else {
            self.search(variant, hash)
        }
    }

    #[inline(never)]
    fn search(&mut self, variant: u32, hint: usize) -> usize {
        let (modes, recent) = (self.registers.fbi_modes(), &self.recent);
        let mix = |hash: u32, &word| (hash << 5).wrapping_sub(hash) ^ word;
        let hash = core::hint::black_box(&modes[..]).iter().fold(variant, mix);
        let is_it = |&index: &usize| {
            recent.hashes[index] == hash && recent.slots[index].holds(modes, variant)
        };
        let index = (0..SLOTS)
            .find(is_it)
            .unwrap_or_else(|| self.decode_fbi(variant));
        (self.recent.hints[hint], self.recent.hashes[index]) = (index as u8, hash);
        index
    }

    /// Replaces the oldest slot, and tells which that is.
    #[inline(never)]
    fn decode_fbi(&mut self, variant: u32) -> usize {
        let (registers, mut fbi) = (&self.registers, Fbi::decode(&self.registers));
        let buffer = if variant & FOR_LFB == 0 {
            registers.get::<FbzMode>().draw_buffer()
        } else {
            // The written colour is the combiners' "other", whatever is selected.
            (fbi.path.other_rgb, fbi.path.other_alpha) = (Source::Iterated, Source::Iterated);
            registers.get::<LfbMode>().write_buffer()
        };
        let plane = self.color_plane(buffer);
        let recent = &mut self.recent;
        let id = recent.last_id.checked_add(1).unwrap_or(NonZeroU32::MIN);
        let (modes, last) = (
            registers.fbi_modes(),
            recent.slot(recent.last_id.get() as usize),
        );
        let without_reference = |word| AlphaMode::from_word(word).with_reference(0).raw_value();
        // The first four modes are fbzColorPath, fogMode, alphaMode and fbzMode.
        let differing = (last.modes[0] ^ modes[0])
            | (last.modes[1] ^ modes[1])
            | (last.modes[3] ^ modes[3])
            | without_reference(last.modes[2] ^ modes[2]);
        let is_related = differing == 0 && variant == last.variant && variant & FOR_LFB == 0;
        let (family, index) = (
            if is_related { last.family } else { id },
            id.get() as usize % SLOTS,
        );
        let slot = &mut recent.slots[index];
        (slot.modes, slot.variant, slot.id, slot.family) = (*modes, variant, id, family);
        slot.target = Target::decode(registers, &fbi, &self.memory.frame, plane);
        (slot.fbi, recent.last_id) = (fbi, id);
        index
    }

    /// Brings `state` and the back end up to date.
    #[inline(never)]
    pub(super) fn report_changes(&mut self, backend: &mut dyn Backend) {
        /// Only in a function of its own does the compiler know that the two cannot overlap. It then
        /// copies inline, where it would call `memmove`, far away in the instruction cache.
        #[inline(never)]
        fn copy(slot: &Slot, state: &mut State) {
            state.fbi = slot.fbi;
            state.target = slot.target.clone();
        }

        if self.stale & stale::FBI != 0 {
            let index = self.recall(0);
            let slot = self.recent.slot(index);
            copy(slot, &mut self.state);
            self.registers.copy_stipple(&mut self.state.fbi);
            (self.fbi_id, self.fbi_family) = (Some(slot.id), Some(slot.family));
            // Two of the FBI's switches reach the TMU: texturing, and the dither for its LOD.
            let switches = (self.registers.texturing(), slot.fbi.dither != Dither::Off);
            if core::mem::replace(&mut self.tmu_switches, switches) != switches {
                self.stale |= stale::TMU;
            }
        }
        self.registers.copy_colors(&mut self.state.fbi);
        if self.stale & (stale::TMU | stale::TEXTURE_BASE) != 0 {
            self.update_tmu();
        }
        let changes = self.take_changes();
        backend.changed(&mut self.memory, &self.state, &changes);
    }

    #[inline(never)]
    fn update_tmu(&mut self) {
        let moves_whole =
            self.stale & stale::TMU == 0 && !self.registers.get::<TLod>().several_bases();
        match &mut self.state.tmu {
            Some(Tmu { levels, .. }) if moves_whole => {
                let base = self.registers.get::<TexBaseAddr>().units().value() * 8;
                let distance = base.wrapping_sub(levels[0].address);
                for level in levels {
                    level.address = level.address.wrapping_add(distance);
                }
            }
            tmu => *tmu = Tmu::decode(&self.registers),
        }
    }

    /// What the back end is about to be told.
    #[inline(always)]
    pub(super) fn take_changes(&mut self) -> Changes {
        let stale = core::mem::take(&mut self.stale);
        self.busy = true;
        Changes {
            fbi: stale & (stale::FBI | stale::COLORS) != 0,
            fbi_id: self.fbi_id,
            fbi_family: self.fbi_family,
            tmu: stale & (stale::TMU | stale::TEXTURE_BASE) != 0,
            texels: core::mem::take(&mut self.written_texels),
            texel_tables: stale & stale::TEXEL_TABLES != 0,
            fog_table: stale & stale::FOG_TABLE != 0,
        }
    }

    /// The back end is to be told that everything has changed.
    pub(super) fn change_all(&mut self) {
        (self.stale, self.written_texels) = (u8::MAX, Changes::all(&self.memory).texels);
    }
}

impl Registers {
    /// A rotating stipple has other bits at each triangle, so they are no part of a remembered state.
    #[inline(always)]
    pub(super) fn copy_stipple(&self, fbi: &mut Fbi) {
        if let Some(Stipple::Pattern(bits) | Stipple::Rotating(bits)) = &mut fbi.stipple {
            *bits = self[reg::STIPPLE];
        }
    }

    #[inline(always)]
    pub(super) fn copy_colors(&self, fbi: &mut Fbi) {
        fbi.path.color0 = Color::from_argb(self[reg::COLOR0]);
        fbi.path.color1 = Color::from_argb(self[reg::COLOR1]);
    }
}

//! The colour tables of the formats that look a byte up, kept for the RSP to fetch.
//!
//! A table is known by its contents. So a palette that is loaded again, as games do for each
//! texture, finds the levels that were decoded with it before.

use alloc::boxed::Box;
use alloc::vec::Vec;

use rcp::Aligned;
use sst1::Memory;
use sst1::pipeline::texel;
use sst1::state::{Format, Tmu};

use crate::Processor;
use crate::microcode::AT_RECIPROCALS;
use crate::ring::{Position, Ring};

const MAX_TABLES: usize = 32;
/// The first three kinds of table are those that the program loads.
const LOADED_KINDS: usize = 3;

/// What the low byte of a stored texel stands for, as big-endian RGBA.
type Colors = Aligned<[u32; 256]>;

struct Table {
    colors: Box<Colors>,
    hash: u32,
    id: u32,
    /// No packet from here on reads it.
    idle_from: Position,
}

#[derive(Default)]
pub struct Tables {
    /// Each has the place that its id gives. Ids count up from one.
    tables: Vec<Table>,
    last_id: u32,
    /// For each [`kind`], the id of its present colours, or zero.
    present: [u32; 8],
}

/// Formats with the same colours are one kind, whether or not a high byte replaces their alpha.
#[inline(always)]
fn kind(tmu: &Tmu) -> usize {
    match tmu.format {
        Format::Yiq422 | Format::Ayiq8422 => usize::from(tmu.ncc_table & 1),
        Format::Palette8 | Format::AlphaPalette88 => 2,
        Format::Rgb332 | Format::Argb8332 => 3,
        Format::Intensity8 | Format::AlphaIntensity88 => 4,
        Format::Alpha8 => 5,
        Format::AlphaIntensity44 => 6,
        _ => 7,
    }
}

fn place(id: u32) -> usize {
    id.wrapping_sub(1) as usize % MAX_TABLES
}

impl Tables {
    /// To be called when the palette or an NCC table changes.
    pub fn reloaded(&mut self) {
        self.present[..LOADED_KINDS].fill(0);
    }

    /// Names the colours of the TMU's format. No other colours get this id.
    #[inline(always)]
    pub fn id(&mut self, ring: &mut Ring<impl Processor>, memory: &Memory, tmu: &Tmu) -> u32 {
        let kind = kind(tmu);
        if self.present[kind] == 0 {
            self.present[kind] = self.find(ring, memory, tmu);
        }
        self.present[kind]
    }

    #[inline(never)]
    fn find(&mut self, ring: &mut Ring<impl Processor>, memory: &Memory, tmu: &Tmu) -> u32 {
        let mut colors = Aligned([0u32; 256]);
        if matches!(tmu.format, Format::Palette8 | Format::AlphaPalette88) {
            for (color, &[red, green, blue]) in colors.0.iter_mut().zip(&memory.palette) {
                *color = u32::from_ne_bytes([red, green, blue, 255]);
            }
        } else {
            for (color, stored) in colors.0.iter_mut().zip(0xFF00..=0xFFFF) {
                *color = rgba(memory, tmu, stored).to_be();
            }
        }
        let hash =
            (colors.0.iter()).fold(0u32, |hash, &color| (hash << 5).wrapping_sub(hash) ^ color);
        let is_same = |table: &&Table| {
            table.hash == hash && table.colors.0.iter().zip(&colors.0).all(|(a, b)| a == b)
        };
        if let Some(table) = self.tables.iter().find(is_same) {
            return table.id;
        }

        self.last_id = self.last_id.checked_add(1).unwrap_or(1);
        let (id, place) = (self.last_id, place(self.last_id));
        if let Some(oldest) = self.tables.get_mut(place) {
            ring.wait_for(oldest.idle_from);
            for present in self.present.iter_mut().filter(|id| **id == oldest.id) {
                *present = 0;
            }
            (*oldest.colors, oldest.hash, oldest.id) = (colors, hash, id);
        } else {
            self.tables.push(Table {
                colors: Box::new(colors),
                hash,
                id,
                idle_from: Position::default(),
            });
        }
        rcp::cache::flush(&self.tables[place].colors.0);
        id
    }

    /// Has the RSP fetch a present table, in the place of the reciprocals.
    pub fn load(&mut self, ring: &mut Ring<impl Processor>, id: u32) {
        let table = &mut self.tables[place(id)];
        ring.load(AT_RECIPROCALS, bytemuck::cast_slice(&table.colors.0));
        table.idle_from = ring.position();
    }
}

/// The colour of a `stored` texel, with red in the top byte.
#[inline(never)]
fn rgba(memory: &Memory, tmu: &Tmu, stored: u16) -> u32 {
    texel::decode(memory, tmu, stored).to_argb().rotate_left(8)
}

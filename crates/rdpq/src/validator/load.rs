//! Checks of tiles and of loads into TMEM.

use super::Validator;
use super::finding::{Problem, Problems};
use crate::command::{field, op};

const TMEM_WORDS: u32 = 512;
const UPPER_HALF: u32 = TMEM_WORDS / 2;
const LONGEST_BLOCK: u32 = 2048;
/// Rows of about this many bytes hang the RDP if their image is misaligned.
const LONG_ROW_BYTES: u32 = 58;

/// A set of TMEM's 8-byte words.
#[derive(Clone, Copy, Default)]
pub struct TmemWords([u64; 8]);

impl TmemWords {
    fn add(&mut self, start: u32, len: u32) {
        for (bits, first) in self.0.iter_mut().zip((0..).step_by(64)) {
            let below = |end: u32| match end.saturating_sub(first) {
                64.. => u64::MAX,
                count => (1 << count) - 1,
            };
            *bits |= below(start + len) & !below(start);
        }
    }

    fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).any(|(a, b)| a & b != 0)
    }
}

/// A tile descriptor.
#[derive(Clone, Copy, Default)]
pub struct Tile {
    /// Its SET_TILE, or 0.
    layout: u64,
    /// Rows, once a load or SET_TILE_SIZE has given it a size.
    rows: Option<u32>,
}

impl Tile {
    pub fn is_set(self) -> bool {
        self.layout != 0 && self.rows.is_some()
    }

    fn kind(self) -> u32 {
        field(self.layout, 53, 3)
    }

    pub fn is_yuv(self) -> bool {
        self.kind() == 1
    }

    pub fn is_indexed(self) -> bool {
        self.kind() == 2
    }

    /// Whether each texel lies in both halves of TMEM.
    fn is_halved(self) -> bool {
        self.is_yuv() || field(self.layout, 51, 2) == 3
    }

    pub fn can_be_copied(self) -> bool {
        self.kind() <= 2 && field(self.layout, 51, 2) != 3
    }

    fn start(self) -> u32 {
        field(self.layout, 32, 9)
    }

    fn words(self) -> u32 {
        field(self.layout, 41, 9) * self.rows.unwrap_or(0)
    }

    fn add_to(self, set: &mut TmemWords, words: u32) {
        set.add(self.start(), words);
        if self.is_halved() {
            set.add(self.start() + UPPER_HALF, words);
        }
    }
}

/// The first and last column or row of a load, from the bit where the last one starts.
fn ends(word: u64, low: u32) -> (u32, u32) {
    (field(word, low + 32, 12), field(word, low, 12))
}

fn count((first, last): (u32, u32)) -> u32 {
    (last / 4 + 1).saturating_sub(first / 4)
}

impl Validator {
    pub(super) fn change_tile(&mut self, opcode: u8, word: u64, problems: &mut Problems) {
        let index = field(word, 24, 3);
        problems.add_if(self.tiles_busy & 1 << index != 0, Problem::MissingSyncTile);
        self.tiles_counted &= !(1 << index);
        let tile = &mut self.tiles[index as usize];
        match opcode {
            op::SET_TILE => tile.layout = word,
            op::LOAD_BLOCK => tile.rows = Some(1),
            _ => tile.rows = Some(count(ends(word, 0))),
        }
    }

    /// Marks what a primitive reads through a tile.
    pub(super) fn use_tile(&mut self, index: u32) -> Tile {
        let tile = self.tiles[index as usize];
        self.tiles_busy |= 1 << index;
        if self.tiles_counted & 1 << index == 0 {
            self.tiles_counted |= 1 << index;
            tile.add_to(&mut self.tmem_busy, tile.words());
            if tile.is_indexed() {
                // CI4 has one of 16 palettes.
                let (first, len) = match field(tile.layout, 51, 2) {
                    0 => (field(tile.layout, 20, 4) * 16, 16),
                    _ => (0, 256),
                };
                self.tmem_busy.add(UPPER_HALF + first, len);
            }
        }
        tile
    }

    /// Checks a load, and tells how many bytes it reads.
    pub(super) fn load(&mut self, opcode: u8, word: u64, problems: &mut Problems) -> u32 {
        let tile = self.tiles[field(word, 24, 3) as usize];
        problems.add_if(!tile.is_set(), Problem::TileNotSet);
        let Some(image) = self.texture_image else {
            problems.add(Problem::NoTextureImage);
            return 0;
        };
        let (columns, rows) = (ends(word, 12), ends(word, 0));
        let (row_texels, row_count) = match opcode {
            op::LOAD_BLOCK => ((columns.1 + 1).saturating_sub(columns.0), 1),
            _ => (count(columns), count(rows)),
        };
        let row_bytes = (row_texels * image.bits()).div_ceil(8);
        let words = match opcode {
            op::LOAD_TLUT => {
                problems.add_if(row_texels == 0 || row_count > 1, Problem::PaletteRange);
                problems.add_if(tile.start() < UPPER_HALF, Problem::PaletteInLowTmem);
                row_texels
            }
            op::LOAD_BLOCK => {
                problems.add_if(row_texels > LONGEST_BLOCK, Problem::BlockTooLong);
                row_bytes.div_ceil(8) >> u32::from(tile.is_halved())
            }
            _ => tile.words(),
        };
        problems.add_if(
            image.bits() == 4 && opcode != op::LOAD_BLOCK,
            Problem::LoadFrom4Bits,
        );
        let is_misaligned = (1..8).contains(&(image.address() % 16));
        problems.add_if(
            is_misaligned && row_bytes >= LONG_ROW_BYTES,
            Problem::MisalignedLoad,
        );
        let room = if tile.is_halved() {
            UPPER_HALF
        } else {
            TMEM_WORDS
        };
        problems.add_if(tile.start() + words > room, Problem::TmemOverflow);

        let mut written = TmemWords::default();
        tile.add_to(&mut written, words);
        problems.add_if(written.meets(&self.tmem_busy), Problem::MissingSyncLoad);
        row_bytes * row_count
    }
}

//! Rectangles and sets of tiles.

use alloc::vec::Vec;

/// A rectangle of tiles. `right` and `bottom` are exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tiles {
    /// The first column.
    pub left: u8,
    /// The first row.
    pub top: u8,
    /// The column after the last.
    pub right: u8,
    /// The row after the last.
    pub bottom: u8,
}

impl Tiles {
    /// How many tiles it holds.
    #[inline]
    pub fn count(self) -> u32 {
        u32::from(self.right - self.left) * u32::from(self.bottom - self.top)
    }

    /// Whether they have a tile in common.
    #[inline]
    pub fn overlaps(&self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// A bit for each column.
    #[inline]
    fn columns(self) -> u64 {
        let below = |column: u8| 1u64.unbounded_shl(column.into());
        below(self.right).wrapping_sub(below(self.left))
    }

    /// The least rectangle that holds both.
    fn join(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

/// Any set of tiles in a grid of up to [`TileSet::SIDE`] columns and rows.
#[derive(Clone, Debug)]
pub struct TileSet {
    /// A bit for each column. Rows past the end are empty.
    pub(super) rows: Vec<u64>,
}

impl TileSet {
    /// The most columns, and the most rows.
    pub const SIDE: usize = 64;
    /// No tile.
    pub const EMPTY: Self = Self { rows: Vec::new() };

    /// Adds every tile of `tiles`.
    #[inline(always)]
    pub fn insert(&mut self, tiles: Tiles) {
        let (columns, bottom) = (tiles.columns(), usize::from(tiles.bottom));
        if self.rows.len() < bottom {
            self.grow(bottom);
        }
        for row in &mut self.rows[tiles.top.into()..bottom] {
            *row |= columns;
        }
    }

    #[cold]
    fn grow(&mut self, rows: usize) {
        self.rows.resize(rows.next_multiple_of(16), 0);
    }

    /// Empties it, and keeps the memory.
    pub fn clear(&mut self) {
        self.rows.fill(0);
    }

    /// Few rectangles that hold the set, for work that is harmless on other tiles and when done
    /// twice. Two become one if that takes in no more than `spare` further tiles.
    pub fn cover(&self, spare: u32) -> Vec<Tiles> {
        let mut cover = Vec::<Tiles>::with_capacity(16);
        for tiles in self.rectangles() {
            let is_near = |known: &&mut Tiles| {
                known.join(tiles).count() <= known.count() + tiles.count() + spare
            };
            match cover.iter_mut().rfind(is_near) {
                Some(known) => *known = known.join(tiles),
                None => cover.push(tiles),
            }
        }
        cover
    }

    /// Whether it holds that tile.
    pub fn contains(&self, column: u8, row: u8) -> bool {
        let columns = self.rows.get(usize::from(row)).unwrap_or(&0);
        columns.unbounded_shr(column.into()) & 1 == 1
    }

    /// The set as rectangles that do not overlap, from the top down.
    pub fn rectangles(&self) -> impl Iterator<Item = Tiles> + use<> {
        let mut rows = self.rows.clone();
        let mut top = 0;
        core::iter::from_fn(move || {
            top += rows[top..].iter().position(|&row| row != 0)?;
            let left = rows[top].trailing_zeros();
            let right = left + (rows[top] >> left).trailing_ones();
            let mut tiles = Tiles {
                left: left as u8,
                top: top as u8,
                right: right as u8,
                bottom: top as u8,
            };
            let run = tiles.columns();
            // Only rows with the very same run join, which keeps rectangles wide for DMA.
            let with_neighbours = run | run << 1 | run >> 1;
            for row in &mut rows[top..] {
                if *row & with_neighbours != run {
                    break;
                }
                *row &= !run;
                tiles.bottom += 1;
            }
            Some(tiles)
        })
    }
}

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
    /// A bit for each column.
    pub(super) rows: [u64; Self::SIDE],
}

impl TileSet {
    /// The most columns, and the most rows.
    pub const SIDE: usize = 64;
    /// No tile.
    pub const EMPTY: Self = Self {
        rows: [0; Self::SIDE],
    };

    /// Adds every tile of `tiles`.
    pub fn insert(&mut self, tiles: Tiles) {
        if tiles.left < tiles.right && tiles.top < tiles.bottom {
            let last = (usize::from(tiles.right) - 1, usize::from(tiles.bottom) - 1);
            self.insert_between((tiles.left.into(), tiles.top.into()), last);
        }
    }

    /// Adds the tiles from one column and row to another, both included.
    #[inline(always)]
    pub(crate) fn insert_between(
        &mut self,
        (left, top): (usize, usize),
        (right, bottom): (usize, usize),
    ) {
        let columns = (2u64 << right).wrapping_sub(1 << left);
        let mut row = top;
        loop {
            self.rows[row % Self::SIDE] |= columns;
            if row == bottom {
                break;
            }
            row += 1;
        }
    }

    /// Empties it.
    pub fn clear(&mut self) {
        self.rows.fill(0);
    }

    /// Empties the first `rows` rows.
    #[inline]
    pub(crate) fn clear_rows(&mut self, rows: usize) {
        self.rows[..rows].fill(0);
    }

    /// Whether the first `columns` and `rows` lack at most `allowed` tiles. The CPU cannot count
    /// bits, so this takes the gaps one by one, and stops early.
    #[inline]
    pub(crate) fn has_few_gaps(&self, columns: u32, rows: usize, mut allowed: u32) -> bool {
        let all = u64::MAX >> (64 - columns);
        for row in &self.rows[..rows] {
            let mut gaps = all & !row;
            while gaps != 0 {
                if allowed == 0 {
                    return false;
                }
                allowed -= 1;
                gaps &= gaps - 1;
            }
        }
        true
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
        let (mut rest, mut row) = (self.clone(), 0);
        core::iter::from_fn(move || rest.take_rectangle(&mut row))
    }

    /// Removes the first rectangle. `row` keeps the place from one call to the next.
    #[inline]
    pub(crate) fn take_rectangle(&mut self, row: &mut usize) -> Option<Tiles> {
        *row += self.rows[*row..].iter().position(|&row| row != 0)?;
        let columns = self.rows[*row];
        // Adding the lowest bit carries through the lowest run of ones, and so clears it.
        let run = columns & !columns.wrapping_add(columns & columns.wrapping_neg());
        let left = run.trailing_zeros() as u8;
        let mut tiles = Tiles {
            left,
            top: *row as u8,
            right: left + run.count_ones() as u8,
            bottom: *row as u8,
        };
        // Only rows with the very same run join, which keeps rectangles wide for DMA.
        let with_neighbours = run | run << 1 | run >> 1;
        for columns in &mut self.rows[*row..] {
            if *columns & with_neighbours != run {
                break;
            }
            *columns &= !run;
            tiles.bottom += 1;
        }
        Some(tiles)
    }
}

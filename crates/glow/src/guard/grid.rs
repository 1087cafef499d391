//! The level of every tile.

use alloc::vec;
use alloc::vec::Vec;

use super::{Level, TileSet, Tiles};

pub struct Grid {
    /// Row by row.
    levels: Vec<Level>,
    columns: usize,
}

impl Grid {
    pub fn new(columns: usize, rows: usize, base: Level) -> Self {
        let levels = vec![base; columns * rows];
        Self { levels, columns }
    }

    pub fn fill(&mut self, base: Level) {
        self.levels.fill(base);
    }

    fn under(&mut self, tiles: Tiles) -> impl Iterator<Item = &mut Level> {
        let rows = self.levels.chunks_exact_mut(self.columns);
        let rows = rows.take(tiles.bottom.into()).skip(tiles.top.into());
        rows.flat_map(move |row| &mut row[tiles.left.into()..tiles.right.into()])
    }

    /// Raises `tiles` by `peak` if all have room, and tells whether they had.
    pub fn raise(&mut self, tiles: Tiles, peak: Level) -> bool {
        assert!(
            tiles.left < tiles.right
                && tiles.top < tiles.bottom
                && usize::from(tiles.right) <= self.columns
                && usize::from(tiles.bottom) * self.columns <= self.levels.len(),
            "a sprite's tiles are empty or leave the grid: clip them first"
        );
        let has_room = self.under(tiles).all(|level| !level.overflows_with(peak));
        if has_room {
            self.under(tiles).for_each(|level| level.0 += peak.0);
        }
        has_room
    }

    /// Lowers those of `tiles` that are above the ceiling, and tells which they were.
    pub fn clamp(&mut self, tiles: &TileSet, ceiling: u8) -> TileSet {
        self.select(|column, row, level| {
            let before = *level;
            if tiles.contains(column, row) {
                *level = Level::new(before.channels().map(|channel| channel.min(ceiling)));
            }
            *level != before
        })
    }

    fn select(&mut self, mut is_chosen: impl FnMut(u8, u8, &mut Level) -> bool) -> TileSet {
        let mut chosen = TileSet::EMPTY;
        for (levels, row) in self.levels.chunks_exact_mut(self.columns).zip(0..) {
            for (level, column) in levels.iter_mut().zip(0..) {
                chosen.rows[usize::from(row)] |= u64::from(is_chosen(column, row, level)) << column;
            }
        }
        chosen
    }

    /// The tiles that are not black.
    pub fn lit(&self) -> TileSet {
        let mut lit = TileSet::EMPTY;
        for (levels, row) in self.levels.chunks_exact(self.columns).zip(&mut lit.rows) {
            let bit = |level: &Level| u64::from(*level != Level::BLACK);
            *row = levels.iter().rfold(0, |row, level| row << 1 | bit(level));
        }
        lit
    }
}

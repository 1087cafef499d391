//! The level of every tile.

use alloc::vec;
use alloc::vec::Vec;

use super::{Level, TileSet, Tiles};

/// [`Tiles`] in whole registers.
#[derive(Clone, Copy)]
pub struct Extent {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl From<Tiles> for Extent {
    #[inline(always)]
    fn from(tiles: Tiles) -> Self {
        Self {
            left: tiles.left.into(),
            top: tiles.top.into(),
            right: tiles.right.into(),
            bottom: tiles.bottom.into(),
        }
    }
}

impl From<Extent> for Tiles {
    #[inline(always)]
    fn from(extent: Extent) -> Self {
        Self {
            left: extent.left as u8,
            top: extent.top as u8,
            right: extent.right as u8,
            bottom: extent.bottom as u8,
        }
    }
}

pub struct Grid {
    /// `rows` rows of `columns`.
    levels: Vec<Level>,
    columns: usize,
    rows: usize,
}

impl Grid {
    pub fn new(columns: usize, rows: usize, base: Level) -> Self {
        let levels = vec![base; columns * rows];
        Self {
            levels,
            columns,
            rows,
        }
    }

    pub fn fill(&mut self, base: Level) {
        self.levels.fill(base);
    }

    /// The columns and the rows.
    #[inline(always)]
    pub fn size(&self) -> [usize; 2] {
        [self.columns, self.rows]
    }

    #[inline(always)]
    pub fn has_room(&self, tile: u16, peak: Level) -> bool {
        !self.levels[usize::from(tile)].overflows_with(peak)
    }

    /// Raises `tiles` by `peak`, and tells whether they had room. If not, call
    /// [`Grid::take_back`]: most sprites fit, so that is cheaper than looking first.
    #[inline(always)]
    #[must_use]
    pub fn raise(&mut self, tiles: Extent, peak: Level) -> bool {
        let Extent {
            left,
            top,
            right,
            bottom,
        } = tiles;
        assert!(
            left < right && right <= self.columns && top < bottom && bottom <= self.rows,
            "a sprite's tiles are empty or leave the grid: clip them first"
        );
        let (start, rows) = (top * self.columns + left, bottom - top);
        // SAFETY: the tiles are inside the grid, as asserted.
        let bits = unsafe {
            // A constant width unrolls the row.
            match right - left {
                2 => self.add(start, 2, rows, peak),
                3 => self.add(start, 3, rows, peak),
                width => self.add(start, width, rows, peak),
            }
        };
        bits & Level::CARRIES == 0
    }

    /// Tells the union of the new levels' bits.
    ///
    /// # Safety
    /// The rows must be inside the grid: checking each was a third of this loop's time.
    #[inline(always)]
    unsafe fn add(&mut self, mut start: usize, width: usize, rows: usize, peak: Level) -> u32 {
        let (levels, columns, mut bits) = (&mut self.levels[..], self.columns, 0);
        for _ in 0..rows {
            // SAFETY: the caller's promise.
            for level in unsafe { levels.get_unchecked_mut(start..start + width) } {
                level.0 += peak.0;
                bits |= level.0;
            }
            start += columns;
        }
        bits
    }

    /// Undoes a [`Grid::raise`] that failed, and tells a tile that was too full.
    #[inline(never)]
    #[cfg_attr(target_os = "none", unsafe(link_section = ".text.hot.sprite.glow"))]
    pub fn take_back(&mut self, tiles: Tiles, peak: Level) -> u16 {
        let Extent {
            left,
            top,
            right,
            bottom,
        } = tiles.into();
        let (mut start, mut blocker) = (top * self.columns + left, 0);
        for _ in top..bottom {
            let row = &mut self.levels[start..start + right - left];
            for (level, tile) in row.iter_mut().zip(start..) {
                if level.0 & Level::CARRIES != 0 {
                    blocker = tile;
                }
                level.0 -= peak.0;
            }
            start += self.columns;
        }
        blocker as u16
    }

    /// Lowers those of `tiles` that are above the ceiling, and tells which they were.
    pub fn clamp(&mut self, tiles: &TileSet, ceiling: u8) -> TileSet {
        let mut clamped = tiles.clone();
        let rows = self.levels.chunks_exact_mut(self.columns);
        for (levels, clamped) in rows.zip(&mut clamped.rows) {
            let (candidates, mut bit) = (*clamped, 1u64);
            if candidates == 0 {
                continue;
            }
            for level in levels {
                if candidates & bit != 0 {
                    let lowered = level.under(ceiling);
                    if lowered == *level {
                        *clamped ^= bit;
                    }
                    *level = lowered;
                }
                bit <<= 1;
            }
        }
        clamped
    }

    /// The tiles that are not black.
    pub fn lit(&self) -> TileSet {
        let lit = |levels: &[Level]| {
            let bit = |level: &Level| u64::from(*level != Level::BLACK);
            levels.iter().rfold(0, |row, level| row << 1 | bit(level))
        };
        let rows = self.levels.chunks_exact(self.columns).map(lit).collect();
        TileSet { rows }
    }
}

impl Level {
    /// Each channel's `min(ceiling)`, without a branch.
    #[inline(always)]
    fn under(self, ceiling: u8) -> Self {
        let carries = (self.0 + Self::new([u8::MAX - ceiling; 3]).0) & Self::CARRIES;
        let over = carries - (carries >> 8);
        Self(self.0 & !over | Self::new([ceiling; 3]).0 & over)
    }
}

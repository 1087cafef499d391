//! A guard for those who write their own RDP commands, which keeps eight-bit sums from wrapping.
//!
//! A [`Batch`](crate::Batch) needs none: the [sprite engine](rsp::sprites) has its own, on the RSP.
//! This one runs on the CPU, and is plain integer arithmetic that knows nothing of pixels.
//!
//! Each tile of the screen has a *level*: an upper bound on each channel of its pixels. Each
//! sprite has a *peak*: an upper bound on what it adds. Addition commutes, so sprites may be drawn
//! in any order, and the guard sorts them into rounds by first fit:
//!
//! 1. A sprite joins the current round if its peak takes none of its tiles past 255, and raises
//!    their levels. Otherwise it waits, and its tiles are *contested* from then on.
//! 2. While sprites wait, every contested tile with a channel above the ceiling is clamped, which
//!    lowers such channels to the ceiling, and the waiting sprites try step 1 again, in order.
//!
//! The kernels treat all sums from the ceiling up alike, so a clamp never shows.
//!
//! ```
//! use glow::guard::{Guard, Level, Tiles};
//!
//! let spot = Tiles { left: 3, top: 2, right: 5, bottom: 4 };
//! let mut guard = Guard::new(20, 15, Level::BLACK);
//! let first_round = (0..10).filter(|&id| guard.admit(id, spot, Level::WHITE)).count();
//! assert_eq!(first_round, 8);
//!
//! let mut second_round = Vec::new();
//! let clamp = guard.next_round(|id| second_round.push(id)).unwrap();
//! assert_eq!(clamp.rectangles().collect::<Vec<_>>(), [spot]);
//! assert_eq!(second_round, [8, 9]);
//! assert!(guard.next_round(|_| ()).is_none());
//! ```

mod grid;
mod tiles;

use alloc::vec::Vec;

use grid::Grid;
pub use tiles::{TileSet, Tiles};

/// What a clamp lowers a channel to, unless a low exposure needs more. White is 31.
pub const CEILING: u8 = rsp::CEILING;

/// An upper bound on red, green and blue in the accumulation buffer.
///
/// The channels lie ten bits apart, so one addition serves all three and carries show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Level(u32);

impl Level {
    /// Nothing.
    pub const BLACK: Self = Self(0);
    /// One layer of white.
    pub const WHITE: Self = Self::new([31; 3]);

    const CARRIES: u32 = 0x100 << 20 | 0x100 << 10 | 0x100;

    /// From red, green and blue.
    #[inline]
    pub const fn new([r, g, b]: [u8; 3]) -> Self {
        Self((r as u32) << 20 | (g as u32) << 10 | b as u32)
    }

    /// Red, green and blue.
    #[inline]
    pub const fn channels(self) -> [u8; 3] {
        [(self.0 >> 20) as u8, (self.0 >> 10) as u8, self.0 as u8]
    }

    #[inline]
    fn overflows_with(self, other: Self) -> bool {
        (self.0 + other.0) & Self::CARRIES != 0
    }
}

/// A sprite that no round has taken yet.
struct Waiting {
    id: u16,
    tiles: Tiles,
    peak: Level,
}

/// Sorts one frame's sprites into rounds.
pub struct Guard {
    grid: Grid,
    waiting: Vec<Waiting>,
    contested: TileSet,
    ceiling: u8,
}

impl Guard {
    /// A guard for a grid of tiles whose pixels all start at `base` or below.
    ///
    /// # Panics
    /// Unless both sides are from 1 to [`TileSet::SIDE`].
    pub fn new(columns: u8, rows: u8, base: Level) -> Self {
        let (columns, rows) = (usize::from(columns), usize::from(rows));
        let sides = 1..=TileSet::SIDE;
        assert!(
            sides.contains(&columns) && sides.contains(&rows),
            "a guard has 1 to 64 columns and rows, not {columns}x{rows}: choose larger tiles"
        );
        Self {
            grid: Grid::new(columns, rows, base),
            waiting: Vec::new(),
            contested: TileSet::EMPTY,
            ceiling: CEILING,
        }
    }

    /// Starts again as a new guard would, and keeps the memory.
    pub fn restart(&mut self, base: Level) {
        self.grid.fill(base);
        self.waiting.clear();
        self.contested.clear();
        self.ceiling = CEILING;
    }

    /// Plans for clamps to `ceiling` in place of [`CEILING`]; see [`rsp::ceiling()`].
    ///
    /// # Panics
    /// If a sprite is waiting already.
    pub fn set_ceiling(&mut self, ceiling: u8) {
        assert!(
            self.waiting.is_empty(),
            "set the ceiling before admitting sprites"
        );
        self.ceiling = ceiling;
    }

    /// Whether a sprite may be drawn in the first round. If not, a later round will name its `id`.
    ///
    /// # Panics
    /// If `tiles` is empty or leaves the grid, or `peak` could wrap even on a clamped tile.
    pub fn admit(&mut self, id: u16, tiles: Tiles, peak: Level) -> bool {
        let fits = self.grid.raise(tiles, peak);
        if !fits {
            self.defer(id, tiles, peak);
        }
        fits
    }

    fn defer(&mut self, id: u16, tiles: Tiles, peak: Level) {
        assert!(
            !peak.overflows_with(Level::new([self.ceiling; 3])),
            "a peak above 255 less the ceiling fits in no round: draw at an eighth of the intensity"
        );
        self.waiting.push(Waiting { id, tiles, peak });
        self.contested.insert(tiles);
    }

    /// The tiles that are not black, or that a waiting sprite will light.
    pub fn lit(&self) -> TileSet {
        let mut lit = self.grid.lit();
        for (row, contested) in lit.rows.iter_mut().zip(&self.contested.rows) {
            *row |= contested;
        }
        lit
    }

    /// Plans one more round, if any sprite waits: names each of its sprites to `draw`, in the
    /// order that they came, and tells the tiles to clamp *before* they are drawn.
    pub fn next_round(&mut self, mut draw: impl FnMut(u16)) -> Option<TileSet> {
        if self.waiting.is_empty() {
            return None;
        }
        let grid = &mut self.grid;
        let clamped = grid.clamp(&self.contested, self.ceiling);
        self.waiting.retain_mut(|sprite| {
            let fits = grid.raise(sprite.tiles, sprite.peak);
            if fits {
                draw(sprite.id);
            }
            !fits
        });
        Some(clamped)
    }
}

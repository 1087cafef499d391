//! The guard, which keeps the RDP's eight-bit sums from wrapping.
//!
//! [`Batch`](crate::Batch) uses it for you. It is public for those who write their own RDP
//! commands, and it is plain integer arithmetic that knows nothing of pixels.
//!
//! Each tile of the screen has a *level*: an upper bound on each channel of its pixels. Each
//! sprite has a *peak*: an upper bound on what it adds. Addition commutes, so sprites may be drawn
//! in any order, and the guard sorts them into rounds by first fit:
//!
//! 1. A sprite joins the current round if its peak takes none of its tiles past 255, and raises
//!    their levels. Otherwise it waits, and its tiles are *contested* from then on.
//! 2. While sprites wait, every contested tile with a channel above [`CEILING`] is clamped, which
//!    lowers such channels to the ceiling, and the waiting sprites try step 1 again, in order.
//!
//! Every kernel reads a channel as `min(value, CEILING)`, so a clamp never shows.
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

mod tiles;

use alloc::vec;
use alloc::vec::Vec;

pub use tiles::{TileSet, Tiles};

/// What a clamp lowers a channel to, and the most that any kernel reads. White is 31.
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
    /// The most that is sure to fit on a clamped tile.
    const HEADROOM: Self = Self::new([u8::MAX - CEILING; 3]);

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
    /// The tile that last turned it away, which most likely will again.
    blocker: u16,
    tiles: Tiles,
    peak: Level,
}

/// The levels of all tiles, row by row.
struct Grid {
    levels: Vec<Level>,
    columns: usize,
}

impl Grid {
    /// Raises `tiles` by `peak`, or changes nothing and tells a tile that has no room.
    #[inline]
    fn raise(&mut self, tiles: Tiles, peak: Level) -> Result<(), u16> {
        let width = usize::from(tiles.right - tiles.left);
        let first = usize::from(tiles.top) * self.columns + usize::from(tiles.left);
        let mut start = first;
        // Most sprites fit, so add at once and take back on failure.
        for _ in tiles.top..tiles.bottom {
            let mut carries = 0;
            for level in &mut self.levels[start..start + width] {
                level.0 += peak.0;
                carries |= level.0;
            }
            if carries & Level::CARRIES != 0 {
                return Err(self.take_back(first, start, width, peak));
            }
            start += self.columns;
        }
        Ok(())
    }

    /// Lowers the rows that start from `first` to `last` again, and tells a tile that was too full.
    #[cold]
    fn take_back(&mut self, first: usize, last: usize, width: usize, peak: Level) -> u16 {
        let mut blocker = 0;
        for start in (first..=last).step_by(self.columns) {
            for (level, tile) in self.levels[start..start + width].iter_mut().zip(start..) {
                if level.0 & Level::CARRIES != 0 {
                    blocker = tile as u16;
                }
                level.0 -= peak.0;
            }
        }
        blocker
    }

    /// Lowers those of `tiles` that are above the ceiling, and tells which they were.
    fn clamp(&mut self, tiles: &TileSet) -> TileSet {
        let mut clamped = tiles.clone();
        let rows = self.levels.chunks_exact_mut(self.columns);
        for (levels, clamped) in rows.zip(&mut clamped.rows) {
            let mut rest = core::mem::take(clamped);
            for (column, level) in levels.iter_mut().enumerate() {
                if rest == 0 {
                    break;
                }
                if rest & 1 == 1 && level.overflows_with(Level::HEADROOM) {
                    *level = Level::new(level.channels().map(|channel| channel.min(CEILING)));
                    *clamped |= 1 << column;
                }
                rest >>= 1;
            }
        }
        clamped
    }
}

/// Sorts one frame's sprites into rounds.
pub struct Guard {
    grid: Grid,
    waiting: Vec<Waiting>,
    contested: TileSet,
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
            grid: Grid {
                levels: vec![base; columns * rows],
                columns,
            },
            waiting: Vec::new(),
            contested: TileSet::EMPTY,
        }
    }

    /// Whether a sprite may be drawn in the first round. If not, a later round will name its `id`.
    ///
    /// # Panics
    /// If `tiles` leaves the grid, or `peak` could wrap even on a clamped tile.
    #[inline]
    pub fn admit(&mut self, id: u16, tiles: Tiles, peak: Level) -> bool {
        assert!(
            tiles.left <= tiles.right && usize::from(tiles.right) <= self.grid.columns,
            "a sprite's tiles leave the grid: clip them first"
        );
        let raised = self.grid.raise(tiles, peak);
        if let Err(blocker) = raised {
            self.defer(Waiting {
                id,
                blocker,
                tiles,
                peak,
            });
        }
        raised.is_ok()
    }

    fn defer(&mut self, sprite: Waiting) {
        assert!(
            !sprite.peak.overflows_with(Level::new([CEILING; 3])),
            "a peak above 192 fits in no round: draw at an eighth of the intensity"
        );
        self.contested.insert(sprite.tiles);
        self.waiting.push(sprite);
    }

    /// Plans one more round, if any sprite waits: names each of its sprites to `draw`, in the
    /// order that they came, and tells the tiles to clamp *before* they are drawn.
    pub fn next_round(&mut self, mut draw: impl FnMut(u16)) -> Option<TileSet> {
        if self.waiting.is_empty() {
            return None;
        }
        let grid = &mut self.grid;
        let clamped = grid.clamp(&self.contested);
        self.waiting.retain_mut(|sprite| {
            if grid.levels[usize::from(sprite.blocker)].overflows_with(sprite.peak) {
                return true;
            }
            let raised = grid.raise(sprite.tiles, sprite.peak);
            match raised {
                Ok(()) => draw(sprite.id),
                Err(blocker) => sprite.blocker = blocker,
            }
            raised.is_err()
        });
        Some(clamped)
    }
}

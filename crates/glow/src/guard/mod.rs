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

pub(crate) use grid::Extent;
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
        Self::from_words(r as u32, g as u32, b as u32)
    }

    /// From channels below 256.
    #[inline(always)]
    pub(crate) const fn from_words(r: u32, g: u32, b: u32) -> Self {
        Self(r << 20 | g << 10 | b)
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
        self.admit_extent(id, tiles.into(), peak)
    }

    #[inline(always)]
    pub(crate) fn admit_extent(&mut self, id: u16, tiles: Extent, peak: Level) -> bool {
        let fits = self.grid.raise(tiles, peak);
        if !fits {
            self.defer(id, tiles.into(), peak);
        }
        fits
    }

    #[inline(never)]
    #[cfg_attr(target_os = "none", unsafe(link_section = ".text.hot.sprite.glow"))]
    fn defer(&mut self, id: u16, tiles: Tiles, peak: Level) {
        assert!(
            !peak.overflows_with(Level::new([self.ceiling; 3])),
            "a peak above 255 less the ceiling fits in no round: draw at an eighth of the intensity"
        );
        let blocker = self.grid.take_back(tiles, peak);
        self.waiting.push(Waiting {
            id,
            blocker,
            tiles,
            peak,
        });
        self.contested.insert(tiles);
    }

    /// The columns and the rows.
    #[inline(always)]
    pub(crate) fn size(&self) -> [usize; 2] {
        self.grid.size()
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
            if !grid.has_room(sprite.blocker, sprite.peak) {
                return true;
            }
            let fits = grid.raise(sprite.tiles.into(), sprite.peak);
            match fits {
                true => draw(sprite.id),
                false => sprite.blocker = grid.take_back(sprite.tiles, sprite.peak),
            }
            !fits
        });
        Some(clamped)
    }
}

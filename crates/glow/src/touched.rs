//! Which parts of the screen a layer changes, so that only those are merged and cleared.
//!
//! The CPU keeps this, as it has each shape's bounds in hand anyway, and records the merge.

use alloc::vec::Vec;

use rcp::Rect;

use crate::guard::{TileSet, Tiles};
use crate::raster::{Bounds, Pair, Raster};

/// A tile is 16x16 pixels of the screen.
const TILE_SHIFT: u32 = 4;
const TILE: u16 = 1 << TILE_SHIFT;
/// With more shapes than this, the tiles have little margin that is worth trimming.
const MOST_TRIMMED: usize = 32;

pub struct Touched {
    /// Whether all of the screen counts, so that shapes need not be noted.
    is_whole: bool,
    count: usize,
    /// The count from which to ask again whether nearly all tiles are touched.
    next_review: usize,
    screen: Rect,
    /// The screen's size in sixteenths once it is whole, and until then zero.
    settled: Pair<u32>,
    tiles: TileSet,
    /// The left, top, right and bottom of the first shapes.
    first: [[u16; 4]; MOST_TRIMMED],
    rectangles: Vec<Rect>,
}

impl Default for Touched {
    fn default() -> Self {
        Self {
            is_whole: false,
            count: 0,
            next_review: 0,
            screen: Rect::default(),
            settled: (0, 0),
            tiles: TileSet::EMPTY,
            first: [[0; 4]; MOST_TRIMMED],
            rectangles: Vec::new(),
        }
    }
}

impl Touched {
    /// Starts with none of `screen`, or with all of it.
    #[inline]
    pub fn restart(&mut self, screen: Rect, is_whole: bool) {
        self.tiles
            .clear_rows(self.screen.height.div_ceil(TILE).into());
        (self.screen, self.is_whole, self.settled) = (screen, false, (0, 0));
        (self.count, self.next_review) = (0, 0);
        if is_whole {
            self.insert_all();
        }
    }

    /// Whether all of the screen counts, and this point, in sixteenths, lies on it.
    #[inline(always)]
    pub fn is_settled_at(&self, (x, y): Pair<i32>) -> bool {
        ((x as u32) < self.settled.0) & ((y as u32) < self.settled.1)
    }

    #[inline]
    pub fn insert_all(&mut self) {
        let Rect { width, height, .. } = self.screen;
        self.is_whole = true;
        self.settled = (16 * u32::from(width), 16 * u32::from(height));
    }

    /// Takes the bounds of a shape that shows.
    #[inline(always)]
    pub fn insert(&mut self, raster: Raster, bounds: Bounds) {
        if self.is_whole {
            return;
        }
        let ((mut left, mut right), (mut top, mut bottom)) = raster.clip(bounds);
        if raster.is_half {
            // Upsampling spreads pixel `i` from `2 * i - 1` to `2 * i + 1`.
            (left, top) = (2 * left - i32::from(left > 0), 2 * top - i32::from(top > 0));
            (right, bottom) = (2 * right, 2 * bottom);
        }
        self.insert_inside(((left, right), (top, bottom)));
    }

    /// Takes some pixels of the screen.
    #[inline(always)]
    pub fn insert_inside(&mut self, ((left, right), (top, bottom)): Bounds) {
        let count = self.count;
        self.count = count + 1;
        if let Some(free) = self.first.get_mut(count) {
            core::hint::cold_path();
            *free = [left as u16, top as u16, right as u16, bottom as u16];
        }
        let tile = |pixel: i32| (pixel >> TILE_SHIFT) as usize;
        (self.tiles).insert_between((tile(left), tile(top)), (tile(right - 1), tile(bottom - 1)));
    }

    /// Whether [`Touched::review`] has anything to do.
    #[inline(always)]
    pub fn is_review_due(&self) -> bool {
        self.count >= self.next_review
    }

    /// Now and then, looks whether noting shapes is still of any use.
    #[inline]
    pub fn review(&mut self) {
        if self.is_review_due() {
            self.next_review = self.count + self.count / 8 + MOST_TRIMMED / 2;
            self.round_up();
        }
    }

    /// Seven eighths of the tiles count as all: the gaps would cost more to go round than to merge.
    #[inline(never)]
    #[rcp::hot(sprite, 3)]
    fn round_up(&mut self) {
        if !self.is_whole && self.count > MOST_TRIMMED {
            let [columns, rows] =
                [self.screen.width, self.screen.height].map(|side| u32::from(side.div_ceil(TILE)));
            if (self.tiles).has_few_gaps(columns, rows as usize, columns * rows / 8) {
                self.insert_all();
            }
        }
    }

    /// Rectangles of the screen that do not overlap, hold all that was inserted, and have the edges
    /// that the kernels need.
    #[inline]
    pub fn take_rectangles(&mut self, is_half: bool) -> Vec<Rect> {
        self.rectangles.clear();
        self.round_up();
        match self.is_whole {
            true => self.rectangles.push(self.screen),
            false => self.list_rectangles(if is_half { [8, 2] } else { [4, 1] }),
        }
        core::mem::take(&mut self.rectangles)
    }

    #[inline(never)]
    #[rcp::hot(sprite, 8)]
    fn list_rectangles(&mut self, steps: [u16; 2]) {
        let screen = self.screen;
        let mut row = 0;
        while let Some(tiles) = self.tiles.take_rectangle(&mut row) {
            let Tiles {
                left,
                top,
                right,
                bottom,
            } = tiles;
            let [left, top, right, bottom] =
                [left, top, right, bottom].map(|tile| u16::from(tile) << TILE_SHIFT);
            let mut block = [
                left,
                top,
                right.min(screen.width),
                bottom.min(screen.height),
            ];
            if let Some(shapes) = self.first.get(..self.count) {
                block = trim(block, shapes, steps);
            }
            let [left, top, right, bottom] = block;
            self.rectangles
                .push(Rect::new(left, top, right - left, bottom - top));
        }
    }

    /// Keeps the memory of [`Touched::take_rectangles`] for the next time.
    #[inline]
    pub fn give_back(&mut self, rectangles: Vec<Rect>) {
        self.rectangles = rectangles;
    }
}

/// The part of `block` that holds what `shapes` have in it, with edges on multiples of `steps`.
#[inline]
fn trim(block: [u16; 4], shapes: &[[u16; 4]], [across, down]: [u16; 2]) -> [u16; 4] {
    let [left, top, right, bottom] = block;
    let mut used = [right, bottom, left, top];
    for &[x0, y0, x1, y1] in shapes {
        if y0 < bottom && y1 > top && x0 < right && x1 > left {
            used = [
                used[0].min(x0),
                used[1].min(y0),
                used[2].max(x1),
                used[3].max(y1),
            ];
        }
    }
    [
        (used[0] & !(across - 1)).max(left),
        (used[1] & !(down - 1)).max(top),
        ((used[2] + across - 1) & !(across - 1)).min(right),
        ((used[3] + down - 1) & !(down - 1)).min(bottom),
    ]
}

/// The same part of an image half as wide and high.
#[inline]
pub fn halved(rect: Rect) -> Rect {
    Rect::new(rect.x / 2, rect.y / 2, rect.width / 2, rect.height / 2)
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;

    fn rectangles(drawn: impl Iterator<Item = Rect>, screen: Rect, is_half: bool) -> Vec<Rect> {
        let mut touched = Touched::default();
        touched.restart(screen, false);
        for rect in drawn {
            let (left, top) = (rect.x.into(), rect.y.into());
            let bounds = ((left, rect.right() as i32), (top, rect.bottom() as i32));
            touched.insert(Raster::new(screen, is_half), bounds);
        }
        touched.take_rectangles(is_half)
    }

    fn count(image: &mut [u8], width: u16, rect: Rect) {
        let rows = image.chunks_mut(width.into()).skip(rect.y.into());
        for row in rows.take(rect.height.into()) {
            let pixels = &mut row[rect.x.into()..rect.right() as usize];
            pixels.iter_mut().for_each(|pixel| *pixel += 1);
        }
    }

    #[test]
    fn rectangles_hold_each_drawn_pixel_once() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let (width, height) = (4 * rng.u16(1..256), rng.u16(1..300));
            let mut rects = Vec::new();
            let mut drawn = vec![0; usize::from(width) * usize::from(height)];
            let mut merged = drawn.clone();
            for _ in 0..rng.u8(..40) {
                let (x, y) = (rng.u16(..width), rng.u16(..height));
                let size = [width - x, height - y].map(|room| rng.u16(1..=room.min(60)));
                let rect = Rect::new(x, y, size[0], size[1]);
                rects.push(rect);
                count(&mut drawn, width, rect);
            }
            for rect in rectangles(rects.into_iter(), Rect::new(0, 0, width, height), false) {
                count(&mut merged, width, rect);
            }
            let is_right = |(&drawn, &merged)| matches!((drawn, merged), (0, 0) | (_, 1));
            assert!(drawn.iter().zip(&merged).all(is_right));
        }
    }

    #[test]
    fn a_lone_sprite_is_trimmed_to_the_steps_of_dma() {
        let (sprite, screen) = (Rect::new(13, 27, 32, 32), Rect::new(0, 0, 320, 240));
        let touched = |is_half| rectangles([sprite].into_iter(), screen, is_half);
        assert_eq!(touched(false), [Rect::new(12, 27, 36, 32)]);
        assert_eq!(touched(true), [Rect::new(24, 52, 72, 66)]);
    }
}

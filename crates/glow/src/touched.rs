//! Which parts of the screen a layer changes, so that only those are merged and cleared.
//!
//! The CPU keeps this, as it has each shape's bounds in hand anyway, and records the merge.

use alloc::vec::Vec;

use rcp::Rect;

use crate::guard::{TileSet, Tiles};

/// A tile is 16x16 pixels of the screen.
const TILE_SHIFT: u32 = 4;
/// With more shapes than this, the tiles have little margin that is worth trimming.
const MOST_TRIMMED: usize = 32;

pub struct Touched {
    count: usize,
    tiles: TileSet,
    /// The left, top, right and bottom of the first shapes.
    first: [[u16; 4]; MOST_TRIMMED],
    rectangles: Vec<Rect>,
}

impl Default for Touched {
    fn default() -> Self {
        Self {
            count: 0,
            tiles: TileSet::EMPTY,
            first: [[0; 4]; MOST_TRIMMED],
            rectangles: Vec::new(),
        }
    }
}

impl Touched {
    #[inline]
    pub fn clear(&mut self) {
        if self.count != 0 {
            self.count = 0;
            self.tiles.clear();
        }
    }

    /// Takes the left, top, right and bottom of some of the layer's pixels.
    #[inline(always)]
    pub fn insert(&mut self, [left, top, right, bottom]: [i32; 4], is_half: bool) {
        // Upsampling spreads pixel `i` from `2 * i - 1` to `2 * i + 1`.
        let [left, top, right, bottom] = match is_half {
            true => [
                (2 * left - 1).max(0),
                (2 * top - 1).max(0),
                2 * right,
                2 * bottom,
            ],
            false => [left, top, right, bottom],
        };
        if let Some(free) = self.first.get_mut(self.count) {
            *free = [left, top, right, bottom].map(|edge| edge as u16);
        }
        self.count += 1;
        let near = [left, top].map(|edge| (edge >> TILE_SHIFT) as usize);
        let last = [right, bottom].map(|edge| ((edge - 1) >> TILE_SHIFT) as usize);
        self.tiles.insert_between(near, last);
    }

    /// Rectangles of `screen` that do not overlap, hold all that was inserted, and have the edges
    /// that the kernels need. It leaves the set empty.
    #[inline]
    pub fn take_rectangles(&mut self, screen: Rect, is_half: bool) -> Vec<Rect> {
        let steps = if is_half { [8, 2] } else { [4, 1] };
        self.rectangles.clear();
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
        self.count = 0;
        core::mem::take(&mut self.rectangles)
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
        for rect in drawn {
            let edges = [rect.x.into(), rect.y.into(), rect.right(), rect.bottom()];
            touched.insert(edges.map(|edge| edge as i32), is_half);
        }
        touched.take_rectangles(screen, is_half)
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

//! Which parts of the screen a layer changes.

use alloc::vec::Vec;

use rcp::Rect;

use crate::guard::{TileSet, Tiles};
use crate::raster::{cell_pixels, cells};

/// Cells are 8x8 pixels, which suits every kernel's alignment.
const CELL_SHIFT: u8 = 3;
const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

pub struct Touched {
    cells: TileSet,
    shifts: [u8; 2],
    screen: Rect,
    is_half: bool,
}

impl Touched {
    pub fn new(screen: Rect, is_half: bool) -> Self {
        let is_wide = usize::from(screen.width) > TileSet::SIDE << CELL_SHIFT;
        Self {
            cells: TileSet::EMPTY,
            shifts: [CELL_SHIFT + u8::from(is_wide), CELL_SHIFT],
            screen,
            is_half,
        }
    }

    /// Notes that these pixels of the layer are drawn.
    pub fn insert(&mut self, mut pixels: Rect) {
        if self.is_half {
            // Upsampling spreads pixel `i` from `2 * i - 1` to `2 * i + 1`.
            let spread = |first: u16, len: u16| {
                let start = (2 * first).saturating_sub(1);
                (start, 2 * (first + len) - start)
            };
            let ((x, width), (y, height)) = (
                spread(pixels.x, pixels.width),
                spread(pixels.y, pixels.height),
            );
            pixels = Rect::new(x, y, width, height);
        }
        self.cells.insert(cells(pixels, self.shifts));
    }

    /// Rectangles of the screen that hold all of it and do not overlap, from the top down.
    ///
    /// Each costs a call of a kernel, so they follow tiles of 2x2 cells, and are then trimmed.
    pub fn rectangles(&self) -> Vec<Rect> {
        let rows = &self.cells.rows;
        let tile_row = |pair: &[u64]| {
            let cells = union(pair);
            ((cells | cells >> 1) & EVEN_BITS) * 3
        };
        let tiles = TileSet {
            rows: rows.chunks(2).map(tile_row).collect(),
        };
        let trim = |block: Tiles| {
            let (top, bottom) = (2 * block.top, (2 * block.bottom).min(rows.len() as u8));
            let (rows, columns) = (&rows[top.into()..bottom.into()], block.columns());
            let used = union(rows) & columns;
            let is_spare = |row: u64| u8::from(row & columns == 0);
            let trimmed = Tiles {
                left: used.trailing_zeros() as u8,
                right: used.ilog2() as u8 + 1,
                top: top + is_spare(rows[0]),
                bottom: bottom - is_spare(rows[rows.len() - 1]),
            };
            cell_pixels(trimmed, self.shifts, self.screen)
        };
        tiles.rectangles().map(trim).collect()
    }
}

fn union(rows: &[u64]) -> u64 {
    rows.iter().fold(0, |all, row| all | row)
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;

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
            let mut touched = Touched::new(Rect::new(0, 0, width, height), false);
            let mut drawn = vec![0; usize::from(width) * usize::from(height)];
            let mut merged = drawn.clone();
            for _ in 0..rng.u8(..40) {
                let (x, y) = (rng.u16(..width), rng.u16(..height));
                let size = [width - x, height - y].map(|room| rng.u16(1..=room.min(60)));
                let rect = Rect::new(x, y, size[0], size[1]);
                touched.insert(rect);
                count(&mut drawn, width, rect);
            }
            for rect in touched.rectangles() {
                count(&mut merged, width, rect);
            }
            let is_right = |(&drawn, &merged)| matches!((drawn, merged), (0, 0) | (_, 1));
            assert!(drawn.iter().zip(&merged).all(is_right));
        }
    }

    #[test]
    fn a_lone_sprite_is_trimmed_to_its_cells() {
        let mut touched = Touched::new(Rect::new(0, 0, 320, 240), false);
        touched.insert(Rect::new(13, 27, 32, 32));
        assert_eq!(touched.rectangles(), [Rect::new(8, 24, 40, 40)]);
    }
}

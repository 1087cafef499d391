//! Which parts of the screen a layer changes.

use alloc::vec::Vec;

use rcp::Rect;

use crate::guard::TileSet;
use crate::raster::Raster;

/// Trimming costs the CPU the square of this; with more shapes there is little margin to trim.
pub const MOST_TRIMMED: usize = 32;

/// Rectangles of `screen` that do not overlap and hold all that the `drawn` pixels of a layer
/// change. Each costs a call of a kernel, so shapes that share tiles share rectangles.
pub fn rectangles(drawn: impl Iterator<Item = Rect>, screen: Rect, is_half: bool) -> Vec<Rect> {
    let raster = Raster::full(screen);
    let mut changed = Vec::with_capacity(MOST_TRIMMED);
    for rect in drawn.filter(|rect| !rect.is_empty()) {
        changed.push(if is_half { upsampled(rect) } else { rect });
    }
    let tiles: Vec<_> = changed.iter().map(|&rect| raster.tiles(rect)).collect();
    let is_trimmed = changed.len() <= MOST_TRIMMED;
    // The kernels' alignment.
    let steps = if is_half { [8, 2] } else { [4, 1] };

    let (mut rectangles, mut shared) = (Vec::with_capacity(MOST_TRIMMED), TileSet::EMPTY);
    for (&rect, &own) in changed.iter().zip(&tiles) {
        if is_trimmed && tiles.iter().filter(|other| other.overlaps(own)).count() == 1 {
            rectangles.push(trim(screen, &[rect], steps));
        } else {
            shared.insert(own);
        }
    }
    for block in shared.rectangles().map(|tiles| raster.pixels(tiles)) {
        rectangles.push(if is_trimmed {
            trim(block, &changed, steps)
        } else {
            block
        });
    }
    rectangles
}

/// Upsampling spreads pixel `i` from `2 * i - 1` to `2 * i + 1`.
fn upsampled(rect: Rect) -> Rect {
    let (x, y) = (
        (2 * rect.x).saturating_sub(1),
        (2 * rect.y).saturating_sub(1),
    );
    Rect::new(
        x,
        y,
        2 * (rect.x + rect.width) - x,
        2 * (rect.y + rect.height) - y,
    )
}

/// The part of `block` that holds what `changed` has in it, with edges on multiples of `steps`.
fn trim(block: Rect, changed: &[Rect], [across, down]: [u32; 2]) -> Rect {
    let edges = |rect: &Rect| [rect.x.into(), rect.y.into(), rect.right(), rect.bottom()];
    let [left, top, right, bottom] = edges(&block);
    let mut used = [right, bottom, left, top];
    for [x0, y0, x1, y1] in changed.iter().map(edges) {
        if y0 < bottom && y1 > top && x0 < right && x1 > left {
            used = [
                used[0].min(x0),
                used[1].min(y0),
                used[2].max(x1),
                used[3].max(y1),
            ];
        }
    }
    let near = |edge: u32, step: u32, limit: u32| (edge & !(step - 1)).max(limit) as u16;
    let far =
        |edge: u32, step: u32, limit: u32| ((edge + step - 1) & !(step - 1)).min(limit) as u16;
    let (x, y) = (near(used[0], across, left), near(used[1], down, top));
    Rect::new(
        x,
        y,
        far(used[2], across, right) - x,
        far(used[3], down, bottom) - y,
    )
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

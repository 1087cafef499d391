//! The surface that a batch draws into, as pixels and as the guard's tiles.

use rcp::Rect;
use rdpq::float::{fixed, max, min};

use crate::guard::{Extent, Guard, Level, Tiles};
use crate::list::Span;

/// A tile is 16x16 pixels of the screen.
const TILE_SHIFT: u8 = 4;
/// A shape is cut into bands if its bounds hold this many tiles more than it covers.
const TILES_WORTH_SAVING: f32 = 24.0;
const TILES_IN_BAND: u8 = 2;

#[derive(Clone, Copy)]
pub struct Raster {
    pub bounds: Rect,
    /// 1 at half resolution, else 0.
    shift: u8,
    tile_shift: u8,
}

impl Raster {
    pub fn full(screen: Rect) -> Self {
        Self {
            bounds: screen,
            shift: 0,
            tile_shift: TILE_SHIFT,
        }
    }

    pub fn half(screen: Rect) -> Self {
        Self {
            bounds: halved(screen),
            shift: 1,
            tile_shift: TILE_SHIFT - 1,
        }
    }

    #[inline(always)]
    pub fn is_half(&self) -> bool {
        self.shift != 0
    }

    pub fn guard(&self, base: Level) -> Guard {
        let all = self.tiles(self.bounds);
        Guard::new(all.right, all.bottom, base)
    }

    /// Where a point of the screen lies. Upsampling puts the centre of a half-size pixel `i` on
    /// that of the screen's pixel `2 * i`, hence the quarter.
    #[inline(always)]
    pub fn point(&self, point: [f32; 2]) -> [f32; 2] {
        match self.shift {
            0 => point,
            _ => [point[0] * 0.5 + 0.25, point[1] * 0.5 + 0.25],
        }
    }

    /// [`Raster::point`] for a corner and two edges from there.
    #[inline(always)]
    pub fn parallelogram(&self, &[corner, across, down]: &[[f32; 2]; 3]) -> [[f32; 2]; 3] {
        let half = |[x, y]: [f32; 2]| [x * 0.5, y * 0.5];
        match self.shift {
            0 => [corner, across, down],
            _ => [self.point(corner), half(across), half(down)],
        }
    }

    /// [`Raster::point`] for a coordinate in 1/16 pixel.
    #[inline(always)]
    pub fn edge(&self, edge: i32) -> i32 {
        (edge >> self.shift) + 4 * i32::from(self.shift)
    }

    /// How long a length on the screen is.
    #[inline(always)]
    pub fn length(&self, length: i32) -> i32 {
        length >> self.shift
    }

    /// The tiles, of a grid of this size, that hold the centres of the pixels inside two
    /// spans. Past the last pixel they may hold none.
    #[inline(always)]
    pub fn tiles_under(
        &self,
        across: Span,
        down: Span,
        [columns, rows]: [usize; 2],
    ) -> Option<Extent> {
        let shift = self.tile_shift + 4;
        let range = |(edge, length): Span, limit: usize| {
            // The first pixel's centre is not before the near edge; the last is before the far one.
            let backwards = length & length >> 31;
            let first = (edge + backwards + 7) >> shift;
            let end = ((edge + length - backwards - 9) >> shift) + 1;
            let (first, end) = (first & !(first >> 31), end.min(limit as i32));
            (first < end).then_some((first as usize, end as usize))
        };
        let ((left, right), (top, bottom)) = (range(across, columns)?, range(down, rows)?);
        Some(Extent {
            left,
            top,
            right,
            bottom,
        })
    }

    /// The tiles that hold `pixels`, which is not empty.
    #[inline]
    pub fn tiles(&self, pixels: Rect) -> Tiles {
        let shift = self.tile_shift;
        Tiles {
            left: (pixels.x >> shift) as u8,
            top: (pixels.y >> shift) as u8,
            right: ((pixels.right() - 1) >> shift) as u8 + 1,
            bottom: ((pixels.bottom() - 1) >> shift) as u8 + 1,
        }
    }

    pub fn pixels(&self, tiles: Tiles) -> Rect {
        let edge = |tile: u8| u16::from(tile) << self.tile_shift;
        let (x, y) = (edge(tiles.left), edge(tiles.top));
        let right = edge(tiles.right).min(self.bounds.width);
        let bottom = edge(tiles.bottom).min(self.bounds.height);
        Rect::new(x, y, right - x, bottom - y)
    }

    /// Whether a shape of this `area` leaves so much of its `bounds` empty that it should be
    /// drawn in [bands](Self::bands): a long diagonal would claim the whole screen.
    #[inline]
    pub fn wants_bands(&self, bounds: Rect, area: f32) -> bool {
        let tile_area = f32::from(1u16 << (2 * self.tile_shift));
        let bounds_area = f32::from(bounds.width) * f32::from(bounds.height);
        bounds_area > 2.0 * area + TILES_WORTH_SAVING * tile_area
    }

    /// Rectangles inside `bounds` that do not overlap and together hold a convex polygon.
    pub fn bands(self, corners: &[[f32; 2]], bounds: Rect) -> impl Iterator<Item = Rect> {
        let all = self.tiles(bounds);
        let tops = (all.top..all.bottom).step_by(TILES_IN_BAND.into());
        tops.filter_map(move |top| {
            let bottom = top + TILES_IN_BAND;
            let band = self.pixels(Tiles { top, bottom, ..all });
            let [least, most] = reach(corners, band.y.into(), band.bottom() as f32)?;
            let limits = (f32::from(bounds.x), bounds.right() as f32);
            let column = |x: f32| (fixed(x.clamp(limits.0, limits.1)) >> 16) as u16;
            let (left, right) = (column(least - 1.0), column(most + 2.0));
            (left < right).then(|| Rect::new(left, band.y, right - left, band.height))
        })
    }
}

/// The least and greatest x of a polygon's outline from `top` to `bottom`.
fn reach(corners: &[[f32; 2]], top: f32, bottom: f32) -> Option<[f32; 2]> {
    let mut reach = None;
    let mut previous = *corners.last()?;
    for &corner in corners {
        let (upper, lower) = match corner[1] < previous[1] {
            true => (corner, previous),
            false => (previous, corner),
        };
        previous = corner;
        if lower[1] < top || upper[1] > bottom {
            continue;
        }
        let height = max(lower[1] - upper[1], f32::EPSILON);
        let at = |y: f32| upper[0] + (lower[0] - upper[0]) * ((y - upper[1]) / height);
        let a = if upper[1] < top { at(top) } else { upper[0] };
        let b = if lower[1] > bottom {
            at(bottom)
        } else {
            lower[0]
        };
        let [least, most] = reach.unwrap_or([a, a]);
        reach = Some([min(least, min(a, b)), max(most, max(a, b))]);
    }
    reach
}

/// The same part of an image half as wide and high.
pub fn halved(rect: Rect) -> Rect {
    Rect::new(rect.x / 2, rect.y / 2, rect.width / 2, rect.height / 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::list::Upright;

    #[test]
    fn tiles_under_a_sprite_are_those_of_its_pixels() {
        let mut rng = fastrand::Rng::with_seed(1);
        let screen = Rect::new(0, 0, 320, 240);
        for raster in [Raster::full(screen), Raster::half(screen)] {
            for _ in 0..100_000 {
                let [across, down] = [0; 2].map(|_| (rng.i32(-900..5500), rng.i32(-900..900) | 1));
                let pixels = Upright::new(across, down)
                    .unwrap()
                    .quad()
                    .bounds(raster.bounds);
                if !pixels.is_empty() {
                    let tiles = raster.tiles_under(across, down, [20, 15]).map(Tiles::from);
                    assert_eq!(tiles, Some(raster.tiles(pixels)));
                }
            }
        }
    }
}

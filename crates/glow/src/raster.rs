//! The surface that a batch draws into, and which of its pixels a shape may cover.

use rcp::Rect;

#[derive(Clone, Copy)]
pub struct Raster {
    /// In its own pixels.
    pub size: [i32; 2],
    pub is_half: bool,
}

impl Raster {
    #[inline]
    pub fn new(screen: Rect, is_half: bool) -> Self {
        let size = [screen.width, screen.height].map(|side| i32::from(side) >> u8::from(is_half));
        Self { size, is_half }
    }

    /// [`Raster::mapping`] at full resolution. Neither number changes any float, so the compiler
    /// leaves them out.
    pub const FULL: (f32, f32) = (1.0, -0.0);

    /// From the screen's pixels to the surface's: a factor, and what to add to a
    /// position. Upsampling puts the centre of a half-size pixel `i` on that of the screen's pixel
    /// `2 * i`, hence a quarter of a pixel.
    #[inline(always)]
    pub fn mapping(&self) -> (f32, f32) {
        if self.is_half {
            (0.5, 0.25)
        } else {
            Self::FULL
        }
    }

    /// Whether the surface has any of these pixels.
    #[inline(always)]
    pub fn shows(&self, ((left, right), (top, bottom)): Bounds) -> bool {
        let overlaps = |from: i32, to: i32, size: i32| (from < to) & (from < size) & (to > 0);
        overlaps(left, right, self.size[0]) && overlaps(top, bottom, self.size[1])
    }

    /// Whether the surface has all of these pixels, and there are any.
    #[inline(always)]
    pub fn contains(&self, ((left, right), (top, bottom)): Bounds) -> bool {
        let [width, height] = self.size;
        (left | top | (right - 1 - left) | (bottom - 1 - top) | (width - right) | (height - bottom))
            >= 0
    }

    /// Those that it has.
    #[inline(always)]
    pub fn clip(&self, ((left, right), (top, bottom)): Bounds) -> Bounds {
        let within = |from: i32, to: i32, size: i32| (from & !(from >> 31), to.min(size));
        (
            within(left, right, self.size[0]),
            within(top, bottom, self.size[1]),
        )
    }
}

/// An x and a y. The code for each sprite has tuples, since arrays of two get packed into one
/// register and unpacked again, even between inlined functions.
pub type Pair<T> = (T, T);

/// A shape's first column and the one past its last, and the same for its rows.
pub type Bounds = Pair<(i32, i32)>;

/// The pixels whose centres lie in a rectangle, which is in sixteenths.
#[inline(always)]
pub fn rectangle_bounds(at: Pair<i32>, size: Pair<i32>) -> Bounds {
    let span = |at: i32, length: i32| {
        let backwards = length & length >> 31;
        let pixel = |reach: i32| at.wrapping_add(reach + 7) >> 4;
        (pixel(backwards), pixel(length - backwards))
    };
    (span(at.0, size.0), span(at.1, size.1))
}

/// As the engine bounds a polygon: with a quarter of a pixel to spare.
#[inline(always)]
pub fn polygon_span(least: i32, most: i32) -> (i32, i32) {
    (least.wrapping_add(3) >> 4, most.wrapping_add(11) >> 4)
}

#[inline(always)]
pub fn parallelogram_bounds(at: Pair<i32>, a: Pair<i32>, b: Pair<i32>) -> Bounds {
    let span = |at: i32, a: i32, b: i32| {
        let backwards = (a & a >> 31) + (b & b >> 31);
        polygon_span(
            at.wrapping_add(backwards),
            at.wrapping_add(a + b - backwards),
        )
    };
    (span(at.0, a.0, b.0), span(at.1, a.1, b.1))
}

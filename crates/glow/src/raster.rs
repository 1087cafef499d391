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

    /// From the screen's pixels to the surface's sixteenths: a factor, and what to add to a
    /// position. Upsampling puts the centre of a half-size pixel `i` on that of the screen's pixel
    /// `2 * i`, hence a quarter of a pixel.
    #[inline(always)]
    pub fn sixteenths(&self) -> (f32, f32) {
        if self.is_half {
            (8.0, 4.0)
        } else {
            (16.0, 0.0)
        }
    }

    /// The left, top, right and bottom pixel between two pairs of edges in sixteenths, which are
    /// rounded down. `None` if the surface has none there.
    #[inline(always)]
    pub fn clip(&self, [left, right]: [i32; 2], [top, bottom]: [i32; 2]) -> Option<[i32; 4]> {
        let [left, top] = [left, top].map(|edge| (edge & !(edge >> 31)) >> 4);
        let [right, bottom] = [
            (right >> 4).min(self.size[0]),
            (bottom >> 4).min(self.size[1]),
        ];
        (left < right && top < bottom).then_some([left, top, right, bottom])
    }

    /// As the engine bounds a polygon: with a quarter of a pixel to spare.
    #[inline(always)]
    pub fn clip_parallelogram(&self, at: [i32; 2], a: [i32; 2], b: [i32; 2]) -> Option<[i32; 4]> {
        let span = |axis: usize| {
            let backwards = (a[axis] & a[axis] >> 31) + (b[axis] & b[axis] >> 31);
            let forwards = a[axis] + b[axis] - backwards;
            [at[axis] + backwards + 3, at[axis] + forwards + 11]
        };
        self.clip(span(0), span(1))
    }
}

//! A triangle as the chip sets it up.

use core::num::Wrapping;
use core::ops::{Add, Mul, Range};

use crate::edges::Spans;

/// A corner in 12.4 pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// Across.
    pub x: i16,
    /// Down, before any flip of the Y origin.
    pub y: i16,
}

/// A parameter that is linear over the screen. Its arithmetic wraps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gradient<T> {
    /// The value at [`Triangle::origin`].
    pub start: T,
    /// The step to the next pixel.
    pub dx: T,
    /// The step to the next row.
    pub dy: T,
}

impl<T> Gradient<T> {
    /// Applies `change` to the start and to both steps.
    #[inline(always)]
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Gradient<U> {
        Gradient {
            start: change(self.start),
            dx: change(self.dx),
            dy: change(self.dy),
        }
    }
}

impl<T: Copy + From<i32>> Gradient<T>
where
    Wrapping<T>: Add<Output = Wrapping<T>> + Mul<Output = Wrapping<T>>,
{
    /// The value `x` pixels right of and `y` rows below [`Triangle::origin`].
    #[inline]
    pub fn at(&self, x: i32, y: i32) -> T {
        let across = Wrapping(self.dx) * Wrapping(x.into());
        let down = Wrapping(self.dy) * Wrapping(y.into());
        (Wrapping(self.start) + across + down).0
    }
}

/// A triangle's registers, after sub-pixel correction, and the part of it that is to be drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Triangle {
    /// A, B and C as written.
    pub vertices: [Vertex; 3],
    /// Red, green and blue, 12.12. Only the low 24 bits matter.
    pub rgb: [Gradient<i32>; 3],
    /// Alpha, likewise.
    pub alpha: Gradient<i32>,
    /// Z, 20.12.
    pub z: Gradient<i32>,
    /// The FBI's 1/W, for depth and fog, with 32 fraction bits.
    pub w: Gradient<i64>,
    /// S/W, with 32 fraction bits.
    pub s: Gradient<i64>,
    /// T/W, with 32 fraction bits.
    pub t: Gradient<i64>,
    /// The TMU's 1/W, for perspective, with 32 fraction bits.
    pub texture_w: Gradient<i64>,
    /// The values of y to draw. [`Target::row`](crate::state::Target::row) maps them to
    /// consecutive rows (rising or falling) that are all inside the clip rectangle and the buffer.
    pub rows: Range<i32>,
    /// The values of x to draw: the triangle's extent, cut to the clip rectangle and the buffer.
    pub columns: Range<i32>,
}

impl Triangle {
    /// The pixel (x, y) that the start values belong to.
    #[inline]
    pub fn origin(&self) -> (i32, i32) {
        let Vertex { x, y } = self.vertices[0];
        (i32::from(x) >> 4, i32::from(y) >> 4)
    }

    /// The pixels to draw, a span for each of [`Self::rows`]; some may be empty.
    #[inline]
    pub fn spans(&self) -> Spans {
        Spans::new(self.vertices, self.rows.clone(), self.columns.clone())
    }

    /// The same triangle with only these of its rows left to draw.
    pub fn with_rows(&self, rows: Range<i32>) -> Self {
        Self {
            rows: intersect(&self.rows, &rows),
            ..self.clone()
        }
    }

    /// Moves the start values from vertex A to the centre of its pixel.
    #[inline(always)]
    pub(crate) fn correct_subpixel(&mut self, textured: bool) {
        let Vertex { x, y } = self.vertices[0];
        let (fx, fy) = (8 - i32::from(x & 15), 8 - i32::from(y & 15));
        let [red, green, blue] = &mut self.rgb;
        for channel in [red, green, blue, &mut self.alpha] {
            channel.start = channel
                .start
                .wrapping_add((fx * channel.dx + fy * channel.dy) >> 4);
        }
        let z_gain =
            |fraction: i32, step: i32| ((i64::from(fraction) * i64::from(step)) >> 4) as i32;
        let z = &mut self.z;
        z.start = z
            .start
            .wrapping_add(z_gain(fx, z.dx))
            .wrapping_add(z_gain(fy, z.dy));
        let correct = |wide: &mut Gradient<i64>| {
            wide.start = wide
                .start
                .wrapping_add(Gradient { start: 0, ..*wide }.at(fx, fy) >> 4);
        };
        correct(&mut self.w);
        if textured {
            correct(&mut self.s);
            correct(&mut self.t);
            correct(&mut self.texture_w);
        }
    }
}

/// What two ranges share; its end is never before its start.
#[inline]
pub(crate) fn intersect(a: &Range<i32>, b: &Range<i32>) -> Range<i32> {
    let start = a.start.max(b.start);
    start..a.end.min(b.end).max(start)
}

//! The kinds of shape. Sprites near the screen are kept in 16-bit sixteenths of a pixel, since
//! cache misses are much of what they cost the CPU.

use core::num::NonZeroI16;

use rcp::Rect;
use rdpq::Quad;

/// An edge and a length, in 1/16 pixel.
pub type Span = (i32, i32);

#[derive(Clone, Copy)]
pub enum Shape {
    Upright(Upright),
    Kept(Kept),
}

/// An index into one of the list's arrays.
#[derive(Clone, Copy)]
pub enum Kept {
    Turned(u16),
    Large(u16),
    Triangle(u16),
}

/// A sprite that is not rotated.
#[derive(Clone, Copy)]
pub struct Upright {
    x: i16,
    y: i16,
    height: i16,
    width: NonZeroI16,
}

impl Upright {
    /// From numbers that fit 16 bits. `None` if it has no width.
    #[inline(always)]
    pub fn new((x, width): Span, (y, height): Span) -> Option<Self> {
        Some(Self {
            x: x as i16,
            y: y as i16,
            height: height as i16,
            width: NonZeroI16::new(width as i16)?,
        })
    }

    /// Its corner and size in 1/256 pixel.
    #[inline(always)]
    pub fn subpixels(self) -> [i32; 4] {
        let widen = |sixteenths: i16| i32::from(sixteenths) << 4;
        [
            widen(self.x),
            widen(self.y),
            widen(self.width.get()),
            widen(self.height),
        ]
    }

    #[inline(always)]
    pub fn quad(self) -> Quad {
        let [x, y, width, height] = self.subpixels();
        Quad::upright(x, y, x + width, y + height)
    }
}

/// Any sprite near the screen: the x and then the y of its corner, top edge and left edge.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub struct Turned([[i16; 3]; 2]);

impl Turned {
    /// From numbers that fit 16 bits.
    #[inline(always)]
    pub fn new(x: [i32; 3], y: [i32; 3]) -> Self {
        let narrow = |[corner, across, down]: [i32; 3]| [corner as i16, across as i16, down as i16];
        Self([narrow(x), narrow(y)])
    }

    #[inline(always)]
    pub fn widened(&self) -> [[i32; 3]; 2] {
        let widen = |[corner, across, down]: [i16; 3]| [corner.into(), across.into(), down.into()];
        [widen(self.0[0]), widen(self.0[1])]
    }

    /// Holds every pixel drawn along one axis, with room for the rounding of slopes.
    #[inline(always)]
    pub fn span([corner, across, down]: [i32; 3]) -> Span {
        const SLACK: i32 = 2;
        let backwards = (across & across >> 31) + (down & down >> 31);
        (
            corner + backwards - SLACK,
            across + down - 2 * backwards + 2 * SLACK,
        )
    }

    #[inline(always)]
    pub fn parallelogram(&self) -> [[f32; 2]; 3] {
        let pixels = |axis: usize, index: usize| f32::from(self.0[axis][index]) * (1.0 / 16.0);
        let point = |index| [pixels(0, index), pixels(1, index)];
        [point(0), point(1), point(2)]
    }

    #[inline(always)]
    pub fn quad(&self) -> Quad {
        let [corner, across, down] = self.parallelogram();
        Quad::parallelogram(corner, across, down).expect("whole numbers are finite")
    }
}

/// Any other sprite, or a part of one.
#[derive(Clone, Copy)]
pub struct Large {
    pub quad: Quad,
    pub scissor: Option<Rect>,
    /// The only piece of its texture to draw.
    pub piece: Option<u16>,
}

/// A triangle, or a part of one.
#[derive(Clone, Copy)]
pub struct Triangle {
    pub vertices: [rdpq::Vertex; 3],
    pub scissor: Option<Rect>,
}

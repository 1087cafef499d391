//! The kinds of shape. Sprites near the screen are kept in 16-bit sixteenths of a pixel, since
//! cache misses are much of what they cost the CPU.

use alloc::vec::Vec;
use core::num::NonZeroI16;

use rcp::Rect;
use rdpq::Quad;

use super::Item;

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

    /// Across and down.
    #[inline(always)]
    pub fn spans(self) -> (Span, Span) {
        (
            (self.x.into(), self.width.get().into()),
            (self.y.into(), self.height.into()),
        )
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

/// A small rotated sprite: the x and then the y of its corner, top edge and left edge.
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

    /// Across and down, spans that hold every pixel drawn, with room for the rounding of slopes.
    #[inline(always)]
    pub fn spans(&self) -> (Span, Span) {
        const SLACK: i32 = 2;
        let span = |[corner, across, down]: [i16; 3]| {
            let (across, down) = (i32::from(across), i32::from(down));
            let backwards = (across & across >> 31) + (down & down >> 31);
            (
                i32::from(corner) + backwards - SLACK,
                across + down - 2 * backwards + 2 * SLACK,
            )
        };
        (span(self.0[0]), span(self.0[1]))
    }

    #[inline(always)]
    pub fn quad(&self) -> Quad {
        let pixels = |axis: usize, index: usize| f32::from(self.0[axis][index]) * (1.0 / 16.0);
        let point = |index| [pixels(0, index), pixels(1, index)];
        Quad::parallelogram(point(0), point(1), point(2)).expect("whole numbers are finite")
    }
}

/// Where a large shape draws.
#[derive(Clone, Copy)]
pub struct Place {
    pub bounds: Rect,
    /// Whether the scissor has to keep it there.
    pub is_band: bool,
}

/// Any other sprite, or a part of one.
#[derive(Clone, Copy)]
pub struct Large {
    pub quad: Quad,
    pub place: Place,
    /// The only piece of its texture to draw.
    pub piece: Option<u16>,
}

/// A triangle, or a part of one.
#[derive(Clone, Copy)]
pub struct Triangle {
    /// The first of its three vertices in the list.
    pub first: usize,
    pub place: Place,
}

/// The part of a list that borrows nothing, and so can serve the next one.
#[derive(Default)]
pub struct Shapes {
    pub(super) items: Vec<Item>,
    pub(super) turned: Vec<Turned>,
    pub(super) large: Vec<Large>,
    pub(super) triangles: Vec<Triangle>,
    pub(super) vertices: Vec<rdpq::Vertex>,
}

#[inline(always)]
fn keep<T>(array: &mut Vec<T>, shape: T, kind: fn(u16) -> Kept) -> Shape {
    array.push(shape);
    Shape::Kept(kind(array.len() as u16 - 1))
}

impl Shapes {
    pub(super) fn emptied(mut self) -> Self {
        self.items.clear();
        self.turned.clear();
        self.large.clear();
        self.triangles.clear();
        self.vertices.clear();
        self
    }

    #[inline(always)]
    pub fn keep_turned(&mut self, turned: Turned) -> Shape {
        keep(&mut self.turned, turned, Kept::Turned)
    }

    pub fn keep_large(&mut self, large: Large) -> Shape {
        keep(&mut self.large, large, Kept::Large)
    }

    pub fn keep_triangle(&mut self, triangle: Triangle) -> Shape {
        keep(&mut self.triangles, triangle, Kept::Triangle)
    }

    /// The pixels inside `clip` that `shape` may draw.
    #[inline(never)]
    pub(super) fn bounds(&self, shape: &Shape, clip: Rect) -> Rect {
        match *shape {
            Shape::Upright(upright) => upright.quad().bounds(clip),
            Shape::Kept(Kept::Turned(index)) => self.turned[usize::from(index)].quad().bounds(clip),
            Shape::Kept(Kept::Large(index)) => self.large[usize::from(index)].place.bounds,
            Shape::Kept(Kept::Triangle(index)) => self.triangles[usize::from(index)].place.bounds,
        }
    }
}

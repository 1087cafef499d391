//! A sprite with its numbers worked out, and the parallelogram that it covers.

use rdpq::float::max;
use rdpq::{Filter, Format, Texture};

use crate::list::Frame;
use crate::math::round;

/// From this many pixels of the layer on, a row more or less hardly shows.
const THIN: f32 = 4.0;
/// A thin sprite that is this many pixels long is a line.
const LONG: f32 = 8.0;

/// What a [`Sprite`](crate::Sprite) comes to. Its floats are sanitized.
#[derive(Clone, Copy)]
pub struct Placement<'a> {
    pub texture: &'a Texture<'a>,
    pub position: [f32; 2],
    /// In the screen's pixels.
    pub size: [f32; 2],
    pub pivot: [f32; 2],
    /// The sine and cosine of the angle.
    pub turn: (f32, f32),
    pub flip: [bool; 2],
    pub tint: u32,
    pub opacity: u8,
    pub depth: u16,
    pub filter: Filter,
    /// Whether all of the sprite's numbers were. Zero stands for the others.
    pub is_finite: bool,
}

impl Placement<'_> {
    /// A copy of a finite sprite to pass by reference. It differs in form, or the compiler would
    /// keep the original in memory on every path.
    #[inline(always)]
    pub fn apart(&self) -> Self {
        Self {
            is_finite: true,
            ..*self
        }
    }

    /// Whether it is widened at full resolution too. Dots and pixel art keep their size there.
    #[inline(always)]
    pub fn is_thin_line(&self) -> bool {
        // The bits of floats sort as their values do, and compare faster.
        let order = |length: f32| length.to_bits() << 1;
        let (width, height) = (order(self.size[0]), order(self.size[1]));
        let (thin, long) = (order(THIN), order(LONG));
        (if width < thin {
            height >= long
        } else {
            height < thin && width >= long
        }) && self.filter == Filter::Bilinear
    }

    /// Widens a thin sprite about its middle, and dims it by as much. The RDP samples one point of
    /// each of the layer's pixels, which are `pixel` wide, so a thin shape would otherwise brighten
    /// and fade as it moves. Its light is steady if each column or row that crosses it has the same
    /// number of samples. A soft profile needs two to add up evenly; a hard line stays bright with one.
    #[inline(never)]
    #[rcp::hot(sprite, 4)]
    pub fn widen(&mut self, pixel: f32) {
        let (sin, cos) = self.turn;
        let pitch = pixel * max(sin.abs(), cos.abs());
        for axis in 0..2 {
            let size = self.size[axis].abs();
            if size < THIN * pixel && pitch > 0.5 {
                // Rounded up, but for a hair.
                let mut samples = round::<0>(size / pitch + 0.499).max(1);
                if samples == 1 && (pixel > 1.0 || is_soft(self.texture)) {
                    samples = 2;
                }
                let whole = samples as f32 * pitch;
                let share = size / whole;
                self.pivot[axis] = 0.5 + (self.pivot[axis] - 0.5) * share;
                self.size[axis] = whole.copysign(self.size[axis]);
                self.opacity = round::<0>(f32::from(self.opacity) * share) as u8;
            }
        }
    }

    #[inline(always)]
    pub fn is_upright(&self) -> bool {
        let (sin, cos) = self.turn;
        (cos.to_bits() ^ 1f32.to_bits()) | sin.to_bits() << 1 == 0
    }

    /// Where its texture starts, and the top and left edges from there, all times `scale`. `shift`
    /// is then added to the start.
    #[inline(always)]
    pub fn parallelogram(&self, (scale, shift): (f32, f32)) -> Frame {
        let along = |axis: usize| {
            let length = self.size[axis] * scale;
            let near = -self.pivot[axis] * length;
            match self.flip[axis] {
                true => (near + length, -length),
                false => (near, length),
            }
        };
        let ((left, width), (top, height)) = (along(0), along(1));
        let (x, y) = (self.position[0] * scale, self.position[1] * scale);
        let (sin, cos) = self.turn;
        if self.is_upright() {
            return [
                (x + left + shift, y + top + shift),
                (width, 0.0),
                (0.0, height),
            ];
        }
        [
            (
                x + left * cos + top * sin + shift,
                y + top * cos - left * sin + shift,
            ),
            (width * cos, -(width * sin)),
            (height * sin, height * cos),
        ]
    }
}

/// Whether it is a constant intensity texture that is black in its corner, as a flare is.
#[inline(never)]
fn is_soft(texture: &Texture) -> bool {
    matches!(texture.format(), Format::I4 | Format::I8)
        && texture.texel(0, 0).is_some_and(|texel| texel.r < 8)
}

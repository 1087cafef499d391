//! Sprites: what to draw, where and how bright.

use rcp::Rgba32;
use rdpq::float::{max, sanitize, sin_cos};
use rdpq::{Filter, Format, Texture};

use crate::depth;
use crate::list::Frame;
use crate::math::{inverse_length, quantize, round};

/// From this many pixels of the layer on, a row more or less hardly shows.
const THIN: f32 = 4.0;
/// A thin sprite that is this many pixels long is a line.
const LONG: f32 = 8.0;

/// A texture at a place on the screen, for [`Batch::draw`](crate::Batch::draw).
///
/// Any numbers are safe. A sprite whose position, size, pivot or angle is NaN or infinite is not
/// drawn, and what lies off the screen is clipped.
///
/// ```
/// # use glow::{Rgba32, Sprite, Texture};
/// # fn spark<'a>(flare: &'a Texture<'a>, age: f32) -> Sprite<'a> {
/// Sprite::new(flare, 160.5, 120.0)
///     .scale(1.0 + age)
///     .rotate(age * 3.0)
///     .tint(Rgba32::rgb(255, 160, 40))
///     .opacity(1.0 - age)
/// # }
/// ```
#[derive(Clone, Copy)]
#[must_use = "a sprite does nothing until a batch draws it"]
pub struct Sprite<'a> {
    pub(crate) texture: &'a Texture<'a>,
    position: [f32; 2],
    size: [f32; 2],
    pivot: [f32; 2],
    /// The sine and cosine of the angle.
    turn: (f32, f32),
    flip: [bool; 2],
    /// Packed, or the compiler would take it apart and join it again for each sprite.
    pub(crate) tint: u32,
    pub(crate) opacity: u8,
    pub(crate) depth: u16,
    pub(crate) filter: Filter,
    /// Cleared by a number that is none; the floats above are always sanitized.
    pub(crate) is_finite: bool,
}

impl<'a> Sprite<'a> {
    /// `texture` at its own size, filtered, with its centre at (`x`, `y`) on the screen.
    #[inline(always)]
    pub fn new(texture: &'a Texture<'a>, x: f32, y: f32) -> Self {
        let mut sprite = Self {
            texture,
            position: [0.0; 2],
            size: [texture.width().into(), texture.height().into()],
            pivot: [0.5; 2],
            turn: (0.0, 1.0),
            flip: [false; 2],
            tint: Rgba32::WHITE.bits(),
            opacity: u8::MAX,
            depth: 0,
            filter: Filter::Bilinear,
            is_finite: true,
        };
        sprite.position = [sprite.sanitized(x), sprite.sanitized(y)];
        sprite
    }

    /// `texture` stretched from its left edge at `from` to its right edge at `to`, `thickness`
    /// pixels thick: a laser, a tracer, a spark's streak.
    #[inline(always)]
    pub fn beam(texture: &'a Texture<'a>, from: [f32; 2], to: [f32; 2], thickness: f32) -> Self {
        let mut beam = Self::new(texture, from[0], from[1]).pivot(0.0, 0.5);
        let x = beam.sanitized(to[0]) - beam.position[0];
        let y = beam.sanitized(to[1]) - beam.position[1];
        let per_length = inverse_length([x, y]);
        beam.turn = (-y * per_length, x * per_length);
        beam.size((x * x + y * y) * per_length, thickness)
    }

    /// Draws it `factor` times as large as its texture.
    #[inline(always)]
    pub fn scale(self, factor: f32) -> Self {
        self.stretch(factor, factor)
    }

    /// Scales the texture's width and height apart. A negative factor mirrors about the pivot.
    #[inline(always)]
    pub fn stretch(mut self, across: f32, down: f32) -> Self {
        self.size = [
            self.sanitized(across) * f32::from(self.texture.width()),
            self.sanitized(down) * f32::from(self.texture.height()),
        ];
        self
    }

    /// Draws it this many screen pixels wide and high, before it is rotated.
    #[inline(always)]
    pub fn size(mut self, width: f32, height: f32) -> Self {
        self.size = [self.sanitized(width), self.sanitized(height)];
        self
    }

    /// Turns it anticlockwise about its pivot. It then costs the CPU about twice as much.
    #[inline(always)]
    pub fn rotate(mut self, radians: f32) -> Self {
        self.turn = sin_cos(self.sanitized(radians));
        self
    }

    /// Chooses the point that lies at the sprite's position and stays there as it is scaled and
    /// turned: (0, 0) is the top left corner and (1, 1) the bottom right.
    #[inline(always)]
    pub fn pivot(mut self, across: f32, down: f32) -> Self {
        self.pivot = [self.sanitized(across), self.sanitized(down)];
        self
    }

    /// Whether left and right are swapped, in place.
    #[inline(always)]
    pub fn flip_x(mut self, flipped: bool) -> Self {
        self.flip[0] = flipped;
        self
    }

    /// Whether top and bottom are swapped, in place.
    #[inline(always)]
    pub fn flip_y(mut self, flipped: bool) -> Self {
        self.flip[1] = flipped;
        self
    }

    /// Multiplies the texture by a colour, whose alpha fades it. White changes nothing.
    #[inline(always)]
    pub fn tint(self, tint: Rgba32) -> Self {
        let tint = tint.bits();
        Self { tint, ..self }
    }

    /// Fades it, in 256 steps from 0 (gone) to 1 (as it is).
    #[inline(always)]
    pub fn opacity(self, opacity: f32) -> Self {
        let opacity = quantize(opacity, 255, 255) as u8;
        Self { opacity, ..self }
    }

    /// Its depth for [`Batch::depth_test`](crate::Batch::depth_test), from 0 (near, the default)
    /// to 1 (far).
    #[inline(always)]
    pub fn depth(self, depth: f32) -> Self {
        let depth = depth::to_steps(depth);
        Self { depth, ..self }
    }

    /// How the texture is sampled; bilinear by default.
    #[inline(always)]
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    #[inline(always)]
    fn sanitized(&mut self, value: f32) -> f32 {
        let value = sanitize(value);
        self.is_finite &= value.is_some();
        value.unwrap_or(0.0)
    }

    /// A copy of a finite sprite to pass by reference. It differs in form, or the compiler would
    /// keep the original in memory on every path.
    #[inline(always)]
    pub(crate) fn apart(&self) -> Self {
        Self {
            is_finite: true,
            ..*self
        }
    }

    /// Whether it is widened at full resolution too. Dots and pixel art keep their size there.
    #[inline(always)]
    pub(crate) fn is_thin_line(&self) -> bool {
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
    pub(crate) fn widen(&mut self, pixel: f32) {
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
    pub(crate) fn is_upright(&self) -> bool {
        let (sin, cos) = self.turn;
        cos.to_bits() == 1f32.to_bits() && sin.to_bits() << 1 == 0
    }

    /// Where its texture starts, and the top and left edges from there, all times `scale`. `shift`
    /// is then added to the start.
    #[inline(always)]
    pub(crate) fn parallelogram(&self, (scale, shift): (f32, f32)) -> Frame {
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

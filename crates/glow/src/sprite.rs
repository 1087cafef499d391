//! Sprites: what to draw, where and how bright.
//!
//! A [`Sprite`] only keeps the numbers that it is given. Checking them, and all arithmetic, waits
//! until it is drawn. A game's function that makes one is therefore small enough for the compiler
//! to inline into the drawing loop, where the options that it leaves alone cost nothing.

use rcp::Rgba32;
use rdpq::float::{sanitize, sin_cos};
use rdpq::{Filter, Texture};

use crate::depth;
use crate::math::{inverse_length, quantize};
use crate::placement::Placement;
use crate::raster::Pair;

/// What a sprite's two numbers of size are.
#[derive(Clone, Copy, PartialEq)]
enum Sizing {
    Factors,
    Pixels,
    /// The second is in pixels, and the width is the way to the beam's end.
    Thickness,
}

/// What gives a sprite its direction.
#[derive(Clone, Copy, PartialEq)]
enum Turning {
    Upright,
    Angle,
    End,
}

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
    texture: &'a Texture<'a>,
    position: Pair<f32>,
    /// Where a beam ends.
    end: Pair<f32>,
    size: Pair<f32>,
    pivot: Pair<f32>,
    angle: f32,
    /// Packed, or the compiler would take it apart and join it again for each sprite.
    tint: u32,
    opacity: f32,
    depth: f32,
    sizing: Sizing,
    turning: Turning,
    flip: Pair<bool>,
    filter: Filter,
}

impl<'a> Sprite<'a> {
    /// `texture` at its own size, filtered, with its centre at (`x`, `y`) on the screen.
    #[inline(always)]
    pub fn new(texture: &'a Texture<'a>, x: f32, y: f32) -> Self {
        Self {
            texture,
            position: (x, y),
            end: (0.0, 0.0),
            size: (1.0, 1.0),
            pivot: (0.5, 0.5),
            angle: 0.0,
            tint: Rgba32::WHITE.bits(),
            opacity: 1.0,
            depth: 0.0,
            sizing: Sizing::Factors,
            turning: Turning::Upright,
            flip: (false, false),
            filter: Filter::Bilinear,
        }
    }

    /// `texture` stretched from its left edge at `from` to its right edge at `to`, `thickness`
    /// pixels thick: a laser, a tracer, a spark's streak.
    #[inline(always)]
    pub fn beam(texture: &'a Texture<'a>, from: [f32; 2], to: [f32; 2], thickness: f32) -> Self {
        Self {
            end: (to[0], to[1]),
            // The width is not used, and one is quicker to check than zero.
            size: (1.0, thickness),
            pivot: (0.0, 0.5),
            sizing: Sizing::Thickness,
            turning: Turning::End,
            ..Self::new(texture, from[0], from[1])
        }
    }

    /// Draws it `factor` times as large as its texture.
    #[inline(always)]
    pub fn scale(self, factor: f32) -> Self {
        self.stretch(factor, factor)
    }

    /// Scales the texture's width and height apart. A negative factor mirrors about the pivot.
    #[inline(always)]
    pub fn stretch(mut self, across: f32, down: f32) -> Self {
        (self.sizing, self.size) = (Sizing::Factors, (across, down));
        self
    }

    /// Draws it this many screen pixels wide and high, before it is rotated.
    #[inline(always)]
    pub fn size(mut self, width: f32, height: f32) -> Self {
        (self.sizing, self.size) = (Sizing::Pixels, (width, height));
        self
    }

    /// Turns it anticlockwise about its pivot. It then costs the CPU about twice as much.
    #[inline(always)]
    pub fn rotate(mut self, radians: f32) -> Self {
        (self.turning, self.angle) = (Turning::Angle, radians);
        self
    }

    /// Chooses the point that lies at the sprite's position and stays there as it is scaled and
    /// turned: (0, 0) is the top left corner and (1, 1) the bottom right.
    #[inline(always)]
    pub fn pivot(mut self, across: f32, down: f32) -> Self {
        self.pivot = (across, down);
        self
    }

    /// Whether left and right are swapped, in place.
    #[inline(always)]
    pub fn flip_x(mut self, flipped: bool) -> Self {
        self.flip.0 = flipped;
        self
    }

    /// Whether top and bottom are swapped, in place.
    #[inline(always)]
    pub fn flip_y(mut self, flipped: bool) -> Self {
        self.flip.1 = flipped;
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
        Self { opacity, ..self }
    }

    /// Its depth for [`Batch::depth_test`](crate::Batch::depth_test), from 0 (near, the default)
    /// to 1 (far).
    #[inline(always)]
    pub fn depth(self, depth: f32) -> Self {
        Self { depth, ..self }
    }

    /// How the texture is sampled; bilinear by default.
    #[inline(always)]
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Checks its numbers and works them out.
    #[inline(always)]
    pub(crate) fn placement(&self) -> Placement<'a> {
        let mut is_finite = true;
        let finite = &mut is_finite;
        let position = both_sanitized(self.position, finite);
        let (mut length, mut turn) = (0.0, (0.0, 1.0));
        if self.sizing == Sizing::Thickness || self.turning == Turning::End {
            let end = both_sanitized(self.end, finite);
            let (x, y) = (end.0 - position.0, end.1 - position.1);
            let per_length = inverse_length([x, y]);
            length = sanitized((x * x + y * y) * per_length, finite);
            turn = (-y * per_length, x * per_length);
        }
        if self.turning == Turning::Angle {
            turn = sin_cos(sanitized(self.angle, finite));
        }
        let (width, height) = both_sanitized(self.size, finite);
        let size = match self.sizing {
            Sizing::Factors => [
                width * f32::from(self.texture.width()),
                height * f32::from(self.texture.height()),
            ],
            Sizing::Pixels => [width, height],
            Sizing::Thickness => [length, height],
        };
        Placement {
            texture: self.texture,
            position: position.into(),
            size,
            pivot: both_sanitized(self.pivot, finite).into(),
            turn,
            flip: self.flip.into(),
            tint: self.tint,
            opacity: quantize(self.opacity, 255, 255) as u8,
            depth: depth::to_steps(self.depth),
            filter: self.filter,
            is_finite,
        }
    }
}

#[inline(always)]
fn sanitized(value: f32, is_finite: &mut bool) -> f32 {
    let value = sanitize(value);
    *is_finite &= value.is_some();
    value.unwrap_or(0.0)
}

#[inline(always)]
fn both_sanitized((x, y): Pair<f32>, is_finite: &mut bool) -> Pair<f32> {
    (sanitized(x, is_finite), sanitized(y, is_finite))
}

//! Text: where it goes and how it looks.

use alloc::borrow::Cow;
use core::fmt;

use rcp::Rgba32;
use rdpq::Filter;

use crate::{Batch, Font, Sprite};

/// Far outside any screen, and small enough that no sum of places overflows.
const FAR: i32 = 1 << 20;

/// How to write, for [`Painter::text`](crate::Painter::text) and [`Batch::text`].
///
/// ```
/// # use glow::{Batch, Font, Painter, Rgba32, Text};
/// # fn f(painter: &mut Painter, lights: &mut Batch, score: u32) {
/// write!(painter.text(Text::new(24, 20)), "Score {score}");
/// let banner = Text::new(160, 100).centered().font(Font::Bold).scale(2);
/// write!(lights.text(banner.color(Rgba32::rgb(255, 120, 30))), "GAME\nOVER");
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "text appears only once something is written with it"]
pub struct Text {
    position: [i32; 2],
    /// How many halves of a line's width lie left of the position.
    halves_left: i32,
    pub(crate) font: Font,
    pub(crate) scale: u8,
    pub(crate) color: Rgba32,
    pub(crate) has_shadow: bool,
}

impl Text {
    /// Small and white, with its top left corner at (`x`, `y`).
    #[inline]
    pub fn new(x: i32, y: i32) -> Self {
        Self {
            position: [x, y].map(|at| at.clamp(-FAR, FAR)),
            halves_left: 0,
            font: Font::Small,
            scale: 1,
            color: Rgba32::WHITE,
            has_shadow: true,
        }
    }

    /// Puts the middle of each line at `x`.
    pub const fn centered(self) -> Self {
        Self {
            halves_left: 1,
            ..self
        }
    }

    /// Puts the end of each line at `x`.
    pub const fn right_aligned(self) -> Self {
        Self {
            halves_left: 2,
            ..self
        }
    }

    /// Chooses the font.
    pub const fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// Makes each of the font's pixels this many pixels wide and high.
    pub const fn scale(self, scale: u8) -> Self {
        Self { scale, ..self }
    }

    /// Colours it. The colour's alpha fades it.
    pub const fn color(self, color: Rgba32) -> Self {
        Self { color, ..self }
    }

    /// Whether a [`Painter`](crate::Painter) gives it a black shadow, as it does by default so that
    /// it reads over anything.
    pub const fn shadow(self, has_shadow: bool) -> Self {
        Self { has_shadow, ..self }
    }

    /// Gives `draw` each glyph of `string` that has ink, with its top left corner.
    #[inline]
    pub(crate) fn lay_out(&self, string: &str, mut draw: impl FnMut(u16, i32, i32)) {
        let ((width, height), scale) = (self.font.cell(), i32::from(self.scale));
        let (advance, leading) = (i32::from(width) * scale, i32::from(height + 1) * scale);
        let [anchor, mut y] = self.position;
        for line in string.lines() {
            let extent = advance.saturating_mul(line.chars().count() as i32).min(FAR);
            let mut x = anchor - extent * self.halves_left / 2;
            for glyph in line.chars().map(|character| self.font.glyph(character)) {
                if glyph != 0 {
                    draw(glyph, x, y);
                }
                x = FAR.min(x + advance);
            }
            y = FAR.min(y + leading);
        }
    }
}

/// What `write!` writes to. Each `write!` starts at the [`Text`]'s position, and cannot fail.
#[must_use = "write to it with `write!`"]
pub struct Pen<F>(pub(crate) F);

impl<F: FnMut(&str)> Pen<F> {
    /// What `write!` calls.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        let format = || Cow::Owned(alloc::fmt::format(arguments));
        (self.0)(&arguments.as_str().map_or_else(format, Cow::Borrowed));
    }
}

impl Batch<'_> {
    /// For `write!`: text that glows. Each character is a sprite.
    pub fn text(&mut self, text: Text) -> Pen<impl FnMut(&str)> {
        Pen(move |string: &str| {
            text.lay_out(string, |glyph, x, y| {
                let sprite = Sprite::new(text.font.texture(glyph), x as f32, y as f32);
                let sprite = sprite.pivot(0.0, 0.0).scale(text.scale.into());
                self.draw(sprite.filter(Filter::Point).tint(text.color));
            });
        })
    }
}

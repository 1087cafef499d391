//! The error screen, drawn by the CPU alone and without the heap.

use core::convert::Infallible;
use core::fmt;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::ascii::{FONT_6X10, FONT_8X13_BOLD};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::Text as Label;
use rcp::Rgba16;

use crate::wrap;

const WIDTH: usize = 320;
const HEIGHT: usize = 240;
pub(super) const PIXELS: usize = WIDTH * HEIGHT;
/// What fits inside a CRT's safe area.
const COLUMNS: usize = 44;
const ROWS: usize = 15;
const LEFT: i32 = 28;

/// As much of a message as the screen can hold.
#[derive(Default)]
pub(super) struct Text(heapless::String<{ COLUMNS * ROWS }>);

impl Text {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = self.0.capacity() - self.0.len();
        self.0.write_str(&text[..text.floor_char_boundary(room)])
    }
}

pub(super) fn draw(pixels: &mut [Rgba16], text: &str) {
    pixels.fill(Rgba16::rgb(6, 1, 4));
    let mut canvas = Canvas(pixels);
    let mut write = |line, y, font| {
        let style = MonoTextStyle::new(font, BinaryColor::On);
        let Ok(_) = Label::new(line, Point::new(LEFT, y), style).draw(&mut canvas);
    };
    write("The program has stopped", 34, &FONT_8X13_BOLD);
    for (line, y) in wrap(text, COLUMNS).take(ROWS).zip((54..).step_by(11)) {
        write(line, y, &FONT_6X10);
    }
}

struct Canvas<'a>(&'a mut [Rgba16]);

impl OriginDimensions for Canvas<'_> {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Canvas<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        ink: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, _) in ink {
            if self.bounding_box().contains(at) {
                self.0[at.y as usize * WIDTH + at.x as usize] = Rgba16::WHITE;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use core::fmt::Write;

    use super::*;

    #[test]
    fn a_long_message_is_cut_and_stays_in_the_safe_area() {
        let mut text = Text::default();
        write!(text, "x{}", "Wé".repeat(1000)).unwrap();
        let mut pixels = alloc::vec![Rgba16::BLACK; PIXELS];
        draw(&mut pixels, text.as_str());
        let ink = || (0..PIXELS).filter(|&at| pixels[at] == Rgba16::WHITE);
        assert!(ink().count() > 1000);
        assert!(
            ink().all(|at| (24..296).contains(&(at % WIDTH)) && (20..220).contains(&(at / WIDTH)))
        );
    }
}

//! What the program prints. It goes to the log, and its last lines are kept for the screen.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;
use core::convert::Infallible;

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_6X10};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::Text;
use rcp::{Rgba16, Surface};

/// What fits inside a CRT's safe area, at 320x240.
const COLUMNS: usize = 44;
const ROWS: usize = 19;
const CORNER: Point = Point::new(28, 32);
/// A longer line is broken in the log.
const MAX_LINE: usize = 1024;

#[derive(Default)]
pub struct Terminal {
    /// The line that has not ended yet.
    line: String,
    rows: VecDeque<String>,
    pub has_changed: bool,
}

fn wrapped(line: &str) -> impl Iterator<Item = &str> {
    (0..line.len().max(1))
        .step_by(COLUMNS)
        .map(|at| &line[at..line.len().min(at + COLUMNS)])
}

impl Terminal {
    pub fn write(&mut self, text: &[u8]) {
        self.has_changed = true;
        for &byte in text {
            match byte {
                b'\n' => self.new_line(),
                b'\r' => {}
                b'\t' => self.line.push(' '),
                b' '..=b'~' => self.line.push(byte.into()),
                // Both the log and the font are ASCII.
                _ => self.line.push('?'),
            }
            if self.line.len() == MAX_LINE {
                self.new_line();
            }
        }
    }

    /// Ends the line, if one is begun.
    pub fn end_line(&mut self) {
        if !self.line.is_empty() {
            self.new_line();
        }
    }

    fn new_line(&mut self) {
        // The program's text must not be taken for the log's protocol.
        let guard = if self.line.starts_with('@') { " " } else { "" };
        n64::println!("{guard}{}", self.line);
        self.rows.extend(wrapped(&self.line).map(String::from));
        self.rows.drain(..self.rows.len().saturating_sub(ROWS));
        self.line.clear();
    }

    pub fn draw(&self, surface: &mut Surface<Rgba16>) {
        let rows: Vec<_> = self
            .rows
            .iter()
            .map(String::as_str)
            .chain(wrapped(&self.line))
            .collect();
        let text = rows[rows.len().saturating_sub(ROWS)..].join("\n");
        surface.pixels_mut().fill(Rgba16::BLACK);
        let style = MonoTextStyle::new(&FONT_6X10, BinaryColor::On);
        let Ok(_) = Text::new(&text, CORNER, style).draw(&mut Page(surface));
    }
}

struct Page<'a>(&'a mut Surface<Rgba16>);

impl OriginDimensions for Page<'_> {
    fn size(&self) -> Size {
        Size::new(self.0.width().into(), self.0.height().into())
    }
}

impl DrawTarget for Page<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        ink: I,
    ) -> Result<(), Infallible> {
        let (stride, pixels) = (usize::from(self.0.stride()), self.0.pixels_mut());
        for Pixel(at, _) in ink {
            pixels[at.y as usize * stride + at.x as usize] = Rgba16::WHITE;
        }
        Ok(())
    }
}

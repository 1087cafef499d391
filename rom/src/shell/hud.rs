//! The screens' text and panels, kept inside a CRT's safe area.

use core::fmt::{Display, Write};
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub use glow::Font;
use glow::{Painter, Text};
pub use n64::wrap;
use rcp::{Job, Rgba16, Rgba32, Target};

/// The edges of what every CRT shows of a 320x240 picture.
pub const LEFT: i32 = 24;
pub const RIGHT: i32 = 296;
pub const TOP: i32 = 20;
pub const BOTTOM: i32 = 220;
/// Small characters across the safe area.
pub const COLUMNS: usize = 45;
/// From one line of small text to the next.
pub const LINE: i32 = 11;

pub const WHITE: Rgba32 = Rgba32::WHITE;
pub const GREY: Rgba32 = Rgba32::rgb(160, 168, 192);
pub const GOLD: Rgba32 = Rgba32::rgb(255, 208, 96);
pub const BLUE: Rgba32 = Rgba32::rgb(104, 200, 255);
pub const GREEN: Rgba32 = Rgba32::rgb(112, 240, 144);
pub const RED: Rgba32 = Rgba32::rgb(255, 104, 96);
pub const NIGHT: Rgba32 = Rgba32::rgb(8, 8, 32);

static LEFT_SAFE_AREA: AtomicBool = AtomicBool::new(false);

/// Where a line of text goes across the screen.
#[derive(Clone, Copy)]
pub enum Anchor {
    Left(i32),
    Centre(i32),
    Right(i32),
}

/// Draws on a frame until it is dropped. A colour's alpha is its opacity.
pub struct Hud<'j, 'a>(Painter<'j, 'a>);

impl<'j, 'a> Hud<'j, 'a> {
    pub fn attach(job: &'j mut Job<'a>, frame: impl Into<Target<'a, Rgba16>>) -> Self {
        Self(Painter::new(job, frame))
    }

    pub fn clear(&mut self, color: Rgba32) {
        self.0.clear(color);
    }

    /// A rectangle from its top left corner up to its bottom right one.
    pub fn panel(&mut self, corners: [i32; 4], color: Rgba32) {
        self.0.panel(corners, color);
    }

    /// A line of small text whose top left corner is at (`x`, `y`).
    pub fn text(&mut self, x: i32, y: i32, color: Rgba32, text: impl Display) {
        self.write(Font::Small, Anchor::Left(x), y, color, text);
    }

    /// The screen's name, in its top left corner.
    pub fn title(&mut self, text: impl Display) {
        self.write(Font::Bold, Anchor::Left(LEFT), TOP, GOLD, text);
    }

    /// What the buttons do, as pairs of button and action, in as many bottom lines as they need.
    pub fn buttons(&mut self, legend: &[(&str, &str)]) {
        let mut lines = heapless::Vec::<&[(&str, &str)], 4>::new();
        let columns = |line: &[(&str, &str)]| {
            line.iter()
                .map(|(a, b)| a.len() + b.len() + 3)
                .sum::<usize>()
                - 2
        };
        let mut rest = legend;
        while !rest.is_empty() && !lines.is_full() {
            let fitting = (2..=rest.len())
                .take_while(|&count| columns(&rest[..count]) <= COLUMNS)
                .count()
                + 1;
            lines.extend(rest.split_off(..fitting));
        }
        for (line, y) in lines
            .iter()
            .zip((BOTTOM + 1 - LINE * lines.len() as i32..).step_by(LINE as usize))
        {
            let mut x = (LEFT + RIGHT) / 2 - 3 * columns(line) as i32;
            for (button, action) in *line {
                self.text(x, y, BLUE, button);
                x += 6 * (button.len() as i32 + 1);
                self.text(x, y, GREY, action);
                x += 6 * (action.len() as i32 + 2);
            }
        }
    }

    /// A line of text with a shadow, so that it reads over anything.
    pub fn write(&mut self, font: Font, anchor: Anchor, y: i32, color: Rgba32, text: impl Display) {
        self.write_any(font, anchor, y, color, &text);
    }

    /// One copy of this serves every type of text.
    fn write_any(&mut self, font: Font, anchor: Anchor, y: i32, color: Rgba32, text: &dyn Display) {
        let mut line = heapless::String::<64>::new();
        let complete = write!(line, "{text}").is_ok();
        let [width, height] = <[u16; 2]>::from(font.cell()).map(i32::from);
        let extent = width * line.chars().count() as i32;
        let x = match anchor {
            Anchor::Left(x) => x,
            Anchor::Centre(x) => x - extent / 2,
            Anchor::Right(x) => x - extent,
        };
        let safe = complete && x >= LEFT && x + extent <= RIGHT && y >= TOP && y + height <= BOTTOM;
        if !safe && !LEFT_SAFE_AREA.load(Relaxed) {
            n64::println!("outside the safe area: {line}");
            LEFT_SAFE_AREA.store(true, Relaxed);
        }
        self.0.write(Text::new(x, y).font(font).color(color), &line);
    }
}

/// Whether any text since the last call was where a CRT might hide it.
pub fn take_safe_area_fault() -> bool {
    let fault = LEFT_SAFE_AREA.load(Relaxed);
    LEFT_SAFE_AREA.store(false, Relaxed);
    fault
}

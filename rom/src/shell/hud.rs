//! Text and panels over a 16-bit frame.

use core::fmt::{Display, Write};
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rcp::{Aligned, Job, Rgba16, Rgba32, Target};
use rdpq::{Blender, Combiner, Format, Rdpq, TexParms, Texture};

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

#[derive(Clone, Copy, PartialEq)]
pub enum Font {
    /// 6x10.
    Small,
    /// 8x13 capitals.
    Bold,
}

impl Font {
    fn sheet(self) -> Texture<'static> {
        const SMALL: &Aligned<[u8]> =
            &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/font_small.i4")));
        const BOLD: &Aligned<[u8]> =
            &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/font_bold.i4")));
        match self {
            Self::Small => const { Texture::from_static(Format::I4, 96, 60, SMALL) },
            Self::Bold => const { Texture::from_static(Format::I4, 128, 52, BOLD) },
        }
    }

    const fn cell(self) -> (i32, i32) {
        match self {
            Self::Small => (6, 10),
            Self::Bold => (8, 13),
        }
    }

    fn glyph(self, character: char) -> i32 {
        match (self, character) {
            (Self::Small, ' '..='~') | (Self::Bold, ' '..='_') => character as i32 - 32,
            (Self::Bold, 'a'..='z') => character as i32 - 64,
            _ => '?' as i32 - 32,
        }
    }
}

/// Where a line of text goes across the screen.
#[derive(Clone, Copy)]
pub enum Anchor {
    Left(i32),
    Centre(i32),
    Right(i32),
}

/// Draws on a frame until it is dropped. A colour's alpha is its opacity.
pub struct Hud<'j, 'a> {
    rdpq: Rdpq<'j, 'a>,
    font: Option<Font>,
}

impl<'j, 'a> Hud<'j, 'a> {
    pub fn attach(job: &'j mut Job<'a>, frame: impl Into<Target<'a, Rgba16>>) -> Self {
        let mut rdpq = Rdpq::attach(job, frame);
        rdpq.mode_blender(Some(Blender::MULTIPLY));
        Self { rdpq, font: None }
    }

    pub fn clear(&mut self, color: Rgba32) {
        self.rdpq.clear(color);
    }

    /// A rectangle from its top left corner up to its bottom right one.
    pub fn panel(&mut self, [x0, y0, x1, y1]: [i32; 4], color: Rgba32) {
        // The blender's most is 31/32.
        self.rdpq
            .mode_blender((color.a < 255).then_some(Blender::MULTIPLY));
        self.rdpq.mode_combiner(Combiner::FLAT);
        self.rdpq.set_prim_color(color);
        self.rdpq.fill_rectangle(x0, y0, x1, y1);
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
        let mut line = heapless::String::<64>::new();
        let complete = write!(line, "{text}").is_ok();
        let (width, height) = font.cell();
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
        if self.font.replace(font) != Some(font) {
            self.rdpq
                .tex_upload(&font.sheet(), TexParms::default())
                .expect("a font fits TMEM");
        }
        self.rdpq.mode_blender(Some(Blender::MULTIPLY));
        self.rdpq.mode_combiner(Combiner::FLAT_MASKED);
        for (offset, ink) in [(1, Rgba32::new(0, 0, 0, color.a)), (0, color)] {
            self.rdpq.set_prim_color(ink);
            for (character, x) in line.chars().zip((x + offset..).step_by(width as usize)) {
                let (glyph, y) = (font.glyph(character), y + offset);
                if glyph != 0 {
                    let (s, t) = (glyph % 16 * width, glyph / 16 * height);
                    self.rdpq
                        .texture_rectangle(x, y, x + width, y + height, s, t);
                }
            }
        }
    }
}

/// Whether any text since the last call was where a CRT might hide it.
pub fn take_safe_area_fault() -> bool {
    let fault = LEFT_SAFE_AREA.load(Relaxed);
    LEFT_SAFE_AREA.store(false, Relaxed);
    fault
}

/// Breaks `text` into lines of at most `columns`, at spaces where it can.
pub fn wrap(text: &str, columns: usize) -> impl Iterator<Item = &str> {
    text.lines().flat_map(move |mut rest| {
        core::iter::from_fn(move || {
            let end = match rest.char_indices().nth(columns) {
                Some((limit, _)) => rest[..limit].rfind(' ').map_or(limit, |space| space + 1),
                None => rest.len(),
            };
            let line;
            (line, rest) = rest.split_at(end);
            (!line.is_empty()).then_some(line)
        })
    })
}

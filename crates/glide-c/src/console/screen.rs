//! From the card, or the terminal, to the TV.

use alloc::format;
use core::array;
use core::time::Duration;

use n64::time::Instant;
use n64::{Display, Machine, Queue, Tv};
use rcp::{Rgba16, Surface};
use sst1::{Gamma, Image};

use super::terminal::Terminal;
use crate::error::{Error, Result};

/// The display has no more rows, since it does not interlace.
const MAX_ROWS: u16 = 240;
const TEXT_SIZE: (u16, u16) = (320, 240);

pub struct Screen {
    display: Display,
    queue: Queue,
    size: (u16, u16),
    is_open: bool,
    logs_frames: bool,
    shown: Option<Shown>,
}

/// The frames since the screen was opened.
#[derive(Clone, Copy)]
struct Shown {
    first: Instant,
    last: Instant,
    count: u32,
}

impl Screen {
    pub fn new(display: Display, queue: Queue) -> Self {
        Self {
            display,
            queue,
            size: TEXT_SIZE,
            is_open: false,
            logs_frames: false,
            shown: None,
        }
    }

    fn resize(&mut self, size: (u16, u16)) -> Result {
        const NO_SUCH_SIZE: &str = "the console cannot show that size: draw 16x16 to 640x480, with a width that is a multiple of 4";
        if size != self.size {
            let resized = self.display.set_size(size.0, size.1);
            resized.map_err(|_| Error::Misuse(NO_SUCH_SIZE))?;
            self.size = size;
        }
        Ok(())
    }

    pub fn open(&mut self, (width, height): (u16, u16), logs_frames: bool) -> Result {
        self.resize((
            width,
            if height > MAX_ROWS {
                height / 2
            } else {
                height
            },
        ))?;
        (self.is_open, self.logs_frames) = (true, logs_frames);
        Ok(())
    }

    /// Logs the frame rate.
    pub fn close(&mut self) {
        self.is_open = false;
        self.set_visible(true);
        if let Some(Shown { first, last, count }) =
            self.shown.take().filter(|shown| shown.count > 1)
        {
            let seconds = (first.elapsed() - last.elapsed()).as_secs_f32();
            n64::println!(
                "glide: {count} frames at {:.1} a second",
                (count - 1) as f32 / seconds
            );
        }
    }

    pub fn set_visible(&mut self, is_visible: bool) {
        self.display.set_blanked(!is_visible);
    }

    pub fn wait_for_blank(&self) {
        self.display.wait_for_blank();
    }

    pub fn beam(&self) -> Option<u16> {
        self.display.beam_row()
    }

    pub fn show(&mut self, picture: Image, gamma: Option<Gamma>, retraces: u8, number: u32) {
        // The display itself takes one frame a retrace.
        if let Some(shown) = self.shown.filter(|_| retraces > 1) {
            let rate = if Machine::get().tv == Tv::Pal { 50 } else { 60 };
            let least = Duration::from_secs(1) * (2 * u32::from(retraces) - 1) / (2 * rate);
            while shown.last.elapsed() < least {
                self.display.wait_for_blank();
            }
        }
        let mut frame = self.display.acquire();
        if gamma.is_none() && picture.height == frame.height().into() {
            sst1_rsp::present(&mut self.queue, picture, frame.target()).expect("the sizes match");
        } else {
            convert(picture, gamma, &mut frame);
        }
        if self.logs_frames {
            n64::log::frame(&format!("frame_{number:04}"), &mut frame);
        }
        frame.show();
        let now = Instant::now();
        let shown = self.shown.get_or_insert(Shown {
            first: now,
            last: now,
            count: 0,
        });
        (shown.last, shown.count) = (now, shown.count + 1);
    }

    /// Shows what is new on the terminal, unless the screen is the card's.
    pub fn show_text(&mut self, terminal: &mut Terminal) {
        if !self.is_open && core::mem::take(&mut terminal.has_changed) {
            self.resize(TEXT_SIZE)
                .expect("the display starts at this size");
            let mut frame = self.display.acquire();
            terminal.draw(&mut frame);
            frame.show();
        }
    }
}

/// What the RSP's conversion lacks, on the CPU: gamma, and the mean of two rows.
fn convert(picture: Image, gamma: Option<Gamma>, screen: &mut Surface<Rgba16>) {
    let gamma = gamma.unwrap_or_default();
    let level =
        |pixel: usize, channel: usize| u16::from(gamma.scan_out(pixel as u16)[channel] >> 3);
    let red: [u16; 32] = array::from_fn(|value| level(value << 11, 0) << 11);
    let green: [u16; 64] = array::from_fn(|value| level(value << 5, 1) << 6);
    let blue: [u16; 32] = array::from_fn(|value| level(value, 2) << 1 | 1);
    let step = picture.height / usize::from(screen.height());
    for (y, row) in screen.rows_mut().enumerate() {
        let pairs = picture
            .row(y * step)
            .iter()
            .zip(picture.row(y * step + step - 1));
        for (shown, (upper, lower)) in row.iter_mut().zip(pairs) {
            // Without each channel's lowest bit, halving carries nothing into the next.
            let mean = usize::from((upper & lower) + (((upper ^ lower) & 0xF7DE) >> 1));
            *shown = Rgba16::from_bits(red[mean >> 11] | green[mean >> 5 & 63] | blue[mean & 31]);
        }
    }
}

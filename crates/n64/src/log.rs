//! Text for the host: to an emulator's ISViewer, and on request to a flashcart's USB port.
//!
//! Lines that start with `@` are read by `glow64 run`.

use core::fmt::{self, Write};
use core::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use rcp::{Rgba16, Surface};

use crate::flashcart::{self, Bus, Flashcart};
use crate::{Machine, pi, time};

const ISVIEWER_LENGTH: u32 = 0x13FF_0014;
const ISVIEWER_TEXT: u32 = 0x13FF_0020;

static HAS_ISVIEWER: AtomicBool = AtomicBool::new(false);
/// An index of [`Flashcart::ALL`]. An atomic, since a panic may log from anywhere.
static USB: AtomicU8 = AtomicU8::new(NO_USB);
const NO_USB: u8 = u8::MAX;

/// Logs a line, formatted as by `format!`.
#[macro_export]
macro_rules! println {
    ($($argument:tt)*) => {
        $crate::log::line(format_args!($($argument)*))
    };
}

/// What [`println!`] calls.
pub fn line(text: fmt::Arguments<'_>) {
    let mut chunks = Chunks::default();
    // Only a `Display` implementation can fail, and then the line is merely short.
    let _ = chunks.write_fmt(text);
    chunks.push(b"\n");
    chunks.send();
}

/// Whether an ISViewer listens, which in practice means an emulator.
pub fn has_isviewer() -> bool {
    HAS_ISVIEWER.load(Relaxed)
}

/// Looks for a flashcart, and logs through its USB port too until a write times out.
pub fn attach_usb() -> Option<Flashcart> {
    // Touching an absent device is a bus error on the iQue.
    let found = (!Machine::get().is_ique).then(|| Flashcart::probe(&mut CartridgeBus))?;
    USB.store(found.map_or(NO_USB, |cart| cart as u8), Relaxed);
    found
}

/// The flashcart that has taken every line since [`attach_usb`].
pub fn usb() -> Option<Flashcart> {
    Flashcart::ALL.get(usize::from(USB.load(Relaxed))).copied()
}

/// Ends `glow64 run` with `status`. Anywhere else the program goes on.
pub fn exit(status: u8) {
    println!("@exit {status}");
}

/// Sends exact pixels, which `glow64 run --frames` saves as `name`.png.
pub fn frame(name: &str, surface: &mut Surface<Rgba16>) {
    println!("@frame {name} {} {}", surface.width(), surface.height());
    let mut chunks = Chunks::default();
    for row in surface.rows() {
        chunks.push(b"@row ");
        for pixel in row {
            let digit = |shift: u16| b"0123456789abcdef"[usize::from(pixel.bits() >> shift & 15)];
            chunks.push(&[digit(12), digit(8), digit(4), digit(0)]);
        }
        chunks.push(b"\n");
        chunks.send();
    }
}

pub(crate) fn init() {
    const PATTERN: u32 = 0x676C_6F77;
    if !Machine::get().is_ique {
        pi::write(ISVIEWER_TEXT, PATTERN);
        HAS_ISVIEWER.store(pi::read(ISVIEWER_TEXT) == PATTERN, Relaxed);
    }
}

#[derive(Default)]
struct Chunks(heapless::Vec<u8, { flashcart::MAX_TEXT }>);

impl Chunks {
    fn push(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if self.0.is_full() {
                self.send();
            }
            self.0.extend([byte]);
        }
    }

    fn send(&mut self) {
        if has_isviewer() {
            CartridgeBus.write_bytes(ISVIEWER_TEXT, &self.0);
            pi::write(ISVIEWER_LENGTH, self.0.len() as u32);
        }
        if usb().is_some_and(|cart| cart.send_text(&mut CartridgeBus, &self.0).is_err()) {
            USB.store(NO_USB, Relaxed);
        }
        self.0.clear();
    }
}

impl Write for Chunks {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text.as_bytes());
        Ok(())
    }
}

struct CartridgeBus;

impl Bus for CartridgeBus {
    fn read(&mut self, address: u32) -> u32 {
        pi::read(address)
    }

    fn write(&mut self, address: u32, value: u32) {
        pi::write(address, value);
    }

    fn counter(&mut self) -> u32 {
        time::counter()
    }
}

//! The Nintendo 64: the screen, the pad, the ROM's files and a small libc.

mod keyboard;
mod libc;
mod screen;
mod terminal;

use alloc::collections::VecDeque;
use alloc::ffi::CString;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::{CStr, c_char, c_int};
use core::{iter, ptr};

use n64::time::Instant;
use n64::{Console, File, Machine, launch::Launch};
use sst1::{Gamma, Sst1};

use crate::error::Result;
use crate::global::Global;
use crate::{Options, card, session};
use keyboard::Keyboard;
use screen::Screen;
use terminal::Terminal;

pub type Backend = sst1_rsp::RspBackend;

pub const LAST_FRAME: Option<u32> = None;

struct Platform {
    options: Options,
    started: Instant,
    /// The launch words of the form `NAME=value`.
    environment: Vec<CString>,
    screen: Screen,
    keyboard: Keyboard,
    terminal: Terminal,
    exit_handlers: Vec<extern "C" fn()>,
}

static PLATFORM: Global<Option<Platform>> = Global::new(None);

fn with<R>(work: impl FnOnce(&mut Platform) -> R) -> R {
    PLATFORM.with(|platform| {
        work(
            platform
                .as_mut()
                .expect("glide_c::main! starts the program"),
        )
    })
}

/// Runs C's `main`. As in a shell, launch words with a `=` in front of the others are variables.
pub fn run(console: Console, options: Options) -> ! {
    unsafe extern "C" {
        fn main(count: c_int, arguments: *const *mut c_char) -> c_int;
    }
    let launch = Launch::get();
    let string = |word| CString::new(word).expect("NUL ends a word");
    let is_variable = |word: &&str| word.contains('=') && !word.starts_with('-');
    let platform = Platform {
        options,
        started: Instant::now(),
        environment: launch.words().take_while(is_variable).map(string).collect(),
        screen: Screen::new(console.display, console.queue),
        keyboard: Keyboard::new(console.pads, options.keys),
        terminal: Terminal::default(),
        exit_handlers: Vec::new(),
    };
    PLATFORM.with(|slot| *slot = Some(platform));
    let words = iter::once("program").chain(launch.words().skip_while(is_variable));
    let arguments = words.map(|word| string(word).into_raw());
    let arguments: Vec<_> = arguments.chain([ptr::null_mut()]).collect();
    // SAFETY: these are the arguments that C promises `main`.
    exit(unsafe { main(arguments.len() as c_int - 1, arguments.as_ptr()) })
}

/// Leaves the program's last lines on the screen.
fn exit(status: c_int) -> ! {
    while let Some(handler) = with(|platform| platform.exit_handlers.pop()) {
        handler();
    }
    card::close();
    note(&format!("The program has ended with status {status}."));
    n64::log::exit(status as u8);
    loop {
        with(|platform| platform.screen.wait_for_blank());
    }
}

pub fn stop() -> ! {
    exit(0)
}

/// The value of a variable, which lasts as long as the program.
fn environment<R>(name: &[u8], work: impl FnOnce(&CStr) -> R) -> Option<R> {
    with(|platform| {
        let mut entries = platform
            .environment
            .iter()
            .map(|entry| entry.as_bytes_with_nul());
        let value = entries.find_map(|entry| entry.strip_prefix(name)?.strip_prefix(b"="))?;
        Some(work(CStr::from_bytes_with_nul(value).ok()?))
    })
}

pub fn variable(name: &str) -> Option<String> {
    environment(name.as_bytes(), |value| value.to_string_lossy().into())
}

fn print(text: &[u8]) {
    with(|platform| platform.terminal.write(text));
    if text.contains(&b'\n') {
        show_text();
    }
}

fn show_text() {
    with(|platform| platform.screen.show_text(&mut platform.terminal));
}

pub fn note(message: &str) {
    with(|platform| platform.terminal.end_line());
    print(format!("{message}\n").as_bytes());
}

pub fn fail(message: &str) -> ! {
    panic!("{message}")
}

pub fn default_size() -> (u16, u16) {
    with(|platform| platform.options.size)
}

fn has_expansion_pak() -> bool {
    Machine::get().memory_bytes > 4 << 20
}

pub fn texture_bytes() -> usize {
    // No card had less than a MiB, so programs count on that much.
    let usual = if has_expansion_pak() {
        2 << 20
    } else {
        1 << 20
    };
    with(|platform| platform.options.texture_bytes).unwrap_or(usual)
}

pub fn backend() -> Backend {
    Backend::new()
}

pub fn open(size: (u16, u16)) -> Result {
    let logs_frames = variable("GLIDE_FRAMES").is_some();
    with(|platform| platform.screen.open(size, logs_frames))
}

/// Gives the screen back to the terminal.
pub fn give_up_opening() {
    with(|platform| platform.screen.close());
}

pub fn set_visible(is_visible: bool) {
    with(|platform| platform.screen.set_visible(is_visible));
}

pub fn show(chip: &mut Sst1<Backend>, gamma: Option<Gamma>, retraces: u8, number: u32) {
    with(|platform| platform.screen.show(chip.front(), gamma, retraces, number));
}

pub fn close(chip: &mut Sst1<Backend>) {
    chip.finish();
    with(|platform| platform.screen.close());
}

/// The row that the TV is drawing, of 240.
pub fn beam() -> Option<u16> {
    with(|platform| platform.screen.beam())
}

pub fn read_keys(keys: &mut VecDeque<u8>, _must_wait: bool) {
    // The program may have asked for a key in words.
    show_text();
    with(|platform| platform.keyboard.read(keys));
}

fn find(name: &str) -> Option<File> {
    session::spellings(name)
        .iter()
        .find_map(|name| File::open(name).ok())
}

/// Up to `limit` bytes from the start of a file.
pub fn read_file(name: &str, limit: usize) -> Option<Vec<u8>> {
    let file = find(name)?;
    let mut bytes = alloc::vec![0; file.len().min(limit)];
    file.read_at(0, &mut bytes);
    Some(bytes)
}

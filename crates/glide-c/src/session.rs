//! One run of the program: the variables that steer it, its frames, its keys and its files.

use alloc::collections::VecDeque;
use alloc::format;
use alloc::string::String;
use core::ffi::c_int;

use crate::global::Global;
use crate::{card, platform};

struct Session {
    frames: u32,
    last_frame: Option<u32>,
    keys: VecDeque<u8>,
}

static SESSION: Global<Option<Session>> = Global::new(None);

fn with<R>(work: impl FnOnce(&mut Session) -> R) -> R {
    if SESSION.with(|session| session.is_none()) {
        let last_frame = setting("GLIDE_STOP", "a number of frames", |text| text.parse().ok());
        let session = Session {
            frames: 0,
            last_frame: last_frame.or(platform::LAST_FRAME),
            keys: platform::variable("GLIDE_KEYS")
                .unwrap_or_default()
                .into_bytes()
                .into(),
        };
        SESSION.with(|slot| *slot = Some(session));
    }
    SESSION.with(|session| work(session.as_mut().expect("it was just made")))
}

fn setting<T>(name: &str, kind: &str, parse: fn(&str) -> Option<T>) -> Option<T> {
    let text = platform::variable(name)?;
    parse(&text).or_else(|| platform::fail(&format!("{name} is {text:?}: make it {kind}")))
}

/// Checks the variables, and gives the size that `GLIDE_SIZE` asks for.
pub fn start() -> Option<(u16, u16)> {
    with(|_| ());
    setting("GLIDE_SIZE", "a size such as 320x240", |text| {
        let (width, height) = text.split_once('x')?;
        Some((width.parse().ok()?, height.parse().ok()?))
    })
}

/// The number of a new frame, from 1.
pub fn count_frame() -> u32 {
    with(|session| {
        session.frames += 1;
        session.frames
    })
}

/// Ends the program after its last frame.
pub fn stop_if_done() {
    // Taken, since the program's own exit handlers may come here again.
    if with(|session| {
        session
            .last_frame
            .take_if(|last| session.frames >= (*last).max(1))
    })
    .is_some()
    {
        platform::stop();
    }
}

fn key_is_waiting(must_wait: bool) -> bool {
    card::refresh();
    with(|session| {
        if session.keys.is_empty() {
            platform::read_keys(&mut session.keys, must_wait);
        }
        !session.keys.is_empty()
    })
}

#[unsafe(no_mangle)]
extern "C" fn kbhit() -> c_int {
    key_is_waiting(false).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn getch() -> c_int {
    while !key_is_waiting(true) {}
    with(|session| session.keys.pop_front())
        .unwrap_or_default()
        .into()
}

/// The names that a file may have, which a program from DOS or Windows calls `name`.
/// `glow64-glide-cc` gives the files that it adds the second.
pub fn spellings(name: &str) -> [String; 3] {
    let name = name.replace('\\', "/");
    let name = name.trim_start_matches("./");
    [
        name.into(),
        name.to_ascii_lowercase(),
        name.to_ascii_uppercase(),
    ]
}

/// How much of a file [`is_text`] looks at.
pub const SAMPLE_BYTES: usize = 1024;

/// Whether a file that starts with `sample` is read as DOS reads text, with CR LF as LF. Programs
/// from Unix leave the `b` out of every `mode`, so a file with a NUL is left as it is.
pub fn is_text(mode: &[u8], sample: &[u8]) -> bool {
    !mode.contains(&b'b') && !sample.contains(&0)
}

//! The host: no window and no keyboard, but files of frames and traces.

extern crate std;

use alloc::collections::VecDeque;
use alloc::ffi::CString;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::{CStr, c_char, c_int, c_void};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, eprintln, fs, process};

use sst1::trace::{Header, MAX_RECORDS, Record, Recorder};
use sst1::{Color, Cpu, Gamma, Sst1, reg};

use crate::error::Result;
use crate::global::Global;
use crate::{card, session};

pub type Backend = Recorder<Cpu>;

/// Nobody is there to quit, so a run ends by itself.
pub const LAST_FRAME: Option<u32> = Some(100);

const ESCAPE: u8 = 27;
/// A program that asks for a key this often within a frame is waiting for one.
const PATIENCE: u32 = 10_000;

struct Host {
    is_visible: bool,
    has_failed: bool,
    polls: u32,
    beam: u16,
}

static HOST: Global<Host> = Global::new(Host {
    is_visible: true,
    has_failed: false,
    polls: 0,
    beam: 0,
});

unsafe extern "C" {
    safe fn atexit(handler: extern "C" fn()) -> c_int;
    fn fopen(name: *const c_char, mode: *const c_char) -> *mut c_void;
    fn tmpfile() -> *mut c_void;
    fn fwrite(from: *const c_void, size: usize, count: usize, file: *mut c_void) -> usize;
    fn rewind(file: *mut c_void);
}

pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok()
}

pub fn note(message: &str) {
    eprintln!("{message}");
}

pub fn fail(message: &str) -> ! {
    note(message);
    HOST.with(|host| host.has_failed = true);
    process::exit(1)
}

pub fn stop() -> ! {
    process::exit(0)
}

/// A screen is drawn as large as it is opened.
pub fn default_size() -> (u16, u16) {
    (u16::MAX, u16::MAX)
}

/// What a trace's card has.
pub fn texture_bytes() -> usize {
    2 << 20
}

pub fn backend() -> Backend {
    // One more than fits tells that the trace is not whole.
    let limit = env::var_os("GLIDE_TRACE").map_or(0, |_| MAX_RECORDS as usize + 1);
    Recorder::new(Cpu::default(), limit)
}

pub fn open(_size: (u16, u16)) -> Result {
    extern "C" fn at_exit() {
        // A failure may have come from within a call, which still has the card.
        if !HOST.with(|host| host.has_failed) {
            card::close();
        }
    }
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| _ = atexit(at_exit));
    set_visible(true);
    Ok(())
}

/// [`open`] holds nothing.
pub fn give_up_opening() {}

pub fn set_visible(is_visible: bool) {
    HOST.with(|host| host.is_visible = is_visible);
}

pub fn show(chip: &mut Sst1<Backend>, gamma: Option<Gamma>, _retraces: u8, number: u32) {
    let is_visible = HOST.with(|host| {
        host.polls = 0;
        host.is_visible
    });
    let Some(folder) = env::var_os("GLIDE_FRAMES").map(PathBuf::from) else {
        return;
    };
    let front = chip.front();
    let picture = image::RgbImage::from_fn(front.width as u32, front.height as u32, |x, y| {
        let pixel = if is_visible {
            front.row(y as usize)[x as usize]
        } else {
            0
        };
        image::Rgb(gamma.map_or(Color::from_rgb565(pixel).rgb, |gamma| gamma.scan_out(pixel)))
    });
    let path = folder.join(format!("frame_{number:04}.png"));
    let folder_made = fs::create_dir_all(&folder).map_err(Into::into);
    if let Err(error) = folder_made.and_then(|()| picture.save(&path)) {
        fail(&format!(
            "cannot write {} ({error}): check GLIDE_FRAMES",
            path.display()
        ));
    }
}

pub fn close(chip: &mut Sst1<Backend>) {
    let Some(path) = env::var_os("GLIDE_TRACE").map(PathBuf::from) else {
        return;
    };
    let (width, height) = (chip.front().width as u16, chip.front().height as u16);
    let mut records = chip.backend().records();
    if records.len() > MAX_RECORDS as usize {
        let is_swap = |record: &Record| matches!(record, Record::Write(reg::SWAPBUFFER_CMD, _));
        records = &records[..MAX_RECORDS as usize];
        records = &records[..records
            .iter()
            .rposition(is_swap)
            .map_or(records.len(), |at| at + 1)];
        let frames = records.iter().filter(|record| is_swap(record)).count();
        note(&format!(
            "The trace ends after {frames} frames: it is full at {MAX_RECORDS} writes"
        ));
    }
    let header = Header {
        width,
        height,
        records: records.len() as u32,
    };
    let mut bytes = header.to_bytes().to_vec();
    bytes.extend(records.iter().flat_map(|record| record.to_bytes()));
    if let Err(error) = fs::write(&path, bytes) {
        note(&format!(
            "cannot write {} ({error}): check GLIDE_TRACE",
            path.display()
        ));
        unsafe extern "C" {
            safe fn _exit(status: c_int) -> !;
            fn fflush(file: *mut c_void) -> c_int;
        }
        // This may be an exit handler, in which `exit` is not allowed.
        // SAFETY: null stands for all files.
        unsafe { fflush(core::ptr::null_mut()) };
        _exit(1);
    }
}

/// The row that the monitor is drawing, of 240. This one moves on each time that it is asked.
pub fn beam() -> Option<u16> {
    HOST.with(|host| {
        host.beam = (host.beam + 1) % 262;
        Some(host.beam).filter(|&row| row < 240)
    })
}

/// A program that waits for a key gets Escape.
pub fn read_keys(keys: &mut VecDeque<u8>, must_wait: bool) {
    HOST.with(|host| {
        host.polls += 1;
        if must_wait || host.polls >= PATIENCE {
            host.polls = 0;
            keys.push_back(ESCAPE);
        }
    });
}

/// Looks in the current folder, and then in those of `GLIDE_FILES`.
fn find(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("GLIDE_FILES").unwrap_or_default();
    let folders = [PathBuf::new()]
        .into_iter()
        .chain(env::split_paths(&folders));
    folders
        .flat_map(|folder| session::spellings(name).map(|name| folder.join(name)))
        .find(|path| Path::is_file(path))
}

/// Up to `limit` bytes from the start of a file.
pub fn read_file(name: &str, limit: usize) -> Option<Vec<u8>> {
    start_of(&find(name)?, limit)
}

fn start_of(path: &Path, limit: usize) -> Option<Vec<u8>> {
    let (file, mut bytes) = (fs::File::open(path).ok()?, Vec::new());
    file.take(limit as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// What `glow64-glide-cc` makes of `fopen`, so that the program finds the files that its ROM has.
#[unsafe(no_mangle)]
unsafe extern "C" fn glide_c_fopen(name: *const c_char, mode: *const c_char) -> *mut c_void {
    // SAFETY: both are strings, as for `fopen`.
    let (name, mode) = unsafe { (CStr::from_ptr(name), CStr::from_ptr(mode)) };
    let reads = mode.to_bytes().starts_with(b"r");
    let found = name.to_str().ok().filter(|_| reads).and_then(find);
    if let Some(text) = found.as_deref().and_then(|path| dos_text(path, mode)) {
        // SAFETY: the stream is used only if it has opened.
        unsafe {
            let copy = tmpfile();
            if !copy.is_null() {
                fwrite(text.as_ptr().cast(), 1, text.len(), copy);
                rewind(copy);
            }
            return copy;
        }
    }
    let found =
        found.and_then(|path| CString::new(path.into_os_string().into_encoded_bytes()).ok());
    // SAFETY: both are strings.
    unsafe { fopen(found.as_deref().unwrap_or(name).as_ptr(), mode.as_ptr()) }
}

/// The file with CR LF as LF, if it is read as text and that makes a difference.
fn dos_text(path: &Path, mode: &CStr) -> Option<Vec<u8>> {
    if !session::is_text(mode.to_bytes(), &start_of(path, session::SAMPLE_BYTES)?) {
        return None;
    }
    let bytes = fs::read(path).ok()?;
    let kept = (0..bytes.len()).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
    Some(kept.map(|at| bytes[at]).collect::<Vec<_>>()).filter(|text| text.len() < bytes.len())
}

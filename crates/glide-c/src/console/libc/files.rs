//! Reading the ROM's files, and the three standard streams.

use alloc::boxed::Box;
use alloc::string::String;
use core::ffi::{c_char, c_int, c_long};
use core::ops::Range;
use core::{ptr, slice};

use super::bytes;
use super::scan::Input;
use crate::platform::{find, print, show_text};
use crate::session::{SAMPLE_BYTES, getch, is_text};

pub const EOF: c_int = -1;
const STDIN: *mut Stream = ptr::without_provenance_mut(1);
pub const STDOUT: *mut Stream = ptr::without_provenance_mut(2);
const STDERR: *mut Stream = ptr::without_provenance_mut(3);

/// C's `FILE`. The standard streams are small numbers instead.
pub struct Stream {
    file: n64::File,
    position: usize,
    is_text: bool,
    has_met_end: bool,
    /// What `ungetc` has put in place of the byte at `position`.
    put_back: Option<u8>,
    buffer: [u8; SAMPLE_BYTES],
    buffered: Range<usize>,
}

/// `None` for a standard stream.
pub unsafe fn opened<'a>(stream: *mut Stream) -> Option<&'a mut Stream> {
    (stream > STDERR).then(|| unsafe { &mut *stream })
}

impl Stream {
    fn byte_at(&mut self, position: usize) -> Option<u8> {
        if position >= self.file.len() {
            return None;
        }
        if !self.buffered.contains(&position) {
            self.buffered = position..position + self.file.read_at(position, &mut self.buffer);
        }
        Some(self.buffer[position - self.buffered.start])
    }
}

impl Input for Stream {
    fn peek(&mut self) -> Option<u8> {
        if self.put_back.is_some() {
            return self.put_back;
        }
        let byte = self.byte_at(self.position);
        if byte == Some(b'\r') && self.is_text && self.byte_at(self.position + 1) == Some(b'\n') {
            self.position += 1;
            return Some(b'\n');
        }
        self.has_met_end |= byte.is_none();
        byte
    }

    fn advance(&mut self) {
        (self.position, self.put_back) = (self.position + 1, None);
    }
}

/// Only modes that start with `r` succeed. Programs often ask for `r+` and then only read.
#[unsafe(no_mangle)]
unsafe extern "C" fn fopen(name: *const c_char, mode: *const c_char) -> Option<Box<Stream>> {
    let (name, mode) = unsafe { (bytes(name), bytes(mode)) };
    let file = find(&String::from_utf8_lossy(name)).filter(|_| mode.starts_with(b"r"))?;
    let mut buffer = [0; _];
    let count = file.read_at(0, &mut buffer);
    Some(Box::new(Stream {
        file,
        position: 0,
        is_text: is_text(mode, &buffer[..count]),
        has_met_end: false,
        put_back: None,
        buffer,
        buffered: 0..count,
    }))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fclose(stream: *mut Stream) -> c_int {
    if let Some(stream) = unsafe { opened(stream) } {
        drop(unsafe { Box::from_raw(stream) });
    }
    0
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fread(into: *mut u8, size: usize, count: usize, stream: *mut Stream) -> usize {
    let Some(stream) = unsafe { opened(stream) }.filter(|_| size * count > 0) else {
        return 0;
    };
    let (into, mut filled) = (unsafe { slice::from_raw_parts_mut(into, size * count) }, 0);
    if into.len() > stream.buffer.len() && stream.put_back.is_none() && !stream.is_text {
        filled = stream.file.read_at(stream.position, into);
        stream.position += filled;
    }
    while filled < into.len()
        && let Some(byte) = stream.take_if(|_| true)
    {
        into[filled] = byte;
        filled += 1;
    }
    filled / size
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fgetc(stream: *mut Stream) -> c_int {
    match unsafe { opened(stream) } {
        Some(stream) => stream.take_if(|_| true).map_or(EOF, c_int::from),
        None if stream == STDIN => getchar(),
        None => EOF,
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn getc(stream: *mut Stream) -> c_int {
    unsafe { fgetc(stream) }
}

#[unsafe(no_mangle)]
extern "C" fn getchar() -> c_int {
    const ENTER: c_int = 13;
    match getch() {
        ENTER => b'\n'.into(),
        key => key,
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ungetc(byte: c_int, stream: *mut Stream) -> c_int {
    match unsafe { opened(stream) } {
        Some(stream) if byte != EOF && stream.position > 0 && stream.put_back.is_none() => {
            stream.position -= 1;
            (stream.put_back, stream.has_met_end) = (Some(byte as u8), false);
            byte
        }
        _ => EOF,
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fgets(line: *mut u8, size: c_int, stream: *mut Stream) -> *mut u8 {
    let mut length = 0;
    while length + 1 < size.max(0) as usize
        && let Ok(byte) = u8::try_from(unsafe { fgetc(stream) })
    {
        unsafe { line.add(length).copy_from([byte, 0].as_ptr(), 2) };
        length += 1;
        if byte == b'\n' {
            break;
        }
    }
    if length == 0 { ptr::null_mut() } else { line }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fseek(stream: *mut Stream, offset: c_long, from: c_int) -> c_int {
    let seek = |stream: &mut Stream| {
        let origin = *[0, stream.position, stream.file.len()].get(from as usize)?;
        stream.position = origin.checked_add_signed(offset as isize)?;
        (stream.put_back, stream.has_met_end) = (None, false);
        Some(0)
    };
    unsafe { opened(stream) }.and_then(seek).unwrap_or(-1)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ftell(stream: *mut Stream) -> c_long {
    unsafe { opened(stream) }.map_or(-1, |stream| stream.position as c_long)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rewind(stream: *mut Stream) {
    unsafe { fseek(stream, 0, 0) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn feof(stream: *mut Stream) -> c_int {
    unsafe { opened(stream) }
        .is_some_and(|stream| stream.has_met_end)
        .into()
}

/// Reading the ROM cannot fail.
#[unsafe(no_mangle)]
extern "C" fn ferror(_stream: *mut Stream) -> c_int {
    0
}

/// Shows a line that has not ended. The log cannot take it yet.
#[unsafe(no_mangle)]
extern "C" fn fflush(_stream: *mut Stream) -> c_int {
    show_text();
    0
}

/// Gives the number of bytes, or `EOF` for a stream that cannot be written.
pub fn write(stream: *mut Stream, text: &[u8]) -> c_int {
    if stream != STDOUT && stream != STDERR {
        return EOF;
    }
    print(text);
    text.len() as c_int
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fwrite(
    from: *const u8,
    size: usize,
    count: usize,
    stream: *mut Stream,
) -> usize {
    match size * count {
        0 => 0,
        length => {
            write(stream, unsafe { slice::from_raw_parts(from, length) }).max(0) as usize / size
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn fputc(byte: c_int, stream: *mut Stream) -> c_int {
    if write(stream, &[byte as u8]) == EOF {
        EOF
    } else {
        byte & 0xFF
    }
}

#[unsafe(no_mangle)]
extern "C" fn putc(byte: c_int, stream: *mut Stream) -> c_int {
    fputc(byte, stream)
}

#[unsafe(no_mangle)]
extern "C" fn putchar(byte: c_int) -> c_int {
    fputc(byte, STDOUT)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fputs(text: *const c_char, stream: *mut Stream) -> c_int {
    write(stream, unsafe { bytes(text) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn puts(text: *const c_char) -> c_int {
    write(STDOUT, unsafe { bytes(text) }) + write(STDOUT, b"\n")
}

//! The `scanf` family, and reading numbers from strings.

use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::{VaList, c_char, c_int, c_long, c_void};
use core::iter::from_fn;

use super::bytes;
use super::files::{EOF, Stream, opened};
use super::strings::store;

/// Bytes, with a look at the next.
pub trait Input {
    fn peek(&mut self) -> Option<u8>;
    fn advance(&mut self);

    fn take_if(&mut self, is_wanted: impl Fn(u8) -> bool) -> Option<u8> {
        let byte = self.peek().filter(|&byte| is_wanted(byte))?;
        self.advance();
        Some(byte)
    }

    fn take_among(&mut self, wanted: &[u8]) -> Option<u8> {
        self.take_if(|byte| wanted.contains(&byte))
    }

    fn take_all(&mut self, is_wanted: impl Fn(u8) -> bool) -> Vec<u8> {
        from_fn(|| self.take_if(&is_wanted)).collect()
    }

    /// A radix of 0 is chosen by the prefix, as in C's source.
    fn integer(&mut self, mut radix: u32) -> Option<i64> {
        let is_negative = self.take_among(b"+-") == Some(b'-');
        let mut value = None;
        if matches!(radix, 0 | 16) && self.take_among(b"0").is_some() {
            value = Some(0i64);
            radix = if self.take_among(b"xX").is_some() {
                16
            } else {
                radix.max(8)
            };
        }
        let radix = if radix == 0 { 10 } else { radix };
        while let Some(digit) = self
            .peek()
            .and_then(|byte| char::from(byte).to_digit(radix))
        {
            self.advance();
            value = Some(
                value
                    .unwrap_or(0)
                    .wrapping_mul(radix.into())
                    .wrapping_add(digit.into()),
            );
        }
        value.map(|value| {
            if is_negative {
                value.wrapping_neg()
            } else {
                value
            }
        })
    }

    fn real(&mut self) -> Option<f64> {
        let is_digit = |byte: u8| byte.is_ascii_digit();
        let mut text = Vec::from_iter(self.take_among(b"+-"));
        text.extend(self.take_all(is_digit));
        text.extend(self.take_among(b"."));
        text.extend(self.take_all(is_digit));
        if text.iter().copied().any(is_digit) && self.take_among(b"eE").is_some() {
            text.extend(alloc::format!("e{}", self.integer(10).unwrap_or(0)).bytes());
        }
        String::from_utf8(text).ok()?.parse().ok()
    }
}

impl Input for &[u8] {
    fn peek(&mut self) -> Option<u8> {
        self.first().copied()
    }

    fn advance(&mut self) {
        *self = &self[1..];
    }
}

/// An input that is counted, and that ends early where a field has a width.
struct Field<'a, I> {
    input: &'a mut I,
    taken: usize,
    end: usize,
}

impl<I: Input> Input for Field<'_, I> {
    fn peek(&mut self) -> Option<u8> {
        (self.taken < self.end).then(|| self.input.peek())?
    }

    fn advance(&mut self) {
        self.input.advance();
        self.taken += 1;
    }
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Reads the rest of a `%[...]`, and gives whether a byte is in that set.
fn set(format: &mut &[u8]) -> impl Fn(u8) -> bool + use<> {
    let is_inverse = format.take_among(b"^").is_some();
    let mut members = Vec::from_iter(format.take_among(b"]"));
    members.extend(format.take_all(|byte| byte != b']'));
    format.take_among(b"]");
    move |byte| {
        let is_within = |range: &[u8]| range[1] == b'-' && (range[0]..=range[2]).contains(&byte);
        let is_listed = match byte {
            b'-' => members.first() == Some(&byte) || members.last() == Some(&byte),
            _ => members.contains(&byte),
        };
        (is_listed || members.windows(3).any(is_within)) != is_inverse
    }
}

enum Value {
    Integer(i64),
    Real(f64),
    Characters(Vec<u8>),
    String(Vec<u8>),
}

impl Value {
    fn read(kind: u8, format: &mut &[u8], input: &mut impl Input) -> Option<Self> {
        let some = |text: Vec<u8>| Some(text).filter(|text| !text.is_empty());
        match kind.to_ascii_lowercase() {
            b'd' | b'u' => input.integer(10).map(Self::Integer),
            b'i' => input.integer(0).map(Self::Integer),
            b'o' => input.integer(8).map(Self::Integer),
            b'x' | b'p' => input.integer(16).map(Self::Integer),
            b'e' | b'f' | b'g' => input.real().map(Self::Real),
            b'c' => some(input.take_all(|_| true)).map(Self::Characters),
            b's' => some(input.take_all(|byte| !is_space(byte))).map(Self::String),
            b'[' => some(input.take_all(set(format))).map(Self::String),
            _ => None,
        }
    }

    /// `size` is the letters in front of the conversion's.
    unsafe fn store(self, size: &[u8], place: *mut c_void) {
        unsafe {
            match (self, size) {
                (Self::Integer(value), b"hh") => place.cast::<i8>().write(value as i8),
                (Self::Integer(value), b"h") => place.cast::<i16>().write(value as i16),
                (Self::Integer(value), b"ll") => place.cast::<i64>().write(value),
                (Self::Integer(value), _) => place.cast::<i32>().write(value as i32),
                (Self::Real(value), b"") => place.cast::<f32>().write(value as f32),
                (Self::Real(value), _) => place.cast::<f64>().write(value),
                (Self::Characters(text), _) => {
                    place.cast::<u8>().copy_from(text.as_ptr(), text.len())
                }
                (Self::String(text), _) => _ = store(place.cast(), &text),
            }
        }
    }
}

unsafe fn scan(input: &mut impl Input, mut format: &[u8], mut places: VaList) -> c_int {
    let (mut input, mut stored) = (
        Field {
            input,
            taken: 0,
            end: usize::MAX,
        },
        0,
    );
    while let Some(byte) = format.take_if(|_| true) {
        input.end = usize::MAX;
        if is_space(byte) {
            input.take_all(is_space);
            continue;
        }
        if byte != b'%' || format.take_among(b"%").is_some() {
            match input.take_among(&[byte]) {
                Some(_) => continue,
                None => break,
            }
        }
        let is_kept = format.take_among(b"*").is_none();
        let width = format.integer(10).map(|width| width as usize);
        let size = format.take_all(|letter| b"hlz".contains(&letter));
        let kind = format.take_if(|_| true).unwrap_or_default();
        if !b"c[n".contains(&kind) {
            input.take_all(is_space);
        }
        if let Some(width) = width.or((kind == b'c').then_some(1)) {
            input.end = input.taken.saturating_add(width);
        }
        let value = match kind {
            b'n' => Some(Value::Integer(input.taken as i64)),
            _ => Value::read(kind, &mut format, &mut input),
        };
        let Some(value) = value else {
            return if stored == 0 && input.input.peek().is_none() {
                EOF
            } else {
                stored
            };
        };
        if is_kept {
            unsafe { value.store(&size, places.arg()) };
            stored += c_int::from(kind != b'n');
        }
    }
    let has_run_out = stored == 0 && !format.is_empty() && input.input.peek().is_none();
    if has_run_out { EOF } else { stored }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sscanf(text: *const c_char, format: *const c_char, places: ...) -> c_int {
    unsafe { scan(&mut bytes(text), bytes(format), places) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fscanf(stream: *mut Stream, format: *const c_char, places: ...) -> c_int {
    unsafe { opened(stream).map_or(EOF, |stream| scan(stream, bytes(format), places)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn strtod(text: *const c_char, end: Option<&mut *const c_char>) -> f64 {
    let mut rest = unsafe { bytes(text) };
    rest.take_all(is_space);
    let value = rest.real();
    if let Some(end) = end {
        *end = value.map_or(text, |_| rest.as_ptr().cast());
    }
    value.unwrap_or(0.0)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn atof(text: *const c_char) -> f64 {
    unsafe { strtod(text, None) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn atol(text: *const c_char) -> c_long {
    let mut rest = unsafe { bytes(text) };
    rest.take_all(is_space);
    rest.integer(10).unwrap_or(0) as c_long
}

//! The `printf` family. `printf-compat` reads the format and takes the arguments. Its own output
//! follows Rust in several things, such as `%.3d`, `%e` and `%g`, so the digits are laid out here.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::{VaList, c_char, c_int};
use core::iter::repeat_n;

use printf_compat::argument::{Argument, DoubleFormat, Flags, Specifier};

use super::files::{STDOUT, Stream, write};
use super::strings::store;

/// With C's exponent: a sign, and two digits or more.
fn scientific(value: f64, precision: usize) -> (String, i32) {
    let text = format!("{value:.precision$e}");
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (digits.into(), exponent.parse().unwrap_or_default())
}

/// A number that is not negative.
fn real(value: f64, style: DoubleFormat, precision: usize) -> String {
    let with_exponent = |digits: &str, exponent: i32| format!("{digits}e{exponent:+03}");
    let trimmed = |digits: &str| match digits.contains('.') {
        true => String::from(digits.trim_end_matches('0').trim_end_matches('.')),
        false => digits.into(),
    };
    match style.set_upper(false) {
        _ if !value.is_finite() => format!("{value}").to_ascii_lowercase(),
        DoubleFormat::Normal => format!("{value:.precision$}"),
        DoubleFormat::Auto => {
            let precision = precision.max(1) as i32;
            match scientific(value, precision as usize - 1) {
                (_, exponent) if (-4..precision).contains(&exponent) => {
                    trimmed(&format!("{value:.0$}", (precision - 1 - exponent) as usize))
                }
                (digits, exponent) => with_exponent(&trimmed(&digits), exponent),
            }
        }
        _ => {
            let (digits, exponent) = scientific(value, precision);
            with_exponent(&digits, exponent)
        }
    }
}

fn append(
    text: &mut Vec<u8>,
    Argument {
        flags,
        width,
        precision,
        specifier,
    }: Argument,
) {
    let precision = precision.and_then(|precision| usize::try_from(precision).ok());
    let sign = |is_negative| match is_negative {
        true => "-",
        false if flags.contains(Flags::PREPEND_PLUS) => "+",
        false if flags.contains(Flags::PREPEND_SPACE) => " ",
        false => "",
    };
    let marked = |mark| {
        if flags.contains(Flags::ALTERNATE_FORM) {
            mark
        } else {
            ""
        }
    };
    let whole = |digits: String| format!("{digits:0>0$}", precision.unwrap_or(0)).into_bytes();
    let (prefix, body) = match specifier {
        Specifier::Percent => ("", b"%".into()),
        Specifier::Bytes(bytes) => ("", bytes.into()),
        Specifier::String(string) => (
            "",
            string
                .to_bytes()
                .iter()
                .take(precision.unwrap_or(usize::MAX))
                .copied()
                .collect(),
        ),
        Specifier::Char(byte) => ("", [byte as u8].into()),
        Specifier::Int(value) => (
            sign(value.is_sign_negative()),
            whole(format!("{}", i64::from(value).unsigned_abs())),
        ),
        Specifier::Uint(value) => ("", whole(format!("{value}"))),
        Specifier::Octal(value) => (marked("0"), whole(format!("{value:o}"))),
        Specifier::Hex(value) => (marked("0x"), whole(format!("{value:x}"))),
        Specifier::UpperHex(value) => (marked("0X"), whole(format!("{value:X}"))),
        Specifier::Pointer(pointer) => ("", format!("{pointer:p}").into()),
        Specifier::Double { value, format } => {
            let digits = real(value.abs(), format, precision.unwrap_or(6));
            let digits = if format.is_upper() {
                digits.to_ascii_uppercase()
            } else {
                digits
            };
            (sign(value.is_sign_negative()), digits.into())
        }
        Specifier::WriteBytesWritten(count, place) => {
            return unsafe { place.cast_mut().write(count) };
        }
        _ => panic!("printf has no conversion {specifier:?}"),
    };
    let room = (width.unsigned_abs() as usize).saturating_sub(prefix.len() + body.len());
    let takes_zeros = precision.is_none() || matches!(specifier, Specifier::Double { .. });
    let [before, zeros, after] = if flags.contains(Flags::LEFT_ALIGN) || width < 0 {
        [0, 0, room]
    } else if flags.contains(Flags::PREPEND_ZERO) && takes_zeros {
        [0, room, 0]
    } else {
        [room, 0, 0]
    };
    text.extend(
        repeat_n(b' ', before)
            .chain(prefix.bytes())
            .chain(repeat_n(b'0', zeros)),
    );
    text.extend(body.into_iter().chain(repeat_n(b' ', after)));
}

unsafe fn formatted(format: *const c_char, arguments: VaList) -> Vec<u8> {
    let mut text = Vec::new();
    let handler = |argument: Argument| {
        let before = text.len();
        append(&mut text, argument);
        (text.len() - before) as c_int
    };
    unsafe { printf_compat::format(format, arguments, handler) };
    text
}

#[unsafe(no_mangle)]
unsafe extern "C" fn vfprintf(
    stream: *mut Stream,
    format: *const c_char,
    arguments: VaList,
) -> c_int {
    write(stream, &unsafe { formatted(format, arguments) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn vsnprintf(
    to: *mut c_char,
    size: usize,
    format: *const c_char,
    arguments: VaList,
) -> c_int {
    let text = unsafe { formatted(format, arguments) };
    if let Some(room) = size.checked_sub(1) {
        unsafe { store(to, &text[..text.len().min(room)]) };
    }
    text.len() as c_int
}

#[unsafe(no_mangle)]
unsafe extern "C" fn vprintf(format: *const c_char, arguments: VaList) -> c_int {
    unsafe { vfprintf(STDOUT, format, arguments) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn vsprintf(to: *mut c_char, format: *const c_char, arguments: VaList) -> c_int {
    unsafe { vsnprintf(to, usize::MAX, format, arguments) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn printf(format: *const c_char, arguments: ...) -> c_int {
    unsafe { vprintf(format, arguments) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fprintf(stream: *mut Stream, format: *const c_char, arguments: ...) -> c_int {
    unsafe { vfprintf(stream, format, arguments) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sprintf(to: *mut c_char, format: *const c_char, arguments: ...) -> c_int {
    unsafe { vsprintf(to, format, arguments) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn snprintf(
    to: *mut c_char,
    size: usize,
    format: *const c_char,
    arguments: ...
) -> c_int {
    unsafe { vsnprintf(to, size, format, arguments) }
}

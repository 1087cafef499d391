//! Cutting source text into pieces.

use std::path::Path;

use crate::{Error, Result};

/// Reads a source file, dropping a byte-order mark and carriage returns.
pub fn read(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).map_err(|error| Error::in_file(path.display(), error))?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// A character of a C identifier or number.
pub fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// A character of an assembler symbol.
pub fn is_symbol(c: char) -> bool {
    is_word(c) || c == '.' || c == '$'
}

/// Splits off the leading characters that `accept` takes.
pub fn take(text: &str, accept: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !accept(c)).unwrap_or(text.len()))
}

/// The characters outside string literals, each with its offset.
pub fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut quoted, mut escaped) = (false, false);
    text.char_indices().filter(move |&(_, c)| {
        let outside = !quoted && c != '"';
        quoted ^= c == '"' && !escaped;
        escaped = quoted && c == '\\' && !escaped;
        outside
    })
}

/// The offset of the first `wanted` outside strings and outside parentheses opened in `text`.
pub fn find_outer(text: &str, wanted: char) -> Option<usize> {
    let mut depth = 0;
    unquoted(text).find_map(|(at, c)| {
        let found = c == wanted && depth == 0;
        depth += i32::from(c == '(') - i32::from(c == ')');
        found.then_some(at)
    })
}

/// Splits at each outer `separator` and trims the pieces. Blank text has none.
pub fn split(mut text: &str, separator: char) -> Vec<&str> {
    let mut pieces = Vec::new();
    if text.trim().is_empty() {
        return pieces;
    }
    while let Some(at) = find_outer(text, separator) {
        pieces.push(text[..at].trim());
        text = &text[at + 1..];
    }
    pieces.push(text.trim());
    pieces
}

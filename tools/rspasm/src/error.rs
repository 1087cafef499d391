use std::fmt;
use std::sync::Arc;

/// A line of a source file.
#[derive(Clone, Debug)]
pub(crate) struct Location {
    pub file: Arc<str>,
    pub line: usize,
}

impl Location {
    pub fn error(&self, message: impl fmt::Display) -> Error {
        Error(format!("{}:{}: {message}", self.file, self.line))
    }
}

/// What went wrong and where, as `file:line: message`.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    pub(crate) fn in_file(file: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self(format!("{file}: {message}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

// Build scripts show errors through `Debug`, by `?` or `unwrap`.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// The result of this crate's calls.
pub type Result<T> = std::result::Result<T, Error>;

/// A result whose error has no location yet.
pub(crate) type Parsed<T> = std::result::Result<T, String>;

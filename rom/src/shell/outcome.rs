//! How checks, benchmarks and screens fail.

use alloc::string::{String, ToString};
use core::fmt;

/// What went wrong, for a person to read. `?` makes one from any error.
pub struct Failure(String);

pub type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    /// There are hundreds of calls, so each must stay a call.
    #[cold]
    #[inline(never)]
    pub fn new(cause: &dyn fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

impl<E: core::error::Error> From<E> for Failure {
    #[cold]
    #[inline(never)]
    fn from(error: E) -> Self {
        Self::new(&error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Returns a [`Failure`], formatted as by `format!`.
macro_rules! fail {
    ($($message:tt)+) => {
        return Err($crate::shell::Failure::new(&format_args!($($message)+)))
    };
}

/// Returns a [`Failure`] unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        match $condition {
            true => {}
            false => fail!($($message)+),
        }
    };
}

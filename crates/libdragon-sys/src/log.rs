//! Formatted text for libdragon's debug channels.

use core::fmt;

/// Writes where `debugf` does: to the channels that `debug_init` opened.
#[derive(Clone, Copy, Debug)]
pub struct Log;

impl fmt::Write for Log {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: it reads only that many bytes.
        unsafe { crate::debug_write(text.as_ptr().cast(), text.len()) };
        Ok(())
    }
}

/// Prints a line to the [`Log`], as `println!` would.
#[macro_export]
macro_rules! debugln {
    ($($format:tt)*) => {{
        use ::core::fmt::Write as _;
        let _ = ::core::writeln!($crate::Log, $($format)*);
    }};
}

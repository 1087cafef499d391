//! Why a call failed, and who hears of it.

use alloc::format;
use alloc::string::String;
use core::ffi::c_char;

use glide::TextureError;
use sst1::ConfigError;

use crate::global::Global;
use crate::platform;

pub type Result<T = ()> = core::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{1} is not a valid {0}: see glide.h")]
    Code(&'static str, i32),
    #[error("the {0} is a null pointer")]
    Null(&'static str),
    #[error("no screen is open: call grSstWinOpen first, and check its result")]
    Closed,
    #[error("there is no TMU {0}: this card has only GR_TMU0, as grSstQueryHardware tells")]
    Tmu(i32),
    #[error("{0}")]
    Misuse(&'static str),
    #[error(transparent)]
    Texture(#[from] TextureError),
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// What a right program may meet, and can go on from. This alone is not fatal.
    #[error("{0}")]
    Unavailable(String),
}

type Callback = extern "C" fn(message: *const c_char, fatal: i32);

static CALLBACK: Global<Option<Callback>> = Global::new(None);

#[unsafe(no_mangle)]
extern "C" fn grErrorSetCallback(callback: Option<Callback>) {
    CALLBACK.with(|current| *current = callback);
}

/// Runs the body of the call `name`. If that fails, the call reports it and gives zero.
#[inline]
pub fn checked<R: Default>(name: &str, body: impl FnOnce() -> Result<R>) -> R {
    body().unwrap_or_else(|error| {
        report(name, error);
        R::default()
    })
}

#[cold]
fn report(name: &str, error: Error) {
    let fatal = !matches!(error, Error::Unavailable(_));
    let message = format!("{name}: {error}");
    match CALLBACK.with(|callback| *callback) {
        Some(callback) => callback((message + "\0").as_ptr().cast(), fatal.into()),
        None if fatal => platform::fail(&message),
        None => platform::note(&message),
    }
}

/// What a pointer that must not be null leads to.
pub fn given<T>(what: &'static str, pointer: Option<T>) -> Result<T> {
    match pointer {
        Some(value) => Ok(value),
        None => Err(Error::Null(what)),
    }
}

/// # Safety
/// Unless it is null, `first` leads to `count` items that nothing changes meanwhile.
pub unsafe fn items<'a, T>(what: &'static str, first: *const T, count: usize) -> Result<&'a [T]> {
    if first.is_null() {
        return Err(Error::Null(what));
    }
    // SAFETY: as the caller promises.
    Ok(unsafe { core::slice::from_raw_parts(first, count) })
}

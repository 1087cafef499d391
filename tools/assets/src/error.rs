//! Why a file could not be converted.

use std::{fmt, io};

use crate::rom::MAX_NAME_BYTES;
use crate::sound::{MAX_MINUTES, RATES};

/// A [`Cause`] and the file or texture that it is about. `Debug` prints it as `Display` does, so
/// a build script can return it from `main`.
#[derive(thiserror::Error)]
#[error("{subject}: {cause}")]
pub struct Error {
    /// A file's path, or the name of generated art.
    pub subject: String,
    /// What is wrong with it.
    pub cause: Cause,
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What went wrong.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    /// The file cannot be opened.
    #[error("cannot read it ({0}): check the path")]
    Read(io::Error),
    /// It is a folder, a device or a pipe, or Cargo cannot be told its name.
    #[error("this is not an ordinary file with a printable name: give the path of one")]
    NotAFile,
    /// The file is past [`MAX_FILE_MIB`](crate::MAX_FILE_MIB), or the larger limit of a sound.
    #[error("the file has {bytes} bytes and the limit is {limit_mib} MiB: save a smaller one")]
    FileTooLarge {
        /// Its size.
        bytes: u64,
        /// The most for its kind.
        limit_mib: u64,
    },
    /// It is another kind of file, or damaged.
    #[error("this is not a whole PNG ({0}): export it again as PNG")]
    Broken(image::ImageError),
    /// It is another kind of file, damaged or compressed.
    #[error("this is not a whole WAV file of PCM or float samples ({0}): export it again as one")]
    BrokenWav(String),
    /// The sound has more channels than stereo, or a rate that no recording has.
    #[error(
        "the sound has {channels} channels at {rate} Hz: export it as mono or stereo, at {} to {} Hz",
        RATES.start(),
        RATES.end()
    )]
    WavLayout {
        /// Its channels.
        channels: usize,
        /// Its samples a second.
        rate: usize,
    },
    /// No ROM could hold the sound.
    #[error(
        "the sound lasts {seconds} s, and a ROM holds {MAX_MINUTES} minutes of mono or half as much \
         of stereo: shorten it"
    )]
    WavLength {
        /// How long it is.
        seconds: usize,
    },
    /// The image is empty or past a limit.
    #[error("the image is {width}x{height} and the limit is 1x1 to {limit}x{limit}: resize it")]
    Size {
        /// Its width.
        width: u32,
        /// Its height.
        height: u32,
        /// The most each way.
        limit: u32,
    },
    /// The Voodoo has no texture of this size.
    #[error(
        "the image is {width}x{height}, and the Voodoo needs sides that are powers of two up to 256, \
         at most 8:1: resize it"
    )]
    GlideSize {
        /// Its width.
        width: u32,
        /// Its height.
        height: u32,
    },
    /// The texture's name cannot be part of a file's.
    #[error("the texture name {0:?} is unusable: keep to letters, digits, '_' and '-'")]
    Name(String),
    /// A file in the ROM cannot have this name.
    #[error(
        "a name in the ROM has 1 to {MAX_NAME_BYTES} bytes, no '=' or control character, and no dot \
         in front: rename it"
    )]
    FileName,
    /// Another file in the ROM has this name.
    #[error("two files in the ROM have this name: rename one")]
    NameTaken,
    /// No build script is running.
    #[error("OUT_DIR is not set: call this from a build script, or use Art::save_in")]
    NoOutDir,
    /// The output cannot be written.
    #[error(
        "cannot save what was made of it ({0}): check the build folder's space and permissions"
    )]
    Write(io::Error),
}

impl Cause {
    pub(crate) fn about(self, subject: impl fmt::Display) -> Error {
        Error {
            subject: subject.to_string(),
            cause: self,
        }
    }
}

//! Puts files in the ROM, where they take no RAM until the game reads them with `n64::rom_file!`
//! or `n64::File::open`. Call these from the build script of the program's own package: Cargo
//! passes a library's files on to no one.
//!
//! ```no_run
//! assets::rom::folder("data")?; // data/levels/1.bin is "levels/1.bin"
//! assets::rom::texture("sky", "art/sky.png", assets::Format::Rgba16)?;
//! # Ok::<(), assets::Error>(())
//! ```
//!
//! They are gathered in one file that the linker keeps in a section that is not loaded, so the
//! linked program is all that `glow64 pack` needs.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::sync::Mutex;
use std::{env, fs};

use rdpq::{Format, MAX_TEXTURE_SIZE, TextureHeader};
use walkdir::{DirEntry, WalkDir};

use crate::error::{Cause, Error};
use crate::{Art, read};

pub(crate) const MAX_NAME_BYTES: usize = 255;

/// The names that this run of the build script has used.
static NAMES: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

/// Adds the file at `path` as it is.
pub fn file(name: &str, path: impl AsRef<Path>) -> Result<(), Error> {
    bytes(name, &contents(path.as_ref())?)
}

fn contents(path: &Path) -> Result<Vec<u8>, Error> {
    let contents = read::watched(path).and_then(|()| fs::read(path).map_err(Cause::Read));
    contents.map_err(|cause| cause.about(path.display()))
}

/// Adds each file in `folder` and below it as it is, named by its path from there. Hidden files and
/// folders, whose names start with a dot, are left out.
pub fn folder(folder: impl AsRef<Path>) -> Result<(), Error> {
    read_folder(folder.as_ref(), bytes)
}

/// Gives `take` the name and the contents of each file that [`folder`] would add.
pub fn read_folder<E: From<Error>>(
    folder: &Path,
    mut take: impl FnMut(&str, &[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let unreadable = |error| Cause::Read(error).about(folder.display());
    fs::read_dir(folder).map_err(unreadable)?;
    read::watch(folder).map_err(|cause| cause.about(folder.display()))?;
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true);
    for entry in walk.into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|error| unreadable(error.into()))?;
        if !entry.file_type().is_dir() {
            let parts = entry.path().iter().skip(folder.iter().count());
            let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
            take(&parts.join("/"), &contents(entry.path())?)?;
        }
    }
    Ok(())
}

/// Adds the PNG at `path` as a texture, for `rdpq::TextureFile`.
pub fn texture(name: &str, path: impl AsRef<Path>, format: Format) -> Result<(), Error> {
    let art = Art::open_within(path.as_ref(), MAX_TEXTURE_SIZE.into())?;
    bytes(name, &art.to_file(name, format)?)
}

/// Adds the WAV file at `path` as an effect or music for `n64::sound`.
pub fn sound(name: &str, path: impl AsRef<Path>) -> Result<(), Error> {
    bytes(name, &crate::sound_file(path)?)
}

/// Adds a file that the build script has made.
pub fn bytes(name: &str, contents: &[u8]) -> Result<(), Error> {
    add(name, contents).map_err(|cause| cause.about(name.escape_debug()))
}

fn add(name: &str, contents: &[u8]) -> Result<(), Cause> {
    // The name becomes that of an environment variable. Those with a dot in front are `glow64`'s.
    if !(1..=MAX_NAME_BYTES).contains(&name.len())
        || name.starts_with('.')
        || name.contains(|letter: char| letter.is_control() || letter == '=')
    {
        return Err(Cause::FileName);
    }
    let path = Path::new(&env::var_os("OUT_DIR").ok_or(Cause::NoOutDir)?).join("rom.files");
    let mut names = NAMES.lock().expect("no holder panics");
    if names.is_empty() {
        fs::write(&path, []).map_err(Cause::Write)?;
        if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "mips64") {
            for argument in ["--format=binary", &path.to_string_lossy(), "--format=elf"] {
                println!("cargo::rustc-link-arg={argument}");
            }
        }
    }
    if !names.insert(name.into()) {
        return Err(Cause::NameTaken);
    }
    let counted = |bytes: &[u8]| [&(bytes.len() as u32).to_be_bytes(), bytes].concat();
    let record = [counted(name.as_bytes()), counted(contents)].concat();
    let archive = fs::File::options().append(true).open(path);
    (archive.and_then(|mut archive| archive.write_all(&record))).map_err(Cause::Write)?;
    // This is what `n64::rom_file!` checks.
    println!("cargo::rustc-env=ROM file {name}=1");
    Ok(())
}

impl Art {
    /// The bytes of a file for `rdpq::TextureFile`, to add with [`bytes`]. Messages call it `name`.
    pub fn to_file(&self, name: &str, format: Format) -> Result<Vec<u8>, Error> {
        let encoded = self.encode_or_warn(name, format)?;
        let header = TextureHeader {
            format,
            width: encoded.width,
            height: encoded.height,
            peak: encoded.peak(),
            opaque: encoded.is_opaque(),
        };
        Ok(header.to_file(&encoded.palette, &encoded.texels))
    }
}

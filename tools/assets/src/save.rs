//! Writing the files that `rdpq::include_texture!` reads.

use std::path::Path;
use std::{env, fs};

use rdpq::Format;

use crate::art::Art;
use crate::encode::Encoded;
use crate::error::{Cause, Error};

/// A texture's name becomes part of a file's.
pub(crate) fn check_name(name: &str) -> Result<(), Cause> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
    if name.is_empty() || !name.chars().all(is_plain) {
        return Err(Cause::Name(name.into()));
    }
    Ok(())
}

impl Art {
    /// From a build script: saves it for `rdpq::include_texture!(name)`. Cargo shows a warning
    /// if `format` leaves nothing of it to see.
    pub fn save(&self, name: &str, format: Format) -> Result<(), Error> {
        let folder = env::var_os("OUT_DIR").ok_or_else(|| self.error(name, Cause::NoOutDir))?;
        self.save_in(folder.as_ref(), name, format)
    }

    /// [`Art::save`] into another folder: `NAME.texture.rs` and the data that it includes.
    pub fn save_in(&self, folder: &Path, name: &str, format: Format) -> Result<(), Error> {
        check_name(name).map_err(|cause| self.error(name, cause))?;
        let encoded = self.encode_or_warn(name, format)?;
        let write = |ending: &str, contents: &[u8]| {
            fs::write(folder.join(format!("{name}.{ending}")), contents)
                .map_err(|error| self.error(name, Cause::Write(error)))
        };
        write("texels", &encoded.texels)?;
        if !encoded.palette.is_empty() {
            write("palette", &encoded.palette)?;
        }
        write("texture.rs", expression(name, &encoded).as_bytes())
    }

    pub(crate) fn encode_or_warn(&self, name: &str, format: Format) -> Result<Encoded, Error> {
        let encoded = self.encode_as(name, format)?;
        match self.loss(name, &encoded) {
            Some(warning) if env::var_os("OUT_DIR").is_some() => {
                println!("cargo::warning={warning}")
            }
            Some(warning) => eprintln!("warning: {warning}"),
            None => {}
        }
        Ok(encoded)
    }
}

/// The data goes in statics, so that every use of the texture shares one copy.
fn expression(name: &str, encoded: &Encoded) -> String {
    let Encoded {
        format,
        width,
        height,
        ..
    } = encoded;
    let data = |item: &str, ending: &str| {
        format!("static {item}: &Aligned<[u8]> = &Aligned(*include_bytes!(\"{name}.{ending}\"));")
    };
    let (palette, constructor, last_argument) = match encoded.palette.is_empty() {
        true => (String::new(), "from_static", ""),
        false => (
            data("PALETTE", "palette"),
            "from_static_indexed",
            ", PALETTE",
        ),
    };
    format!(
        "{{ {} {palette}\n\
         Texture::{constructor}(Format::{format:?}, {width}, {height}, TEXELS{last_argument})\n\
         .with_peak(Rgba32::from_bits({:#010x})).with_opaque({}) }}\n",
        data("TEXELS", "texels"),
        encoded.peak().bits(),
        encoded.is_opaque(),
    )
}

//! Finding the glow64 cartridge for the subcommands that run inside it.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{cargo, pack};

const FILE_NAME: &str = "glow64.z64";
const PACKAGE: &str = "glow64-rom";

/// The path of the glow64 cartridge.
///
/// That is `given`, if any. Inside a checkout it is `build/glow64.z64`, brought up to date.
/// Elsewhere it is a `glow64.z64` in the current folder, or beside the command as in a release.
pub fn locate(given: Option<&Path>) -> Result<PathBuf> {
    if let Some(path) = given {
        return Ok(path.into());
    }
    let here = env::current_dir()?;
    if let Some(checkout) = here.ancestors().find(|folder| is_checkout(folder)) {
        let elf = &cargo::build(checkout, &["-p", PACKAGE])?[0];
        let rom = checkout.join("build").join(FILE_NAME);
        pack::pack_file(elf, &rom, None)?;
        return Ok(rom);
    }
    let beside_command = env::current_exe()?.with_file_name(FILE_NAME);
    [here.join(FILE_NAME), beside_command]
        .into_iter()
        .find(|path| path.is_file())
        .with_context(|| format!("this needs the glow64 cartridge: name {FILE_NAME} with --rom"))
}

pub(crate) fn is_checkout(folder: &Path) -> bool {
    let manifest = std::fs::read_to_string(folder.join("rom/Cargo.toml"));
    manifest.is_ok_and(|text| text.contains(&format!("name = \"{PACKAGE}\"")))
}

//! `glow64 build` and `glow64 pack`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::cargo;
use crate::pack::{self, Title};

#[derive(clap::Args)]
pub struct Build {
    /// The package to build
    #[arg(short, long)]
    package: Option<OsString>,
    /// The example to build
    #[arg(long, value_name = "NAME")]
    example: Option<OsString>,
    /// Changes nothing: every build is audited
    #[arg(long, hide = true)]
    audit: bool,
    #[command(flatten)]
    rom: Rom,
    /// Further arguments for `cargo build --release`
    #[arg(last = true, value_name = "CARGO_ARGS")]
    rest: Vec<OsString>,
}

impl Build {
    pub fn run(self) -> Result<()> {
        let mut arguments = self.rest;
        for (flag, name) in [("--package", self.package), ("--example", self.example)] {
            arguments.extend(name.into_iter().flat_map(|name| [flag.into(), name]));
        }
        let programs = cargo::build(Path::new("."), &arguments)?;
        ensure!(
            programs.len() == 1 || self.rom.output.is_none(),
            "cargo built {} programs and -o names one ROM: choose with -p or --example",
            programs.len()
        );
        programs.iter().try_for_each(|elf| self.rom.pack(elf))
    }
}

#[derive(clap::Args)]
pub struct Pack {
    /// The linked program
    elf: PathBuf,
    #[command(flatten)]
    rom: Rom,
}

impl Pack {
    pub fn run(self) -> Result<()> {
        self.rom.pack(&self.elf)
    }
}

#[derive(clap::Args)]
struct Rom {
    /// The ROM to write [default: the ELF file's path, ending in .z64]
    #[arg(short, long, value_name = "ROM")]
    output: Option<PathBuf>,
    /// The name in the header, up to 20 ASCII characters [default: the ROM's file name]
    #[arg(long)]
    title: Option<Title>,
}

impl Rom {
    fn pack(&self, elf: &Path) -> Result<()> {
        let rom = self.output.clone().unwrap_or(elf.with_extension("z64"));
        pack::pack_file(elf, &rom, self.title.as_ref())?;
        eprintln!("Packed {}", rom.display());
        Ok(())
    }
}

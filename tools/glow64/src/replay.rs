//! `glow64 replay`: plays a trace of Voodoo register writes.

use std::path::PathBuf;

use anyhow::{Result, bail};

/// The arguments of `glow64 replay`.
#[derive(clap::Args)]
pub struct Args {
    /// The trace, plain or gzip
    trace: PathBuf,
    /// Save the frame
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Where to play it
    #[arg(long, value_enum, default_value_t = Machine::Host)]
    on: Machine,
    /// What draws the pixels on an emulator
    #[arg(long, value_enum)]
    backend: Option<Backend>,
    /// The glow64 cartridge [default: built from the checkout]
    #[arg(long)]
    rom: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Machine {
    Host,
    Ares,
    Cen64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Backend {
    Cpu,
    Rsp,
}

/// Plays the trace.
pub fn run(args: Args) -> Result<()> {
    bail!("cannot play {} yet", args.trace.display())
}

//! The command line.

mod bench;
mod build;
mod new;
mod reel;
mod run;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{ExitCode, ExitStatus};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};

use crate::cargo::{self, wrapper};
use crate::{emulator, pack, replay};

/// Builds, packs and runs Nintendo 64 ROMs.
#[derive(clap::Parser)]
#[command(name = "glow64", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Start a game from the template
    New(new::Args),
    /// Run any cargo command for the console
    #[command(disable_help_flag = true)]
    Cargo {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<OsString>,
    },
    /// Build a Rust program for the console and pack it
    Build(build::Build),
    /// Make a ROM of a linked program
    Pack(build::Pack),
    /// Do to a linked program's code what `pack` does, in place, for libdragon's tools to pack
    Mend {
        /// The linked program
        elf: PathBuf,
    },
    /// Run a ROM in an emulator
    Run(run::Args),
    /// Run the glow64 cartridge's benchmarks
    Bench(bench::Args),
    /// Make a contact sheet or an animation of saved frames
    Reel(reel::Args),
    /// Install what `run` needs now, not at its first use, and say where the emulators are
    Setup,
    /// Play a trace of Voodoo register writes and print the frame's checksum
    Replay(replay::Args),
}

/// Does what the process's arguments ask.
pub fn main() -> Result<ExitCode> {
    // Under `glow64 cargo` this program is rustc's wrapper, but may also be cargo's runner.
    let is_ours =
        |word: &str| word.starts_with('-') || word == "help" || Command::has_subcommand(word);
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    match arguments.split_first() {
        Some((compiler, rest))
            if wrapper::is_installed() && !is_ours(&compiler.to_string_lossy()) =>
        {
            wrapper::compile(compiler, rest).map(exit_code)
        }
        _ => Cli::parse().run(),
    }
}

impl Cli {
    fn run(self) -> Result<ExitCode> {
        match self.command {
            Command::Cargo { arguments } => return run_cargo(&arguments),
            Command::New(arguments) => arguments.run()?,
            Command::Build(build) => build.run()?,
            Command::Pack(pack) => pack.run()?,
            Command::Mend { elf } => pack::mend_file(&elf)?,
            Command::Run(arguments) => return arguments.run(),
            Command::Bench(arguments) => arguments.run()?,
            Command::Reel(arguments) => arguments.run()?,
            Command::Setup => set_up()?,
            Command::Replay(arguments) => replay::run(arguments)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn run_cargo(arguments: &[OsString]) -> Result<ExitCode> {
    let status = cargo::command()?.args(arguments).status();
    status.map(exit_code).context("cannot start cargo")
}

fn exit_code(status: ExitStatus) -> ExitCode {
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    code.map_or(ExitCode::FAILURE, ExitCode::from)
}

fn set_up() -> Result<()> {
    for (emulator, path) in emulator::set_up()? {
        print(&format!("{emulator}: {}\n", path.display()))?;
    }
    Ok(())
}

/// Unlike `print!`, does not panic when the reader has gone.
fn print(text: &str) -> Result<()> {
    io::stdout()
        .write_all(text.as_bytes())
        .context("cannot print")
}

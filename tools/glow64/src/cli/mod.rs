//! The command line.

mod build;
mod run;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::{cargo, replay};

/// Builds, packs and runs Nintendo 64 ROMs.
#[derive(clap::Parser)]
#[command(name = "glow64", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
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
    /// Run a ROM in an emulator
    Run(run::Args),
    /// Play a trace of Voodoo register writes and print the frame's checksum
    Replay(replay::Args),
}

impl Cli {
    /// Carries out the subcommand.
    pub fn run(self) -> Result<ExitCode> {
        match self.command {
            Command::Cargo { arguments } => return run_cargo(&arguments),
            Command::Build(build) => build.run()?,
            Command::Pack(pack) => pack.run()?,
            Command::Run(arguments) => return arguments.run(),
            Command::Replay(arguments) => replay::run(arguments)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn run_cargo(arguments: &[OsString]) -> Result<ExitCode> {
    let status = cargo::command()?.args(arguments).status();
    let code = status.context("cannot start cargo")?.code();
    let code = code.and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}

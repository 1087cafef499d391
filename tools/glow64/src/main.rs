//! The `glow64` command.

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    glow64::cli::Cli::parse().run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

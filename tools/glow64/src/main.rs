//! The `glow64` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    glow64::cli::main().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

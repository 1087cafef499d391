//! `rspasm`: shows what a source assembles to, schedules kernels, and stamps generated assembly.

use std::io::Write;
use std::process::ExitCode;

use rspasm::{Assembler, Image, Kernels, Result, stamp};

const USAGE: &str = "usage: rspasm overlay|program FILE.S [NAME=VALUE...]  list the code
       rspasm kernels RECIPE [KERNEL...]              list linked kernels, as they run
       rspasm tune RECIPE [TRIALS [KERNEL...]]        schedule new code, and these again
       rspasm stamp SOURCE.rspl GENERATED.S
       rspasm check SOURCE.rspl GENERATED.S";
const DEFAULT_TRIALS: u32 = 200_000;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [verb, file, rest @ ..] = &arguments[..] else {
        return usage();
    };
    let result = match (verb.as_str(), rest) {
        ("stamp", [assembly]) => stamp::write(file, assembly),
        ("check", [assembly]) => stamp::check(file, assembly),
        ("overlay", _) => open(file, rest).and_then(|source| list(&source.overlay()?, &[])),
        ("program", _) => open(file, rest).and_then(|source| list(&source.program()?, &[])),
        ("kernels", _) => Kernels::open(file).and_then(|kernels| list(&kernels.link()?, rest)),
        ("tune", []) => tune(file, DEFAULT_TRIALS, &[]),
        ("tune", [trials, again @ ..]) if let Ok(trials) = trials.parse() => {
            tune(file, trials, again)
        }
        _ => return usage(),
    };
    result
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn usage() -> ExitCode {
    eprintln!("{USAGE}");
    ExitCode::from(2)
}

fn open(file: &str, defines: &[String]) -> Result<Assembler> {
    let pairs = defines
        .iter()
        .map(|define| define.split_once('=').unwrap_or((define, "1")));
    Ok(
        pairs.fold(Assembler::open(file)?, |assembler, (name, value)| {
            assembler.define(name, value)
        }),
    )
}

fn tune(recipe: &str, trials: u32, again: &[String]) -> Result<()> {
    Kernels::open(recipe)?.tune(trials, again, |line| println!("{line}"))
}

fn list(image: &Image, segments: &[String]) -> Result<()> {
    // A reader such as `head` may stop early, which is no failure.
    _ = std::io::stdout().write_all(image.listing(segments)?.as_bytes());
    Ok(())
}

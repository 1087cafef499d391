//! `rspasm`: stamps generated assembly, and shows what a source assembles to.

use std::process::ExitCode;

use rspasm::{Assembler, Image, Result};

const USAGE: &str = "usage: rspasm stamp SOURCE.rspl GENERATED.S
       rspasm check SOURCE.rspl GENERATED.S
       rspasm overlay|program FILE.S [NAME=VALUE...]";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match &arguments[..] {
        [verb, source, assembly] if verb == "stamp" => rspasm::stamp::write(source, assembly),
        [verb, source, assembly] if verb == "check" => rspasm::stamp::check(source, assembly),
        [verb, file, defines @ ..] if verb == "overlay" => open(file, defines)
            .and_then(|source| source.overlay())
            .map(list),
        [verb, file, defines @ ..] if verb == "program" => open(file, defines)
            .and_then(|source| source.program())
            .map(list),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    result
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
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

/// Prints the memory used, then the instructions, one to a line.
fn list(image: Image) {
    println!(
        "# {} bytes of IMEM, {} of DMEM",
        image.imem_bytes, image.dmem_bytes
    );
    for (index, word) in image.text.as_chunks().0.iter().enumerate() {
        println!(
            "{:03x} {:08x}",
            usize::from(image.text_offset) + 4 * index,
            u32::from_be_bytes(*word)
        );
    }
}

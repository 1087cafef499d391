//! Standing between cargo and rustc, so that no miscompiled crate gets into cargo's cache.
//!
//! Cargo runs this program as its `RUSTC_WRAPPER`. Each time that rustc makes machine code for the
//! console, we [audit](super::audit) it, and if a function is wrong we compile the crate again with
//! settings that avoid the fault. With LTO all code is made, and so audited, in the last crate.
//!
//! rustc's messages are held back until a compilation is accepted. One of them tells cargo to start
//! on the crates that depend on this one, and those must not see the metadata of a discarded try.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::{self, Path};
use std::process::{Command, ExitStatus};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::audit::{self, Report};

/// Holds the user's own wrapper, such as sccache, or nothing. It is set only under our cargo.
const INNER_WRAPPER: &str = "GLOW64_INNER_RUSTC_WRAPPER";

/// LLVM's shrink-wrapping, which delays saving registers, crashes on a function that spills HI and LO.
const WITHOUT_SHRINK_WRAP: &str = "-enable-shrink-wrap=false";
/// Without LLVM's DAG combiner, a sign extension is nearly always two instructions that are safe.
const WITHOUT_COMBINER: &str = "-combiner-disabled";
/// The last resort. The allocator of unoptimised builds does not have the fault at all.
const SIMPLE_ALLOCATOR: &str = "-optimize-regalloc=0";

/// Makes this program the wrapper of `cargo`'s compilers, around any that the user has.
pub(super) fn install(cargo: &mut Command) -> Result<()> {
    let inner = env::var_os(INNER_WRAPPER).or_else(|| env::var_os("RUSTC_WRAPPER"));
    let inner = inner.or_else(configured_wrapper).unwrap_or_default();
    // Cargo starts each compiler in its package's folder.
    let is_path = Path::new(&inner).components().count() > 1;
    let inner = if is_path {
        path::absolute(inner)?.into()
    } else {
        inner
    };
    cargo
        .env(INNER_WRAPPER, inner)
        .env("RUSTC_WRAPPER", env::current_exe()?);
    Ok(())
}

fn configured_wrapper() -> Option<OsString> {
    let output = Command::new("cargo")
        .args(["-Zunstable-options", "config", "get", "--format=json-value"])
        .arg("build.rustc-wrapper")
        .env("RUSTC_BOOTSTRAP", "1")
        .output();
    let name: String = serde_json::from_slice(&output.ok()?.stdout).ok()?;
    Some(name.into())
}

/// Whether this process descends from a cargo that has this program as its wrapper.
pub fn is_installed() -> bool {
    env::var_os(INNER_WRAPPER).is_some()
}

/// Runs `compiler` as cargo asked, but accepts only right code for the console.
pub fn compile(compiler: &OsStr, arguments: &[OsString]) -> Result<ExitStatus> {
    let words = words(arguments)?;
    if !makes_console_code(&words) {
        let status = command(compiler).args(arguments).status();
        return status.with_context(|| cannot_start(compiler));
    }
    ensure!(
        !leaves_code_to_linker(&words),
        "the code that the linker makes under `-C linker-plugin-lto` cannot be checked for a fault \
         in LLVM: set `lto = true` in Cargo.toml's profile instead"
    );
    let arguments = without_incremental(arguments);
    let run = |llvm_args: &[&str]| -> Result<(ExitStatus, Report)> {
        // In a file, unlike a pipe, a long write is not broken up by another thread's.
        let log = tempfile::Builder::new().append(true).tempfile()?;
        let status = command(compiler)
            .args(&arguments)
            .arg(format!("-Cllvm-args={}", llvm_args.join(" ")))
            .stderr(log.as_file().try_clone()?)
            .status()
            .with_context(|| cannot_start(compiler))?;
        let stderr = fs::read(&log)?;
        Ok((status, audit::read(&String::from_utf8_lossy(&stderr))))
    };
    let attempt = |llvm_args: &[&str]| match run(llvm_args)? {
        (crashed, _) if crashed.code().is_none() => {
            run(&[llvm_args, &[WITHOUT_SHRINK_WRAP]].concat())
        }
        result => Ok(result),
    };

    let (mut status, mut report) = attempt(&[audit::LLVM_ARGS])?;
    if status.success() && !report.miscompiled.is_empty() {
        let (culprits, mut cost) = (report.miscompiled, "somewhat");
        (status, report) = attempt(&[audit::LLVM_ARGS, WITHOUT_COMBINER])?;
        if !status.success() || !report.miscompiled.is_empty() {
            (status, report) = attempt(&[SIMPLE_ALLOCATOR])?;
            cost = "much";
        }
        report.messages.insert_str(0, &advice(&culprits, cost));
    }
    io::stderr().write_all(report.messages.as_bytes())?;
    Ok(status)
}

fn advice(culprits: &BTreeSet<String>, cost: &str) -> String {
    let names: String = culprits.iter().map(|name| format!("  {name}\n")).collect();
    format!(
        "note: LLVM would have miscompiled these functions, so their crate was built another way:\n\
         {names}The code is right, but {cost} slower. To get the speed back, find where they cut a \
         64-bit value to an `i32` and pass that through `core::hint::black_box`, or use a tuple in \
         place of an `[i32; 2]`.\n"
    )
}

fn command(compiler: &OsStr) -> Command {
    let Some(inner) = env::var_os(INNER_WRAPPER).filter(|inner| !inner.is_empty()) else {
        return Command::new(compiler);
    };
    let mut command = Command::new(inner);
    command.arg(compiler);
    command
}

fn cannot_start(compiler: &OsStr) -> String {
    format!("cannot start {}", command(compiler).get_program().display())
}

/// The arguments as text. Cargo moves them to an `@file` when they are too long for the system.
fn words(arguments: &[OsString]) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for word in arguments.iter().map(|word| word.to_string_lossy()) {
        match word.strip_prefix('@') {
            Some(file) => words.extend(fs::read_to_string(file)?.lines().map(String::from)),
            None => words.push(word.into()),
        }
    }
    Ok(words)
}

fn values<'a>(words: &'a [String], option: &str) -> impl Iterator<Item = &'a str> {
    let pairs = words.windows(2).filter(move |pair| pair[0] == option);
    pairs.map(|pair| pair[1].as_str())
}

fn makes_console_code(words: &[String]) -> bool {
    let links = |word: &String| word.starts_with("--emit=") && word.contains("link");
    values(words, "--target").any(|target| Path::new(target).ends_with("n64.json"))
        && words.iter().any(links)
}

/// Cargo gives libraries the same flag under `lto = true`, where rustc does make their code later.
fn leaves_code_to_linker(words: &[String]) -> bool {
    let is_program = values(words, "--crate-type").any(|kind| !kind.ends_with("lib"));
    let is_flag = |word: &String| word.trim_start_matches("-C") == "linker-plugin-lto";
    is_program && words.iter().any(is_flag)
}

/// Code from the incremental cache does not pass through LLVM again, so it would escape the audit.
fn without_incremental(arguments: &[OsString]) -> Vec<&OsString> {
    let mut kept = Vec::new();
    for argument in arguments {
        let word = argument.to_string_lossy();
        if word.starts_with("incremental=") && kept.last().is_some_and(|&last| last == "-C") {
            kept.pop();
        } else if !word.starts_with("-Cincremental=") {
            kept.push(argument);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split<T: for<'a> From<&'a str>>(line: &str) -> Vec<T> {
        line.split(' ').map(T::from).collect()
    }

    #[test]
    fn only_machine_code_for_the_console_is_audited() {
        for (line, audited) in [
            ("--emit=dep-info,link --target /cache/n64.json", true),
            ("--emit=dep-info,metadata --target /cache/n64.json", false),
            ("--emit=dep-info,link", false),
            ("--print=cfg --target /cache/n64.json", false),
        ] {
            assert_eq!(makes_console_code(&split(line)), audited, "{line}");
        }
    }

    #[test]
    fn code_cannot_come_from_the_linker_or_the_incremental_cache() {
        assert!(leaves_code_to_linker(&split(
            "--crate-type bin -Clinker-plugin-lto"
        )));
        assert!(!leaves_code_to_linker(&split(
            "--crate-type lib -C linker-plugin-lto"
        )));
        let arguments = split("-C incremental=a -C opt-level=1 -Cincremental=b");
        assert_eq!(without_incremental(&arguments), ["-C", "opt-level=1"]);
    }
}

//! Running cargo for the console.

mod audit;
pub mod wrapper;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::files;

/// The linker script and LLVM's flags are in the spec, where `RUSTFLAGS` cannot displace them.
///
/// The VR4300 may miscompute a multiply that directly follows a floating-point one. `-mfix4300`
/// parts most such pairs, and packing mends the rest. `atomic-cas` is off because `sc` never
/// succeeds in cen64, where such code would spin for ever.
const TARGET_SPEC: &str = include_str!("n64.json");

/// A `cargo` command whose environment makes any subcommand work on the target `n64`.
pub fn command() -> Result<Command> {
    install_rust_src()?;
    let mut cargo = Command::new("cargo");
    cargo.env("CARGO_BUILD_TARGET", target_spec()?).envs([
        ("RUSTC_BOOTSTRAP", "1"),
        ("CARGO_UNSTABLE_JSON_TARGET_SPEC", "true"),
        ("CARGO_UNSTABLE_BUILD_STD", "core,alloc"),
        ("CARGO_UNSTABLE_BUILD_STD_FEATURES", "compiler-builtins-mem"),
        // Keeps the builder's folders out of panic messages, so that builds are reproducible.
        ("CARGO_UNSTABLE_TRIM_PATHS", "true"),
        ("CARGO_PROFILE_RELEASE_TRIM_PATHS", "all"),
    ]);
    wrapper::install(&mut cargo)?;
    Ok(cargo)
}

/// Runs `cargo build --release` with `arguments` in `folder`, and returns the programs' ELF files.
pub fn build(folder: &Path, arguments: &[impl AsRef<OsStr>]) -> Result<Vec<PathBuf>> {
    let output = command()?
        .current_dir(folder)
        .args(["build", "--release"])
        .arg("--message-format=json-render-diagnostics")
        .args(arguments)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start cargo")?;
    ensure!(output.status.success(), "the build failed");
    let programs: Vec<PathBuf> = String::from_utf8_lossy(&output.stdout)
        .lines()
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
        .filter_map(|message| message["executable"].as_str().map(PathBuf::from))
        .collect();
    ensure!(
        !programs.is_empty(),
        "cargo built no program: name one with -p or --example"
    );
    Ok(programs)
}

/// Cargo names the target after the spec's file, so its versions are told apart by folder.
fn target_spec() -> Result<PathBuf> {
    let version = crc32fast::hash(TARGET_SPEC.as_bytes());
    let path = files::cache_dir()?.join(format!("target-{version:08x}/n64.json"));
    if !fs::read(&path).is_ok_and(|spec| spec == TARGET_SPEC.as_bytes()) {
        files::write(&path, TARGET_SPEC.as_bytes())?;
    }
    Ok(path)
}

fn install_rust_src() -> Result<()> {
    let sysroot = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--print", "sysroot"])
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start rustc: install Rust with rustup")?;
    ensure!(sysroot.status.success(), "rustc does not run");
    let sysroot = String::from_utf8_lossy(&sysroot.stdout);
    let source = Path::new(sysroot.trim()).join("lib/rustlib/src");
    let core = source.join("rust/library/core");
    if core.exists() {
        return Ok(());
    }
    eprintln!("Installing rust-src, from which `core` is built for the console");
    let rustup = Command::new("rustup")
        .args(["component", "add", "rust-src"])
        .status();
    ensure!(
        rustup.is_ok() && core.exists(),
        "the standard library's source is missing from {}: run `rustup component add rust-src`, \
         or install the rust-src package that goes with your rustc",
        source.display()
    );
    Ok(())
}

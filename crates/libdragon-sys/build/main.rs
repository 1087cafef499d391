//! Finds libdragon through `N64_INST`, and generates both halves of every call into it.

#[cfg(feature = "bindings")]
mod generate;
#[cfg(feature = "bindings")]
mod thunks;

use std::env;
use std::path::PathBuf;

const TARGET: &str = "mips-n64-libdragon";

fn main() {
    println!("cargo::rustc-check-cfg=cfg(has_joypad)");
    let for_libdragon = env::var("TARGET").is_ok_and(|target| target == TARGET);
    match (cfg!(feature = "bindings"), install(), for_libdragon) {
        (false, _, true) => println!(
            "cargo::error=this crate is empty without a feature: ask for `runtime` or `bindings`"
        ),
        (false, Ok(_), false) => {}
        (false, Err(missing), false) => println!("cargo::warning=built empty, as {missing}"),
        (true, Err(missing), _) => println!("cargo::error={missing}"),
        (true, Ok(_), false) => println!(
            "cargo::error=libdragon's bindings need the target {TARGET}: \
             build with `make` and this crate's rust.mk"
        ),
        (true, Ok(_install), true) => {
            #[cfg(feature = "bindings")]
            generate::run(&_install);
        }
    }
}

fn install() -> Result<PathBuf, String> {
    const REMEDY: &str = "install libdragon and set N64_INST to the folder that has include/n64.mk";
    let install = folder("N64_INST").ok_or(format!("N64_INST is not set: {REMEDY}"))?;
    let header = install.join("mips64-elf/include/rdpq.h");
    if header.exists() {
        Ok(install)
    } else {
        Err(format!("{} is missing: {REMEDY}", header.display()))
    }
}

fn folder(variable: &str) -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed={variable}");
    env::var_os(variable)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

//! Assembles the RSP dispatcher and puts the linker script on the search path.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    rspasm::dispatcher().write("dispatcher")?;
    let out = env::var("OUT_DIR")?;
    fs::copy("n64.ld", Path::new(&out).join("n64.ld"))?;
    println!("cargo::rustc-link-search={out}");
    println!("cargo::rerun-if-changed=n64.ld");
    Ok(())
}

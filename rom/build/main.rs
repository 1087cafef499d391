//! Makes the cartridge's art and data.

mod replay;
mod sprite;

use std::path::PathBuf;

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    art::build(&out)?;
    sprite::build(&out)?;
    replay::build(&out)
}

//! Makes the cartridge's art and data.

mod fonts;
mod lab;
mod replay;
mod showcase;
mod voodoo_scene;

use std::path::PathBuf;

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    fonts::build(&out)?;
    lab::build(&out)?;
    replay::build(&out)?;
    showcase::build(&out)?;
    voodoo_scene::build(&out)
}

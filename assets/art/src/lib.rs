//! The cartridge's pictures, which its build script paints by formula.

mod lab;
mod showcase;
mod voodoo_scene;

use std::path::Path;

/// Writes everything into the build script's `OUT_DIR`, which `out` must be.
pub fn build(out: &Path) -> anyhow::Result<()> {
    lab::build(out)?;
    showcase::build(out)?;
    voodoo_scene::build(out)
}

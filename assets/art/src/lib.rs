//! The cartridge's pictures and fonts, which its build script paints by formula.

mod fonts;
mod lab;
mod showcase;
mod voodoo_scene;

use std::path::Path;

/// Writes everything into the build script's `OUT_DIR`, which `out` must be.
pub fn build(out: &Path) -> anyhow::Result<()> {
    fonts::build(out)?;
    lab::build(out)?;
    showcase::build(out)?;
    voodoo_scene::build(out)
}

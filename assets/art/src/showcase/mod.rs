//! The showcase's art, all of it computed. `libm` keeps it the same on every host.

mod logo;
mod paint;
mod scenery;
mod sprites;

pub fn build(out: &std::path::Path) -> anyhow::Result<()> {
    logo::build(out)?;
    scenery::build()?;
    sprites::build()
}

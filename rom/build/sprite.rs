//! The PNG that `SPRITE` names, which takes the place of the lab's flare.

use std::path::Path;

use assets::{Art, Format};

/// A user's sprite keeps its size up to this.
const LARGEST_SPRITE: u32 = 128;

pub fn build(out: &Path) -> anyhow::Result<()> {
    println!("cargo::rerun-if-env-changed=SPRITE");
    println!("cargo::rustc-check-cfg=cfg(user_sprite)");
    if let Some(path) = std::env::var_os("SPRITE").filter(|path| !path.is_empty()) {
        // Cargo runs this in the package's folder, and `make` one above.
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR"))
            .parent()
            .unwrap_or(Path::new(".."));
        let sprite = Art::open(checkout.join(path))?.shrunk_to(LARGEST_SPRITE, LARGEST_SPRITE);
        sprite
            .premultiplied()
            .save_in(out, "lab_sprite", Format::Rgba32)?;
        println!("cargo::rustc-cfg=user_sprite");
    }
    Ok(())
}

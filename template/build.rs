//! Converts the art and the sounds.

use assets::{Art, Format};

fn main() -> Result<(), assets::Error> {
    // These become part of the program.
    for name in ["ship", "enemy"] {
        let art = Art::open(format!("art/{name}.png"))?;
        art.shrunk_to(32, 32).save(name, Format::Rgba32)?;
    }
    assets::texture("flare", "art/flare.png", Format::I8)?;
    // These stay in the ROM until they are read.
    for name in ["shot", "boom", "music"] {
        assets::rom::sound(name, format!("sounds/{name}.wav"))?;
    }
    Ok(())
}

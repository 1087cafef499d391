//! Converts the art and the sounds.

use assets::Format;

fn main() -> Result<(), assets::Error> {
    // These become part of the program.
    assets::texture("ship", "art/ship.png", Format::Rgba16)?;
    assets::texture("enemy", "art/enemy.png", Format::Rgba16)?;
    assets::texture("flare", "art/flare.png", Format::I8)?;
    // These stay in the ROM until they are read.
    for name in ["shot", "boom", "music"] {
        assets::rom::sound(name, format!("sounds/{name}.wav"))?;
    }
    Ok(())
}

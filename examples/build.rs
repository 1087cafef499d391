//! Assembles the examples' kernel, and paints their textures. A game would call `assets::texture`
//! with a PNG instead.

use assets::{Art, Format};

/// White, with the alpha that `light` gives for a distance from the middle of a 32x32 cell.
fn radial(x: u32, y: u32, light: impl Fn(f32) -> f32) -> [u8; 4] {
    let [x, y] = [x, y].map(|at| (at % 32) as f32 / 15.5 - 1.0);
    [255, 255, 255, (255.0 * light(x.hypot(y))) as u8]
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    rspasm::stamp::check("10_kernel/scanlines.rspl", "10_kernel/rsp_scanlines.S")?;
    let kernel = rspasm::Assembler::open("10_kernel/rsp_scanlines.S")?;
    kernel.overlay()?.write("scanlines")?;

    let flare = |radius: f32| (1.0 - radius * radius).max(0.0).powi(3);
    Art::from_fn(32, 32, |x, y| radial(x, y, flare)).save("flare", Format::I8)?;

    let disc = |radius: f32| (1.0 - radius) * 16.0;
    Art::from_fn(32, 32, |x, y| radial(x, y, disc)).save("disc", Format::Ia16)?;

    // Four by four frames of a ring that grows and fades.
    let ripple = |x: u32, y: u32| {
        let age = (y / 32 * 4 + x / 32) as f32 / 16.0;
        radial(x, y, |radius| {
            flare((radius - 0.8 * age) * 5.0) * (1.0 - age)
        })
    };
    Art::from_fn(128, 128, ripple).save("ripple", Format::I8)?;
    Ok(())
}

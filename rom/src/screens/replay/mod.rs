//! Voodoo traces on the console: `glow64 replay`.

mod renderer;
mod stream;

use n64::launch::Launch;
use n64::{log, println};
use rcp::{Rgba16, Surface};
use sst1::{Image, Sst1};

use crate::shell::{Outcome, Shell};
pub use renderer::Renderer;

pub type Chip = Sst1<Renderer>;

/// `replay BACKEND [frames]` plays each trace in the payload and logs its result.
pub fn run(_shell: &mut Shell, words: &[&str]) -> Outcome {
    let mut payload = Launch::get().payload();
    ensure!(
        !payload.is_empty(),
        "there is no trace to play: use `glow64 replay TRACE --on ares`"
    );
    while !payload.is_empty() {
        let backend = match words.first() {
            Some(&"cpu") => Renderer::cpu(),
            Some(&"rsp") => Renderer::rsp(),
            _ => fail!("name a back end: `replay cpu` or `replay rsp`"),
        };
        let (mut chip, time) = stream::play(&mut payload, backend)?;
        let (color, aux) = (chip.front().crc32(), chip.aux().crc32());
        let Image { width, height, .. } = chip.front();
        println!(
            "replayed {color:08x} {aux:08x} {} {width} {height}",
            time.as_micros()
        );
        if let Some(drawn) = chip.backend().rsp_statistics() {
            println!(
                "drawn rsp_pixels={} cpu_pixels={} dma_bytes={}",
                drawn.rsp_pixels, drawn.cpu_pixels, drawn.dma_bytes
            );
        }
        if words.contains(&"frames") && width * height != 0 {
            dump(chip.front())?;
        }
    }
    Ok(())
}

/// Sends the RGB565 pixels as they are; the host knows that they are not RGBA5551.
fn dump(image: Image) -> Outcome {
    let mut surface = Surface::<Rgba16>::try_new(image.width as u16, image.height as u16)?;
    for (copy, row) in surface.rows_mut().zip(image.rows()) {
        copy.copy_from_slice(bytemuck::cast_slice(row));
    }
    log::frame("rgb565", &mut surface);
    Ok(())
}

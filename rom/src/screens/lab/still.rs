//! Single frames without the HUD.

use alloc::format;
use alloc::string::String;

use n64::{log, println};
use rcp::{Rgba16, Rgba32, Surface};

use super::flares::{self, Flare, SPRITE};
use super::mode::Mode;
use super::options::Options;
use super::renderer::{BACKGROUND, HEIGHT, Renderer, WIDTH};
use crate::shell::{Outcome, Shell};

pub fn render(shell: &mut Shell, mode: Mode, flares: &[Flare]) -> Outcome<Surface<Rgba16>> {
    let mut screen = Surface::try_new(WIDTH, HEIGHT)?;
    Renderer::new(&mut shell.queue, mode)?.draw(&mut shell.queue, &mut screen, flares)?;
    Ok(screen)
}

/// Logs all that a model needs to work out the frame, and then the frame in each mode.
pub fn dump(shell: &mut Shell, options: &Options) -> Outcome {
    let hex = |color: Rgba32| format!("{:06x} ", color.bits() >> 8);
    println!("background {}", hex(BACKGROUND));
    for y in 0..SPRITE.height() {
        let row: String = (0..SPRITE.width())
            .filter_map(|x| SPRITE.texel(x, y))
            .map(hex)
            .collect();
        println!("texels {row}");
    }
    let flares = flares::at(options.millis, options.count);
    for Flare { x, y, tint } in &flares {
        println!("flare {x} {y} {}", hex(*tint));
    }
    for &mode in &options.modes {
        log::frame(
            &format!("lab-{}", mode.word()),
            &mut render(shell, mode, &flares)?,
        );
    }
    Ok(())
}

//! Single frames without the HUD, for checking and timing.

use alloc::format;
use alloc::string::String;

use n64::{log, println, time};
use rcp::{Rgba16, Rgba32, Surface};

use super::flares::{self, Flare, SPRITE};
use super::mode::Mode;
use super::options::Options;
use super::renderer::{BACKGROUND, HEIGHT, Renderer, WIDTH};
use crate::shell::{Outcome, Report, Shell};

/// So few that no sum can wrap, whatever the sprite.
const FEW: u16 = 8;

fn render(shell: &mut Shell, mode: Mode, flares: &[Flare]) -> Outcome<Surface<Rgba16>> {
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

/// While nothing wraps, the guard and the choice of processor change no pixel.
pub fn modes_agree(shell: &mut Shell) -> Outcome {
    let flares = flares::at(4000, FEW);
    let mut by_cpu = render(shell, Mode::Cpu, &flares)?;
    for mode in [Mode::Unguarded, Mode::Guarded] {
        let mut other = render(shell, mode, &flares)?;
        ensure!(
            other.pixels() == by_cpu.pixels(),
            "{mode:?} differs from the CPU's conversion"
        );
    }
    Ok(())
}

/// The default frame, from recording it to its last pixel, and what a console's RDP would add.
pub fn frame_time(shell: &mut Shell, report: &mut Report) -> Outcome {
    let mut screen = Surface::try_new(WIDTH, HEIGHT)?;
    let mut renderer = Renderer::new(&mut shell.queue, Mode::Guarded)?;
    let flares = flares::at(0, flares::USUAL_COUNT);
    let mut draw = |shell: &mut Shell| {
        renderer.draw(&mut shell.queue, &mut screen, &flares)?;
        screen.fence().wait();
        Ok(())
    };
    let estimate = shell.audit(&mut draw)?.estimate();
    let mut outcome = Ok(());
    report.durations(
        "lab_frame",
        [(); 5].map(|()| time::measure(|| outcome = draw(shell))),
    );
    report.value("lab_frame_rdp", "ms estimate", estimate.high_millis);
    outcome?;
    drop((renderer, screen));
    modes_agree(shell)
}

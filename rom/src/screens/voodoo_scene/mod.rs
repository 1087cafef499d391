//! The Voodoo scene: the temple in real time, with the chip's features on the buttons.

mod pilot;
mod scene;

use n64::time::Instant;
use n64::{Buttons, log, println};
use rcp::Surface;

use crate::shell::{Outcome, Shell};
use crate::world::{Camera, HEIGHT, Look, WIDTH};
use pilot::Pilot;
pub use scene::{Scene, Unit};

/// A frame that takes longer moves the world on by only this much.
const LONGEST_STEP: f32 = 0.5;
/// The world's clock starts again after this many seconds, before a float grows too coarse for it.
const CLOCK_PERIOD: f32 = 3600.0;

pub fn run(shell: &mut Shell, words: &[&str]) -> Outcome {
    match words {
        [] => play(shell),
        ["still"] => stills(shell),
        _ => fail!("`voodoo` takes no word, or `still`; got {words:?}"),
    }
}

fn play(shell: &mut Shell) -> Outcome {
    let mut scene = Scene::new(Unit::Rsp, Look::FAST)?;
    let mut pilot = Pilot::default();
    let (mut seconds, mut last) = (0.0, Instant::now());
    println!("voodoo: {scene}");
    loop {
        let input = shell.pads.read();
        if input.pressed.contains(Buttons::START) {
            return Ok(());
        }
        if scene.press(input.pressed) {
            println!("voodoo: {scene}");
        }
        let now = Instant::now();
        let elapsed = now.ticks_since(core::mem::replace(&mut last, now));
        scene.count_frame(elapsed);
        let step = (elapsed.millis() / 1000.0).min(LONGEST_STEP);
        seconds = if seconds < CLOCK_PERIOD {
            seconds + step
        } else {
            0.0
        };
        let camera = pilot.fly(&input, step, &scene.world);

        let frame = shell.display.acquire();
        scene.draw(&mut shell.queue, &frame, &camera, seconds)?;
        frame.show();
    }
}

/// Logs two fixed frames, with no text over them.
fn stills(shell: &mut Shell) -> Outcome {
    let mut scene = Scene::new(Unit::Rsp, Look::FULL)?;
    let mut screen = Surface::new(WIDTH, HEIGHT);
    for (name, seconds, look) in [
        ("voodoo_nave", 3.0, Look::FAST),
        ("voodoo_court", 14.0, Look::FULL),
    ] {
        scene.world.draw(&Camera::on_tour(seconds), seconds, look);
        scene.world.present(&mut shell.queue, &screen)?;
        log::frame(name, &mut screen);
    }
    Ok(())
}

//! The Voodoo scene's frame rate.

use alloc::vec::Vec;

use n64::time::{self, Ticks};
use rcp::Surface;

use super::voodoo_cost;
use crate::checks::voodoo_scene::check_against_cpu;
use crate::screens::voodoo_scene::{Scene, Unit};
use crate::shell::{Bench, Outcome, Report, Shell};
use crate::world::{Camera, HEIGHT, Look, TOUR_SECONDS, WIDTH};

pub const BENCHES: &[Bench] = &[Bench::cpu_bound("voodoo_scene", tour)];

/// Frames timed, evenly spread over the tour.
const STOPS: u16 = 21;

/// Times whole frames as the scene makes them: geometry, pixels, conversion and text.
fn tour(shell: &mut Shell, report: &mut Report) -> Outcome {
    let mut scene = Scene::new(Unit::Rsp, Look::FAST)?;
    let screen = Surface::new(WIDTH, HEIGHT);
    let stops = || (0..STOPS).map(|stop| f32::from(stop) * TOUR_SECONDS / f32::from(STOPS));
    let mut time_frame = |scene: &mut Scene, seconds| -> Outcome<Ticks> {
        let mut outcome = Ok(());
        let took = time::measure(|| {
            outcome = scene.draw(
                &mut shell.queue,
                &screen,
                &Camera::on_tour(seconds),
                seconds,
            );
            screen.fence().wait();
        });
        outcome.map(|()| took)
    };
    for (name, slowest, look) in [
        ("voodoo_scene", "voodoo_scene_min", Look::FAST),
        ("voodoo_scene_full", "voodoo_scene_full_min", Look::FULL),
    ] {
        scene.look = look;
        // The back end decodes each texture when it first meets it: one frame of each room.
        for seconds in [20.0, 33.0] {
            time_frame(&mut scene, seconds)?;
        }
        let frames = stops().map(|seconds| time_frame(&mut scene, seconds));
        let frames = frames.collect::<Outcome<Vec<Ticks>>>()?;
        report.fps(name, frames.iter().copied(), voodoo_cost::scene);
        report.fps(slowest, frames.into_iter().max(), voodoo_cost::scene);
        if report.is_first_pass() {
            time_frame(&mut scene, 14.0)?;
            check_against_cpu(&mut scene, 14.0)?;
        }
    }
    Ok(())
}

//! The showcase's slowest frames, with the music playing.

use alloc::vec::Vec;

use n64::time::{self, Instant, Ticks};
use rcp::cost::{self, Estimate};
use soundtrack::{RATE, SECTIONS, Section};

use super::{frame, voodoo_cost};
use crate::screens::showcase::Music;
use crate::screens::showcase::moment::Moment;
use crate::screens::showcase::stage::Stage;
use crate::shell::{Bench, Outcome, Report, Shell};

pub const BENCHES: &[Bench] = &[
    Bench::cpu_bound("showcase_glow_cpu", glow_cpu)
        .in_cen64()
        .unchecked(),
    Bench::once("showcase_glow_rcp", glow_rcp).unchecked(),
    Bench::cpu_bound("showcase_sparks", sparks_part).unchecked(),
    Bench::cpu_bound("showcase_voodoo", voodoo_parts).unchecked(),
];

/// A frame from each bar of the Voodoo's parts or the sprites', soon after its heaviest beat.
fn moments(voodoo: bool) -> impl Iterator<Item = Moment> {
    let chosen = SECTIONS
        .into_iter()
        .filter(|(section, _)| *section != Section::BlackHole)
        .filter(move |(section, _)| matches!(section, Section::Flight | Section::Finale) == voodoo);
    chosen
        .flat_map(|(_, bars)| bars)
        .map(|bar| Moment::at_beat(4.0 * bar as f32 + 0.6))
}

/// Sets the stage and starts the music for `measure`, which gets a function that draws a frame.
fn perform(
    shell: &mut Shell,
    measure: impl FnOnce(&mut Shell, &mut dyn FnMut(&mut Shell, Moment) -> Outcome<Ticks>) -> Outcome,
) -> Outcome {
    let mut stage = Stage::new()?;
    let underruns = shell.audio.underruns();
    shell.audio.play(RATE, Music::default());
    let outcome = measure(shell, &mut |shell, now| {
        // It is never shown: this only borrows the memory.
        let screen = shell.display.acquire();
        let mut drawn = Ok(());
        let cpu = time::measure(|| drawn = stage.draw(&mut shell.queue, &screen, now).map(drop));
        shell.queue.finish();
        drawn.map(|()| cpu)
    });
    shell.audio.stop();
    ensure!(shell.audio.underruns() == underruns, "the music ran dry");
    outcome
}

fn glow_cpu(shell: &mut Shell, report: &mut Report) -> Outcome {
    perform(shell, |shell, draw| {
        let mut slowest = Ticks(0);
        for now in moments(false) {
            // The first draw sets the stage.
            draw(shell, now)?;
            slowest = slowest.max(draw(shell, now)?);
        }
        report.millis("showcase_glow_cpu", [slowest], |ares| {
            Estimate::of_ares(ares, cost::CPU_BESIDE_RCP)
        });
        Ok(())
    })
}

fn glow_rcp(shell: &mut Shell, report: &mut Report) -> Outcome {
    perform(shell, |shell, draw| {
        let mut slowest = Estimate::default();
        for now in moments(false) {
            let work = shell.audit(|shell| draw(shell, now).map(drop))?;
            slowest = slowest.max(work.estimate());
        }
        report.estimate("showcase_glow_rcp", slowest);
        Ok(())
    })
}

/// The black hole nearly edge-on, when its gas is stretched most, with the caption on.
fn sparks_part(shell: &mut Shell, report: &mut Report) -> Outcome {
    let mut stage = Stage::new()?;
    shell.audio.play(RATE, Music::default());
    let outcome = frame::measure(shell, report, "showcase_sparks", &mut |shell| {
        // It is never shown: this only borrows the memory.
        let screen = shell.display.acquire();
        stage.draw(&mut shell.queue, &screen, Moment::at_beat(151.0))
    });
    shell.audio.stop();
    outcome
}

/// Times a whole frame of each bar, after the one before it.
fn voodoo_parts(shell: &mut Shell, report: &mut Report) -> Outcome {
    perform(shell, |shell, draw| {
        let mut frames = Vec::new();
        for now in moments(true) {
            // This one decodes the textures that the frames before it would have.
            let before = draw(shell, now)?;
            let began = Instant::now();
            draw(shell, now.later(before.millis() / 1000.0))?;
            frames.push(Instant::now().ticks_since(began));
        }
        report.fps(
            "showcase_voodoo_min",
            frames.iter().copied().max(),
            voodoo_cost::scene,
        );
        report.fps("showcase_voodoo", frames, voodoo_cost::scene);
        Ok(())
    })
}

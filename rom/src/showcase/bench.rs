//! The showcase's slowest frames, with the music playing.

use alloc::vec::Vec;

use n64::rdp::Counters;
use n64::time::{self, Ticks};

use soundtrack::{RATE, SECTIONS, Section};

use super::Music;
use super::moment::Moment;
use super::stage::{JOB, Stage};
use crate::shell::{Bench, Outcome, Report, Shell};

pub const BENCHES: &[Bench] = &[
    Bench {
        name: "showcase_glow",
        in_cen64: true,
        run: glow_parts,
    },
    Bench {
        name: "showcase_voodoo",
        in_cen64: false,
        run: voodoo_parts,
    },
];

/// ares moves 8 bytes of DMA a cycle and a console about 5.5. Scaling all RSP time errs high.
const CONSOLE_RSP_FACTOR: f32 = 8.0 / 5.5;

/// A frame from each bar, soon after its heaviest beat.
fn moments(voodoo: bool) -> impl Iterator<Item = Moment> {
    let chosen = SECTIONS
        .into_iter()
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
        let cpu = time::measure(|| drawn = stage.draw(&mut shell.queue, &screen, now));
        shell.queue.finish();
        drawn.map(|()| cpu)
    });
    shell.audio.stop();
    ensure!(shell.audio.underruns() == underruns, "the music ran dry");
    outcome
}

fn glow_parts(shell: &mut Shell, report: &mut Report) -> Outcome {
    perform(shell, |shell, draw| {
        let (mut cpu, mut console) = (Ticks(0), 0.0_f32);
        for now in moments(false) {
            // The first draw sets the stage.
            draw(shell, now)?;
            Counters::reset();
            cpu = cpu.max(draw(shell, now)?);
            let rdp = Counters::read().pipe_busy as f32 / Counters::PER_MILLISECOND as f32;
            let rsp = JOB.last().millis() - rdp;
            let workload = shell.audit(|shell| draw(shell, now).map(drop))?;
            let estimate = workload.estimate().high_millis + rsp * CONSOLE_RSP_FACTOR;
            console = console.max(estimate);
        }
        report.durations("showcase_glow_cpu", [cpu]);
        report.value("showcase_glow_rcp", "ms estimate", console);
        Ok(())
    })
}

fn voodoo_parts(shell: &mut Shell, report: &mut Report) -> Outcome {
    perform(shell, |shell, draw| {
        let mut rates = Vec::new();
        for now in moments(true) {
            // The first draw fills the caches as the frame before would have.
            draw(shell, now)?;
            rates.push(1000.0 / (draw(shell, now)? + JOB.last()).millis());
        }
        report.value(
            "showcase_voodoo_least",
            "fps",
            rates.iter().copied().fold(f32::MAX, f32::min),
        );
        report.samples("showcase_voodoo", "fps", rates);
        Ok(())
    })
}

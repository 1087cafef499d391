//! The showcase's slowest frames, with the music playing.

use alloc::vec::Vec;

use n64::rdp::Counters;
use n64::time::{self, Instant, Ticks};

use soundtrack::{RATE, SECTIONS, Section};

use crate::screens::showcase::Music;
use crate::screens::showcase::moment::Moment;
use crate::screens::showcase::stage::{JOB, Stage};
use crate::shell::{Bench, Outcome, Report, Shell};

pub const BENCHES: &[Bench] = &[
    Bench {
        name: "showcase_glow_cpu",
        in_cen64: true,
        run: glow_cpu,
    },
    Bench {
        name: "showcase_glow_rcp",
        in_cen64: false,
        run: glow_rcp,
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

fn glow_cpu(shell: &mut Shell, report: &mut Report) -> Outcome {
    perform(shell, |shell, draw| {
        let mut slowest = Ticks(0);
        for now in moments(false) {
            // The first draw sets the stage.
            draw(shell, now)?;
            slowest = slowest.max(draw(shell, now)?);
        }
        report.durations("showcase_glow_cpu", [slowest]);
        Ok(())
    })
}

fn glow_rcp(shell: &mut Shell, report: &mut Report) -> Outcome {
    perform(shell, |shell, draw| {
        let mut slowest = 0.0_f32;
        for now in moments(false) {
            Counters::reset();
            let workload = shell.audit(|shell| draw(shell, now).map(drop))?;
            let rdp = Counters::read().pipe_busy as f32 / Counters::PER_MILLISECOND as f32;
            let rsp = JOB.last().millis() - rdp;
            slowest = slowest.max(workload.estimate().high_millis + rsp * CONSOLE_RSP_FACTOR);
        }
        report.value("showcase_glow_rcp", "ms estimate", slowest);
        Ok(())
    })
}

/// Plays the start of each bar by the clock, as the showcase does.
fn voodoo_parts(shell: &mut Shell, report: &mut Report) -> Outcome {
    const FRAMES: u8 = 3;
    perform(shell, |shell, draw| {
        let mut rates = Vec::new();
        for mut now in moments(true) {
            // This one decodes the textures that the frames before it would have.
            let mut last = draw(shell, now)?;
            let began = Instant::now();
            for _ in 0..FRAMES {
                now = now.later(last.millis() / 1000.0);
                last = draw(shell, now)?;
            }
            rates.push(1000.0 * f32::from(FRAMES) / Instant::now().ticks_since(began).millis());
        }
        report.value(
            "showcase_voodoo_min",
            "fps",
            rates.iter().copied().fold(f32::MAX, f32::min),
        );
        report.samples("showcase_voodoo", "fps", rates);
        Ok(())
    })
}

//! The demo.
//!
//! Launch words: `loops N` ends after N times through; `frames BEAT...` dumps the frames at those
//! beats, and `reel FROM TO COUNT` evenly spaced ones.

mod art;
mod backdrop;
mod caption;
mod menu_scene;
pub mod moment;
mod motion;
mod parts;
pub mod stage;

use alloc::format;

use n64::time::Instant;
use n64::{AudioSource, Buttons, StereoSample, heap, log, println};
use soundtrack::{BARS, RATE, Sequencer};

use crate::shell::{Outcome, Shell};
pub use menu_scene::MenuScene;
use moment::{BAR_SAMPLES, Moment};
use stage::Stage;

/// A frame reaches the screen about this long after it is begun.
const LATENCY_SAMPLES: u64 = RATE as u64 / 25;

pub struct Music(Sequencer);

impl Default for Music {
    fn default() -> Self {
        Self(Sequencer::new(&n64::rom_file!("samples").to_vec()))
    }
}

impl AudioSource for Music {
    fn render(&mut self, samples: &mut [StereoSample]) {
        self.0.render(samples);
    }
}

pub fn run(shell: &mut Shell, words: &[&str]) -> Outcome {
    let mut stage = Stage::new()?;
    match words {
        [] => play(shell, &mut stage, None),
        ["loops", count] => play(shell, &mut stage, Some(count.parse()?)),
        ["frames", beats @ ..] => beats
            .iter()
            .try_for_each(|beat| dump(shell, &mut stage, beat.parse()?)),
        ["reel", from, to, count] => {
            let (from, to, count): (f32, f32, u16) = (from.parse()?, to.parse()?, count.parse()?);
            (0..count).try_for_each(|index| {
                dump(
                    shell,
                    &mut stage,
                    from + (to - from) * f32::from(index) / f32::from(count),
                )
            })
        }
        _ => fail!("the showcase takes `loops N`, `frames BEAT...` or `reel FROM TO COUNT`"),
    }
}

fn dump(shell: &mut Shell, stage: &mut Stage, beat: f32) -> Outcome {
    ensure!(
        (0.0..4.0 * BARS as f32).contains(&beat),
        "there is no beat {beat}: they run from 0 up to {}",
        4 * BARS
    );
    let mut frame = shell.display.acquire();
    stage.draw(&mut shell.queue, &frame, Moment::at_beat(beat))?;
    log::frame(
        &format!("showcase_{:05}", (beat * 100.0) as u32),
        &mut frame,
    );
    frame.show();
    Ok(())
}

fn play(shell: &mut Shell, stage: &mut Stage, loops: Option<u64>) -> Outcome {
    let underruns = shell.audio.underruns();
    let (mut bar, mut frames, mut bar_began) = (0, 0, Instant::now());
    shell.audio.play(RATE, Music::default());
    while !shell.pads.read().pressed.contains(Buttons::START) {
        let frame = shell.display.acquire();
        let sample = shell.audio.position() + LATENCY_SAMPLES;
        let now = Moment::at_sample(sample);
        stage.draw(&mut shell.queue, &frame, now)?;
        frame.show();

        frames += 1;
        if sample / u64::from(BAR_SAMPLES) == bar {
            continue;
        }
        let section = Moment::at_sample(bar * u64::from(BAR_SAMPLES)).section;
        let rate = 1000.0 * frames as f32 / Instant::now().ticks_since(bar_began).millis();
        println!(
            "{section:?}: {rate:.1} frames a second, last job {} ms",
            stage::JOB.last()
        );
        (bar, frames, bar_began) = (sample / u64::from(BAR_SAMPLES), 0, Instant::now());
        if bar.is_multiple_of(BARS.into()) {
            // A layer's lists are as long as the frames that happened to be drawn made them.
            // Without those, any change in the heap from loop to loop is a leak.
            stage.strike(&mut shell.queue);
            let (done, gaps) = (bar / u64::from(BARS), shell.audio.underruns() - underruns);
            println!(
                "loop {done}: {gaps} audio underruns, {} bytes of heap in use",
                heap::used()
            );
            if loops.is_some_and(|loops| done >= loops) {
                break;
            }
        }
    }
    Ok(())
}

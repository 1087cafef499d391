//! The share of the CPU that `n64::sound` takes from a game.

use alloc::vec::Vec;

use n64::sound::{Mixer, Play, RATE, Sound};
use n64::time::{self, Ticks};

use crate::shell::{Bench, Outcome, Report, Shell};

pub const BENCHES: &[Bench] = &[Bench::once("mixer", run).unchecked()];

/// Thirty of the audio interface's blocks.
const SPAN: Ticks = Ticks::from_millis(697);

/// How often a loop goes round in [`SPAN`], between the interrupts.
#[inline(never)]
fn spins() -> f32 {
    let mut count = 0;
    let _ = time::wait_until(SPAN, || {
        count += 1;
        false
    });
    count as f32
}

fn run(shell: &mut Shell, report: &mut Report) -> Outcome {
    let (alone, underruns) = (spins(), shell.audio.underruns());
    let mut mixer = Mixer::new(&mut shell.audio);
    let mut measure = |name| report.value(name, "%", 100.0 * (1.0 - spins() / alone));
    // Each voice has a second of its own. A silent one costs as much as any.
    let wave: Vec<i16> = (0..RATE).map(|at| (at * 500) as i16).collect();
    let how = Play {
        volume: 0.0,
        looped: true,
        ..Play::default()
    };
    let voices = [(); 8].map(|()| mixer.play(&Sound::from_samples(&wave), how));
    measure("mixer_8_voices");
    for (voice, step) in voices.into_iter().zip(0_u8..) {
        let pitch = 0.65 + 0.1 * f32::from(step);
        mixer.adjust(voice, Play { pitch, ..how });
    }
    measure("mixer_8_pitched");
    voices.into_iter().for_each(|voice| mixer.stop(voice));
    mixer.set_music_volume(0.0);
    mixer.play_music(n64::rom_file!("stereo second"))?;
    measure("mixer_music");
    shell.audio.stop();
    ensure!(shell.audio.underruns() == underruns, "the sound ran dry");
    Ok(())
}

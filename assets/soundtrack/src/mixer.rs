//! Plays the score: voices, ducking under the kick, and a stereo echo.

use alloc::vec;
use alloc::vec::Vec;

use crate::instruments::Track;
use crate::voice::{TICK_SAMPLES, Voice};
use crate::{LOOP_SAMPLES, STEP_SAMPLES, score};

/// The echo comes three sixteenths later on the left, and again as much on the right.
const ECHO_SAMPLES: usize = 3 * STEP_SAMPLES;

/// The music, from its first bar and then round for ever.
pub struct Mixer {
    position: usize,
    voices: [Option<Voice>; Track::COUNT],
    /// Notes that were replaced, and get one tick to fade so that they do not click.
    fading: [Option<Voice>; Track::COUNT],
    /// The pad's volume, which dips at each kick.
    duck: i32,
    echo: Vec<[i16; 2]>,
    echo_position: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            position: 0,
            voices: [None; Track::COUNT],
            fading: [None; Track::COUNT],
            duck: 256,
            echo: vec![[0; 2]; ECHO_SAMPLES],
            echo_position: 0,
        }
    }
}

impl Mixer {
    /// Writes the next samples, left then right.
    ///
    /// # Panics
    /// Unless their number is a multiple of 128.
    pub fn render(&mut self, samples: &mut [[i16; 2]]) {
        let (ticks, rest) = samples.as_chunks_mut();
        assert!(
            rest.is_empty(),
            "render a multiple of {TICK_SAMPLES} samples"
        );
        ticks.iter_mut().for_each(|tick| self.tick(tick));
    }

    fn tick(&mut self, output: &mut [[i16; 2]; TICK_SAMPLES]) {
        if self.position.is_multiple_of(STEP_SAMPLES) {
            self.start_notes();
        }
        self.position = (self.position + TICK_SAMPLES) % LOOP_SAMPLES as usize;
        self.duck = (self.duck + 4).min(256);

        let mut buses = [[0; TICK_SAMPLES]; 2];
        for (track, (voice, fading)) in self.voices.iter_mut().zip(&mut self.fading).enumerate() {
            let bus = &mut buses[usize::from(track >= Track::FIRST_ECHOED)];
            if let Some(mut replaced) = fading.take() {
                replaced.mix(bus, 0);
            }
            let volume = if track == Track::Pad as usize {
                self.duck
            } else {
                256
            };
            voice.take_if(|voice| !voice.mix(bus, volume));
        }

        let [dry, wet] = &buses;
        let line = &mut self.echo[self.echo_position..][..TICK_SAMPLES];
        for (((output, echo), dry), wet) in output.iter_mut().zip(line).zip(dry).zip(wet) {
            let [left, right] = echo.map(i32::from);
            *output = [left, right].map(|echo| (dry + wet + echo).clamp(-32767, 32767) as i16);
            *echo = [
                ((wet * 3 + right * 4) >> 3) as i16,
                ((left * 3) >> 2) as i16,
            ];
        }
        self.echo_position = (self.echo_position + TICK_SAMPLES) % ECHO_SAMPLES;
    }

    fn start_notes(&mut self) {
        score::notes((self.position / STEP_SAMPLES) as u32, |note| {
            let track = note.instrument.track as usize;
            self.fading[track] = self.voices[track].replace(Voice::new(note));
            if track == Track::Kick as usize {
                self.duck = 50;
            }
        });
    }
}

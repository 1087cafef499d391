//! Plays the score: voices, ducking under the kick, and a stereo echo.

use alloc::vec;
use alloc::vec::Vec;

use n64::sound::voice::{Bus, TICK};
use n64::{AudioSource, StereoSample};

use crate::instruments::Track;
use crate::sounding::Sounding;
use crate::{LOOP_SAMPLES, STEP_SAMPLES, score};

/// The echo comes three sixteenths later on the left, and again as much on the right.
const ECHO_SAMPLES: usize = 3 * STEP_SAMPLES;

/// The music, from its first bar and then round for ever.
pub struct Sequencer {
    samples: Vec<i16>,
    position: usize,
    voices: [Option<Sounding>; Track::COUNT],
    /// Notes that were replaced, and get one tick to fade so that they do not click.
    fading: [Option<Sounding>; Track::COUNT],
    /// The pad's volume, which dips at each kick.
    duck: i32,
    echo: Vec<[i16; 2]>,
    echo_position: usize,
}

impl AudioSource for Sequencer {
    fn render(&mut self, samples: &mut [StereoSample]) {
        let ticks = samples.as_chunks_mut().0;
        ticks.iter_mut().for_each(|tick| self.tick(tick));
    }
}

impl Sequencer {
    /// Takes a copy of [`SAMPLES`](crate::SAMPLES).
    pub fn new(samples: &[u8]) -> Self {
        Self {
            samples: (samples.iter().map(|&byte| i16::from_be_bytes([byte, 0]))).collect(),
            position: 0,
            voices: [None; Track::COUNT],
            fading: [None; Track::COUNT],
            duck: 256,
            echo: vec![[0; 2]; ECHO_SAMPLES],
            echo_position: 0,
        }
    }

    fn tick(&mut self, output: &mut [[i16; 2]; TICK]) {
        if self.position.is_multiple_of(STEP_SAMPLES) {
            self.start_notes();
        }
        self.position = (self.position + TICK) % LOOP_SAMPLES as usize;
        self.duck = (self.duck + 4).min(256);

        let mut bus = Bus::default();
        for (track, (voice, fading)) in self.voices.iter_mut().zip(&mut self.fading).enumerate() {
            if let Some(mut replaced) = fading.take() {
                replaced.mix(&self.samples, &mut bus, 0);
            }
            let volume = if track == Track::Pad as usize {
                self.duck
            } else {
                256
            };
            voice.take_if(|voice| !voice.mix(&self.samples, &mut bus, volume));
        }

        let line = &mut self.echo[self.echo_position..][..TICK];
        for ((output, echo), [dry, wet]) in output.iter_mut().zip(line).zip(bus.sums()) {
            let [left, right] = echo.map(i32::from);
            *output = [left, right].map(|echo| (dry + wet + echo).clamp(-32767, 32767) as i16);
            *echo = [
                ((wet * 3 + right * 4) >> 3) as i16,
                ((left * 3) >> 2) as i16,
            ];
        }
        self.echo_position = (self.echo_position + TICK) % ECHO_SAMPLES;
    }

    fn start_notes(&mut self) {
        score::notes((self.position / STEP_SAMPLES) as u32, |note| {
            let track = note.instrument.track as usize;
            self.fading[track] = self.voices[track].replace(Sounding::new(note));
            if track == Track::Kick as usize {
                self.duck = 50;
            }
        });
    }
}

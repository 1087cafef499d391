//! One sounding note.

use crate::score::Note;

/// Samples between updates of the envelope.
pub const TICK_SAMPLES: usize = 128;

/// Out of 256: the most at which the loudest bar does not clip.
const MASTER_VOLUME: i32 = 215;

/// A gain under this, 44 dB down, ends the note.
const AUDIBLE: i32 = 400;

/// 2^(n/12) in 16.16.
const SEMITONES: [u32; 12] = [
    65536, 69433, 73562, 77936, 82570, 87480, 92682, 98193, 104032, 110218, 116772, 123715,
];

#[derive(Clone, Copy)]
pub struct Voice {
    note: Note,
    /// Position and speed in the wave, in 16.16.
    position: u32,
    speed: u32,
    /// The envelope, and the gain that last tick ended on, both in 8.8 of a note's level.
    level: i32,
    gain: i32,
}

impl Voice {
    pub fn new(note: Note) -> Self {
        let lifted = (note.pitch + 24) as u32;
        let level = note.level * MASTER_VOLUME;
        Self {
            note,
            position: 0,
            speed: SEMITONES[lifted as usize % 12] << (lifted / 12) >> 2,
            level,
            // A loop starts anywhere in its cycle, so it is faded in.
            gain: if note.instrument.looped { 0 } else { level },
        }
    }

    /// Adds a tick to `bus` at `volume`/256, and tells whether the note still sounds.
    pub fn mix(&mut self, bus: &mut [i32; TICK_SAMPLES], volume: i32) -> bool {
        let instrument = self.note.instrument;
        let wave = instrument.wave;
        let end = (wave.len() as u32 - 1) << 16;
        self.level = ((self.level * instrument.sustain) >> 10).min(1 << 16);
        let target = (self.level * volume) >> 8;
        let slope = (target - self.gain) / TICK_SAMPLES as i32;
        let (mut position, mut gain) = (self.position, self.gain);
        let first = (position >> 16) as usize;
        // At its own pitch and away from its end, a wave needs no interpolation and no checks.
        let plain = wave
            .get(first..=first + TICK_SAMPLES + 1)
            .filter(|_| self.speed == 1 << 16);
        if let Some(samples) = plain {
            for (output, &sample) in bus.iter_mut().zip(samples) {
                *output += (i32::from(sample as i8) * gain) >> 9;
                gain += slope;
            }
            (self.position, self.gain) = (position + ((TICK_SAMPLES as u32) << 16), target);
            return target > AUDIBLE;
        }
        for output in bus {
            let index = (position >> 16) as usize;
            let Some(&[here, next]) = wave.get(index..index + 2) else {
                return false;
            };
            let (here, next) = (i32::from(here as i8), i32::from(next as i8));
            let sample = (here << 6) + (next - here) * (position >> 10 & 63) as i32;
            *output += (sample * gain) >> 15;
            gain += slope;
            position += self.speed;
            if position >= end && instrument.looped {
                position -= end;
            }
        }
        (self.position, self.gain) = (position, target);
        target > AUDIBLE
    }
}

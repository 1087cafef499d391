//! One sounding note.

use n64::sound::voice::{Bus, Voice};

use crate::instruments::Track;
use crate::score::Note;

/// Out of 256: the most at which the loudest bar does not clip.
const MASTER_VOLUME: i32 = 215;

/// A gain under this, 44 dB down, ends the note.
const AUDIBLE: i32 = 400;

/// 2^(n/12), where 1 is twice a voice's own speed.
const SEMITONES: [u32; 12] = [
    65536, 69433, 73562, 77936, 82570, 87480, 92682, 98193, 104032, 110218, 116772, 123715,
];

#[derive(Clone, Copy)]
pub struct Sounding {
    note: Note,
    voice: Voice,
    /// The envelope, in 8.8 of a note's level.
    level: i32,
}

impl Sounding {
    pub fn new(note: Note) -> Self {
        let lifted = (note.pitch + 24) as u32;
        let speed = SEMITONES[lifted as usize % 12] << (lifted / 12) >> 3;
        let (level, looped) = (note.level * MASTER_VOLUME, note.instrument.looped);
        // A loop starts anywhere in its cycle, so it is faded in.
        let voice = Voice::new(speed, looped, gains(note, if looped { 0 } else { level }));
        Self { note, voice, level }
    }

    /// Adds a tick to `bus` at `volume`/256, and tells whether the note still sounds.
    pub fn mix<'w>(&mut self, samples: &'w [i16], bus: &mut Bus<'w>, volume: i32) -> bool {
        let instrument = self.note.instrument;
        self.level = ((self.level * instrument.sustain) >> 10).min(1 << 16);
        let level = (self.level * volume) >> 8;
        let wave = &samples[instrument.wave.clone()];
        self.voice.mix(wave, gains(self.note, level), bus) && level > AUDIBLE
    }
}

/// The bus's two sides are not left and right here, but dry and echoed.
fn gains(note: Note, level: i32) -> [i32; 2] {
    match note.instrument.track as usize >= Track::FIRST_ECHOED {
        false => [level >> 6, 0],
        true => [0, level >> 6],
    }
}

//! What a mixer is playing. Nothing here touches the hardware, but for the music's file.

use rcp::cache;

use super::file::{Sound, Stream};
use super::voice::{Bus, FULL_GAIN, OWN_SPEED, TICK, Voice};
use crate::StereoSample;

/// How many effects can sound at once.
pub const VOICES: usize = 16;

/// How to play an effect. A number outside its range counts as the nearer end, and NaN as the lower.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    /// From 0 to 1, the default. A sum that is too loud is clipped, so leave room for the others.
    pub volume: f32,
    /// From -1, left only, to 1, right only. At 0, the default, both sides have the whole volume.
    pub pan: f32,
    /// From 1/16 to 16. 2 is an octave up and twice as fast; the default is 1.
    pub pitch: f32,
    /// Whether it repeats until it is stopped.
    pub looped: bool,
}

impl Default for Play {
    fn default() -> Self {
        Self {
            volume: 1.0,
            pan: 0.0,
            pitch: 1.0,
            looped: false,
        }
    }
}

impl Play {
    fn gains(self) -> [i32; 2] {
        let (volume, pan) = (limit(self.volume, 0.0, 1.0), limit(self.pan, -1.0, 1.0));
        [1.0 - pan, 1.0 + pan].map(|share| gain(volume * limit(share, 0.0, 1.0)))
    }

    fn speed(self) -> u32 {
        (limit(self.pitch, 1.0 / 16.0, 16.0) * OWN_SPEED as f32) as u32
    }
}

/// Unlike `clamp`, this lets no NaN through.
fn limit(value: f32, low: f32, high: f32) -> f32 {
    if value >= low { value.min(high) } else { low }
}

fn gain(volume: f32) -> i32 {
    (limit(volume, 0.0, 1.0) * FULL_GAIN as f32) as i32
}

/// One playing of an effect, to adjust or stop it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playing(u64);

#[derive(Clone, Copy, PartialEq)]
enum State {
    Sounding,
    /// It has one more tick, to fade in.
    Stopping,
    /// It keeps its sound until the voice is used again, since the interrupt may not drop one.
    Ended,
}

struct Effect {
    id: Playing,
    sound: Sound,
    voice: Voice,
    gains: [i32; 2],
    state: State,
}

pub(super) struct Channels {
    effects: [Option<Effect>; VOICES],
    started: u64,
    pub music: Option<Stream>,
    music_gain: i32,
}

impl Default for Channels {
    fn default() -> Self {
        Self {
            effects: Default::default(),
            started: 0,
            music: None,
            music_gain: FULL_GAIN,
        }
    }
}

impl Channels {
    pub fn play(&mut self, sound: &Sound, how: Play) -> Playing {
        self.started += 1;
        let (id, gains) = (Playing(self.started), how.gains());
        let least_missed = self.effects.iter_mut().min_by_key(|effect| {
            let sounding = effect
                .as_ref()
                .filter(|effect| effect.state != State::Ended);
            sounding.map(|effect| (effect.voice.looped, effect.id.0))
        });
        *least_missed.expect("there are voices") = Some(Effect {
            id,
            sound: sound.clone(),
            voice: Voice::new(how.speed(), how.looped, gains),
            gains,
            state: State::Sounding,
        });
        id
    }

    pub fn adjust(&mut self, id: Playing, how: Play) {
        if let Some(effect) = self.sounding(id) {
            effect.gains = how.gains();
            (effect.voice.speed, effect.voice.looped) = (how.speed(), how.looped);
        }
    }

    pub fn stop(&mut self, id: Playing) {
        if let Some(effect) = self.sounding(id) {
            (effect.gains, effect.state) = ([0; 2], State::Stopping);
        }
    }

    pub fn set_music_volume(&mut self, volume: f32) {
        self.music_gain = gain(volume);
    }

    fn sounding(&mut self, id: Playing) -> Option<&mut Effect> {
        let mut effects = self.effects.iter_mut().flatten();
        effects.find(|effect| effect.id == id && effect.state == State::Sounding)
    }

    pub fn render(&mut self, samples: &mut [StereoSample]) {
        for tick in samples.as_chunks_mut::<TICK>().0 {
            let mut bus = Bus::default();
            if let Some(music) = &mut self.music {
                music.mix(self.music_gain, &mut bus);
            }
            let effects = self.effects.iter_mut().flatten();
            for effect in effects.filter(|effect| effect.state != State::Ended) {
                let has_more = effect.voice.mix(&effect.sound.0, effect.gains, &mut bus);
                if !has_more || effect.state == State::Stopping {
                    effect.state = State::Ended;
                }
            }
            // Every sample is written, so the cache need not fetch the old ones.
            cache::claim(bytemuck::pod_align_to_mut(tick).1);
            bus.write(tick);
        }
    }
}

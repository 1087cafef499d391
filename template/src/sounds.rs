//! The music, and an effect for each event.

use n64::sound::{Mixer, Play, Sound};
use n64::{Audio, rom_file};

use crate::game::Event;
use crate::particle::SCREEN;

pub struct Sounds {
    mixer: Mixer,
    shot: Sound,
    boom: Sound,
}

impl Sounds {
    pub fn new(audio: &mut Audio) -> Self {
        const CONVERTED: &str = "build.rs has converted it";
        let mut mixer = Mixer::new(audio);
        mixer.set_music_volume(0.4);
        mixer.play_music(rom_file!("music")).expect(CONVERTED);
        Self {
            mixer,
            shot: Sound::load(rom_file!("shot")).expect(CONVERTED),
            boom: Sound::load(rom_file!("boom")).expect(CONVERTED),
        }
    }

    pub fn play(&mut self, event: Event) {
        let (sound, place, volume, pitch) = match event {
            Event::Shot(place) => (&self.shot, place, 0.15, 1.0),
            Event::Kill(place) => (&self.boom, place, 0.4, 1.0),
            Event::Blast(place) => (&self.boom, place, 0.5, 0.6),
            Event::NewBest => (&self.shot, SCREEN / 2.0, 0.3, 0.25),
        };
        let how = Play {
            volume,
            pan: 1.6 * (place.x / SCREEN.x - 0.5),
            pitch,
            looped: false,
        };
        self.mixer.play(sound, how);
    }
}

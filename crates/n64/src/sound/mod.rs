//! Effects and music.
//!
//! ```no_run
//! use n64::sound::{Mixer, Play, Sound};
//!
//! # fn f(mut console: n64::Console) -> Result<(), Box<dyn std::error::Error>> {
//! let mut mixer = Mixer::new(&mut console.audio);
//! mixer.play_music(n64::File::open("music")?)?;
//! let shot = Sound::load(n64::File::open("shot")?)?;
//! mixer.play(&shot, Play { pan: -0.5, ..Play::default() });
//! # Ok(()) }
//! ```
//!
//! The mixing is done in the audio interrupt, so there is nothing to call each frame, and a slow
//! frame leaves no gap.

mod channels;
mod file;
#[cfg(test)]
mod tests;
pub mod voice;

use alloc::rc::Rc;
use core::cell::RefCell;

use crate::{Audio, AudioSource, File, StereoSample};
use channels::Channels;
pub use channels::{Play, Playing, VOICES};
use file::Stream;
pub use file::{NotASound, Sound};

/// Samples a second, of the mixer and of every sound.
pub const RATE: u32 = 22_050;

/// Plays up to [`VOICES`] effects over one piece of music.
pub struct Mixer(Rc<RefCell<Channels>>);

/// The interrupt's share of a [`Mixer`].
struct Renderer(Rc<RefCell<Channels>>);

// SAFETY: there is one core. The mixer borrows the channels only with interrupts off, and rendering
// neither clones nor drops an `Rc`. The renderer itself is dropped by the program, in `Audio::stop`.
unsafe impl Send for Renderer {}

impl AudioSource for Renderer {
    fn render(&mut self, samples: &mut [StereoSample]) {
        self.0.borrow_mut().render(samples);
    }
}

impl Mixer {
    /// Starts a silent mixer in place of whatever `audio` was playing. [`Audio::stop`] ends it.
    pub fn new(audio: &mut Audio) -> Self {
        let channels = Rc::<RefCell<Channels>>::default();
        audio.play(RATE, Renderer(channels.clone()));
        Self(channels)
    }

    /// Starts an effect. If every voice is in use, it replaces the oldest that is not looped.
    pub fn play(&mut self, sound: &Sound, how: Play) -> Playing {
        self.with(|channels| channels.play(sound, how))
    }

    /// Changes an effect, unless it has ended.
    pub fn adjust(&mut self, effect: Playing, how: Play) {
        self.with(|channels| channels.adjust(effect, how));
    }

    /// Ends an effect without a click, unless it has ended.
    pub fn stop(&mut self, effect: Playing) {
        self.with(|channels| channels.stop(effect));
    }

    /// Streams a file that `assets::rom::sound` made, round and round, in place of any other music.
    pub fn play_music(&mut self, file: File) -> Result<(), NotASound> {
        let stream = Stream::new(file)?;
        self.with(|channels| channels.music = Some(stream));
        Ok(())
    }

    /// Ends the music.
    pub fn stop_music(&mut self) {
        self.with(|channels| channels.music = None);
    }

    /// From 0 to 1, which it is at first. It also holds for later music.
    pub fn set_music_volume(&mut self, volume: f32) {
        self.with(|channels| channels.set_music_volume(volume));
    }

    fn with<R>(&mut self, access: impl FnOnce(&mut Channels) -> R) -> R {
        critical_section::with(|_| access(&mut self.0.borrow_mut()))
    }
}

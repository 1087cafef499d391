//! Where in the music a frame is.

use soundtrack::{BEAT_SAMPLES, LOOP_SAMPLES, RATE, SECTIONS, Section};

use super::motion::{flash, fract};

pub const BEAT_SECONDS: f32 = BEAT_SAMPLES as f32 / RATE as f32;
pub const BAR_SAMPLES: u32 = 4 * BEAT_SAMPLES;

#[derive(Clone, Copy)]
pub struct Moment {
    pub section: Section,
    /// Beats since the section began.
    pub beats: f32,
    /// Beats until it ends.
    pub beats_left: f32,
}

impl Moment {
    pub fn at_sample(sample: u64) -> Self {
        let sample = (sample % u64::from(LOOP_SAMPLES)) as u32;
        let found = SECTIONS
            .into_iter()
            .find(|(_, bars)| bars.contains(&(sample / BAR_SAMPLES)));
        let (section, bars) = found.expect("the sections cover the loop");
        let beats = |samples: u32| samples as f32 / BEAT_SAMPLES as f32;
        Self {
            section,
            beats: beats(sample - bars.start * BAR_SAMPLES),
            beats_left: beats(bars.end * BAR_SAMPLES - sample),
        }
    }

    pub fn at_beat(beat: f32) -> Self {
        Self::at_sample(((beat * BEAT_SAMPLES as f32) as u32).into())
    }

    /// A little later in the same section.
    pub fn later(self, seconds: f32) -> Self {
        let beats = (seconds / BEAT_SECONDS).min(self.beats_left);
        Self {
            beats: self.beats + beats,
            beats_left: self.beats_left - beats,
            ..self
        }
    }

    /// 1 on each beat, dying away before the next.
    pub fn pulse(self) -> f32 {
        flash(fract(self.beats), 0.9)
    }
}

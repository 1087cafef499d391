//! The showcase's music: 44 bars in A minor, mixed in real time with integers.
//!
//! The pictures follow [`SECTIONS`], so the two cannot drift apart.

#![no_std]

extern crate alloc;

mod instruments;
mod score;
mod sequencer;
mod sounding;

pub use instruments::SAMPLES;
pub use n64::sound::RATE;
pub use score::{BARS, SECTIONS, Section};
pub use sequencer::Sequencer;

/// Samples in a sixteenth note, which makes 129 beats a minute.
const STEP_SAMPLES: usize = 2560;
/// Samples in a beat, of which a bar has four.
pub const BEAT_SAMPLES: u32 = 4 * STEP_SAMPLES as u32;
/// Samples until the music repeats.
pub const LOOP_SAMPLES: u32 = BARS * 4 * BEAT_SAMPLES;

//! The samples, and how each is played.

use core::ops::Range;

/// Every instrument's signed 8-bit samples, for the cartridge's build script to put in the ROM.
pub const SAMPLES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/samples.s8"));

mod waves {
    include!(concat!(env!("OUT_DIR"), "/waves.rs"));
}

/// A channel of the sequencer. A new note on it replaces the last.
#[derive(Clone, Copy)]
pub enum Track {
    Kick,
    Snare,
    Hat,
    Bass,
    Crash,
    Arpeggio,
    Pad,
    Lead,
}

impl Track {
    pub const COUNT: usize = 8;
    /// This track and those after it go through the echo.
    pub const FIRST_ECHOED: usize = Self::Crash as usize;
}

pub struct Instrument {
    pub track: Track,
    /// Its part of [`SAMPLES`].
    pub wave: Range<usize>,
    pub looped: bool,
    /// What each tick of the envelope multiplies the level by, in 1/1024.
    pub sustain: i32,
}

macro_rules! instruments {
    ($($name:ident: $track:ident, $wave:ident, $looped:literal, $sustain:literal;)*) => {$(
        pub static $name: Instrument = Instrument {
            track: Track::$track,
            wave: waves::$wave,
            looped: $looped,
            sustain: $sustain,
        };
    )*};
}

instruments! {
    KICK: Kick, KICK, false, 985;
    SNARE: Snare, SNARE, false, 955;
    CLOSED_HAT: Hat, CYMBAL, true, 760;
    OPEN_HAT: Hat, CYMBAL, true, 940;
    CRASH: Crash, CYMBAL, true, 1010;
    RISER: Crash, CYMBAL, true, 1033;
    BASS: Bass, BASS, false, 990;
    LONG_BASS: Bass, BASS, false, 1016;
    PLUCK: Arpeggio, PLUCK, false, 975;
    MINOR_PAD: Pad, MINOR, true, 1023;
    MAJOR_PAD: Pad, MAJOR, true, 1023;
    LEAD: Lead, LEAD, true, 1017;
}

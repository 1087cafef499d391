//! The samples, and how each is played.

/// A channel of the mixer. A new note on it replaces the last.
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
    /// Signed 8-bit samples.
    pub wave: &'static [u8],
    pub looped: bool,
    /// What each tick of the envelope multiplies the level by, in 1/1024.
    pub sustain: i32,
}

macro_rules! instruments {
    ($($name:ident: $track:ident, $file:literal, $looped:literal, $sustain:literal;)*) => {$(
        pub static $name: Instrument = Instrument {
            track: Track::$track,
            wave: include_bytes!(concat!(env!("OUT_DIR"), "/", $file, ".s8")),
            looped: $looped,
            sustain: $sustain,
        };
    )*};
}

instruments! {
    KICK: Kick, "kick", false, 985;
    SNARE: Snare, "snare", false, 955;
    CLOSED_HAT: Hat, "cymbal", true, 760;
    OPEN_HAT: Hat, "cymbal", true, 940;
    CRASH: Crash, "cymbal", true, 1010;
    RISER: Crash, "cymbal", true, 1033;
    BASS: Bass, "bass", false, 990;
    LONG_BASS: Bass, "bass", false, 1016;
    PLUCK: Arpeggio, "pluck", false, 975;
    MINOR_PAD: Pad, "minor", true, 1023;
    MAJOR_PAD: Pad, "major", true, 1023;
    LEAD: Lead, "lead", true, 1017;
}

//! The ways of adding flares that the lab compares.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Guarded,
    Native,
    Cpu,
    Unguarded,
    Layer,
    Half,
    Bloom,
    Sparks,
}

impl Mode {
    const ALL: [Self; 8] = [
        Self::Guarded,
        Self::Native,
        Self::Cpu,
        Self::Unguarded,
        Self::Layer,
        Self::Half,
        Self::Bloom,
        Self::Sparks,
    ];

    /// Its launch word, its title, and what to look for.
    pub const fn names(self) -> [&'static str; 3] {
        match self {
            Self::Guarded => ["guarded", "RSP, guarded", "never wraps"],
            Self::Native => ["native", "Native 16-bit", "wraps past white"],
            Self::Cpu => ["cpu", "CPU conversion", "slow, wraps at 9"],
            Self::Unguarded => ["unguarded", "RSP, unguarded", "wraps at 9 whites"],
            Self::Layer => ["layer", "Glow layer", "over a 16-bit scene"],
            Self::Half => ["half", "Half-size layer", "a quarter of the fill"],
            Self::Bloom => ["bloom", "Bloom", "bright parts spread"],
            Self::Sparks => ["sparks", "Sparks", "added by the RSP alone"],
        }
    }

    pub const fn word(self) -> &'static str {
        self.names()[0]
    }

    pub fn words() -> [&'static str; Self::ALL.len()] {
        Self::ALL.map(Self::word)
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.word() == word)
    }

    /// The mode this many places further round the list.
    pub fn step(self, places: isize) -> Self {
        Self::ALL[(self as isize + places).rem_euclid(Self::ALL.len() as isize) as usize]
    }
}

//! The notes. Pitches are semitones from an A, and levels are out of 256.

use crate::instruments::*;

/// The length of the piece.
pub const BARS: u32 = 44;

/// A stretch of the music, named for what is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// Chords and an arpeggio.
    Title,
    /// One heavy hit in each bar.
    Problem,
    /// The beat comes in.
    Fireworks,
    /// A driving bass.
    Beams,
    /// The drums drop out, and build up again.
    Magic,
    /// The tune.
    Flight,
    /// The tune and its answer, with everything.
    Finale,
    /// The call again, over the driving bass.
    BlackHole,
    /// As the title, dying away.
    Credits,
}

/// Each section with its bars.
pub const SECTIONS: [(Section, core::ops::Range<u32>); 9] = [
    (Section::Title, 0..4),
    (Section::Problem, 4..8),
    (Section::Fireworks, 8..12),
    (Section::Beams, 12..16),
    (Section::Magic, 16..20),
    (Section::Flight, 20..28),
    (Section::Finale, 28..36),
    (Section::BlackHole, 36..40),
    (Section::Credits, 40..BARS),
];

#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: &'static Instrument,
    pub pitch: i32,
    pub level: i32,
}

/// A root and its third.
type Chord = (i32, i32);
const A_MINOR: Chord = (0, 3);
const F_MAJOR: Chord = (-4, 4);
const C_MAJOR: Chord = (3, 4);
const G_MAJOR: Chord = (-2, 4);
const D_MINOR: Chord = (5, 3);
const E_MAJOR: Chord = (-5, 4);

const HOME: [Chord; 4] = [A_MINOR, F_MAJOR, C_MAJOR, G_MAJOR];
const AWAY: [Chord; 4] = [D_MINOR, A_MINOR, F_MAJOR, E_MAJOR];

/// A bar of melody, as steps and their pitches.
type Phrase = &'static [(u32, i32)];
const TUNE: [Phrase; 8] = [
    &[(0, 7), (3, 3), (6, 0), (8, 7), (12, 10), (14, 7)],
    &[(0, 8), (3, 7), (6, 3), (12, 0), (14, 3)],
    &[(0, 7), (3, 3), (6, -2), (8, 3), (12, 7), (14, 10)],
    &[(0, 5), (6, 2), (8, -2), (12, 2), (14, 3)],
    &[(0, 5), (3, 8), (6, 12), (12, 10), (14, 8)],
    &[(0, 7), (3, 3), (6, 7), (8, 12), (14, 10)],
    &[(0, 8), (3, 12), (6, 15), (12, 14), (14, 12)],
    &[(0, 11), (6, 7), (8, 14), (12, 11)],
];
const CALL: [Phrase; 4] = [
    &[(0, 0), (12, 3)],
    &[(0, 3), (8, 0)],
    &[(0, 7), (12, 3)],
    &[(0, 5), (8, 2)],
];

/// A character a step: a digit is a hit of that many ninths of the level.
type Rhythm = &'static [u8; 16];
const REST: Rhythm = b"................";
const DOWNBEAT: Rhythm = b"9...............";
const FOUR_ON_THE_FLOOR: Rhythm = b"9...9...9...9...";
const BACKBEAT: Rhythm = b"....9.......9...";
const FILL: Rhythm = b"....9.....5.9678";
const ROLL: Rhythm = b"2.2.3.3.44556789";
const OFFBEAT: Rhythm = b"..9...9...9...9.";
const TICKS: Rhythm = b"53.453.453.453.4";
const GALLOP: Rhythm = b".697.697.697.697";

/// The notes that start on sixteenth `step` of the piece.
pub fn notes(step: u32, mut play: impl FnMut(Note)) {
    use Section::*;
    let (bar, step) = (step / 16, step % 16);
    let Some((section, bars)) = SECTIONS.into_iter().find(|(_, bars)| bars.contains(&bar)) else {
        return;
    };
    let (nth, is_last) = ((bar - bars.start) as usize, bar + 1 == bars.end);
    let chords = if nth >= 4 || section == Magic {
        AWAY
    } else {
        HOME
    };
    let (root, third) = if bar + 1 == BARS {
        A_MINOR
    } else {
        chords[nth % 4]
    };

    let mut hit = |instrument, rhythm: Rhythm, pitch, level: i32| {
        if let digit @ b'1'..=b'9' = rhythm[step as usize] {
            play(Note {
                instrument,
                pitch,
                level: level * i32::from(digit - b'0') / 9,
            });
        }
    };
    hit(
        if third == 3 { &MINOR_PAD } else { &MAJOR_PAD },
        DOWNBEAT,
        root,
        80,
    );
    hit(
        &CRASH,
        if nth % 4 == 0 || section == Problem {
            DOWNBEAT
        } else {
            REST
        },
        -5,
        70,
    );
    hit(
        &RISER,
        if is_last && section != Credits {
            b"....9..........."
        } else {
            REST
        },
        -2,
        8,
    );

    match section {
        Fireworks | Beams | Flight | Finale | BlackHole => {
            hit(&KICK, FOUR_ON_THE_FLOOR, 0, 250);
            hit(&SNARE, if nth % 4 == 3 { FILL } else { BACKBEAT }, 0, 130);
            hit(&OPEN_HAT, OFFBEAT, 0, 55);
            hit(
                &CLOSED_HAT,
                if section == Fireworks { REST } else { TICKS },
                0,
                70,
            );
            hit(
                &BASS,
                if matches!(section, Beams | Finale | BlackHole) {
                    GALLOP
                } else {
                    OFFBEAT
                },
                root,
                135,
            );
        }
        Problem => {
            hit(&KICK, b"9.........5.....", -2, 256);
            hit(&SNARE, DOWNBEAT, -12, 110);
            hit(
                &SNARE,
                if is_last { b"............5679" } else { REST },
                0,
                120,
            );
            hit(&CLOSED_HAT, OFFBEAT, 2, 50);
            hit(&LONG_BASS, b"7.....9...7...8.", root, 120);
        }
        Magic if is_last => hit(&SNARE, ROLL, step as i32 / 4, 130),
        Title | Magic | Credits => hit(&LONG_BASS, DOWNBEAT, root, 120),
    }

    let ladder = [0, third, 7, 12, 12 + third];
    let rung = [0, 2, 3, 1, 2, 4, 3, 2][step as usize % 8];
    let (rhythm, level): (Rhythm, i32) = match section {
        Credits if is_last => (b"9.7.5.3.........", 70),
        Title if nth < 2 => (b"9.7.8.7.9.7.8.7.", 75),
        Credits | Problem => (b"9.7.8.7.9.7.8.7.", 70),
        Flight | Finale => (b"9658659658659686", 55),
        _ => (b"9658659658659686", 85),
    };
    hit(&PLUCK, rhythm, root + ladder[rung], level);

    let phrase = match section {
        Flight | Finale => TUNE[nth],
        Beams | BlackHole => CALL[nth],
        _ => &[],
    };
    if let Some(&(_, pitch)) = phrase.iter().find(|(at, _)| *at == step) {
        play(Note {
            instrument: &LEAD,
            pitch,
            level: 100,
        });
    }
}

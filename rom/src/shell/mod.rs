//! What all screens share, and the way from one to the next.
//!
//! A screen is a `fn(&mut Shell, words) -> Outcome`. From the menu it gets no words and returns
//! when Start is pressed. When launch words started it, its return also ends `glow64 run`.

#[macro_use]
mod outcome;

mod audit;
mod benchmark;
pub mod hud;
mod menu;
mod pages;
mod selftest;

use alloc::vec::Vec;

use n64::launch::Launch;
use n64::{Audio, Buttons, Console, Display, Pads, Queue, log, println};

pub use benchmark::{Bench, Report};
pub use hud::Hud;
pub use outcome::{Failure, Outcome};
pub use selftest::Check;

type Screen = fn(&mut Shell, &[&str]) -> Outcome;

/// Each screen by its launch word.
const SCREENS: [(&str, Screen); 9] = [
    ("showcase", crate::showcase::run),
    ("lab", crate::lab::run),
    ("voodoo", crate::voodoo_scene::run),
    ("bench", benchmark::run),
    ("selftest", selftest::run),
    ("replay", crate::replay::run),
    ("menu", menu::run),
    ("validate", validate),
    ("fault", crate::faults::run),
];

pub struct Shell {
    pub display: Display,
    pub queue: Queue,
    pub pads: Pads,
    pub audio: Audio,
    /// Whether a person opened this screen from the menu, and will want to read its results.
    attended: bool,
}

impl Shell {
    pub fn new(console: Console) -> Self {
        let Console {
            display,
            queue,
            pads,
            audio,
            ..
        } = console;
        Self {
            display,
            queue,
            pads,
            audio,
            attended: false,
        }
    }

    fn start_pressed(&mut self) -> bool {
        self.pads.read().pressed.contains(Buttons::START)
    }

    /// Runs the screen of that launch word.
    fn enter(&mut self, name: &str, words: &[&str]) -> Outcome {
        let Some((_, screen)) = SCREENS.iter().find(|(word, _)| *word == name) else {
            fail!(
                "there is no screen `{name}`: use one of {}",
                SCREENS.map(|(word, _)| word).join(", ")
            );
        };
        println!("screen {name}");
        self.pads.read();
        let outcome = screen(self, words);
        self.audio.stop();
        self.queue.finish();
        outcome
    }
}

/// Runs the screen that `words` name with every job validated.
fn validate(shell: &mut Shell, words: &[&str]) -> Outcome {
    let (name, rest) = words.split_first().unwrap_or((&"showcase", &[]));
    shell.audit(|shell| shell.enter(name, rest)).map(drop)
}

/// Whether a name starts with one of the launch words, or there are none.
fn picked(name: &str, prefixes: &[&str]) -> bool {
    prefixes.is_empty() || prefixes.iter().any(|prefix| name.starts_with(prefix))
}

/// Runs the screen that the launch words name, or else the showcase; and then the menu.
pub fn run(mut shell: Shell) -> ! {
    let launch = Launch::get();
    let words: Vec<&str> = launch.words().collect();
    let (name, rest) = words.split_first().unwrap_or((&"showcase", &[]));
    let mut outcome = shell.enter(name, rest);
    let mut launched = !words.is_empty();
    loop {
        if let Err(failure) = &outcome {
            println!("error: {failure}");
        }
        if core::mem::take(&mut launched) {
            log::exit(outcome.is_err().into());
        }
        if let Err(failure) = &outcome {
            shell.show_failure(failure);
        }
        outcome = shell.enter("menu", &[]);
    }
}

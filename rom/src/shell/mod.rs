//! What all screens share, and the way from one to the next.
//!
//! A screen is a `fn(&mut Shell, words) -> Outcome`. From the menu it gets no words and returns
//! when Start is pressed. When launch words started it, its return also ends `glow64 run`.

#[macro_use]
mod outcome;

mod arrows;
mod audit;
pub mod compact;
pub mod hud;
mod pages;
pub mod report;

use alloc::vec::Vec;

use n64::launch::Launch;
use n64::{Audio, Buttons, Console, Display, Pads, Queue, log, println};

pub use arrows::Arrows;
pub use hud::Hud;
pub use outcome::{Failure, Outcome};
pub use report::{Bench, Report};

pub type Screen = fn(&mut Shell, &[&str]) -> Outcome;

/// One test that the cartridge runs on itself.
pub struct Check {
    /// `area/what`; `selftest PREFIX` picks by its start.
    pub name: &'static str,
    pub run: fn(&mut Shell) -> Outcome,
}

pub struct Shell {
    pub display: Display,
    pub queue: Queue,
    pub pads: Pads,
    pub audio: Audio,
    /// Whether a person opened this screen from the menu, and will want to read its results.
    pub attended: bool,
    /// Each screen by its launch word.
    screens: &'static [(&'static str, Screen)],
}

impl Shell {
    pub fn new(console: Console, screens: &'static [(&'static str, Screen)]) -> Self {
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
            screens,
        }
    }

    pub fn start_pressed(&mut self) -> bool {
        self.pads.read().pressed.contains(Buttons::START)
    }

    /// Runs the screen of that launch word.
    pub fn enter(&mut self, name: &str, words: &[&str]) -> Outcome {
        let Some((_, screen)) = self.screens.iter().find(|(word, _)| *word == name) else {
            let known: Vec<_> = self.screens.iter().map(|(word, _)| *word).collect();
            fail!(
                "there is no screen `{name}`: use one of {}",
                known.join(", ")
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
pub fn validate(shell: &mut Shell, words: &[&str]) -> Outcome {
    let (name, rest) = words.split_first().unwrap_or((&"showcase", &[]));
    shell.audit(|shell| shell.enter(name, rest)).map(drop)
}

/// Whether a name starts with one of the launch words, or there are none.
pub fn picked(name: &str, prefixes: &[&str]) -> bool {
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

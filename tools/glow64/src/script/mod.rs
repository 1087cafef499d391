//! Scripts of button presses, such as `press Start until menu; press Down; wait 0.5; quit`.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;

/// Scripts count time in frames that the emulator has shown, so a slow machine only takes longer.
const FRAMES_PER_SECOND: f64 = 60.0;
/// How long a press lasts, and the pause after it: a game at 10 frames a second sees both.
const PRESS_FRAMES: u64 = 8;
/// A script starts without a picture after ten seconds of black.
pub(crate) const BLACK_FRAMES_LIMIT: u64 = 600;
const MAX_SECONDS: f64 = 86_400.0;
pub(crate) const PORTS: usize = 4;

/// A button of the controller, or a full push of its stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Button {
    A,
    B,
    Z,
    L,
    R,
    Start,
    Up,
    Down,
    Left,
    Right,
    CUp,
    CDown,
    CLeft,
    CRight,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

/// A button on the controller in a port, which counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Input {
    pub port: usize,
    pub button: Button,
}

impl FromStr for Input {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (port, name) = text.split_once(':').unwrap_or(("1", text));
        let port = port.parse().ok().filter(|port| (1..=PORTS).contains(port));
        let button = Button::from_str(name, true).ok().with_context(|| {
            format!(
                "`{name}` is not a button: use A, B, Z, L, R, Start, or Up, Down, Left and Right \
                 alone or after C- or Stick-"
            )
        })?;
        let port = port.context("a port is from 1 to 4")? - 1;
        Ok(Self { port, button })
    }
}

/// The smallest things that a script does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Down(Input),
    Up(Input),
    WaitFrames(u64),
    /// Waits for a log line that holds the text, later than the line that the last one matched.
    WaitText(String),
    /// Waits for so many frames, and counts from 0 again when the first picture appears.
    Watch(u64),
    /// Waits until the screen is not black, or for [`BLACK_FRAMES_LIMIT`].
    WaitPicture,
    Screenshot(String),
    Quit,
}

/// What to do while a ROM runs. Steps are parted by `;` or new lines.
///
/// | Step | Effect |
/// |---|---|
/// | `press BUTTONS` | a short press, such as `A`, `Z+Stick-Left` or, in port 3, `3:Start` |
/// | `press BUTTONS for SECONDS` | a long one |
/// | `press BUTTONS until TEXT` | holds them until the log has `TEXT` |
/// | `wait SECONDS` | lets the console run |
/// | `expect TEXT` | waits until the log has `TEXT` |
/// | `screenshot NAME` | keeps a picture of the screen |
/// | `quit` | ends the run with success |
///
/// A script that does not begin with `expect` starts when the ROM first shows a picture, or after
/// ten seconds of black. The words of a step may be in any case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script(pub(crate) VecDeque<Action>);

impl Script {
    /// Goes on to wait for `text` in the log.
    pub fn then_expect(&mut self, text: &str) {
        self.0.push_back(Action::WaitText(text.into()));
    }

    /// Goes on to let the console run for that many of its seconds. At the start of a script they
    /// count from the first picture, if one appears in that time.
    pub fn then_wait(&mut self, seconds: f64) {
        let frames = frames(seconds);
        self.0.push_back(if self.0.is_empty() {
            Action::Watch(frames)
        } else {
            Action::WaitFrames(frames)
        });
    }

    /// Goes on to end the run with success.
    pub fn then_quit(&mut self) {
        self.add(Action::Quit);
    }

    /// Whether the script watches the screen or the keyboard, and not just the log.
    pub(crate) fn needs_display(&self) -> bool {
        let log_only = |action: &Action| matches!(action, Action::WaitText(_) | Action::Quit);
        !self.0.iter().all(log_only)
    }

    pub(crate) fn takes_screenshots(&self) -> bool {
        (self.0.iter()).any(|action| matches!(action, Action::Screenshot(_)))
    }

    pub(crate) fn inputs(&self) -> impl Iterator<Item = Input> {
        self.0.iter().filter_map(|action| match action {
            Action::Down(input) => Some(*input),
            _ => None,
        })
    }

    fn add(&mut self, action: Action) {
        if self.0.is_empty() {
            self.0.push_back(Action::WaitPicture);
        }
        self.0.push_back(action);
    }

    fn add_step(&mut self, step: &str) -> Result<()> {
        let (verb, rest) = first_word(step);
        match (verb.to_lowercase().as_str(), rest) {
            ("press", rest) => self.add_press(rest)?,
            ("wait", duration) => self.add_wait(duration)?,
            ("expect", text) if !text.is_empty() => self.then_expect(text),
            ("screenshot", name) if crate::files::is_plain_name(name) => {
                self.add(Action::Screenshot(name.into()));
            }
            ("quit", "") => self.then_quit(),
            _ => bail!("use press BUTTONS, wait SECONDS, expect TEXT, screenshot NAME or quit"),
        }
        Ok(())
    }

    fn add_wait(&mut self, duration: &str) -> Result<()> {
        self.add(Action::WaitFrames(frames(seconds(duration)?)));
        Ok(())
    }

    fn add_press(&mut self, text: &str) -> Result<()> {
        let mut inputs: Vec<Input> = Vec::new();
        let mut rest = text;
        loop {
            let end = rest.find(|letter: char| letter == '+' || letter.is_whitespace());
            let (name, tail) = rest.split_at(end.unwrap_or(rest.len()));
            inputs.push(name.parse()?);
            rest = tail.trim_start();
            match rest.strip_prefix('+') {
                Some(more) => rest = more.trim_start(),
                None => break,
            }
        }
        for &input in &inputs {
            self.add(Action::Down(input));
        }
        let (word, rest) = first_word(rest);
        match (word.to_lowercase().as_str(), rest) {
            ("", _) => self.add(Action::WaitFrames(PRESS_FRAMES)),
            ("for", duration) => self.add_wait(duration)?,
            ("until", text) if !text.is_empty() => self.then_expect(text),
            _ => bail!("join buttons with `+`; after them comes `for SECONDS` or `until TEXT`"),
        }
        self.0.extend(inputs.into_iter().map(Action::Up));
        self.add(Action::WaitFrames(PRESS_FRAMES));
        Ok(())
    }
}

impl FromStr for Script {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut script = Self::default();
        let steps = text.split([';', '\n']).map(str::trim);
        for step in steps.filter(|step| !step.is_empty()) {
            if let Err(error) = script.add_step(step) {
                bail!("in the step `{step}`: {error}");
            }
        }
        Ok(script)
    }
}

pub(crate) fn frames(seconds: f64) -> u64 {
    (seconds * FRAMES_PER_SECOND) as u64
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// Reads a length of time.
pub(crate) fn seconds(text: &str) -> Result<f64> {
    let seconds = text.parse().ok();
    seconds
        .filter(|&seconds| seconds > 0.0 && seconds <= MAX_SECONDS)
        .with_context(|| format!("want a number of seconds above 0 and up to {MAX_SECONDS}"))
}

//! The lab's launch words.

use alloc::vec::Vec;

use super::flares::{LOOP_MILLIS, MOST_FLARES, USUAL_COUNT};
use super::mode::Mode;
use crate::shell::Outcome;

pub struct Options {
    /// Never empty. Playing starts in the first.
    pub modes: Vec<Mode>,
    pub count: u16,
    /// How far into the motion to start.
    pub millis: u32,
    /// After this long, log the timings, dump the frame and return.
    pub seconds: Option<u32>,
    /// Instead of playing, log the sprite and the flares and dump a bare frame in each mode.
    pub still: bool,
}

impl Options {
    pub fn parse(words: &[&str]) -> Outcome<Self> {
        let mut options = Self {
            modes: Vec::new(),
            count: USUAL_COUNT,
            millis: 0,
            seconds: None,
            still: false,
        };
        for &word in words {
            match (word.split_once('='), Mode::from_word(word)) {
                (_, Some(mode)) => options.modes.push(mode),
                (Some(("count", text)), _) => {
                    options.count = number(word, text, 1, MOST_FLARES.into())? as u16
                }
                (Some(("at", text)), _) => options.millis = number(word, text, 0, LOOP_MILLIS)?,
                (Some(("seconds", text)), _) => {
                    options.seconds = Some(number(word, text, 1, 3600)?)
                }
                _ if word == "still" => options.still = true,
                _ => fail!(
                    "the lab has no option `{word}`: use {}, count=N, at=MILLISECONDS, seconds=N or still",
                    Mode::words().join(", ")
                ),
            }
        }
        if options.modes.is_empty() {
            options.modes.push(Mode::Guarded);
        }
        Ok(options)
    }
}

fn number(word: &str, text: &str, least: u32, most: u32) -> Outcome<u32> {
    match text.parse() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => fail!("`{word}` needs a whole number from {least} to {most}"),
    }
}

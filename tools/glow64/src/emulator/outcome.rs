//! How a run went.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use image::RgbImage;

use super::Emulator;
use crate::files;
use crate::log::Log;

/// Why a run stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The ROM said `@exit` with this status.
    Exit(u8),
    /// The ROM said `@panic`, or ares found that the console had hung.
    Crash(String),
    /// The script quit, or the player closed the window.
    Quit,
    /// The time-out passed.
    TimedOut(Duration),
    /// The emulator stopped by itself, with this explanation.
    Died(String),
}

/// What a run left behind.
#[derive(Debug)]
pub struct Outcome {
    /// What ran the ROM.
    pub emulator: Emulator,
    /// Why it stopped.
    pub ending: Ending,
    /// What the ROM and the emulator said.
    pub log: Log,
    /// The screen at the end, if that was asked for.
    pub screenshot: Option<RgbImage>,
    /// The script's screenshots, by name.
    pub script_screenshots: Vec<(String, RgbImage)>,
    /// The log text that the script was still waiting for.
    pub awaited: Option<String>,
}

impl Outcome {
    /// Fails unless the run ended well, with no cache warning and a log that keeps the protocol.
    pub fn check(&self) -> Result<()> {
        let emulator = self.emulator;
        let waiting = self.awaited.as_ref();
        let waiting = waiting.map(|text| format!(" before it said `{text}`"));
        match (&self.ending, waiting) {
            (Ending::Exit(0) | Ending::Quit, None) => {}
            (Ending::Quit, Some(waiting)) => bail!("the window was closed{waiting}"),
            (Ending::Exit(status), waiting) => {
                let waiting = waiting.unwrap_or_default();
                bail!("the ROM exited in {emulator} with status {status}{waiting}")
            }
            (Ending::Crash(text), _) => bail!("the ROM crashed in {emulator}: {text}"),
            (Ending::TimedOut(limit), waiting) => {
                let waiting = waiting.unwrap_or(" before it ended".into());
                bail!("the ROM timed out in {emulator} after {limit:?},{waiting}")
            }
            (Ending::Died(explanation), _) => bail!("{emulator} stopped: {explanation}"),
        }
        if let Some(first) = self.log.cache_warnings.first() {
            let count = self.log.cache_warnings.len();
            bail!("ares gave {count} cache warning(s), the first: {first}");
        }
        if let Some(first) = self.log.malformed.first() {
            bail!("the ROM broke the log protocol at {first}");
        }
        Ok(())
    }

    /// Saves the ROM's frames and the script's screenshots in `folder`, as `NAME.png`.
    pub fn save_frames(&self, folder: &Path) -> Result<()> {
        let save = |name: &str, image: &RgbImage| {
            files::write_png(&folder.join(format!("{name}.png")), image)
        };
        for frame in &self.log.frames {
            save(&frame.name, &frame.to_image())?;
        }
        let mut screenshots = self.script_screenshots.iter();
        screenshots.try_for_each(|(name, image)| save(name, image))
    }
}

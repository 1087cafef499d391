//! `glow64 run`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::emulator::{self, Emulator, Ending, Memory, Outcome, Run, Tv};
use crate::files;
use crate::script::{self, Script};

/// The status that `timeout` made customary.
const TIMED_OUT: u8 = 124;
const KEYS: &str = "Default keys: arrows stick, X A, C B, Z Z, Return Start, A L, S R, \
                    I J K L pad, T F G H C buttons";

#[derive(clap::Args)]
pub struct Args {
    /// The ROM, which is not changed
    rom: PathBuf,
    /// The emulator
    #[arg(long, value_enum, default_value_t)]
    on: Emulator,
    /// The console's memory in MiB [default: 4 in ares, 8 in cen64]
    #[arg(long, value_enum)]
    memory: Option<Memory>,
    /// The console's TV standard
    #[arg(long, value_enum, default_value_t)]
    tv: Tv,
    /// Turn ares's recompilers off
    #[arg(long)]
    interpreter: bool,
    /// A file for the launch block
    #[arg(long, value_name = "FILE")]
    payload: Option<PathBuf>,
    /// The file that keeps the game's save [default: the ROM's path, ending in .eeprom]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Open a window if there is a desktop, and apply the options of a hidden run only if not
    #[arg(long)]
    play: bool,
    #[command(flatten)]
    hidden: Hidden,
    /// Words for the launch block
    #[arg(last = true)]
    words: Vec<String>,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Hidden run")]
struct Hidden {
    /// Fail after this much wall time [default: 600]
    #[arg(long, value_name = "SECONDS", value_parser = script::seconds)]
    timeout: Option<f64>,
    /// Steps such as "press Start; wait 0.5; press Down+A until TEXT; screenshot NAME; quit"
    #[arg(long, value_name = "SCRIPT")]
    buttons: Option<Script>,
    /// Stop with success when the log has this text
    #[arg(long, value_name = "TEXT")]
    until: Option<String>,
    /// Stop with success after this many of the console's seconds
    #[arg(long, value_parser = script::seconds)]
    seconds: Option<f64>,
    /// Save the screen at the end
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// Save the ROM's frames and the script's screenshots in this folder
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let by_hand = self.hidden == Hidden::default() && io::stdout().is_terminal();
        let window = (self.play || by_hand) && emulator::has_desktop();
        let hidden = if window {
            Hidden::default()
        } else {
            self.hidden
        };
        let payload = self
            .payload
            .map(|path| files::read(&path, emulator::ROM_LIMIT_MIB));
        let timeout = hidden.timeout.map(Duration::from_secs_f64);
        let run = Run {
            emulator: self.on,
            words: self.words,
            payload: payload.transpose()?.unwrap_or_default(),
            save: self.save.or(Some(self.rom.with_extension("eeprom"))),
            memory: self.memory,
            tv: self.tv,
            interpreter: self.interpreter,
            script: hidden.script(),
            screenshot: hidden.screenshot.is_some(),
            timeout: (!window).then_some(timeout.unwrap_or(emulator::DEFAULT_TIMEOUT)),
            echo: true,
            window,
        };
        ensure!(
            hidden.frames.is_some() || !run.script.takes_screenshots(),
            "the script takes screenshots: name a folder for them with --frames"
        );
        if window {
            eprintln!("{KEYS}");
        }
        let outcome = run.start(&self.rom)?;
        hidden.save(&outcome)?;
        Ok(report(&outcome))
    }
}

impl Hidden {
    fn script(&self) -> Script {
        let mut script = self.buttons.clone().unwrap_or_default();
        if let Some(text) = &self.until {
            script.then_expect(text);
        }
        if let Some(seconds) = self.seconds {
            script.then_wait(seconds);
        }
        if self.until.is_some() || self.seconds.is_some() {
            script.then_quit();
        }
        script
    }

    fn save(&self, outcome: &Outcome) -> Result<()> {
        if let (Some(path), Some(image)) = (&self.screenshot, &outcome.screenshot) {
            files::write_png(path, image)?;
            eprintln!("Saved {}", path.display());
        }
        self.frames
            .as_ref()
            .map_or(Ok(()), |folder| outcome.save_frames(folder))
    }
}

fn report(outcome: &Outcome) -> ExitCode {
    if let count @ 1.. = outcome.log.unimplemented_instructions {
        eprintln!(
            "note: cen64 skipped an instruction that it lacks {count} time(s); the probe for `lfv` is one"
        );
    }
    let Err(error) = outcome.check() else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error:#}");
    match outcome.ending {
        Ending::Exit(status @ 1..) => status.into(),
        Ending::TimedOut(_) => {
            eprintln!("note: --seconds or --until stops a ROM that has no end of its own");
            TIMED_OUT.into()
        }
        _ => ExitCode::FAILURE,
    }
}

//! Running a ROM in ares or cen64.
//!
//! ```no_run
//! use glow64::emulator::{Emulator, Run};
//!
//! let run = Run::new(Emulator::Ares, ["selftest"]);
//! let outcome = run.start("build/glow64.z64".as_ref())?;
//! outcome.check()?;
//! println!("{}", outcome.log.lines.join("\n"));
//! # anyhow::Ok(())
//! ```

mod ares;
mod cen64;
mod debian;
mod display;
mod install;
mod outcome;
mod process;
mod rom_copy;
mod save;
mod session;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fmt};

use anyhow::{Result, ensure};

use crate::script::Script;
pub use install::set_up;
pub use outcome::{Ending, Outcome};
pub use rom_copy::ROM_LIMIT_MIB;

/// How long a run may take unless it says otherwise.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(600);

/// An emulator of the console.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Emulator {
    /// Models the RSP's timing and reports cache mistakes
    #[default]
    Ares,
    /// Has an independent RDP and the closer CPU timing
    Cen64,
}

impl fmt::Display for Emulator {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Ares => "ares",
            Self::Cen64 => "cen64",
        })
    }
}

/// The console's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Memory {
    /// A stock console
    #[value(name = "4")]
    Stock,
    /// With the Expansion Pak
    #[value(name = "8")]
    Expanded,
}

/// The console's TV standard, numbered as in the boot flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Tv {
    /// 60 Hz
    #[default]
    Ntsc = 1,
    /// 50 Hz
    Pal = 0,
    /// Brazil's 60 Hz, in cen64 only
    Mpal = 2,
}

/// How to run a ROM.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// What to run it in.
    pub emulator: Emulator,
    /// The words of the launch block.
    pub words: Vec<String>,
    /// The payload of the launch block.
    pub payload: Vec<u8>,
    /// The file that keeps the cartridge's EEPROM. Without one the chip starts blank.
    pub save: Option<PathBuf>,
    /// By default 4 MiB in ares; cen64 always has 8.
    pub memory: Option<Memory>,
    /// The TV standard. cen64 tells it to the ROM, and keeps NTSC's timing.
    pub tv: Tv,
    /// Turns ares's recompilers off.
    pub interpreter: bool,
    /// What to do while the ROM runs.
    pub script: Script,
    /// Keeps a picture of the screen at the end.
    pub screenshot: bool,
    /// The limit in wall time.
    pub timeout: Option<Duration>,
    /// Prints the log as it arrives.
    pub echo: bool,
    /// Plays in a window with sound and at the console's pace, not hidden and at full speed.
    pub window: bool,
}

impl Run {
    /// A hidden, quiet run with these launch words and the [`DEFAULT_TIMEOUT`].
    pub fn new(emulator: Emulator, words: impl IntoIterator<Item: Into<String>>) -> Self {
        Self {
            emulator,
            words: words.into_iter().map(Into::into).collect(),
            timeout: Some(DEFAULT_TIMEOUT),
            ..Self::default()
        }
    }

    /// Runs a temporary copy of `rom` to its end. [`Outcome::check`] tells whether the ROM did well.
    ///
    /// The emulator is installed if need be. From the first call on, Ctrl-C or a termination
    /// signal during a run ends it in good order, and then the process.
    pub fn start(&self, rom: &Path) -> Result<Outcome> {
        self.check_options()?;
        let image = rom_copy::prepare(rom, &self.words, &self.payload)?;
        session::run(self, image)
    }

    fn check_options(&self) -> Result<()> {
        ensure!(
            !(self.window && self.needs_picture()),
            "scripts and screenshots need a hidden run, not a window"
        );
        match self.emulator {
            Emulator::Ares => ensure!(self.tv != Tv::Mpal, "ares has no MPAL console: use cen64"),
            Emulator::Cen64 => {
                ensure!(
                    self.memory != Some(Memory::Stock),
                    "cen64 always has 8 MiB: use ares for 4"
                );
                ensure!(
                    self.script.inputs().all(|input| input.port == 0),
                    "cen64 reads only the first port: use ares for the others"
                );
            }
        }
        Ok(())
    }

    fn needs_picture(&self) -> bool {
        self.screenshot || self.script.needs_display()
    }

    fn needs_full_picture(&self) -> bool {
        self.window || self.screenshot || self.script.takes_screenshots()
    }
}

/// Whether there is a desktop to open a window on.
pub fn has_desktop() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY")
}

/// False on a Linux machine with neither a sound server nor a sound card.
fn has_sound() -> bool {
    let runtime = dirs::runtime_dir().unwrap_or_default();
    let devices = [
        runtime.join("pulse/native"),
        runtime.join("pipewire-0"),
        "/dev/snd/controlC0".into(),
    ];
    !cfg!(target_os = "linux")
        || env::var_os("PULSE_SERVER").is_some()
        || devices.iter().any(|path| path.exists())
}

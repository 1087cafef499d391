//! Finding the emulators and Xvfb: the user's own, or else Debian's builds in the cache folder.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::Emulator;
use super::debian::Tree;
use super::process::{Line, Process};

/// The first ares that has every switch we use; Debian 12's 126 does not even model the RSP's timing.
const OLDEST_ARES: u32 = 148;
/// How long to wait for `ares --version`. Old versions open a window and never answer.
const VERSION_TIMEOUT: Duration = Duration::from_secs(10);

/// Where an emulator is.
pub enum Program {
    Installed(PathBuf),
    Unpacked { tree: Tree, emulator: Emulator },
}

impl Program {
    /// `on_desktop` lets it use the graphics card.
    pub fn command(&self, on_desktop: bool) -> Result<Command> {
        match self {
            Self::Installed(path) => Ok(Command::new(path)),
            Self::Unpacked { tree, emulator } => tree.emulator(*emulator, on_desktop),
        }
    }
}

/// Where Xvfb is.
pub enum Xvfb {
    Installed(PathBuf),
    Unpacked(Tree),
}

impl Xvfb {
    pub fn command(&self) -> Result<Command> {
        match self {
            Self::Installed(path) => Ok(Command::new(path)),
            Self::Unpacked(tree) => tree.xvfb(),
        }
    }
}

/// Installs what hidden runs in both emulators need, and says where each emulator is.
pub fn set_up() -> Result<Vec<(Emulator, PathBuf)>> {
    xvfb()?;
    let place = |which| match emulator(which)? {
        Program::Installed(path) => Ok((which, path)),
        Program::Unpacked { tree, .. } => Ok((which, tree.root)),
    };
    [Emulator::Ares, Emulator::Cen64]
        .into_iter()
        .map(place)
        .collect()
}

pub fn emulator(emulator: Emulator) -> Result<Program> {
    let name = emulator.to_string();
    let variable = name.to_uppercase();
    let is_usable = |path: &PathBuf| emulator != Emulator::Ares || is_recent_ares(path);
    let wanted = match emulator {
        Emulator::Ares => format!("ares {OLDEST_ARES} or later"),
        Emulator::Cen64 => name.clone(),
    };

    if let Some(setting) = env::var_os(&variable).filter(|setting| !setting.is_empty()) {
        let path = which::which(&setting).ok().with_context(|| {
            format!(
                "{variable} is `{}`, which is not a program",
                setting.display()
            )
        })?;
        ensure!(
            is_usable(&path),
            "{variable} is {}, which is not {wanted}",
            path.display()
        );
        return Ok(Program::Installed(path));
    }
    if let Some(path) = which::which(&name).ok().filter(is_usable) {
        return Ok(Program::Installed(path));
    }
    let tree = Tree::get().with_context(|| {
        format!("cannot install {wanted} (put your own on PATH, or name it in {variable})")
    })?;
    Ok(Program::Unpacked { tree, emulator })
}

/// Finds Xvfb, on systems whose emulators use X11.
pub fn xvfb() -> Result<Option<Xvfb>> {
    if cfg!(any(windows, target_os = "macos")) {
        return Ok(None);
    }
    if let Ok(path) = which::which("Xvfb") {
        return Ok(Some(Xvfb::Installed(path)));
    }
    let tree = Tree::get()
        .context("cannot install Xvfb, which a hidden run needs (put your own on PATH)")?;
    Ok(Some(Xvfb::Unpacked(tree)))
}

fn is_recent_ares(path: &PathBuf) -> bool {
    let Ok(ares) = Process::spawn(Command::new(path).arg("--version")) else {
        return false;
    };
    let lines = std::iter::from_fn(|| ares.next_line(VERSION_TIMEOUT).ok());
    let mut versions = lines.filter_map(|line| match line {
        Line::Stdout(text) => version(&text),
        Line::Stderr(_) => None,
    });
    versions
        .next()
        .is_some_and(|version| version >= OLDEST_ARES)
}

/// The number in a line such as `v148+dfsg-1`.
fn version(line: &str) -> Option<u32> {
    let mut numbers = line
        .strip_prefix('v')?
        .split(|letter: char| !letter.is_ascii_digit());
    numbers.next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_is_read_from_debians_and_upstreams_answers() {
        let lines = [
            "v148+dfsg-1",
            "v126",
            "v149-12-gabc",
            "x86-64-v2 detected.",
            "",
        ];
        assert_eq!(
            lines.map(version),
            [Some(148), Some(126), Some(149), None, None]
        );
    }
}

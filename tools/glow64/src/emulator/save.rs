//! Keeping a cartridge's EEPROM between runs.
//!
//! ares writes its save only every 30 seconds and when it is closed, which a hidden run, a crash
//! and Ctrl-C all forgo. So `n64::Save` logs each block that the chip has taken, and the file is
//! brought up to date from that at once.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::pack::SAVE_CHIP_OFFSET;

const LARGEST: usize = 2048;
const BLANK: u8 = 0xFF;

/// The EEPROM of one run.
pub struct Eeprom {
    /// The size that the ROM's header asks for.
    pub size: usize,
    /// The emulator's own file, in the temporary folder.
    pub copy: PathBuf,
    kept: Option<PathBuf>,
    /// It may be longer than the chip, if an earlier build of the game had a larger one.
    bytes: Vec<u8>,
    has_logged: bool,
}

impl Eeprom {
    /// Gives the emulator what the file `kept` holds, if `rom` has the homebrew header of an EEPROM.
    pub fn prepare(rom: &[u8], kept: Option<&Path>, folder: &Path) -> Result<Option<Self>> {
        let size = match (&rom[0x3C..0x3E], rom[SAVE_CHIP_OFFSET] >> 4) {
            (b"ED", 1) => LARGEST / 4,
            (b"ED", 2) => LARGEST,
            _ => return Ok(None),
        };
        let mut bytes = Vec::new();
        if let Some(path) = kept.filter(|path| path.exists()) {
            bytes = files::read(path, 1)?;
            ensure!(
                [0, LARGEST / 4, LARGEST].contains(&bytes.len()),
                "{} is not an EEPROM's save, which has 512 or 2048 bytes: name another with --save",
                path.display()
            );
        }
        bytes.resize(bytes.len().max(size), BLANK);
        // This is where ares looks, below its folder for saves.
        let copy = folder.join("Nintendo 64/cartridge.eeprom");
        files::write(&copy, &bytes[..size])?;
        Ok(Some(Self {
            size,
            copy,
            kept: kept.map(PathBuf::from),
            bytes,
            has_logged: false,
        }))
    }

    /// Takes a block that the ROM has logged.
    pub fn write(&mut self, index: u8, block: [u8; 8]) -> Result<()> {
        self.has_logged = true;
        self.bytes[usize::from(index) * 8 % self.size..][..8].copy_from_slice(&block);
        self.keep()
    }

    /// Once the emulator has ended: for a ROM that logs no blocks, takes what the emulator saved.
    pub fn finish(mut self) -> Result<()> {
        let saved = fs::read(&self.copy).unwrap_or_default();
        if self.has_logged || saved.len() != self.size || self.bytes.starts_with(&saved) {
            return Ok(());
        }
        self.bytes[..self.size].copy_from_slice(&saved);
        self.keep()
    }

    fn keep(&self) -> Result<()> {
        let kept = self.kept.as_ref();
        kept.map_or(Ok(()), |path| files::write(path, &self.bytes))
            .context("cannot keep the save: name another file with --save")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_follows_the_log_or_else_the_emulator_and_never_shrinks() {
        let folder = tempfile::tempdir().unwrap();
        let kept = folder.path().join("game.eeprom");
        let start = |chip: u8| {
            let rom = [&[0; 0x3C][..], b"ED\0", &[chip << 4 | 2]].concat();
            Eeprom::prepare(&rom, Some(&kept), folder.path())
        };
        assert!(start(0).unwrap().is_none());
        start(1).unwrap().unwrap().finish().unwrap();
        assert!(!kept.exists(), "nothing was saved");

        let mut large = start(2).unwrap().unwrap();
        large.write(255, [7; 8]).unwrap();
        large.finish().unwrap();
        let small = start(1).unwrap().unwrap();
        assert_eq!(fs::read(&small.copy).unwrap(), [BLANK; 512]);
        fs::write(&small.copy, [1; 512]).unwrap();
        small.finish().unwrap();
        let expected = [&[1; 512][..], &[BLANK; 1528], &[7; 8]].concat();
        assert_eq!(fs::read(&kept).unwrap(), expected);

        fs::write(&kept, "a letter").unwrap();
        assert!(start(1).is_err());
    }
}

//! `glow64 reel`.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use anyhow::Result;

use crate::files;
use crate::reel::Reel;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("output").required(true).multiple(true))]
pub struct Args {
    /// PNG files, or folders of them
    #[arg(required = true)]
    frames: Vec<PathBuf>,
    /// Write a contact sheet
    #[arg(long, value_name = "PNG", group = "output")]
    sheet: Option<PathBuf>,
    /// Write an animation
    #[arg(long, group = "output")]
    gif: Option<PathBuf>,
    /// Keep this many frames, evenly spaced [default: all]
    #[arg(long)]
    count: Option<NonZeroUsize>,
    /// Divide the width and the height by this
    #[arg(long, value_name = "FACTOR", default_value = "1")]
    shrink: NonZeroU32,
    /// Frames in a row of the sheet
    #[arg(long, default_value = "4")]
    columns: NonZeroU32,
    /// Frames a second in the animation
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=50))]
    fps: u16,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let reel = Reel::load(&self.frames, self.count.map(usize::from), self.shrink.get())?;
        if let Some(path) = self.sheet {
            files::write_png(&path, &reel.to_sheet(self.columns.get()))?;
        }
        if let Some(path) = self.gif {
            files::write(&path, &reel.to_gif(self.fps)?)?;
        }
        Ok(())
    }
}

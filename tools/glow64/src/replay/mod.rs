//! `glow64 replay`: plays a trace of Voodoo register writes.

mod console;
mod file;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use image::RgbImage;
use sst1::trace::Trace;
use sst1::{Color, Cpu};

use crate::emulator::Emulator;
use crate::{cartridge, files};
pub use console::{Renderer, Replayed, Session};
pub use file::read_trace;

/// The arguments of `glow64 replay`.
#[derive(clap::Args)]
pub struct Args {
    /// The trace, plain or gzip
    trace: PathBuf,
    /// Save the frame
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Where to play it
    #[arg(long, value_enum, default_value_t = Machine::Host)]
    on: Machine,
    /// What draws the pixels [default: cpu on the host, rsp on an emulator]
    #[arg(long, value_enum)]
    backend: Option<Renderer>,
    /// The glow64 cartridge [default: built from the checkout]
    #[arg(long)]
    rom: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Machine {
    Host,
    Ares,
    Cen64,
}

/// Plays the trace and prints the frame's CRC, and on an emulator the time.
pub fn run(args: Args) -> Result<()> {
    let emulator = match args.on {
        Machine::Host => None,
        Machine::Ares => Some(Emulator::Ares),
        Machine::Cen64 => Some(Emulator::Cen64),
    };
    ensure!(
        emulator.is_some() || args.backend != Some(Renderer::Rsp),
        "the host has no RSP: add --on ares or --on cen64, or use --backend cpu"
    );
    let cannot_play = || format!("cannot play {}", args.trace.display());
    let bytes = read_trace(&args.trace)?;
    let trace = Trace::parse(&bytes).with_context(cannot_play)?;
    let replayed = match emulator {
        None => on_host(&trace),
        Some(emulator) => {
            let session = Session {
                emulator,
                backend: args.backend.unwrap_or_default(),
                keep_pixels: args.png.is_some(),
            };
            let rom = cartridge::locate(args.rom.as_deref())?;
            session.play(&rom, &[trace]).map(|mut all| all.remove(0))
        }
    };
    let replayed = replayed.with_context(cannot_play)?;
    if let Some(path) = &args.png {
        files::write_png(path, &to_image(&trace, &replayed.pixels))?;
    }
    println!("color_crc32={:08x}", replayed.color_crc32);
    if let Some(time) = replayed.time {
        println!("ms={:.3}", time.as_secs_f64() * 1000.0);
    }
    replayed
        .statistics
        .iter()
        .for_each(|line| println!("{line}"));
    Ok(())
}

/// Plays a trace on this machine's CPU.
pub fn on_host(trace: &Trace) -> Result<Replayed> {
    let mut chip = trace.render(Cpu::default())?;
    let front = chip.front();
    check_size(trace, front.width, front.height)?;
    let (color_crc32, pixels) = (front.crc32(), front.rows().flatten().copied().collect());
    Ok(Replayed {
        color_crc32,
        aux_crc32: chip.aux().crc32(),
        time: None,
        pixels,
        statistics: Vec::new(),
    })
}

fn check_size(trace: &Trace, width: usize, height: usize) -> Result<()> {
    let expected = (trace.header.width.into(), trace.header.height.into());
    ensure!(
        (width, height) == expected,
        "its header says {}x{}, but it leaves a {width}x{height} screen: it must write fbiInit1, fbiInit2 and videoDimensions to match",
        expected.0,
        expected.1
    );
    Ok(())
}

fn to_image(trace: &Trace, pixels: &[u16]) -> RgbImage {
    let width = u32::from(trace.header.width);
    RgbImage::from_fn(width, trace.header.height.into(), |x, y| {
        Color::from_rgb565(pixels[(y * width + x) as usize])
            .rgb
            .into()
    })
}

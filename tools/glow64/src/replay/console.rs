//! Playing traces inside the cartridge.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use sst1::trace::{Trace, Words};

use crate::emulator::{Emulator, Memory, Run};

/// What draws the pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Renderer {
    /// The CPU alone
    Cpu,
    /// The RSP, with the CPU for states that it lacks
    #[default]
    Rsp,
}

/// What a trace drew.
#[derive(Clone, Debug)]
pub struct Replayed {
    /// The CRC of the front buffer.
    pub color_crc32: u32,
    /// The CRC of the aux buffer.
    pub aux_crc32: u32,
    /// On an emulator, how long the trace took. A trace can restart the clock by writing 1 to nopCMD.
    pub time: Option<Duration>,
    /// The front buffer's RGB565 pixels, if they were kept.
    pub pixels: Vec<u16>,
    /// With the RSP, `name=count` for the pixels that each processor drew and the bytes of DMA.
    pub statistics: Vec<String>,
}

/// Plays traces one after another in a single run of an emulator, which has 8 MiB.
#[derive(Clone, Copy, Debug)]
pub struct Session {
    /// Where to play.
    pub emulator: Emulator,
    /// What draws.
    pub backend: Renderer,
    /// Whether to fetch [`Replayed::pixels`], which takes a while.
    pub keep_pixels: bool,
}

impl Session {
    /// Plays each trace on a new card in the cartridge `rom`.
    pub fn play(&self, rom: &Path, traces: &[Trace]) -> Result<Vec<Replayed>> {
        let backend = match self.backend {
            Renderer::Cpu => "cpu",
            Renderer::Rsp => "rsp",
        };
        let words = ["replay", backend]
            .into_iter()
            .chain(self.keep_pixels.then_some("frames"));
        let run = Run {
            payload: traces
                .iter()
                .flat_map(payload_words)
                .flat_map(u32::to_be_bytes)
                .collect(),
            memory: Some(Memory::Expanded),
            ..Run::new(self.emulator, words)
        };
        let outcome = run.start(rom)?;
        let said = |prefix| {
            outcome
                .log
                .lines
                .iter()
                .filter_map(move |line| line.strip_prefix(prefix))
        };
        if let Some(error) = said("error: ").next() {
            bail!("{error}");
        }
        outcome.check()?;
        let mut frames = outcome.log.frames.iter();
        let (mut all, mut drawn) = (Vec::new(), said("drawn "));
        for (line, trace) in said("replayed ").zip(traces) {
            let (mut replayed, width, height) = parse_result(line)
                .with_context(|| format!("the ROM's result `{line}` is garbled"))?;
            super::check_size(trace, width, height)?;
            if self.keep_pixels {
                replayed.pixels = frames
                    .next()
                    .context("the ROM sent no frame")?
                    .pixels
                    .clone();
            }
            replayed.statistics.extend(
                drawn
                    .next()
                    .into_iter()
                    .flat_map(|line| line.split(' '))
                    .map(String::from),
            );
            all.push(replayed);
        }
        ensure!(
            all.len() == traces.len(),
            "{} gave no result: is it the glow64 cartridge?",
            rom.display()
        );
        Ok(all)
    }
}

/// A trace as the cartridge's `replay` screen reads it.
fn payload_words<'a>(trace: &Trace<'a>) -> impl Iterator<Item = u32> + use<'a> {
    let header = [
        trace.records.len(),
        trace.timed_from,
        trace.config.frame_bytes,
        trace.config.texture_bytes,
    ];
    let records = trace
        .records
        .iter()
        .flat_map(|&record| Words::from_file(record).0);
    header
        .map(|number| number as u32)
        .into_iter()
        .chain(records)
}

/// Reads the cartridge's report on one trace, and the width and height of its frame.
fn parse_result(line: &str) -> Option<(Replayed, usize, usize)> {
    let [color, aux, micros, width, height] = line.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let replayed = Replayed {
        color_crc32: u32::from_str_radix(color, 16).ok()?,
        aux_crc32: u32::from_str_radix(aux, 16).ok()?,
        time: Some(Duration::from_micros(micros.parse().ok()?)),
        pixels: Vec::new(),
        statistics: Vec::new(),
    };
    Some((replayed, width.parse().ok()?, height.parse().ok()?))
}

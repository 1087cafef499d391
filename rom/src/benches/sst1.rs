//! The three benchmark frames, and the third with the render state that real programs use.

use alloc::vec::Vec;

use n64::time::{self, Ticks};
use sst1::Sst1;
use sst1::trace::{Trace, Words, play_words};

use super::voodoo_cost;
use crate::screens::replay::{Chip, Renderer};
use crate::shell::{Bench, Outcome, Report};

/// The RSP's first run also loads its microcode and grows its buffers, so the second is timed.
const RSP_RUNS: usize = 2;
/// Their textures lie in the first 48 KiB of the usual 2 MiB, so this gives the same frames.
const TEXTURE_BYTES: usize = 64 << 10;

struct Frame {
    /// The name of the trace in the ROM.
    file: &'static str,
    crc: u32,
}

include!(concat!(env!("OUT_DIR"), "/voodoo_frames.rs"));

macro_rules! cpu {
    ($name:literal, $frame:expr) => {
        Bench::cpu_bound($name, |_, report| $frame.on_cpu($name, report)).in_cen64()
    };
}

macro_rules! rsp {
    ($name:literal, $dma:literal, $frame:expr) => {
        Bench::cpu_bound($name, |_, report| {
            let bytes = $frame.on_rsp($name, report)?;
            report.value($dma, "KiB", bytes as f32 / 1024.0);
            Ok(())
        })
    };
}

macro_rules! state {
    ($name:literal, $frame:expr) => {
        Bench::once($name, |_, report| $frame.on_rsp($name, report).map(drop))
    };
}

pub const BENCHES: &[Bench] = &[
    cpu!("sst1_cpu_gouraud", B_GOURAUD),
    cpu!("sst1_cpu_textured", B_TEXTURED),
    cpu!("sst1_cpu_full", B_FULL),
    rsp!("sst1_rsp_gouraud", "sst1_rsp_gouraud_dma", B_GOURAUD),
    rsp!("sst1_rsp_textured", "sst1_rsp_textured_dma", B_TEXTURED),
    rsp!("sst1_rsp_full", "sst1_rsp_full_dma", B_FULL),
    state!("sst1_state_chroma", V_CHROMA),
    state!("sst1_state_lod_dither", V_LODDITHER),
    state!("sst1_state_gl_decal", V_GLDECAL),
    state!("sst1_state_add", V_ADD),
    state!("sst1_state_tint_each", V_TINT_EACH),
    state!("sst1_state_palettes", V_P8_PAL),
];

impl Frame {
    fn on_cpu(&self, name: &'static str, report: &mut Report) -> Outcome {
        let (took, _) = self.time(name, 1, Renderer::cpu())?;
        report.cpu(name, [took]);
        Ok(())
    }

    /// Gives the bytes of DMA in one run.
    fn on_rsp(&self, name: &'static str, report: &mut Report) -> Outcome<u32> {
        let (took, mut chip) = self.time(name, RSP_RUNS, Renderer::rsp())?;
        let mut counts = chip.backend().rsp_statistics().unwrap_or_default();
        counts.dma_bytes /= RSP_RUNS as u32;
        counts.dma_transfers /= RSP_RUNS as u32;
        report.millis(name, [took], |ares| voodoo_cost::counted(ares, counts));
        Ok(counts.dma_bytes)
    }

    /// Draws the frame `runs` times, and times and checks the last.
    fn time(&self, name: &str, runs: usize, backend: Renderer) -> Outcome<(Ticks, Chip)> {
        let bytes = n64::File::open(self.file)?.to_vec();
        let trace = Trace::parse(&bytes)?;
        let words: Vec<Words> = trace
            .records
            .iter()
            .copied()
            .map(Words::from_file)
            .collect();
        let (uploads, frame) = words.split_at(trace.timed_from);
        let mut chip = Sst1::new(trace.config.with_texture_bytes(TEXTURE_BYTES), backend)?;
        let mut took = Ticks(0);
        for _ in 0..runs {
            // Uploading again restores the state, and leaves a back end no texels to reuse.
            let mut outcome = play_words(&mut chip, uploads);
            took = time::measure(|| {
                outcome = outcome.and_then(|()| play_words(&mut chip, frame));
                chip.finish();
            });
            outcome?;
        }
        let crc = chip.front().crc32();
        ensure!(
            crc == self.crc,
            "{name} drew a frame with CRC {crc:08x}, not {:08x}",
            self.crc
        );
        Ok((took, chip))
    }
}

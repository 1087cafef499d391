//! The cost model for the Voodoo's microcode, whose many short transfers only partly hide behind
//! its arithmetic. The constants are fitted to a replay of that microcode with a console's DMA times.

use rcp::cost::{BusLoad, Dma, Estimate, Range};
use sst1_rsp::Statistics;

/// Arithmetic and DMA add up as this power: 1 would be no overlap, and infinity a perfect one.
const OVERLAP: f32 = 2.7;
/// What the model gives for the textured benchmark frame, over its time in ares.
const AS_TEXTURED: Range = [1.07, 1.17, 1.5];

/// A frame whose transfers were counted.
pub fn counted(ares_millis: f32, counts: Statistics) -> Estimate {
    let bursts = counts.dma_transfers + counts.dma_bytes / 128;
    let dma = Dma {
        transfers: counts.dma_transfers,
        rows: bursts,
        bytes: counts.dma_bytes,
        read_bursts: bursts,
        write_bursts: 0,
        page_misses: bursts * 3 / 10,
    };
    let with = |dma_millis| {
        let sum = libm::powf(ares_millis, OVERLAP) + libm::powf(dma_millis, OVERLAP);
        libm::powf(sum, 1.0 / OVERLAP)
    };
    Estimate::new(dma.estimate(BusLoad::Cpu).millis().map(with))
}

/// A frame of the scene, geometry included.
pub fn scene(ares_millis: f32) -> Estimate {
    Estimate::of_ares(ares_millis, AS_TEXTURED)
}

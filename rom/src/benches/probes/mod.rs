//! What only a console can tell: the constants of [`rcp::cost`] that nobody has measured.
//!
//! Each probe runs in an emulator too, which checks its result but gives no figure.

mod banks;
mod cpu;
mod dma;
mod rdp;

use crate::shell::Bench;

pub const BENCHES: &[Bench] = &[
    Bench::once("rdp_blend", rdp::whole_surfaces),
    Bench::once("rdp_sprite", rdp::sprites),
    Bench::once("rdp_overlap", rdp::overlap),
    Bench::once("dma_small", dma::small_reads),
    Bench::once("dma_port", dma::dmem_port),
    Bench::once("dma_landing", dma::landing),
    Bench::once("cpu_memory", cpu::memory).unchecked(),
    Bench::once("bank", banks::conversion),
];

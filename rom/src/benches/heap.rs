//! What the cartridge's program leaves of a stock console's memory.

use n64::{Machine, heap};

use crate::shell::{Bench, Outcome, Report, Shell};

pub const BENCHES: &[Bench] = &[Bench::once("memory_heap", run).unchecked()];

fn run(_: &mut Shell, report: &mut Report) -> Outcome {
    let expansion = Machine::get().memory_bytes - (4 << 20);
    let bytes = heap::range().len() - expansion;
    report.value("memory_heap", "KiB", (bytes >> 10) as f32);
    Ok(())
}

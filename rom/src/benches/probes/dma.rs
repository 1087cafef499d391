//! What the RSP's DMA costs: to start, to the RSP's own loads, and before its data can be used.

use alloc::vec::Vec;

use rcp::cost::{self, BusLoad, Dma};
use rcp::{Backend, Buffer, Job, Overlay};
use rsp::Kernels;

use crate::shell::{Outcome, Report, Shell};

static PROBES: Overlay = include!(concat!(env!("OUT_DIR"), "/dma_probes.rs"));

const PAGE_BYTES: u32 = 2048;
/// Every word of the pages.
const PATTERN: u32 = 0x1234_5678;

/// The commands of `rsp_dma_probes.S`, which explains them.
#[derive(Clone, Copy)]
enum Probe {
    Reads {
        awaited: bool,
        alternating: bool,
        long: bool,
    },
    BesideDma(Instruction, Option<Direction>),
    Landing {
        delay: u8,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Instruction {
    Lqv,
    Lfv,
    Arithmetic,
}

#[derive(Clone, Copy)]
enum Direction {
    In = 1,
    Out = -1,
}

const LONGEST_DELAY: u8 = 16;

impl Probe {
    /// Runs it, and gives its figure.
    fn run(self, shell: &mut Shell) -> Outcome<u32> {
        let (index, arguments) = match self {
            Self::Reads {
                awaited,
                alternating,
                long,
            } => {
                let flipped = u32::from(alternating) * PAGE_BYTES;
                (u8::from(awaited), [flipped, if long { 15 } else { 7 }])
            }
            Self::BesideDma(instruction, direction) => (
                2 + instruction as u8,
                [direction.map_or(0, |way| way as u32), 0],
            ),
            Self::Landing { delay } => (5, [delay.min(LONGEST_DELAY).into(), 0]),
        };
        // Twice two pages hold an aligned pair, wherever they lie.
        let mut memory = Buffer::<u32>::new(PAGE_BYTES as usize);
        memory.as_mut_slice().fill(PATTERN);
        let mut results = Buffer::<u32>::new(2);
        let mut job = Job::new();
        let pages = job
            .lend(memory.region())
            .bits()
            .next_multiple_of(2 * PAGE_BYTES);
        let words = [
            job.lend(results.region()).bits(),
            pages,
            arguments[0],
            arguments[1],
        ];
        // SAFETY: a probe writes the results and at most the first page, and both were just lent.
        unsafe { job.push_rsp(&PROBES, index, &words) };
        shell.queue.submit(job);
        let results = results.as_slice();
        ensure!(results[1] == PATTERN, "DMA fetched {:08x}", results[1]);
        Ok(results[0])
    }

    fn samples(self, shell: &mut Shell, report: &Report) -> Outcome<Vec<f32>> {
        let runs = 0..report.console_runs();
        runs.map(|_| Ok(self.run(shell)? as f32)).collect()
    }
}

/// The cycles from one short read to the next.
pub fn small_reads(shell: &mut Shell, report: &mut Report) -> Outcome {
    const READS: f32 = 4096.0;
    /// The microcode's loop can go no faster.
    const LOOP_CYCLES: f32 = 10.0;
    for (name, long, alternating, awaited) in [
        ("dma_small_8", false, false, false),
        ("dma_small_16", true, false, false),
        ("dma_small_8_pages", false, true, false),
        ("dma_small_16_pages", true, true, false),
        ("dma_small_8_awaited", false, false, true),
        ("dma_small_16_awaited", true, false, true),
    ] {
        let dma = Dma {
            page_misses: alternating.into(),
            ..Dma::reads(1, 1, if long { 16 } else { 8 }, 0)
        };
        let predicted = dma
            .estimate(BusLoad::Quiet)
            .cycles()
            .map(|cycles| match awaited {
                true => cycles + LOOP_CYCLES,
                false => cycles.max(LOOP_CYCLES),
            });
        let totals = Probe::Reads {
            awaited,
            alternating,
            long,
        }
        .samples(shell, report)?;
        let each = totals.into_iter().map(|total| total / READS);
        report.console_only(name, "cycles", each, Some(predicted));
    }
    Ok(())
}

/// The cycles that a loop loses for each 8 bytes that DMA moves meanwhile.
pub fn dmem_port(shell: &mut Shell, report: &mut Report) -> Outcome {
    const WORDS_MOVED: f32 = (16 * PAGE_BYTES / 8) as f32;
    let has_lfv = Kernels::probe(&mut shell.queue) == Kernels::FAST;
    for (instruction, names) in [
        (Instruction::Lqv, ["dma_port_lqv_in", "dma_port_lqv_out"]),
        (Instruction::Lfv, ["dma_port_lfv_in", "dma_port_lfv_out"]),
        (
            Instruction::Arithmetic,
            ["dma_port_math_in", "dma_port_math_out"],
        ),
    ] {
        if instruction == Instruction::Lfv && !has_lfv {
            continue;
        }
        let predicted = match instruction {
            Instruction::Lqv | Instruction::Lfv => cost::DMEM_PORT,
            Instruction::Arithmetic => [0.0; 3],
        };
        let alone = Probe::BesideDma(instruction, None).run(shell)? as f32;
        for (name, direction) in names.into_iter().zip([Direction::In, Direction::Out]) {
            let totals = Probe::BesideDma(instruction, Some(direction)).samples(shell, report)?;
            let lost = totals
                .into_iter()
                .map(|total| (total - alone) / WORDS_MOVED);
            report.console_only(name, "cycles", lost, Some(predicted));
        }
    }
    Ok(())
}

/// How soon after DMA_FULL is seen clear a load always finds the earlier transfer's last word. The
/// figure cannot be under 5, and 22 means that no delay tried was enough.
pub fn landing(shell: &mut Shell, report: &mut Report) -> Outcome {
    /// Reading the register and branching on it.
    const POLL_CYCLES: u8 = 5;
    let mut margins = Vec::new();
    for _ in 0..report.console_runs() {
        let mut safe_delay = 0;
        for delay in 0..=LONGEST_DELAY {
            if (Probe::Landing { delay }).run(shell)? != 0 {
                safe_delay = delay + 1;
            }
        }
        margins.push(f32::from(POLL_CYCLES + safe_delay));
    }
    report.console_only("dma_landing", "cycles", margins, Some(cost::DMA_LANDING));
    Ok(())
}

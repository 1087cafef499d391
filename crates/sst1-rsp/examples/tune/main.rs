//! Finds fast orders for the microcode's instructions, and writes `microcode/schedules.txt`.
//!
//! `cargo run --release -p glow64-sst1-rsp --example tune -- [TRIALS [KERNEL...]]`
//!
//! New code is tuned from scratch. The loops of the kernels named, by their numbers in the table
//! that it prints, are tuned further; a schedule is only ever replaced by a better one.

#![allow(dead_code)] // It shares the build script's modules.

mod anneal;
mod pipeline;

#[path = "../../build/flow.rs"]
mod flow;
#[path = "../../build/instruction.rs"]
mod instruction;
#[path = "../../build/kernels.rs"]
mod kernels;
#[path = "../../build/link.rs"]
mod link;
#[path = "../../build/schedule.rs"]
mod schedule;

use std::path::Path;

use anyhow::Context;
use flow::Registers;
use instruction::VECTORS;
use link::Joined;
use schedule::{Schedule, Schedules};

/// The scalar and vector registers that the runs around a loop may use, in any kernel.
const OUTSIDE_LOOP: [u32; 2] = [9, 11];
/// The same before its constants are loaded.
const UNPREPARED: [u32; 2] = [9, 18];

fn room(free: Registers) -> [u32; 2] {
    [free as u32, (free >> VECTORS) as u32].map(u32::count_ones)
}

/// Tunes a kernel's loop, first finding how many constants it can afford to keep in registers.
fn tune_loop(joined: &Joined, known: Option<&Schedule>, trials: u32) -> Option<Schedule> {
    let tune = |resident: usize, start: Option<&Schedule>, trials| {
        let constants = joined.resident(resident);
        let flow = joined.flow(joined.block, &constants);
        let schedule = anneal::improve(&flow, room(joined.free(&constants)), start, trials)?;
        Some(Schedule {
            resident,
            ..schedule
        })
    };
    let is_possible = |&resident: &usize| {
        let constants = joined.resident(resident);
        let (flow, free) = (
            joined.flow(joined.block, &constants),
            joined.free(&constants),
        );
        let as_written = Schedule {
            order: (0..flow.nodes.len()).map(Some).collect(),
            ..Schedule::default()
        };
        room(free)[1] >= OUTSIDE_LOOP[1] && as_written.allocate(&flow, free).is_some()
    };
    let start = known.cloned().or_else(|| {
        let possible = (0..=joined.resident(usize::MAX).len())
            .rev()
            .filter(is_possible);
        let tried = possible
            .filter_map(|resident| tune(resident, None, trials / 4))
            .take(3);
        tried.min_by_key(|schedule| schedule.cycles)
    })?;
    tune(start.resident, Some(&start), trials)
}

fn main() -> anyhow::Result<()> {
    let numbers = std::env::args().skip(1).map(|word| word.parse());
    let numbers: Vec<usize> = numbers
        .collect::<Result<_, _>>()
        .context("usage: tune [TRIALS [KERNEL...]]")?;
    let (&trials, again) = numbers.split_first().unwrap_or((&200_000, &[]));

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("microcode");
    let assembler = rspasm::Assembler::open(folder.join("rsp_voodoo.S"))?;
    let image = assembler.slot(&kernels::segments()).program()?;
    let old = Schedules::parse(&std::fs::read_to_string(folder.join("schedules.txt"))?);
    let (old, mut new) = (
        old.context("schedules.txt is damaged")?,
        Schedules::default(),
    );

    for (number, kernel) in kernels::all().into_iter().enumerate() {
        let joined = Joined::new(&image, &kernel.steps());
        let mut cycles = Vec::new();
        for run in 0..joined.runs.len() {
            let key = joined.key(run);
            let known = new.0.get(&key).or(old.0.get(&key));
            let schedule = match known {
                _ if run == joined.block && (known.is_none() || again.contains(&number)) => {
                    tune_loop(&joined, known, trials as u32)
                }
                Some(known) => Some(known.clone()),
                None => {
                    let room = if run < joined.prepared {
                        UNPREPARED
                    } else {
                        OUTSIDE_LOOP
                    };
                    anneal::improve(&joined.flow(run, &[]), room, None, trials as u32 / 2)
                }
            };
            let schedule = schedule.context("a stage needs more registers than there are")?;
            cycles.push(schedule.cycles);
            new.0.insert(key, schedule);
        }
        let words = joined.link(&image, &new);
        let bytes = 4 * words
            .context("a schedule no longer fits; empty schedules.txt")?
            .len();
        let (block, resident) = (
            cycles[joined.block],
            new.0[&joined.key(joined.block)].resident,
        );
        println!(
            "{number:2} {kernel:?}: {block} cycles a block, {resident} resident; runs {cycles:?}; {bytes} bytes"
        );
    }
    Ok(std::fs::write(
        folder.join("schedules.txt"),
        new.to_string(),
    )?)
}

//! Keeps a recipe's schedules up to date.

use std::collections::BTreeMap;

use super::flow::Registers;
use super::link::Joined;
use super::schedule::{Schedule, Schedules};
use super::{Kernels, anneal};
use crate::isa::VECTORS;
use crate::{Error, Result};

/// The vector registers that the loop's resident constants must leave to the runs around it.
const SPARE_VECTORS: u32 = 11;

/// How many scalar and how many vector registers these are.
fn room(free: Registers) -> [u32; 2] {
    [free as u32, (free >> VECTORS) as u32].map(u32::count_ones)
}

impl Kernels {
    /// Anneals, for this many `trials`, each run that has no schedule that fits it, and once more
    /// the loops of the kernels named in `again`. A schedule that fits is only ever replaced by a
    /// faster one. Tells `progress` of each kernel, and rewrites `schedules.txt`.
    pub fn tune(
        &self,
        trials: u32,
        again: &[String],
        mut progress: impl FnMut(&str),
    ) -> Result<()> {
        let fail = |message: String| Error::in_file(self.recipe_path.display(), message);
        let crowded = |kernel: &Joined| {
            let advice = "give it more trials, or have it hold fewer values at once";
            fail(format!(
                "no order was found for kernel {}; {advice}",
                kernel.name
            ))
        };
        if let Some(name) = again
            .iter()
            .find(|&name| !self.kernels.iter().any(|k| k.name == *name))
        {
            return Err(fail(format!("has no kernel {name}")));
        }
        let old = Schedules::read(&self.schedules_path)?;
        let mut new = Schedules::default();

        // Kernels share the runs around their loops, which get the least room that any leaves them.
        let mut shared: BTreeMap<u32, (&Joined, usize, [u32; 2])> = BTreeMap::new();
        for kernel in &self.kernels {
            let key = kernel.key(kernel.inner);
            let known = new.0.get(&key).or(old.0.get(&key));
            let schedule = tune_loop(kernel, known, trials, again.contains(&kernel.name));
            let schedule = schedule.ok_or_else(|| crowded(kernel))?;
            let resident = kernel.resident(schedule.resident);
            let (name, cycles, kept) = (&kernel.name, schedule.cycles, resident.len());
            progress(&format!(
                "{name}: {cycles} cycles a pass, {kept} constants in registers"
            ));
            new.0.insert(key, schedule);
            for run in (0..kernel.runs.len()).filter(|&run| run != kernel.inner) {
                let here = room(kernel.free(run, &resident));
                let least = &mut shared
                    .entry(kernel.key(run))
                    .or_insert((kernel, run, here))
                    .2;
                *least = [0, 1].map(|bank| least[bank].min(here[bank]));
            }
        }
        for (key, (kernel, run, room)) in shared {
            let flow = kernel.flow(run, &[]);
            let enough = ((1 << room[0]) - 1) | ((1 << room[1]) - 1) << VECTORS;
            let schedule = match old.0.get(&key) {
                Some(known) if known.apply(&flow, enough).is_some() => Some(known.clone()),
                known => anneal::improve(&flow, room, known, trials / 2),
            };
            new.0.insert(key, schedule.ok_or_else(|| crowded(kernel))?);
        }
        new.write(&self.schedules_path)?;
        self.link().map(drop)
    }
}

/// Tunes a kernel's loop. For new code, it first finds how many constants can stay in registers.
fn tune_loop(
    kernel: &Joined,
    known: Option<&Schedule>,
    trials: u32,
    again: bool,
) -> Option<Schedule> {
    let setting = |resident: usize| {
        let constants = kernel.resident(resident);
        (
            kernel.flow(kernel.inner, &constants),
            kernel.free(kernel.inner, &constants),
        )
    };
    let tune = |resident: usize, start: Option<&Schedule>, trials| {
        let (flow, free) = setting(resident);
        let schedule = anneal::improve(&flow, room(free), start, trials)?;
        Some(Schedule {
            resident,
            ..schedule
        })
    };
    if let Some(known) = known {
        let (flow, free) = setting(known.resident);
        if !again && known.apply(&flow, free).is_some() {
            return Some(known.clone());
        }
        if let Some(better) = tune(known.resident, Some(known), trials) {
            return Some(better);
        }
    }
    let is_possible = |&resident: &usize| {
        let (flow, free) = setting(resident);
        let as_written = Schedule {
            order: (0..flow.nodes.len()).map(Some).collect(),
            ..Schedule::default()
        };
        room(free)[1] >= SPARE_VECTORS && as_written.allocate(&flow, free).is_some()
    };
    let possible = (0..=kernel.resident(usize::MAX).len())
        .rev()
        .filter(is_possible);
    let tried = possible.filter_map(|resident| tune(resident, None, trials / 4));
    let start = tried.take(3).min_by_key(|schedule| schedule.cycles)?;
    tune(start.resident, Some(&start), trials)
}

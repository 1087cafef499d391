//! What a benchmark measures.

use alloc::vec::Vec;

use n64::time::{self, Ticks};

use crate::shell::{Outcome, Shell};

/// Measures one or more rows, and then checks that the work it timed was done right.
pub struct Bench {
    /// The name of its row, or the start that its rows share.
    pub name: &'static str,
    /// Whether `make bench` runs it in cen64 too, which times only the CPU.
    pub in_cen64: bool,
    pub run: fn(&mut Shell, &mut Report) -> Outcome,
}

#[derive(Clone, Copy)]
pub struct Spread {
    pub min: f32,
    pub median: f32,
    pub max: f32,
}

pub struct Row {
    /// At most 22 characters, to fit the screen.
    pub name: &'static str,
    /// `ms`, `fps`, `KiB`, `ms estimate`...
    pub unit: &'static str,
    /// `None` where this machine cannot tell.
    pub spread: Option<Spread>,
    /// Whether its benchmark found the result right.
    pub right: bool,
}

pub struct Report {
    pub rows: Vec<Row>,
}

impl Default for Report {
    /// With room for all rows, so that each benchmark finds the heap as the first did.
    fn default() -> Self {
        Self {
            rows: Vec::with_capacity(160),
        }
    }
}

impl Report {
    /// Times `work` `runs` times.
    pub fn time(&mut self, name: &'static str, runs: usize, mut work: impl FnMut()) {
        self.durations(name, (0..runs).map(|_| time::measure(&mut work)));
    }

    /// Adds a row of durations that the benchmark took itself.
    pub fn durations(&mut self, name: &'static str, durations: impl IntoIterator<Item = Ticks>) {
        self.samples(name, "ms", durations.into_iter().map(Ticks::millis));
    }

    /// Adds a row of one value.
    pub fn value(&mut self, name: &'static str, unit: &'static str, value: f32) {
        self.samples(name, unit, [value]);
    }

    /// Adds a row. With no samples, it says that this machine cannot tell.
    pub fn samples(
        &mut self,
        name: &'static str,
        unit: &'static str,
        samples: impl IntoIterator<Item = f32>,
    ) {
        self.add(name, unit, samples.into_iter().collect());
    }

    fn add(&mut self, name: &'static str, unit: &'static str, mut samples: Vec<f32>) {
        samples.sort_unstable_by(f32::total_cmp);
        let spread = samples.last().map(|&max| Spread {
            min: samples[0],
            median: samples[samples.len() / 2],
            max,
        });
        self.rows.push(Row {
            name,
            unit,
            spread,
            right: false,
        });
    }
}

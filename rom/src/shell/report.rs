//! What a benchmark measures, and what the cost model predicts for it.
//!
//! The CPU's caches are direct-mapped, so its times move with where the data lands. A benchmark
//! that depends on the CPU therefore runs in [`HEAP_OFFSETS`] passes, each with the heap shifted
//! further through the cache. Its rows then spread over the passes' medians, and the rows of any
//! other benchmark over the samples of its one pass.

use alloc::vec::Vec;

use n64::println;
use n64::rdp::Counters;
use n64::time::{self, Ticks};
use rcp::cost::{self, Estimate, Range};
use rdpq::validator::Workload;

use crate::shell::{Outcome, Shell, compact};

pub const HEAP_OFFSETS: usize = 8;
const ESTIMATED_MILLIS: &str = "ms estimate";

type Run = fn(&mut Shell, &mut Report) -> Outcome;

/// Measures one or more rows, and then checks that the work it timed was done right.
pub struct Bench {
    /// The name of its row, or the start that its rows share.
    pub name: &'static str,
    pub passes: usize,
    /// Whether `make bench` runs it in cen64 too, which times only the CPU.
    pub in_cen64: bool,
    /// Whether it looks at what it drew. If not, its rows get no verdict.
    pub is_checked: bool,
    pub run: Run,
}

impl Bench {
    /// For work whose time does not depend on the CPU's caches.
    pub const fn once(name: &'static str, run: Run) -> Self {
        Self {
            name,
            passes: 1,
            in_cen64: false,
            is_checked: true,
            run,
        }
    }

    /// For work that does. `run` is called once at each heap offset, and allocates afresh.
    pub const fn cpu_bound(name: &'static str, run: Run) -> Self {
        Self {
            passes: HEAP_OFFSETS,
            ..Self::once(name, run)
        }
    }

    pub const fn unchecked(self) -> Self {
        Self {
            is_checked: false,
            ..self
        }
    }

    pub const fn in_cen64(self) -> Self {
        Self {
            in_cen64: true,
            ..self
        }
    }
}

/// What the cartridge is running on, as far as timing goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    /// Its RDP takes time.
    Console,
    /// The emulator whose times the cost model starts from.
    Ares,
    OtherEmulator,
}

#[derive(Clone, Copy)]
pub struct Spread {
    pub min: f32,
    pub median: f32,
    pub max: f32,
}

impl Spread {
    fn of(mut samples: Vec<f32>) -> Option<Self> {
        compact::sort_by_key(&mut samples, |&sample| sample);
        let count = samples.len();
        samples.last().map(|&max| Self {
            min: samples[0],
            median: (samples[(count - 1) / 2] + samples[count / 2]) / 2.0,
            max,
        })
    }
}

/// What a console is expected to measure.
#[derive(Clone, Copy)]
pub enum Prediction {
    /// A count or a size, which is the same everywhere, or something that nobody can foretell.
    None,
    /// The low, expected and high value, in the row's unit.
    Is(Range),
    /// It follows from the time in ares, which this machine cannot tell.
    NeedsAres,
}

pub struct Row {
    /// At most 24 characters, to fit the screen.
    pub name: &'static str,
    /// `ms`, `fps`, `KiB`, `ms estimate`...
    pub unit: &'static str,
    /// Whether its benchmark found the result right. `None` if it looked at no result.
    pub right: Option<bool>,
    passes: heapless::Vec<(Option<Spread>, Prediction), HEAP_OFFSETS>,
}

impl Row {
    /// `None` where this machine cannot tell.
    pub fn spread(&self) -> Option<Spread> {
        match &self.passes[..] {
            [(only, _)] => *only,
            all => Spread::of(all.iter().filter_map(|pass| Some(pass.0?.median)).collect()),
        }
    }

    /// Whether its figure comes from the cost model on every machine, a console included.
    pub fn is_estimate(&self) -> bool {
        self.unit == ESTIMATED_MILLIS
    }

    /// The figure at the least favourable heap offset, if it ran at several.
    pub fn worst(&self) -> Option<f32> {
        let spread = self.spread().filter(|_| self.passes.len() > 1)?;
        match self.unit {
            "ms" => Some(spread.max),
            "fps" => Some(spread.min),
            _ => None,
        }
    }

    /// The median of the passes' predictions.
    pub fn prediction(&self) -> Prediction {
        let median = |case: usize| {
            let values = self.passes.iter().filter_map(|pass| match pass.1 {
                Prediction::Is(range) => Some(range[case]),
                _ => None,
            });
            Spread::of(values.collect()).map(|spread| spread.median)
        };
        match [0, 1, 2].map(median) {
            [Some(low), Some(expected), Some(high)] => Prediction::Is([low, expected, high]),
            _ => self.passes[0].1,
        }
    }
}

pub struct Report {
    pub platform: Platform,
    pub rows: Vec<Row>,
    /// Which of its benchmark's passes is running.
    pub pass: usize,
}

impl Report {
    pub fn new(platform: Platform) -> Self {
        Self {
            platform,
            rows: Vec::new(),
            pass: 0,
        }
    }

    /// Checks that take long need run only in this pass: all passes draw the same.
    pub fn is_first_pass(&self) -> bool {
        self.pass == 0
    }

    /// Adds a row of the CPU's times, taken while the RCP was idle.
    pub fn cpu(&mut self, name: &'static str, times: impl IntoIterator<Item = Ticks>) {
        self.millis(name, times, |ares| Estimate::of_ares(ares, cost::CPU_ALONE));
    }

    /// Adds a row of times from [`rsp_time`], for jobs with this `work`.
    pub fn rsp(
        &mut self,
        name: &'static str,
        times: impl IntoIterator<Item = Ticks>,
        work: &Workload,
    ) {
        let is_first_pass = self.is_first_pass();
        self.millis(name, times, |ares| {
            let described = work.rsp_millis_in_ares();
            // Submitting a job and starting its RDP steps take a little that no command describes.
            if is_first_pass && (described - ares).abs() > (ares / 10.0).max(0.3) {
                println!(
                    "note: {name} took {ares:.2} ms, and its commands describe {described:.2}"
                );
            }
            rsp_on_console(work, ares)
        });
    }

    /// Adds a row of times. `on_console` makes the estimate from their median in ares.
    pub fn millis(
        &mut self,
        name: &'static str,
        times: impl IntoIterator<Item = Ticks>,
        on_console: impl Fn(f32) -> Estimate,
    ) {
        let spread = Spread::of(times.into_iter().map(Ticks::millis).collect());
        let prediction = self.predict(spread, &|ares| on_console(ares).millis());
        self.add(name, "ms", spread, prediction);
    }

    /// As [`Report::millis`], for frames whose row gives their rate.
    pub fn fps(
        &mut self,
        name: &'static str,
        frames: impl IntoIterator<Item = Ticks>,
        on_console: impl Fn(f32) -> Estimate,
    ) {
        let rates = frames.into_iter().map(|frame| 1000.0 / frame.millis());
        let spread = Spread::of(rates.collect());
        let prediction = self.predict(spread, &|rate| {
            let [low, expected, high] = on_console(1000.0 / rate).millis();
            [high, expected, low].map(|millis| 1000.0 / millis)
        });
        self.add(name, "fps", spread, prediction);
    }

    /// Adds a row that is itself an estimate, on every machine.
    pub fn estimate(&mut self, name: &'static str, estimate: Estimate) {
        let spread = Spread::of([estimate.expected_millis].into());
        let prediction = Prediction::Is(estimate.millis());
        self.add(name, ESTIMATED_MILLIS, spread, prediction);
    }

    /// Adds a count or a size.
    pub fn value(&mut self, name: &'static str, unit: &'static str, value: f32) {
        self.add(name, unit, Spread::of([value].into()), Prediction::None);
    }

    /// Adds a row that tests the cost model. In an emulator its samples mean nothing and are dropped.
    pub fn console_only(
        &mut self,
        name: &'static str,
        unit: &'static str,
        samples: impl IntoIterator<Item = f32>,
        predicted: Option<Range>,
    ) {
        let spread = Spread::of(samples.into_iter().collect());
        let spread = spread.filter(|_| self.platform == Platform::Console);
        self.add(
            name,
            unit,
            spread,
            predicted.map_or(Prediction::None, Prediction::Is),
        );
    }

    /// How often to run the work of such a row. In an emulator once is enough, to check its result.
    pub fn console_runs(&self) -> usize {
        match self.platform {
            Platform::Console => 9,
            Platform::Ares | Platform::OtherEmulator => 1,
        }
    }

    /// Adds a row for a benchmark that failed before it had any.
    pub fn not_run(&mut self, name: &'static str) {
        self.add(name, "", None, Prediction::None);
    }

    fn predict(&self, spread: Option<Spread>, from_ares: &dyn Fn(f32) -> Range) -> Prediction {
        match (self.platform, spread) {
            (Platform::Ares, Some(spread)) => Prediction::Is(from_ares(spread.median)),
            _ => Prediction::NeedsAres,
        }
    }

    fn add(
        &mut self,
        name: &'static str,
        unit: &'static str,
        spread: Option<Spread>,
        prediction: Prediction,
    ) {
        let known = self.rows.iter().position(|row| row.name == name);
        let index = known.unwrap_or_else(|| {
            self.rows.push(Row {
                name,
                unit,
                right: None,
                passes: heapless::Vec::new(),
            });
            self.rows.len() - 1
        });
        let added = self.rows[index].passes.push((spread, prediction));
        assert!(added.is_ok(), "two rows are named {name}");
    }
}

/// How long `run_jobs` takes, less the time that the RDP was busy. What remains is the RSP's, on a
/// console as in an emulator. The RDP may be busy for 268 ms at most.
pub fn rsp_time(run_jobs: impl FnOnce()) -> Ticks {
    Counters::reset();
    let whole = time::measure(run_jobs);
    Ticks(whole.0.saturating_sub(rdp_time().0))
}

/// How long the RDP has been busy since [`Counters::reset`]. Its clock is 4/3 of the counter's.
pub fn rdp_time() -> Ticks {
    Ticks(Counters::read().pipe_busy / 4 * 3)
}

/// The RSP's time on a console: that in ares, and what the model adds for the transfers of `work`.
pub fn rsp_on_console(work: &Workload, ares_millis: f32) -> Estimate {
    let correction = ares_millis - work.rsp_millis_in_ares();
    Estimate::new(
        work.rsp_estimate()
            .millis()
            .map(|millis| millis + correction),
    )
}

//! Walks the submitted jobs' steps, one interrupt at a time.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use rcp::{Commands, Step, cache};

use super::dispatcher::{self, Entry};
use crate::rsp::{self, PATIENCE};
use crate::{rdp, time};

/// A submitted job, with all that the RCP reads its commands from.
pub(super) struct Submitted {
    commands: Commands,
    entries: Vec<Entry>,
}

// SAFETY: one core; and on the console `Commands` holds no pointer but to what it owns.
unsafe impl Send for Submitted {}

impl Submitted {
    pub fn new(commands: Commands) -> Self {
        let entries: Vec<_> = commands.rsp.iter().map(Entry::new).collect();
        cache::write_back(&entries);
        Self { commands, entries }
    }
}

/// What IMEM holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Microcode {
    Unknown,
    Dispatcher,
    /// The program has claimed the RSP.
    Claimed,
}

pub(super) struct Runner {
    /// Finished jobs come first. They are freed outside of interrupts.
    jobs: VecDeque<Submitted>,
    finished: usize,
    /// The step of `jobs[finished]` that runs, or that waits for the RSP.
    step: usize,
    running: bool,
    pub microcode: Microcode,
    /// When the step began or the RDP last moved, and where the RDP was then.
    last_progress: (u32, u32),
}

impl Runner {
    pub const fn new() -> Self {
        Self {
            jobs: VecDeque::new(),
            finished: 0,
            step: 0,
            running: false,
            microcode: Microcode::Unknown,
            last_progress: (0, 0),
        }
    }

    pub fn reserve(&mut self, jobs: usize) {
        self.jobs.reserve(jobs);
    }

    pub fn push(&mut self, job: Submitted) {
        self.jobs.push_back(job);
        self.advance();
    }

    pub fn take_finished(&mut self) -> Option<Submitted> {
        self.finished = self.finished.checked_sub(1)?;
        self.jobs.pop_front()
    }

    fn current(&self) -> Option<(&Submitted, &Step)> {
        let job = self.jobs.get(self.finished)?;
        Some((job, job.commands.steps.get(self.step)?))
    }

    /// Ends the running step if `is_ours`: claimed microcode may raise interrupts of its own.
    pub fn complete(&mut self, is_ours: fn(&Step) -> bool) {
        if self.running && self.current().is_some_and(|(_, step)| is_ours(step)) {
            self.running = false;
            self.step += 1;
            self.advance();
        }
    }

    /// Goes on until a step runs, one needs the claimed RSP, or none is left.
    pub fn advance(&mut self) {
        while !self.running
            && let Some(job) = self.jobs.get(self.finished)
        {
            self.last_progress.0 = time::counter();
            match job.commands.steps.get(self.step) {
                None => {
                    self.finished += 1;
                    self.step = 0;
                    super::job_finished();
                }
                Some(Step::Start(stopwatch)) => {
                    stopwatch.start(time::counter());
                    self.step += 1;
                }
                Some(Step::Stop(stopwatch)) => {
                    stopwatch.stop(time::counter());
                    self.step += 1;
                }
                Some(Step::Rdp(range)) => {
                    rdp::run(&job.commands.rdp[range.clone()]);
                    self.running = true;
                }
                Some(Step::Rsp(_)) if self.microcode == Microcode::Claimed => return,
                Some(Step::Rsp(range)) => {
                    if self.microcode == Microcode::Unknown {
                        dispatcher::load();
                        self.microcode = Microcode::Dispatcher;
                    }
                    dispatcher::run(&job.entries[range.clone()]);
                    self.running = true;
                }
            }
        }
    }

    /// Panics if the current step has stood still for too long.
    pub fn check_progress(&mut self) {
        let (now, position) = (time::counter(), rdp::progress());
        if position != self.last_progress.1 {
            self.last_progress = (now, position);
        }
        if now.wrapping_sub(self.last_progress.0) < PATIENCE.0 {
            return;
        }
        match self.current() {
            Some((_, Step::Rdp(_))) => panic!(
                "the RDP makes no progress: switch the console off, as reset does not free it\n{}",
                rdp::State
            ),
            Some((job, Step::Rsp(range))) if self.running => {
                rsp::stuck(job.commands.rsp[range.start].overlay.name)
            }
            Some(_) => panic!("a job waits for the RSP, which is claimed: drop the `Rsp` first"),
            None => {}
        }
    }
}

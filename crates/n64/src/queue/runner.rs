//! Walks the submitted jobs' steps, one interrupt at a time.

use alloc::vec::Vec;

use rcp::{Commands, Step, cache};

use super::dispatcher::{self, Entry};
use crate::rsp::{self, PATIENCE};
use crate::{rdp, time};

/// `submit` waits rather than let more jobs than this pile up.
pub(super) const MAX_PENDING: usize = 8;
/// A slot keeps room for this many RSP commands, so that a short job starts without allocating.
const READY_ENTRIES: usize = 8;

/// A submitted job, with all that the RCP reads its commands from.
struct Slot {
    commands: Option<Commands>,
    entries: Vec<Entry>,
}

// SAFETY: one core; and on the console `Commands` holds no pointer but to what it owns.
unsafe impl Send for Slot {}

/// What IMEM holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Microcode {
    Unknown,
    Dispatcher,
    /// The program has claimed the RSP.
    Claimed,
}

pub(super) struct Runner {
    /// Job `n` has slot `n` modulo their number.
    slots: [Slot; MAX_PENDING],
    /// Jobs so far, wrapping. Finished ones are freed later, outside of interrupts.
    submitted: usize,
    finished: usize,
    freed: usize,
    /// The step of the first unfinished job that runs, or that waits for the RSP.
    step: usize,
    running: bool,
    pub microcode: Microcode,
    /// When the step began or the RDP last moved, and where the RDP was then.
    last_progress: (u32, u32),
}

impl Runner {
    pub const fn new() -> Self {
        Self {
            slots: [const {
                Slot {
                    commands: None,
                    entries: Vec::new(),
                }
            }; MAX_PENDING],
            submitted: 0,
            finished: 0,
            freed: 0,
            step: 0,
            running: false,
            microcode: Microcode::Unknown,
            last_progress: (0, 0),
        }
    }

    pub fn init(&mut self) {
        self.slots
            .iter_mut()
            .for_each(|slot| slot.entries.reserve_exact(READY_ENTRIES));
    }

    /// Its slot's last job must have finished.
    #[inline]
    pub fn push(&mut self, commands: Commands) {
        if self.submitted.wrapping_sub(self.freed) == MAX_PENDING {
            self.free_one();
        }
        let slot = &mut self.slots[self.submitted % MAX_PENDING];
        for command in &commands.rsp {
            slot.entries.push(Entry::new(command));
        }
        cache::write_back(&slot.entries);
        slot.commands = Some(commands);
        self.submitted = self.submitted.wrapping_add(1);
        self.advance();
    }

    /// Frees a finished job, and tells whether there was one.
    #[inline(never)]
    pub fn free_one(&mut self) -> bool {
        let any = self.freed != self.finished;
        if any {
            let slot = &mut self.slots[self.freed % MAX_PENDING];
            slot.commands = None;
            slot.entries.clear();
            slot.entries.shrink_to(READY_ENTRIES);
            self.freed = self.freed.wrapping_add(1);
        }
        any
    }

    /// The first unfinished job's commands and entries.
    #[inline]
    fn job(&self) -> Option<(&Commands, &[Entry])> {
        let slot = &self.slots[self.finished % MAX_PENDING];
        let commands = slot
            .commands
            .as_ref()
            .filter(|_| self.finished != self.submitted)?;
        Some((commands, &slot.entries))
    }

    #[inline]
    fn current(&self) -> Option<(&Commands, &Step)> {
        let (commands, _) = self.job()?;
        Some((commands, commands.steps.get(self.step)?))
    }

    /// Ends the running step if `is_ours`: claimed microcode may raise interrupts of its own.
    #[inline]
    pub fn complete(&mut self, is_ours: impl FnOnce(&Step) -> bool) {
        if self.running && self.current().is_some_and(|(_, step)| is_ours(step)) {
            self.running = false;
            self.step += 1;
            self.advance();
        }
    }

    /// Goes on until a step runs, one needs the claimed RSP, or none is left.
    #[inline(never)]
    #[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.queue"))]
    pub fn advance(&mut self) {
        while !self.running
            && let Some((commands, entries)) = self.job()
        {
            match commands.steps.get(self.step) {
                None => {
                    self.finished = self.finished.wrapping_add(1);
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
                    rdp::run(&commands.rdp[range.clone()]);
                    self.running = true;
                }
                Some(Step::Rsp(_)) if self.microcode == Microcode::Claimed => break,
                Some(Step::Rsp(range)) => {
                    if self.microcode == Microcode::Unknown {
                        dispatcher::load();
                    }
                    dispatcher::run(&entries[range.clone()]);
                    (self.microcode, self.running) = (Microcode::Dispatcher, true);
                }
            }
        }
        self.last_progress.0 = time::counter();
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
            Some((commands, Step::Rsp(range))) if self.running => {
                rsp::stuck(commands.rsp[range.start].overlay.name)
            }
            Some(_) => panic!("a job waits for the RSP, which is claimed: drop the `Rsp` first"),
            None => {}
        }
    }
}

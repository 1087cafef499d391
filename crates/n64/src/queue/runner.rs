//! Walks the submitted jobs' steps, one interrupt at a time.

use rcp::{Commands, Step};

use super::dispatcher;
use crate::rsp::{self, TIMEOUT};
use crate::{rdp, time};

/// `submit` waits rather than let more jobs than this pile up.
pub(super) const MAX_PENDING: usize = 8;

/// What IMEM holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Microcode {
    Unknown,
    Dispatcher,
    /// The program has claimed the RSP.
    Claimed,
}

pub(super) struct Runner {
    /// Job `n` is in slot `n` modulo their number, until it has finished.
    slots: [Option<Commands>; MAX_PENDING],
    /// How many jobs have been submitted, and how many have finished. Both wrap.
    submitted: usize,
    finished: usize,
    /// The step of the first unfinished job that runs, or that waits for the RSP.
    step: usize,
    running: bool,
    pub microcode: Microcode,
    /// When the step began or the RDP last moved, and where the RDP was then.
    last_progress: (u32, u32),
    /// When the RSP was last started.
    rsp_began: u32,
}

// SAFETY: there is one core, and on the console `Commands` points only at what it owns.
unsafe impl Send for Runner {}

impl Runner {
    pub const fn new() -> Self {
        Self {
            slots: [const { None }; MAX_PENDING],
            submitted: 0,
            finished: 0,
            step: 0,
            running: false,
            microcode: Microcode::Unknown,
            last_progress: (0, 0),
            rsp_began: 0,
        }
    }

    /// Queues a job. Fewer than [`MAX_PENDING`] must be unfinished, so that its slot is free.
    #[inline]
    pub fn push(&mut self, commands: Commands) {
        self.slots[self.submitted % MAX_PENDING] = Some(commands);
        self.submitted = self.submitted.wrapping_add(1);
        self.advance();
    }

    /// Whether the RDP or the RSP is at work on a step.
    pub fn is_running(&self) -> bool {
        self.running
    }

    /// The first unfinished job.
    #[inline]
    fn job(&self) -> Option<&Commands> {
        self.slots[self.finished % MAX_PENDING].as_ref()
    }

    #[inline]
    fn current(&self) -> Option<(&Commands, &Step)> {
        let commands = self.job()?;
        Some((commands, commands.steps.get(self.step)?))
    }

    /// Ends the running step if `is_ours`: claimed microcode may raise interrupts of its own.
    #[inline]
    pub fn complete(&mut self, is_ours: impl FnOnce(&Step) -> bool) {
        match self.current().filter(|_| self.running) {
            Some((_, step)) if is_ours(step) => {
                if let Step::Rsp(_) = step {
                    time::ON_RSP.add(time::counter().wrapping_sub(self.rsp_began));
                }
                self.running = false;
                self.step += 1;
                self.advance();
            }
            // The RDP interrupts an RSP step when microcode that feeds it waits for its SYNC_FULL.
            Some((_, Step::Rsp(_))) => dispatcher::answer_rdp_sync(),
            _ => {}
        }
    }

    /// Goes on until a step runs, one needs the claimed RSP, or none is left.
    #[inline(never)]
    #[rcp::hot(queue)]
    pub fn advance(&mut self) {
        while !self.running
            && let Some(commands) = self.job()
        {
            match commands.steps.get(self.step) {
                None => {
                    if let Some(done) = self.slots[self.finished % MAX_PENDING].take() {
                        done.recycle();
                    }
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
                    dispatcher::run(&commands.encoded_rsp[range.clone()]);
                    (self.microcode, self.running) = (Microcode::Dispatcher, true);
                    self.rsp_began = time::counter();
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
        if now.wrapping_sub(self.last_progress.0) < TIMEOUT.0 {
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

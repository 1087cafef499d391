//! Runs jobs in the background: each RDP or RSP interrupt starts the next step.

mod dispatcher;
mod runner;

use alloc::boxed::Box;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rcp::{Backend, Commands, Fence, Job, Step, Timeline};

use crate::interrupt::Shared;
use crate::{cpu, interrupt, rdp, rsp, time};
use runner::{MAX_PENDING, Microcode, Runner};

static RUNNER: Shared<Runner> = Shared::new(Runner::new());
static SUBMITTED: AtomicU32 = AtomicU32::new(0);
static FINISHED: AtomicU32 = AtomicU32::new(0);

struct Jobs;

impl Timeline for Jobs {
    #[inline]
    fn is_done(&self, id: u32) -> bool {
        FINISHED.load(Relaxed).wrapping_sub(id) as i32 >= 0
    }

    /// It cannot hang: the timer interrupt checks for progress.
    #[rcp::hot(queue)]
    fn wait(&self, id: u32) {
        if !self.is_done(id) {
            time::idle(|| while !self.is_done(id) {});
        }
        cpu::barrier();
    }
}

type Inspector = Box<dyn FnMut(&Commands)>;

/// The [`Backend`] of this runtime.
pub struct Queue {
    inspector: Option<Inspector>,
}

impl Queue {
    pub(crate) fn new() -> Self {
        rsp::halt();
        rsp::acknowledge();
        rdp::init();
        Self { inspector: None }
    }

    /// Waits for every submitted job.
    pub fn finish(&mut self) {
        Jobs.wait(SUBMITTED.load(Relaxed));
    }

    /// Shows each job to `inspector` before it runs, for instance to validate its RDP commands.
    /// Gives back the one that was set before.
    pub fn set_inspector(&mut self, inspector: Option<Inspector>) -> Option<Inspector> {
        core::mem::replace(&mut self.inspector, inspector)
    }
}

impl Backend for Queue {
    #[rcp::hot(queue)]
    fn submit(&mut self, job: Job<'_>) -> Fence {
        let id = SUBMITTED.load(Relaxed).wrapping_add(1);
        Jobs.wait(id.wrapping_sub(MAX_PENDING as u32));
        job.launch(|mut commands| {
            if let Some(inspect) = &mut self.inspector {
                inspect(&commands);
            }
            if !commands.rsp.is_empty() {
                rsp::stop_detached();
            }
            dispatcher::encode(&mut commands);
            SUBMITTED.store(id, Relaxed);
            RUNNER.with(|runner| runner.push(commands));
            Fence::new(&Jobs, id)
        })
    }
}

/// Waits until the running job has given up its memory, and tells whether there was one to wait
/// for. A job that stands before a claimed RSP is not waited for, as it would never end.
pub(crate) fn wait_for_one() -> bool {
    let finished = FINISHED.load(Relaxed);
    while interrupt::are_on() && RUNNER.with(|runner| runner.is_running()) {
        if FINISHED.load(Relaxed) != finished {
            break;
        }
    }
    FINISHED.load(Relaxed) != finished
}

#[inline]
fn job_finished() {
    FINISHED.store(FINISHED.load(Relaxed).wrapping_add(1), Relaxed);
}

#[inline]
pub(crate) fn on_rsp_break() {
    rsp::acknowledge();
    RUNNER.with(|runner| runner.complete(|step| matches!(step, Step::Rsp(_))));
}

#[inline]
pub(crate) fn on_rdp_sync() {
    rdp::acknowledge();
    RUNNER.with(|runner| runner.complete(|step| matches!(step, Step::Rdp(_))));
}

#[inline(never)]
pub(crate) fn check_progress() {
    RUNNER.with(Runner::check_progress);
}

pub(crate) fn lend_rsp() {
    let claimed = RUNNER.with(|runner| runner.microcode == Microcode::Claimed);
    assert!(
        !claimed,
        "the RSP is claimed already: drop the other `Rsp` first"
    );
    Jobs.wait(SUBMITTED.load(Relaxed));
    RUNNER.with(|runner| runner.microcode = Microcode::Claimed);
}

pub(crate) fn return_rsp() {
    RUNNER.with(|runner| {
        runner.microcode = Microcode::Unknown;
        runner.advance();
    });
}

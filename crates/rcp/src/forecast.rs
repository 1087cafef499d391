//! What a job will have the RDP and the RSP do, told without running it.
//!
//! The validator and the cost model can read RDP commands, but not microcode. So a library that
//! records an RSP command attaches a function that describes it. That function runs only when
//! someone asks for a forecast, so it costs a frame nothing.

use crate::commands::{Commands, RspCommand, Step};
use crate::cost::RspWork;

/// Receives a job's work, in the order in which it will run.
pub trait Forecast {
    /// A buffer of whole RDP commands, whether the CPU recorded it or microcode will build it.
    fn rdp(&mut self, words: &[u64]);
    /// The RSP is started on a step.
    fn rsp_step(&mut self);
    /// Work in that step during which the RDP is idle.
    fn rsp(&mut self, work: RspWork);
    /// Work in that step that runs while the RDP draws: namely the buffers given to
    /// [`Forecast::rdp`] since the last call of any other of these methods.
    fn rsp_beside_rdp(&mut self, work: RspWork);
    /// A command of that step that has no description.
    fn unknown_rsp(&mut self, command: &RspCommand);
}

/// Tells a [`Forecast`] what a command does: see [`Job::describe_rsp`](crate::Job::describe_rsp).
pub type Describe = fn(&RspCommand, &Commands, &mut dyn Forecast);

impl Commands {
    /// Tells `forecast` about every step.
    pub fn forecast(&self, forecast: &mut dyn Forecast) {
        for step in &self.steps {
            match step {
                Step::Rdp(range) => forecast.rdp(&self.rdp[range.clone()]),
                Step::Rsp(range) => {
                    forecast.rsp_step();
                    for command in &self.rsp[range.clone()] {
                        match command.describe {
                            Some(describe) => describe(command, self, forecast),
                            None => forecast.unknown_rsp(command),
                        }
                    }
                }
                Step::Start(_) | Step::Stop(_) => {}
            }
        }
    }
}

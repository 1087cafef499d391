//! Whole frames as a game makes them: the CPU records one while the RCP draws the one before.

use n64::time;
use rcp::Fence;
use rcp::cost::{self, Estimate};

use crate::shell::report::{rsp_on_console, rsp_time};
use crate::shell::{Outcome, Report, Shell};

/// Adds the row `name` with the time from one frame to the next, which on a console includes the
/// RDP's. `submit_frame` records and submits a frame, and gives its last job's fence.
pub fn measure(
    shell: &mut Shell,
    report: &mut Report,
    name: &'static str,
    submit_frame: &mut dyn FnMut(&mut Shell) -> Outcome<Fence>,
) -> Outcome {
    let work = shell.audit(|shell| submit_frame(shell).map(Fence::wait))?;

    // A frame on its own tells the two processors' shares, which the model prices differently.
    let mut submitted = Ok(Fence::DONE);
    let cpu = time::measure(|| submitted = submit_frame(shell));
    let alone = submitted?;
    let rsp = rsp_time(|| alone.wait());

    let earlier = submit_frame(shell)?;
    let mut later = Ok(Fence::DONE);
    let period = time::measure(|| {
        later = submit_frame(shell);
        earlier.wait();
    });
    later?.wait();

    report.millis(name, [period], |_| {
        let job = work.rdp_estimate() + rsp_on_console(&work, rsp.millis());
        job.max(Estimate::of_ares(cpu.millis(), cost::CPU_BESIDE_RCP))
    });
    Ok(())
}

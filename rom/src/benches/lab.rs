//! A whole frame of the flare lab.

use n64::time;
use rcp::Surface;
use rcp::cost::{self, Estimate};

use crate::checks::lab::modes_agree;
use crate::screens::lab::flares;
use crate::screens::lab::mode::Mode;
use crate::screens::lab::renderer::{HEIGHT, Renderer, WIDTH};
use crate::shell::{Bench, Outcome, Report, Shell};

pub const BENCHES: &[Bench] = &[Bench::cpu_bound("lab_frame", frame_time)];

/// The default frame, from recording it to its last pixel, with nothing else running.
fn frame_time(shell: &mut Shell, report: &mut Report) -> Outcome {
    let mut screen = Surface::try_new(WIDTH, HEIGHT)?;
    let mut renderer = Renderer::new(&mut shell.queue, Mode::Guarded)?;
    let flares = flares::at(0, flares::USUAL_COUNT);
    let mut draw = |shell: &mut Shell| {
        renderer.draw(&mut shell.queue, &mut screen, &flares)?;
        screen.fence().wait();
        Ok(())
    };
    let work = shell.audit(&mut draw)?;
    let mut outcome = Ok(());
    let times = [(); 3].map(|()| time::measure(|| outcome = draw(shell)));
    report.millis("lab_frame", times, |ares| {
        let recording = ares - work.rsp_millis_in_ares();
        Estimate::of_ares(recording, cost::CPU_ALONE) + work.estimate()
    });
    report.estimate("lab_frame_rdp", work.rdp_estimate());
    outcome?;
    drop((renderer, screen));
    match report.is_first_pass() {
        true => modes_agree(shell),
        false => Ok(()),
    }
}

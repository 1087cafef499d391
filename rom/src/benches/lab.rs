//! A whole frame of the flare lab.

use n64::time;
use rcp::Surface;

use crate::checks::lab::modes_agree;
use crate::screens::lab::flares;
use crate::screens::lab::mode::Mode;
use crate::screens::lab::renderer::{HEIGHT, Renderer, WIDTH};
use crate::shell::{Bench, Outcome, Report, Shell};

pub const BENCHES: &[Bench] = &[Bench {
    name: "lab_frame",
    in_cen64: false,
    run: frame_time,
}];

/// The default frame, from recording it to its last pixel, and what a console's RDP would add.
fn frame_time(shell: &mut Shell, report: &mut Report) -> Outcome {
    let mut screen = Surface::try_new(WIDTH, HEIGHT)?;
    let mut renderer = Renderer::new(&mut shell.queue, Mode::Guarded)?;
    let flares = flares::at(0, flares::USUAL_COUNT);
    let mut draw = |shell: &mut Shell| {
        renderer.draw(&mut shell.queue, &mut screen, &flares)?;
        screen.fence().wait();
        Ok(())
    };
    let estimate = shell.audit(&mut draw)?.estimate();
    let mut outcome = Ok(());
    report.durations(
        "lab_frame",
        [(); 5].map(|()| time::measure(|| outcome = draw(shell))),
    );
    report.value("lab_frame_rdp", "ms estimate", estimate.high_millis);
    outcome?;
    drop((renderer, screen));
    modes_agree(shell)
}

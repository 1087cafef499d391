//! An overlay that tells where a frame's time goes.

use core::fmt;

use rcp::cost::{self, Estimate};
use rcp::{Job, Rgba16, Rgba32, Target, Ticks, Usage};

use crate::{Painter, Text};

/// A reading is the mean of the frames in this time, which keeps it steady enough to read.
const SPAN: Ticks = Ticks::from_millis(400);
/// Taking a reading holds a frame up, and the next ones hurry to refill the display's queue. So
/// frames are left out for this long, and at least as many as the queue holds.
const SETTLING: (Ticks, u32) = (Ticks::from_millis(100), 3);

/// A frame's times, from a [`Meter`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// From one frame to the next.
    pub period: Ticks,
    /// What the CPU worked, the sound and the overlay included.
    pub cpu: Ticks,
    /// What the RSP worked. On a console that includes its waits for the RDP.
    pub rsp: Ticks,
    /// What a console's RDP and RSP would take for the job.
    pub job: Estimate,
    /// What a console would take, whose RDP and memory are slower than an emulator's: the longer of
    /// the CPU's time and the job's, by [`rcp::cost`].
    pub console: Estimate,
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            period,
            cpu,
            rsp,
            console,
            ..
        } = self;
        let rate = 1000.0 / period.millis();
        write!(
            f,
            "{rate:.0} fps, CPU {cpu} ms, RSP {rsp} ms, console {console}"
        )
    }
}

/// Shows the frame rate, the CPU's and the RSP's times and the estimate for a console.
///
/// Make one with `Meter::new(n64::time::usage)`, and [`draw`](Self::draw) it last in each frame.
pub struct Meter {
    usage: fn() -> Usage,
    /// When the settling began, or once that is over the span, and the frames since.
    start: Usage,
    frames: u32,
    has_settled: bool,
    last_frame: u32,
    last_period: u32,
    reading: Option<Reading>,
    /// The reading as text, since formatting it each frame would show in the CPU's time.
    caption: alloc::string::String,
}

impl Meter {
    /// Takes the runtime's function that tells where time has gone.
    pub fn new(usage: fn() -> Usage) -> Self {
        let start = usage();
        Self {
            usage,
            start,
            frames: 0,
            has_settled: false,
            last_frame: start.elapsed,
            last_period: 0,
            reading: None,
            caption: "measuring".into(),
        }
    }

    /// Counts a frame, all of which `job` should hold. About twice a second it takes a new reading
    /// and returns it. That call prices the job, which takes time that the readings leave out and
    /// may drop a frame.
    pub fn count(&mut self, job: &mut Job) -> Option<Reading> {
        let now = (self.usage)();
        let period = now.elapsed.wrapping_sub(self.last_frame);
        let was_off = period > SPAN.0 && period / 4 > self.last_period;
        (self.last_frame, self.last_period) = (now.elapsed, period);
        self.frames += 1;
        let taken = Ticks(now.elapsed.wrapping_sub(self.start.elapsed));
        if was_off {
            self.restart(now, false);
        } else if !self.has_settled && taken >= SETTLING.0 && self.frames >= SETTLING.1 {
            self.restart(now, true);
        } else if self.has_settled && taken >= SPAN {
            self.read(now, job);
            self.restart((self.usage)(), false);
            return self.reading;
        }
        None
    }

    /// [Counts](Self::count) a frame, and adds the overlay to its job.
    pub fn draw<'a>(
        &mut self,
        job: &mut Job<'a>,
        screen: impl Into<Target<'a, Rgba16>>,
    ) -> Option<Reading> {
        let (screen, fresh) = (screen.into(), self.count(job));
        let (left, bottom) = (24, i32::from(screen.height()) - 20);
        let mut painter = Painter::new(job, screen);
        painter.panel(
            [left, bottom - 25, left + 244, bottom],
            Rgba32::new(0, 0, 0, 160),
        );
        painter.write(
            Text::new(left + 2, bottom - 23).shadow(false),
            &self.caption,
        );
        fresh
    }

    /// The reading that is on show.
    pub fn reading(&self) -> Option<Reading> {
        self.reading
    }

    fn restart(&mut self, now: Usage, has_settled: bool) {
        (self.start, self.last_frame) = (now, now.elapsed);
        (self.frames, self.has_settled) = (0, has_settled);
    }

    fn read(&mut self, now: Usage, job: &mut Job) {
        let mean = |end: u32, start: u32| Ticks(end.wrapping_sub(start) / self.frames);
        let period = mean(now.elapsed, self.start.elapsed);
        let cpu = Ticks(period.0.saturating_sub(mean(now.idle, self.start.idle).0));
        let job = rdpq::estimate(job);
        let reading = Reading {
            period,
            cpu,
            rsp: mean(now.rsp, self.start.rsp),
            job,
            console: job.max(Estimate::of_ares(cpu.millis(), cost::CPU_BESIDE_RCP)),
        };
        self.caption = alloc::format!("{reading}").replacen(", console", "\nconsole", 1);
        self.reading = Some(reading);
    }
}

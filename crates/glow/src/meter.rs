//! An overlay that tells where a frame's time goes.

use core::fmt;

use rcp::cost::{self, Estimate};
use rcp::{Job, Rgba16, Rgba32, Target, Ticks, Usage};

use crate::{Painter, Text};

/// A reading is the mean of this many frames, which keeps it steady enough to read.
const FRAMES: u32 = 24;
/// Taking a reading holds a frame up, and the next ones hurry to refill the display's queue. So
/// this many are left out.
const SETTLING_FRAMES: u32 = 6;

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
    start: Usage,
    last_frame: u32,
    frames: u32,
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
            last_frame: start.elapsed,
            frames: 0,
            reading: None,
            caption: "measuring".into(),
        }
    }

    /// Adds the overlay to `job`, which should hold all of the frame. Every 30th call takes a new
    /// reading and returns it. That call prices the job, which takes time that the readings leave out
    /// and may drop a frame.
    pub fn draw<'a>(
        &mut self,
        job: &mut Job<'a>,
        screen: impl Into<Target<'a, Rgba16>>,
    ) -> Option<Reading> {
        let (screen, now) = (screen.into(), (self.usage)());
        let since_last = Ticks(now.elapsed.wrapping_sub(self.last_frame));
        (self.last_frame, self.frames) = (now.elapsed, self.frames + 1);
        let mut fresh = None;
        if since_last > Ticks::from_millis(500) {
            // The overlay has been off.
            self.frames = 0;
        } else if self.frames == SETTLING_FRAMES {
            self.start = now;
        } else if self.frames == SETTLING_FRAMES + FRAMES {
            fresh = Some(self.read(now, job));
            (self.last_frame, self.frames) = ((self.usage)().elapsed, 0);
        }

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

    fn read(&mut self, now: Usage, job: &mut Job) -> Reading {
        let mean = |end: u32, start: u32| Ticks(end.wrapping_sub(start) / FRAMES);
        let period = mean(now.elapsed, self.start.elapsed);
        let cpu = Ticks(period.0.saturating_sub(mean(now.idle, self.start.idle).0));
        let reading = Reading {
            period,
            cpu,
            rsp: mean(now.rsp, self.start.rsp),
            console: rdpq::estimate(job).max(Estimate::of_ares(cpu.millis(), cost::CPU_BESIDE_RCP)),
        };
        self.caption = alloc::format!("{reading}").replacen(", console", "\nconsole", 1);
        *self.reading.insert(reading)
    }
}

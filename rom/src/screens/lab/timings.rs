//! Means of the frames' times, steady enough to read.

use core::fmt;

use rcp::Ticks;

/// A new reading appears after this long.
const PERIOD: Ticks = Ticks::from_millis(500);

#[derive(Clone, Copy, Default)]
pub struct Timings {
    /// From the sums to the 16-bit picture.
    pub conversion: Ticks,
    /// From one frame to the next, waiting for the screen included.
    pub frame: Ticks,
    /// What the CPU spends on the flares.
    pub cpu: Ticks,
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            conversion,
            frame,
            cpu,
        } = self;
        write!(
            f,
            "conversion {conversion} ms, frame {frame} ms, CPU {cpu} ms"
        )
    }
}

#[derive(Default)]
pub struct Meter {
    sums: Timings,
    frames: u32,
    pub reading: Option<Timings>,
}

impl Meter {
    /// Counts a frame, and gives the new reading if that completes one.
    pub fn add(&mut self, timings: Timings) -> Option<Timings> {
        self.sums.conversion += timings.conversion;
        self.sums.frame += timings.frame;
        self.sums.cpu += timings.cpu;
        self.frames += 1;
        if self.sums.frame < PERIOD {
            return None;
        }
        let Self { sums, frames, .. } = core::mem::take(self);
        let mean = |sum: Ticks| Ticks(sum.0 / frames);
        self.reading = Some(Timings {
            conversion: mean(sums.conversion),
            frame: mean(sums.frame),
            cpu: mean(sums.cpu),
        });
        self.reading
    }
}

//! Time as the CPU's counter tells it.

use core::fmt;
use core::ops::{Add, AddAssign};
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// A duration of up to 91 seconds. It displays as milliseconds: `1.15`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticks(pub u32);

impl Ticks {
    /// The counter runs at half the CPU's clock.
    pub const PER_SECOND: u32 = 46_875_000;

    /// That many milliseconds.
    #[inline]
    pub const fn from_millis(millis: u32) -> Self {
        Self(millis * (Self::PER_SECOND / 1000))
    }

    /// The duration in whole microseconds.
    pub const fn micros(self) -> u32 {
        (self.0 as u64 * 1_000_000 / Self::PER_SECOND as u64) as u32
    }

    /// The duration in milliseconds.
    pub fn millis(self) -> f32 {
        self.0 as f32 / (Self::PER_SECOND / 1000) as f32
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl fmt::Display for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.micros() + 5) / 10;
        write!(f, "{}.{:02}", hundredths / 100, hundredths % 100)
    }
}

/// Running totals of where a runtime's time goes, in [`Ticks`]. Each wraps, so take differences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// All of it.
    pub elapsed: u32,
    /// The CPU was waiting for the screen or for a job.
    pub idle: u32,
    /// The RSP was running a job's commands, which may wait for the RDP.
    pub rsp: u32,
}

/// Times a part of a job while the CPU does something else: see [`Job::timed`](crate::Job::timed).
#[derive(Debug, Default)]
pub struct Stopwatch {
    started: AtomicU32,
    last: AtomicU32,
}

impl Stopwatch {
    /// One that has measured nothing yet, for a `static`.
    pub const fn new() -> Self {
        Self {
            started: AtomicU32::new(0),
            last: AtomicU32::new(0),
        }
    }

    /// The latest finished measurement.
    pub fn last(&self) -> Ticks {
        Ticks(self.last.load(Relaxed))
    }

    /// For back ends: the timed part begins at `counter`.
    #[inline]
    pub fn start(&self, counter: u32) {
        self.started.store(counter, Relaxed);
    }

    /// For back ends: the timed part ends at `counter`.
    #[inline]
    pub fn stop(&self, counter: u32) {
        let started = self.started.load(Relaxed);
        self.last.store(counter.wrapping_sub(started), Relaxed);
    }
}

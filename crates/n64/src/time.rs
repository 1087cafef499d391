//! The clock, which runs at the same pace on every TV standard.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
use core::time::Duration;

pub use rcp::{Ticks, Usage};

use crate::cpu::{self, cop0};
use crate::interrupt::Shared;

/// Often enough to see every wrap of the counter, and to notice a stuck RCP soon.
const TIMER_PERIOD: Ticks = Ticks::from_millis(250);

static LAST_SEEN: Shared<u64> = Shared::new(0);

static IDLE: Total = Total::new();
pub(crate) static IN_AUDIO: Total = Total::new();
pub(crate) static ON_RSP: Total = Total::new();

/// A wrapping sum of ticks, which either the program or one interrupt adds to.
pub(crate) struct Total(AtomicU32);

impl Total {
    const fn new() -> Self {
        Self(AtomicU32::new(0))
    }

    fn get(&self) -> u32 {
        self.0.load(Relaxed)
    }

    #[inline]
    pub fn add(&self, ticks: u32) {
        self.0.store(self.get().wrapping_add(ticks), Relaxed);
    }
}

/// Where the time has gone so far: for `glow::Meter`.
pub fn usage() -> Usage {
    Usage {
        elapsed: counter(),
        idle: IDLE.get(),
        rsp: ON_RSP.get(),
    }
}

/// Counts the time in `wait` as idle, but for the sound that is mixed meanwhile.
#[inline]
pub(crate) fn idle<R>(wait: impl FnOnce() -> R) -> R {
    let outside_audio = || critical_section::with(|_| counter().wrapping_sub(IN_AUDIO.get()));
    let start = outside_audio();
    let result = wait();
    IDLE.add(outside_audio().wrapping_sub(start));
    result
}

/// The CPU's counter, which wraps every 91 seconds.
#[inline]
pub fn counter() -> u32 {
    cpu::read::<{ cop0::COUNT }>()
}

/// How long `work` takes, if under 91 seconds.
#[inline]
pub fn measure(work: impl FnOnce()) -> Ticks {
    let start = counter();
    work();
    Ticks(counter().wrapping_sub(start))
}

/// Polls `ready` for at most `limit`, and tells whether it came true.
#[inline]
#[must_use]
pub fn wait_until(limit: Ticks, mut ready: impl FnMut() -> bool) -> bool {
    let start = counter();
    loop {
        // Read first: an interrupt between the two must not look like a time-out.
        let late = counter().wrapping_sub(start) > limit.0;
        if ready() {
            return true;
        }
        if late {
            return false;
        }
    }
}

/// A moment since power-on. It never wraps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(u64);

impl Instant {
    /// The present.
    pub fn now() -> Self {
        LAST_SEEN.with(|last| {
            *last += u64::from(counter().wrapping_sub(*last as u32));
            Self(*last)
        })
    }

    /// The time since then.
    pub fn elapsed(self) -> Duration {
        // A tick is 64/3 ns.
        Duration::from_nanos((Self::now().0 - self.0) * 64 / 3)
    }

    /// The time from `earlier` to this, up to 91 seconds.
    pub fn ticks_since(self, earlier: Self) -> Ticks {
        Ticks(
            self.0
                .saturating_sub(earlier.0)
                .try_into()
                .unwrap_or(u32::MAX),
        )
    }
}

#[inline(never)]
pub(crate) fn on_timer() {
    let now = Instant::now().0 as u32;
    cpu::write::<{ cop0::COMPARE }>(now.wrapping_add(TIMER_PERIOD.0));
}

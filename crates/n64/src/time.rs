//! The clock, which runs at the same pace on every TV standard.

use core::time::Duration;

pub use rcp::Ticks;

use crate::cpu::{self, cop0};
use crate::interrupt::Shared;

/// Often enough to see every wrap of the counter, and to notice a stuck RCP soon.
const TIMER_PERIOD: Ticks = Ticks::from_millis(250);

static LAST_SEEN: Shared<u64> = Shared::new(0);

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

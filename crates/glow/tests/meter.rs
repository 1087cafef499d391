//! The meter, on a clock that the test winds.

use std::cell::Cell;

use glow::{Meter, Reading};
use rcp::{Job, Ticks, Usage};

thread_local! {
    /// It starts just before the counter wraps.
    static CLOCK: Cell<Usage> = const { Cell::new(Usage { elapsed: !0, idle: !0, rsp: !0 }) };
}

/// The readings of frames that each take `millis`: a quarter of it on the CPU, and half on the RSP.
fn readings(meter: &mut Meter, frames: u32, millis: u32) -> Vec<Reading> {
    let frame = |_| {
        let (now, period) = (CLOCK.get(), Ticks::from_millis(millis).0);
        CLOCK.set(Usage {
            elapsed: now.elapsed.wrapping_add(period),
            idle: now.idle.wrapping_add(period / 4 * 3),
            rsp: now.rsp.wrapping_add(period / 2),
        });
        meter.count(&mut Job::new())
    };
    (0..frames).filter_map(frame).collect()
}

#[test]
fn fast_and_slow_frames_are_read_and_a_pause_is_left_out() {
    for (millis, frames, count) in [(20, 100, 4), (200, 10, 2), (1200, 9, 2)] {
        let mut meter = Meter::new(|| CLOCK.get());
        let mut all = readings(&mut meter, frames, millis);
        assert_eq!(all.len(), count, "at {millis} ms");
        all.extend(readings(&mut meter, frames / 8, millis));
        assert_eq!(readings(&mut meter, 1, 30 * millis), []);
        all.extend(readings(&mut meter, frames, millis));
        assert!(all.len() >= 2 * count, "at {millis} ms");
        for reading in all {
            let expected = [millis, millis / 4, millis / 2].map(Ticks::from_millis);
            assert_eq!([reading.period, reading.cpu, reading.rsp], expected);
            assert!(reading.console.expected_millis > reading.cpu.millis());
        }
    }
}

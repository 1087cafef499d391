//! The CPU back end against the plain pipeline, over seeded random states.

use sst1::random::{Modes, Random};
use sst1::{Cpu, Plain, Sst1};

use crate::results;

/// Compares after every few batches, since looking makes a back end finish its deferred work.
fn compare(seed: u64, (width, height): (u16, u16), modes: Modes, backend: Cpu) {
    let mut random = Random::new(seed, width, height, modes);
    let mut plain = Sst1::new(random.config(), Plain).unwrap();
    let mut fast = Sst1::new(random.config(), backend).unwrap();
    for (round, batches) in [0, 1, 1, 1, 1, 2, 2, 4, 8, 20].into_iter().enumerate() {
        let mut write = |address, data| {
            plain.write(address, data);
            fast.write(address, data);
        };
        if round == 0 {
            random.opening(&mut write);
        }
        for _ in 0..batches {
            random.batch(&mut write);
        }
        let (expected, found) = (results(&mut plain), results(&mut fast));
        assert_eq!(found.0, expected.0, "seed {seed}, round {round}");
        for (name, (found, expected)) in ["front", "back", "aux"]
            .iter()
            .zip(found.1.iter().zip(&expected.1))
        {
            let wrong = found
                .iter()
                .zip(expected)
                .position(|(found, expected)| found != expected);
            assert_eq!(
                wrong, None,
                "seed {seed}, round {round}: index of a wrong {name} pixel"
            );
        }
    }
}

#[test]
fn common_states_match() {
    (0..150).for_each(|seed| compare(seed, (100, 40), Modes::Common, Cpu::default()));
}

#[test]
fn any_states_match() {
    (1000..1250).for_each(|seed| compare(seed, (72, 40), Modes::Any, Cpu::default()));
}

#[test]
fn large_screens_match() {
    compare(2000, (320, 240), Modes::Common, Cpu::default());
    compare(2001, (960, 50), Modes::Any, Cpu::default());
}

#[test]
fn the_immediate_back_end_matches() {
    (3000..3040).for_each(|seed| compare(seed, (72, 40), Modes::Any, Cpu::immediate()));
}

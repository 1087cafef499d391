//! The CPU back end against the plain pipeline, over seeded random states.

use sst1::random::{Modes, Random};
use sst1::{Cpu, Plain, Sst1, reg};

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

/// Opaque triangles over a noisy depth buffer, with nothing between them that ends their wait.
#[test]
fn deferred_lists_overflow_into_the_same_frame() {
    for (batches_in_a_state, (width, height)) in [(1, (200, 100)), (400, (24, 8)), (30, (200, 100))]
    {
        let mut random = Random::new(batches_in_a_state, width, height, Modes::Common);
        let mut writes = Vec::new();
        random.opening(&mut |address, data| writes.push((address, data)));
        let mut noise = fastrand::Rng::with_seed(4);
        writes.push((reg::LFB_MODE, 15));
        for (y, x) in (0..u32::from(height)).flat_map(|y| (0..128).map(move |x| (y, x))) {
            writes.push((reg::LFB + y * 2048 + x * 4, noise.u32(..)));
        }
        for batch in 0..400 {
            random.batch(&mut |address, data| match address {
                reg::FBZ_MODE => writes.push((address, 0x330)),
                reg::FBZ_COLOR_PATH => writes.push((address, 0xC00_0001)),
                // Flat depths stay in range, so no pixel takes the general path.
                _ if [0, reg::D_DX, reg::D_DY].contains(&address.wrapping_sub(reg::START_Z)) => {}
                ..=reg::FTRIANGLE_CMD => writes.push((address, data)),
                reg::COLOR0 | reg::TEXTURE_MODE..=reg::TEX_BASE_ADDR
                    if batch % batches_in_a_state == 0 =>
                {
                    writes.push((address, data))
                }
                _ => writes.push((reg::START_Z, noise.u32(..1 << 28))),
            });
        }
        let mut plain = Sst1::new(random.config(), Plain).unwrap();
        let mut fast = Sst1::new(random.config(), Cpu::default()).unwrap();
        for (address, data) in writes {
            plain.write(address, data);
            fast.write(address, data);
        }
        assert!(
            results(&mut fast) == results(&mut plain),
            "{batches_in_a_state} batches in a state"
        );
    }
}

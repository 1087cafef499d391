//! The Voodoo's fast paths against its plain pipeline, on this CPU and its cache.

use alloc::boxed::Box;

use sst1::random::{Modes, Random};
use sst1::{Backend, Counters, Cpu, Plain, Sst1};

use crate::shell::{Check, Outcome};

pub const CHECKS: &[Check] = &[Check {
    name: "sst1/cpu_matches_plain",
    run: |_| {
        for (seed, modes) in [(1, Modes::Common), (2, Modes::Any)] {
            let expected = draw(seed, modes, Box::new(Plain))?;
            let found = draw(seed, modes, Box::new(Cpu::default()))?;
            ensure!(
                found == expected,
                "seed {seed} gives {found:x?}, not {expected:x?}"
            );
        }
        Ok(())
    },
}];

/// The CRCs of colour and aux after every few batches, folded into one, and the counters.
fn draw(seed: u64, modes: Modes, backend: Box<dyn Backend>) -> Outcome<(u32, Counters)> {
    let mut random = Random::new(seed, 64, 32, modes);
    let mut chip = Sst1::new(random.config(), backend)?;
    random.opening(&mut writer(&mut chip));
    let mut digest = 0u32;
    for batch in 0..60 {
        random.batch(&mut writer(&mut chip));
        if batch % 4 == 3 {
            digest =
                digest.rotate_left(1) ^ chip.front().crc32() ^ chip.aux().crc32().rotate_left(16);
        }
    }
    Ok((digest, chip.counters()))
}

/// One closure for all callers, since a write is inlined.
fn writer(chip: &mut Sst1<Box<dyn Backend>>) -> impl FnMut(u32, u32) {
    |address, data| chip.write(address, data)
}

//! The Voodoo's RSP back end against the plain pipeline.

use alloc::vec;

use sst1::random::{Modes, Random};
use sst1::{Backend, Changes, Config, Fill, Memory, Plain, Sst1, State, Triangle};
use sst1_rsp::{RspBackend, Statistics};

use crate::shell::{Check, Outcome};

pub const CHECKS: &[Check] = &[
    Check {
        name: "voodoo_rsp/common states",
        run: |_| random_traces(0..4, (70, 25), Modes::Common, 60),
    },
    Check {
        name: "voodoo_rsp/any states",
        run: |_| random_traces(100..102, (40, 24), Modes::Any, 25),
    },
    Check {
        name: "voodoo_rsp/wide strips",
        run: |_| random_traces(200..201, (320, 9), Modes::Common, 60),
    },
];

const GUARD: u8 = 0xC3;
const GUARD_BYTES: usize = 2048;
/// Small enough for the random textures to evict each other.
const TEXTURE_BUDGET: usize = 160 << 10;

/// Takes a checksum of all frame memory, what no plane uses included, whenever the chip finishes.
struct Summed<B> {
    backend: B,
    checksum: u32,
}

impl<B: Backend> Backend for Summed<B> {
    fn changed(&mut self, memory: &mut Memory, state: &State, changes: &Changes) {
        self.backend.changed(memory, state, changes);
    }

    fn triangle(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        self.backend.triangle(memory, state, triangle);
    }

    fn fill(&mut self, memory: &mut Memory, fill: &Fill) {
        self.backend.fill(memory, fill);
    }

    fn finish(&mut self, memory: &mut Memory) {
        self.backend.finish(memory);
        self.checksum = crc32fast::hash(bytemuck::cast_slice(memory.frame.pixels()));
    }
}

fn chip<B: Backend>(config: Config, backend: B) -> Outcome<Sst1<Summed<B>>> {
    Ok(Sst1::new(
        config,
        Summed {
            backend,
            checksum: 0,
        },
    )?)
}

fn random_traces(
    seeds: core::ops::Range<u64>,
    size: (u16, u16),
    modes: Modes,
    least_percent: u32,
) -> Outcome {
    let (mut rsp, mut cpu) = (0, 0);
    for seed in seeds {
        let statistics = random_trace(seed, size, modes)?;
        (rsp, cpu) = (rsp + statistics.rsp_pixels, cpu + statistics.cpu_pixels);
        ensure!(
            statistics.rsp_fill_pixels > 0 || !size.0.is_multiple_of(4),
            "the RSP filled nothing"
        );
    }
    ensure!(
        cpu > 0 && 100 * rsp >= least_percent * (rsp + cpu),
        "the RSP drew {rsp} pixels and the CPU {cpu}"
    );
    Ok(())
}

fn random_trace(seed: u64, (width, height): (u16, u16), modes: Modes) -> Outcome<Statistics> {
    let mut random = Random::new(seed, width, height, modes);
    let mut expected = chip(random.config(), Plain)?;
    // The heap puts these on either side of all that the RSP writes.
    let below = vec![GUARD; GUARD_BYTES];
    let mut found = chip(
        random.config(),
        RspBackend::with_texture_budget(TEXTURE_BUDGET),
    )?;
    let above = vec![GUARD; GUARD_BYTES];

    for (round, batches) in [0, 2, 6, 12, 12].into_iter().enumerate() {
        let mut write = |address, data| {
            expected.write(address, data);
            found.write(address, data);
        };
        if round == 0 {
            random.opening(&mut write);
        }
        (0..batches).for_each(|_| random.batch(&mut write));
        let counters = (found.counters(), expected.counters());
        ensure!(
            found.backend().checksum == expected.backend().checksum,
            "seed {seed}, round {round}: the frames differ"
        );
        ensure!(
            counters.0 == counters.1,
            "seed {seed}, round {round}: counted {counters:?}"
        );
    }
    let guards = core::hint::black_box([below, above]);
    ensure!(
        guards.iter().flatten().all(|&byte| byte == GUARD),
        "seed {seed}: the RSP wrote outside its memory"
    );
    Ok(found.backend().backend.statistics())
}

//! The Voodoo's RSP back end against the plain pipeline.

use rcp::{Rgb565, Surface};
use sst1::random::{Modes, Random};
use sst1::{Backend, Changes, Config, Fill, Memory, Plain, Sst1, State, Triangle, reg};
use sst1_rsp::{RspBackend, Statistics};

use crate::shell::{Check, Outcome, Shell, compact};

pub const CHECKS: &[Check] = &[
    Check {
        name: "voodoo_rsp/common states",
        run: |_| random_traces(0..4, (70, 25), Modes::Common, 75),
    },
    Check {
        name: "voodoo_rsp/any states",
        run: |_| random_traces(100..102, (40, 24), Modes::Any, 75),
    },
    Check {
        name: "voodoo_rsp/scrambled states",
        run: |_| random_traces(300..304, (40, 24), Modes::Scrambled, 75),
    },
    Check {
        name: "voodoo_rsp/wide strips",
        run: |_| random_traces(200..201, (320, 9), Modes::Common, 75),
    },
    Check {
        name: "voodoo_rsp/single pixels",
        run: |_| single_pixels(),
    },
    Check {
        name: "voodoo_rsp/sharing the RSP",
        run: sharing_the_rsp,
    },
];

const GUARD: u16 = 0xC3C3;
const GUARD_PIXELS: usize = 1024;
/// Small enough for the random textures to evict each other.
const TEXTURE_BUDGET: usize = 160 << 10;

/// Moves the planes further into frame memory, so that guard pixels lie directly before the first
/// and after the last. They also fill the padding after each row and plane, where the checksum
/// covers them. It looks at the memory whenever the chip finishes.
struct Guarded<B> {
    backend: B,
    has_guards: bool,
    guards_are_whole: bool,
    /// Of all frame memory, the gaps between the planes included.
    checksum: u32,
}

impl<B> Guarded<B> {
    fn lay_guards(&mut self, memory: &mut Memory) {
        if !core::mem::replace(&mut self.has_guards, true) {
            memory.frame.pixels_mut().fill(GUARD);
        }
    }
}

fn moved(state: &State) -> State {
    let mut state = state.clone();
    state.target.color += GUARD_PIXELS;
    state.target.aux += GUARD_PIXELS;
    state
}

impl<B: Backend> Backend for Guarded<B> {
    fn changed(&mut self, memory: &mut Memory, state: &State, changes: &Changes) {
        self.lay_guards(memory);
        self.backend.changed(memory, &moved(state), changes);
    }

    fn triangle(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        self.backend.triangle(memory, &moved(state), triangle);
    }

    fn rotates_stipple(&self) -> bool {
        // Both back ends here can, and the chip would draw in the planes' old places.
        true
    }

    fn fill(&mut self, memory: &mut Memory, fill: &Fill) {
        self.lay_guards(memory);
        let moved = Fill {
            color: fill
                .color
                .map(|(plane, pattern)| (plane + GUARD_PIXELS, pattern)),
            aux: fill.aux.map(|(plane, value)| (plane + GUARD_PIXELS, value)),
            ..fill.clone()
        };
        self.backend.fill(memory, &moved);
    }

    fn is_concurrent(&self) -> bool {
        // Both must get the LFB's pixels, or the chip would store them in the planes' old places.
        true
    }

    fn write_pixel(&mut self, memory: &mut Memory, index: usize, value: u16) {
        self.backend
            .write_pixel(memory, index + GUARD_PIXELS, value);
    }

    fn finish(&mut self, memory: &mut Memory) {
        self.backend.finish(memory);
        let pixels = memory.frame.pixels();
        let (before, after) = (pixels.iter(), pixels.iter().rev());
        let mut guards = before.take(GUARD_PIXELS).chain(after.take(GUARD_PIXELS));
        self.guards_are_whole = guards.all(|&pixel| pixel == GUARD);
        self.checksum = compact::crc32(bytemuck::cast_slice(pixels));
    }
}

fn chip<B: Backend>(mut config: Config, backend: B) -> Outcome<Sst1<Guarded<B>>> {
    config.frame_bytes += 2 * GUARD_PIXELS * size_of::<u16>();
    let guarded = Guarded {
        backend,
        has_guards: false,
        guards_are_whole: false,
        checksum: 0,
    };
    Ok(Sst1::new(config, guarded)?)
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
            statistics.rsp_fill_pixels > 0 && statistics.cpu_fill_pixels == 0,
            "the RSP did not do every fill"
        );
    }
    ensure!(
        100 * rsp >= least_percent * (rsp + cpu),
        "the RSP drew {rsp} pixels and the CPU {cpu}"
    );
    Ok(())
}

fn random_trace(seed: u64, (width, height): (u16, u16), modes: Modes) -> Outcome<Statistics> {
    let mut random = Random::new(seed, width, height, modes);
    let mut expected = chip(random.config(), Plain)?;
    let mut found = chip(
        random.config(),
        RspBackend::with_texture_budget(TEXTURE_BUDGET),
    )?;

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
            found.backend().guards_are_whole,
            "seed {seed}, round {round}: the RSP wrote outside the planes"
        );
        ensure!(
            found.backend().checksum == expected.backend().checksum,
            "seed {seed}, round {round}: the frames differ"
        );
        ensure!(
            counters.0 == counters.1,
            "seed {seed}, round {round}: counted {counters:?}"
        );
    }
    Ok(found.backend().backend.statistics())
}

/// LFB writes to colour and depth between fills, down to the planes' first and last pixels.
fn single_pixels() -> Outcome {
    let mut random = Random::new(6, 64, 32, Modes::Common);
    let mut expected = chip(random.config(), Plain)?;
    let mut found = chip(random.config(), RspBackend::new())?;
    let mut write = |address, data| {
        expected.write(address, data);
        found.write(address, data);
    };
    random.opening(&mut write);
    write(reg::CLIP_LEFT_RIGHT, 20 << 16 | 30);
    // RGB565 with depth: one pixel of each plane for a word.
    write(reg::LFB_MODE, 12);
    let mut rng = fastrand::Rng::with_seed(6);
    for count in [1, 31, 32, 33, 200] {
        write(reg::FASTFILL_CMD, 0);
        let mut pixel = |x: u32, y: u32, data| write(reg::LFB + 4 * (1024 * y + x), data);
        (0..count).for_each(|_| pixel(rng.u32(..64), rng.u32(..32), rng.u32(..)));
        pixel(0, 0, rng.u32(..));
        pixel(63, 31, rng.u32(..));
    }
    write(reg::FASTFILL_CMD, 0);
    ensure!(
        found.backend().guards_are_whole,
        "the RSP wrote outside the planes"
    );
    ensure!(
        found.backend().checksum == expected.backend().checksum,
        "the frames differ"
    );
    Ok(())
}

/// Two cards and the job queue take turns with the RSP, and neither card finishes in between.
fn sharing_the_rsp(shell: &mut Shell) -> Outcome {
    const BLUE: Rgb565 = Rgb565(0x001F);
    let mut random = Random::new(5, 64, 16, Modes::Common);
    let backend = || RspBackend::with_texture_budget(TEXTURE_BUDGET);
    let mut expected = chip(random.config(), Plain)?;
    let mut cards = [
        chip(random.config(), backend())?,
        chip(random.config(), backend())?,
    ];
    let mut picture = Surface::new(16, 4);
    picture.pixels_mut().fill(BLUE);
    for round in 0..12 {
        let mut write = |address, data| {
            expected.write(address, data);
            cards.iter_mut().for_each(|card| card.write(address, data));
        };
        match round {
            0 => random.opening(&mut write),
            _ => random.batch(&mut write),
        }
        let mut screen = Surface::new(16, 4);
        sst1_rsp::present(&mut shell.queue, &picture, &screen)?;
        let converted = rsp::twin::convert_565(BLUE);
        ensure!(
            screen.pixels() == [converted; 64],
            "the job of round {round} did not run"
        );
    }
    let expected = (expected.counters(), expected.backend().checksum);
    for card in &mut cards {
        let found = (card.counters(), card.backend().checksum);
        ensure!(
            found == expected,
            "a card has {found:x?}, not {expected:x?}"
        );
        ensure!(
            card.backend().backend.statistics().rsp_pixels > 0,
            "the RSP drew nothing"
        );
    }
    Ok(())
}

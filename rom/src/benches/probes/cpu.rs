//! What memory costs the CPU, in its own cycles an access. The loops add under half a cycle.

use alloc::vec;
use alloc::vec::Vec;

use n64::time;
use rcp::cache;
use rcp::cost::{self, Range};

use crate::shell::{Outcome, Report, Shell};

const LINE_WORDS: usize = cache::LINE_BYTES / 4;
/// This much memory fits either cache, with room to spare for the loop's own.
const FITS_BYTES: usize = 4 << 10;
/// This much fits neither, so that a sweep finds nothing left of the one before.
const OVERFLOWS_BYTES: usize = 32 << 10;
const INSTRUCTION_LINE_BYTES: usize = 32;

pub fn memory(_: &mut Shell, report: &mut Report) -> Outcome {
    let mut memory = vec![0u32; OVERFLOWS_BYTES / 4];
    let cached = memory.as_mut_ptr();
    let uncached = cache::uncached(cached);
    let rows: [(_, _, _, Sweep, _); 5] = [
        (
            "cpu_memory_hit",
            cached,
            FITS_BYTES,
            sweep::<false>,
            cost::CACHE_HIT,
        ),
        (
            "cpu_memory_clean_miss",
            cached,
            OVERFLOWS_BYTES,
            sweep::<false>,
            cost::CLEAN_MISS,
        ),
        (
            "cpu_memory_dirty_miss",
            cached,
            OVERFLOWS_BYTES,
            sweep::<true>,
            cost::DIRTY_MISS,
        ),
        (
            "cpu_memory_direct_read",
            uncached,
            FITS_BYTES,
            sweep::<false>,
            cost::UNCACHED_READ,
        ),
        (
            "cpu_memory_direct_write",
            uncached,
            FITS_BYTES,
            sweep::<true>,
            cost::UNCACHED_WRITE,
        ),
    ];
    for (name, start, bytes, sweep, predicted) in rows {
        cache::flush_all();
        // SAFETY: both addresses are `memory`'s, and none of it is left in the cache.
        let run = || unsafe { sweep(start, bytes) };
        add(
            report,
            name,
            bytes / cache::LINE_BYTES,
            0.0,
            predicted,
            &run,
        );
    }

    // A branch and its delay slot lead from each line of the instruction cache to the next.
    const TO_NEXT_LINE: u32 = 0x1000_0007;
    const RETURN: u32 = 0x03E0_0008;
    let lines = OVERFLOWS_BYTES / INSTRUCTION_LINE_BYTES;
    for (line, number) in memory.chunks_mut(INSTRUCTION_LINE_BYTES / 4).zip(1..) {
        line[0] = if number < lines { TO_NEXT_LINE } else { RETURN };
    }
    cache::write_back(&memory);
    // SAFETY: the words are a function that only returns. The instruction cache holds no older
    // code from these addresses: the program has run through far more than it holds since then.
    let chain: extern "C" fn() = unsafe { core::mem::transmute(memory.as_ptr()) };
    add(
        report,
        "cpu_memory_code_miss",
        lines,
        2.0,
        cost::INSTRUCTION_MISS,
        &|| chain(),
    );
    Ok(())
}

/// Adds the row for `run`, which makes `accesses` accesses and spends `overhead` cycles on each.
fn add(
    report: &mut Report,
    name: &'static str,
    accesses: usize,
    overhead: f32,
    predicted: Range,
    run: &dyn Fn(),
) {
    run();
    // The counter ticks every second cycle.
    let cycles = |_| 2.0 * time::measure(run).0 as f32 / accesses as f32 - overhead;
    let samples: Vec<_> = (0..report.console_runs()).map(cycles).collect();
    report.console_only(name, "cycles", samples, Some(predicted));
}

type Sweep = unsafe fn(*mut u32, usize);

/// Loads or stores a word of each cache line, sixteen in a row.
///
/// # Safety
/// The caller owns `bytes` bytes from `start`, a multiple of sixteen lines.
unsafe fn sweep<const STORES: bool>(start: *mut u32, bytes: usize) {
    for group in 0..bytes / (16 * cache::LINE_BYTES) {
        for line in 0..16 {
            // SAFETY: the word is inside the caller's memory.
            unsafe {
                let word = start.add((16 * group + line) * LINE_WORDS);
                match STORES {
                    true => word.write_volatile(0),
                    false => _ = word.read_volatile(),
                }
            }
        }
    }
}

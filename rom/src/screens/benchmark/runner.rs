//! Running one benchmark: in each of its passes, on a heap that starts where the pass wants it.

use alloc::collections::LinkedList;
use alloc::vec::Vec;
use core::hint::black_box;

use n64::println;
use n64::rdp::Counters;
use n64::time::Instant;
use rcp::{Backend, Job, Rgba16, Surface, cache};
use rdpq::{Combiner, Rdpq};
use rsp::Kernels;

use crate::shell::report::{HEAP_OFFSETS, Platform};
use crate::shell::{Bench, Report, Shell};

/// Larger than any gap that the shell's own allocations leave.
const OPEN_HEAP_BYTES: usize = 256 << 10;

/// Tells a console from an emulator by whether its RDP takes time.
pub fn platform(shell: &mut Shell) -> Platform {
    const SIDE: u16 = 64;
    let (surface, mut job) = (Surface::<Rgba16>::new(SIDE, SIDE), Job::new());
    let mut rdpq = Rdpq::attach(&mut job, &surface);
    rdpq.mode_combiner(Combiner::FLAT);
    rdpq.fill_rectangle(0, 0, SIDE.into(), SIDE.into());
    shell.queue.finish();
    Counters::reset();
    shell.queue.submit(job).wait();
    // In this mode no RDP draws more than a pixel a cycle.
    if Counters::read().pipe_busy >= u32::from(SIDE * SIDE) {
        Platform::Console
    } else if Kernels::probe(&mut shell.queue) == Kernels::FAST {
        Platform::Ares
    } else {
        Platform::OtherEmulator
    }
}

/// Adds the benchmark's rows to `report`. Tells whether it ran to its end, which Start prevents.
pub fn measure(shell: &mut Shell, bench: &Bench, report: &mut Report) -> bool {
    let (first_row, began) = (report.rows.len(), Instant::now());
    let mut outcome = Ok(());
    for pass in 0..bench.passes {
        rcp::spare::release();
        let _filler = fill_heap_up_to(pass * cache::SIZE_BYTES / HEAP_OFFSETS);
        report.pass = pass;
        outcome = (bench.run)(shell, report);
        shell.queue.finish();
        if shell.start_pressed() {
            return false;
        }
        if outcome.is_err() {
            break;
        }
    }
    if let Err(failure) = &outcome {
        println!("WRONG {}: {failure}", bench.name);
        if report.rows.len() == first_row {
            report.not_run(bench.name);
        }
    }
    for row in &mut report.rows[first_row..] {
        row.right = (bench.is_checked || outcome.is_err()).then_some(outcome.is_ok());
    }
    println!("ran {} in {} ms", bench.name, began.elapsed().as_millis());
    true
}

/// Takes the heap's gaps and then its open end, a cache line at a time, until the next allocation
/// will start `offset` bytes into the data cache. What ran before then has no say in the layout.
fn fill_heap_up_to(offset: usize) -> LinkedList<u8> {
    let probe = Vec::<u8>::with_capacity(OPEN_HEAP_BYTES);
    let open_end = black_box(probe.as_ptr()).addr();
    drop(probe);
    let start = (open_end + cache::LINE_BYTES).next_multiple_of(cache::SIZE_BYTES) + offset;
    let mut lines = LinkedList::new();
    let is_last = |line: &u8| (&raw const *line).addr() >= start - cache::LINE_BYTES;
    while !lines.back().is_some_and(is_last) {
        lines.push_back(0);
    }
    lines
}

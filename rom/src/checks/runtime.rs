//! Checks of the runtime itself.

use alloc::vec::Vec;
use core::hint::black_box;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use n64::rsp::Rsp;
use n64::time::{self, Instant, Ticks};
use n64::{Audio, AudioSource, Machine, StereoSample, Tv, cartridge, heap};
use rcp::{Aligned, Backend, Buffer, Job, Program, Rgba16};

use crate::shell::{Check, Outcome, Shell};

pub const CHECKS: &[Check] = &[
    Check {
        name: "runtime/interrupts keep registers",
        run: interrupts_keep_registers,
    },
    Check {
        name: "runtime/floats never trap",
        run: floats_never_trap,
    },
    Check {
        name: "runtime/heap",
        run: heap_places_and_frees,
    },
    Check {
        name: "runtime/copies",
        run: copies_of_any_shape,
    },
    Check {
        name: "runtime/steady jobs",
        run: steady_jobs_reuse_their_lists,
    },
    Check {
        name: "runtime/jobs give memory back",
        run: jobs_give_memory_back,
    },
    Check {
        name: "runtime/dmem waits",
        run: dmem_is_read_only_when_halted,
    },
    Check {
        name: "runtime/cartridge",
        run: cartridge_reads_at_any_offset,
    },
    Check {
        name: "runtime/files",
        run: files_are_found_and_read,
    },
    Check {
        name: "runtime/no save",
        run: there_is_no_save,
    },
    Check {
        name: "runtime/field rate",
        run: field_rate,
    },
    Check {
        name: "runtime/flip order",
        run: frames_appear_in_order,
    },
    Check {
        name: "runtime/audio",
        run: audio_keeps_time,
    },
];

const RATE: u32 = 32_000;

/// Silence, made with 64-bit and floating-point arithmetic so as to disturb those registers.
struct Noisy(u64);

static BLOCKS_RENDERED: AtomicU32 = AtomicU32::new(0);

impl AudioSource for Noisy {
    fn render(&mut self, samples: &mut [StereoSample]) {
        self.0 = churn(self.0, 500).0;
        samples.fill([0; 2]);
        BLOCKS_RENDERED.store(BLOCKS_RENDERED.load(Relaxed) + 1, Relaxed);
    }
}

#[inline(never)]
fn churn(seed: u64, rounds: u32) -> (u64, u64) {
    let (mut integer, mut float) = (black_box(seed), 1.0_f64);
    for _ in 0..rounds {
        integer = integer.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29) ^ 1;
        float = float * 0.999 + f64::from(integer as u16);
    }
    (integer, float.to_bits())
}

fn interrupts_keep_registers(shell: &mut Shell) -> Outcome {
    // Short enough to fit between two fields, so that the reference sees no interrupt.
    const ROUNDS: u32 = 4000;
    shell.display.wait_for_blank();
    let _ = time::wait_until(Ticks::from_millis(3), || false);
    let expected = churn(1, ROUNDS);
    shell.audio.play(RATE, Noisy(2));
    let until = BLOCKS_RENDERED.load(Relaxed) + 6;
    let mut wrong = 0;
    let interrupted = time::wait_until(Ticks::from_millis(500), || {
        wrong += u32::from(churn(1, ROUNDS) != expected);
        BLOCKS_RENDERED.load(Relaxed) >= until
    });
    shell.audio.stop();
    ensure!(interrupted, "the audio interrupt never came");
    ensure!(
        wrong == 0,
        "{wrong} calculations were changed by an interrupt"
    );
    Ok(())
}

/// Its one operation lands in the delay slot of its return.
#[inline(never)]
fn add(a: f32, b: f32) -> f32 {
    a + b
}

fn floats_never_trap(_: &mut Shell) -> Outcome {
    let nan = black_box(0.0_f32) / black_box(0.0);
    ensure!(
        (black_box(nan) + 1.0).is_nan() && black_box(nan) as i32 == 0,
        "a NaN turned into a number"
    );
    let casts = (
        black_box(1e20_f32) as i32,
        black_box(-1e17_f64) as i64,
        black_box(i64::MAX) as f32,
    );
    ensure!(
        casts == (i32::MAX, -100_000_000_000_000_000, i64::MAX as f32),
        "large casts gave {casts:?}"
    );
    let sum = add(black_box(f32::from_bits(1)), black_box(2.5));
    ensure!(sum == 2.5, "2.5 and a denormal made {sum}");
    // A console gives zero, and cen64 the denormal.
    let tiny = black_box(f32::MIN_POSITIVE) * black_box(0.25);
    ensure!(
        tiny.to_bits() < f32::MIN_POSITIVE.to_bits(),
        "an underflow gave {:08x}",
        tiny.to_bits()
    );
    Ok(())
}

fn heap_places_and_frees(_: &mut Shell) -> Outcome {
    let before = heap::used();
    let address = heap::range().start + (256 << 10);
    let high = heap::above(address, || Buffer::<u8>::new(64 << 10));
    let start = high.region().as_ptr().addr();
    ensure!(
        start >= address && start.is_multiple_of(64),
        "asked for {address:x} and got {start:x}"
    );
    ensure!(
        black_box(Buffer::<u8>::try_new(9 << 20)).is_err(),
        "the heap gave out 9 MiB"
    );
    drop(high);
    ensure!(
        heap::used() == before,
        "{before} bytes were in use, and now {}",
        heap::used()
    );
    Ok(())
}

fn copies_of_any_shape(_: &mut Shell) -> Outcome {
    let byte = |at: usize| (at ^ at >> 8) as u8;
    let original: Vec<u8> = (0..700).map(byte).collect();
    for len in [0, 1, 3, 4, 7, 8, 13, 31, 32, 77, 255, 256, 301] {
        for (from, to) in [
            (0, 352),
            (355, 9),
            (16, 17),
            (21, 16),
            (5, 45),
            (40, 8),
            (7, 7),
        ] {
            let mut bytes = original.clone();
            bytes.copy_within(black_box(from..from + len), black_box(to));
            let origin = |at| {
                if (to..to + len).contains(&at) {
                    at - to + from
                } else {
                    at
                }
            };
            ensure!(
                (0..)
                    .zip(bytes)
                    .all(|(at, found)| found == byte(origin(at))),
                "moving {len} bytes from {from} to {to} went wrong"
            );
        }
    }

    // LLVM does not always sign-extend the addresses that it passes to these.
    unsafe extern "C" {
        fn memcpy(target: *mut u8, source: *const u8, len: usize) -> *mut u8;
        fn memmove(target: *mut u8, source: *const u8, len: usize) -> *mut u8;
    }
    for copy in [memcpy as *const (), memmove as *const ()] {
        let mut bytes = [1_u8, 2, 3, 0, 0, 0];
        let start = bytes.as_mut_ptr().expose_provenance() as u64;
        // SAFETY: the arguments go in the same registers, and name the two halves of `bytes`.
        unsafe {
            let copy: extern "C" fn(u64, u64, u64) = core::mem::transmute(black_box(copy));
            copy(start + 3, start, 3);
        }
        ensure!(bytes == [1, 2, 3, 1, 2, 3], "a copy gave {bytes:?}");
    }
    Ok(())
}

fn steady_jobs_reuse_their_lists(shell: &mut Shell) -> Outcome {
    const NO_OP: u64 = 0;
    let texels = Buffer::<u8>::new(16);
    for frame in 0..4 {
        let mut job = Job::new();
        let before = heap::used();
        job.lend(texels.region());
        job.embed(&[0_u32; 50]);
        // SAFETY: the commands draw nothing.
        (0..1000).for_each(|_| unsafe { job.push_rdp(&[NO_OP]) });
        let grown = heap::used() - before;
        shell.queue.submit(job).wait();
        ensure!(
            frame == 0 || grown == 0,
            "frame {frame} allocated {grown} bytes"
        );
    }
    Ok(())
}

fn jobs_give_memory_back(shell: &mut Shell) -> Outcome {
    rcp::spare::release();
    let before = heap::used();
    // Two of these do not fit at once, and a job may still be running when the next is begun.
    let words = heap::free() * 5 / 8 / size_of::<u64>();
    let mut job = Job::new();
    job.reserve_rdp(words);
    // SAFETY: this command does nothing.
    unsafe { job.push_rdp(&[0]) };
    shell.queue.submit(job);
    drop(Buffer::<u64>::try_new(words)?);
    let kept = heap::used() - before;
    ensure!(kept < 1024, "a finished job kept {kept} bytes");
    Ok(())
}

fn dmem_is_read_only_when_halted(_: &mut Shell) -> Outcome {
    /// Counts down from 10,000, stores -1 in the first word of DMEM, and stops.
    static SLOW_STORE: Program = Program {
        name: "a slow store",
        text: &Aligned([
            0x24, 0x08, 0x27, 0x10, // li    t0, 10000
            0x15, 0x00, 0xFF, 0xFF, // bnez  t0, itself
            0x25, 0x08, 0xFF, 0xFF, // addiu t0, -1
            0xAC, 0x08, 0x00, 0x00, // sw    t0, 0(zero)
            0x00, 0x00, 0x00, 0x0D, // break
            0x00, 0x00, 0x00, 0x00, // nop
        ]),
        data: &Aligned([0; 8]),
    };
    let mut rsp = Rsp::claim(&SLOW_STORE);
    // SAFETY: the microcode touches no RDRAM.
    unsafe { rsp.start(0) };
    let word = rsp.read_dmem(0);
    ensure!(word == u32::MAX, "DMEM was read too early, as {word:#x}");
    Ok(())
}

fn cartridge_reads_at_any_offset(_: &mut Shell) -> Outcome {
    let mut whole = [0; 3000];
    cartridge::read(0, &mut whole);
    ensure!(
        whole[0] == 0x80 && whole[0x3C..0x3E] == *b"ED",
        "the header reads {:02x?}",
        &whole[..4]
    );
    for (offset, len) in [(1, 1), (0x41, 1024), (0x42, 2049), (0x3FF, 1500)] {
        let mut part = alloc::vec![0; len];
        cartridge::read(offset, &mut part);
        ensure!(
            part == whole[offset..][..len],
            "{len} bytes at {offset:#x} differ"
        );
    }
    Ok(())
}

fn files_are_found_and_read(_: &mut Shell) -> Outcome {
    let file = n64::rom_file!("traces/b_gouraud");
    let whole = file.to_vec();
    ensure!(whole.starts_with(b"SST1TRC1"), "a trace lacks its mark");
    let mut tail = [0; 16];
    let count = file.read_at(file.len() - 5, &mut tail);
    ensure!(
        count == 5 && whole.ends_with(&tail[..5]),
        "a read across the end gave {count} bytes: {tail:02x?}"
    );
    ensure!(
        n64::File::open("traces").is_err(),
        "a file that does not exist was found"
    );
    Ok(())
}

/// The header asks for no chip. A flashcart may offer one all the same, so this only reads.
fn there_is_no_save(_: &mut Shell) -> Outcome {
    let mut found = None;
    let taken = time::measure(|| found = n64::Save::<u32>::declared("self-test").load());
    ensure!(found.is_none(), "a save of {found:?} came from nowhere");
    ensure!(
        taken < Ticks::from_millis(90),
        "the joybus took {taken} ms to answer"
    );
    Ok(())
}

fn field_rate(shell: &mut Shell) -> Outcome {
    shell.display.wait_for_blank();
    let taken = time::measure(|| (0..4).for_each(|_| shell.display.wait_for_blank()));
    let rate = 4000.0 / taken.millis();
    let expected = if Machine::get().tv == Tv::Pal {
        50.0
    } else {
        60.0
    };
    ensure!(
        (rate - expected).abs() < 3.0,
        "{rate:.1} fields a second, not {expected}"
    );
    Ok(())
}

fn frames_appear_in_order(shell: &mut Shell) -> Outcome {
    let mut buffers = Vec::new();
    for shade in 1..=4 {
        let mut frame = shell.display.acquire();
        frame.pixels_mut().fill(Rgba16::rgb(0, 0, shade));
        let mut job = Job::new();
        buffers.push(job.lend(frame.target().region()));
        shell.queue.submit(job);
        frame.show();
    }
    ensure!(
        buffers.windows(2).all(|pair| pair[0] != pair[1]),
        "a buffer was drawn while it was on show"
    );
    let front = shell.display.front().map(|surface| surface.pixels()[0]);
    ensure!(
        front == Some(Rgba16::rgb(0, 0, 4)),
        "the last frame is not in front, but {front:?}"
    );
    Ok(())
}

fn audio_keeps_time(shell: &mut Shell) -> Outcome {
    let underruns = shell.audio.underruns();
    shell.audio.play(RATE, Noisy(3));
    let start = Instant::now();
    // A program that is busy for many blocks must leave no gap.
    let _ = time::wait_until(Ticks::from_millis(120), || false);
    let (heard, elapsed) = (shell.audio.position(), start.elapsed());
    shell.audio.stop();
    let expected = elapsed.as_micros() as u64 * u64::from(RATE) / 1_000_000;
    ensure!(
        heard.abs_diff(expected) < Audio::BLOCK as u64 / 2,
        "{heard} samples played in the time of {expected}"
    );
    ensure!(shell.audio.underruns() == underruns, "the sound ran dry");
    Ok(())
}

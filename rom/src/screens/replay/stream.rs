//! Playing a trace from the cartridge, however long it is.
//!
//! `glow64 replay` lays each out as big-endian words: the number of records, the index at which
//! timing starts, the bytes of frame and of texture memory, and then the records.

use alloc::vec::Vec;
use core::ops::Range;
use core::time::Duration;

use n64::time::Instant;
use n64::{cartridge, heap};
use sst1::trace::{Words, play_words};
use sst1::{Config, Sst1, SwapTiming};

use super::{Chip, Renderer};
use crate::shell::Outcome;

/// Plays the trace at the start of `payload`, and moves past it. Also gives the timed part's duration.
pub fn play(payload: &mut Range<usize>, backend: Renderer) -> Outcome<(Chip, Duration)> {
    let mut header = [0u32; 4];
    read(payload, bytemuck::bytes_of_mut(&mut header))?;
    let [records, timed_from, frame_bytes, texture_bytes] = header.map(|word| word as usize);
    ensure!(
        timed_from <= records,
        "the payload is not from `glow64 replay`"
    );
    let mut chip = Sst1::new(
        Config {
            frame_bytes,
            texture_bytes,
            swap: SwapTiming::AtOnce,
        },
        backend,
    )?;

    // With the timed part in RAM, the cartridge's speed stays out of the time.
    let mut buffer = Vec::new();
    let room = (heap::free() / 2 / size_of::<Words>()).min(records).max(1);
    ensure!(
        buffer.try_reserve_exact(room).is_ok(),
        "no memory is left for the trace: add the Expansion Pak"
    );
    buffer.resize(room, Words([0; 2]));

    let mut play_part = |records: usize| -> Outcome<Duration> {
        let mut start = None;
        for first in (0..records).step_by(room) {
            let chunk = &mut buffer[..room.min(records - first)];
            read(payload, bytemuck::cast_slice_mut(chunk))?;
            start.get_or_insert_with(Instant::now);
            play_words(&mut chip, chunk)?;
        }
        chip.finish();
        Ok(start.map_or(Duration::ZERO, Instant::elapsed))
    };
    play_part(timed_from)?;
    let time = play_part(records - timed_from)?;
    Ok((chip, time))
}

fn read(payload: &mut Range<usize>, into: &mut [u8]) -> Outcome {
    ensure!(
        into.len() <= payload.len(),
        "the payload is cut off, or not from `glow64 replay`"
    );
    cartridge::read(payload.start, into);
    payload.start += into.len();
    Ok(())
}

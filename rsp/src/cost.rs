//! What each command costs, for a job's estimate.
//!
//! The cycles a pixel are the benchmark's times in ares for a 320x240 frame. Measure them again
//! after changing a kernel's loop: the benchmark logs a note when they are a tenth out.

use rcp::cost::{Dma, RspWork};
use rcp::{Describe, RspCommand};

use crate::command::Command;

/// Entering a command and waiting for its first and last transfer, which nothing overlaps.
const START_CYCLES: u32 = 400;
/// About how many pixels a kernel moves with one transfer.
const CHUNK_PIXELS: u32 = 320;

#[inline]
pub(crate) fn describer(kind: Command) -> Describe {
    macro_rules! each {
        ($($kind:ident)*) => {
            match kind {
                $(Command::$kind => |command, _, to| to.rsp(work(Command::$kind, command)),)*
            }
        };
    }
    each!(Probe Stream MoveOnly Convert Clamp Merge Upsample Convert565 ReduceDepth Halo Compose)
}

/// The work of `command` in the fast build, which is the one that a console runs.
#[inline(never)]
fn work(kind: Command, command: &RspCommand) -> RspWork {
    let [_, target, strides, size, ..] = command.padded_words;
    let (width, height) = match kind {
        Command::Probe => (0, 0),
        // The third word counts chunks.
        Command::Stream | Command::MoveOnly => (384, strides),
        _ => (size >> 16, size & 0xFFFF),
    };
    let pixels = width * height;
    let transfers = pixels.div_ceil(CHUNK_PIXELS.max(width)).min(height);
    let read = |bytes: u32, stride| Dma::reads(transfers, height, width * bytes, stride);
    let write = |bytes: u32, stride| Dma::writes(transfers, height, width * bytes, stride);
    let (from, to) = (strides >> 16, strides & 0xFFFF);
    let has_flags = target >> 24 != 0;
    let (cycles_a_pixel, dma) = match kind {
        Command::Probe => (0.0, Dma::default()),
        Command::Stream => (0.93, read(4, 0) + write(2, 0)),
        Command::MoveOnly => (0.0, read(4, 0) + write(2, 0)),
        Command::Convert => (1.1, read(4, from) + write(2, to)),
        Command::Clamp => (1.37, read(4, from) + write(4, to)),
        Command::Merge if has_flags => (2.49, read(4, from) + read(2, to) + write(2, to)),
        Command::Merge => (1.73, read(4, from) + read(2, to) + write(2, to)),
        Command::Upsample => {
            let half = Dma::reads(transfers / 2, height / 2, width, from);
            (2.14, half + read(2, to) + write(2, to))
        }
        Command::Convert565 => (0.5, read(2, from) + write(2, to)),
        Command::ReduceDepth => (1.5, read(4, from) + write(2, to)),
        Command::Halo => {
            // The blocks go out and come back at 8 bytes each, and the halo goes out at 4.
            let (rows, pieces) = (height / 4, width / 32 + 1);
            let layer = Dma::reads(rows * 4, height * 4, width, from);
            let across = Dma::writes(rows, rows, 2 * width, 0);
            let down = Dma::reads(3 * pieces, rows * pieces * 4 / 3, 64, 2 * width)
                + Dma::writes(3 * pieces, rows * pieces, 32, 2 * width);
            (2.76, layer + across + down)
        }
        Command::Compose if has_flags => (4.22, read(4, from) + read(2, to) + write(2, to)),
        Command::Compose => (2.43, read(4, from) + write(2, to)),
    };
    RspWork {
        cycles: START_CYCLES + (pixels as f32 * cycles_a_pixel) as u32,
        dma,
    }
}

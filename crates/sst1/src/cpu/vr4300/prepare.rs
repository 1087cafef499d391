//! The loop that sets runs up for the shade stage.

use super::parked_address;
use crate::Gradient;
use crate::cpu::batch::Batch;
use crate::cpu::clear::Plane;

/// Sets up a segment for each of the batch's runs with the first `N` of `gradients`, and gives
/// their pixels their fill. Returns how many pixels they have, or zero if one is outside the plane.
#[inline(always)]
pub fn segments<const N: usize>(
    gradients: [&Gradient<i64>; N],
    plane: &mut Plane,
    batch: &mut Batch,
) -> usize {
    let runs = batch.runs[..batch.count].as_ptr_range();
    let (plane, gradient) = (plane.raw_parts(), |index: usize| {
        gradients[index.min(N - 1)]
    });
    let mut total = 0;
    if runs.is_empty() {
        return 0;
    }
    // SAFETY: there are as many segments as runs. A run is checked against the plane's size, and
    // its row against the pending rows, before either is touched.
    unsafe {
        assembly!(
            [
                "2: lw {t0}, 0({run})
                    addiu {run}, {run}, 4
                    srl {t1}, {t0}, 22
                    andi {left}, {t0}, 1023
                    srl {t0}, {t0}, 10
                    beq {t1}, {row}, 6f
                     andi {right}, {t0}, 1023",
                // Not the row below the last: move the iterators by multiplying.
                "   subu {t0}, {t1}, {row}
                    move {row}, {t1}
                    .macro move_iterator index, value, dy
                    .if {iterators} > \\index
                    dmult \\dy, {t0}
                    mflo {tmp}
                    daddu \\value, \\value, {tmp}
                    nop
                    .endif
                    .endm
                    move_iterator 0, {value0}, {dy0}
                    move_iterator 1, {value1}, {dy1}
                    move_iterator 2, {value2}, {dy2}
                    .purgem move_iterator
                 6: mult {row}, {stride}
                    mflo {row_start}
                    addu {t0}, {row_start}, {right}
                    sltu {t0}, {size}, {t0}
                    bnez {t0}, 8f
                     addu {t1}, {row_start}, {left}
                    .macro start_iterator index, value, dx, dy
                    .if {iterators} > \\index
                    dmult \\dx, {left}
                    mflo {tmp}
                    daddu {tmp}, {tmp}, \\value
                    sd {tmp}, 8*\\index({segment})
                    daddu \\value, \\value, \\dy
                    .endif
                    .endm
                    start_iterator 0, {value0}, {dx0}, {dy0}
                    start_iterator 1, {value1}, {dx1}, {dy1}
                    start_iterator 2, {value2}, {dx2}, {dy2}
                    .purgem start_iterator
                    sw {t1}, 24({segment})
                    subu {t1}, {right}, {left}
                    sh {t1}, 28({segment})
                    addu {total}, {total}, {t1}
                    sll {pending}, {row}, 3
                    andi {end}, {pending}, 24
                    andi {t1}, {right}, 3
                    or {t1}, {t1}, {end}
                    sltu {t0}, {row}, {pending_rows}
                    beqz {t0}, 3f
                     sh {t1}, 30({segment})
                    addu {pending}, {pending}, {all_pending}
                    ld {t0}, 0({pending})
                    dmfc1 {tmp}, {fills}
                    beqz {t0}, 3f
                     addu {tmp}, {tmp}, {end}
                    ldc1 {fill}, 0({tmp})
                    dmfc1 {tmp}, {pixels}
                    sll {row_start}, {row_start}, 1
                    addu {row_start}, {row_start}, {tmp}",
                fill_due_lines!(""),
                "   addiu {row}, {row}, 1
                    bne {run}, {runs_end}, 2b
                     addiu {segment}, {segment}, 32
                    b 9f
                     nop
                 8: move {total}, $0
                 9:"
            ],
            run = inout(reg) runs.start => _,
            runs_end = in(reg) runs.end,
            segment = inout(reg) batch.segments.as_mut_ptr() => _,
            total = inout(reg) total,
            row = inout(reg) 0 => _,
            value0 = inout(reg) gradient(0).start => _,
            value1 = inout(reg) gradient(1).start => _,
            value2 = inout(reg) gradient(2).start => _,
            dx0 = in(reg) gradient(0).dx,
            dx1 = in(reg) gradient(1).dx,
            dx2 = in(reg) gradient(2).dx,
            dy0 = in(reg) gradient(0).dy,
            dy1 = in(reg) gradient(1).dy,
            dy2 = in(reg) gradient(2).dy,
            pixels = in(freg) parked_address(plane.pixels.as_mut_ptr()),
            size = in(reg) plane.pixels.len(),
            stride = in(reg) plane.stride,
            all_pending = in(reg) plane.pending.as_mut_ptr(),
            pending_rows = in(reg) plane.pending.len(),
            fills = in(freg) parked_address(plane.pattern),
            fill = out(freg) _,
            left = out(reg) _,
            right = out(reg) _,
            row_start = out(reg) _,
            pending = out(reg) _,
            end = out(reg) _,
            t0 = out(reg) _,
            t1 = out(reg) _,
            iterators = const N,
        );
    }
    total
}

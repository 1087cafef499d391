//! The depth stage's loop over an outline's rows.

use super::parked;
use crate::Gradient;
use crate::cpu::clear::Plane;
use crate::cpu::depth::Tally;
use crate::cpu::outline::Rows;
use crate::cpu::run::RunList;

/// The depth stage. `None` if it has done nothing.
#[inline(always)]
pub fn depth<const OR_EQUAL: bool, const WRITE: bool>(
    depth: &Gradient<i64>,
    aux: &mut Plane,
    rows: &mut Rows,
    passed: &mut RunList,
) -> Option<Tally> {
    let (aux, spans, room) = (aux.raw(rows)?, rows.ends().as_ptr_range(), passed.room()?);
    let (mut span, mut run, mut tally) = (spans.start, room.start, Tally::default());
    // SAFETY: `raw` vouches for the spans' pixels and pending lines, and `room` for a row's runs
    // whenever `run` has not passed its end.
    unsafe {
        assembly!(
            [
                "2: lhu {left}, 0({span})
                    lhu {right}, 2({span})
                    addiu {span}, {span}, 4
                    beq {left}, {right}, 8f
                     subu {tmp}, {right}, {left}
                    dmult {depth_dx}, {left}
                    ld {t0}, 0({pending})
                    addu {tested}, {tested}, {tmp}
                    mflo {depth}
                    beqz {t0}, 3f
                     daddu {depth}, {depth}, {row_depth}",
                fill_due_lines!(""),
                "   sll {end}, {right}, 1
                    addu {end}, {end}, {row_start}
                    sll {tmp}, {left}, 1
                    subu {t0}, {right}, {left}
                    andi {t0}, {t0}, 1
                    beqz {t0}, 20f
                     addu {pixel}, {tmp}, {row_start}
                    b 21f
                     addiu {pixel}, {pixel}, -2",
                // A failure ends the run so far. `t1` is the pixel's column.
                "30: addiu {t1}, {pixel}, 0
                    b 32f
                     move {t0}, $0
                 31: addiu {t1}, {pixel}, 2
                    li {t0}, 1
                 32: subu {t1}, {t1}, {row_start}
                    srl {t1}, {t1}, 1
                    beq {t1}, {left}, 33f
                     sll {tmp}, {t1}, 10
                    or {tmp}, {tmp}, {left}
                    or {tmp}, {tmp}, {row}
                    sw {tmp}, 0({run})
                    addiu {run}, {run}, 4
                 33: addiu {failed}, {failed}, 1
                    beqz {t0}, 21f
                     addiu {left}, {t1}, 1
                    b 22f
                     nop",
                "20:", test_depth!("0({pixel})", "30b"),
                "21:", test_depth!("2({pixel})", "31b"),
                "22: addiu {pixel}, {pixel}, 4
                    bne {pixel}, {end}, 20b
                     sll {tmp}, {right}, 10
                    beq {left}, {right}, 8f
                     or {tmp}, {tmp}, {left}
                    or {tmp}, {tmp}, {row}
                    sw {tmp}, 0({run})
                    addiu {run}, {run}, 4
                 8: daddu {row_depth}, {row_depth}, {depth_dy}
                    addu {row_start}, {row_start}, {row_bytes}
                    addu {pending}, {pending}, {pending_step}
                    beq {span}, {spans_end}, 9f
                     sltu {tmp}, {room_end}, {run}
                    beqz {tmp}, 2b
                     addu {row}, {row}, {row_step}
                 9:"
            ],
            span = inout(reg) span,
            spans_end = in(reg) spans.end,
            run = inout(reg) run,
            room_end = in(reg) room.end,
            row = inout(reg) rows.first() << 22 => _,
            row_step = in(reg) 1 << 22,
            row_depth = inout(reg) rows.start_of(depth) => _,
            depth_dx = in(reg) depth.dx,
            depth_dy = in(reg) depth.dy,
            row_start = inout(reg) aux.first_row => _,
            row_bytes = in(reg) aux.row_bytes,
            pending = inout(reg) aux.pending => _,
            pending_step = in(reg) aux.pending_step,
            fill = in(freg) parked(aux.pattern[0] as i64),
            tested = inout(reg) tally.tested,
            failed = inout(reg) tally.failed,
            left = out(reg) _,
            right = out(reg) _,
            depth = out(reg) _,
            pixel = out(reg) _,
            end = out(reg) _,
            t0 = out(reg) _,
            t1 = out(reg) _,
            or_equal = const OR_EQUAL as u32,
            write = const WRITE as u32,
        );
    }
    rows.advance((span.addr() - spans.start.addr()) / 4);
    passed.extend((run.addr() - room.start.addr()) / 4);
    Some(tally)
}

/// The commonest [`depth`], beside the code that calls it.
#[inline(never)]
#[unsafe(link_section = ".text.hot.voodoo.6")]
pub fn depth_less(
    gradient: &Gradient<i64>,
    aux: &mut Plane,
    rows: &mut Rows,
    passed: &mut RunList,
) -> Option<Tally> {
    depth::<false, true>(gradient, aux, rows, passed)
}

//! The loops over an outline's rows: depth alone, and depth with Gouraud colour.
//!
//! The test is "less", or with `OR_EQUAL` "less or equal".

use super::{parked, parked_address};
use crate::Gradient;
use crate::cpu::clear::{Plane, Planes};
use crate::cpu::depth::Tally;
use crate::cpu::lanes::{Ditherer, Iterated, Layout};
use crate::cpu::outline::Rows;
use crate::cpu::run::RunList;

/// Fills the lines under the span `$left..$right` that are still pending, by `$stores` with the
/// line's aux address in `t1`. The row's pending lines are in `t0`, and not zero. Ends at label 3.
macro_rules! fill_due_lines {
    ($left:literal, $right:literal, $spare:literal, $stores:expr) => {
        concat!(
            "addiu {t1}, ",
            $right,
            ", -1
             srl {t1}, {t1}, 3
             li {tmp}, 2
             dsllv ",
            $spare,
            ", {tmp}, {t1}
             srl {t1}, ",
            $left,
            ", 3
             li {tmp}, 1
             dsllv {tmp}, {tmp}, {t1}
             dsubu {tmp}, ",
            $spare,
            ", {tmp}
             and {tmp}, {tmp}, {t0}
             beqz {tmp}, 3f
              xor {t0}, {t0}, {tmp}
             sd {t0}, 0({pending})
             dsrlv {t0}, {tmp}, {t1}
             sll {t1}, {t1}, 4
             addu {t1}, {t1}, {aux_row}
          4: andi {tmp}, {t0}, 1
             beqz {tmp}, 5f
              dsrl {t0}, {t0}, 1
             dmfc1 {tmp}, {aux_fill}
             cache 0x0D, 0({t1})
             sd {tmp}, 0({t1})
             sd {tmp}, 8({t1})\n",
            $stores,
            "5: bnez {t0}, 4b
              addiu {t1}, {t1}, 16
          3:\n"
        )
    };
}

/// Tests and writes the depth at `$address`, or goes to `$failed`. Steps the depth.
macro_rules! test_depth {
    ($address:literal, $failed:literal) => {
        concat!(
            "lhu {t1}, ",
            $address,
            "
             dsra32 {t0}, {depth}, 0
             .if {or_equal}
             slt {tmp}, {t1}, {t0}
             bnez {tmp}, ",
            $failed,
            "
             .else
             slt {tmp}, {t0}, {t1}
             beqz {tmp}, ",
            $failed,
            "
             .endif
              daddu {depth}, {depth}, {depth_dx}
             .if {write}
             sh {t0}, ",
            $address,
            "\n.endif\n"
        )
    };
}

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
                fill_due_lines!("{left}", "{right}", "{end}", ""),
                "   sll {end}, {right}, 1
                    addu {end}, {end}, {aux_row}
                    sll {tmp}, {left}, 1
                    subu {t0}, {right}, {left}
                    andi {t0}, {t0}, 1
                    beqz {t0}, 20f
                     addu {pixel}, {tmp}, {aux_row}
                    b 21f
                     addiu {pixel}, {pixel}, -2",
                // A failure ends the run so far. `t1` is the pixel's column.
                "30: addiu {t1}, {pixel}, 0
                    b 32f
                     move {t0}, $0
                 31: addiu {t1}, {pixel}, 2
                    li {t0}, 1
                 32: subu {t1}, {t1}, {aux_row}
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
                    addu {aux_row}, {aux_row}, {row_bytes}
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
            aux_row = inout(reg) aux.first_row => _,
            row_bytes = in(reg) aux.row_bytes,
            pending = inout(reg) aux.pending => _,
            pending_step = in(reg) aux.pending_step,
            aux_fill = in(freg) parked(aux.pattern[0] as i64),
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

/// One pixel of four. A failure skips to the next, at `$next`.
macro_rules! gouraud_pixel {
    ($label:literal, $aux:literal, $color:literal, $dither:literal, $failed:literal, $next:literal) => {
        concat!(
            $label,
            ":",
            test_depth!($aux, $failed),
            "and {t0}, {light}, {rgb}
             and {t1}, {light}, {green}\n",
            dither!($dither, $color),
            $next,
            ": daddu {light}, {light}, {light_dx}\n"
        )
    };
}

/// Any [`gouraud`].
pub type Gouraud =
    fn(&Ditherer, &Gradient<i64>, &Gradient<i64>, &mut Planes, &Rows) -> Option<Tally>;

/// The Gouraud stage. `None` if it has done nothing.
#[inline(always)]
pub fn gouraud<const OR_EQUAL: bool>(
    ditherer: &Ditherer,
    depth: &Gradient<i64>,
    light: &Gradient<i64>,
    planes: &mut Planes,
    rows: &Rows,
) -> Option<Tally> {
    let ((colors, aux), spans, terms) = (
        planes.raw(rows)?,
        rows.ends().as_ptr_range(),
        ditherer.terms(),
    );
    let (tested, failed): (u32, u32);
    // SAFETY: `raw` vouches for the spans' pixels and pending lines. The dither and fill patterns
    // are indexed by the low two bits of the row and the column.
    unsafe {
        assembly!(
            [
                // Until the loop starts, the dither registers hold the span's ends and two spares.
                "   mtc1 $0, {failed}
                    mtc1 $0, {tested}
                 2: lhu {dither0}, 0({span})
                    lhu {dither1}, 2({span})
                    addiu {span}, {span}, 4
                    beq {dither0}, {dither1}, 8f
                     dmfc1 {dither2}, {row_depth}
                    dmult {depth_dx}, {dither0}
                    ld {t0}, 0({pending})
                    mflo {depth}
                    daddu {depth}, {depth}, {dither2}
                    dmfc1 {color}, {to_color}
                    dmult {light_dx}, {dither0}
                    mflo {light}
                    beqz {t0}, 3f
                     daddu {light}, {light}, {row_light}
                    dmfc1 {dither3}, {color_fills}
                    srl {tmp}, {dither_row}, 3
                    addu {dither3}, {dither3}, {tmp}
                    ld {dither3}, 0({dither3})",
                fill_due_lines!(
                    "{dither0}", "{dither1}", "{dither2}",
                    "addu {tmp}, {t1}, {color}
                     cache 0x0D, 0({tmp})
                     sd {dither3}, 0({tmp})
                     sd {dither3}, 8({tmp})\n"
                ),
                "   subu {t0}, {dither1}, {dither0}
                    mfc1 {t1}, {tested}
                    sll {end}, {dither1}, 1
                    addu {t1}, {t1}, {t0}
                    mtc1 {t1}, {tested}
                    addu {end}, {end}, {aux_row}
                    addiu {tmp}, {t0}, 3
                    srl {tmp}, {tmp}, 2
                    sll {tmp}, {tmp}, 3
                    subu {aux}, {end}, {tmp}
                    dmfc1 {tmp}, {dithers}
                    addu {color}, {color}, {aux}
                    andi {t1}, {dither1}, 3
                    sll {t1}, {t1}, 3
                    addu {t1}, {t1}, {dither_row}
                    addu {t1}, {t1}, {tmp}",
                enter_fours!(),
                ".irp pixel, 0, 1, 2, 3
                 3\\pixel: mfc1 {t0}, {failed}
                    addiu {t0}, {t0}, 1
                    b 4\\pixel\\()f
                     mtc1 {t0}, {failed}
                 .endr",
                gouraud_pixel!(20, "0({aux})", "0({color})", "{dither0}", "30b", 40),
                gouraud_pixel!(21, "2({aux})", "2({color})", "{dither1}", "31b", 41),
                gouraud_pixel!(22, "4({aux})", "4({color})", "{dither2}", "32b", 42),
                gouraud_pixel!(23, "6({aux})", "6({color})", "{dither3}", "33b", 43),
                "   addiu {aux}, {aux}, 8
                    bne {aux}, {end}, 20b
                     addiu {color}, {color}, 8
                 8: dmfc1 {t0}, {row_depth}
                    dmfc1 {t1}, {depth_dy}
                    dmfc1 {tmp}, {light_dy}
                    daddu {t0}, {t0}, {t1}
                    dmtc1 {t0}, {row_depth}
                    dmfc1 {t0}, {row_bytes}
                    daddu {row_light}, {row_light}, {tmp}
                    dmfc1 {t1}, {pending_step}
                    addu {aux_row}, {aux_row}, {t0}
                    dmfc1 {tmp}, {spans_end}
                    addu {pending}, {pending}, {t1}
                    addiu {dither_row}, {dither_row}, 64
                    bne {span}, {tmp}, 2b
                     andi {dither_row}, {dither_row}, 192
                    mfc1 {t0}, {tested}
                    mfc1 {t1}, {failed}"
            ],
            span = inout(reg) spans.start => _,
            spans_end = in(freg) parked_address(spans.end),
            row_depth = inout(freg) parked(rows.start_of(depth)) => _,
            depth_dx = in(reg) depth.dx,
            depth_dy = in(freg) parked(depth.dy),
            row_light = inout(reg) rows.start_of(light) => _,
            light_dx = in(reg) light.dx,
            light_dy = in(freg) parked(light.dy),
            aux_row = inout(reg) aux.first_row => _,
            row_bytes = in(freg) parked(aux.row_bytes as i64),
            to_color = in(freg) parked(colors.first_row.addr().wrapping_sub(aux.first_row.addr()) as isize as i64),
            pending = inout(reg) aux.pending => _,
            pending_step = in(freg) parked(aux.pending_step as i64),
            aux_fill = in(freg) parked(aux.pattern[0] as i64),
            color_fills = in(freg) parked_address(colors.pattern),
            dithers = in(freg) parked_address(ditherer.table()),
            dither_row = inout(reg) rows.first() % 4 * 64 => _,
            two_apart = in(freg) parked(terms.two_apart as i64),
            shift = in(reg) terms.shift,
            top_bits = in(reg) terms.top_bits,
            kept = in(reg) Iterated::KEPT,
            rgb = in(reg) Iterated::RGB,
            green = in(reg) 255u64 << Iterated::GREEN,
            tested = out(freg) _,
            failed = out(freg) _,
            depth = out(reg) _,
            light = out(reg) _,
            aux = out(reg) _,
            color = out(reg) _,
            end = out(reg) _,
            dither0 = out(reg) _,
            dither1 = out(reg) _,
            dither2 = out(reg) _,
            dither3 = out(reg) _,
            t0 = out(reg) tested,
            t1 = out(reg) failed,
            or_equal = const OR_EQUAL as u32,
            write = const 1,
            red_shift = const Iterated::RED - 8,
            green_shift = const Iterated::GREEN - 2,
            blue_shift = const Iterated::BLUE + 3,
        );
    }
    Some(Tally { tested, failed })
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

/// The commonest [`gouraud`], likewise.
#[inline(never)]
#[unsafe(link_section = ".text.hot.voodoo.5")]
pub fn gouraud_less(
    ditherer: &Ditherer,
    depth: &Gradient<i64>,
    light: &Gradient<i64>,
    planes: &mut Planes,
    rows: &Rows,
) -> Option<Tally> {
    gouraud::<false>(ditherer, depth, light, planes, rows)
}

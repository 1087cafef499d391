//! The Gouraud stage's loop over an outline's rows.

use super::{parked, parked_address};
use crate::Gradient;
use crate::cpu::clear::Planes;
use crate::cpu::depth::Tally;
use crate::cpu::lanes::{Ditherer, Iterated, Layout};
use crate::cpu::outline::Rows;

/// One pixel of four. A failure skips to the next, at `$next`.
#[rustfmt::skip]
macro_rules! gouraud_pixel {
    ($label:literal, $aux:literal, $color:literal, $dither:literal, $failed:literal, $next:literal) => {
        concat!(
            $label, ":",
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
                // Until the loop starts, `dither3` holds the row's colour fill.
                "   mtc1 $0, {failed}
                    mtc1 $0, {tested}
                 2: lhu {left}, 0({span})
                    lhu {right}, 2({span})
                    addiu {span}, {span}, 4
                    beq {left}, {right}, 8f
                     dmfc1 {t1}, {row_depth}
                    dmult {depth_dx}, {left}
                    ld {t0}, 0({pending})
                    mflo {depth}
                    daddu {depth}, {depth}, {t1}
                    dmfc1 {color}, {to_color}
                    dmult {light_dx}, {left}
                    mflo {light}
                    beqz {t0}, 3f
                     daddu {light}, {light}, {row_light}
                    dmfc1 {dither3}, {color_fills}
                    srl {tmp}, {dither_row}, 3
                    addu {dither3}, {dither3}, {tmp}
                    ld {dither3}, 0({dither3})",
                fill_due_lines!(
                    "addu {tmp}, {t1}, {color}
                     cache 0x0D, 0({tmp})
                     sd {dither3}, 0({tmp})
                     sd {dither3}, 8({tmp})\n"
                ),
                "   subu {t0}, {right}, {left}
                    mfc1 {t1}, {tested}
                    sll {end}, {right}, 1
                    addu {t1}, {t1}, {t0}
                    mtc1 {t1}, {tested}
                    addu {end}, {end}, {row_start}
                    addiu {tmp}, {t0}, 3
                    srl {tmp}, {tmp}, 2
                    sll {tmp}, {tmp}, 3
                    subu {aux}, {end}, {tmp}
                    dmfc1 {tmp}, {dithers}
                    addu {color}, {color}, {aux}
                    andi {t1}, {right}, 3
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
                    addu {row_start}, {row_start}, {t0}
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
            row_start = inout(reg) aux.first_row => _,
            row_bytes = in(freg) parked(aux.row_bytes as i64),
            to_color = in(freg) parked(colors.first_row.addr().wrapping_sub(aux.first_row.addr()) as isize as i64),
            pending = inout(reg) aux.pending => _,
            pending_step = in(freg) parked(aux.pending_step as i64),
            fill = in(freg) parked(aux.pattern[0] as i64),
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
            left = out(reg) _,
            right = out(reg) _,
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

/// The commonest [`gouraud`], beside the code that calls it.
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

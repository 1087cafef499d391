//! The fetch loops, for 16-bit texels that wrap.

use super::{parked, parked_address};
use crate::cpu::batch::{Batch, Segment};
use crate::cpu::lanes::{Layout, Texel, TexelLayout};
use crate::cpu::texture::{Fetcher, Fields, ONES};

/// Goes through the segments. For each pixel, `$lines` get s in the top half of `t0`, t in that of
/// `t1`, and the column's offset in `t2`, yet to be masked. They advance `out` and loop to label 3.
///
/// The top half of `w` is the address of its reciprocal, and two bits of the fraction.
macro_rules! fetch {
    ($fetcher:ident, $texels:ident, $batch:ident, $out:expr, [$($lines:expr),*], $($operands:tt)*) => {{
        let segments = $batch.segments[..$batch.count].as_ptr_range();
        const { assert!(size_of::<Segment>() == 32) };
        assembly!(
            [
                "2: ld {s}, 0({segment})
                    ld {t}, 8({segment})
                    ld {w}, 16({segment})
                    lhu {end}, 28({segment})
                    dmfc1 {tmp}, {reciprocals}
                    addiu {segment}, {segment}, 32
                    dsll32 {tmp}, {tmp}, 0
                    daddu {w}, {w}, {tmp}
                    sll {end}, {end}, {out_bytes_log2}
                    addu {end}, {end}, {out}
                 3: dsra32 {tmp}, {w}, 0
                    and {tmp}, {tmp}, {not_three}
                    lw {t0}, 0({tmp})
                    lw {t1}, 4({tmp})
                    dsrl {tmp}, {w}, 26
                    andi {tmp}, {tmp}, 255
                    subu {t1}, {t0}, {t1}
                    mult {t1}, {tmp}
                    sll {t0}, {t0}, 8
                    daddu {w}, {w}, {w_dx}
                    mflo {t1}
                    subu {t1}, {t0}, {t1}
                    srav {t1}, {t1}, {reciprocal_shift}
                    dmult {s}, {t1}
                    mflo {t0}
                    daddu {s}, {s}, {s_dx}
                    dsrav {t2}, {t0}, {across_shift}
                    dmult {t}, {t1}
                    daddu {t}, {t}, {t_dx}
                    mflo {t1}",
                $($lines,)*
                "   dmfc1 {tmp}, {segments_end}
                    bne {segment}, {tmp}, 2b
                     nop"
            ],
            segment = inout(reg) segments.start => _,
            segments_end = in(freg) parked_address(segments.end),
            reciprocals = in(freg) parked_address(&raw const $batch.reciprocals),
            reciprocal_shift = in(reg) $fetcher.reciprocal.shift,
            not_three = in(reg) !3i64,
            s_dx = in(reg) $fetcher.steps[0],
            t_dx = in(reg) $fetcher.steps[1],
            w_dx = in(reg) $fetcher.steps[2],
            across_shift = in(reg) $fetcher.across.shift,
            across_mask = in(reg) $fetcher.across.mask,
            down_shift = in(reg) $fetcher.down.shift,
            down_mask = in(reg) $fetcher.down.mask,
            texels = in(reg) $texels.as_ptr(),
            out = inout(reg) $out.as_mut_ptr() => _,
            s = out(reg) _,
            t = out(reg) _,
            w = out(reg) _,
            end = out(reg) _,
            t0 = out(reg) _,
            t1 = out(reg) _,
            t2 = out(reg) _,
            $($operands)*
        )
    }};
}

/// Point sampling.
///
/// # Safety
/// `texels` holds every offset that the fetcher's masks allow. The batch has at least one segment,
/// each has pixels, all fit its texels, and W stays in the fetcher's zone.
#[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.2"))]
pub unsafe fn point(fetcher: &Fetcher, texels: &[u16], batch: &mut Batch) {
    // SAFETY: the caller's promise.
    unsafe {
        fetch!(fetcher, texels, batch, batch.texels.stored, [
            "and {t2}, {t2}, {across_mask}
             dsrav {t1}, {t1}, {down_shift}
             and {t1}, {t1}, {down_mask}
             or {t1}, {t1}, {t2}
             addu {t1}, {t1}, {texels}
             lhu {t1}, 0({t1})
             addiu {out}, {out}, 2
             bne {out}, {end}, 3b
              sh {t1}, -2({out})"
        ],
            out_bytes_log2 = const 1,
        );
    }
}

/// Leaves in `t2` the field at bit `$low` of each texel in `t0`, widened by the masks `$high` and `$rest`.
#[rustfmt::skip]
macro_rules! widen {
    ($low:literal, $width:literal, $high:literal, $rest:literal) => {
        concat!(
            ".if ", $low, " + ", $width, " >= 8
             dsrl {t2}, {t0}, ", $low, " + ", $width, " - 8
             .else
             dsll {t2}, {t0}, 8 - ", $low, " - ", $width, "
             .endif
             dsrl {tmp}, {t0}, ", $low, " + 2 * ", $width, " - 8
             and {t2}, {t2}, ", $high, "
             and {tmp}, {tmp}, ", $rest, "
             or {t2}, {t2}, {tmp}\n"
        )
    };
}

/// Weighs the four values in `t2`, and adds the result to the texel in `t1` at bit `$lane`.
#[rustfmt::skip]
macro_rules! weigh {
    ($lane:literal) => {
        concat!(
            "dmult {t2}, {weights}
             mflo {t2}
             dsrl32 {t2}, {t2}, 24
             .if ", $lane, "
             dsll {t2}, {t2}, ", $lane, "
             .endif
             or {t1}, {t1}, {t2}\n"
        )
    };
}

/// Fetches four texels for each pixel, and filters them too.
///
/// # Safety
/// As for [`point`].
#[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.2"))]
pub unsafe fn bilinear<F: Fields>(fetcher: &Fetcher, texels: &[u16], batch: &mut Batch) {
    let masks = |width: u32| ((0xFF00 >> width & 0xFF) * ONES, (0xFF >> width) * ONES);
    let ((high, rest), (green_high, green_rest)) = (masks(F::FIELDS[0].1), masks(F::FIELDS[1].1));
    // SAFETY: the caller's promise. A pair of texels is read as one only short of the row's end.
    unsafe {
        fetch!(fetcher, texels, batch, batch.texels.decoded, [
            // The weights, as in `format::weights`.
            "   dsrav {t0}, {t0}, {fraction_shift}
                andi {t0}, {t0}, 15
                xori {t0}, {t0}, 8
                dsrav {tmp}, {t1}, {fraction_shift}
                andi {tmp}, {tmp}, 15
                xori {tmp}, {tmp}, 8
                sll {weights}, {t0}, 16
                subu {weights}, {weights}, {t0}
                addiu {weights}, {weights}, 16
                mult {weights}, {tmp}
                sll {weights}, {weights}, 4
                mflo {tmp}
                subu {weights}, {weights}, {tmp}
                dsll32 {tmp}, {tmp}, 0
                or {weights}, {weights}, {tmp}",
            // A texel is two bytes, so the column offset's lowest bit is half a texel.
            "   daddiu {t2}, {t2}, -1
                and {t2}, {t2}, {across_mask}
                addu {t3}, {t2}, {texels}
                dsrav {t1}, {t1}, {down_shift}
                dsubu {tmp}, {t1}, {half_row}
                and {tmp}, {tmp}, {down_mask}
                addu {tmp}, {tmp}, {t3}
                daddu {t1}, {t1}, {half_row}
                and {t1}, {t1}, {down_mask}
                beq {t2}, {across_mask}, 6f
                 addu {t3}, {t1}, {t3}
                lwl {t0}, 0({tmp})
                lwr {t0}, 3({tmp})
                lwl {t1}, 0({t3})
                lwr {t1}, 3({t3})
                dsll32 {t1}, {t1}, 0
                dsrl32 {t1}, {t1}, 0
             4: dsll32 {t0}, {t0}, 0
                or {t0}, {t0}, {t1}
                dmfc1 {t1}, {opaque}",
            widen!("{red_low}", "{red_width}", "{high}", "{rest}"),
            weigh!("{red_lane}"),
            widen!(0, "{red_width}", "{high}", "{rest}"),
            weigh!("{blue_lane}"),
            ".if {green_width} == {red_width}",
            widen!("{red_width}", "{green_width}", "{high}", "{rest}"),
            ".else
             dmfc1 {t3}, {green_high}
             dmfc1 {tmp}, {green_rest}
             dsrl {t2}, {t0}, 3
             dsrl {t0}, {t0}, 9
             and {t2}, {t2}, {t3}
             and {t0}, {t0}, {tmp}
             or {t2}, {t2}, {t0}
             .endif",
            weigh!("{green_lane}"),
            ".if {alpha_width} == 4",
            widen!(12, 4, "{high}", "{rest}"),
            ".elseif {alpha_width} == 1
             dsrl {t2}, {high}, 7
             dsrl {t0}, {t0}, 15
             and {t2}, {t2}, {rest}
             and {t0}, {t0}, {t2}
             dsll {t2}, {t0}, 8
             dsubu {t2}, {t2}, {t0}
             .endif
             .if {alpha_width}",
            weigh!("{alpha_lane}"),
            ".endif
                addiu {out}, {out}, 8
                bne {out}, {end}, 3b
                 sd {t1}, -8({out})
                b 7f
                 nop",
            // The right column wraps to the start of the row.
            "6: lhu {t0}, 0({tmp})
                subu {tmp}, {tmp}, {t2}
                lhu {tmp}, 0({tmp})
                lhu {t1}, 0({t3})
                subu {t3}, {t3}, {t2}
                lhu {t3}, 0({t3})
                dsll {t0}, {t0}, 16
                or {t0}, {t0}, {tmp}
                dsll {t1}, {t1}, 16
                b 4b
                 or {t1}, {t1}, {t3}
             7:"
        ],
            out_bytes_log2 = const 3,
            fraction_shift = in(reg) fetcher.fraction_shift,
            half_row = in(reg) fetcher.down.unit / 2,
            high = in(reg) high,
            rest = in(reg) rest,
            green_high = in(freg) parked(green_high as i64),
            green_rest = in(freg) parked(green_rest as i64),
            opaque = in(freg) parked(if F::FIELDS[3].1 == 0 { 255 << Texel::ALPHA } else { 0 }),
            weights = out(reg) _,
            t3 = out(reg) _,
            red_low = const F::FIELDS[0].0,
            red_width = const F::FIELDS[0].1,
            green_width = const F::FIELDS[1].1,
            alpha_width = const F::FIELDS[3].1,
            red_lane = const Texel::RED,
            green_lane = const Texel::GREEN,
            blue_lane = const Texel::BLUE,
            alpha_lane = const Texel::ALPHA,
        );
    }
}

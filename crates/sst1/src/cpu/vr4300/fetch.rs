//! The fetch loops, for 16-bit texels that wrap.

use super::parked_address;
use crate::cpu::batch::{Batch, Segment};
use crate::cpu::texture::Fetcher;

/// Takes the next segment.
macro_rules! next_segment {
    () => {
        "2: ld {s}, 0({segment})
             ld {t}, 8({segment})
             ld {w}, 16({segment})
             lhu {end}, 28({segment})
             dmfc1 {tmp}, {reciprocals}
             addiu {segment}, {segment}, 32
             dsll32 {tmp}, {tmp}, 0
             daddu {w}, {w}, {tmp}
             sll {end}, {end}, 1
             addu {end}, {end}, {stored}\n"
    };
}

/// Leaves s in the top half of `t0` and t in that of `t1`, and steps the iterators.
/// The top half of `w` is the address of its table entry, and two bits of the fraction.
macro_rules! project {
    () => {
        "3: dsra32 {tmp}, {w}, 0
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
            mflo {t1}\n"
    };
}

macro_rules! fetch {
    ($fetcher:ident, $texels:ident, $batch:ident, [$($line:expr),*], $($operands:tt)*) => {{
        let segments = $batch.segments[..$batch.count].as_ptr_range();
        const { assert!(size_of::<Segment>() == 32) };
        assembly!(
            [
                $($line,)*
                "dmfc1 {tmp}, {segments_end}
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
            stored = inout(reg) $batch.texels.stored.as_mut_ptr() => _,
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
#[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.1"))]
pub unsafe fn point(fetcher: &Fetcher, texels: &[u16], batch: &mut Batch) {
    // SAFETY: the caller's promise.
    unsafe {
        fetch!(
            fetcher,
            texels,
            batch,
            [
                next_segment!(),
                project!(),
                "and {t2}, {t2}, {across_mask}
             dsrav {t1}, {t1}, {down_shift}
             and {t1}, {t1}, {down_mask}
             or {t1}, {t1}, {t2}
             addu {t1}, {t1}, {texels}
             lhu {t1}, 0({t1})
             addiu {stored}, {stored}, 2
             bne {stored}, {end}, 3b
              sh {t1}, -2({stored})"
            ],
        );
    }
}

/// The four texels and the fractions for filtering.
///
/// # Safety
/// As for [`point`].
#[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.1"))]
pub unsafe fn bilinear(fetcher: &Fetcher, texels: &[u16], batch: &mut Batch) {
    // SAFETY: the caller's promise.
    unsafe {
        fetch!(fetcher, texels, batch, [
            next_segment!(),
            project!(),
            // A texel is two bytes, so the offset's lowest bit is half a texel.
            "dsrav {t0}, {t0}, {fraction_shift}
             sb {t0}, 0({stored})
             dsrav {tmp}, {t1}, {fraction_shift}
             sb {tmp}, 1({stored})
             daddiu {t0}, {t2}, -1
             and {t0}, {t0}, {across_mask}
             daddiu {t2}, {t2}, 1
             and {t2}, {t2}, {across_mask}
             dsrav {t1}, {t1}, {down_shift}
             dsubu {tmp}, {t1}, {half_row}
             and {tmp}, {tmp}, {down_mask}
             addu {tmp}, {tmp}, {texels}
             daddu {t1}, {t1}, {half_row}
             and {t1}, {t1}, {down_mask}
             addu {t1}, {t1}, {texels}
             addu {t3}, {tmp}, {t0}
             lhu {t3}, 0({t3})
             addu {tmp}, {tmp}, {t2}
             lhu {tmp}, 0({tmp})
             addu {t0}, {t1}, {t0}
             lhu {t0}, 0({t0})
             addu {t1}, {t1}, {t2}
             lhu {t1}, 0({t1})
             sh {t3}, 0({quad})
             sh {tmp}, 2({quad})
             sh {t0}, 4({quad})
             sh {t1}, 6({quad})
             addiu {stored}, {stored}, 2
             bne {stored}, {end}, 3b
              addiu {quad}, {quad}, 8"
        ],
            quad = inout(reg) batch.texels.decoded.as_mut_ptr() => _,
            fraction_shift = in(reg) fetcher.fraction_shift,
            half_row = in(reg) fetcher.down.unit / 2,
            t3 = out(reg) _,
        );
    }
}

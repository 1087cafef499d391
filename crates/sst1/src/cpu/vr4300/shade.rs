//! The shade loops for lit texels, with or without fog.

use super::{parked, parked_address};
use crate::cpu::batch::Batch;
use crate::cpu::fog::FogFactors;
use crate::cpu::lanes::{Layout, Shaded, Texel};
use crate::cpu::shade::ShadeStage;

/// One pixel of four: [`modulate`](crate::cpu::lanes::modulate), fog and dither.
macro_rules! pixel {
    ($label:literal, $index:literal, $dither:literal, $address:literal) => {
        concat!(
            $label,
            ":
             .if {rgb565}
             lhu {tmp}, 2*",
            $index,
            "({texel})
             dsrl {t1}, {light}, 12
             dsll {t0}, {tmp}, 6
             or {t0}, {t0}, {tmp}
             dsll32 {tmp}, {tmp}, 13
             dsll {t0}, {t0}, 3
             dsrl {t2}, {t0}, 5
             or {t2}, {t2}, {tmp}
             and {t2}, {t2}, {low_bits}
             dsll {tmp}, {tmp}, 6
             or {t0}, {t0}, {tmp}
             and {t0}, {t0}, {high_bits}
             or {t0}, {t0}, {t2}
             .else
             ld {t0}, 8*",
            $index,
            "({texel})
             dsrl {t1}, {light}, 12
             and {t0}, {t0}, {high_bits}
             .endif
             and {t1}, {t1}, {low_lights}
             and {tmp}, {light}, {top_light}
             or {t1}, {t1}, {tmp}
             dmultu {t0}, {t1}
             daddu {light}, {light}, {light_dx}
             mfhi {t1}
             mflo {t0}
             dsrl {t1}, {t1}, 25
             and {t1}, {t1}, {green}
             and {t0}, {t0}, {red_blue}
             or {t0}, {t0}, {t1}
             .if {fogs}
             dsra32 {t1}, {fog}, 0
             lbu {t1}, 0({t1})
             dmfc1 {t2}, {fog_color}
             dsrl {tmp}, {t0}, 8
             dsubu {tmp}, {t2}, {tmp}
             addiu {t1}, {t1}, 1
             dmult {tmp}, {t1}
             daddu {fog}, {fog}, {fog_dx}
             mflo {tmp}
             daddu {t0}, {t0}, {tmp}
             and {t1}, {t0}, {green}
             and {t0}, {t0}, {red_blue}
             or {t0}, {t0}, {t1}
             .endif\n",
            dither!($dither, $address)
        )
    };
}

/// Colours the batch's segments. `steps` are those of the light and the fog.
///
/// # Safety
/// The batch has at least one segment, each has pixels that are all in `plane`, all fit its texels,
/// and the fog iterator stays within `factors`.
#[cfg_attr(target_arch = "mips64", unsafe(link_section = ".text.hot.voodoo.4"))]
pub unsafe fn modulated<const RGB565: bool, const FOGS: bool>(
    stage: &ShadeStage,
    steps: [i64; 3],
    factors: &FogFactors,
    plane: &mut [u16],
    batch: &Batch,
) {
    let (segments, terms) = (
        batch.segments[..batch.count].as_ptr_range(),
        stage.ditherer.terms(),
    );
    let (texels, high_bits) = match RGB565 {
        true => (batch.texels.stored.as_ptr(), Texel::pack(0xF8, 0xFC, 0xF8)),
        false => (batch.texels.decoded.as_ptr().cast(), Texel::RGB),
    };
    // SAFETY: the caller's promise. A loop that is entered late starts its pointers early, but does
    // not use them there.
    unsafe {
        assembly!(
            [
                "2: ld {light}, 0({segment})
                    .if {fogs}
                    dmfc1 {tmp}, {factors}
                    ld {fog}, 8({segment})
                    dsll32 {tmp}, {tmp}, 0
                    daddu {fog}, {fog}, {tmp}
                    .endif
                    lw {color}, 24({segment})
                    lhu {t0}, 28({segment})
                    lhu {t1}, 30({segment})
                    dmfc1 {tmp}, {plane}
                    addiu {segment}, {segment}, 32
                    sll {color}, {color}, 1
                    addu {color}, {color}, {tmp}
                    sll {end}, {t0}, 1
                    addu {end}, {end}, {color}
                    negu {t2}, {t0}
                    andi {t2}, {t2}, 3
                    sll {tmp}, {t2}, 1
                    subu {color}, {color}, {tmp}
                    .if !{rgb565}
                    sll {tmp}, {t2}, 3
                    .endif
                    subu {texel}, {texel}, {tmp}
                    dmfc1 {tmp}, {dithers}
                    sll {t1}, {t1}, 3
                    addu {t1}, {t1}, {tmp}",
                enter_fours!(),
                pixel!(20, 0, "{dither0}", "0({color})"),
                pixel!(21, 1, "{dither1}", "2({color})"),
                pixel!(22, 2, "{dither2}", "4({color})"),
                pixel!(23, 3, "{dither3}", "6({color})"),
                "   addiu {color}, {color}, 8
                    bne {color}, {end}, 20b
                     addiu {texel}, {texel}, {four_texels}
                    dmfc1 {tmp}, {segments_end}
                    bne {segment}, {tmp}, 2b
                     nop"
            ],
            segment = inout(reg) segments.start => _,
            segments_end = in(freg) parked_address(segments.end),
            plane = in(freg) parked_address(plane.as_mut_ptr()),
            texel = inout(reg) texels => _,
            high_bits = in(reg) high_bits,
            low_bits = in(reg) Texel::pack(7, 3, 7),
            light_dx = in(reg) steps[0],
            low_lights = in(reg) 511u64 | 511 << 21,
            top_light = in(reg) 511u64 << 54,
            red_blue = in(reg) Shaded::pack(255, 0, 255),
            green = in(reg) Shaded::pack(0, 255, 0),
            factors = in(freg) parked_address(factors.as_slice().as_ptr()),
            fog_dx = in(reg) steps[1],
            fog_color = in(freg) parked(stage.fog_color as i64),
            dithers = in(freg) parked_address(stage.ditherer.table()),
            two_apart = in(freg) parked(terms.two_apart as i64),
            shift = in(reg) terms.shift,
            top_bits = in(reg) terms.top_bits,
            kept = in(reg) Shaded::KEPT,
            light = out(reg) _,
            fog = out(reg) _,
            color = out(reg) _,
            end = out(reg) _,
            dither0 = out(reg) _,
            dither1 = out(reg) _,
            dither2 = out(reg) _,
            dither3 = out(reg) _,
            t0 = out(reg) _,
            t1 = out(reg) _,
            t2 = out(reg) _,
            rgb565 = const RGB565 as u32,
            fogs = const FOGS as u32,
            four_texels = const if RGB565 { 8 } else { 32 },
            red_shift = const Shaded::RED - 8,
            green_shift = const Shaded::GREEN - 2,
            blue_shift = const Shaded::BLUE + 3,
        );
    }
}

//! The shade loops for lit texels, with or without fog and the common blends.

use super::{parked, parked_address};
use crate::cpu::batch::Batch;
use crate::cpu::lanes::{Layout, Shaded, Texel, TexelLayout};
use crate::cpu::shade::ShadeStage;

/// Blends the colour in `t0` with the pixel at `$address`, leaving it as `dither!` wants it.
#[rustfmt::skip]
macro_rules! blend {
    ($index:literal, $dither:literal, $address:literal) => {
        concat!(
            "ld {t1}, 8*", $index, "({texel})
             dmfc1 {tmp}, {missing_alpha}
             dsrl {t1}, {t1}, {alpha_lane}
             or {t1}, {t1}, {tmp}
             andi {t1}, {t1}, 255
             dsra32 {tmp}, {alpha}, 0
             mult {t1}, {tmp}
             dmfc1 {tmp}, {alpha_dx}
             dsrl {t0}, {t0}, 8
             daddu {alpha}, {alpha}, {tmp}
             mflo {t2}
             dmfc1 {tmp}, {source_is_one}
             srl {t2}, {t2}, 8
             or {tmp}, {tmp}, {t2}
             addiu {tmp}, {tmp}, 1
             dmult {t0}, {tmp}
             dmfc1 {tmp}, {stored_is_one}
             xori {t2}, {t2}, 255
             or {t2}, {t2}, {tmp}
             lhu {t0}, ", $address, "
             addiu {t2}, {t2}, 1
             andi {t1}, {t0}, 0xF800
             dsll {t1}, {t1}, {red_shift} - 8
             andi {tmp}, {t0}, 0x7E0
             dsll {tmp}, {tmp}, {green_shift} - 9
             or {t1}, {t1}, {tmp}
             andi {t0}, {t0}, 0x1F
             dmfc1 {tmp}, {subtracted}
             dsll {t0}, {t0}, 3
             beqz {tmp}, 5f
              or {t1}, {t1}, {t0}
             and {t0}, ", $dither, ", {green}
             xor {t1}, {t1}, {tmp}
             dsrl {t0}, {t0}, 9
             and {t0}, {t0}, {tmp}
             xor {t1}, {t1}, {t0}
             and {t0}, ", $dither, ", {red_blue}
             dsrl {t0}, {t0}, 8
             and {t0}, {t0}, {tmp}
             xor {t1}, {t1}, {t0}
          5: mflo {t0}
             or {tmp}, {red_blue}, {green}
             and {t0}, {t0}, {tmp}
             dmult {t1}, {t2}
             dmfc1 {t2}, {carries}
             mflo {t1}
             and {t1}, {t1}, {tmp}
             daddu {t0}, {t0}, {t1}
             and {t2}, {t2}, {t0}
             dsrl {t1}, {t2}, 8
             dsubu {t2}, {t2}, {t1}
             or {t0}, {t0}, {t2}
             and {t0}, {t0}, {tmp}
             and {t1}, {t0}, {green}\n"
        )
    };
}

/// One pixel of four: [`modulate`](crate::cpu::lanes::modulate), fog, blend and dither.
#[rustfmt::skip]
macro_rules! pixel {
    ($label:literal, $index:literal, $dither:literal, $address:literal) => {
        concat!(
            $label, ":
             .if {rgb565}
             lhu {tmp}, 2*", $index, "({texel})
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
             ld {t0}, 8*", $index, "({texel})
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
             .endif
             .if {blends}\n",
            blend!($index, $dither, $address),
            ".endif\n",
            dither!($dither, $address)
        )
    };
}

macro_rules! kernel {
    ($(#[$doc:meta])* $name:ident in $section:literal: $rgb565:literal, $blends:literal) => {
        $(#[$doc])*
        ///
        /// # Safety
        /// As for [`modulated`].
        #[unsafe(link_section = $section)]
        pub unsafe fn $name<const FOGS: bool>(stage: &ShadeStage, steps: [i64; 3], factors: &[u8], plane: &mut [u16], batch: &Batch) {
            // SAFETY: the caller's promise.
            unsafe { modulated::<$rgb565, FOGS, $blends>(stage, steps, factors, plane, batch) }
        }
    };
}

kernel! {
    /// For undecoded texels.
    rgb565 in ".text.hot.voodoo.1": true, false
}
kernel! {
    /// For decoded texels.
    opaque in ".text.hot.voodoo.3": false, false
}
kernel! {
    /// For decoded texels, blended.
    blended in ".text.hot.voodoo.4": false, true
}

/// Colours the batch's segments. `steps` are those of the light, the fog and the alpha. A blend weighs
/// the source by its alpha or by one, and the stored colour by the rest or by one.
///
/// # Safety
/// The batch has at least one segment, each has pixels that are all in `plane`, all fit its texels,
/// and the fog iterator stays within `factors`.
#[inline(always)]
unsafe fn modulated<const RGB565: bool, const FOGS: bool, const BLENDS: bool>(
    stage: &ShadeStage,
    steps: [i64; 3],
    factors: &[u8],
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
                    .if {blends}
                    ld {alpha}, 16({segment})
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
            factors = in(freg) parked_address(factors.as_ptr()),
            fog_dx = in(reg) steps[1],
            fog_color = in(freg) parked(stage.fog_color as i64),
            dithers = in(freg) parked_address(stage.ditherer.table()),
            two_apart = in(freg) parked(terms.two_apart as i64),
            shift = in(reg) terms.shift,
            top_bits = in(reg) terms.top_bits,
            kept = in(reg) Shaded::KEPT,
            alpha_dx = in(freg) parked(steps[2]),
            missing_alpha = in(freg) parked(stage.alpha.missing_texel.into()),
            source_is_one = in(freg) parked((255 - stage.weights[0].keep).into()),
            stored_is_one = in(freg) parked((255 - stage.weights[1].keep).into()),
            subtracted = in(freg) parked((stage.subtracted >> 8) as i64),
            carries = in(freg) parked(Shaded::pack(256, 256, 256) as i64),
            alpha = out(reg) _,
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
            blends = const BLENDS as u32,
            alpha_lane = const Texel::ALPHA,
            fogs = const FOGS as u32,
            four_texels = const if RGB565 { 8 } else { 32 },
            red_shift = const Shaded::RED - 8,
            green_shift = const Shaded::GREEN - 2,
            blue_shift = const Shaded::BLUE + 3,
        );
    }
}

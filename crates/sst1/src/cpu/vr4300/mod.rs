//! The hottest loops again, by hand for the console's CPU.
//!
//! The compiler leaves delay slots empty and spills around short rows, which costs these loops a
//! third of their time. Each does exactly what the Rust loop that calls it would, and gives way to
//! that loop where it does not apply. The cartridge's self-test compares them with the plain pipeline.
//!
//! Values needed once a row wait in FPU registers. Two instructions separate every `mflo` from the
//! next multiplication, as the VR4300 demands.

/// `asm!` with the delay slots left to us, and a temporary `tmp`.
macro_rules! assembly {
    ([$($line:expr),* $(,)?], $($operands:tt)*) => {
        core::arch::asm!(".set push", ".set noreorder", ".set noat", $($line,)* ".set pop", $($operands)* tmp = out(reg) _, options(nostack))
    };
}

/// Stores the RGB565 of the colour in `t0`, whose green is also in `t1`, at `$address`:
/// [`DitherTerms::pack`](super::lanes::DitherTerms::pack). The shifts are those of the layout's channels.
#[rustfmt::skip]
macro_rules! dither {
    ($offset:literal, $address:literal) => {
        concat!(
            "daddu {t1}, {t0}, {t1}
             dsrlv {t0}, {t0}, {shift}
             dsubu {t0}, ", $offset, ", {t0}
             daddu {t0}, {t0}, {t1}
             dsrl {t1}, {t1}, 8
             and {t1}, {t1}, {top_bits}
             daddu {t0}, {t0}, {t1}
             and {t0}, {t0}, {kept}
             dsrl {t1}, {t0}, {red_shift}
             dsrl {tmp}, {t0}, {green_shift}
             dsrl {t0}, {t0}, {blue_shift}
             or {t1}, {t1}, {tmp}
             or {t0}, {t0}, {t1}
             sh {t0}, ", $address, "\n"
        )
    };
}

/// Starts a loop of four pixels, labelled 20 to 23, that ends with the run: loads its dither offsets
/// from `t1`, and jumps in at the right pixel for a length of `t0` modulo four.
macro_rules! enter_fours {
    () => {
        "ld {dither0}, 0({t1})
         ld {dither1}, 8({t1})
         dmfc1 {tmp}, {two_apart}
         andi {t0}, {t0}, 3
         xor {dither2}, {dither0}, {tmp}
         beqz {t0}, 20f
          xor {dither3}, {dither1}, {tmp}
         addiu {t0}, {t0}, -2
         bltz {t0}, 23f
          nop
         beqz {t0}, 22f
          nop
         b 21f
          nop\n"
    };
}

/// Fills the pending lines under `left..right` in the row at `row_start` with `fill`. The row's pending
/// lines are in `t0`, and not zero. `$stores` run for each line, whose address is in `t1`. Ends at label 3.
macro_rules! fill_due_lines {
    ($stores:literal) => {
        concat!(
            "addiu {t1}, {right}, -1
             srl {t1}, {t1}, 3
             li {tmp}, 2
             dsllv {end}, {tmp}, {t1}
             srl {t1}, {left}, 3
             li {tmp}, 1
             dsllv {tmp}, {tmp}, {t1}
             dsubu {tmp}, {end}, {tmp}
             and {tmp}, {tmp}, {t0}
             beqz {tmp}, 3f
              xor {t0}, {t0}, {tmp}
             sd {t0}, 0({pending})
             dsrlv {t0}, {tmp}, {t1}
             sll {t1}, {t1}, 4
             addu {t1}, {t1}, {row_start}
             dmfc1 {end}, {fill}
          4: andi {tmp}, {t0}, 1
             beqz {tmp}, 5f
              dsrl {t0}, {t0}, 1
             cache 0x0D, 0({t1})
             sd {end}, 0({t1})
             sd {end}, 8({t1})\n",
            $stores,
            "5: bnez {t0}, 4b
              addiu {t1}, {t1}, 16
          3:\n"
        )
    };
}

/// Tests and writes the depth at `$address`, or goes to `$failed`. Steps the depth.
/// The test is "less", or with `or_equal` "less or equal".
#[rustfmt::skip]
macro_rules! test_depth {
    ($address:literal, $failed:literal) => {
        concat!(
            "lhu {t1}, ", $address, "
             dsra32 {t0}, {depth}, 0
             .if {or_equal}
             slt {tmp}, {t1}, {t0}
             bnez {tmp}, ", $failed, "
             .else
             slt {tmp}, {t0}, {t1}
             beqz {tmp}, ", $failed, "
             .endif
              daddu {depth}, {depth}, {depth_dx}
             .if {write}
             sh {t0}, ", $address, "
             .endif\n"
        )
    };
}

pub mod depth;
pub mod fetch;
pub mod gouraud;
pub mod prepare;
pub mod shade;

/// For an FPU register, which only ever has it moved in and out.
#[inline(always)]
fn parked(value: i64) -> f64 {
    f64::from_bits(value as u64)
}

/// The same for an address, sign-extended as the CPU wants it.
#[inline(always)]
fn parked_address<T>(pointer: *const T) -> f64 {
    parked(pointer.expose_provenance() as isize as i64)
}

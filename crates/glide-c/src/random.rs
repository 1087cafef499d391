//! `rand`, which `glow64-glide-cc` puts in place of the host's too, so that both draw the same frames.

use core::ffi::{c_int, c_uint};

use crate::global::Global;

static SEED: Global<c_uint> = Global::new(1);

#[unsafe(no_mangle)]
extern "C" fn glide_c_srand(seed: c_uint) {
    SEED.with(|current| *current = seed);
}

/// The generator of C's standard, whose 15 bits are what programs from DOS count on.
#[unsafe(no_mangle)]
extern "C" fn glide_c_rand() -> c_int {
    SEED.with(|seed| {
        *seed = seed.wrapping_mul(1_103_515_245).wrapping_add(12345);
        (*seed >> 16 & 0x7FFF) as c_int
    })
}

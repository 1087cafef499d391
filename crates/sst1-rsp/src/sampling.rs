//! The iterators for texture coordinates.
//!
//! The chip multiplies S/W and T/W by a reciprocal in 64 bits. A kernel holds each in three 16-bit
//! digits and gets 16-bit coordinates, so the CPU shifts them to suit the zone's exponent, and
//! first checks that no digit can saturate and no clamped coordinate can wrap.

use sst1::state::{Filter, Tmu};
use sst1::{Gradient, Triangle};

use crate::decode::ENTRY_BYTES;
use crate::kernel::{FIRST_INDEX, NO_PERSPECTIVE};
use crate::packet::{Sampling, half, word};
use crate::plane::{Hull, Plane, cannot_overflow, value};
use crate::zones::{ONE, Zone};

/// The kernel's coordinates are sixteenths of a level-0 texel if S and T are shifted left by two
/// less than the exponent. They shift right only as far as they lose nothing. Gives the fraction
/// bits that the coordinates gain from that, and the shift to the left.
#[inline(always)]
fn scaling(zone: &Zone) -> (u32, i32) {
    let wanted = if zone.perspective {
        zone.exponent - 2
    } else {
        0
    };
    let shift = wanted.max(-i32::from(zone.zero_bits));
    ((shift - wanted) as u32, shift)
}

/// Finds more room for the coordinates of a near triangle that does not [`fit`](fits) as it is.
/// A sprite needs that: at 1/W = 1 they reach only 256 texels.
#[inline(never)]
pub fn make_room(triangle: &Triangle, zones: &mut [Zone]) {
    let Triangle {
        s, t, texture_w, ..
    } = triangle;
    let bits = s.start | s.dx | s.dy | t.start | t.dx | t.dy;
    for zone in zones {
        zone.perspective &= *texture_w != FLAT;
        zone.zero_bits = bits.trailing_zeros() as u8;
    }
}

static FLAT: Gradient<i64> = Gradient {
    start: ONE,
    dx: 0,
    dy: 0,
};

#[inline(always)]
fn steepness(gradient: &Gradient<i64>) -> i64 {
    gradient.dx.abs() + gradient.dy.abs()
}

/// Whether no high digit saturates within two blocks of a pixel, and a coordinate that is to
/// be clamped fits 16 bits. With perspective, 1/W is known to be positive and small enough for [`value`].
#[rcp::hot(voodoo, 7, small)]
pub fn fits(tmu: &Tmu, triangle: &Triangle, hull: &Hull, nearest: &Zone, farthest: &Zone) -> bool {
    const ROUNDING: i64 = 8;
    let (extra_bits, shift) = (scaling(nearest).0, scaling(farthest).1.max(0) as u32);
    let w = &triangle.texture_w;
    let (w, wrap_limit) = match nearest.perspective {
        true if nearest.exponent >= -2 && steepness(w) < 1 << (33 - farthest.exponent) => {
            (w, 1 << 15)
        }
        false if !tmu.zero_negative_w || is_never_negative(w, hull) => (&FLAT, 1 << 13),
        _ => return false,
    };
    let least_w = if nearest.perspective {
        farthest.floor
    } else {
        ONE
    };
    for (coordinate, clamp) in [(&triangle.s, tmu.clamp_s), (&triangle.t, tmu.clamp_t)] {
        if !cannot_overflow(coordinate) || steepness(coordinate) >= 1 << (41 - shift) {
            return false;
        }
        // The filter reaches half a texel further back.
        let (limit, reach) = if clamp {
            (1 << 11, 1 << farthest.level >> 1)
        } else {
            (wrap_limit, 0)
        };
        let limit = (limit >> extra_bits) - ROUNDING;
        // Most triangles keep so far inside that a box around the hull settles it.
        let most = 16 * coordinate.start.abs()
            + coordinate.dx.abs() * i64::from(hull.reach.0)
            + coordinate.dy.abs() * i64::from(hull.reach.1);
        if most > 16 * (limit - reach) * least_w && !stays_within(coordinate, w, hull, limit, reach)
        {
            return false;
        }
    }
    true
}

#[inline(never)]
fn is_never_negative(w: &Gradient<i64>, hull: &Hull) -> bool {
    cannot_overflow(w) && hull.range(w).0 >= 0
}

/// Whether `coordinate` over `w` stays within `limit` texels of zero, and `reach` less below.
#[rcp::hot(voodoo, 8, small)]
fn stays_within(
    coordinate: &Gradient<i64>,
    w: &Gradient<i64>,
    hull: &Hull,
    limit: i64,
    reach: i64,
) -> bool {
    hull.points.iter().all(|&point| {
        let (coordinate, w) = (value(coordinate, point), value(w, point));
        coordinate.abs() <= (limit - if coordinate < 0 { reach } else { 0 }) * w
    })
}

/// `level` is the address of the zone's decoded level.
#[rcp::hot(voodoo, 7, small)]
pub fn set_zone(
    tmu: &Tmu,
    (s, t, w): (&Plane, &Plane, &Plane),
    zone: &Zone,
    level: u32,
    sampling: &mut Sampling,
) {
    static UNCHANGED: Plane = Plane::constant(NO_PERSPECTIVE << 31);
    let (extra_bits, shift) = scaling(zone);
    set_digits(sampling, 0, s, shift, 0);
    set_digits(sampling, 1, t, shift, 0);
    let (fraction_mask, reciprocal_mask) = if zone.perspective {
        set_digits(sampling, 2, w, zone.exponent + 9, (FIRST_INDEX - 512) << 31);
        (
            if zone.exponent == -1 { 0xFE00 } else { 0xFF00 },
            -256 >> (zone.exponent + 2).min(8),
        )
    } else {
        set_digits(sampling, 2, &UNCHANGED, 0, 0);
        (0, 0)
    };
    (sampling.fraction_mask, sampling.reciprocal_mask) =
        (half(fraction_mask), half(reciprocal_mask));

    let (size, bits) = (
        &tmu.levels[usize::from(zone.level)],
        u32::from(zone.level) + extra_bits,
    );
    let (texel, scale) = (16 << bits, 1 << 12 >> bits);
    let is_bilinear = zone.filter == Filter::Bilinear;
    sampling.level = word(level);
    sampling.texel_length_less_one = word(((ENTRY_BYTES as u32) << u32::from(is_bilinear)) - 1);
    sampling.filter_bias = half(if is_bilinear { -8 << bits } else { 0 });
    sampling.texel_scales = [half(scale), half(scale * ENTRY_BYTES as i32)];
    sampling.row_bytes = half(((1 << size.width_log2) + 1) * ENTRY_BYTES as i32);
    let axes = [
        (size.width_log2, tmu.clamp_s),
        (size.height_log2, tmu.clamp_t),
    ];
    for (axis, (size_log2, clamp)) in axes.into_iter().enumerate() {
        let last: i32 = (texel << size_log2) - texel;
        let (least, most) = if clamp {
            (0, last.min(0x7FFF))
        } else {
            (-0x8000, 0x7FFF)
        };
        (sampling.bounds[axis], sampling.bounds[2 + axis]) = (half(least), half(most));
        sampling.texel_masks[axis] = half(last);
    }
}

#[rcp::hot(voodoo, 7, small)]
fn set_digits(sampling: &mut Sampling, lane: usize, plane: &Plane, shift: i32, bias: i64) {
    for (digits, term) in sampling.planes.iter_mut().zip(plane.terms(shift, bias)) {
        digits[0][lane & 3] = half(term as i32);
        digits[1][lane & 3] = half((term >> 16) as i32 & 0x7FFF);
        digits[2][lane & 3] = half((term >> 31) as i32);
    }
}

//! Checks that a triangle's parameters stay where the kernels are exact, and scales them.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use bytemuck::Zeroable;
use sst1::pipeline::{depth, lod};
use sst1::state::{Filter, FogSource, Tmu};
use sst1::{Gradient, Memory, State, Triangle};

use crate::kernel::{FIRST_INDEX, NO_PERSPECTIVE};
use crate::packet::{Sampling, Shading, half, word};
use crate::plan::{DepthSource, Plan, STRAIGHT_FOG, Shade};
use crate::plane::{Hull, Placement, Plane, tame, widened};
use crate::textures::ENTRY_BYTES;
use crate::zones::{self, Detail, FARTHEST, Zone};

const DEPTH_LANE: usize = 3;
const FOG_LANE: usize = 5;
/// Those of red, green, blue and alpha.
const SHADE_LANES: [usize; 4] = [0, 1, 2, 4];
/// 1/W, where nothing depends on it.
const ONE: i64 = 1 << 32;

/// A triangle on its way to the RSP.
pub struct Setup<'a> {
    pub plan: &'a Plan,
    pub state: &'a State,
    pub triangle: &'a Triangle,
    pub placement: Placement,
}

impl Setup<'_> {
    /// The TMU, if its texels are used.
    #[inline]
    pub fn tmu(&self) -> Option<&Tmu> {
        self.state.tmu.as_ref().filter(|_| self.plan.textured)
    }

    /// The 1/W that zones are cut by, if there is one that matters.
    #[inline]
    pub fn w(&self) -> Option<&Gradient<i64>> {
        match self.tmu() {
            Some(tmu) if tmu.perspective => Some(&self.triangle.texture_w),
            _ => self.plan.uses_w_float().then_some(&self.triangle.w),
        }
    }

    /// Fills in the iterators that all zones share, and cuts the zones. `None` if something may
    /// wrap or overflow somewhere in `hull`.
    pub fn check(&self, hull: &Hull, shading: &mut Shading, zones: &mut Vec<Zone>) -> Option<()> {
        self.check_colors(hull, shading)?;
        self.check_z_and_fog(hull, shading)?;
        let w = match self.w() {
            Some(w) => self.check_w(hull, w)?,
            None => ONE..=ONE,
        };
        let Some(tmu) = self.tmu() else {
            zones::cut(w, None, zones);
            return Some(());
        };
        let base = if tmu.lod_min < tmu.lod_max {
            lod::base(self.triangle)
        } else {
            0
        };
        let at_one = base + tmu.lod_bias;
        zones::cut(w, Some(&Detail { tmu, at_one }), zones);
        self.check_texture(hull, tmu, zones.first()?, zones.last()?)
    }

    /// The plane of a 32-bit iterator with 12 fraction bits, if its whole part stays in `allowed`.
    #[inline(never)]
    fn bounded(
        &self,
        hull: &Hull,
        gradient: &Gradient<i32>,
        allowed: RangeInclusive<i32>,
    ) -> Option<Plane> {
        let gradient = widened(gradient);
        let range = hull.range(&gradient);
        let inside = range.start() >> 12 >= i64::from(*allowed.start())
            && range.end() >> 12 <= i64::from(*allowed.end());
        inside.then(|| self.placement.plane(&gradient))
    }

    fn check_colors(&self, hull: &Hull, shading: &mut Shading) -> Option<()> {
        // A factor is one more than its colour, and may reach the upper guard.
        let bias = i32::from(self.plan.textured);
        let count = 3 + usize::from(self.plan.alpha);
        for (shade, lane) in self.plan.shades.iter().zip(SHADE_LANES).take(count) {
            let plane = match *shade {
                Shade::Constant(value) => Plane::constant(i64::from(value) << 12),
                Shade::Color(index) => {
                    self.bounded(hull, &self.triangle.rgb[index], -1..=255 + bias)?
                }
                Shade::Alpha => self.bounded(hull, &self.triangle.alpha, -1..=255 + bias)?,
            };
            set_lane(shading, lane, plane.plus(i64::from(bias) << 12).shifted(4));
        }
        Some(())
    }

    fn check_z_and_fog(&self, hull: &Hull, shading: &mut Shading) -> Option<()> {
        let Triangle { z, alpha, .. } = self.triangle;
        if self.plan.depth == DepthSource::Z {
            let bias = i32::from(self.state.fbi.depth.bias);
            let plane = self.bounded(hull, z, (-bias).max(0)..=0xFFFF - bias.max(0))?;
            set_lane(
                shading,
                DEPTH_LANE,
                plane.plus(i64::from(bias) << 12).shifted(4),
            );
        }
        let fog = match self.plan.fog {
            Some(FogSource::Alpha) => self.bounded(hull, alpha, 0..=255)?.shifted(12),
            Some(FogSource::Z) => self.bounded(hull, z, 0..=0xFFFF)?.shifted(4),
            _ => return Some(()),
        };
        set_lane(shading, FOG_LANE, fog);
        shading.fog_entries = STRAIGHT_FOG;
        Some(())
    }

    fn check_w(&self, hull: &Hull, w: &Gradient<i64>) -> Option<RangeInclusive<i64>> {
        if !tame(w) || self.plan.uses_w_float() && *w != self.triangle.w {
            return None;
        }
        let range = hull.range(w);
        let (least, most) = (*range.start(), *range.end());
        if least <= 0 || most >= 1 << 48 {
            return None;
        }
        let bias = self.state.fbi.depth.bias;
        let clamps = |w| depth::w_float(w).checked_add_signed(bias).is_none();
        let is_biased = self.plan.depth == DepthSource::W && bias != 0;
        (!(is_biased && (clamps(least) || clamps(most)))).then_some(range)
    }

    /// The high digits must not saturate within two blocks of any pixel, and a coordinate that is to
    /// be clamped must fit 16 bits.
    fn check_texture(&self, hull: &Hull, tmu: &Tmu, nearest: &Zone, farthest: &Zone) -> Option<()> {
        let Triangle {
            s, t, texture_w, ..
        } = self.triangle;
        let flat = Gradient {
            start: ONE,
            dx: 0,
            dy: 0,
        };
        let (w, wrap_limit) = if tmu.perspective {
            (texture_w, 1 << 15)
        } else {
            (&flat, 1 << 13)
        };
        let (extra_bits, shift) = (scaling(tmu, nearest).0, scaling(tmu, farthest).1);
        let steepness = |gradient: &Gradient<i64>| gradient.dx.abs() + gradient.dy.abs();
        let fits = match tmu.perspective {
            true => extra_bits <= 4 && steepness(w) < 1 << (33 - farthest.exponent),
            false => !tmu.zero_negative_w || tame(texture_w) && *hull.range(texture_w).start() >= 0,
        };
        if !fits || tmu.lod_dither && tmu.lod_min < tmu.lod_max {
            return None;
        }
        let confined = |coordinate: &Gradient<i64>, clamp: bool| {
            // Some room is for rounding, and some below for the filter's half texel.
            let limit = (if clamp { 1 << 11 } else { wrap_limit } >> extra_bits) - 8;
            let below = limit - if clamp { 1 << farthest.level >> 1 } else { 0 };
            tame(coordinate)
                && steepness(coordinate) < 1 << (41 - shift)
                && (hull.values(coordinate).zip(hull.values(w)))
                    .all(|(value, w)| -below * w <= value && value <= limit * w)
        };
        (confined(s, tmu.clamp_s) && confined(t, tmu.clamp_t)).then_some(())
    }

    /// Sets the iterators that are made of the W float.
    pub fn shade_zone(&self, memory: &Memory, w: &Plane, zone: &Zone, shading: &mut Shading) {
        // The float is the exponent times 4096, plus the inverted mantissa's top 12 bits, plus one.
        let (mantissa, exponent, correction) = match zone.exponent {
            ..0 => (Plane::constant(0), 0, -1),
            _ if zone.floor < FARTHEST => (Plane::constant(0xFFE0_0000), 15, 0),
            exponent => (w.shifted(exponent as u32 + 1).inverted(), exponent, 0),
        };
        if self.plan.depth == DepthSource::W {
            set_lane(shading, DEPTH_LANE, mantissa);
            let bias = i32::from(self.state.fbi.depth.bias);
            shading.depth_base = half((exponent << 12) + correction + bias);
        }
        if self.plan.fog == Some(FogSource::Table) {
            set_lane(shading, FOG_LANE, mantissa);
            let entries = &memory.fog_table[4 * exponent as usize..];
            for (packed, entry) in shading.fog_entries.iter_mut().zip(entries) {
                *packed = half(i32::from(entry.factor) << 8 | i32::from(entry.delta));
            }
        }
    }

    /// `planes` are those of S, T and W; `level` is the address of the zone's decoded level.
    pub fn sample_zone(tmu: &Tmu, [s, t, w]: &[Plane; 3], zone: &Zone, level: u32) -> Sampling {
        let (extra_bits, shift) = scaling(tmu, zone);
        let mut sampling = Sampling::zeroed();
        let index = if tmu.perspective {
            sampling.fraction_mask = half(if zone.exponent == -1 { 0xFE00 } else { 0xFF00 });
            sampling.reciprocal_mask = half(-1 << (6 - zone.exponent).max(0));
            w.shifted((zone.exponent + 9) as u32)
                .plus((FIRST_INDEX - 512) << 31)
        } else {
            Plane::constant(NO_PERSPECTIVE << 31)
        };
        for (lane, plane) in [s.shifted(shift), t.shifted(shift), index]
            .iter()
            .enumerate()
        {
            for (digits, term) in sampling.planes.iter_mut().zip(plane.terms()) {
                digits[0][lane] = half(term as i32);
                digits[1][lane] = half((term >> 16) as i32 & 0x7FFF);
                digits[2][lane] = half((term >> 31) as i32);
            }
        }

        let size = &tmu.levels[zone.level];
        let texel = 16 << (zone.level as u32 + extra_bits);
        let is_bilinear = zone.filter == Filter::Bilinear;
        sampling.level = word(level);
        sampling.texel_length_less_one = word(((ENTRY_BYTES as u32) << u32::from(is_bilinear)) - 1);
        sampling.filter_bias = half(if is_bilinear { -texel / 2 } else { 0 });
        let scale = 1 << 12 >> (zone.level as u32 + extra_bits);
        sampling.texel_scales = [half(scale), half(scale * ENTRY_BYTES as i32)];
        sampling.row_bytes = half(((1 << size.width_log2) + 1) * ENTRY_BYTES as i32);
        let axes = [
            (size.width_log2, tmu.clamp_s),
            (size.height_log2, tmu.clamp_t),
        ];
        for (axis, (size_log2, clamp)) in axes.into_iter().enumerate() {
            let last = (texel << size_log2) - texel;
            let (least, most) = if clamp {
                (0, last.min(0x7FFF))
            } else {
                (-0x8000, 0x7FFF)
            };
            (sampling.bounds[axis], sampling.bounds[2 + axis]) = (half(least), half(most));
            sampling.texel_masks[axis] = half(last);
        }
        sampling
    }
}

/// The kernel's coordinates are sixteenths of a level-0 texel if S and T are shifted left by two
/// less than the exponent. Gives the further fraction bits where that is negative, and the shift.
#[inline]
fn scaling(tmu: &Tmu, zone: &Zone) -> (u32, u32) {
    let shift = if tmu.perspective {
        zone.exponent - 2
    } else {
        0
    };
    ((-shift).max(0) as u32, shift.max(0) as u32)
}

/// Takes the low 32 bits of `plane` as 16.16.
#[inline]
fn set_lane(shading: &mut Shading, lane: usize, plane: Plane) {
    for ([low, high], term) in shading.planes.iter_mut().zip(plane.terms()) {
        (low[lane], high[lane]) = (half(term as i32), half((term >> 16) as i32));
    }
}

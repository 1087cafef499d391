//! The FBI's iterators: which a state needs, where they are exact, and how the kernels take them.

use sst1::pipeline::depth;
use sst1::state::FogSource;
use sst1::{Gradient, Memory, Triangle};

use crate::packet::{Half, Shading, half};
use crate::plan::{DepthSource, Shade};
use crate::plane::{Hull, Placement, Plane, tame, value};
use crate::zones::{FARTHEST, Zone};

const DEPTH_LANE: usize = 3;
const FOG_LANE: usize = 5;
/// Those of red, green, blue and alpha.
const SHADE_LANES: [usize; 4] = [0, 1, 2, 4];
/// The five entries by which a fog level of 12 bits gives its top eight.
const STRAIGHT_FOG: [Half; 5] = [half(0x0080), half(0x4080), half(0x8080), half(0xC080), half(0)];

#[derive(Clone, Copy)]
enum Parameter {
    Color(u8),
    Alpha,
    Z,
}

/// A parameter with 12 fraction bits, and the lane that iterates it.
#[derive(Clone, Copy)]
struct Lane {
    parameter: Parameter,
    index: u8,
    /// The lane holds the parameter plus `bias` wholes, shifted left by this.
    shift: u8,
    bias: i32,
    /// The whole values that the kernel is right for: no guard wraps and nothing clamps.
    least: i32,
    most: i32,
}

/// The iterators of one render state.
pub struct Iterators {
    lanes: heapless::Vec<Lane, 6>,
    /// The depth bias, if depth is the W float.
    w_depth: Option<i16>,
    table_fog: bool,
}

impl Iterators {
    /// Also puts into `shading` what all triangles share.
    pub fn new(shades: &[Shade; 4], textured: bool, (depth, bias): (DepthSource, i16), fog: Option<FogSource>, shading: &mut Shading) -> Self {
        let mut lanes = heapless::Vec::new();
        let mut iterate = |parameter, index: usize, shift, bias, least, most| {
            lanes.extend([Lane { parameter, index: index as u8, shift, bias, least, most }]);
        };
        // A factor is one more than its colour, and may reach the upper guard.
        let one = i32::from(textured);
        for (&shade, lane) in shades.iter().zip(SHADE_LANES) {
            match shade {
                Shade::Color(index) => iterate(Parameter::Color(index as u8), lane, 4, one, -1, 255 + one),
                Shade::Alpha => iterate(Parameter::Alpha, lane, 4, one, -1, 255 + one),
                Shade::Constant(level) => set_lane(shading, lane, [i64::from(i32::from(level) + one) << 16, 0, 0]),
            }
        }
        if depth == DepthSource::Z {
            let bias = i32::from(bias);
            iterate(Parameter::Z, DEPTH_LANE, 4, bias, (-bias).max(0), 0xFFFF - bias.max(0));
        }
        match fog {
            Some(FogSource::Alpha) => iterate(Parameter::Alpha, FOG_LANE, 12, 0, 0, 255),
            Some(FogSource::Z) => iterate(Parameter::Z, FOG_LANE, 4, 0, 0, 0xFFFF),
            _ => {}
        }
        shading.fog_entries = STRAIGHT_FOG;
        Self {
            lanes,
            w_depth: (depth == DepthSource::W).then_some(bias),
            table_fog: fog == Some(FogSource::Table),
        }
    }

    /// Whether depth or fog wants the FBI's W as a float.
    #[inline]
    pub fn use_w_float(&self) -> bool {
        self.w_depth.is_some() || self.table_fog
    }

    hot! {
        /// Sets the lanes that all zones share. `false` if one leaves its range in `hull`.
        pub fn set(&self, triangle: &Triangle, placement: &Placement, hull: &Hull, shading: &mut Shading) -> bool {
            for lane in &self.lanes {
                let &Gradient { start, dx, dy } = match lane.parameter {
                    Parameter::Color(index) => &triangle.rgb[usize::from(index)],
                    Parameter::Alpha => &triangle.alpha,
                    Parameter::Z => &triangle.z,
                };
                let gradient = Gradient::<i64> { start: start.into(), dx: dx.into(), dy: dy.into() };
                let doubt = hull.doubt(&gradient);
                let least = (i64::from(lane.least) << 16) + doubt;
                let end = (i64::from(lane.most + 1) << 16) - doubt;
                if !hull.points.iter().all(|&point| (least..end).contains(&value(&gradient, point))) {
                    return false;
                }
                let bias = i64::from(lane.bias) << (12 + lane.shift);
                set_lane(shading, lane.index.into(), placement.plane(&gradient).terms(lane.shift.into(), bias));
            }
            true
        }
    }

    /// The least and most of `w` in `hull`, if the kernels are right for all between.
    #[inline]
    pub fn range_of(&self, w: &Gradient<i64>, hull: &Hull) -> Option<(i64, i64)> {
        let (least, most) = tame(w).then(|| hull.range(w))?;
        let is_biased = self.w_depth.is_some_and(|bias| bias != 0);
        (least > 0 && most < 1 << 48 && !(is_biased && self.bias_clamps([least, most]))).then_some((least, most))
    }

    #[inline(never)]
    fn bias_clamps(&self, ends: [i64; 2]) -> bool {
        let biased = |w| depth::w_float(w).checked_add_signed(self.w_depth.unwrap_or(0));
        ends.into_iter().any(|w| biased(w).is_none())
    }

    hot! {
        /// Sets what is made of the W float.
        pub fn set_zone(&self, memory: &Memory, w: &Plane, zone: &Zone, shading: &mut Shading) {
            // The float is the exponent times 4096, plus the inverted mantissa's top 12 bits, plus one.
            let (mantissa, exponent, correction) = match zone.exponent {
                ..0 => ([0; 3], 0, -1),
                _ if zone.floor < FARTHEST => ([0xFFE0_0000, 0, 0], 15, 0),
                exponent => (w.terms(exponent as u32 + 1, 1).map(i64::wrapping_neg), exponent, 0),
            };
            let bias = self.w_depth.map_or(0, i32::from);
            shading.depth_base = half((exponent << 12) + correction + bias);
            // With both, the kernel takes the fog's from the depth's.
            set_lane(shading, if self.w_depth.is_some() { DEPTH_LANE } else { FOG_LANE }, mantissa);
            if self.table_fog {
                for (index, packed) in (4 * exponent as usize..).zip(&mut shading.fog_entries) {
                    let entry = memory.fog_table[index & 63];
                    *packed = half(i32::from(entry.factor) << 8 | i32::from(entry.delta));
                }
            }
        }
    }
}

/// Takes the low 32 bits of a plane's terms as 16.16.
#[inline(always)]
fn set_lane(shading: &mut Shading, lane: usize, terms: [i64; 3]) {
    for ([low, high], term) in shading.planes.iter_mut().zip(terms) {
        (low[lane & 7], high[lane & 7]) = (half(term as i32), half(term as i32 >> 16));
    }
}

//! The iterators for colour, alpha, depth and fog.
//!
//! The chip lets an iterator that leaves its range wrap round, apart from a guard value at each end.
//! A kernel only adds a step to a 16.16 lane, which gives the same bits as long as that never
//! happens. An iterator is linear, so it is enough to look at the points of a [`Hull`].

use sst1::memory::FogEntry;
use sst1::pipeline::depth;
use sst1::state::{ColorPath, FogSource};
use sst1::{Gradient, Memory, Triangle};

use crate::modes::DepthSource;
use crate::packet::{Half, Shading, half};
use crate::plan::Shade;
use crate::plane::{Hull, Placement, Plane, cannot_overflow, value};
use crate::zones::{FARTHEST, Zone};

const DEPTH_LANE: usize = 3;
const FOG_LANE: usize = 5;
/// Those of red, green, blue and alpha.
const SHADE_LANES: [usize; 4] = [0, 1, 2, 4];
/// The five entries by which a fog level of 12 bits gives its top eight.
const STRAIGHT_FOG: [Half; 5] = [
    half(0x0080),
    half(0x4080),
    half(0x8080),
    half(0xC080),
    half(0),
];

/// Indices into [`parameter`]: after red, green and blue.
const ALPHA: usize = 3;
const Z: usize = 4;

#[inline(always)]
fn parameter(triangle: &Triangle, index: usize) -> &Gradient<i32> {
    let other = if index == ALPHA {
        &triangle.alpha
    } else {
        &triangle.z
    };
    triangle.rgb.get(index).unwrap_or(other)
}

/// A parameter with 12 fraction bits, and the lane that iterates it.
#[derive(Clone, Copy)]
struct Lane {
    parameter: u8,
    index: u8,
    /// The lane holds the parameter shifted left by this, plus `bias`.
    shift: u8,
    bias: i32,
    /// The kernel is right for the whole parts in `least..least + room`, where nothing wraps or clamps.
    least: i32,
    room: i32,
}

impl Lane {
    /// `least` and `room` in the terms of [`value`].
    #[inline(always)]
    fn limits(&self) -> (i64, i64) {
        (i64::from(self.least) << 16, i64::from(self.room) << 16)
    }

    #[rcp::hot(voodoo, 3, small)]
    fn holds(&self, narrow: &Gradient<i32>, hull: &Hull) -> bool {
        let wide = Gradient::<i64> {
            start: narrow.start.into(),
            dx: narrow.dx.into(),
            dy: narrow.dy.into(),
        };
        let margin = hull.margin(&wide);
        let (least, room) = self.limits();
        let (least, room) = (least + margin, (room - 2 * margin).max(0));
        for &point in hull.points {
            if (value(&wide, point) - least) as u64 >= room as u64 {
                return false;
            }
        }
        true
    }
}

/// The iterators of one render state.
#[derive(Clone)]
pub struct Iterators {
    lanes: heapless::Vec<Lane, 6>,
    /// The lanes that are the same everywhere, each with its [`Shade`].
    constants: heapless::Vec<(u8, Shade), 4>,
    /// The colours are factors of a texel, and so one higher.
    textured: bool,
    /// The depth bias, if depth is the W float.
    w_depth: Option<i16>,
    table_fog: bool,
}

impl Iterators {
    pub fn new(
        shades: &[Shade; 4],
        textured: bool,
        (depth, bias): (DepthSource, i16),
        fog: Option<FogSource>,
    ) -> Self {
        let (mut lanes, mut constants) = (heapless::Vec::new(), heapless::Vec::new());
        let mut iterate =
            |parameter: usize, index: usize, shift, bias: i32, least: i32, most: i32| {
                _ = lanes.push(Lane {
                    parameter: parameter as u8,
                    index: index as u8,
                    shift,
                    bias: bias << 16,
                    least,
                    room: most + 1 - least,
                });
            };
        // A factor is one more than its colour, and may reach the upper guard.
        let one = i32::from(textured);
        for (&shade, lane) in shades.iter().zip(SHADE_LANES) {
            match shade {
                Shade::Color(index) => iterate(index, lane, 4, one, -1, 255 + one),
                Shade::Alpha => iterate(ALPHA, lane, 4, one, -1, 255 + one),
                Shade::Constant(_) | Shade::Register(_) => _ = constants.push((lane as u8, shade)),
            }
        }
        if depth == DepthSource::Z {
            iterate(Z, DEPTH_LANE, 4, 0, 0, 0xFFFF);
        }
        match fog {
            Some(FogSource::Alpha) => iterate(ALPHA, FOG_LANE, 12, 0, 0, 255),
            Some(FogSource::Z) => iterate(Z, FOG_LANE, 4, 0, 0, 0xFFFF),
            _ => {}
        }
        let mut iterators = Self {
            lanes,
            constants,
            textured,
            w_depth: (depth == DepthSource::W).then_some(0),
            table_fog: fog == Some(FogSource::Table),
        };
        iterators.set_depth_bias(bias);
        iterators
    }

    #[inline(always)]
    pub fn set_depth_bias(&mut self, bias: i16) {
        self.w_depth = self.w_depth.map(|_| bias);
        let is_depth = |lane: &&mut Lane| usize::from(lane.index) == DEPTH_LANE;
        if let Some(lane) = self.lanes.iter_mut().find(is_depth) {
            let bias = i32::from(bias);
            (lane.bias, lane.least, lane.room) =
                (bias << 16, (-bias).max(0), 0x1_0000 - bias.abs());
        }
    }

    /// Sets what all triangles share, with color0 and color1 as they are in `path`.
    #[inline(always)]
    pub fn set_constants(&self, path: &ColorPath, shading: &mut Shading) {
        for &(lane, shade) in &self.constants {
            let level = match shade {
                Shade::Register(index) => {
                    let color = if index < 4 {
                        &path.color0
                    } else {
                        &path.color1
                    };
                    *color.rgb.get(index & 3).unwrap_or(&color.alpha)
                }
                Shade::Constant(level) => level,
                _ => 0,
            };
            let level = i32::from(level) + i32::from(self.textured);
            set_lane(shading, lane.into(), (level << 16, 0, 0));
        }
        shading.fog_entries = STRAIGHT_FOG;
    }

    /// Whether depth or fog wants the FBI's W as a float.
    #[inline(always)]
    pub fn use_w_float(&self) -> bool {
        self.w_depth.is_some() || self.table_fog
    }

    /// Sets the lanes that all zones share. `false` if one leaves its range in `hull`.
    #[rcp::hot(voodoo, 3, small)]
    pub fn set(
        &self,
        triangle: &Triangle,
        placement: &Placement,
        hull: &Hull,
        shading: &mut Shading,
    ) -> bool {
        for lane in &self.lanes {
            let narrow = parameter(triangle, lane.parameter.into());
            // Most triangles keep so far inside that a box around the hull settles it.
            let (across, down) = (
                i64::from(narrow.dx.unsigned_abs()),
                i64::from(narrow.dy.unsigned_abs()),
            );
            let spread = across * i64::from(hull.reach.0) + down * i64::from(hull.reach.1);
            let (least, room) = lane.limits();
            let above = 16 * i64::from(narrow.start) - least;
            if (above < spread || above + spread >= room) && !lane.holds(narrow, hull) {
                return false;
            }
            let (at_zero, dx, dy) = placement.narrow_terms(narrow);
            let terms = (
                (at_zero << lane.shift).wrapping_add(lane.bias),
                dx << lane.shift,
                dy << lane.shift,
            );
            set_lane(shading, lane.index.into(), terms);
        }
        true
    }

    /// The least and most of `w` in `hull`, if the kernels are right for all between.
    #[inline(always)]
    pub fn range_of(&self, w: &Gradient<i64>, hull: &Hull) -> Option<(i64, i64)> {
        let (least, most) = cannot_overflow(w).then(|| hull.range(w))?;
        let is_biased = self.w_depth.is_some_and(|bias| bias != 0);
        (least > 0 && most < 1 << 48 && !(is_biased && self.bias_clamps([least, most])))
            .then_some((least, most))
    }

    #[inline(never)]
    fn bias_clamps(&self, ends: [i64; 2]) -> bool {
        let biased = |w| depth::w_float(w).checked_add_signed(self.w_depth.unwrap_or(0));
        ends.into_iter().any(|w| biased(w).is_none())
    }

    /// Sets what is made of the W float.
    #[inline(always)]
    pub fn set_zone(&self, memory: &Memory, w: &Plane, zone: &Zone, shading: &mut Shading) {
        // With both, the kernel takes the fog's from the depth's.
        let depth = self.w_depth.map(|bias| (DEPTH_LANE, bias.into()));
        let fog_table = self.table_fog.then_some(&memory.fog_table);
        set_w_float(w, zone, depth.unwrap_or((FOG_LANE, 0)), fog_table, shading);
    }
}

/// Has `lane` iterate the W float's mantissa, and sets what goes with that: the exponent plus `bias`, and
/// the zone's part of the fog table.
#[rcp::hot(voodoo, 7, small)]
pub fn set_w_float(
    w: &Plane,
    zone: &Zone,
    (lane, bias): (usize, i32),
    fog_table: Option<&[FogEntry; 64]>,
    shading: &mut Shading,
) {
    // The float is the exponent times 4096, plus the inverted mantissa's top 12 bits,
    // plus one.
    let (mantissa, exponent, correction) = match zone.exponent {
        ..0 => ((0, 0, 0), 0, -1),
        _ if zone.floor < FARTHEST => ((-0x20_0000, 0, 0), 15, 0),
        exponent => {
            let inverted = |term: i64| ((term as i32) << (exponent + 1)).wrapping_neg();
            (
                (
                    inverted(w.at_zero).wrapping_sub(1),
                    inverted(w.dx),
                    inverted(w.dy),
                ),
                exponent,
                0,
            )
        }
    };
    shading.depth_base = half((exponent << 12) + correction + bias);
    set_lane(shading, lane, mantissa);
    if let Some(fog_table) = fog_table {
        for (index, packed) in (4 * exponent as usize..).zip(&mut shading.fog_entries) {
            let entry = fog_table[index & 63];
            *packed = half(i32::from(entry.factor) << 8 | i32::from(entry.delta));
        }
    }
}

/// The value at zero and the two steps are 16.16.
#[inline(always)]
pub fn set_lane(shading: &mut Shading, lane: usize, (at_zero, dx, dy): (i32, i32, i32)) {
    let planes = if lane < 4 {
        &mut shading.planes
    } else {
        &mut shading.more_planes
    };
    let mut set = |index: usize, term: i32| {
        let [low, high] = &mut planes[index];
        (low[lane & 3], high[lane & 3]) = (half(term), half(term >> 16));
    };
    set(0, at_zero);
    set(1, dx);
    set(2, dy);
}

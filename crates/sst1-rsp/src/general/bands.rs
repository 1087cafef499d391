//! Cuts a triangle into zones for the general path.

use alloc::vec::Vec;

use sst1::pipeline::lod;
use sst1::state::Tmu;
use sst1::{Gradient, Triangle};

use super::lod::Spread;
use crate::plane::{self, Hull, Placement, cannot_overflow};
use crate::sampling;
use crate::strips::Rows;
use crate::zones::{self, ONE, Zone};

/// A triangle's zones, nearest first.
#[derive(Default)]
pub struct Bands {
    /// By the TMU's 1/W if there is perspective, and otherwise by the FBI's.
    pub zones: Vec<Zone>,
    /// With a texture, one for each of those.
    pub spreads: Vec<Spread>,
    /// By the FBI's 1/W, if that matters and is not what `zones` go by.
    pub depth_zones: Vec<Zone>,
    /// The LOD, with its bias, where 1/W is one.
    pub lod_at_one: i32,
}

impl Bands {
    /// `false` if the kernels might not be exact on the triangle.
    pub fn cut(
        &mut self,
        triangle: &Triangle,
        tmu: Option<&Tmu>,
        uses_w_float: bool,
        (placement, rows): (&Placement, &mut Rows),
    ) -> bool {
        let reach = plane::reach(triangle);
        let mut cut_within = |points: &[plane::Point], is_exact| {
            let hull = Hull {
                points,
                is_exact,
                reach,
            };
            self.cut_within(triangle, tmu, uses_w_float, &hull)
                .is_some()
        };
        if cut_within(&plane::corners(triangle), false) {
            return true;
        }
        let mut points = Vec::new();
        rows.walk(triangle, placement);
        rows.ends(placement, &mut points);
        if !points.is_empty() {
            return cut_within(&points, true);
        }
        self.zones.clear();
        self.depth_zones.clear();
        self.spreads.clear();
        true
    }

    #[inline(never)]
    fn cut_within(
        &mut self,
        triangle: &Triangle,
        tmu: Option<&Tmu>,
        uses_w_float: bool,
        hull: &Hull,
    ) -> Option<()> {
        self.depth_zones.clear();
        self.spreads.clear();
        let perspective = tmu.is_some_and(|tmu| tmu.perspective);
        if perspective && uses_w_float && triangle.w != triangle.texture_w {
            let (least, most) = range(&triangle.w, hull, 0)?;
            zones::cut(least, most, None, &mut self.depth_zones);
        }
        let (least, most) = match (perspective, uses_w_float) {
            (true, _) => range(&triangle.texture_w, hull, 1)?,
            (false, true) => range(&triangle.w, hull, 0)?,
            (false, false) => (ONE, ONE),
        };
        let Some(tmu) = tmu else {
            zones::cut(least, most, None, &mut self.zones);
            return Some(());
        };
        let has_levels = tmu.lod_min < tmu.lod_max;
        self.lod_at_one = tmu.lod_bias + if has_levels { lod::base(triangle) } else { 0 };
        zones::cut(least, most, Some((tmu, self.lod_at_one)), &mut self.zones);
        let fits = |zones: &[Zone]| {
            let (nearest, farthest) = (zones.first()?, zones.last()?);
            sampling::fits(tmu, triangle, hull, nearest, farthest).then_some(())
        };
        fits(&self.zones).or_else(|| {
            sampling::make_room(triangle, &mut self.zones);
            fits(&self.zones)
        })?;
        let spread = |zone| Spread::new(tmu, self.lod_at_one, zone, least);
        self.spreads.extend(self.zones.iter().map(spread));
        Some(())
    }

    /// A bit for each mipmap level that some pixel may use.
    pub fn levels(&self) -> u16 {
        let zones = self.zones.iter().zip(&self.spreads);
        zones.fold(0, |all, (zone, spread)| {
            all | 1 << zone.level | 1 << spread.coarser
        })
    }
}

/// The least and the most of `w`, if it is never below `lowest`. Zero has the float of the least value
/// above it, and counts as that.
fn range(w: &Gradient<i64>, hull: &Hull, lowest: i64) -> Option<(i64, i64)> {
    let (least, most) = cannot_overflow(w).then(|| hull.range(w))?;
    (least >= lowest && most < 1 << 48).then_some((least.max(1), most.max(1)))
}

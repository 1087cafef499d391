//! Cuts a triangle into zones for the general path.

use alloc::vec::Vec;

use sst1::state::Tmu;
use sst1::{Gradient, Memory, Triangle};

use super::lod::Spread;
use crate::Processor;
use crate::plane::{self, Hull, Placement, cannot_overflow};
use crate::ring::Ring;
use crate::strips::Rows;
use crate::textures::Textures;
use crate::zones::{self, ONE, Zone};

/// A triangle's zones, nearest first.
#[derive(Default)]
pub struct Bands {
    /// By the TMU's 1/W if there is perspective, and otherwise by the FBI's.
    pub zones: Vec<Zone>,
    /// By the FBI's 1/W, if that matters and is not what `zones` go by.
    pub depth_zones: Vec<Zone>,
    /// The LOD, with its bias, where 1/W is one.
    pub lod_at_one: i32,
}

impl Bands {
    /// `false` if the kernels might not be exact on the triangle, whose spans are `rows`.
    #[inline(always)]
    pub fn cut(
        &mut self,
        triangle: &Triangle,
        tmu: Option<&Tmu>,
        uses_w_float: bool,
        spans: (&Placement, &Rows),
    ) -> bool {
        let hull = &Hull {
            points: &plane::corners(triangle),
            is_exact: false,
            reach: plane::reach(triangle),
        };
        self.cut_within(triangle, tmu, uses_w_float, hull).is_some()
            || self.cut_exactly(triangle, tmu, uses_w_float, hull, spans)
    }

    /// The corners of a sliver may lie far outside the ranges that all its pixels are in.
    #[inline(never)]
    fn cut_exactly(
        &mut self,
        triangle: &Triangle,
        tmu: Option<&Tmu>,
        uses_w_float: bool,
        loose: &Hull,
        (placement, rows): (&Placement, &Rows),
    ) -> bool {
        let mut points = Vec::new();
        rows.ends(placement, &mut points);
        self.zones.clear();
        let hull = &Hull {
            points: &points,
            is_exact: true,
            ..*loose
        };
        points.is_empty() || self.cut_within(triangle, tmu, uses_w_float, hull).is_some()
    }

    #[rcp::hot(general, 1, small)]
    fn cut_within(
        &mut self,
        triangle: &Triangle,
        tmu: Option<&Tmu>,
        uses_w_float: bool,
        hull: &Hull,
    ) -> Option<()> {
        self.depth_zones.clear();
        let perspective = tmu.is_some_and(|tmu| tmu.perspective);
        if perspective && uses_w_float && triangle.w != triangle.texture_w {
            self.cut_depth_zones(triangle, hull)?;
        }
        let w = if perspective {
            &triangle.texture_w
        } else {
            &triangle.w
        };
        let (least, most) = match perspective | uses_w_float {
            true => range(w, hull, perspective.into())?,
            false => (ONE, ONE),
        };
        self.lod_at_one = zones::cut_triangle(triangle, tmu, hull, (least, most), &mut self.zones)?;
        Some(())
    }

    #[inline(never)]
    fn cut_depth_zones(&mut self, triangle: &Triangle, hull: &Hull) -> Option<i32> {
        let range = range(&triangle.w, hull, 0)?;
        zones::cut_triangle(triangle, None, hull, range, &mut self.depth_zones)
    }

    /// Binds each level that some pixel may use, with the RSP running. `false` if they do not fit.
    #[inline(always)]
    pub fn bind(
        &self,
        ring: &mut Ring<impl Processor>,
        memory: &mut Memory,
        tmu: &Tmu,
        textures: &mut Textures,
    ) -> bool {
        self.zones.iter().all(|zone| {
            let coarser = Spread::new(tmu, self.lod_at_one, zone).coarser;
            (textures.address(zone.level.into()) != 0 && textures.address(coarser.into()) != 0)
                || bind(ring, memory, tmu, textures, [zone.level, coarser])
        })
    }
}

#[inline(never)]
fn bind(
    ring: &mut Ring<impl Processor>,
    memory: &mut Memory,
    tmu: &Tmu,
    textures: &mut Textures,
    levels: [u8; 2],
) -> bool {
    let mut levels = levels.into_iter().map(usize::from);
    levels.all(|level| textures.address(level) != 0 || textures.bind(ring, memory, tmu, level))
}

/// The least and the most of `w`, if it is never below `lowest`. Zero has the float of the least
/// value above it, and counts as that.
#[inline(always)]
fn range(w: &Gradient<i64>, hull: &Hull, lowest: i64) -> Option<(i64, i64)> {
    let (least, most) = cannot_overflow(w).then(|| hull.range(w))?;
    (least >= lowest && most < 1 << 48).then_some((least.max(1), most.max(1)))
}

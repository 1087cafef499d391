//! Sets triangles up for the RSP, zone by zone.

use alloc::boxed::Box;
use alloc::vec::Vec;

use bytemuck::Zeroable;
use sst1::state::Tmu;
use sst1::{Gradient, Memory, Triangle};

use crate::kernel::RECIPROCAL_TABLE;
use crate::microcode::{AT_MODE, AT_RECIPROCALS};
use crate::packet::Head;
use crate::plan::Plan;
use crate::plane::{self, Hull, Placement, Point};
use crate::ring::{Call, Ring};
use crate::shape::{send_edges, send_strips};
use crate::strips::{Cutter, Rows};
use crate::textures::Textures;
use crate::zones::{self, ONE, Zone};
use crate::{Processor, sampling};

/// What the RSP has been sent since it started.
#[derive(Default)]
pub struct Loaded {
    pub modes: bool,
    /// Some packet reads decoded textures.
    pub textures: bool,
    reciprocals: bool,
    /// The modes in DMEM are the general path's.
    pub general: bool,
}

/// A triangle on its way to the RSP.
pub struct PlacedTriangle<'a> {
    pub triangle: &'a Triangle,
    /// The TMU, if its texels are used.
    pub tmu: Option<&'a Tmu>,
    /// The 1/W that zones are cut by, if one matters.
    w: Option<&'a Gradient<i64>>,
    placement: Placement,
}

/// Sends triangles, one at a time.
pub struct Painter {
    /// The start of the next packet. What the state decides is written when that changes, and each
    /// triangle overwrites the rest.
    pub head: Head,
    pub loaded: Loaded,
    /// The RSP's address of frame memory.
    pub frame: u32,
    pub cutter: Cutter,
    /// The zones of the triangle that was prepared last, nearest first.
    pub zones: Vec<Zone>,
    /// The spans that are yet to be sent, and those of the zone that was last split off them.
    pub rows: Box<[Rows; 2]>,
    /// Room for an exact hull.
    span_ends: Vec<Point>,
}

impl<'a> PlacedTriangle<'a> {
    /// `None` if strips cannot reach it, or its 1/W for perspective is not that for depth and fog.
    #[inline(always)]
    pub fn new(plan: &Plan, tmu: Option<&'a Tmu>, triangle: &'a Triangle) -> Option<Self> {
        let tmu = if plan.textured { Some(tmu?) } else { None };
        let w_float = plan.iterators.use_w_float().then_some(&triangle.w);
        let w = match tmu {
            Some(tmu) if !tmu.perspective => w_float,
            Some(_) if w_float.is_some_and(|w| *w != triangle.texture_w) => return None,
            Some(_) => Some(&triangle.texture_w),
            None => w_float,
        };
        let placement = Placement::new(&plan.target, triangle, plan.rows)?;
        Some(Self {
            triangle,
            tmu,
            w,
            placement,
        })
    }
}

impl Painter {
    pub fn new() -> Self {
        Self {
            head: Head::zeroed(),
            span_ends: Vec::new(),
            loaded: Loaded::default(),
            frame: 0,
            cutter: Cutter::default(),
            zones: Vec::new(),
            rows: bytemuck::zeroed_box(),
        }
    }

    /// Cuts the zones. `false` if the kernels might not be exact on the triangle.
    #[inline(always)]
    pub fn prepare(&mut self, plan: &Plan, placed: &PlacedTriangle) -> bool {
        let hull = &Hull {
            points: &plane::corners(placed.triangle),
            is_exact: false,
            reach: plane::reach(placed.triangle),
        };
        self.prepare_within(plan, placed, hull) || self.prepare_exactly(plan, placed, hull)
    }

    /// The corners of a sliver may lie far outside the ranges that all its pixels are in.
    #[rcp::hot(voodoo, 2, small)]
    fn prepare_exactly(&mut self, plan: &Plan, placed: &PlacedTriangle, loose: &Hull) -> bool {
        let mut points = core::mem::take(&mut self.span_ends);
        self.rows[0].walk(placed.triangle, &placed.placement);
        self.rows[0].ends(&placed.placement, &mut points);
        self.zones.clear();
        let hull = &Hull {
            points: &points,
            is_exact: true,
            ..*loose
        };
        let is_prepared = points.is_empty() || self.prepare_within(plan, placed, hull);
        self.span_ends = points;
        is_prepared
    }

    #[inline(always)]
    fn prepare_within(&mut self, plan: &Plan, placed: &PlacedTriangle, hull: &Hull) -> bool {
        let PlacedTriangle {
            triangle,
            tmu,
            w,
            placement,
            ..
        } = placed;
        plan.iterators
            .set(triangle, placement, hull, &mut self.head.shading)
            && (w.is_none() && tmu.is_none() || self.cut_zones(plan, placed, hull))
    }

    #[rcp::hot(voodoo, 3, small)]
    fn cut_zones(&mut self, plan: &Plan, placed: &PlacedTriangle, hull: &Hull) -> bool {
        let PlacedTriangle {
            triangle, tmu, w, ..
        } = placed;
        let Some((least, most)) = w.map_or(Some((ONE, ONE)), |w| plan.iterators.range_of(w, hull))
        else {
            return false;
        };
        zones::cut_triangle(triangle, *tmu, hull, (least, most), &mut self.zones).is_some()
    }

    /// Sends the triangle that was prepared last, whose levels are bound. Returns its pixels.
    #[inline(always)]
    pub fn send(
        &mut self,
        ring: &mut Ring<impl Processor>,
        memory: &Memory,
        plan: &Plan,
        placed: &PlacedTriangle,
        textures: &Textures,
    ) -> u32 {
        if !self.loaded.modes {
            self.loaded.load(ring, plan);
        }
        let before = self.cutter.pixels;
        self.cutter.plane = self.frame + 2 * plan.target.color as u32;
        self.cutter.row_bytes = 2 * plan.target.stride as u32;
        if placed.w.is_some() || placed.tmu.is_some() {
            self.send_zones(ring, memory, plan, placed, textures);
        } else if !send_edges(
            ring,
            plan,
            &self.head,
            placed.triangle,
            &placed.placement,
            &self.cutter,
        ) {
            self.rows[0].walk(placed.triangle, &placed.placement);
            send_strips(
                ring,
                plan,
                &self.head,
                None,
                &self.rows[0],
                &mut self.cutter,
            );
        }
        self.cutter.pixels.wrapping_sub(before)
    }

    #[rcp::hot(voodoo, 3, small)]
    fn send_zones(
        &mut self,
        ring: &mut Ring<impl Processor>,
        memory: &Memory,
        plan: &Plan,
        placed: &PlacedTriangle,
        textures: &Textures,
    ) {
        let PlacedTriangle {
            triangle,
            tmu,
            w,
            placement,
        } = placed;
        let [rows, near_rows] = &mut *self.rows;
        let w = &placement.plane(w.unwrap_or(&triangle.w));
        let (s, t) = (&placement.plane(&triangle.s), &placement.plane(&triangle.t));
        let (mut zones, mut is_first) = (&self.zones[..], true);
        while let [zone, farther @ ..] = zones {
            if plan.iterators.use_w_float() {
                plan.iterators
                    .set_zone(memory, w, zone, &mut self.head.shading);
            }
            if core::mem::take(&mut is_first) {
                let is_plain = tmu.is_none() && farther.is_empty();
                if is_plain && send_edges(ring, plan, &self.head, triangle, placement, &self.cutter)
                {
                    return;
                }
                rows.walk(triangle, placement);
            }
            let rows = if farther.is_empty() {
                &*rows
            } else {
                rows.split_off(w, zone.floor, near_rows);
                &*near_rows
            };
            if let Some(tmu) = tmu {
                let level = textures.address(zone.level.into());
                sampling::set_zone(tmu, (s, t, w), zone, level, &mut self.head.sampling);
            }
            send_strips(
                ring,
                plan,
                &self.head,
                tmu.map(|_| zone.filter),
                rows,
                &mut self.cutter,
            );
            zones = farther;
        }
    }
}

impl Loaded {
    #[rcp::hot(voodoo, 2, small)]
    fn load(&mut self, ring: &mut Ring<impl Processor>, plan: &Plan) {
        (self.modes, self.general) = (true, false);
        ring.send(AT_MODE, &plan.modes, Call::NOTHING);
        self.load_reciprocals(ring, plan.textured);
    }

    /// Gives the modes' place in DMEM to the general path.
    pub fn give_to_general(&mut self, ring: &mut Ring<impl Processor>, textured: bool) {
        (self.modes, self.general) = (false, true);
        self.load_reciprocals(ring, textured);
    }

    fn load_reciprocals(&mut self, ring: &mut Ring<impl Processor>, textured: bool) {
        if textured && !core::mem::replace(&mut self.reciprocals, true) {
            ring.load(AT_RECIPROCALS, bytemuck::cast_slice(&RECIPROCAL_TABLE.0));
        }
    }
}

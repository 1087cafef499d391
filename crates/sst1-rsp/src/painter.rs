//! Sets triangles up for the RSP, zone by zone.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sst1::pipeline::lod;
use sst1::state::Tmu;
use sst1::{Gradient, Memory, State, Triangle};

use crate::kernel::RECIPROCAL_TABLE;
use crate::microcode::{AT_MODE, AT_RECIPROCALS};
use crate::outline::Outline;
use crate::plan::Plan;
use crate::plane::{self, Hull, Placement};
use crate::ring::{Call, Ring};
use crate::shape::send_zone;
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
    general: bool,
}

/// A triangle on its way to the RSP.
pub struct PlacedTriangle<'a> {
    pub state: &'a State,
    pub triangle: &'a Triangle,
    /// The TMU, if its texels are used.
    pub tmu: Option<&'a Tmu>,
    /// The 1/W that zones are cut by, if one matters.
    w: Option<&'a Gradient<i64>>,
    placement: Placement,
}

/// Sends triangles, one at a time.
pub struct Painter {
    pub loaded: Loaded,
    /// The RSP's address of frame memory.
    pub frame: u32,
    pub cutter: Cutter,
    /// The zones of the triangle that was prepared last, nearest first.
    pub zones: Vec<Zone>,
    /// The spans that are yet to be sent, and those of the zone that was last split off them.
    rows: Box<[Rows; 2]>,
}

impl<'a> PlacedTriangle<'a> {
    /// `None` if strips cannot reach it, or its 1/W for perspective is not that for depth and fog.
    #[inline(always)]
    pub fn new(plan: &Plan, state: &'a State, triangle: &'a Triangle) -> Option<Self> {
        let tmu = state.tmu.as_ref().filter(|_| plan.textured);
        let w_float = plan.iterators.use_w_float().then_some(&triangle.w);
        let w = match tmu {
            Some(tmu) if !tmu.perspective => w_float,
            Some(_) if w_float.is_some_and(|w| *w != triangle.texture_w) => return None,
            Some(_) => Some(&triangle.texture_w),
            None => w_float,
        };
        let placement = Placement::new(&state.target, triangle, plan.rows)?;
        Some(Self {
            state,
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
            loaded: Loaded::default(),
            frame: 0,
            cutter: Cutter::default(),
            zones: Vec::new(),
            rows: bytemuck::zeroed_box(),
        }
    }

    /// Cuts the zones. `false` if the kernels might not be exact on the triangle.
    #[inline(always)]
    pub fn prepare(&mut self, plan: &mut Plan, placed: &PlacedTriangle) -> bool {
        let points = &plane::corners(placed.triangle);
        self.prepare_within(
            plan,
            placed,
            &Hull {
                points,
                is_exact: false,
                reach: plane::reach(placed.triangle),
            },
        ) || self.prepare_exactly(plan, placed)
    }

    #[inline(never)]
    fn prepare_exactly(&mut self, plan: &mut Plan, placed: &PlacedTriangle) -> bool {
        let points = &plane::span_ends(placed.triangle);
        self.zones.clear();
        points.is_empty()
            || self.prepare_within(
                plan,
                placed,
                &Hull {
                    points,
                    is_exact: true,
                    reach: plane::reach(placed.triangle),
                },
            )
    }

    #[inline(always)]
    fn prepare_within(&mut self, plan: &mut Plan, placed: &PlacedTriangle, hull: &Hull) -> bool {
        let PlacedTriangle {
            triangle,
            tmu,
            w,
            placement,
            ..
        } = placed;
        plan.iterators
            .set(triangle, placement, hull, &mut plan.head.shading)
            && (w.is_none() && tmu.is_none() || self.cut_zones(plan, placed, hull))
    }

    #[rcp::hot(voodoo, 7, small)]
    fn cut_zones(&mut self, plan: &Plan, placed: &PlacedTriangle, hull: &Hull) -> bool {
        let PlacedTriangle {
            triangle, tmu, w, ..
        } = placed;
        let Some((least, most)) = w.map_or(Some((ONE, ONE)), |w| plan.iterators.range_of(w, hull))
        else {
            return false;
        };
        let texture = tmu.map(|tmu| {
            let base = if tmu.lod_min < tmu.lod_max {
                lod::base(triangle)
            } else {
                0
            };
            (tmu, base + tmu.lod_bias)
        });
        zones::cut(least, most, texture, &mut self.zones);
        let Some(tmu) = tmu else {
            return true;
        };
        let fits = |zones: &[Zone]| {
            let ends = zones.first().zip(zones.last());
            ends.is_none_or(|(nearest, farthest)| {
                sampling::fits(tmu, triangle, hull, nearest, farthest)
            })
        };
        if fits(&self.zones) {
            return true;
        }
        sampling::make_room(triangle, &mut self.zones);
        fits(&self.zones)
    }

    /// Sends the triangle that was prepared last, whose levels are bound. Returns its pixels.
    #[inline(always)]
    pub fn send(
        &mut self,
        ring: &mut Ring<impl Processor>,
        memory: &Memory,
        plan: &mut Plan,
        placed: &PlacedTriangle,
        textures: &Textures,
    ) -> u32 {
        let PlacedTriangle {
            state,
            triangle,
            tmu,
            w,
            placement,
        } = placed;
        if !self.loaded.modes {
            self.loaded.load(ring, plan);
        }
        let (before, has_zones) = (self.cutter.pixels, w.is_some() || tmu.is_some());
        self.cutter.plane = self.frame + 2 * state.target.color as u32;
        self.cutter.row_bytes = 2 * state.target.stride as u32;
        let outline = if has_zones && self.zones.len() != 1 {
            None
        } else {
            Outline::new(triangle, placement)
        };
        if outline.is_none() {
            self.rows[0].walk(triangle, placement);
        }
        if has_zones {
            self.send_zones(ring, memory, plan, placed, textures, outline.as_ref());
        } else {
            send_zone(
                ring,
                plan,
                None,
                outline.as_ref(),
                &self.rows[0],
                &mut self.cutter,
            );
        }
        self.cutter.pixels.wrapping_sub(before)
    }

    #[rcp::hot(voodoo, 7, small)]
    fn send_zones(
        &mut self,
        ring: &mut Ring<impl Processor>,
        memory: &Memory,
        plan: &mut Plan,
        placed: &PlacedTriangle,
        textures: &Textures,
        outline: Option<&Outline>,
    ) {
        let PlacedTriangle {
            triangle,
            tmu,
            w,
            placement,
            ..
        } = placed;
        let [rows, near_rows] = &mut *self.rows;
        let w = &placement.plane(w.unwrap_or(&triangle.w));
        let (s, t) = (&placement.plane(&triangle.s), &placement.plane(&triangle.t));
        let mut zones = &self.zones[..];
        while let [zone, farther @ ..] = zones {
            if !farther.is_empty() {
                rows.split_off(w, zone.floor, near_rows);
            }
            if plan.iterators.use_w_float() {
                plan.iterators
                    .set_zone(memory, w, zone, &mut plan.head.shading);
            }
            if let Some(tmu) = tmu {
                let level = textures.address(zone.level.into());
                sampling::set_zone(tmu, (s, t, w), zone, level, &mut plan.head.sampling);
            }
            let rows = if farther.is_empty() {
                &*rows
            } else {
                &*near_rows
            };
            send_zone(
                ring,
                plan,
                tmu.map(|_| zone.filter),
                outline,
                rows,
                &mut self.cutter,
            );
            zones = farther;
        }
    }
}

impl Loaded {
    #[inline(never)]
    fn load(&mut self, ring: &mut Ring<impl Processor>, plan: &Plan) {
        (self.modes, self.general) = (true, false);
        ring.send(AT_MODE, &plan.modes, Call::NOTHING);
        self.load_reciprocals(ring, plan.textured);
    }

    /// Gives the modes' place in DMEM to the general path. Returns whether it had that already.
    pub fn claim_for_general(&mut self, ring: &mut Ring<impl Processor>, textured: bool) -> bool {
        self.modes = false;
        self.textures |= textured;
        self.load_reciprocals(ring, textured);
        core::mem::replace(&mut self.general, true)
    }

    fn load_reciprocals(&mut self, ring: &mut Ring<impl Processor>, textured: bool) {
        if textured && !core::mem::replace(&mut self.reciprocals, true) {
            ring.load(AT_RECIPROCALS, bytemuck::cast_slice(&RECIPROCAL_TABLE.0));
        }
    }
}

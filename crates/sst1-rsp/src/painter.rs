//! Turns triangles into packets.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sst1::pipeline::lod;
use sst1::state::{Filter, Tmu};
use sst1::{Gradient, Memory, State, Triangle};

use crate::kernel::RECIPROCAL_TABLE;
use crate::microcode::{AT_MODE, AT_RECIPROCALS, AT_STRIPS, KERNEL};
use crate::dma::Line;
use crate::packet::{STRIPS, Sampling, Strip, word};
use crate::plan::Plan;
use crate::plane::{self, Hull, Placement, Plane};
use crate::ring::{Call, Ring};
use crate::strips::{Cutter, Rows};
use crate::decode::ENTRY_BYTES;
use crate::textures::Textures;
use crate::zones::{self, ONE, Zone};
use crate::{Processor, sampling};

/// A textured kernel fetches texels for this many blocks more than it shades.
const LEAD_IN: u32 = 3;

/// What the RSP has been sent since it started.
#[derive(Default)]
pub struct Loaded {
    pub modes: bool,
    reciprocals: bool,
}

/// A triangle on its way to the RSP.
pub struct Subject<'a> {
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
    /// Those of the triangle that was prepared last, nearest first.
    pub zones: Vec<Zone>,
    /// What is left of the triangle, and the zone that is taken from it.
    rows: Box<[Rows; 2]>,
}

impl<'a> Subject<'a> {
    /// `None` if its 1/W for perspective is not that for depth and fog.
    #[inline]
    pub fn new(plan: &Plan, state: &'a State, triangle: &'a Triangle) -> Option<Self> {
        let tmu = state.tmu.as_ref().filter(|_| plan.textured);
        let w_float = plan.iterators.use_w_float().then_some(&triangle.w);
        let w = match tmu {
            Some(tmu) if !tmu.perspective => w_float,
            Some(_) if w_float.is_some_and(|w| *w != triangle.texture_w) => return None,
            Some(_) => Some(&triangle.texture_w),
            None => w_float,
        };
        let placement = Placement::new(&state.target, triangle);
        Some(Self { state, triangle, tmu, w, placement })
    }
}

impl Painter {
    pub fn new() -> Self {
        Self {
            loaded: Loaded::default(),
            frame: 0,
            zones: Vec::new(),
            rows: bytemuck::zeroed_box(),
        }
    }

    /// Cuts the zones. `false` if the kernels might not be exact on the triangle.
    #[inline]
    pub fn prepare(&mut self, plan: &mut Plan, subject: &Subject) -> bool {
        let points = &plane::corners(subject.triangle);
        self.prepare_within(plan, subject, &Hull { points, is_exact: false })
            || self.prepare_exactly(plan, subject)
    }

    #[inline(never)]
    fn prepare_exactly(&mut self, plan: &mut Plan, subject: &Subject) -> bool {
        let points = &plane::span_ends(subject.triangle);
        self.zones.clear();
        points.is_empty() || self.prepare_within(plan, subject, &Hull { points, is_exact: true })
    }

    hot! {
        fn prepare_within(&mut self, plan: &mut Plan, subject: &Subject, hull: &Hull) -> bool {
            let Subject { triangle, tmu, w, placement, .. } = subject;
            if !plan.iterators.set(triangle, placement, hull, &mut plan.head.shading) {
                return false;
            }
            if w.is_none() && tmu.is_none() {
                self.zones.clear();
                self.zones.push(Zone::WHOLE);
                return true;
            }
            let Some((least, most)) = w.map_or(Some((ONE, ONE)), |w| plan.iterators.range_of(w, hull)) else {
                return false;
            };
            let texture = tmu.map(|tmu| {
                let base = if tmu.lod_min < tmu.lod_max { lod::base(triangle) } else { 0 };
                (tmu, base + tmu.lod_bias)
            });
            zones::cut(least, most, texture, &mut self.zones);
            match (tmu, self.zones.first().zip(self.zones.last())) {
                (Some(tmu), Some((nearest, farthest))) => sampling::fits(tmu, triangle, hull, nearest, farthest),
                _ => true,
            }
        }
    }

    /// Sends the triangle that was prepared last, whose levels are bound. Returns its pixels.
    #[inline]
    pub fn send(&mut self, ring: &mut Ring<impl Processor>, memory: &Memory, plan: &mut Plan, subject: &Subject, textures: &Textures) -> u32 {
        let Subject { state, triangle, tmu, w, placement } = subject;
        let [rows, near_rows] = &mut *self.rows;
        if !self.loaded.modes {
            self.loaded.load(ring, plan);
        }
        rows.walk(&state.target, triangle);
        let w = w.map_or(Plane::default(), |w| placement.plane(w));
        let texture = tmu.map(|tmu| (tmu, [placement.plane(&triangle.s), placement.plane(&triangle.t), w]));
        let mut cutter = Cutter {
            plane: self.frame + 2 * state.target.color as u32,
            row_bytes: 2 * state.target.stride as u32,
            pairs: 0,
            pixels: 0,
            count: 0,
            dma_bytes: 0,
            lanes: 0,
        };
        for (index, zone) in self.zones.iter().enumerate() {
            let rows = if index + 1 < self.zones.len() {
                rows.split_off(&w, zone.floor, near_rows);
                &*near_rows
            } else {
                &*rows
            };
            if plan.iterators.use_w_float() {
                plan.iterators.set_zone(memory, &w, zone, &mut plan.head.shading);
            }
            let mut kernel = plan.kernel;
            if let Some((tmu, planes)) = &texture {
                let level = textures.address(zone.level.into());
                sampling::set_zone(tmu, planes, zone, level, &mut plan.head.sampling);
                kernel.filter = Some(zone.filter);
            }
            ring.load_kernel(kernel.code());
            cutter.pairs = 0;
            while cutter.pairs < rows.pairs() {
                send_packet(ring, plan, kernel.filter, rows, &mut cutter);
            }
        }
        cutter.pixels
    }
}

impl Loaded {
    #[inline(never)]
    fn load(&mut self, ring: &mut Ring<impl Processor>, plan: &Plan) {
        self.modes = true;
        ring.send(AT_MODE, &plan.modes, Call::NOTHING);
        if plan.textured && !core::mem::replace(&mut self.reciprocals, true) {
            ring.load(AT_RECIPROCALS, bytemuck::cast_slice(&RECIPROCAL_TABLE.0));
        }
    }
}

hot! {
    /// Sends as many of the pairs that `cutter` has yet to do as one packet holds.
    fn send_packet(ring: &mut Ring<impl Processor>, plan: &Plan, filter: Option<Filter>, rows: &Rows, cutter: &mut Cutter) {
        let head: &[Line] = bytemuck::must_cast_slice(core::slice::from_ref(&plan.head));
        let head = &head[if filter.is_some() { 0 } else { size_of::<Sampling>() / size_of::<Line>() }..];
        let expected = (rows.pairs() - cutter.pairs + 1).min(STRIPS) * size_of::<Strip>();
        let (start, tail) = ring.payload(size_of_val(head) + expected).split_at_mut(head.len());
        let strips = &mut bytemuck::must_cast_slice_mut::<_, u32>(tail)[..3 * (STRIPS + 1)];
        let strips: &mut [Strip] = bytemuck::cast_slice_mut(strips);
        let count = cutter.cut(rows, &mut strips[..STRIPS]);
        if count == 0 {
            return;
        }
        // What the prefetch runs into: one group of the last strip.
        strips[count].transfer = word(8 << 24 | strips[count - 1].transfer.get() & 0xFF_FFFF);
        for (line, source) in start.iter_mut().zip(head) {
            line.copy_from(source);
        }
        let last = (count - 1) * size_of::<Strip>();
        let call = Call {
            entry: KERNEL,
            argument: AT_STRIPS + last as u16,
        };
        let bytes = (size_of_val(head) + last + size_of::<Strip>() + 4).next_multiple_of(8);
        ring.commit(AT_STRIPS - size_of_val(head) as u16, bytes, call);

        // Two planes come in and one or two go out, two rows at a time.
        let (count, plane_bytes) = (count as u32, 2 * cutter.dma_bytes);
        let depth_out = if plan.writes_depth { plane_bytes } else { 8 * count };
        let (mut transfers, mut bytes) = (4 * count + 2, 3 * plane_bytes + depth_out + 32);
        if let Some(filter) = filter {
            let texels = cutter.lanes + 8 * LEAD_IN;
            transfers += texels;
            bytes += (texels * ENTRY_BYTES as u32) << filter as u32;
        }
        ring.statistics.count_dma(transfers, bytes);
    }
}

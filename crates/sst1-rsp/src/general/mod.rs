//! The general path, which draws whatever no fused kernel covers.
//!
//! A loop for every render state would not fit IMEM, so a packet of strips takes two passes, each
//! with a kernel of its own. The first does the TMU's work, and writes the texels to the *stream*,
//! a buffer in RDRAM. The second does the FBI's: it takes each block through a list of stages that
//! [`plan`] has chosen for the state. Without a texture there is only the second.
//!
//! Zones, strips and the texel fetch are those of the fused kernels.

mod bands;
mod lod;
mod operands;
mod packet;
mod passes;
mod plan;
mod stipple;

use alloc::boxed::Box;

use rcp::cache::Line;
use sst1::state::Tmu;
use sst1::{Changes, Memory, State, Triangle};

use crate::Processor;
use crate::kernel::TmuOutput;
use crate::microcode::AT_MODE;
use crate::packet::{STRIP_PIXELS, STRIPS, Shading};
use crate::painter::Painter;
use crate::plane::{Placement, Plane};
use crate::recent::{Name, Recent};
use crate::ring::{Call, Ring};
use crate::shading::{set_lane, set_w_float};
use crate::strips::{Cutter, Rows};
use crate::textures::Textures;
use crate::zones::Zone;
use bands::Bands;
use packet::{BLOCK_BYTES, Program};
use passes::Passes;
use plan::Plan;

/// The blocks of a whole packet. The TMU kernel writes four before them, and the FBI kernel reads
/// three after them.
const STREAM_BYTES: usize = (STRIPS * STRIP_PIXELS as usize / 4 + 7) * BLOCK_BYTES;

/// The planes' lanes, after red, green and blue.
const W_LANE: usize = 3;
const ALPHA_LANE: usize = 4;
const Z_LANE: usize = 5;

/// Sends triangles in any render state, one at a time.
pub struct General {
    /// Each is made when a triangle first needs it.
    plans: Recent<Plan>,
    name: Name,
    /// The state has changed since the last triangle here.
    is_behind: bool,
    /// The RSP has been sent the present plan's modes, though it may have lost them since.
    has_sent_modes: bool,
    bands: Bands,
    passes: Passes,
    /// The spans of a depth zone.
    in_depth_zone: Box<Rows>,
    /// A copy of the program, and the stream. Only the RSP uses it, so it must outlive the ring.
    _scratch: Box<[Line]>,
    stream: u32,
}

/// A triangle on its way, with its levels bound.
struct Drawing<'a> {
    plan: &'a Plan,
    bands: &'a Bands,
    memory: &'a Memory,
    /// The TMU, if its texels are used.
    tmu: Option<&'a Tmu>,
    textures: &'a Textures,
    triangle: &'a Triangle,
    placement: &'a Placement,
}

impl General {
    pub fn new(processor: &mut impl Processor) -> Self {
        let lines = (size_of::<Program>() + STREAM_BYTES) / size_of::<Line>();
        let scratch = bytemuck::zeroed_slice_box::<Line>(lines);
        rcp::cache::flush(&scratch);
        Self {
            plans: Recent::new(),
            name: Name::default(),
            is_behind: true,
            has_sent_modes: false,
            bands: Bands::default(),
            passes: Passes::new(processor),
            in_depth_zone: bytemuck::zeroed_box(),
            stream: processor.address(bytemuck::cast_slice(&scratch)) + size_of::<Program>() as u32,
            _scratch: scratch,
        }
    }

    /// To be called when frame memory is another.
    pub fn forget_plans(&mut self) {
        self.plans.clear();
        self.is_behind = true;
    }

    #[inline(always)]
    pub fn changed(&mut self, changes: &Changes) {
        (self.name, self.is_behind) = (Name::of(changes), true);
    }

    #[inline(never)]
    fn catch_up(&mut self, memory: &Memory, state: &State, tmu: Option<&Tmu>) {
        let outputs = TmuOutput::of(tmu);
        let adapt = |plan: &mut Plan| plan.adapt(&state.fbi);
        let make = || Plan::new(memory, state, outputs, self.stream);
        let is_another = self
            .plans
            .select(self.name, TmuOutput::key(outputs), adapt, make);
        self.has_sent_modes &= !is_another;
        self.is_behind = false;
        if let Some(plan) = self.plans.present() {
            self.passes
                .set_state(plan, is_another, &state.fbi.path, tmu);
        }
    }

    /// `false` if the kernels might not be exact on the triangle or its levels do not fit, in which
    /// case nothing of it has been drawn. `painter` has what both paths share: the frame's address,
    /// room for spans, the count of pixels, and word of what DMEM holds.
    #[rcp::hot(general, 1, small)]
    pub fn draw(
        &mut self,
        ring: &mut Ring<impl Processor>,
        painter: &mut Painter,
        memory: &mut Memory,
        (tmu, textures): (Option<&Tmu>, &mut Textures),
        state: &State,
        triangle: &Triangle,
    ) -> bool {
        if self.is_behind {
            self.catch_up(memory, state, tmu);
        }
        let Some(plan) = self.plans.present() else {
            return false;
        };
        let Some(placement) = &Placement::new(&plan.target, triangle, plan.rows) else {
            return false;
        };
        let (passes, bands) = (&mut self.passes, &mut self.bands);
        let rows = &mut painter.rows[0];
        let tmu = tmu.filter(|_| plan.textured);
        rows.walk(triangle, placement);
        if !bands.cut(triangle, tmu, plan.uses_w_float, (placement, rows)) {
            return false;
        }
        if !ring.is_running() {
            crate::backend::start(ring, painter, memory);
        }
        if let Some(tmu) = tmu {
            painter.loaded.textures = true;
            if !bands.bind(ring, memory, tmu, textures) {
                return false;
            }
        }
        if !(self.has_sent_modes && painter.loaded.general) {
            send_modes(ring, painter, plan);
            self.has_sent_modes = true;
        }

        set_iterators(triangle, placement, &mut passes.start.head.shading);
        if let Some(stipple) = state.fbi.stipple {
            passes.stippler.begin(stipple, &plan.target, triangle);
        }
        let (cutter, [rows, in_zone]) = (&mut painter.cutter, &mut *painter.rows);
        cutter.plane = painter.frame + 2 * plan.target.color as u32;
        cutter.row_bytes = 2 * plan.target.stride as u32;
        let drawing = Drawing {
            plan,
            bands,
            memory,
            tmu,
            textures,
            triangle,
            placement,
        };
        let before = cutter.pixels;
        if drawing.bands.depth_zones.is_empty() {
            drawing.send_zones(ring, passes, cutter, [rows, in_zone], None);
        } else {
            drawing.send_depth_zones(
                ring,
                passes,
                cutter,
                [rows, in_zone, &mut self.in_depth_zone],
            );
        }
        let drawn = &mut ring.statistics.rsp_pixels;
        *drawn = drawn.wrapping_add(cutter.pixels.wrapping_sub(before));
        true
    }
}

#[inline(never)]
fn send_modes(ring: &mut Ring<impl Processor>, painter: &mut Painter, plan: &Plan) {
    painter.loaded.give_to_general(ring, plan.textured);
    ring.send(AT_MODE, &plan.modes, Call::NOTHING);
}

#[inline(always)]
fn set_iterators(triangle: &Triangle, placement: &Placement, shading: &mut Shading) {
    let Triangle { rgb, alpha, z, .. } = triangle;
    for lane in 0..=Z_LANE {
        let gradient = match lane {
            W_LANE => continue,
            ALPHA_LANE => alpha,
            _ => rgb.get(lane).unwrap_or(z),
        };
        // A colour goes from 12.12 to 16.16. Only 24 bits of it count, and with more in its steps
        // the kernel's sums could saturate.
        let shift = if lane == Z_LANE { 0 } else { 4 };
        let (at_zero, dx, dy) = placement.narrow_terms(gradient);
        let step = |term: i32| term << (2 * shift) >> shift;
        set_lane(shading, lane, (at_zero << shift, step(dx), step(dy)));
    }
}

impl Drawing<'_> {
    /// Sends `rows` zone by zone. `room` takes the spans that are split off them.
    #[rcp::hot(general, 2, small)]
    fn send_zones(
        &self,
        ring: &mut Ring<impl Processor>,
        passes: &mut Passes,
        cutter: &mut Cutter,
        [rows, room]: [&mut Rows; 2],
        depth_zone: Option<(&Plane, &Zone)>,
    ) {
        let Self {
            plan,
            bands,
            triangle,
            placement,
            ..
        } = self;
        let w = &placement.plane(match self.tmu {
            Some(tmu) if tmu.perspective => &triangle.texture_w,
            _ => &triangle.w,
        });
        let (s, t) = (&placement.plane(&triangle.s), &placement.plane(&triangle.t));
        for (index, zone) in bands.zones.iter().enumerate() {
            if plan.uses_w_float {
                let (w, zone) = depth_zone.unwrap_or((w, zone));
                let fog_table = plan.table_fog.then_some(&self.memory.fog_table);
                // The kernel wants the depth's top bit flipped.
                set_w_float(
                    w,
                    zone,
                    (W_LANE, 0x8000),
                    fog_table,
                    &mut passes.start.head.shading,
                );
            }
            if let Some(tmu) = self.tmu {
                passes.set_zone(tmu, (s, t, w), zone, bands.lod_at_one, self.textures);
            }
            let rows = if index + 1 == bands.zones.len() {
                &*rows
            } else {
                rows.split_off(w, zone.floor, room);
                &*room
            };
            passes.send(ring, plan, rows, cutter);
        }
    }

    /// The same where depth or fog has another 1/W than perspective, and so zones of its own.
    #[inline(never)]
    fn send_depth_zones(
        &self,
        ring: &mut Ring<impl Processor>,
        passes: &mut Passes,
        cutter: &mut Cutter,
        [rows, in_zone, in_depth_zone]: [&mut Rows; 3],
    ) {
        let (w, zones) = (
            &self.placement.plane(&self.triangle.w),
            &self.bands.depth_zones,
        );
        for (index, zone) in zones.iter().enumerate() {
            let rows = if index + 1 == zones.len() {
                &mut *rows
            } else {
                rows.split_off(w, zone.floor, in_depth_zone);
                &mut *in_depth_zone
            };
            self.send_zones(ring, passes, cutter, [rows, in_zone], Some((w, zone)));
        }
    }
}

//! The general path, which draws whatever no fused kernel covers.
//!
//! A loop for every render state would not fit IMEM, so a packet of strips takes two passes, each with a
//! kernel of its own. The first does the TMU's work, and writes the texels to the *stream*, a buffer in
//! RDRAM. The second does the FBI's: it takes each block through a list of stages that [`plan`] has
//! chosen for the state. Without a texture there is only the second.
//!
//! Zones, strips and the texel fetch are those of the fused kernels.

mod bands;
mod lod;
mod operands;
mod packet;
mod plan;
mod stipple;

use alloc::boxed::Box;

use bytemuck::Zeroable;
use rcp::cache::Line;
use sst1::state::{Filter, Tmu};
use sst1::{Changes, Memory, State, Triangle};

use crate::decode::ENTRY_BYTES;
use crate::kernel::TmuOutput;
use crate::microcode::{
    AT_LOD, AT_LOGARITHMS, AT_MODE, AT_PROGRAM, AT_STIPPLE_LANES, AT_STRIPS, FBI, KERNEL,
    TMU_BILINEAR, TMU_BY_LOD, TMU_COMBINED, TMU_POINT,
};
use crate::packet::{Head, STRIP_PIXELS, STRIPS, Strip, half, word};
use crate::painter::Painter;
use crate::plane::Placement;
use crate::ring::{Call, Ring};
use crate::shading::{set_lane, set_w_float};
use crate::shape::LEAD_IN;
use crate::strips::{Cutter, Rows};
use crate::textures::Textures;
use crate::zones::Zone;
use crate::{Processor, sampling};
use bands::Bands;
use packet::{BLOCK_BYTES, Lod};
use plan::Plan;
use stipple::Stippler;

/// The blocks of a whole packet. The TMU kernel writes four before them, and the FBI kernel reads three
/// after them.
const STREAM_BLOCKS: usize = STRIPS * STRIP_PIXELS as usize / 4 + 7;

/// The planes' lanes.
const W_LANE: usize = 3;
const ALPHA_LANE: usize = 4;
const Z_LANE: usize = 5;

/// Sends triangles in any render state, one at a time.
pub struct General {
    /// Made when a triangle first needs it.
    plan: Option<Plan>,
    /// Whether the RSP has been sent this plan, as opposed to an earlier one.
    is_plan_sent: bool,
    /// Of the triangle that was prepared last.
    bands: Bands,
    placement: Option<Placement>,
    work: Box<Work>,
    /// Only the RSP uses it, so it must outlive the ring.
    _stream: Box<[Line]>,
    stream_address: u32,
}

#[derive(Zeroable)]
struct Work {
    /// The spans that are yet to be sent, those of a depth zone, and those of a zone.
    rows: [Rows; 3],
    parts: Parts,
}

/// What the next packet is made of, besides its strips.
#[derive(Zeroable)]
struct Parts {
    head: Head,
    lod: Lod,
    stippler: Stippler,
}

/// How a zone's texels are found.
#[derive(Clone, Copy)]
struct Texturing {
    kernel: &'static [u8],
    filter: Filter,
    has_lod: bool,
}

impl General {
    pub fn new(processor: &mut impl Processor) -> Self {
        let stream =
            bytemuck::zeroed_slice_box::<Line>(STREAM_BLOCKS * BLOCK_BYTES / size_of::<Line>());
        rcp::cache::flush(&stream);
        Self {
            plan: None,
            is_plan_sent: false,
            bands: Bands::default(),
            placement: None,
            work: bytemuck::zeroed_box(),
            stream_address: processor.address(bytemuck::cast_slice(&stream)),
            _stream: stream,
        }
    }

    /// To be called when frame memory is another.
    #[inline(always)]
    pub fn forget_plan(&mut self) {
        self.plan = None;
    }

    #[inline(always)]
    pub fn changed(&mut self, changes: &Changes) {
        if changes.fbi {
            self.forget_plan();
        }
    }

    /// Cuts the zones, and gives a bit for each level that must then be bound. `None` if the kernels
    /// might not be exact on the triangle.
    #[inline(never)]
    pub fn prepare(
        &mut self,
        memory: &Memory,
        state: &State,
        tmu: Option<&Tmu>,
        triangle: &Triangle,
    ) -> Option<u16> {
        let outputs = TmuOutput::of(tmu);
        if self
            .plan
            .as_ref()
            .is_none_or(|plan| plan.tmu_outputs != outputs)
        {
            (self.plan, self.is_plan_sent) = (Plan::new(memory, state, outputs), false);
        }
        let plan = self.plan.as_mut()?;
        plan.modes.stream = word(self.stream_address);
        let placement = self
            .placement
            .insert(Placement::new(&plan.target, triangle, plan.rows)?);
        let tmu = tmu.filter(|_| plan.textured);
        if !self.bands.cut(
            triangle,
            tmu,
            plan.uses_w_float,
            (placement, &mut self.work.rows[0]),
        ) {
            return None;
        }

        let parts = &mut self.work.parts;
        let shading = &mut parts.head.shading;
        let [red, green, blue] = &triangle.rgb;
        for (lane, channel) in [
            (0, red),
            (1, green),
            (2, blue),
            (ALPHA_LANE, &triangle.alpha),
        ] {
            let (at_zero, dx, dy) = placement.narrow_terms(channel);
            // From 12.12 to 16.16. The steps must be small, or the kernel's sums could saturate.
            set_lane(shading, lane, (at_zero << 4, dx << 8 >> 4, dy << 8 >> 4));
        }
        set_lane(shading, Z_LANE, placement.narrow_terms(&triangle.z));
        // Constant fog has the whole amount everywhere. Table fog overwrites this.
        shading.fog_entries = [half(0xFF00); 5];
        if let Some(stipple) = state.fbi.stipple {
            parts.stippler.begin(stipple, &plan.target, triangle);
        }
        if let Some(tmu) = tmu.filter(|tmu| tmu.lod_dither || plan.combines_texel) {
            parts.lod.set_modes(tmu, &plan.target, plan.combines_texel);
        }
        Some(self.bands.levels())
    }

    /// Sends the triangle that was prepared last, whose levels are bound. `painter` has what both paths
    /// share: the frame's address, the count of pixels, and word of what DMEM holds.
    #[inline(never)]
    pub fn send(
        &mut self,
        ring: &mut Ring<impl Processor>,
        painter: &mut Painter,
        memory: &Memory,
        texture: Option<(&Tmu, &Textures)>,
        triangle: &Triangle,
    ) {
        let (Some(plan), Some(placement)) = (&self.plan, &self.placement) else {
            return;
        };
        let texture = texture.filter(|_| plan.textured);
        let has_plan = painter.loaded.claim_for_general(ring, plan.textured);
        if !(core::mem::replace(&mut self.is_plan_sent, true) && has_plan) {
            ring.send(AT_MODE, &plan.modes, Call::NOTHING);
            if !plan.textured {
                ring.send(AT_PROGRAM, &plan.program, Call::NOTHING);
            }
        }
        let cutter = &mut painter.cutter;
        cutter.plane = painter.frame + 2 * plan.target.color as u32;
        cutter.row_bytes = 2 * plan.target.stride as u32;

        let (Work { rows, parts }, bands) = (&mut *self.work, &self.bands);
        let [rest, in_depth_zone, in_zone] = rows;
        rest.walk(triangle, placement);
        let depth_w = &placement.plane(&triangle.w);
        let w = &match texture {
            Some((tmu, _)) if tmu.perspective => placement.plane(&triangle.texture_w),
            _ => *depth_w,
        };
        let (s, t) = (&placement.plane(&triangle.s), &placement.plane(&triangle.t));
        for depth_index in 0..bands.depth_zones.len().max(1) {
            let rest = take(
                rest,
                in_depth_zone,
                depth_w,
                &bands.depth_zones,
                depth_index,
            );
            for (index, zone) in bands.zones.iter().enumerate() {
                let rows = take(rest, in_zone, w, &bands.zones, index);
                if plan.uses_w_float {
                    let zone = bands.depth_zones.get(depth_index).unwrap_or(zone);
                    let fog_table = plan.table_fog.then_some(&memory.fog_table);
                    // The kernel wants the depth's top bit flipped.
                    set_w_float(
                        depth_w,
                        zone,
                        (W_LANE, 0x8000),
                        fog_table,
                        &mut parts.head.shading,
                    );
                }
                let texturing =
                    texture
                        .zip(bands.spreads.get(index))
                        .map(|((tmu, textures), spread)| {
                            let has_lod = spread.matters || plan.combines_texel;
                            let filter = if has_lod {
                                Filter::Bilinear
                            } else {
                                zone.filter
                            };
                            let (level, sampling) = (
                                textures.address(zone.level.into()),
                                &mut parts.head.sampling,
                            );
                            sampling::set_zone(
                                tmu,
                                (s, t, w),
                                &Zone { filter, ..*zone },
                                level,
                                sampling,
                            );
                            if has_lod {
                                let distance =
                                    textures.address(spread.coarser.into()).wrapping_sub(level);
                                parts.lod.set_zone(
                                    tmu,
                                    (zone, spread),
                                    bands.lod_at_one,
                                    distance as i32,
                                    sampling,
                                );
                            }
                            let kernel = match filter {
                                _ if plan.combines_texel => TMU_COMBINED,
                                _ if has_lod => TMU_BY_LOD,
                                Filter::Bilinear => TMU_BILINEAR,
                                Filter::Point => TMU_POINT,
                            };
                            Texturing {
                                kernel: &kernel.0,
                                filter,
                                has_lod,
                            }
                        });
                cutter.pairs = 0;
                while cutter.pairs < rows.pairs() {
                    parts.send_packet(ring, plan, texturing, rows, cutter);
                }
            }
        }
    }
}

/// The spans of zone `index`: split off `rest` into `room`, or all that are left for the last zone.
fn take<'a>(
    rest: &'a mut Rows,
    room: &'a mut Rows,
    w: &crate::plane::Plane,
    zones: &[Zone],
    index: usize,
) -> &'a mut Rows {
    if index + 1 >= zones.len() {
        return rest;
    }
    rest.split_off(w, zones[index].floor, room);
    room
}

impl Parts {
    /// Sends as many of the pairs that `cutter` has yet to cut as one packet holds.
    #[inline(never)]
    fn send_packet(
        &mut self,
        ring: &mut Ring<impl Processor>,
        plan: &Plan,
        texturing: Option<Texturing>,
        rows: &Rows,
        cutter: &mut Cutter,
    ) {
        let head: &[Line] = match texturing {
            Some(_) => bytemuck::must_cast_slice(core::slice::from_ref(&self.head)),
            None => bytemuck::must_cast_slice(core::slice::from_ref(&self.head.shading)),
        };
        let expected = ((rows.pairs() - cutter.pairs).min(STRIPS) + 1) * size_of::<Strip>();
        let tail = ring.begin(head, expected);
        let words = &mut bytemuck::must_cast_slice_mut::<_, u32>(tail)[..3 * (STRIPS + 1)];
        let strips: &mut [Strip] = bytemuck::cast_slice_mut(words);
        cutter.cut(rows, &mut strips[..STRIPS]);
        let Some([last, after, ..]) = strips.get_mut(cutter.count.wrapping_sub(1)..) else {
            return;
        };
        // One group of the last strip for the FBI kernel's prefetch to run into, and as many blocks as the
        // TMU kernel works ahead.
        *after = Strip {
            transfer: word(8 << 24 | last.transfer.get() & 0xFF_FFFF),
            upper: last.upper,
            lower: word((8 * LEAD_IN) << 8),
        };
        let stipple = plan
            .stippled
            .then(|| self.stippler.packet(&strips[..cutter.count]));

        // The strips stay in DMEM while the kernels take turns in IMEM.
        let last = (cutter.count - 1) * size_of::<Strip>();
        let bytes = (size_of_val(head) + last + 2 * size_of::<Strip>()).next_multiple_of(8);
        ring.commit(AT_STRIPS - size_of_val(head) as u16, bytes, Call::NOTHING);
        let call = Call {
            entry: KERNEL,
            argument: AT_STRIPS + last as u16,
        };
        let blocks = cutter.lanes / 8;
        if let Some(Texturing {
            kernel,
            filter,
            has_lod,
        }) = texturing
        {
            if has_lod {
                ring.send(AT_LOD, &self.lod, Call::NOTHING);
                ring.load(AT_LOGARITHMS, bytemuck::cast_slice(&lod::LOGARITHMS.0));
            }
            ring.run_kernel(kernel, call);
            ring.send(AT_PROGRAM, &plan.program, Call::NOTHING);
            let passes = blocks + LEAD_IN;
            let bytes = (8 * ENTRY_BYTES as u32) << filter as u32;
            ring.statistics.count_dma(
                9 * passes + 1,
                bytes * passes + BLOCK_BYTES as u32 * (passes + 1),
            );
        }
        if let Some(stipple) = stipple {
            ring.send(AT_STIPPLE_LANES, stipple, Call::NOTHING);
        }
        ring.run_kernel(&FBI.0, call);
        // The stream and two planes come in, and one or two planes go out.
        let planes = 3 + u32::from(plan.writes_depth);
        ring.statistics.count_dma(
            planes * cutter.count as u32 + 3 + blocks,
            planes * 2 * cutter.dma_bytes + 32 + BLOCK_BYTES as u32 * (blocks + 3),
        );
    }
}

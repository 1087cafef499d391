//! Sends a zone's strips through the two kernels.

use alloc::boxed::Box;

use bytemuck::{Pod, Zeroable};
use rcp::cache::Line;
use sst1::state::{ColorPath, Filter, Tmu};

use super::lod::{LOGARITHMS, Spread};
use super::packet::{BLOCK_BYTES, Lod, Program};
use super::plan::Plan;
use super::stipple::Stippler;
use crate::decode::ENTRY_BYTES;
use crate::microcode::{
    AT_PROGRAM, AT_SENT_LOD, AT_STIPPLE_LANES, AT_STRIPS, FBI, KERNEL, TMU_BILINEAR, TMU_BY_LOD,
    TMU_COMBINED, TMU_POINT, stage,
};
use crate::packet::{Head, Sampling, Strip, half, lands, word};
use crate::plane::Plane;
use crate::ring::{Call, Ring};
use crate::shape::{LEAD_IN, cut_packet};
use crate::strips::{Cutter, Rows};
use crate::textures::Textures;
use crate::zones::Zone;
use crate::{Processor, sampling};

/// Starts a payload, less the first parts if the kernels need none of them. Its strips follow.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Start {
    pub lod: Lod,
    pub head: Head,
}

const _: () = lands(AT_SENT_LOD, size_of::<Start>(), AT_STRIPS);

/// In the order of [`Passes::tmu_kernel`], from one on.
static TMU_KERNELS: [&[u8]; 4] = [
    &TMU_POINT.0,
    &TMU_BILINEAR.0,
    &TMU_BY_LOD.0,
    &TMU_COMBINED.0,
];
const POINT: usize = 1;
const BY_LOD: usize = 3;
const COMBINED: usize = 4;

/// What the next packet is made of, besides its strips.
pub struct Passes {
    pub start: Start,
    /// Zero without a texture.
    tmu_kernel: usize,
    combines_texel: bool,
    /// The FBI kernel has put a copy of `program` before the stream.
    is_program_kept: bool,
    /// The plan's, with the present colours.
    program: Box<Program>,
    pub stippler: Box<Stippler>,
}

impl Passes {
    pub fn new(processor: &mut impl Processor) -> Self {
        let mut start = Start::zeroed();
        start.lod.logarithms = word(processor.address(bytemuck::cast_slice(&LOGARITHMS.0)));
        Self {
            start,
            tmu_kernel: 0,
            combines_texel: false,
            is_program_kept: false,
            program: bytemuck::zeroed_box(),
            stippler: bytemuck::zeroed_box(),
        }
    }

    /// `is_another` if the plan is not that of the last call.
    #[inline(always)]
    pub fn set_state(
        &mut self,
        plan: &Plan,
        is_another: bool,
        path: &ColorPath,
        tmu: Option<&Tmu>,
    ) {
        if is_another {
            (*self.program, self.is_program_kept) = (plan.program, false);
            (self.tmu_kernel, self.combines_texel) = (0, plan.combines_texel);
            // Constant fog has the whole amount everywhere. Table fog overwrites this.
            self.start.head.shading.fog_entries = [half(0xFF00); 5];
        }
        if plan.uses_colors {
            self.is_program_kept &= !self.program.set_colors(path);
        }
        if let Some(tmu) = tmu.filter(|tmu| tmu.lod_dither || plan.combines_texel) {
            self.start
                .lod
                .set_modes(tmu, &plan.target, plan.combines_texel);
        }
    }

    /// Chooses the TMU kernel, and sets what it reads.
    #[inline(always)]
    pub fn set_zone(
        &mut self,
        tmu: &Tmu,
        planes: (&Plane, &Plane, &Plane),
        zone: &Zone,
        lod_at_one: i32,
        textures: &Textures,
    ) {
        let spread = Spread::new(tmu, lod_at_one, zone);
        let has_lod = spread.matters | self.combines_texel;
        let filter = if has_lod {
            Filter::Bilinear
        } else {
            zone.filter
        };
        let (level, sampling) = (
            textures.address(zone.level.into()),
            &mut self.start.head.sampling,
        );
        sampling::set_zone(tmu, planes, &Zone { filter, ..*zone }, level, sampling);
        self.tmu_kernel = POINT + filter as usize;
        if has_lod {
            self.tmu_kernel = if self.combines_texel {
                COMBINED
            } else {
                BY_LOD
            };
            let distance = textures.address(spread.coarser.into()).wrapping_sub(level) as i32;
            self.start
                .lod
                .set_zone(tmu, (zone, &spread), lod_at_one, distance, sampling);
        }
    }

    #[rcp::hot(general, 2, small)]
    pub fn send(
        &mut self,
        ring: &mut Ring<impl Processor>,
        plan: &Plan,
        rows: &Rows,
        cutter: &mut Cutter,
    ) {
        let tmu_kernel = TMU_KERNELS.get(self.tmu_kernel.wrapping_sub(POINT));
        let unused = match self.tmu_kernel {
            0 => size_of::<Lod>() + size_of::<Sampling>(),
            POINT..BY_LOD => size_of::<Lod>(),
            _ => 0,
        };
        cutter.pairs = 0;
        while cutter.pairs < rows.pairs() {
            if let Some(kernel) = tmu_kernel {
                ring.load_kernel(kernel);
            }
            let start: &[Line] = bytemuck::must_cast_slice(core::slice::from_ref(&self.start));
            let start = &start[unused / size_of::<Line>()..];
            let Some([strips @ .., after]) = cut_packet(ring, start, rows, cutter) else {
                continue;
            };
            // The TMU kernel works ahead into this strip, and stops at its end.
            (after.upper, after.lower) = (word(0), word((8 * LEAD_IN) << 8));
            if plan.stippled {
                self.stippler.set_phases(strips);
            }
            let (bytes, argument) = (
                size_of_val(start) + size_of_val(strips) + size_of::<Strip>(),
                AT_STRIPS + (size_of_val(strips) - size_of::<Strip>()) as u16,
            );
            let entry = if tmu_kernel.is_some() {
                KERNEL
            } else {
                Call::NOTHING.entry
            };
            let place = AT_SENT_LOD + unused as u16;
            ring.commit(place, bytes.next_multiple_of(8), Call { entry, argument });

            // The strips stay in DMEM while the FBI kernel takes the other's place.
            let entry = if self.is_program_kept {
                stage::WITH_KEPT_PROGRAM
            } else {
                KERNEL
            };
            if plan.stippled | !self.is_program_kept {
                self.send_fbi_data(ring, plan);
            }
            ring.run_kernel(&FBI.0, Call { entry, argument });
            self.count_dma(ring, plan, cutter);
        }
    }

    #[inline(never)]
    fn send_fbi_data(&mut self, ring: &mut Ring<impl Processor>, plan: &Plan) {
        if !core::mem::replace(&mut self.is_program_kept, true) {
            ring.send(AT_PROGRAM, &*self.program, Call::NOTHING);
            ring.statistics.count_dma(1, size_of::<Program>() as u32);
        }
        if plan.stippled {
            ring.send(AT_STIPPLE_LANES, &self.stippler.packet, Call::NOTHING);
        }
    }

    /// Counts what the kernels move for the last packet.
    #[inline(always)]
    fn count_dma(&self, ring: &mut Ring<impl Processor>, plan: &Plan, cutter: &Cutter) {
        const BLOCK: u32 = BLOCK_BYTES as u32;
        // The program, the stream and two planes come in, and one or two planes go out.
        let (blocks, planes) = (cutter.lanes / 8 + LEAD_IN, 3 + u32::from(plan.writes_depth));
        let mut transfers = planes * cutter.count as u32 + blocks + 1;
        let mut bytes =
            planes * 2 * cutter.dma_bytes + 32 + size_of::<Program>() as u32 + BLOCK * blocks;
        if self.tmu_kernel != 0 {
            let texel_bytes = (8 * ENTRY_BYTES as u32) << u32::from(self.tmu_kernel != POINT);
            let tables = u32::from(self.tmu_kernel >= BY_LOD);
            transfers += 9 * blocks + 1 + tables;
            bytes +=
                (texel_bytes + BLOCK) * blocks + BLOCK + tables * size_of_val(&LOGARITHMS) as u32;
        }
        ring.statistics.count_dma(transfers, bytes);
    }
}

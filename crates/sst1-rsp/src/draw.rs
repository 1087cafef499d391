//! Turns triangles and fills into packets.

use alloc::vec::Vec;

use bytemuck::Zeroable;
use sst1::state::Filter;
use sst1::{Fill, Memory};

use crate::Processor;
use crate::kernel::{Kernel, RECIPROCAL_TABLE};
use crate::microcode::{AT_MODE, AT_RECIPROCALS, AT_STRIPS, FILL_ROWS, KERNEL};
use crate::packet::{self, FILL_PIXELS, Line, STRIPS, Sampling, Shading, Strip, half, word};
use crate::plane::{Hull, Plane};
use crate::ring::{Call, Ring};
use crate::setup::Setup;
use crate::strips::Rows;
use crate::textures::{ENTRY_BYTES, Textures};
use crate::zones::Zone;

const IMEM: u16 = 0x1000;
/// A textured kernel fetches texels for this many blocks more than it shades.
const LEAD_IN: u32 = 3;

/// What the RSP has been sent since it started.
#[derive(Default)]
pub struct Loaded {
    pub modes: bool,
    kernel: Option<Kernel>,
    reciprocals: bool,
}

/// Sends triangles, one at a time.
pub struct Painter {
    pub loaded: Loaded,
    /// The RSP's address of frame memory.
    pub frame: u32,
    hull: Hull,
    shading: Shading,
    zones: Vec<Zone>,
    rows: Rows,
    near_rows: Rows,
}

impl Painter {
    pub fn new() -> Self {
        Self {
            loaded: Loaded::default(),
            frame: 0,
            hull: Hull::default(),
            shading: Shading::zeroed(),
            zones: Vec::new(),
            rows: Rows::default(),
            near_rows: Rows::default(),
        }
    }

    /// The triangle's zones, if the kernels are exact on it. It may have none.
    pub fn prepare(&mut self, setup: &Setup) -> Option<&[Zone]> {
        self.hull.set_to_corners(setup.triangle);
        if setup
            .check(&self.hull, &mut self.shading, &mut self.zones)
            .is_none()
        {
            if !self.hull.set_to_spans(setup.triangle) {
                return Some(&[]);
            }
            setup.check(&self.hull, &mut self.shading, &mut self.zones)?;
        }
        Some(&self.zones)
    }

    /// Sends the triangle that was prepared last, whose levels are bound. Returns its pixels.
    pub fn send(
        &mut self,
        ring: &mut Ring<impl Processor>,
        memory: &Memory,
        setup: &Setup,
        textures: &Textures,
    ) -> u32 {
        let Setup {
            plan,
            state,
            triangle,
            placement,
        } = *setup;
        let pixels = self.rows.walk(&state.target, triangle);
        if pixels == 0 {
            return 0;
        }
        if !core::mem::replace(&mut self.loaded.modes, true) {
            ring.send(AT_MODE, &plan.modes, Call::NOTHING);
        }
        let w = setup.w().map_or(Plane::default(), |w| placement.plane(w));
        let texture = setup.tmu().map(|tmu| {
            (
                tmu,
                [
                    placement.plane(&triangle.s),
                    placement.plane(&triangle.t),
                    w,
                ],
            )
        });
        for (index, zone) in self.zones.iter().enumerate() {
            let rows = if index + 1 < self.zones.len() {
                self.rows.split_off(&w, zone.floor, &mut self.near_rows);
                &self.near_rows
            } else {
                &self.rows
            };
            if plan.uses_w_float() {
                setup.shade_zone(memory, &w, zone, &mut self.shading);
            }
            let sampling = texture.as_ref().map(|(tmu, planes)| {
                Setup::sample_zone(tmu, planes, zone, textures.address(zone.level))
            });
            let kernel = Kernel {
                filter: texture.is_some().then_some(zone.filter),
                depth_and_fog: plan.depth_and_fog,
                alpha: plan.alpha,
            };
            if self.loaded.kernel != Some(kernel) {
                self.loaded.load(ring, kernel);
            }
            let packets = Packets {
                sampling: sampling.as_ref(),
                shading: &self.shading,
                filter: kernel.filter,
                writes_depth: state.fbi.write_aux,
            };
            let plane = self.frame + 2 * state.target.color as u32;
            packets.send(ring, rows, plane, state.target.stride);
        }
        pixels
    }

    /// Sends a fill whose columns are whole blocks.
    pub fn fill(&self, ring: &mut Ring<impl Processor>, fill: &Fill) {
        let aux = fill.aux.map(|(plane, value)| (plane, [[value; 4]; 4]));
        for (plane, patterns) in [fill.color, aux].into_iter().flatten() {
            let period = if patterns == [patterns[0]; 4] { 1 } else { 4 };
            for left in fill.columns.clone().step_by(FILL_PIXELS) {
                let bytes = 2 * (fill.columns.end - left).min(FILL_PIXELS);
                for row in fill.rows.clone().take(period) {
                    let rows = packet::Rows {
                        pattern: patterns[row & 3].map(|pixel| half(pixel.into())),
                        address: word(self.frame + 2 * (plane + row * fill.stride + left) as u32),
                        length_less_one: half(bytes as i32 - 1),
                        spacing: half((2 * period * fill.stride) as i32),
                    };
                    let count = (fill.rows.end - row).div_ceil(period);
                    let call = Call {
                        entry: FILL_ROWS,
                        argument: count as u16,
                    };
                    ring.send(AT_STRIPS, &rows, call);
                    ring.statistics
                        .count_dma(count as u32, (count * bytes) as u32);
                }
            }
        }
    }
}

impl Loaded {
    #[inline(never)]
    fn load(&mut self, ring: &mut Ring<impl Processor>, kernel: Kernel) {
        if kernel.filter.is_some() && !core::mem::replace(&mut self.reciprocals, true) {
            ring.load(AT_RECIPROCALS, bytemuck::cast_slice(&RECIPROCAL_TABLE.0));
        }
        ring.load(IMEM | KERNEL, kernel.code());
        self.kernel = Some(kernel);
    }
}

/// What the packets of one zone have in common.
struct Packets<'a> {
    sampling: Option<&'a Sampling>,
    shading: &'a Shading,
    filter: Option<Filter>,
    writes_depth: bool,
}

impl Packets<'_> {
    fn head_lines(&self) -> usize {
        (self.sampling.map_or(0, size_of_val) + size_of::<Shading>()) / size_of::<Line>()
    }

    #[inline(never)]
    fn send(&self, ring: &mut Ring<impl Processor>, rows: &Rows, plane: u32, stride: usize) {
        let mut strips = [Strip::zeroed(); STRIPS + 1];
        let mut count = 0;
        rows.strips(plane, stride, |strip| {
            strips[count] = strip;
            count += 1;
            if count == STRIPS {
                self.commit(ring, &mut strips, count);
                count = 0;
            }
        });
        if count > 0 {
            self.commit(ring, &mut strips, count);
        }
    }

    #[inline(never)]
    fn commit(&self, ring: &mut Ring<impl Processor>, strips: &mut [Strip], count: usize) {
        // What the prefetch runs into: one block of the last strip.
        strips[count] = Strip {
            transfer: word(8 << 24 | strips[count - 1].transfer.get() & 0xFF_FFFF),
            ..strips[count - 1]
        };
        let (head, tail) = ring.payload().split_at_mut(self.head_lines());
        let (sampling, shading) =
            head.split_at_mut(head.len() - size_of::<Shading>() / size_of::<Line>());
        if let Some(&source) = self.sampling {
            *bytemuck::from_bytes_mut(bytemuck::cast_slice_mut(sampling)) = source;
        }
        *bytemuck::from_bytes_mut(bytemuck::cast_slice_mut(shading)) = *self.shading;
        let words: &[u32] = bytemuck::cast_slice(&strips[..=count]);
        bytemuck::cast_slice_mut(tail)[..words.len()].copy_from_slice(words);

        let head_bytes = self.head_lines() * size_of::<Line>();
        let call = Call {
            entry: KERNEL,
            argument: AT_STRIPS + ((count - 1) * size_of::<Strip>()) as u16,
        };
        let bytes = (head_bytes + size_of_val(words)).next_multiple_of(8);
        ring.commit(AT_STRIPS - head_bytes as u16, bytes, call);

        // Two planes come in and one or two go out, two rows at a time.
        let (mut plane_bytes, mut block_bytes) = (0, 0);
        for strip in &strips[..count] {
            plane_bytes += 2 * (strip.transfer.get() >> 24);
            block_bytes += strip.lower.get() >> 8 & 255;
        }
        let count = count as u32;
        let depth_out = if self.writes_depth {
            plane_bytes
        } else {
            8 * count
        };
        ring.statistics
            .count_dma(4 * count + 2, 3 * plane_bytes + depth_out + 32);
        if let Some(filter) = self.filter {
            let texels = block_bytes + 8 * LEAD_IN;
            ring.statistics
                .count_dma(texels, (texels * ENTRY_BYTES as u32) << filter as u32);
        }
    }
}

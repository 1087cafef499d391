//! Shares the work between the RSP and the CPU, and keeps it in order.
//!
//! [`Backend`] is a safe trait, so any code can call these methods in any order and with any
//! arguments. Three rules keep the RSP inside memory that is alive, whatever it does:
//!
//! - Frame and texture memory are lent to the RSP until its fence, and wait for that themselves.
//! - Addresses are made from each plan's own copy of the target, which [`Plan::new`] has checked
//!   against the very frame memory that is lent. Triangles, fills and pixels are checked too.
//! - Decoded textures are freed only while the RSP does not use them.

use core::ptr::NonNull;

use n64::Machine;
use sst1::state::{Stipple, Tmu};
use sst1::{Backend, Changes, Cpu, Fill, Memory, Plain, State, Triangle};

use crate::general::General;
use crate::kernel::TmuOutput;
use crate::painter::{Loaded, Painter, PlacedTriangle};
use crate::pixels::Pixels;
use crate::plan::{Plan, tmu_outputs};
use crate::recent::{Name, Recent};
use crate::ring::Ring;
use crate::textures::Textures;
use crate::{Hardware, Processor, fill};

/// Holds a 256x256 texture with all its levels, and some smaller ones.
const TEXTURE_BUDGET: usize = 1 << 20;
/// With the Expansion Pak. It holds four, as programs use several in a frame.
const EXPANDED_TEXTURE_BUDGET: usize = 3 << 20;

/// Who drew what. All of these wrap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Triangle pixels that the RSP walked, whether or not they passed their tests.
    pub rsp_pixels: u32,
    /// Triangle pixels that fell to the CPU.
    pub cpu_pixels: u32,
    /// Fastfill pixels that the RSP wrote.
    pub rsp_fill_pixels: u32,
    /// Fastfill pixels that fell to the CPU.
    pub cpu_fill_pixels: u32,
    /// The bytes of the RSP's DMA, both ways, apart from its polling while it has nothing to do.
    pub dma_bytes: u32,
    /// The transfers that moved them.
    pub dma_transfers: u32,
}

impl Statistics {
    /// What was added after `earlier`.
    #[must_use]
    pub fn since(&self, earlier: &Self) -> Self {
        Self {
            rsp_pixels: self.rsp_pixels.wrapping_sub(earlier.rsp_pixels),
            cpu_pixels: self.cpu_pixels.wrapping_sub(earlier.cpu_pixels),
            rsp_fill_pixels: self.rsp_fill_pixels.wrapping_sub(earlier.rsp_fill_pixels),
            cpu_fill_pixels: self.cpu_fill_pixels.wrapping_sub(earlier.cpu_fill_pixels),
            dma_bytes: self.dma_bytes.wrapping_sub(earlier.dma_bytes),
            dma_transfers: self.dma_transfers.wrapping_sub(earlier.dma_transfers),
        }
    }

    #[inline(always)]
    pub(crate) fn count_dma(&mut self, transfers: u32, bytes: u32) {
        add(&mut self.dma_transfers, transfers);
        add(&mut self.dma_bytes, bytes);
    }
}

#[inline(always)]
fn add(counter: &mut u32, amount: u32) {
    *counter = counter.wrapping_add(amount);
}

/// An [`sst1::Backend`] that draws on the RSP.
///
/// It takes 116 KiB for its queue and the general path's texels, and eight bytes a texel for the mipmap levels that are in use.
///
/// # Panics
/// Drawing panics if the program holds an [`n64::rsp::Rsp`], and if the RSP makes no progress.
pub struct RspBackend<P: Processor = Hardware> {
    /// Dropped first, which stops the RSP before the textures are freed.
    ring: Ring<P>,
    painter: Painter,
    general: General,
    textures: Textures,
    cpu: Cpu,
    /// The TMU's state as `changed` has reported it.
    tmu: Option<Tmu>,
    /// The frame memory that the plans are for, and that is lent while the RSP runs.
    frame: Option<NonNull<[u16]>>,
    /// There is no present one while the state is one for the general path.
    plans: Recent<Plan>,
    /// All that a plan knows of the TMU: its [`tmu_outputs`].
    texturing: u32,
    pixels: Pixels,
    /// The state has changed since `cpu` last drew.
    is_cpu_behind: bool,
}

impl RspBackend {
    /// For the console, with up to 1 MiB of decoded textures, or 3 MiB with the Expansion Pak.
    pub fn new() -> Self {
        Self::with_texture_budget(if Machine::get().memory_bytes > 4 << 20 {
            EXPANDED_TEXTURE_BUDGET
        } else {
            TEXTURE_BUDGET
        })
    }

    /// For the console, with up to `bytes` of decoded textures, taken from the heap as needed.
    /// The CPU draws triangles whose levels do not fit.
    pub fn with_texture_budget(bytes: usize) -> Self {
        Self::on(Hardware, bytes)
    }
}

impl Default for RspBackend {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Processor> RspBackend<P> {
    /// For any [`Processor`], with up to `texture_budget` bytes of decoded textures.
    pub fn on(mut processor: P, texture_budget: usize) -> Self {
        Self {
            general: General::new(&mut processor),
            ring: Ring::new(processor),
            painter: Painter::new(),
            textures: Textures::new(texture_budget),
            cpu: Cpu::immediate(),
            tmu: None,
            frame: None,
            plans: Recent::new(),
            texturing: 0,
            pixels: Pixels::default(),
            is_cpu_behind: true,
        }
    }

    /// The counts since it was made. [`Statistics::since`] gives those of one frame.
    pub fn statistics(&self) -> Statistics {
        self.ring.statistics
    }

    /// The heap that decoded textures take at present.
    pub fn texture_bytes(&self) -> usize {
        self.textures.bytes()
    }

    /// Starts afresh if `memory` is not that of the last call.
    #[inline(always)]
    fn follow(&mut self, memory: &mut Memory) {
        if self.frame != Some(memory.frame.storage().as_ptr()) {
            self.move_to(memory);
        }
    }

    #[cold]
    fn move_to(&mut self, memory: &mut Memory) {
        self.pixels.clear();
        self.finish(memory);
        self.frame = Some(memory.frame.storage().as_ptr());
        self.general.forget_plans();
        self.plans.clear();
    }

    /// To be called before other work is sent.
    #[inline(always)]
    fn catch_up(&mut self, memory: &mut Memory) {
        self.follow(memory);
        if self.pixels.are_waiting() {
            self.send_pixels(memory);
        }
    }

    #[inline(never)]
    fn send_pixels(&mut self, memory: &mut Memory) {
        if !self.ring.is_running() {
            start(&mut self.ring, &mut self.painter, memory);
        }
        self.pixels.send(&mut self.ring, self.painter.frame);
    }

    #[inline(never)]
    fn memory_changed(&mut self, memory: &mut Memory, state: &State, changes: &Changes) {
        self.cpu.changed(memory, state, changes);
        if !changes.texels.is_empty() {
            if self.painter.loaded.textures {
                self.finish(memory);
            }
            self.textures.forget(memory, &changes.texels);
        }
        if changes.texel_tables {
            self.textures.tables_changed();
        }
        if changes.fog_table {
            self.plans.clear();
        }
    }

    #[inline(never)]
    fn tmu_changed(&mut self, state: &State) {
        self.tmu = state.tmu;
        self.texturing = TmuOutput::key(tmu_outputs(state.tmu.as_ref()));
        self.textures.unbind();
    }

    /// `false` if the triangle is not one for a fused kernel, in which case nothing of it has been drawn.
    #[inline(always)]
    fn draw_on_rsp(&mut self, memory: &mut Memory, triangle: &Triangle) -> bool {
        self.catch_up(memory);
        let Some(plan) = self.plans.present() else {
            return false;
        };
        let Some(placed) = &PlacedTriangle::new(plan, self.tmu.as_ref(), triangle) else {
            return false;
        };
        if !self.painter.prepare(plan, placed) {
            return false;
        }
        if !self.ring.is_running() {
            start(&mut self.ring, &mut self.painter, memory);
        }
        if let Some(tmu) = placed.tmu {
            self.painter.loaded.textures = true;
            for zone in &self.painter.zones {
                let (textures, level) = (&mut self.textures, zone.level.into());
                if textures.address(level) == 0
                    && !textures.bind(&mut self.ring, memory, tmu, level)
                {
                    return false;
                }
            }
        }
        let pixels = self
            .painter
            .send(&mut self.ring, memory, plan, placed, &self.textures);
        add(&mut self.ring.statistics.rsp_pixels, pixels);
        true
    }

    #[rcp::hot(general, 0, small)]
    fn draw_otherwise(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        let (ring, painter) = (&mut self.ring, &mut self.painter);
        let texture = (self.tmu.as_ref(), &mut self.textures);
        if !self
            .general
            .draw(ring, painter, memory, texture, state, triangle)
        {
            self.draw_on_cpu(memory, state, triangle);
        }
    }

    #[inline(never)]
    fn draw_on_cpu(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        self.finish(memory);
        if core::mem::take(&mut self.is_cpu_behind) {
            let changes = Changes {
                fbi: true,
                tmu: true,
                ..Changes::default()
            };
            self.cpu.changed(memory, state, &changes);
        }
        let before = memory.counters.pixels_in;
        match state.fbi.stipple {
            Some(Stipple::Rotating(_)) => Plain.triangle(memory, state, triangle),
            _ => self.cpu.triangle(memory, state, triangle),
        }
        let pixels = memory.counters.pixels_in.wrapping_sub(before);
        add(&mut self.ring.statistics.cpu_pixels, pixels);
    }
}

#[inline(never)]
pub(crate) fn start(ring: &mut Ring<impl Processor>, painter: &mut Painter, memory: &mut Memory) {
    // Something else may have stopped the RSP, and left its counts.
    stop(ring, painter, memory);
    // SAFETY: packets write only decoded levels, the general path's scratch and the frame. The frame is
    // lent before any packet is sent, and addresses in it follow the rules at the top of this file.
    unsafe { ring.start() };
    let pixels = memory.frame.lend_until(ring.fence());
    painter.frame = ring.processor.address_of_pixels(pixels.as_ptr());
}

/// Waits for the RSP, if it runs, and counts what it drew.
#[inline(never)]
fn stop(ring: &mut Ring<impl Processor>, painter: &mut Painter, memory: &mut Memory) {
    let Some(totals) = ring.stop() else {
        return;
    };
    painter.loaded = Loaded::default();
    let sent = core::mem::take(&mut painter.cutter.pixels);
    add(&mut ring.statistics.rsp_pixels, totals.outlined);
    let (sent, counters) = (sent.wrapping_add(totals.outlined), &mut memory.counters);
    add(&mut counters.pixels_in, sent);
    add(&mut counters.pixels_out, totals.written);
    add(&mut counters.alpha_fail, totals.alpha_failures);
    add(&mut counters.chroma_fail, totals.chroma_failures);
    let others = [
        totals.written,
        totals.alpha_failures,
        totals.chroma_failures,
        totals.stippled,
    ];
    add(
        &mut counters.depth_fail,
        others.into_iter().fold(sent, u32::wrapping_sub),
    );
}

impl<P: Processor> Backend for RspBackend<P> {
    #[rcp::hot(voodoo, 2, small)]
    fn changed(&mut self, memory: &mut Memory, state: &State, changes: &Changes) {
        self.general.changed(changes);
        self.is_cpu_behind = true;
        self.follow(memory);
        if !changes.texels.is_empty() | changes.texel_tables | changes.fog_table {
            self.memory_changed(memory, state, changes);
        }
        if changes.tmu {
            self.tmu_changed(state);
        }
        let adapt = |plan: &mut Plan| plan.adapt(&state.fbi);
        let make = || Plan::new(memory, state);
        if self
            .plans
            .select(Name::of(changes), self.texturing, adapt, make)
        {
            self.painter.loaded.modes = false;
        }
        if let Some(plan) = self.plans.present() {
            plan.iterators
                .set_constants(&state.fbi.path, &mut self.painter.head.shading);
        }
    }

    #[rcp::hot(voodoo, 3, small)]
    fn triangle(&mut self, memory: &mut Memory, state: &State, triangle: &Triangle) {
        if !self.draw_on_rsp(memory, triangle) {
            self.draw_otherwise(memory, state, triangle);
        }
    }

    fn rotates_stipple(&self) -> bool {
        true
    }

    fn fill(&mut self, memory: &mut Memory, area: &Fill) {
        let pixels = area.columns.len().wrapping_mul(area.rows.len()) as u32;
        self.catch_up(memory);
        if fill::is_covered(memory, area) {
            if !self.ring.is_running() {
                start(&mut self.ring, &mut self.painter, memory);
            }
            fill::send(&mut self.ring, self.painter.frame, area);
            add(&mut self.ring.statistics.rsp_fill_pixels, pixels);
        } else {
            self.finish(memory);
            area.draw(&mut memory.frame);
            add(&mut self.ring.statistics.cpu_fill_pixels, pixels);
        }
    }

    fn finish(&mut self, memory: &mut Memory) {
        stop(&mut self.ring, &mut self.painter, memory);
        if self.pixels.are_waiting() {
            self.pixels.write(&mut memory.frame);
        }
    }

    fn is_concurrent(&self) -> bool {
        true
    }

    #[rcp::hot(voodoo, 1, small)]
    fn write_pixel(&mut self, memory: &mut Memory, index: usize, value: u16) {
        self.follow(memory);
        if index < memory.frame.storage().len() && self.pixels.push(index, value) {
            self.send_pixels(memory);
        }
    }
}

//! The sprite engine: microcode that draws a [`List`] of sprites and triangles on the RDP.
//!
//! Games reach it through `glow` or the C drop-in, which write the same list. The CPU writes 16
//! bytes for an upright sprite, 32 for a parallelogram and 48 for a triangle. The RSP clips each,
//! works out the RDP's edges and gradients, and feeds the commands to the RDP through a small ring
//! while it goes on with the next ones. So they take no memory, however many there are.
//!
//! # The guard
//!
//! The RDP adds into eight bits without clamping. The engine therefore divides the layer into up
//! to 1,440 square *cells*, and keeps for each a *level*: the most that any channel of any of its
//! pixels can be. A shape raises the levels under its bounding box by the most that it can add,
//! which for a soft texture is less near its rim. If that would take a cell past 255, the shape is
//! refused and waits. Addition commutes, so it can be drawn later.
//!
//! At the end of the list the *round* ends: the engine waits for the RDP, clamps the crowded cells'
//! pixels and levels to the ceiling, and goes through the waiting shapes again. The fewer wait, the
//! fewer cells count as crowded. No kernel tells sums above the ceiling apart, so a clamp never
//! shows. A round also ends after 24 refusals in a row. Every pass thus draws a fixed share of what
//! it tries, and time is linear in the number of shapes even when all lie on one spot.

mod list;
pub mod twin;

use rcp::cost::{Dma, RspWork};
use rcp::{
    Buffer, Commands, Forecast, Job, OutOfMemory, Overlay, Rect, Rgba32, RspCommand, Target,
};

pub use list::{Corner, Group, List, Look, MATERIAL_WORDS, Room, Shape};

static OVERLAY: Overlay = include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

/// Four slots of commands, which the report follows.
const RING_BYTES: usize = 4096;
/// The most cells that fit DMEM.
const CELLS: u16 = 1440;

/// How the guard is to treat a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guarding {
    /// No channel of the layer is above this at the start.
    pub base: u8,
    /// What a clamp lowers a channel to. It counts as [`MAX_CEILING`](crate::MAX_CEILING) at most.
    pub ceiling: u8,
    /// The bits that the blender drops from each shape's colour: 3 or more.
    pub shift: u8,
}

/// What drawing a list came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// One more than the times that the guard stepped in.
    pub rounds: u32,
    /// The cells that it clamped, over all rounds.
    pub clamped_cells: u32,
}

/// The memory that the engine works in, 4 KiB, and the guard's grid for layers of one size.
pub struct Engine {
    ring: Buffer<u32>,
    size: [u16; 2],
    cell_shift: u16,
    columns: u16,
}

impl Engine {
    /// An engine for layers of this size, which is at most 1,023 each way.
    pub fn new(width: u16, height: u16) -> Result<Self, OutOfMemory> {
        // The guard works on eight columns at once, so a row has at least those.
        let columns = |shift: u16| width.div_ceil(1 << shift).max(8);
        let fits = |&shift: &u16| {
            u32::from(columns(shift)) * u32::from(height.div_ceil(1 << shift)) <= CELLS.into()
        };
        let cell_shift = (2..5).find(fits).unwrap_or(5);
        Ok(Self {
            ring: Buffer::try_new(RING_BYTES / 4 + 2)?,
            size: [width, height],
            cell_shift,
            columns: columns(cell_shift),
        })
    }

    /// The side of the guard's cells, in pixels.
    pub fn cell_size(&self) -> u16 {
        1 << self.cell_shift
    }

    /// The report of the last list that was submitted. It waits until that has been drawn.
    pub fn report(&mut self) -> Report {
        let words = &self.ring.as_slice()[RING_BYTES / 4..];
        Report {
            rounds: u32::from_be(words[0]),
            clamped_cells: u32::from_be(words[1]),
        }
    }

    /// Appends the RDP commands `setup`, and then the drawing of `list`, which is left empty.
    /// With `guard`, no channel of that layer wraps. Without, shapes are drawn in the list's order.
    /// Only if it `has_depth` does each shape set the RDP's primitive depth.
    ///
    /// # Safety
    /// `setup` must not be empty. It and the list's materials must be whole commands that use only
    /// memory that `job` was lent, and `setup` must set a target and a scissor of this `size`.
    ///
    /// # Panics
    /// If there is a guarded layer, and it or `size` is not of the engine's size.
    #[rcp::hot(sprite, 7)]
    pub unsafe fn draw<'a>(
        &'a self,
        job: &mut Job<'a>,
        setup: &[u64],
        list: &mut List,
        size: [u16; 2],
        has_depth: bool,
        guard: Option<(Target<'a, Rgba32>, Guarding)>,
    ) {
        let [width, height] = size;
        let mut header = [width, height, self.cell_shift, self.columns, 0, 0, 0, 0];
        let mut address = 0;
        if let Some((layer, guarding)) = guard {
            assert!(
                [layer.width(), layer.height()] == size && size == self.size && guarding.shift >= 3,
                "the engine guards layers of its own size, added at an eighth or less"
            );
            address = job.lend(layer.region()).bits();
            header[4] = guarding.base.into();
            header[5] = guarding.ceiling.min(crate::MAX_CEILING).into();
            header[6] = 0x8000 >> (guarding.shift - 1);
            header[7] = layer.stride_bytes() as u16;
        }
        let ring = job.lend(self.ring.region()).bits();
        let (list, table) = list.hand_over(job, address, has_depth, header);
        // SAFETY: the caller's promise. The engine itself writes its ring, its list and the layer.
        // It needs the RDP's last command to be a SYNC_FULL, with which the job ends `setup`.
        unsafe {
            job.push_rdp(setup);
            job.push_rsp(&OVERLAY, 0, &[list, ring]);
        }
        job.describe_rsp(describe, [table, 0]);
    }
}

/// Passes on what the twin does, with the cycles that the model of the RSP counts for it.
struct Describer<'f> {
    forecast: &'f mut dyn Forecast,
    building: RspWork,
    clamping: RspWork,
}

impl twin::Observer for Describer<'_> {
    fn tried(&mut self, bytes: u32, blocks: u32) {
        let cycles = if bytes == 16 { 100 } else { 360 };
        self.building.cycles += cycles + 55 * blocks;
        self.building.dma.bytes += bytes;
    }

    fn commands(&mut self, words: &[u64]) {
        if self.clamping.cycles != 0 {
            self.forecast.rsp(core::mem::take(&mut self.clamping));
        }
        self.forecast.rdp(words);
        let bytes = size_of_val(words) as u32;
        self.building.cycles += 40 + bytes / 8;
        self.building.dma = self.building.dma + Dma::writes(1, 1, bytes, 0);
    }

    fn drained(&mut self) {
        const INTERRUPT_CYCLES: u32 = 600;
        self.forecast.rdp(&[twin::SYNC_FULL]);
        (self.forecast).rsp_beside_rdp(core::mem::take(&mut self.building));
        self.clamping.cycles += INTERRUPT_CYCLES;
    }

    fn clamp(&mut self, pixels: Rect) {
        let (rows, row_bytes) = (u32::from(pixels.height), 4 * u32::from(pixels.width));
        let transfers = rows.div_ceil(4);
        let (dma, stride) = (&mut self.clamping.dma, 1280);
        *dma = *dma + Dma::reads(transfers, rows, row_bytes, stride);
        *dma = *dma + Dma::writes(transfers, rows, row_bytes, stride);
        self.clamping.cycles += 90 * transfers + rows * row_bytes * 5 / 8;
    }
}

#[cold]
fn describe(command: &RspCommand, commands: &Commands, forecast: &mut dyn Forecast) {
    let mut describer = Describer {
        forecast,
        building: RspWork::default(),
        clamping: RspWork::default(),
    };
    let list = commands.table(command.notes[0]);
    twin::draw(list, &mut describer);
    // The RSP will write to what was just read.
    rcp::cache::flush(list);
    describer.forecast.rsp(describer.clamping);
}

//! Small lights that the RSP adds by itself. Games use them through `glow::Sparks`.
//!
//! The target is cut into *panels* of at most 320x288, and a panel into *bands* of up to 24 rows.
//! For each panel, one overlay turns every spark into a record in the list of its first tile, and
//! another draws the lists band by band. [`twin`] has the arithmetic.

mod camera;
mod cost;
mod placing;
mod sheet;
pub mod twin;
mod workspace;

use bytemuck::{Pod, Zeroable};
use rcp::{Depth16, Job, Overlay, Pixel, Rect, Region, Rgba16, Rgba32, Source, Target};

use crate::command::{Pass as Reachable, check_size, pair};
use crate::{Error, Gain, WHITE};
pub use camera::{Camera, DepthFormat};
use placing::Placing;
pub use sheet::Sheet;
pub use workspace::Workspace;
use workspace::{BLOCK_RECORDS, HEAD_ROW_BYTES, RECORD_BYTES};

static PLACE: Overlay = include!(concat!(env!("OUT_DIR"), "/sparks_place.rs"));
static DRAW: Overlay = include!(concat!(env!("OUT_DIR"), "/sparks_draw.rs"));

/// The most that the heads of the lists have room for in DMEM.
const PANEL: (u16, u16) = (320, 288);
/// The sparks that are placed at once. Their records are written whole.
const LANES: usize = 8;

/// Flags for the top bytes of the heads' word and the target's.
const NEW_LISTS: u32 = 1 << 24;
const SUBTRACT: u32 = 1 << 24;
const INTO_LAYER: u32 = 2 << 24;

/// A spark as the microcode reads it. The numbers are big-endian.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(8))]
pub struct Packed {
    /// In sixteenths of a pixel or of the world's unit. On the screen the third is a depth, unsigned.
    pub position: [i16; 3],
    /// Width and height, in the same sixteenths.
    pub size: [u16; 2],
    /// Red, green, blue and opacity.
    pub tint: [u8; 4],
    /// [`Packed::SOFT`], [`Packed::HARD`], or [`Packed::FIRST_FRAME`] plus a frame of the sheet.
    pub shape: u16,
}

impl Packed {
    /// A flare that fades towards its edge.
    pub const SOFT: u16 = 0;
    /// A disc or an oval of even brightness.
    pub const HARD: u16 = 1;
    /// The shape of a sheet's frame 0.
    pub const FIRST_FRAME: u16 = 2;
    /// A spark with this as its x is never drawn.
    pub const NOWHERE: i16 = i16::MIN;
}

/// Sparks that lie one after another in memory, and how to read them.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    /// Whole [`Packed`] sparks.
    pub sparks: Region<'a>,
    /// With a camera, their positions and sizes are in the world.
    pub camera: Option<Camera>,
    /// The frames of those that are textured. Without it they are not drawn.
    pub sheet: Option<&'a Sheet>,
}

/// How the sums of sparks, which have eight bits, become levels of a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    /// What a full sum adds.
    full: u16,
    /// Scales each spark before it is summed, in 65,535ths.
    gain: u16,
}

impl Levels {
    /// A full sum is white.
    pub const PLAIN: Self = Self::exposed(Gain::ONE);

    /// For a 16-bit scene. Dimming comes before the sum and brightening after it, so the sum
    /// saturates no sooner than the scene does.
    pub const fn exposed(exposure: Gain) -> Self {
        let white = WHITE as u32 * exposure.bits() as u32;
        let full = white.div_ceil(256);
        Self::new(
            white,
            if full < WHITE as u32 {
                WHITE as u32
            } else {
                full
            },
        )
    }

    /// For a layer whose sums count up to `ceiling`.
    pub const fn under(ceiling: u8) -> Self {
        let full = if ceiling < WHITE { WHITE } else { ceiling };
        Self::new(WHITE as u32 * 256, full as u32)
    }

    /// `white` is what a white spark should add, in 256ths of a level.
    const fn new(white: u32, full: u32) -> Self {
        let gain = white * 256 / full;
        Self {
            full: full as u16,
            gain: if gain > 0xFFFF { 0xFFFF } else { gain as u16 },
        }
    }
}

/// What the sparks' light goes into.
#[derive(Clone, Copy)]
pub enum Onto<'a> {
    /// It is added to a scene.
    Scene(Target<'a, Rgba16>),
    /// It is subtracted from a scene.
    Shadow(Target<'a, Rgba16>),
    /// It is added to a layer, whose channels stop at 255.
    Layer(Target<'a, Rgba32>),
}

/// Draws `runs`, hidden where they are not nearer than `depth`, as [`twin::Sums`] does.
///
/// # Errors
/// If DMA cannot reach an image, if the sizes differ, or if the heap has no room for the records.
pub fn draw<'a>(
    job: &mut Job<'a>,
    workspace: &'a Workspace,
    runs: &[Run<'a>],
    onto: Onto<'a>,
    depth: Option<Source<'a, Depth16>>,
    levels: Levels,
) -> Result<(), Error> {
    let pass = Pass {
        workspace,
        runs,
        depth,
        levels,
    };
    match onto {
        Onto::Scene(scene) => pass.record(job, scene, 0),
        Onto::Shadow(scene) => pass.record(job, scene, SUBTRACT),
        Onto::Layer(layer) => pass.record(job, layer, INTO_LAYER),
    }
}

/// The parts of a target of this size that are placed and drawn in turn.
fn panels(width: u16, height: u16) -> impl Iterator<Item = Rect> {
    let (mut x, mut y) = (0, 0);
    core::iter::from_fn(move || {
        if x >= width {
            (x, y) = (0, y + PANEL.1);
        }
        let size = |x, y| (PANEL.0.min(width - x), PANEL.1.min(height - y));
        let (columns, rows) = (x < width && y < height).then(|| size(x, y))?;
        x += columns;
        Some(Rect::new(x - columns, y, columns, rows))
    })
}

struct Pass<'a, 'runs> {
    workspace: &'a Workspace,
    runs: &'runs [Run<'a>],
    depth: Option<Source<'a, Depth16>>,
    levels: Levels,
}

impl<'a> Pass<'a, '_> {
    fn record<P: Pixel>(
        &self,
        job: &mut Job<'a>,
        target: Target<'a, P>,
        flags: u32,
    ) -> Result<(), Error> {
        let size = (target.width(), target.height());
        Reachable::new(target.source(), target)?;
        if let Some(depth) = self.depth {
            check_size("depth buffer", depth, size)?;
            Reachable::new(depth, target)?;
        }
        let records = |run: &Run| (run.sparks.len() / size_of::<Packed>()).next_multiple_of(LANES);
        let records = self.runs.iter().map(records).sum();
        if records == 0 {
            return Ok(());
        }
        self.workspace.reserve(records)?;
        // As many rows as fit DMEM: the window takes 96 bytes a row, and its depths 64.
        let band_rows = match (self.depth, flags == INTO_LAYER) {
            (None, false) => 24,
            (None, true) | (Some(_), false) => 16,
            (Some(_), true) => 12,
        };
        for panel in panels(size.0, size.1) {
            let places = self.place(job, size, panel, band_rows);
            self.draw_bands(job, target, flags, panel, band_rows);
            job.describe_rsp(cost::describe_panel, [places, 0]);
        }
        Ok(())
    }

    /// Tells how many commands it recorded.
    fn place(&self, job: &mut Job<'a>, size: (u16, u16), panel: Rect, band_rows: u16) -> u32 {
        let heads = job.lend(self.workspace.heads()).bits();
        let mut blocks = self.workspace.blocks();
        let (mut records, mut room, mut commands) = (0, 0, 0);
        for run in self.runs {
            let placing = Placing::new(run, size, panel, self.levels, self.depth.is_some());
            let camera = placing
                .projection
                .map_or(0, |projection| job.embed(&[projection.big_endian()]).bits());
            let sheet = run.sheet.map_or(0, |sheet| job.lend(sheet.region()).bits());
            let mut sparks = job.lend(run.sparks);
            let mut left = run.sparks.len() / size_of::<Packed>();
            while left > 0 {
                if room == 0 {
                    let block = blocks.next().expect("the records were reserved");
                    (records, room) = (job.lend(block).bits(), BLOCK_RECORDS);
                }
                let count = left.min(room);
                let heads = heads | if commands == 0 { NEW_LISTS } else { 0 };
                let addresses = [sparks.bits(), records, heads, camera];
                let words = placing.words(addresses, count as u16, sheet, band_rows);
                // SAFETY: the command writes the heads, and records that the block has room for.
                unsafe { job.push_rsp(&PLACE, 0, &words) };
                job.describe_rsp(cost::told_with_its_panel, [0; 2]);
                sparks = sparks.offset(count * size_of::<Packed>());
                records += (count.next_multiple_of(LANES) * RECORD_BYTES) as u32;
                room -= count.next_multiple_of(LANES);
                left -= count;
                commands += 1;
            }
        }
        commands
    }

    /// A command for each band, so that libdragon's mixer never waits for a whole frame.
    fn draw_bands<P: Pixel>(
        &self,
        job: &mut Job<'a>,
        target: Target<'a, P>,
        flags: u32,
        panel: Rect,
        band_rows: u16,
    ) {
        let mut heads = job.lend(self.workspace.heads());
        let target = Rows::of(job, target.source(), panel);
        let depth = self.depth.map(|depth| Rows::of(job, depth, panel));
        let strides = pair(target.stride, depth.map_or(0, |depth| depth.stride));
        for top in (0..panel.height).step_by(band_rows.into()) {
            let words = [
                heads.bits(),
                target.address(top) | flags,
                depth.map_or(0, |depth| depth.address(top)),
                strides,
                pair(panel.width, band_rows.min(panel.height - top)),
                pair(2 * top, self.levels.full),
                2 * u32::from(band_rows),
            ];
            // SAFETY: the command writes the workspace and the target, which was checked and lent.
            unsafe { job.push_rsp(&DRAW, 0, &words) };
            job.describe_rsp(cost::told_with_its_panel, [0; 2]);
            heads = heads.offset(HEAD_ROW_BYTES);
        }
    }
}

/// Where a panel's rows start in an image that a job was lent.
#[derive(Clone, Copy)]
struct Rows {
    first: u32,
    stride: u16,
}

impl Rows {
    fn of<'a, P: Pixel>(job: &mut Job<'a>, image: Source<'a, P>, panel: Rect) -> Self {
        let part = image.sub(panel).expect("a panel is inside its target");
        Self {
            first: job.lend(part.region()).bits(),
            stride: image.stride_bytes() as u16,
        }
    }

    fn address(self, row: u16) -> u32 {
        self.first + u32::from(row) * u32::from(self.stride)
    }
}

//! Counts of what a job has the RDP and the RSP do, priced by [`rcp::cost`].

use core::ops::AddAssign;

use rcp::Job;
use rcp::cost::{self, BusLoad, Estimate, PixelMode, RspWork};

use super::Validator;
use super::shape::Shape;

/// How long `job` would take on a console, for budgeting a frame while it runs in an emulator.
///
/// It reads every command, which takes longer than recording them did: leave it out of a release.
pub fn estimate(job: &mut Job) -> Estimate {
    Workload::of(job).estimate()
}

/// Pixels that cost about the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelKind {
    /// Written in fill or copy mode.
    Fill,
    /// Only written, in one cycle.
    OneCycle,
    /// Only written, in two cycles.
    TwoCycle,
    /// Read and written.
    Blended,
    /// With a depth that is read, written or both.
    Depth,
}

impl PixelKind {
    /// Every kind.
    pub const ALL: [Self; 5] = [
        Self::Fill,
        Self::OneCycle,
        Self::TwoCycle,
        Self::Blended,
        Self::Depth,
    ];
}

/// Counts of a job's work. Add up a frame's jobs with `+=`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Workload {
    /// For each kind: in narrower targets, and in 32-bit ones.
    pixels: [[u64; 2]; PixelKind::ALL.len()],
    /// Rectangles and triangles.
    pub primitives: u64,
    /// Those of them that were drawn with `atomic_prim`.
    pub atomic_primitives: u64,
    /// The rows of all primitives.
    pub spans: u64,
    /// Loads into TMEM.
    pub loads: u64,
    /// Bytes loaded into TMEM.
    pub texel_bytes: u64,
    /// Syncs of all kinds.
    pub syncs: u64,
    /// Words of RDP commands.
    pub command_words: u64,
    /// RSP commands that their library did not describe, and that the estimate therefore lacks.
    pub unknown_rsp_commands: u64,
    /// What the pixels, spans and syncs take. Their prices differ too much to keep a count of each.
    drawing_cycles: cost::Range,
    rsp: Estimate,
    rsp_millis_in_ares: f32,
}

/// The VR4300 traps on converting a very large integer.
fn float(count: u64) -> f32 {
    count.min(i32::MAX as u64) as i32 as f32
}

impl Workload {
    /// The work of one job, whether or not it is valid.
    pub fn of(job: &mut Job) -> Self {
        Validator::new().check(job.commands()).workload
    }

    /// A primitive in fill or copy mode has no `mode`.
    pub(super) fn add_primitive(&mut self, mode: Option<PixelMode>, is_32_bit: bool, shape: Shape) {
        let kind = match mode {
            None => PixelKind::Fill,
            Some(mode) if mode.tests_depth || mode.writes_depth => PixelKind::Depth,
            Some(mode) if mode.reads_color => PixelKind::Blended,
            Some(mode) if mode.two_cycles => PixelKind::TwoCycle,
            Some(_) => PixelKind::OneCycle,
        };
        self.primitives += 1;
        self.spans += u64::from(shape.spans);
        self.pixels[kind as usize][usize::from(is_32_bit)] += u64::from(shape.pixels);
        if let Some(mode) = mode {
            self.add_cycles(mode.cycles(), shape.pixels);
            self.add_cycles(mode.span_cycles(), shape.spans);
        }
    }

    pub(super) fn add_sync(&mut self, cycles: u32) {
        self.syncs += 1;
        self.add_cycles([1.0; 3], cycles);
    }

    fn add_cycles(&mut self, each: cost::Range, count: u32) {
        for (sum, each) in self.drawing_cycles.iter_mut().zip(each) {
            *sum += each * count as i32 as f32;
        }
    }

    pub(super) fn add_rsp_step(&mut self) {
        let step = Estimate::of_cycles(cost::RSP_STEP);
        self.rsp += step;
        self.rsp_millis_in_ares += step.expected_millis;
    }

    pub(super) fn add_rsp(&mut self, work: RspWork) {
        self.rsp += work.estimate(BusLoad::Quiet);
        self.rsp_millis_in_ares += work.millis_in_ares();
    }

    pub(super) fn add_rsp_beside(&mut self, work: RspWork, drawing: Estimate) {
        self.rsp += work.estimate(BusLoad::Rdp).beyond(drawing);
        self.rsp_millis_in_ares += work.millis_in_ares();
    }

    /// All pixels inside the scissor, each as often as it is drawn.
    pub fn pixels(&self) -> u64 {
        self.pixels.as_flattened().iter().sum()
    }

    /// The pixels of one kind: in targets of up to 16 bits, and in 32-bit ones.
    pub fn pixels_of(&self, kind: PixelKind) -> [u64; 2] {
        self.pixels[kind as usize]
    }

    /// The time on a console, from the first command to the last.
    pub fn estimate(&self) -> Estimate {
        self.rdp_estimate() + self.rsp_estimate()
    }

    /// The RDP's part of [`Workload::estimate`].
    pub fn rdp_estimate(&self) -> Estimate {
        let [narrow, wide] = self.pixels_of(PixelKind::Fill);
        let counted = [
            (cost::PRIMITIVE, self.primitives),
            (cost::ATOMIC_PRIMITIVE, self.atomic_primitives),
            (cost::COMMAND_WORD, self.command_words),
            (cost::LOAD, self.loads),
            (cost::TEXEL_BYTE, self.texel_bytes),
            (cost::FILL_BYTE, 2 * narrow + 4 * wide),
        ];
        let priced = counted.map(|(cycles, count)| Estimate::of_cycles(cycles) * float(count));
        Estimate::of_cycles(self.drawing_cycles) + priced.into_iter().sum()
    }

    /// The rest of it: the time in which the RSP works and the RDP does not.
    pub fn rsp_estimate(&self) -> Estimate {
        self.rsp
    }

    /// What the RSP commands' descriptions say that they take in ares, for checking them there.
    pub fn rsp_millis_in_ares(&self) -> f32 {
        self.rsp_millis_in_ares
    }
}

impl AddAssign for Workload {
    fn add_assign(&mut self, other: Self) {
        for (sum, more) in
            (self.pixels.as_flattened_mut().iter_mut()).zip(other.pixels.as_flattened())
        {
            *sum += more;
        }
        self.primitives += other.primitives;
        self.atomic_primitives += other.atomic_primitives;
        self.spans += other.spans;
        self.loads += other.loads;
        self.texel_bytes += other.texel_bytes;
        self.syncs += other.syncs;
        self.command_words += other.command_words;
        self.unknown_rsp_commands += other.unknown_rsp_commands;
        self.add_cycles(other.drawing_cycles, 1);
        self.rsp += other.rsp;
        self.rsp_millis_in_ares += other.rsp_millis_in_ares;
    }
}

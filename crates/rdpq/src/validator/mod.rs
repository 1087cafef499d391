//! Finds what an emulator forgives and a console does not, and counts the work for an estimate.
//!
//! ```
//! use rcp::{Job, Rgba16, Rgba32, Surface};
//! use rdpq::{Rdpq, validator::Validator};
//!
//! let screen = Surface::<Rgba16>::new(320, 240);
//! let mut job = Job::new();
//! Rdpq::attach(&mut job, &screen).clear(Rgba32::BLACK);
//!
//! let workload = Validator::new().check(job.commands()).into_result()?;
//! assert_eq!(workload.pixels(), 320 * 240);
//! println!("{}", workload.estimate());
//! # Ok::<(), rdpq::validator::Finding>(())
//! ```

mod draw;
mod finding;
mod inputs;
mod load;
mod shape;
#[cfg(test)]
mod tests;
mod workload;

use rcp::cost::{self, RspWork};
use rcp::{Commands, Forecast, RspCommand};

pub use finding::{Finding, Problem, Report, Severity};
pub use rcp::cost::Estimate;
pub use workload::{PixelKind, Workload, estimate};

use crate::command::{field, op};
use crate::rectangle::Area;
use finding::Problems;
use inputs::Inputs;
use load::{Tile, TmemWords};

/// Follows the RDP's state through every job, so give it all of them, in order.
#[derive(Default)]
pub struct Validator {
    color_image: Option<Image>,
    has_depth_image: bool,
    texture_image: Option<Image>,
    /// Cleared by each new colour image.
    scissor: Option<u64>,
    modes: Option<u64>,
    combiner: Option<[Inputs; 2]>,
    multiplier_overflows: bool,
    tiles: [Tile; 8],
    pipe_busy: bool,
    /// A box around the pixels that may still be on their way to memory.
    unwritten: Option<Area>,
    /// A bit for each tile that a primitive may still be using.
    tiles_busy: u8,
    tmem_busy: TmemWords,
    /// A bit for each tile whose texels are already in `tmem_busy`.
    tiles_counted: u8,
}

/// A SET_COLOR_IMAGE or SET_TEXTURE_IMAGE.
#[derive(Clone, Copy)]
struct Image(u64);

impl Image {
    fn bits(self) -> u32 {
        4 << field(self.0, 51, 2)
    }

    fn stride(self) -> u32 {
        field(self.0, 32, 10) + 1
    }

    fn address(self) -> u32 {
        field(self.0, 0, 24)
    }
}

impl Validator {
    /// A validator for an RDP that has just been switched on.
    pub fn new() -> Self {
        Self::default()
    }

    /// Checks a job's RDP commands, those that its RSP commands will build included.
    pub fn check(&mut self, commands: &Commands) -> Report {
        let mut checking = Checking {
            validator: self,
            report: Report::default(),
            drawn_before: Estimate::default(),
        };
        commands.forecast(&mut checking);
        checking.report
    }

    /// Checks one command buffer from any source.
    pub fn check_words(&mut self, words: &[u64]) -> Report {
        let mut report = Report::default();
        self.check_buffer(words, &mut report);
        report
    }

    fn check_buffer(&mut self, words: &[u64], report: &mut Report) {
        let offset = report.workload.command_words as usize;
        let mut at = 0;
        while let Some(&first) = words.get(at) {
            let opcode = field(first, 56, 6) as u8;
            let end = at + length(opcode);
            let mut problems = Problems::default();
            match words.get(at..end) {
                Some(command) => self.step(opcode, command, &mut problems, &mut report.workload),
                None => problems.add(Problem::CutOff),
            }
            problems.add_if(
                opcode == op::SYNC_FULL && end < words.len(),
                Problem::AfterSyncFull,
            );
            report.record(problems, offset + at, first);
            at = end;
        }
        report.workload.command_words += words.len() as u64;
    }

    fn step(&mut self, opcode: u8, command: &[u64], problems: &mut Problems, work: &mut Workload) {
        let word = command[0];
        match opcode {
            op::NO_OP | op::SET_PRIM_COLOR | op::SET_PRIM_DEPTH => {}
            op::SET_SCISSOR => self.scissor = Some(word),
            op::SYNC_LOAD..=op::SYNC_FULL => {
                self.sync(opcode);
                work.add_sync(match opcode {
                    op::SYNC_LOAD => cost::SYNC_LOAD,
                    op::SYNC_TILE => cost::SYNC_TILE,
                    _ => cost::SYNC_PIPE,
                });
            }
            op::TRIANGLE..=op::FULLEST_TRIANGLE
            | op::TEXTURE_RECTANGLE
            | op::TEXTURE_RECTANGLE_FLIP
            | op::FILL_RECTANGLE => {
                self.draw(opcode, command, problems, work);
            }
            op::SET_TILE | op::SET_TILE_SIZE => self.change_tile(opcode, word, problems),
            op::LOAD_TILE | op::LOAD_BLOCK | op::LOAD_TLUT => {
                self.change_tile(opcode, word, problems);
                work.loads += 1;
                work.texel_bytes += u64::from(self.load(opcode, word, problems));
            }
            op::SET_KEY_GB
            | op::SET_KEY_R
            | op::SET_CONVERT
            | op::SET_OTHER_MODES
            | op::SET_FILL_COLOR..=op::SET_COLOR_IMAGE => self.change_pipe(opcode, word, problems),
            _ => problems.add(Problem::UnknownCommand),
        }
    }

    fn sync(&mut self, opcode: u8) {
        let is = |sync| opcode == sync || opcode == op::SYNC_FULL;
        if is(op::SYNC_PIPE) {
            self.pipe_busy = false;
            self.unwritten = None;
        }
        if is(op::SYNC_TILE) {
            self.tiles_busy = 0;
        }
        if is(op::SYNC_LOAD) {
            self.tmem_busy = TmemWords::default();
            self.tiles_counted = 0;
        }
    }

    fn change_pipe(&mut self, opcode: u8, word: u64, problems: &mut Problems) {
        problems.add_if(self.pipe_busy, Problem::MissingSyncPipe);
        let image = Image(word);
        let is_off = |alignment| !image.address().is_multiple_of(alignment);
        match opcode {
            op::SET_OTHER_MODES => self.modes = Some(word),
            op::SET_COMBINE => {
                self.combiner = Some(Inputs::of_both_cycles(word));
                self.multiplier_overflows = inputs::multiplier_overflows(word);
            }
            op::SET_COLOR_IMAGE => {
                problems.add_if(is_off(64), Problem::MisalignedTarget);
                self.color_image = Some(image);
                self.scissor = None;
            }
            op::SET_Z_IMAGE => {
                problems.add_if(is_off(64), Problem::MisalignedTarget);
                self.has_depth_image = true;
            }
            op::SET_TEXTURE_IMAGE => {
                problems.add_if(is_off(8), Problem::MisalignedTexture);
                self.texture_image = Some(image);
            }
            _ => {}
        }
    }
}

/// A validator on its way through one job.
struct Checking<'v> {
    validator: &'v mut Validator,
    report: Report,
    /// The RDP's time up to the last news of the RSP.
    drawn_before: Estimate,
}

impl Checking<'_> {
    /// The RDP's time since the last call.
    fn drawn_since(&mut self) -> Estimate {
        let drawn = self.report.workload.rdp_estimate();
        drawn.beyond(core::mem::replace(&mut self.drawn_before, drawn))
    }
}

impl Forecast for Checking<'_> {
    fn rdp(&mut self, words: &[u64]) {
        self.validator.check_buffer(words, &mut self.report);
    }

    fn rsp_step(&mut self) {
        self.drawn_since();
        self.report.workload.add_rsp_step();
    }

    fn rsp(&mut self, work: RspWork) {
        self.drawn_since();
        self.report.workload.add_rsp(work);
    }

    fn rsp_beside_rdp(&mut self, work: RspWork) {
        let drawing = self.drawn_since();
        self.report.workload.add_rsp_beside(work, drawing);
    }

    fn unknown_rsp(&mut self, _: &RspCommand) {
        self.report.workload.unknown_rsp_commands += 1;
    }
}

/// A command's size in words.
fn length(opcode: u8) -> usize {
    let block = |flag: u8, words: usize| usize::from(opcode & flag != 0) * words;
    match opcode {
        op::TRIANGLE..=op::FULLEST_TRIANGLE => {
            4 + block(op::WITH_SHADE, 8) + block(op::WITH_TEXTURE, 8) + block(op::WITH_DEPTH, 2)
        }
        op::TEXTURE_RECTANGLE | op::TEXTURE_RECTANGLE_FLIP => 2,
        _ => 1,
    }
}

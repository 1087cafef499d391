//! A model of the RSP, which runs real microcode in `cargo test`.
//!
//! It counts cycles by the pipeline's rules, as ares does. It is stricter than any emulator about
//! DMA: a transfer counts as finished only once the microcode has *seen* it finish, so a race is a
//! [`Fault`] however the timing happens to fall.
//!
//! [`Queue`] runs an [`rcp::Job`] through the real dispatcher. [`Rsp`] is the processor alone.
//!
//! ```
//! # fn record(_: &mut rcp::Job) {}
//! use rcp::Backend;
//!
//! let mut queue = rspasm::model::Queue::new();
//! let mut job = rcp::Job::new();
//! record(&mut job);
//! queue.submit(job); // Runs it to its end, and panics on a fault.
//! println!("{}", queue.rsp.take_report());
//! ```

mod control;
mod divide;
mod dma;
mod memory;
mod pipeline;
mod queue;
mod report;
mod scalar;
mod transfer;
mod vector;

pub use dma::{Rdram, Timing};
pub use queue::Queue;
pub use report::{Report, Traffic};

use crate::Image;
use crate::isa::{self, Instruction};
use memory::{IMEM, Memory};
use pipeline::{Pipeline, Usage};

/// What registers and memory hold where other microcode may have left anything.
const LEFTOVER: u32 = 0xA5A5_A5A5;
const WORDS: usize = 1024;

/// Something that microcode did which is wrong on a console, with the instruction that did it.
pub type Fault = crate::Error;

/// What is wrong, before the instruction is named.
type Checked<T = ()> = Result<T, Box<str>>;

/// The processor, its two memories and its DMA engine.
pub struct Rsp {
    /// How long transfers take.
    pub timing: Timing,
    /// How many cycles one call of [`run`](Self::run) may take. At first, two seconds' worth.
    pub cycle_limit: u64,
    /// Whether a load from a buffer that is still being filled gives wrong bytes, rather than a
    /// fault. That suits a pipelined loop which loads past its data and throws the result away.
    /// The [`Report`] lists such loads.
    pub poison_early_loads: bool,
    /// The commands sent to the RDP, by a job or through DP_END. The model draws nothing.
    pub rdp: Vec<u64>,
    memory: Memory,
    scalars: [u32; 32],
    vectors: vector::Unit,
    control: control::Registers,
    dma: dma::Engine,
    pipeline: Pipeline,
    profile: report::Profile,
    /// IMEM, decoded. `None` is a word that is no instruction.
    code: Box<[Option<(Instruction, Usage)>; WORDS]>,
    pc: u32,
    /// Where a taken branch goes after its delay slot.
    destination: Option<u32>,
    halted: bool,
}

impl Default for Rsp {
    fn default() -> Self {
        Self {
            timing: Timing::Ares,
            cycle_limit: 125_000_000,
            poison_early_loads: false,
            rdp: Vec::new(),
            memory: Memory::default(),
            scalars: [0; 32],
            vectors: vector::Unit::leftover(),
            control: control::Registers::default(),
            dma: dma::Engine::default(),
            pipeline: Pipeline::default(),
            profile: report::Profile::default(),
            code: Box::new([None; WORDS]),
            pc: 0,
            destination: None,
            halted: true,
        }
    }
}

impl Rsp {
    /// A halted RSP with garbage in its memories.
    pub fn new() -> Self {
        Self::default()
    }

    /// Has faults and the profile use `image`'s labels whenever its code is loaded from now on.
    pub fn add_labels(&mut self, image: &Image) {
        self.profile.add_labels(image);
    }

    /// Loads a program to the start of IMEM and DMEM, and fills the rest with garbage.
    pub fn load(&mut self, text: &[u8], data: &[u8]) {
        self.memory = Memory::default();
        self.memory.bytes[..data.len()].copy_from_slice(data);
        self.memory.bytes[IMEM..][..text.len()].copy_from_slice(text);
        self.code.fill(None);
        self.decode(0, text.len());
    }

    /// DMEM, as the CPU may use it while the RSP is halted.
    pub fn dmem(&mut self) -> &mut [u8] {
        &mut self.memory.bytes[..IMEM]
    }

    /// Un-halts the RSP at this IMEM offset, with garbage in its registers, flags and accumulator.
    pub fn start(&mut self, pc: u16) {
        self.scalars[1..].fill(LEFTOVER);
        self.vectors = vector::Unit::leftover();
        (self.pc, self.destination, self.halted) = (pc.into(), None, false);
    }

    /// Whether the microcode has stopped.
    pub fn is_halted(&self) -> bool {
        self.halted
    }

    /// Runs to the microcode's `break`.
    pub fn run(&mut self, rdram: &mut dyn Rdram) -> Result<(), Fault> {
        self.run_until(rdram, || false)
    }

    /// Runs until `done`, or to the `break`. `done` is asked at first and after each write to RDRAM.
    pub fn run_until(
        &mut self,
        rdram: &mut dyn Rdram,
        mut done: impl FnMut() -> bool,
    ) -> Result<(), Fault> {
        let deadline = self.pipeline.cycle + self.cycle_limit;
        while !self.halted && !done() {
            if let Err(problem) = self.run_to_write(rdram, deadline) {
                return Err(self.fault(&problem));
            }
        }
        Ok(())
    }

    /// The cycles that it has run since it was made.
    pub fn cycles(&self) -> u64 {
        self.pipeline.cycle
    }

    /// What it has done since the last call.
    pub fn take_report(&mut self) -> Report {
        self.profile.take()
    }

    fn run_to_write(&mut self, rdram: &mut dyn Rdram, deadline: u64) -> Checked {
        let writes = self.profile.report.writes.transfers;
        while !self.halted && self.profile.report.writes.transfers == writes {
            if self.pipeline.cycle > deadline {
                return Err(
                    format!("it is still running after {} cycles", self.cycle_limit).into(),
                );
            }
            self.step(rdram)?;
        }
        Ok(())
    }

    /// Issues one instruction, or a scalar and a vector one together.
    #[inline(always)]
    fn step(&mut self, rdram: &mut dyn Rdram) -> Checked {
        let index = self.pc as usize / 4 % WORDS;
        let Some((first, usage)) = self.code[index] else {
            return Err("this is no instruction".into());
        };
        let second = match self.code[(index + 1) % WORDS] {
            Some((second, other)) if self.pipeline.can_pair(usage, other) => Some((second, other)),
            _ => None,
        };
        let before = self.pipeline.cycle;
        self.pipeline.issue(match second {
            Some((_, other)) => usage.with(other),
            None => usage,
        });
        let destination = self.destination.take();
        self.execute(first, rdram)?;
        self.pc = (self.pc + 4) & 0xFFC;
        if let Some((second, _)) = second {
            self.execute(second, rdram)?;
            self.pc = (self.pc + 4) & 0xFFC;
        }
        if let Some(destination) = destination {
            self.pc = destination;
            self.pipeline.take_branch(destination);
        }
        self.profile.count(index, self.pipeline.cycle - before);
        Ok(())
    }

    /// Takes note of `len` new bytes at IMEM offset `start`.
    fn decode(&mut self, start: usize, len: usize) {
        let imem = &self.memory.bytes[IMEM..];
        let words = imem.as_chunks().0;
        for index in (start / 4..(start + len) / 4).map(|index| index % WORDS) {
            let word = u32::from_be_bytes(words[index]);
            if self.code[index].is_none_or(|(known, _)| known.word != word) {
                self.code[index] = Instruction::decode(word).map(|new| (new, Usage::of(new)));
            }
        }
        self.profile
            .loaded(start, &imem[start..IMEM.min(start + len)]);
    }

    #[cold]
    fn fault(&self, problem: &str) -> Fault {
        let index = self.pc as usize / 4;
        let word = self.memory.bytes[IMEM..].as_chunks().0[index];
        let text = isa::disassemble(u32::from_be_bytes(word), self.pc);
        let (pc, label) = (self.pc, self.profile.label(index));
        Fault::in_file(format!("RSP at {pc:#05x} in {label}, `{text}`"), problem)
    }
}

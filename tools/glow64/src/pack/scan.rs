//! Finding machine code that emulators run and a VR4300 does not.

use std::fmt::Write;

use anyhow::{Result, bail};

use super::instruction::{Instruction, Transfer};
use super::program::Program;

const FINDINGS_SHOWN: usize = 10;

/// Why an instruction is unfit for the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// On early boards a multiply may go wrong if it directly follows `mul.s` or `mul.d`.
    MultiplyErratum,
    /// The VR4300 is a MIPS III processor.
    AfterMips3,
}

impl Fault {
    fn explanation(self) -> &'static str {
        match self {
            Self::MultiplyErratum => {
                "a multiply can directly follow this floating-point one (the VR4300's multiply \
                 erratum) and that could not be mended; link with room in a `.mend` section as \
                 n64.ld does, or pass the product through `core::hint::black_box`"
            }
            Self::AfterMips3 => {
                "this instruction is MIPS IV or later and the VR4300 is MIPS III; build with \
                 `glow64 cargo`"
            }
        }
    }
}

/// Refuses a program with a [`Fault`], naming the functions.
pub fn check(code: &Code, program: &Program) -> Result<()> {
    let findings = code.faults();
    if findings.is_empty() {
        return Ok(());
    }
    let mut report = format!("{} of its instructions fail on a console:", findings.len());
    for &(address, fault) in findings.iter().take(FINDINGS_SHOWN) {
        write!(report, "\n  {address:#010x}")?;
        if let Some(function) = program.function_at(address) {
            write!(report, " in {function}")?;
        }
        write!(report, ": {}", fault.explanation())?;
    }
    bail!(report)
}

/// Sections of machine code, each with its address.
#[derive(Clone)]
pub struct Code(pub Vec<(u32, Vec<Instruction>)>);

impl Code {
    pub fn addresses(&self) -> impl Iterator<Item = u32> {
        let sections = self.0.iter();
        sections.flat_map(|(start, words)| (*start..).step_by(4).take(words.len()))
    }

    pub fn faults(&self) -> Vec<(u32, Fault)> {
        self.addresses()
            .filter_map(|address| Some((address, self.fault_at(address)?)))
            .collect()
    }

    pub fn fault_at(&self, address: u32) -> Option<Fault> {
        let instruction = self.at(address)?;
        if instruction.is_after_mips3() {
            return Some(Fault::AfterMips3);
        }
        (instruction.is_float_multiply() && self.multiply_can_follow(address))
            .then_some(Fault::MultiplyErratum)
    }

    fn multiply_can_follow(&self, address: u32) -> bool {
        let is_multiply = |address| self.at(address).is_some_and(Instruction::is_multiply);
        let next = address + 4;
        match self.transfer_at(address - 4) {
            None => is_multiply(next),
            Some(Transfer::Always(target)) => is_multiply(target),
            Some(Transfer::Conditional(target)) => is_multiply(target) || is_multiply(next),
            Some(Transfer::Indirect) => true,
        }
    }

    pub fn transfer_at(&self, address: u32) -> Option<Transfer> {
        self.at(address)?.transfer(address + 4)
    }

    pub fn at(&self, address: u32) -> Option<Instruction> {
        let index = |start: &u32| address.wrapping_sub(*start) as usize / 4;
        self.0
            .iter()
            .find_map(|(start, words)| words.get(index(start)).copied())
    }

    /// Replaces the instructions from `address` on.
    pub fn write(&mut self, address: u32, instructions: &[Instruction]) {
        for (address, &instruction) in (address..).step_by(4).zip(instructions) {
            for (start, words) in &mut self.0 {
                if let Some(word) = words.get_mut(address.wrapping_sub(*start) as usize / 4) {
                    *word = instruction;
                }
            }
        }
    }
}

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
    /// MIPS III leaves the result of `mfhi` or `mflo` undefined if one of the next two instructions
    /// writes HI or LO: after an interrupt the read is repeated, but the write may have begun.
    HiLoHazard,
    /// The VR4300 is a MIPS III processor.
    AfterMips3,
}

impl Fault {
    fn explanation(self) -> &'static str {
        match self {
            Self::MultiplyErratum => {
                "a multiply can directly follow this floating-point one (the VR4300's multiply \
                 erratum)"
            }
            Self::HiLoHazard => "a multiply or divide can follow this `mfhi` or `mflo` too closely",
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
    if findings
        .iter()
        .any(|&(_, fault)| fault != Fault::AfterMips3)
    {
        report += "\nSuch pairs are mended if there is room. Make more with \
                   `-Clink-arg=--defsym=__mend_size=BYTES` in RUSTFLAGS, or on libdragon with \
                   RUST_MEND_SIZE; or pass the first result through `core::hint::black_box`.";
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
        if instruction.is_float_multiply() && self.can_follow(address, 1, Instruction::is_multiply)
        {
            return Some(Fault::MultiplyErratum);
        }
        (instruction.reads_hi_lo() && self.can_follow(address, 2, Instruction::writes_hi_lo))
            .then_some(Fault::HiLoHazard)
    }

    /// Whether an instruction of some `kind` can be among the `count` that run after `address`.
    fn can_follow(&self, address: u32, count: u32, kind: fn(Instruction) -> bool) -> bool {
        if count == 0 {
            return false;
        }
        let leads_to_one =
            |next| self.at(next).is_some_and(kind) || self.can_follow(next, count - 1, kind);
        match self.transfer_at(address - 4) {
            None => leads_to_one(address + 4),
            Some(Transfer::Always(target)) => leads_to_one(target),
            Some(Transfer::Conditional(target)) => {
                leads_to_one(target) || leads_to_one(address + 4)
            }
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

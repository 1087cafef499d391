//! Finding machine code that emulators run and a VR4300 does not.

use std::fmt::Write;

use anyhow::{Result, bail};

use super::program::Program;

const FINDINGS_SHOWN: usize = 10;

const SPECIAL: u32 = 0x00;
const REGIMM: u32 = 0x01;
const COP1: u32 = 0x11;
const COP1_BRANCH: u32 = 0x08;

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
                 erratum); build with `glow64 cargo`, or if you did, reorder the arithmetic or \
                 pass the product through `core::hint::black_box`"
            }
            Self::AfterMips3 => {
                "this instruction is MIPS IV or later and the VR4300 is MIPS III; build with \
                 `glow64 cargo`"
            }
        }
    }
}

/// Refuses a program with a [`Fault`], naming the functions.
pub fn check(program: &Program) -> Result<()> {
    let findings = Code(program.code()?).faults();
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
pub struct Code<'a>(pub Vec<(u32, &'a [u8])>);

impl Code<'_> {
    pub fn faults(&self) -> Vec<(u32, Fault)> {
        let addresses = self.0.iter().flat_map(|&(start, bytes)| {
            (0..bytes.len() as u32 / 4).map(move |index| start.wrapping_add(4 * index))
        });
        addresses
            .filter_map(|address| Some((address, self.fault_at(address)?)))
            .collect()
    }

    fn fault_at(&self, address: u32) -> Option<Fault> {
        let instruction = self.at(address)?;
        if instruction.is_after_mips3() {
            return Some(Fault::AfterMips3);
        }
        (instruction.is_float_multiply() && self.multiply_can_follow(address))
            .then_some(Fault::MultiplyErratum)
    }

    fn multiply_can_follow(&self, address: u32) -> bool {
        let is_multiply = |address| self.at(address).is_some_and(Instruction::is_multiply);
        let next = address.wrapping_add(4);
        let previous = self.at(address.wrapping_sub(4));
        match previous.and_then(|instruction| instruction.transfer(address)) {
            None => is_multiply(next),
            Some(Transfer::Always(target)) => is_multiply(target),
            Some(Transfer::Conditional(target)) => is_multiply(target) || is_multiply(next),
            Some(Transfer::Indirect) => true,
        }
    }

    fn at(&self, address: u32) -> Option<Instruction> {
        self.0.iter().find_map(|&(start, bytes)| {
            let rest = bytes.get(address.checked_sub(start)? as usize..)?;
            Some(Instruction(u32::from_be_bytes(*rest.first_chunk()?)))
        })
    }
}

/// Where execution goes after a delay slot has run.
enum Transfer {
    Always(u32),
    Conditional(u32),
    Indirect,
}

#[derive(Clone, Copy)]
struct Instruction(u32);

impl Instruction {
    fn opcode(self) -> u32 {
        self.0 >> 26
    }

    fn rs(self) -> u32 {
        self.0 >> 21 & 31
    }

    fn rt(self) -> u32 {
        self.0 >> 16 & 31
    }

    fn function(self) -> u32 {
        self.0 & 63
    }

    /// The function field, if this is single- or double-precision arithmetic.
    fn float_function(self) -> Option<u32> {
        (self.opcode() == COP1 && matches!(self.rs(), 0x10 | 0x11)).then(|| self.function())
    }

    fn is_float_multiply(self) -> bool {
        self.float_function() == Some(0x02)
    }

    fn is_multiply(self) -> bool {
        // mult, multu, dmult, dmultu
        let integer = matches!(self.function(), 0x18 | 0x19 | 0x1C | 0x1D);
        self.opcode() == SPECIAL && integer || self.is_float_multiply()
    }

    fn is_after_mips3(self) -> bool {
        match (self.opcode(), self.float_function()) {
            // movf, movt, movz, movn
            (SPECIAL, _) => matches!(self.function(), 0x01 | 0x0A | 0x0B),
            // conditional moves, recip, rsqrt
            (_, Some(0x11..=0x16)) => true,
            // a comparison into, or a branch on, a condition code other than 0
            (_, Some(0x30..)) => self.0 >> 8 & 7 != 0,
            (COP1, None) => self.rs() == COP1_BRANCH && self.rt() >> 2 != 0,
            // COP1X, SPECIAL2, SPECIAL3, pref
            (opcode, _) => matches!(opcode, 0x13 | 0x1C | 0x1F | 0x33),
        }
    }

    /// What this instruction does as a branch or jump whose delay slot is at `slot`.
    fn transfer(self, slot: u32) -> Option<Transfer> {
        use Transfer::{Always, Conditional, Indirect};
        let target = slot.wrapping_add_signed(4 * i32::from(self.0 as i16));
        // A "likely" branch runs its delay slot only when it is taken.
        let branch = |likely| if likely { Always } else { Conditional }(target);
        match self.opcode() {
            SPECIAL if matches!(self.function(), 0x08 | 0x09) => Some(Indirect),
            REGIMM if matches!(self.rt(), 0x00..=0x03 | 0x10..=0x13) => {
                Some(branch(self.rt() & 2 != 0))
            }
            0x02 | 0x03 => Some(Always(slot & 0xF000_0000 | (self.0 & 0x03FF_FFFF) << 2)),
            0x04 if self.rs() == self.rt() => Some(Always(target)),
            0x04..=0x07 => Some(branch(false)),
            0x14..=0x17 => Some(branch(true)),
            COP1 if self.rs() == COP1_BRANCH => Some(branch(self.rt() & 2 != 0)),
            _ => None,
        }
    }
}

//! Jumps and branches.

use super::scalar::{SLT, SLTU};
use super::{Encoder, RA, ZERO, lookup, register};
use crate::error::Parsed;
use crate::layout::IMEM;

const REGIMM: u32 = 1;
const BEQ: u32 = 4;
const BNE: u32 = 5;
const JR: u32 = 8;
const JALR: u32 = 9;

/// Branches on one register: the opcode and the `rt` field.
#[rustfmt::skip]
const AGAINST_ZERO: [(&str, (u32, u32)); 8] = [
    ("beqz", (BEQ, 0)), ("bnez", (BNE, 0)), ("blez", (6, 0)), ("bgtz", (7, 0)),
    ("bltz", (REGIMM, 0)), ("bgez", (REGIMM, 1)), ("bltzal", (REGIMM, 16)), ("bgezal", (REGIMM, 17)),
];

/// A comparison in terms of "less than".
#[derive(Clone, Copy)]
struct Comparison {
    swapped: bool,
    negated: bool,
}

const COMPARISONS: [(&str, Comparison); 4] = [
    (
        "blt",
        Comparison {
            swapped: false,
            negated: false,
        },
    ),
    (
        "bge",
        Comparison {
            swapped: false,
            negated: true,
        },
    ),
    (
        "bgt",
        Comparison {
            swapped: true,
            negated: false,
        },
    ),
    (
        "ble",
        Comparison {
            swapped: true,
            negated: true,
        },
    ),
];

/// Whether a delay slot follows this instruction.
pub fn is_branch(word: &u32) -> bool {
    matches!((word >> 26, word & 0x3F), (1..=7, _) | (0, JR | JALR))
}

impl Encoder<'_> {
    /// Encodes the statement if it is one of these; says whether it was.
    pub(super) fn branch(&mut self, name: &str, operands: &[&str]) -> Parsed<bool> {
        match (name, operands) {
            ("j" | "jal", [target]) if register(target).is_err() => {
                let opcode = if name == "j" { 2 } else { 3 };
                self.words
                    .push(opcode << 26 | self.target(target)? as u32 >> 2 & 0x03FF_FFFF);
            }
            ("j" | "jr", [rs]) => self.push_register(JR, ZERO, register(rs)?, ZERO),
            ("jal" | "jalr", [rs]) => self.push_register(JALR, RA, register(rs)?, ZERO),
            ("jal" | "jalr", [rd, rs]) => {
                self.push_register(JALR, register(rd)?, register(rs)?, ZERO)
            }
            ("b", [target]) => self.push_branch(BEQ, ZERO, ZERO, target)?,
            ("bal", [target]) => return self.branch("bgezal", &["zero", target]),
            ("beq" | "bne", [rs, other, target]) => {
                let rt = self.register_holding(other)?;
                self.push_branch(
                    if name == "beq" { BEQ } else { BNE },
                    register(rs)?,
                    rt,
                    target,
                )?;
            }
            (_, [rs, target]) if let Some((opcode, rt)) = lookup(&AGAINST_ZERO, name) => {
                self.push_branch(opcode, register(rs)?, rt, target)?;
            }
            (_, [left, right, target])
                if let Some(comparison) =
                    lookup(&COMPARISONS, name.strip_suffix('u').unwrap_or(name)) =>
            {
                self.compare(comparison, name.ends_with('u'), left, right, target)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn target(&self, text: &str) -> Parsed<i64> {
        let address = self.cursor.evaluate(text)?;
        if address < IMEM || address % 4 != 0 {
            return Err(format!("`{text}` is not a label in .text"));
        }
        Ok(address)
    }

    fn push_branch(&mut self, opcode: u32, rs: u32, rt: u32, target: &str) -> Parsed<()> {
        let delay_slot = self.cursor.here() + 4 * (self.words.len() as i64 + 1);
        let distance = self.target(target)? - delay_slot;
        self.push_immediate(opcode, rt, rs, (distance >> 2) as u32);
        Ok(())
    }

    fn register_holding(&mut self, operand: &str) -> Parsed<u32> {
        register(operand).or_else(|_| match self.constant(operand)? {
            0 => Ok(ZERO),
            value => {
                let at = self.scratch()?;
                self.load_immediate(at, value);
                Ok(at)
            }
        })
    }

    /// `blt` and its kin, with the short cuts that GNU as takes for 0 and 1.
    fn compare(
        &mut self,
        comparison: Comparison,
        unsigned: bool,
        left: &str,
        right: &str,
        target: &str,
    ) -> Parsed<()> {
        let Comparison {
            swapped,
            mut negated,
        } = comparison;
        let function = if unsigned { SLTU } else { SLT };
        let constant_result = || Err("this branch is always or never taken".into());
        let pick = |negated, less, not_less| if negated { not_less } else { less };

        if register(right).is_ok() {
            let (lower, upper) = if swapped {
                (right, left)
            } else {
                (left, right)
            };
            match (register(lower)?, register(upper)?, unsigned) {
                (_, ZERO, true) => return constant_result(),
                (ZERO, _, true) => {
                    return self
                        .branch(pick(negated, "bne", "beq"), &[left, right, target])
                        .map(drop);
                }
                (_, ZERO, false) => {
                    return self
                        .branch(pick(negated, "bltz", "bgez"), &[lower, target])
                        .map(drop);
                }
                (ZERO, _, false) => {
                    return self
                        .branch(pick(negated, "bgtz", "blez"), &[upper, target])
                        .map(drop);
                }
                (lower, upper, _) => self.push_register(function, self.scratch()?, lower, upper),
            }
        } else {
            let mut bound = self.constant(right)?;
            if swapped {
                if bound == if unsigned { -1 } else { i32::MAX } {
                    return constant_result();
                }
                // x > n is !(x < n + 1).
                (bound, negated) = (bound.wrapping_add(1), !negated);
            }
            match (bound, unsigned) {
                (0, true) | (i32::MIN, false) => return constant_result(),
                (1, true) => {
                    return self
                        .branch(pick(negated, "beqz", "bnez"), &[left, target])
                        .map(drop);
                }
                (0, false) => {
                    return self
                        .branch(pick(negated, "bltz", "bgez"), &[left, target])
                        .map(drop);
                }
                (1, false) => {
                    return self
                        .branch(pick(negated, "blez", "bgtz"), &[left, target])
                        .map(drop);
                }
                _ => self.with_constant(function, self.scratch()?, register(left)?, bound)?,
            }
        }
        self.branch(pick(negated, "bnez", "beqz"), &["at", target])
            .map(drop)
    }
}

//! Jumps and branches.

use super::{Encoder, ZERO, lookup, register};
use crate::error::Parsed;
use crate::isa::{Form, Op, RA};
use crate::layout::IMEM;

/// A comparison in terms of "less than".
#[derive(Clone, Copy)]
struct Comparison {
    swapped: bool,
    negated: bool,
}

#[rustfmt::skip]
const COMPARISONS: [(&str, Comparison); 4] = [
    ("blt", Comparison { swapped: false, negated: false }),
    ("bge", Comparison { swapped: false, negated: true }),
    ("bgt", Comparison { swapped: true, negated: false }),
    ("ble", Comparison { swapped: true, negated: true }),
];

impl Encoder<'_> {
    /// Encodes the statement if it is one of these; says whether it was.
    pub(super) fn branch(&mut self, name: &str, operands: &[&str]) -> Parsed<bool> {
        let of_form = |form| Op::named(name).filter(|op| op.form() == form);
        match (name, operands) {
            (_, [target]) if let (Some(op), Err(_)) = (of_form(Form::Jump), register(target)) => {
                self.push_branch(op, ZERO, ZERO, target)?
            }
            ("j" | "jr", [rs]) => self.push_register(Op::Jr, ZERO, register(rs)?, ZERO),
            ("jal" | "jalr", [rs]) => self.push_register(Op::Jalr, RA as u32, register(rs)?, ZERO),
            ("jal" | "jalr", [rd, rs]) => {
                self.push_register(Op::Jalr, register(rd)?, register(rs)?, ZERO)
            }
            ("b", [target]) => self.push_branch(Op::Beq, ZERO, ZERO, target)?,
            ("bal", [target]) => self.push_branch(Op::Bgezal, ZERO, ZERO, target)?,
            ("beqz", [rs, target]) => self.push_branch(Op::Beq, register(rs)?, ZERO, target)?,
            ("bnez", [rs, target]) => self.push_branch(Op::Bne, register(rs)?, ZERO, target)?,
            (_, [rs, other, target]) if let Some(op) = of_form(Form::BranchOnPair) => {
                let rt = self.register_holding(other)?;
                self.push_branch(op, register(rs)?, rt, target)?;
            }
            (_, [rs, target]) if let Some(op) = of_form(Form::BranchOnSign) => {
                self.push_branch(op, register(rs)?, ZERO, target)?;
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

    fn push_branch(&mut self, op: Op, rs: u32, rt: u32, target: &str) -> Parsed<()> {
        let address = self.cursor.here() as u32 + 4 * self.code.len() as u32;
        let target = self.target(target)? as u32;
        self.code
            .push(op.with(rs << 21 | rt << 16).aimed(address, target));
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
        let op = if unsigned { Op::Sltu } else { Op::Slt };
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
                (lower, upper, _) => self.push_register(op, self.scratch()?, lower, upper),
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
                _ => self.with_constant(op, self.scratch()?, register(left)?, bound)?,
            }
        }
        self.branch(pick(negated, "bnez", "beqz"), &["at", target])
            .map(drop)
    }
}

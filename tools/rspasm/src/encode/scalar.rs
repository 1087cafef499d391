//! Scalar arithmetic, loads, stores and coprocessor 0.

use super::{Encoder, ZERO, in_range, numbered, register};
use crate::error::Parsed;
use crate::isa::{Form, Instruction, Op};
use crate::layout::{DMEM, IMEM, MEMORY_BYTES};
use crate::text::is_symbol;

/// What does the work of a three-register operation whose last operand is a constant.
fn immediate_form(op: Op) -> Op {
    match op {
        Op::Add | Op::Sub => Op::Addi,
        Op::Addu | Op::Subu => Op::Addiu,
        Op::And => Op::Andi,
        Op::Or | Op::Nor => Op::Ori,
        Op::Xor => Op::Xori,
        Op::Slt => Op::Slti,
        _ => Op::Sltiu,
    }
}

impl Encoder<'_> {
    /// Encodes the statement if it is one of these; says whether it was.
    pub(super) fn scalar(&mut self, name: &str, operands: &[&str]) -> Parsed<bool> {
        match (name, operands) {
            ("nop", []) => self.code.push(Instruction::NOP),
            ("break", []) => self.code.push(Op::Break.with(0)),
            ("break", [code]) => self
                .code
                .push(Op::Break.with(self.value(code, 0..=1023)? << 16)),
            ("move", [rd, rs]) => self.push_register(Op::Or, register(rd)?, register(rs)?, ZERO),
            ("not", [rd @ rs] | [rd, rs]) => {
                self.push_register(Op::Nor, register(rd)?, register(rs)?, ZERO)
            }
            ("neg", [rd @ rt] | [rd, rt]) => {
                self.push_register(Op::Sub, register(rd)?, ZERO, register(rt)?)
            }
            ("negu", [rd @ rt] | [rd, rt]) => {
                self.push_register(Op::Subu, register(rd)?, ZERO, register(rt)?)
            }
            ("lui", [rt, value]) => {
                self.push_immediate(Op::Lui, register(rt)?, ZERO, self.value(value, 0..=0xFFFF)?)
            }
            ("la", [rt, value]) if self.is_address(value)? => {
                let (rt, address) = (register(rt)?, self.constant(value)? as u32);
                self.push_immediate(Op::Lui, rt, ZERO, address >> 16);
                self.push_immediate(Op::Addiu, rt, rt, address);
            }
            ("li", [_, value]) if self.is_address(value)? => return Err(needs_lo(value)),
            ("li" | "la", [rt, value]) => self.load_immediate(register(rt)?, self.constant(value)?),
            _ => return Op::named(name).map_or(Ok(false), |op| self.operation(op, operands)),
        }
        Ok(true)
    }

    fn operation(&mut self, op: Op, operands: &[&str]) -> Parsed<bool> {
        match (op.form(), operands) {
            (Form::FromControl | Form::ToControl, [rt, control]) => {
                let control = numbered(control, 16).ok_or_else(|| {
                    format!("`{control}` is not a COP0 register; is rsp.inc included?")
                })?;
                self.push_register(op, control, ZERO, register(rt)?);
            }
            (Form::Load(_) | Form::Store(_), [rt, address]) => {
                self.memory(op, register(rt)?, address)?
            }
            (Form::Registers, [rd @ rs, last] | [rd, rs, last]) => {
                let (rd, rs) = (register(rd)?, register(rs)?);
                match register(last) {
                    Ok(rt) => self.push_register(op, rd, rs, rt),
                    Err(_) => self.with_constant(op, rd, rs, self.constant(last)?)?,
                }
            }
            (form @ (Form::Signed | Form::Unsigned), [rt @ rs, last] | [rt, rs, last]) => {
                let value = self.constant(last)?;
                // GNU as takes a label's low half here, and takes 65528 for -8, which is how RSPL writes it.
                if !self.is_address(last)? && !last.starts_with('%') {
                    let least = if form == Form::Signed { -0x8000 } else { 0 };
                    in_range(value.into(), least..=0xFFFF)?;
                }
                self.push_immediate(op, register(rt)?, register(rs)?, value as u32);
            }
            (form @ (Form::Shift | Form::VariableShift), [rd @ rt, last] | [rd, rt, last]) => {
                let (rd, rt) = (register(rd)?, register(rt)?);
                match register(last) {
                    Err(_) if form == Form::Shift => {
                        let amount = self.value(last, 0..=31)?;
                        self.push_immediate(op, rt, ZERO, rd << 11 | amount << 6);
                    }
                    amount => {
                        let variable = Op::named(&format!("{}v", op.name()));
                        self.push_register(variable.unwrap_or(op), rd, amount?, rt);
                    }
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// A three-register operation whose last operand is a constant.
    pub(super) fn with_constant(&mut self, op: Op, rd: u32, rs: u32, value: i32) -> Parsed<()> {
        let short = immediate_form(op);
        let immediate = if matches!(op, Op::Sub | Op::Subu) {
            value.wrapping_neg()
        } else {
            value
        };
        let fits = if short.form() == Form::Signed {
            i16::try_from(immediate).is_ok()
        } else {
            u16::try_from(immediate).is_ok()
        };
        if !fits {
            let at = self.scratch()?;
            self.load_immediate(at, value);
            self.push_register(op, rd, rs, at);
            return Ok(());
        }
        self.push_immediate(short, rd, rs, immediate as u32);
        if op == Op::Nor {
            self.push_register(Op::Nor, rd, rd, ZERO);
        }
        Ok(())
    }

    pub(super) fn load_immediate(&mut self, rt: u32, value: i32) {
        let bits = value as u32;
        if i16::try_from(value).is_ok() {
            self.push_immediate(Op::Addiu, rt, ZERO, bits);
        } else if bits <= 0xFFFF {
            self.push_immediate(Op::Ori, rt, ZERO, bits);
        } else {
            self.push_immediate(Op::Lui, rt, ZERO, bits >> 16);
            if bits & 0xFFFF != 0 {
                self.push_immediate(Op::Ori, rt, rt, bits);
            }
        }
    }

    fn memory(&mut self, op: Op, rt: u32, address: &str) -> Parsed<()> {
        let indexed = address
            .strip_suffix(')')
            .and_then(|text| text.rsplit_once('('));
        let indexed =
            indexed.and_then(|(offset, base)| Some((offset.trim(), register(base.trim()).ok()?)));
        let offset = match indexed.map_or(address, |parts| parts.0) {
            "" => 0,
            offset if self.is_address(offset)? => return Err(needs_lo(offset)),
            offset => in_range(self.constant(offset)?.into(), -0x8000..=0x7FFF)?,
        };
        self.push_immediate(op, rt, indexed.map_or(ZERO, |parts| parts.1), offset);
        Ok(())
    }

    /// Whether `text` is a label's full address, perhaps with an offset.
    fn is_address(&self, text: &str) -> Parsed<bool> {
        let mut words = text.split(|c| !is_symbol(c));
        let has_symbol = words.any(|word| {
            !word.is_empty() && !word.starts_with("0x") && word.parse::<u64>().is_err()
        });
        let memory = DMEM - MEMORY_BYTES as i64..IMEM + 2 * MEMORY_BYTES as i64;
        Ok(has_symbol && memory.contains(&self.cursor.evaluate(text)?))
    }
}

fn needs_lo(address: &str) -> String {
    format!("`{address}` is a 32-bit address; write %lo({address})")
}

//! Scalar arithmetic, loads, stores and coprocessor 0.

use super::{Encoder, ZERO, in_range, lookup, numbered, register};
use crate::error::Parsed;
use crate::layout::{DMEM, IMEM, MEMORY_BYTES};
use crate::text::is_symbol;

const ADDI: u32 = 0x08;
const ADDIU: u32 = 0x09;
const ANDI: u32 = 0x0C;
const ORI: u32 = 0x0D;
const LUI: u32 = 0x0F;
const SUB: u32 = 0x22;
const SUBU: u32 = 0x23;
const OR: u32 = 0x25;
const NOR: u32 = 0x27;
pub const SLT: u32 = 0x2A;
pub const SLTU: u32 = 0x2B;

/// The function code, and the opcode that takes an immediate in its place.
#[rustfmt::skip]
const ARITHMETIC: [(&str, (u32, u32)); 10] = [
    ("add", (0x20, ADDI)), ("addu", (0x21, ADDIU)), ("sub", (SUB, ADDI)), ("subu", (SUBU, ADDIU)),
    ("and", (0x24, ANDI)), ("or", (OR, ORI)), ("xor", (0x26, 0x0E)), ("nor", (NOR, ORI)),
    ("slt", (SLT, 0x0A)), ("sltu", (SLTU, 0x0B)),
];
#[rustfmt::skip]
const IMMEDIATE: [(&str, u32); 7] = [
    ("addi", ADDI), ("addiu", ADDIU), ("slti", 0x0A), ("sltiu", 0x0B), ("andi", ANDI), ("ori", ORI), ("xori", 0x0E),
];
const SHIFTS: [(&str, u32); 6] = [
    ("sll", 0),
    ("srl", 2),
    ("sra", 3),
    ("sllv", 4),
    ("srlv", 6),
    ("srav", 7),
];
const VARIABLE_SHIFT: u32 = 4;
#[rustfmt::skip]
const MEMORY: [(&str, u32); 8] = [
    ("lb", 0x20), ("lh", 0x21), ("lw", 0x23), ("lbu", 0x24), ("lhu", 0x25), ("sb", 0x28), ("sh", 0x29), ("sw", 0x2B),
];

impl Encoder<'_> {
    /// Encodes the statement if it is one of these; says whether it was.
    pub(super) fn scalar(&mut self, name: &str, operands: &[&str]) -> Parsed<bool> {
        match (name, operands) {
            ("nop", []) => self.words.push(0),
            ("break", []) => self.words.push(0x0D),
            ("break", [code]) => self.words.push(self.value(code, 0..=1023)? << 16 | 0x0D),
            ("move", [rd, rs]) => self.push_register(OR, register(rd)?, register(rs)?, ZERO),
            ("not", [rd @ rs] | [rd, rs]) => {
                self.push_register(NOR, register(rd)?, register(rs)?, ZERO)
            }
            ("neg", [rd @ rt] | [rd, rt]) => {
                self.push_register(SUB, register(rd)?, ZERO, register(rt)?)
            }
            ("negu", [rd @ rt] | [rd, rt]) => {
                self.push_register(SUBU, register(rd)?, ZERO, register(rt)?)
            }
            ("lui", [rt, value]) => {
                self.push_immediate(LUI, register(rt)?, ZERO, self.value(value, 0..=0xFFFF)?)
            }
            ("la", [rt, value]) if self.is_address(value)? => {
                let (rt, address) = (register(rt)?, self.constant(value)? as u32);
                self.push_immediate(LUI, rt, ZERO, address >> 16);
                self.push_immediate(ADDIU, rt, rt, address);
            }
            ("li", [_, value]) if self.is_address(value)? => return Err(needs_lo(value)),
            ("li" | "la", [rt, value]) => self.load_immediate(register(rt)?, self.constant(value)?),
            ("mfc0" | "mtc0", [rt, control]) => {
                let control = numbered(control, 16).ok_or_else(|| {
                    format!("`{control}` is not a COP0 register; is rsp.inc included?")
                })?;
                self.push_immediate(
                    0x10,
                    register(rt)?,
                    if name == "mtc0" { 4 } else { 0 },
                    control << 11,
                );
            }
            (_, [rt, address]) if let Some(opcode) = lookup(&MEMORY, name) => {
                self.memory(opcode, register(rt)?, address)?
            }
            (_, [rd @ rs, last] | [rd, rs, last]) => return self.operation(name, rd, rs, last),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn operation(&mut self, name: &str, rd: &str, rs: &str, last: &str) -> Parsed<bool> {
        if let Some((function, _)) = lookup(&ARITHMETIC, name) {
            match register(last) {
                Ok(rt) => self.push_register(function, register(rd)?, register(rs)?, rt),
                Err(_) => self.with_constant(
                    function,
                    register(rd)?,
                    register(rs)?,
                    self.constant(last)?,
                )?,
            }
        } else if let Some(opcode) = lookup(&IMMEDIATE, name) {
            let value = self.constant(last)?;
            // GNU as takes a label's low half here, and takes 65528 for -8, which is how RSPL writes it.
            if !self.is_address(last)? && !last.starts_with('%') {
                in_range(
                    value.into(),
                    if opcode < ANDI { -0x8000 } else { 0 }..=0xFFFF,
                )?;
            }
            self.push_immediate(opcode, register(rd)?, register(rs)?, value as u32);
        } else if let Some(function) = lookup(&SHIFTS, name) {
            let (rd, rt) = (register(rd)?, register(rs)?);
            match register(last) {
                Err(_) if function < VARIABLE_SHIFT => {
                    self.push_register(self.value(last, 0..=31)? << 6 | function, rd, ZERO, rt)
                }
                amount => self.push_register(function | VARIABLE_SHIFT, rd, amount?, rt),
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// A three-register operation whose last operand is a constant.
    pub(super) fn with_constant(
        &mut self,
        function: u32,
        rd: u32,
        rs: u32,
        value: i32,
    ) -> Parsed<()> {
        let opcode = ARITHMETIC
            .iter()
            .find(|entry| entry.1.0 == function)
            .map_or(0, |entry| entry.1.1);
        let immediate = if matches!(function, SUB | SUBU) {
            value.wrapping_neg()
        } else {
            value
        };
        let fits = if opcode < ANDI {
            i16::try_from(immediate).is_ok()
        } else {
            u16::try_from(immediate).is_ok()
        };
        if !fits {
            let at = self.scratch()?;
            self.load_immediate(at, value);
            self.push_register(function, rd, rs, at);
            return Ok(());
        }
        self.push_immediate(opcode, rd, rs, immediate as u32);
        if function == NOR {
            self.push_register(NOR, rd, rd, ZERO);
        }
        Ok(())
    }

    pub(super) fn load_immediate(&mut self, rt: u32, value: i32) {
        let bits = value as u32;
        if i16::try_from(value).is_ok() {
            self.push_immediate(ADDIU, rt, ZERO, bits);
        } else if bits <= 0xFFFF {
            self.push_immediate(ORI, rt, ZERO, bits);
        } else {
            self.push_immediate(LUI, rt, ZERO, bits >> 16);
            if bits & 0xFFFF != 0 {
                self.push_immediate(ORI, rt, rt, bits);
            }
        }
    }

    fn memory(&mut self, opcode: u32, rt: u32, address: &str) -> Parsed<()> {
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
        self.push_immediate(opcode, rt, indexed.map_or(ZERO, |parts| parts.1), offset);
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

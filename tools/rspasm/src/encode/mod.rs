//! Instructions to words, with the same expansions as GNU as and libdragon's `rsp.inc`.

mod branch;
mod scalar;
mod vector;

use std::ops::RangeInclusive;

use crate::error::Parsed;
use crate::isa::{Instruction, Op, SCALAR_NAMES};
use crate::layout::Cursor;

const ZERO: u32 = 0;
const AT: u32 = 1;

/// Encodes one statement.
pub struct Encoder<'a> {
    cursor: &'a Cursor<'a>,
    may_use_at: bool,
    code: Vec<Instruction>,
}

impl<'a> Encoder<'a> {
    pub fn new(cursor: &'a Cursor, may_use_at: bool) -> Self {
        Self {
            cursor,
            may_use_at,
            code: Vec::new(),
        }
    }

    pub fn encode(mut self, name: &str, operands: &[&str]) -> Parsed<Vec<Instruction>> {
        let name = &name.to_ascii_lowercase();
        if self.scalar(name, operands)?
            || self.branch(name, operands)?
            || self.vector(name, operands)?
        {
            Ok(self.code)
        } else {
            Err(format!(
                "the RSP has no instruction `{name}` with {} operands",
                operands.len()
            ))
        }
    }

    fn value(&self, text: &str, range: RangeInclusive<i64>) -> Parsed<u32> {
        in_range(self.cursor.evaluate(text)?, range)
    }

    /// A 32-bit value, of which `0xFFFF8000` and `-0x8000` are two spellings.
    fn constant(&self, text: &str) -> Parsed<i32> {
        Ok(self.value(text, i32::MIN.into()..=u32::MAX.into())? as i32)
    }

    /// The register that an expansion may destroy.
    fn scratch(&self) -> Parsed<u32> {
        self.may_use_at
            .then_some(AT)
            .ok_or_else(|| "this form needs $at, which .set noat forbids".into())
    }

    fn push_register(&mut self, op: Op, rd: u32, rs: u32, rt: u32) {
        self.code.push(op.with(rs << 21 | rt << 16 | rd << 11));
    }

    fn push_immediate(&mut self, op: Op, rt: u32, rs: u32, immediate: u32) {
        self.code
            .push(op.with(rs << 21 | rt << 16 | immediate & 0xFFFF));
    }
}

/// The low 32 bits of `value`, if it lies in `range`.
pub fn in_range(value: i64, range: RangeInclusive<i64>) -> Parsed<u32> {
    if range.contains(&value) {
        Ok(value as u32)
    } else {
        Err(format!(
            "{value} is outside {} to {}",
            range.start(),
            range.end()
        ))
    }
}

fn lookup<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table
        .iter()
        .find(|entry| entry.0 == name)
        .map(|entry| entry.1)
}

/// `$8`, below `limit`.
fn numbered(text: &str, limit: u32) -> Option<u32> {
    text.strip_prefix('$')?
        .parse()
        .ok()
        .filter(|&number| number < limit)
}

/// `$t0`, `t0` or `$8`.
pub fn register(text: &str) -> Parsed<u32> {
    let name = text.strip_prefix('$').unwrap_or(text);
    let named = SCALAR_NAMES
        .iter()
        .position(|&register| register == name)
        .map(|number| number as u32);
    named
        .or(numbered(text, 32))
        .ok_or_else(|| format!("`{text}` is not a scalar register"))
}

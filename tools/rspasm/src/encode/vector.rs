//! Coprocessor 2: vector arithmetic, loads, stores and moves.

use super::{Encoder, lookup, numbered, register};
use crate::error::Parsed;
use crate::isa::{Form, Op};

const CONTROL: [(&str, u32); 3] = [("$vco", 0), ("$vcc", 1), ("$vce", 2)];

/// What an instruction's element field counts.
#[derive(Clone, Copy)]
enum Element {
    Broadcast,
    Byte,
    Lane,
}

impl Element {
    /// The field for the accessor in `$v01.e3`, `.h1`, `.q0`, `.b5` or `.v`.
    fn field(self, accessor: &str) -> Parsed<u32> {
        let index = accessor.get(1..).and_then(|digits| digits.parse().ok());
        match (self, accessor.chars().next(), index) {
            (Self::Broadcast, _, _) if accessor == "v" => Ok(0),
            (Self::Broadcast, Some('q'), Some(index @ 0..2)) => Ok(2 + index),
            (Self::Broadcast, Some('h'), Some(index @ 0..4)) => Ok(4 + index),
            (Self::Broadcast, Some('e'), Some(index @ 0..8)) => Ok(8 + index),
            (Self::Byte, Some('e'), Some(index @ 0..8)) => Ok(2 * index),
            (Self::Byte, Some('b'), Some(index @ 0..16))
            | (Self::Lane, Some('e'), Some(index @ 0..8)) => Ok(index),
            _ => Err(format!(
                "this instruction cannot take the element `.{accessor}`"
            )),
        }
    }
}

/// `$v07`, with no accessor.
fn vector_register(text: &str) -> Parsed<u32> {
    let digits = text.strip_prefix("$v").filter(|digits| digits.len() == 2);
    let number = digits
        .and_then(|digits| digits.parse().ok())
        .filter(|&number| number < 32);
    number.ok_or_else(|| format!("expected a vector register from $v00 to $v31, found `{text}`"))
}

impl Encoder<'_> {
    /// Encodes the statement if it is one of these; says whether it was.
    pub(super) fn vector(&mut self, name: &str, operands: &[&str]) -> Parsed<bool> {
        // A rounding instruction with this suffix shifts its operand up by 16.
        let shifted = name
            .strip_suffix("16")
            .filter(|stem| stem.starts_with("vrnd"));
        let Some(op) = Op::named(shifted.unwrap_or(name)) else {
            return Ok(false);
        };
        match (op.form(), operands) {
            (Form::VectorNop, []) => self.push_vector(op, 0, 0, (0, 0)),
            (_, [vd]) if op == Op::Vmacq => self.push_vector(op, vector_register(vd)?, 0, (0, 0)),
            (_, [vd, slice] | [vd, _, _, slice]) if op == Op::Vsar => {
                let slice = self.value(slice, 8..=10)?;
                self.push_vector(op, vector_register(vd)?, 0, (0, slice));
            }
            (Form::FromVector | Form::ToVector, [rt, source @ ..])
                if matches!(source.len(), 1 | 2) =>
            {
                let (vs, element) = self.selection(source, Element::Byte)?;
                self.push_immediate(op, register(rt)?, 0, vs << 11 | element << 7);
            }
            (Form::FromFlags | Form::ToFlags, [rt, flags]) => {
                let flags = lookup(&CONTROL, flags)
                    .or(numbered(flags, 3))
                    .ok_or("expected $vco, $vcc or $vce")?;
                self.push_register(op, flags, 0, register(rt)?);
            }
            (Form::Vector(_), [vd, rest @ ..]) => {
                let (vs, vt) = match rest {
                    [vs, vt @ ..] if vt.first().is_some_and(|vt| vt.starts_with("$v")) => (vs, vt),
                    _ => (vd, rest),
                };
                let vt = self.selection(vt, Element::Broadcast)?;
                self.push_vector(op, vector_register(vd)?, vector_register(vs)?, vt);
            }
            (Form::OneLane, [vd, _, ..]) => {
                let (destination, source) = operands.split_at(if vd.contains('.') { 1 } else { 2 });
                if source.len() == 1 && !source[0].contains(".e") {
                    return Err(format!(
                        "`{name}` needs one lane of each register, as in $v01.e0, $v02.e3"
                    ));
                }
                let (vd, lane) = self.selection(destination, Element::Broadcast)?;
                self.push_vector(op, vd, lane, self.selection(source, Element::Broadcast)?);
            }
            (Form::Round, [vd, vt @ ..]) => {
                if vt.iter().any(|text| text.contains('.')) {
                    return Err(format!(
                        "libdragon drops the accessor of `{name}`; write `$v02, e(3)`"
                    ));
                }
                self.push_vector(
                    op,
                    vector_register(vd)?,
                    shifted.is_some().into(),
                    self.selection(vt, Element::Broadcast)?,
                );
            }
            (Form::VectorLoad(unit) | Form::VectorStore(unit), [vt @ .., offset, base]) => {
                let is_packed = matches!(op, Op::Lpv | Op::Luv | Op::Spv | Op::Suv);
                let kind = if is_packed {
                    Element::Lane
                } else {
                    Element::Byte
                };
                let unit = i64::from(unit);
                let (vt, element) = self.selection(vt, kind)?;
                let offset = i64::from(self.value(offset, -64 * unit..=63 * unit)? as i32);
                if offset % unit != 0 {
                    return Err(format!(
                        "the offset of `{name}` must be a multiple of {unit}, and {offset} is not"
                    ));
                }
                let fields = element << 7 | (offset / unit) as u32 & 0x7F;
                self.push_immediate(op, vt, register(base)?, fields);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// A register and an element field, from `$v01`, `$v01.e3`, `$v01, e(3)` or `$v01, 11`.
    fn selection(&self, operands: &[&str], kind: Element) -> Parsed<(u32, u32)> {
        match operands {
            [operand] => match operand.split_once('.') {
                Some((name, accessor)) => Ok((vector_register(name)?, kind.field(accessor)?)),
                None => Ok((vector_register(operand)?, 0)),
            },
            [name, element] => {
                let field = match element
                    .strip_prefix("e(")
                    .and_then(|rest| rest.strip_suffix(')'))
                {
                    // e(3) is .e3, e(1h) is .h1, and e(v) is .v.
                    Some(lane) if lane.parse::<u32>().is_ok() => kind.field(&format!("e{lane}"))?,
                    Some(group) => kind.field(&group.chars().rev().collect::<String>())?,
                    None => self.value(element, 0..=15)?,
                };
                Ok((vector_register(name)?, field))
            }
            _ => Err("wrong number of operands".into()),
        }
    }

    fn push_vector(&mut self, op: Op, vd: u32, vs: u32, (vt, element): (u32, u32)) {
        self.code
            .push(op.with(element << 21 | vt << 16 | vs << 11 | vd << 6));
    }
}

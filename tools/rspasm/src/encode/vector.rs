//! Coprocessor 2: vector arithmetic, loads, stores and moves.

use super::{Encoder, lookup, numbered, register};
use crate::error::Parsed;

const COP2: u32 = 0x12;
const LWC2: u32 = 0x32;
const SWC2: u32 = 0x3A;

#[rustfmt::skip]
const ARITHMETIC: [(&str, u32); 32] = [
    ("vmulf", 0x00), ("vmulu", 0x01), ("vmulq", 0x03), ("vmudl", 0x04), ("vmudm", 0x05), ("vmudn", 0x06),
    ("vmudh", 0x07), ("vmacf", 0x08), ("vmacu", 0x09), ("vmadl", 0x0C), ("vmadm", 0x0D), ("vmadn", 0x0E),
    ("vmadh", 0x0F), ("vadd", 0x10), ("vsub", 0x11), ("vabs", 0x13), ("vaddc", 0x14), ("vsubc", 0x15),
    ("vlt", 0x20), ("veq", 0x21), ("vne", 0x22), ("vge", 0x23), ("vcl", 0x24), ("vch", 0x25), ("vcr", 0x26),
    ("vmrg", 0x27), ("vand", 0x28), ("vnand", 0x29), ("vor", 0x2A), ("vnor", 0x2B), ("vxor", 0x2C), ("vnxor", 0x2D),
];
#[rustfmt::skip]
const SINGLE_LANE: [(&str, u32); 7] = [
    ("vrcp", 0x30), ("vrcpl", 0x31), ("vrcph", 0x32), ("vmov", 0x33), ("vrsq", 0x34), ("vrsql", 0x35), ("vrsqh", 0x36),
];
/// The function, and the `vs` field, which here shifts the operand up by 16.
const ROUNDING: [(&str, (u32, u32)); 4] = [
    ("vrndp", (0x02, 0)),
    ("vrndp16", (0x02, 1)),
    ("vrndn", (0x0A, 0)),
    ("vrndn16", (0x0A, 1)),
];

/// By what follows the `l` or `s`: the function, the offset's unit and the element's meaning.
#[rustfmt::skip]
const TRANSFERS: [(&str, (u32, i64, Element)); 12] = [
    ("bv", (0, 1, Element::Byte)), ("sv", (1, 2, Element::Byte)), ("lv", (2, 4, Element::Byte)),
    ("dv", (3, 8, Element::Byte)), ("qv", (4, 16, Element::Byte)), ("rv", (5, 16, Element::Byte)),
    ("pv", (6, 8, Element::Lane)), ("uv", (7, 8, Element::Lane)), ("hv", (8, 16, Element::Byte)),
    ("fv", (9, 16, Element::Byte)), ("wv", (10, 16, Element::Byte)), ("tv", (11, 16, Element::Byte)),
];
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
        let transfer = name.strip_prefix(['l', 's']).filter(|_| name != "lwv");
        match (name, operands) {
            ("vnop", []) => self.push_vector(0x37, 0, 0, (0, 0)),
            ("vmacq", [vd]) => self.push_vector(0x0B, vector_register(vd)?, 0, (0, 0)),
            ("vsar", [vd, slice] | [vd, _, _, slice]) => {
                self.push_vector(
                    0x1D,
                    vector_register(vd)?,
                    0,
                    (0, self.value(slice, 8..=10)?),
                );
            }
            ("mfc2" | "mtc2", [rt, source @ ..]) if matches!(source.len(), 1 | 2) => {
                let (vs, element) = self.selection(source, Element::Byte)?;
                self.push_immediate(
                    COP2,
                    register(rt)?,
                    if name == "mtc2" { 4 } else { 0 },
                    vs << 11 | element << 7,
                );
            }
            ("cfc2" | "ctc2", [rt, flags]) => {
                let flags = lookup(&CONTROL, flags)
                    .or(numbered(flags, 3))
                    .ok_or("expected $vco, $vcc or $vce")?;
                self.push_immediate(
                    COP2,
                    register(rt)?,
                    if name == "ctc2" { 6 } else { 2 },
                    flags << 11,
                );
            }
            (_, [vd, rest @ ..]) if let Some(function) = lookup(&ARITHMETIC, name) => {
                let (vs, vt) = match rest {
                    [vs, vt @ ..] if vt.first().is_some_and(|vt| vt.starts_with("$v")) => (vs, vt),
                    _ => (vd, rest),
                };
                let vt = self.selection(vt, Element::Broadcast)?;
                self.push_vector(function, vector_register(vd)?, vector_register(vs)?, vt);
            }
            (_, [vd, _, ..]) if let Some(function) = lookup(&SINGLE_LANE, name) => {
                let (destination, source) = operands.split_at(if vd.contains('.') { 1 } else { 2 });
                if source.len() == 1 && !source[0].contains(".e") {
                    return Err(format!(
                        "`{name}` needs one lane of each register, as in $v01.e0, $v02.e3"
                    ));
                }
                let (vd, lane) = self.selection(destination, Element::Broadcast)?;
                self.push_vector(
                    function,
                    vd,
                    lane,
                    self.selection(source, Element::Broadcast)?,
                );
            }
            (_, [vd, vt @ ..]) if let Some((function, shift)) = lookup(&ROUNDING, name) => {
                if vt.iter().any(|text| text.contains('.')) {
                    return Err(format!(
                        "libdragon drops the accessor of `{name}`; write `$v02, e(3)`"
                    ));
                }
                self.push_vector(
                    function,
                    vector_register(vd)?,
                    shift,
                    self.selection(vt, Element::Broadcast)?,
                );
            }
            (_, [vt @ .., offset, base])
                if let Some((function, unit, kind)) =
                    transfer.and_then(|rest| lookup(&TRANSFERS, rest)) =>
            {
                let (vt, element) = self.selection(vt, kind)?;
                let offset = i64::from(self.value(offset, -64 * unit..=63 * unit)? as i32);
                if offset % unit != 0 {
                    return Err(format!(
                        "the offset of `{name}` must be a multiple of {unit}, and {offset} is not"
                    ));
                }
                let fields = function << 11 | element << 7 | (offset / unit) as u32 & 0x7F;
                self.push_immediate(
                    if name.starts_with('l') { LWC2 } else { SWC2 },
                    vt,
                    register(base)?,
                    fields,
                );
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

    fn push_vector(&mut self, function: u32, vd: u32, vs: u32, (vt, element): (u32, u32)) {
        self.words
            .push(COP2 << 26 | 1 << 25 | element << 21 | vt << 16 | vs << 11 | vd << 6 | function);
    }
}

//! The vector unit: eight 16-bit lanes, each with a 48-bit accumulator and five flags.

use super::LEFTOVER;
use super::divide::Divider;
use crate::isa::{Form, Instruction, Op};

pub type Lanes = [u16; 8];

#[inline(always)]
pub fn to_bytes(lanes: Lanes) -> [u8; 16] {
    let (mut bytes, mut lane) = ([0; 16], 0);
    while lane < 8 {
        [bytes[2 * lane], bytes[2 * lane + 1]] = lanes[lane].to_be_bytes();
        lane += 1;
    }
    bytes
}

#[inline(always)]
pub fn from_bytes(bytes: [u8; 16]) -> Lanes {
    let (mut lanes, mut lane) = ([0; 8], 0);
    while lane < 8 {
        lanes[lane] = u16::from_be_bytes([bytes[2 * lane], bytes[2 * lane + 1]]);
        lane += 1;
    }
    lanes
}

#[derive(Clone, Copy)]
struct Lane {
    /// 48 bits, sign-extended.
    accumulator: i64,
    /// VCO's two halves.
    carry: bool,
    unequal: bool,
    /// VCC's two halves.
    chosen: bool,
    clipped: bool,
    /// VCE.
    extension: bool,
}

pub struct Unit {
    pub registers: [Lanes; 32],
    lanes: [Lane; 8],
    divider: Divider,
}

impl Unit {
    pub fn leftover() -> Self {
        let lane = Lane {
            accumulator: i64::from(LEFTOVER) << 8,
            carry: true,
            unequal: true,
            chosen: true,
            clipped: true,
            extension: true,
        };
        Self {
            registers: [[LEFTOVER as u16; 8]; 32],
            lanes: [lane; 8],
            divider: Divider::default(),
        }
    }

    pub fn read_half(&self, register: usize, byte: usize) -> u16 {
        let bytes = to_bytes(self.registers[register]);
        u16::from_be_bytes([bytes[byte], bytes[(byte + 1) & 15]])
    }

    pub fn write_half(&mut self, register: usize, byte: usize, value: u16) {
        let mut bytes = to_bytes(self.registers[register]);
        for (place, part) in bytes[byte..].iter_mut().zip(value.to_be_bytes()) {
            *place = part;
        }
        self.registers[register] = from_bytes(bytes);
    }

    pub fn read_flags(&self, register: usize) -> u16 {
        self.lanes.iter().rev().fold(0, |bits, lane| {
            let (low, high) = match register & 3 {
                0 => (lane.carry, lane.unequal),
                1 => (lane.chosen, lane.clipped),
                _ => (lane.extension, false),
            };
            bits << 1 | u16::from(high) << 8 | u16::from(low)
        })
    }

    pub fn write_flags(&mut self, register: usize, bits: u16) {
        for (index, lane) in self.lanes.iter_mut().enumerate() {
            let (low, high) = (bits >> index & 1 != 0, bits >> index & 0x100 != 0);
            match register & 3 {
                0 => (lane.carry, lane.unequal) = (low, high),
                1 => (lane.chosen, lane.clipped) = (low, high),
                _ => lane.extension = low,
            }
        }
    }

    pub fn compute(&mut self, instruction: Instruction) {
        let (op, element) = (instruction.op, instruction.broadcast());
        let (vs, vt) = (
            self.registers[instruction.rd()],
            self.registers[instruction.rt()],
        );
        let vd = &mut self.registers[instruction.vd()];
        // The bits of a lane's number that the element replaces.
        const FIXED: [usize; 16] = [0, 0, 1, 1, 3, 3, 3, 3, 7, 7, 7, 7, 7, 7, 7, 7];
        let (kept, forced) = (7 & !FIXED[element], 7 & element & FIXED[element]);

        // A loop for each operation, so that choosing among them is done once and not eight times.
        macro_rules! each_lane {
            ($($name:ident)*; $($rest:tt)*) => {
                match op {
                    $(Op::$name => each_lane!(|lane, s, t| lane.compute(Op::$name, s, t)),)*
                    $($rest)*
                }
            };
            (|$lane:ident, $s:pat_param, $t:pat_param| $result:expr) => {{
                let mut index = 0;
                while index < 8 {
                    let ($lane, $s, $t) = (&mut self.lanes[index], vs[index], vt[index & kept | forced]);
                    vd[index] = $result;
                    index += 1;
                }
            }};
        }
        each_lane! {
            Vmulf Vmulu Vmudl Vmudm Vmudn Vmudh Vmacf Vmacu Vmadl Vmadm Vmadn Vmadh Vmulq Vmacq
            Vadd Vsub Vabs Vaddc Vsubc Vlt Veq Vne Vge Vcl Vch Vcr Vmrg Vand Vnand Vor Vnor Vxor Vnxor;
            Op::Vsar if (8..=10).contains(&element) => {
                each_lane!(|lane, _, _| (lane.accumulator >> (16 * (10 - element))) as u16)
            }
            Op::Vsar => *vd = [0; 8],
            Op::Vrndp | Op::Vrndn => {
                let shift = 16 * (instruction.rd() & 1);
                each_lane!(|lane, _, t| lane.round(op == Op::Vrndn, i64::from(t as i16) << shift))
            }
            _ if op.form() == Form::OneLane => {
                let (mut result, target) = (*vd, instruction.rd() & 7);
                each_lane!(|lane, _, t| lane.set_low(t));
                result[target] = match op {
                    Op::Vmov => vd[target],
                    _ => self.divider.compute(op, vt[element & 7]),
                };
                *vd = result;
            }
            _ => {}
        }
    }
}

#[inline(always)]
fn saturate(value: i64) -> u16 {
    match value {
        ..-0x8000 => 0x8000,
        0x8000.. => 0x7FFF,
        _ => value as u16,
    }
}

impl Lane {
    #[inline(always)]
    fn set_low(&mut self, low: u16) -> u16 {
        self.accumulator = self.accumulator & !0xFFFF | i64::from(low);
        low
    }

    fn round(&mut self, if_negative: bool, addend: i64) -> u16 {
        if (self.accumulator < 0) == if_negative {
            self.accumulator = (self.accumulator + addend) << 16 >> 16;
        }
        saturate(self.accumulator >> 16)
    }

    #[inline(always)]
    fn compute(&mut self, op: Op, s: u16, t: u16) -> u16 {
        use Op::*;
        let (signed_s, signed_t) = (i64::from(s as i16), i64::from(t as i16));
        let (unsigned_s, unsigned_t) = (i64::from(s), i64::from(t));
        let product = match op {
            Vmulf | Vmulu => 2 * signed_s * signed_t + 0x8000,
            Vmacf | Vmacu => 2 * signed_s * signed_t,
            Vmudl | Vmadl => (unsigned_s * unsigned_t) >> 16,
            Vmudm | Vmadm => signed_s * unsigned_t,
            Vmudn | Vmadn => unsigned_s * signed_t,
            Vmudh | Vmadh => (signed_s * signed_t) << 16,
            // MPEG's inverse quantisation: round towards zero, and make the result odd.
            Vmulq => (signed_s * signed_t + if signed_s * signed_t < 0 { 31 } else { 0 }) << 16,
            Vmacq => match self.accumulator >> 21 {
                whole if whole & 1 == 0 => -whole.signum() << 21,
                _ => 0,
            },
            _ => return self.compute_low(op, s, t),
        };
        let adds = matches!(op, Vmacf | Vmacu | Vmadl | Vmadm | Vmadn | Vmadh | Vmacq);
        self.accumulator = (product + if adds { self.accumulator } else { 0 }) << 16 >> 16;
        match (op, self.accumulator >> 16) {
            (Vmudl | Vmadl | Vmudn | Vmadn, -0x8000..0x8000) => self.accumulator as u16,
            (Vmudl | Vmadl | Vmudn | Vmadn | Vmulu | Vmacu, ..0) => 0,
            (Vmudl | Vmadl | Vmudn | Vmadn | Vmulu | Vmacu, 0x8000..) => 0xFFFF,
            (Vmulq | Vmacq, whole) => saturate(whole >> 1) & !15,
            (_, whole) => saturate(whole),
        }
    }

    /// The operations that write only the accumulator's low 16 bits.
    #[inline(always)]
    fn compute_low(&mut self, op: Op, s: u16, t: u16) -> u16 {
        use Op::*;
        let (signed_s, signed_t) = (i64::from(s as i16), i64::from(t as i16));
        let low = match op {
            Vadd | Vsub => {
                let addend = signed_t + i64::from(self.carry);
                let sum = signed_s + if matches!(op, Vadd) { addend } else { -addend };
                (self.carry, self.unequal) = (false, false);
                self.set_low(sum as u16);
                return saturate(sum);
            }
            Vabs => {
                self.set_low((signed_s.signum() * signed_t) as u16);
                return saturate(signed_s.signum() * signed_t);
            }
            Vaddc => {
                (self.carry, self.unequal) = (s > !t, false);
                s.wrapping_add(t)
            }
            Vsubc => {
                (self.carry, self.unequal) = (s < t, s != t);
                s.wrapping_sub(t)
            }
            Vlt | Veq | Vne | Vge | Vmrg => {
                // After a vsubc of the low halves, these compare 32-bit numbers.
                let is_less = signed_s < signed_t || s == t && self.carry && self.unequal;
                let is_equal = s == t && !self.unequal;
                (self.chosen, self.clipped) = match op {
                    Vlt => (is_less, false),
                    Vge => (!is_less, false),
                    Veq => (is_equal, false),
                    Vne => (!is_equal, false),
                    _ => (self.chosen, self.clipped),
                };
                (self.carry, self.unequal) = (false, false);
                if self.chosen { s } else { t }
            }
            Vch | Vcl | Vcr => self.clip(op, s, t),
            Vand => s & t,
            Vnand => !(s & t),
            Vor => s | t,
            Vnor => !(s | t),
            Vxor => s ^ t,
            _ => !(s ^ t),
        };
        self.set_low(low)
    }

    /// Limits `s` to the range from `-t` to `t`: `vch` for high halves and then `vcl` for low ones,
    /// or `vcr` in ones' complement.
    fn clip(&mut self, op: Op, s: u16, t: u16) -> u16 {
        let (signed_s, signed_t) = (i32::from(s as i16), i32::from(t as i16));
        let opposite = if op == Op::Vcl {
            self.carry
        } else {
            signed_s ^ signed_t < 0
        };
        let sum = signed_s + signed_t;
        match (op, opposite) {
            (Op::Vcl, _) if self.unequal => {}
            (Op::Vcl, true) => {
                let (low_sum, carries) = s.overflowing_add(t);
                self.chosen =
                    low_sum == 0 && !carries || self.extension && (low_sum == 0 || !carries);
            }
            (Op::Vcl, false) => self.clipped = s >= t,
            (_, true) => {
                (self.chosen, self.clipped) = (sum < i32::from(op == Op::Vch), signed_t < 0)
            }
            (_, false) => (self.chosen, self.clipped) = (signed_t < 0, signed_s >= signed_t),
        }
        (self.carry, self.unequal, self.extension) = match (op, opposite) {
            (Op::Vch, true) => (true, sum != 0 && sum != -1, sum == -1),
            (Op::Vch, false) => (false, s != t, false),
            _ => (false, false, false),
        };
        match opposite {
            true if self.chosen && op == Op::Vcr => !t,
            true if self.chosen => t.wrapping_neg(),
            false if self.clipped => t,
            _ => s,
        }
    }
}

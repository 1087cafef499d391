//! The scalar unit, which also passes every other instruction to the part that runs it.

use super::{Checked, Rdram, Rsp};
use crate::isa::{Form, Instruction, Op, RA};

impl Rsp {
    pub(super) fn execute(&mut self, instruction: Instruction, rdram: &mut dyn Rdram) -> Checked {
        self.check_fetch()?;
        let (op, rt, rd) = (instruction.op, instruction.rt(), instruction.rd());
        let (s, t) = (self.scalars[instruction.rs()], self.scalars[rt]);
        let (signed, unsigned) = (instruction.word as i16 as u32, instruction.word & 0xFFFF);
        let sum = s.wrapping_add(signed);
        let link = (self.pc + 8) & 0xFFC;

        let (target, value) = match op {
            Op::Sll => (rd, t << instruction.vd()),
            Op::Srl => (rd, t >> instruction.vd()),
            Op::Sra => (rd, (t as i32 >> instruction.vd()) as u32),
            Op::Sllv => (rd, t << (s & 31)),
            Op::Srlv => (rd, t >> (s & 31)),
            Op::Srav => (rd, (t as i32 >> (s & 31)) as u32),
            // The RSP has no overflow trap.
            Op::Add | Op::Addu => (rd, s.wrapping_add(t)),
            Op::Sub | Op::Subu => (rd, s.wrapping_sub(t)),
            Op::And => (rd, s & t),
            Op::Or => (rd, s | t),
            Op::Xor => (rd, s ^ t),
            Op::Nor => (rd, !(s | t)),
            Op::Slt => (rd, u32::from((s as i32) < t as i32)),
            Op::Sltu => (rd, u32::from(s < t)),
            Op::Addi | Op::Addiu => (rt, sum),
            Op::Slti => (rt, u32::from((s as i32) < signed as i32)),
            Op::Sltiu => (rt, u32::from(s < signed)),
            Op::Andi => (rt, s & unsigned),
            Op::Ori => (rt, s | unsigned),
            Op::Xori => (rt, s ^ unsigned),
            Op::Lui => (rt, unsigned << 16),

            Op::Lb => (rt, i8::from_be_bytes(self.read_array(sum)?) as u32),
            Op::Lbu => (rt, u8::from_be_bytes(self.read_array(sum)?).into()),
            Op::Lh => (rt, i16::from_be_bytes(self.read_array(sum)?) as u32),
            Op::Lhu => (rt, u16::from_be_bytes(self.read_array(sum)?).into()),
            Op::Lw => (rt, u32::from_be_bytes(self.read_array(sum)?)),
            Op::Sb => return self.write(sum, &[t as u8]),
            Op::Sh => return self.write(sum, &(t as u16).to_be_bytes()),
            Op::Sw => return self.write(sum, &t.to_be_bytes()),

            Op::Jr | Op::Jalr => {
                self.destination = Some(s & 0xFFC);
                (if op == Op::Jalr { rd } else { 0 }, link)
            }
            Op::J
            | Op::Jal
            | Op::Beq
            | Op::Bne
            | Op::Blez
            | Op::Bgtz
            | Op::Bltz
            | Op::Bgez
            | Op::Bltzal
            | Op::Bgezal => {
                if is_taken(op, s as i32, t as i32) {
                    self.destination = Some(instruction.target(self.pc));
                }
                let links = matches!(op, Op::Jal | Op::Bltzal | Op::Bgezal);
                (if links { RA } else { 0 }, link)
            }
            Op::Break => return self.halt(),

            Op::Mfc0 => (rt, self.read_control(rd & 15)?),
            Op::Mtc0 => return self.write_control(rd & 15, t, rdram),
            Op::Mfc2 => (
                rt,
                self.vectors.read_half(rd, instruction.element()) as i16 as u32,
            ),
            Op::Cfc2 => (rt, self.vectors.read_flags(rd) as i16 as u32),
            _ => {
                match op.form() {
                    Form::ToVector => self.vectors.write_half(rd, instruction.element(), t as u16),
                    Form::ToFlags => self.vectors.write_flags(rd, t as u16),
                    Form::VectorLoad(size) => self.load_vector(instruction, s, size.into())?,
                    Form::VectorStore(size) => self.store_vector(instruction, s, size.into())?,
                    _ => self.vectors.compute(instruction),
                }
                return Ok(());
            }
        };
        self.scalars[target] = value;
        self.scalars[0] = 0;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn read_array<const N: usize>(&mut self, address: u32) -> Checked<[u8; N]> {
        let mut bytes = [0; N];
        self.read(address, &mut bytes)?;
        Ok(bytes)
    }
}

#[inline(always)]
fn is_taken(op: Op, s: i32, t: i32) -> bool {
    match op {
        Op::Beq => s == t,
        Op::Bne => s != t,
        Op::Blez => s <= 0,
        Op::Bgtz => s > 0,
        Op::Bltz | Op::Bltzal => s < 0,
        Op::Bgez | Op::Bgezal => s >= 0,
        _ => true,
    }
}

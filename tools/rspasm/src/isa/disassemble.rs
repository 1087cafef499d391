//! Instructions as text.

use super::{Form, Instruction, Op, SCALAR_NAMES};

/// The word at IMEM offset `address`, as the assembler reads it.
pub fn disassemble(word: u32, address: u32) -> String {
    match Instruction::decode(word) {
        Some(instruction) => instruction.disassemble(address),
        None => format!(".word {word:#010x}"),
    }
}

impl Instruction {
    /// The instruction at IMEM offset `address`, as the assembler reads it.
    pub fn disassemble(self, address: u32) -> String {
        let [rs, rt, rd] = [self.rs(), self.rt(), self.rd()].map(|number| SCALAR_NAMES[number]);
        let [vd, vs, vt] = [self.vd(), self.rd(), self.rt()].map(|number| format!("$v{number:02}"));
        let (name, offset, element) = (self.op.name(), self.offset(), self.element());
        let target = format!("_start + {:#05x}", self.target(address));
        let lanes = match self.broadcast() {
            0 | 1 => String::new(),
            field @ 2..4 => format!(".q{}", field - 2),
            field @ 4..8 => format!(".h{}", field - 4),
            field => format!(".e{}", field - 8),
        };
        let operands = match self.op.form() {
            _ if self == Self::NOP => return "nop".into(),
            Form::Halt if self.word >> 16 != 0 => (self.word >> 16).to_string(),
            Form::Halt | Form::VectorNop => return name.into(),
            Form::Round => {
                let shifted = ["", "16"][self.rd() & 1];
                return format!("{name}{shifted} {vd}, {vt}, {}", self.broadcast());
            }
            Form::Registers => format!("{rd}, {rs}, {rt}"),
            Form::Shift => format!("{rd}, {rt}, {}", self.vd()),
            Form::VariableShift => format!("{rd}, {rt}, {rs}"),
            Form::Signed => format!("{rt}, {rs}, {offset}"),
            Form::Unsigned => format!("{rt}, {rs}, {:#x}", offset as u16),
            Form::Upper => format!("{rt}, {:#x}", offset as u16),
            Form::Load(_) | Form::Store(_) => format!("{rt}, {offset}({rs})"),
            Form::Jump => target,
            Form::JumpRegister => rs.into(),
            Form::CallRegister => format!("{rd}, {rs}"),
            Form::BranchOnPair => format!("{rs}, {rt}, {target}"),
            Form::BranchOnSign => format!("{rs}, {target}"),
            Form::FromControl | Form::ToControl | Form::FromFlags | Form::ToFlags => {
                format!("{rt}, ${}", self.rd())
            }
            Form::FromVector | Form::ToVector => format!("{rt}, {vs}, {element}"),
            Form::Vector(_) => format!("{vd}, {vs}, {vt}{lanes}"),
            Form::FromAccumulator if self.op == Op::Vsar => format!("{vd}, {}", self.broadcast()),
            Form::FromAccumulator => vd,
            Form::OneLane => format!("{vd}, {}, {vt}, {}", self.rd() & 15, self.broadcast()),
            Form::VectorLoad(_) | Form::VectorStore(_) => {
                format!("{vt}, {element}, {offset}, {rs}")
            }
        };
        format!("{name} {operands}")
    }
}

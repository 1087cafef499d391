//! A stage's instructions, with what the scheduler needs to know of each.

use std::ops::Range;

use crate::Segment;
use crate::error::Parsed;
use crate::isa::{self, Form, Op, Operand};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Scalar,
    Vector,
    /// With the bytes that it touches, counted from its first operand.
    Load(Range<i32>),
    Store(Range<i32>),
    /// A move to or from a DMA register.
    Control,
    /// A branch to `AwaitDma`, which comes back after the delay slot.
    Poll,
    /// Any other branch or jump.
    Branch,
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub code: isa::Instruction,
    pub kind: Kind,
    pub operands: Vec<Operand>,
}

/// A stage without its `nop`s, and with what RSPL put in a delay slot before the branch again.
pub fn read(stage: &Segment, await_dma: u32) -> Parsed<Vec<Instruction>> {
    let mut code: Vec<Instruction> = Vec::new();
    let mut in_delay_slot = false;
    for (address, word) in isa::words(stage.offset, &stage.text) {
        let instruction = isa::Instruction::decode(word)
            .and_then(|code| Instruction::classify(code, address, await_dma))
            .ok_or_else(|| {
                let text = isa::disassemble(word, address);
                format!(
                    "stage {} holds `{text}`, which cannot be scheduled",
                    stage.name
                )
            })?;
        let is_branch = instruction.is_branch();
        if word != 0 {
            code.insert(code.len() - usize::from(in_delay_slot), instruction);
        }
        in_delay_slot = is_branch;
    }
    Ok(code)
}

/// Fails unless instructions that share the accumulator or a flag follow each other directly.
pub fn check_bundles(code: &[Instruction]) -> Parsed<()> {
    let is_parted = |[previous, next]: &&[Instruction; 2]| {
        next.continues(previous) && !(next.is_vector() && previous.is_vector())
    };
    match code.array_windows().find(is_parted) {
        Some([previous, next]) => Err(format!(
            "`{}` and `{}` stand where two vector instructions share a flag or the accumulator",
            previous.code.disassemble(0),
            next.code.disassemble(0)
        )),
        None => Ok(()),
    }
}

impl Instruction {
    /// `None` for an instruction whose effects the scheduler does not follow.
    fn classify(code: isa::Instruction, address: u32, await_dma: u32) -> Option<Self> {
        use Op::{Lfv, Lhv, Lrv, Ltv, Sfv, Shv, Srv, Stv, Swv, Vch, Vcl, Vcr};
        let bytes = |size: u8| code.offset()..code.offset() + i32::from(size);
        let kind = match code.op.form() {
            _ if [Lrv, Lhv, Lfv, Ltv, Srv, Shv, Sfv, Swv, Stv, Vcl, Vch, Vcr]
                .contains(&code.op) =>
            {
                return None;
            }
            Form::Registers | Form::Shift | Form::VariableShift => Kind::Scalar,
            Form::Signed | Form::Unsigned | Form::Upper => Kind::Scalar,
            Form::Vector(_) | Form::FromAccumulator => Kind::Vector,
            Form::Load(size) | Form::VectorLoad(size) => Kind::Load(bytes(size)),
            Form::Store(size) | Form::VectorStore(size) => Kind::Store(bytes(size)),
            Form::FromControl | Form::ToControl => Kind::Control,
            Form::BranchOnPair if code.target(address) == await_dma => Kind::Poll,
            Form::BranchOnPair | Form::JumpRegister => Kind::Branch,
            Form::Jump if code.op != Op::Jal => Kind::Branch,
            _ => return None,
        };
        Some(Self {
            code,
            kind,
            operands: code.operands(),
        })
    }

    pub fn is_vector(&self) -> bool {
        self.kind == Kind::Vector
    }

    pub fn is_branch(&self) -> bool {
        matches!(self.kind, Kind::Poll | Kind::Branch)
    }

    /// Whether it does more than write its registers.
    pub fn has_effect(&self) -> bool {
        !matches!(self.kind, Kind::Scalar | Kind::Vector | Kind::Load(_))
    }

    /// Whether it needs the accumulator, a carry or a comparison that `previous` leaves.
    pub fn continues(&self, previous: &Self) -> bool {
        use Op::*;
        matches!(previous.code.op, Vaddc | Vsubc)
            || matches!(
                self.code.op,
                Vmacf | Vmacu | Vmacq | Vmadl | Vmadm | Vmadn | Vmadh | Vsar | Vmrg
            )
    }

    /// The bytes of its vector that a partial load fills, a bit each.
    pub fn merged_bytes(&self) -> u32 {
        match &self.kind {
            Kind::Load(bytes) => ((1 << bytes.len()) - 1) << self.code.element(),
            _ => 0,
        }
    }

    /// The DMEM offset, if this loads a whole vector from a fixed place.
    pub fn constant(&self) -> Option<i32> {
        (self.code.op == Op::Lqv && self.code.rs() == 0).then(|| self.code.offset())
    }
}

//! When instructions issue.
//!
//! Two neighbours issue together if one is for the vector unit and the other is not, unless the
//! second touches a vector or flag register that the first writes. They wait, together, for their
//! sources, and a store cannot issue exactly two cycles after a load. A delay slot issues alone. A
//! taken branch costs one cycle more, and a target that is not 8-aligned issues alone too.

use crate::isa::{Form, Instruction, LOAD_LATENCY, Op, Role, VECTOR_LATENCY, VECTORS};

/// The vector registers, in a set that has a bit for each register.
const VECTOR_BANK: u64 = u64::MAX << VECTORS;

/// What the pipeline sees of an instruction, or of a pair.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    reads: u64,
    /// Leaves out the results of scalar arithmetic, which are ready at once.
    writes: u64,
    flags_read: u8,
    flags_written: u8,
    is_vector: bool,
    is_branch: bool,
    loads: bool,
    stores: bool,
}

impl Usage {
    pub fn of(instruction: Instruction) -> Self {
        let op = instruction.op;
        let named_flags = 1 << (instruction.rd() & 3);
        let (flags_read, flags_written) = match op.form() {
            Form::Vector(flags) => (flags, flags),
            Form::FromFlags => (named_flags, 0),
            Form::ToFlags => (0, named_flags),
            _ => (0, 0),
        };
        let (mut reads, mut writes) = (0, 0);
        for operand in instruction.operands() {
            let registers = match op {
                Op::Ltv | Op::Stv if operand.register >= VECTORS => 0xFF << (operand.register & !7),
                _ => 1 << operand.register & !1,
            };
            match operand.role {
                Role::Read => reads |= registers,
                _ if op.loads() || op.is_vector() => writes |= registers,
                _ => {}
            }
        }
        Self {
            reads,
            writes,
            flags_read,
            flags_written,
            is_vector: op.is_vector(),
            is_branch: op.is_branch() || op == Op::Break,
            loads: op.loads(),
            stores: op.stores(),
        }
    }

    #[inline(always)]
    pub fn with(self, other: Self) -> Self {
        Self {
            reads: self.reads | other.reads,
            writes: self.writes | other.writes,
            is_branch: other.is_branch,
            loads: self.loads | other.loads,
            stores: self.stores | other.stores,
            ..self
        }
    }
}

#[derive(Default)]
pub struct Pipeline {
    /// The cycle in which the last instruction issued.
    pub cycle: u64,
    /// The registers that cannot be read in the next cycle, in the one after, and in the third.
    unready: [u64; 3],
    /// Bit n is set if a load issued n cycles ago.
    loads: u8,
    issues_alone: bool,
}

// `Pipeline::issue` is written out for these.
const _: () = assert!(VECTOR_LATENCY == 4 && LOAD_LATENCY == 3);

impl Pipeline {
    #[inline(always)]
    pub fn can_pair(&self, first: Usage, second: Usage) -> bool {
        first.is_vector != second.is_vector
            && !self.issues_alone
            && !first.is_branch
            && first.writes & VECTOR_BANK & (second.reads | second.writes) == 0
            && first.flags_written & (second.flags_read | second.flags_written) == 0
    }

    #[inline(always)]
    pub fn issue(&mut self, usage: Usage) {
        while usage.reads & self.unready[0] != 0 || usage.stores && self.loads & 2 != 0 {
            self.tick();
        }
        self.tick();
        self.unready[0] |= usage.writes;
        self.unready[1] |= usage.writes;
        self.unready[2] = usage.writes & VECTOR_BANK;
        self.loads |= u8::from(usage.loads);
        self.issues_alone = usage.is_branch;
    }

    #[inline(always)]
    pub fn take_branch(&mut self, target: u32) {
        self.tick();
        self.issues_alone = target & 4 != 0;
    }

    #[inline(always)]
    fn tick(&mut self) {
        self.cycle += 1;
        self.unready = [self.unready[1], self.unready[2], 0];
        self.loads <<= 1;
    }
}

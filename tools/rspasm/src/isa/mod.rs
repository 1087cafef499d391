//! The RSP's instruction set, for the assembler, the disassembler, the scheduler and the model.

mod disassemble;
mod table;

pub use disassemble::disassemble;
pub use table::Op;
use table::{TABLE, fixed_bits};

/// Registers are numbered from 0 for scalars, and from this for vectors.
pub const VECTORS: usize = 32;

/// The scalar register that calls leave their return address in.
pub const RA: usize = 31;

/// The flag register of carries, as a bit in a set of flag registers.
pub const VCO: u8 = 1;
/// That of comparisons.
pub const VCC: u8 = 2;
/// That of the clip instructions' extension.
pub const VCE: u8 = 4;

/// The cycles from an instruction that writes a vector until another can read it.
pub const VECTOR_LATENCY: u32 = 4;
/// The same for a scalar that is loaded, or moved from a coprocessor. Any other takes one.
pub const LOAD_LATENCY: u32 = 3;

/// DMA_FULL clears before the earlier transfer's last bytes have moved: by about 10 cycles, as
/// libdragon reports from a console. Microcode keeps this many between the `mfc0` that finds it
/// clear and its first use of those bytes.
pub const DMA_TAIL_CYCLES: u32 = 16;
/// The coprocessor 0 register that says whether a transfer is waiting behind the running one.
pub const DMA_FULL: usize = 5;
/// The one that says whether any is running.
pub const DMA_BUSY: usize = 6;

/// The scalar registers' names, by number.
#[rustfmt::skip]
pub const SCALAR_NAMES: [&str; 32] = [
    "zero", "at", "v0", "v1", "a0", "a1", "a2", "a3", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "t7",
    "s0", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "t8", "t9", "k0", "k1", "gp", "sp", "fp", "ra",
];

/// The shape of an instruction's operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `rd, rs, rt`
    Registers,
    /// `rd, rt, amount`
    Shift,
    /// `rd, rt, rs`
    VariableShift,
    /// `rt, rs, immediate`, sign-extended.
    Signed,
    /// `rt, rs, immediate`, zero-extended.
    Unsigned,
    /// `rt, immediate`
    Upper,
    /// `rt, offset(rs)`, of this many bytes.
    Load(u8),
    /// `rt, offset(rs)`, of this many bytes.
    Store(u8),
    /// `target`
    Jump,
    /// `rs`
    JumpRegister,
    /// `rd, rs`
    CallRegister,
    /// `rs, rt, target`
    BranchOnPair,
    /// `rs, target`
    BranchOnSign,
    /// `break`
    Halt,
    /// `rt`, from a DMA, status or RDP register.
    FromControl,
    /// `rt`, to one.
    ToControl,
    /// `rt`, from two bytes of `vs`.
    FromVector,
    /// `rt`, to them.
    ToVector,
    /// `rt`, from a flag register.
    FromFlags,
    /// `rt`, to one.
    ToFlags,
    /// `vd, vs, vt[element]`, with the flag registers that the pipeline takes it to use.
    Vector(u8),
    /// `vd, vt[element]`, where the `vs` field shifts the operand up by 16.
    Round,
    /// `vd`
    FromAccumulator,
    /// `vd[lane], vt[element]`
    OneLane,
    /// No operands.
    VectorNop,
    /// `vt[element], offset, rs`, with the offset's unit in bytes.
    VectorLoad(u8),
    /// `vt[element], offset, rs`, with the offset's unit in bytes.
    VectorStore(u8),
}

impl Op {
    /// The operation with this mnemonic.
    pub fn named(name: &str) -> Option<Self> {
        TABLE.iter().find(|row| row.1 == name).map(|row| row.0)
    }

    /// Its mnemonic.
    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// The shape of its operands.
    #[inline]
    pub fn form(self) -> Form {
        TABLE[self as usize].2
    }

    /// The instruction that has these bits in its operand fields.
    pub fn with(self, operands: u32) -> Instruction {
        let word = TABLE[self as usize].3 | operands;
        Instruction { word, op: self }
    }

    /// Whether a delay slot follows it.
    pub fn is_branch(self) -> bool {
        use Form::*;
        matches!(
            self.form(),
            Jump | JumpRegister | CallRegister | BranchOnPair | BranchOnSign
        )
    }

    /// Whether the vector unit runs it. Vector loads, stores and moves are the scalar unit's.
    pub fn is_vector(self) -> bool {
        use Form::*;
        matches!(
            self.form(),
            Vector(_) | Round | FromAccumulator | OneLane | VectorNop
        )
    }

    /// Whether the pipeline treats it as a load. It treats a coprocessor move as a load and a store.
    pub fn loads(self) -> bool {
        self.moves() || matches!(self.form(), Form::Load(_) | Form::VectorLoad(_))
    }

    /// Whether the pipeline treats it as a store, which cannot issue two cycles after a load.
    pub fn stores(self) -> bool {
        self.moves() || matches!(self.form(), Form::Store(_) | Form::VectorStore(_))
    }

    fn moves(self) -> bool {
        use Form::*;
        matches!(
            self.form(),
            FromControl | ToControl | FromVector | ToVector | FromFlags | ToFlags
        )
    }
}

/// What an instruction does with a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Reads it.
    Read,
    /// Replaces it.
    Write,
    /// Replaces some of a vector's lanes.
    Merge,
}

/// A register field of an instruction.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    /// Counted as [`VECTORS`] says.
    pub register: usize,
    /// What happens to it.
    pub role: Role,
    shift: u32,
}

impl Operand {
    /// `word` with this field naming `register`.
    pub fn renamed(&self, word: u32, register: usize) -> u32 {
        word & !(31 << self.shift) | (register as u32 & 31) << self.shift
    }
}

// Where the register fields start. `vt` shares `rt`'s place, and `vs` shares `rd`'s.
const RS: u32 = 21;
const RT: u32 = 16;
const RD: u32 = 11;
const VD: u32 = 6;

/// Each word of `code`, with its address, given that of the first.
pub fn words(offset: u16, code: &[u8]) -> impl Iterator<Item = (u32, u32)> {
    let words = code.as_chunks().0.iter().copied().map(u32::from_be_bytes);
    (offset.into()..).step_by(4).zip(words)
}

/// A word that the RSP can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// All 32 bits.
    pub word: u32,
    /// What its fixed bits say.
    pub op: Op,
}

impl Instruction {
    /// The instruction that does nothing.
    pub const NOP: Self = Self {
        word: 0,
        op: Op::Sll,
    };

    /// `None` if `word` is no documented instruction.
    pub fn decode(word: u32) -> Option<Self> {
        let bits = fixed_bits(word);
        let row = TABLE.iter().find(|row| row.3 == bits)?;
        Some(Self { word, op: row.0 })
    }

    #[inline(always)]
    fn field(self, shift: u32) -> usize {
        (self.word >> shift & 31) as usize
    }

    /// The first source, or an address's base.
    #[inline(always)]
    pub fn rs(self) -> usize {
        self.field(RS)
    }

    /// The `rt` field, which is also `vt`.
    #[inline(always)]
    pub fn rt(self) -> usize {
        self.field(RT)
    }

    /// The `rd` field, which is also `vs` and a coprocessor's register.
    #[inline(always)]
    pub fn rd(self) -> usize {
        self.field(RD)
    }

    /// The `vd` field, which is also a shift's amount.
    #[inline(always)]
    pub fn vd(self) -> usize {
        self.field(VD)
    }

    /// Which lanes of `vt` a vector operation takes.
    #[inline(always)]
    pub fn broadcast(self) -> usize {
        self.field(RS) & 15
    }

    /// Where in its vector a load, store or move starts.
    #[inline(always)]
    pub fn element(self) -> usize {
        self.field(7) & 15
    }

    /// The immediate, sign-extended; for a load or store, the offset in bytes.
    #[inline]
    pub fn offset(self) -> i32 {
        match self.op.form() {
            Form::VectorLoad(unit) | Form::VectorStore(unit) => {
                ((self.word << 25) as i32 >> 25) * i32::from(unit)
            }
            _ => i32::from(self.word as i16),
        }
    }

    /// Where in IMEM a jump or branch at `address` goes.
    #[inline]
    pub fn target(self, address: u32) -> u32 {
        0xFFC
            & match self.op.form() {
                Form::Jump => self.word << 2,
                _ => address.wrapping_add_signed(4 + 4 * self.offset()),
            }
    }

    /// This jump or branch, placed at `address` and going to `target`.
    #[must_use]
    pub fn aimed(self, address: u32, target: u32) -> Self {
        self.op.with(match self.op.form() {
            Form::Jump => target >> 2 & 0x03FF_FFFF,
            _ => self.word & !0xFFFF | target.wrapping_sub(address + 4) >> 2 & 0xFFFF,
        })
    }

    /// Its register fields, those that it reads first. An address's base is the very first.
    pub fn operands(self) -> Vec<Operand> {
        use Form::*;
        use Role::{Merge, Read, Write};
        let operand = |bank, shift, role| Operand {
            register: bank + self.field(shift),
            role,
            shift,
        };
        let scalar = |shift, role| operand(0, shift, role);
        let vector = |shift, role| operand(VECTORS, shift, role);
        match self.op.form() {
            Registers | VariableShift => {
                vec![scalar(RS, Read), scalar(RT, Read), scalar(RD, Write)]
            }
            Shift => vec![scalar(RT, Read), scalar(RD, Write)],
            Signed | Unsigned | Load(_) => vec![scalar(RS, Read), scalar(RT, Write)],
            Upper | FromControl | FromFlags => vec![scalar(RT, Write)],
            Store(_) | BranchOnPair => vec![scalar(RS, Read), scalar(RT, Read)],
            JumpRegister | BranchOnSign => vec![scalar(RS, Read)],
            CallRegister => vec![scalar(RS, Read), scalar(RD, Write)],
            Jump | Halt | VectorNop => vec![],
            ToControl | ToFlags => vec![scalar(RT, Read)],
            FromVector => vec![vector(RD, Read), scalar(RT, Write)],
            ToVector => vec![scalar(RT, Read), vector(RD, Merge)],
            Vector(_) => vec![vector(RD, Read), vector(RT, Read), vector(VD, Write)],
            Round => vec![vector(RT, Read), vector(VD, Write)],
            FromAccumulator => vec![vector(VD, Write)],
            OneLane => vec![vector(RT, Read), vector(VD, Merge)],
            VectorLoad(_) => {
                let fills = matches!(self.op, Op::Lqv | Op::Lpv | Op::Luv | Op::Lhv);
                let role = if fills { Write } else { Merge };
                vec![scalar(RS, Read), vector(RT, role)]
            }
            VectorStore(_) => vec![scalar(RS, Read), vector(RT, Read)],
        }
    }
}

//! What the scheduler needs to know of an RSP instruction.

use std::ops::Range;

/// Registers are numbered 0 to 31 for scalars and 32 to 63 for vectors.
pub const VECTORS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Read,
    Write,
    /// A load into some of a vector's lanes.
    Merge,
}

/// A register field of the instruction word.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub register: usize,
    pub role: Role,
    shift: u32,
}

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
    pub word: u32,
    pub kind: Kind,
    pub operands: Vec<Operand>,
}

impl Operand {
    /// `word` with this field naming `register`.
    pub fn renamed(&self, word: u32, register: usize) -> u32 {
        word & !(31 << self.shift) | (register as u32 & 31) << self.shift
    }
}

impl Instruction {
    /// Decodes `word`, which was assembled for `address`. Panics on what no stage may hold.
    pub fn decode(word: u32, address: u32, await_dma: u32) -> Self {
        use Role::{Merge, Read, Write};
        let field = |bank, shift: u32, role| Operand {
            register: bank + (word >> shift & 31) as usize,
            role,
            shift,
        };
        let scalar = |shift, role| field(0, shift, role);
        let vector = |shift, role| field(VECTORS, shift, role);
        let immediate = i32::from(word as i16);
        let scalar_bytes = immediate..immediate + 1 + (word >> 26 & 3) as i32;
        let size_code = word >> 11 & 31;
        let size = if size_code <= 4 { 1 << size_code } else { 8 };
        let offset = ((word << 25) as i32 >> 25) * size;

        let (kind, operands) = match (word >> 26, word & 63) {
            (0, 0 | 2 | 3) => (Kind::Scalar, vec![scalar(16, Read), scalar(11, Write)]),
            (0, 0x20..=0x2B) => (
                Kind::Scalar,
                vec![scalar(21, Read), scalar(16, Read), scalar(11, Write)],
            ),
            (2, _) => (Kind::Branch, vec![]),
            (4 | 5, _) => {
                let target = address.wrapping_add_signed(4 + 4 * immediate);
                let polls = (target ^ await_dma) & 0xFFF == 0;
                (
                    if polls { Kind::Poll } else { Kind::Branch },
                    vec![scalar(21, Read), scalar(16, Read)],
                )
            }
            (8..=15, _) => (Kind::Scalar, vec![scalar(21, Read), scalar(16, Write)]),
            (0x10, _) if word >> 21 & 31 == 0 => (Kind::Control, vec![scalar(16, Write)]),
            (0x10, _) => (Kind::Control, vec![scalar(16, Read)]),
            (0x12, 0x1D) if word >> 25 & 1 == 1 => (Kind::Vector, vec![vector(6, Write)]),
            (0x12, 0..=0x2D) if word >> 25 & 1 == 1 => (
                Kind::Vector,
                vec![vector(11, Read), vector(16, Read), vector(6, Write)],
            ),
            (0x20..=0x25, _) => (
                Kind::Load(scalar_bytes),
                vec![scalar(21, Read), scalar(16, Write)],
            ),
            (0x28..=0x2B, _) => (
                Kind::Store(scalar_bytes),
                vec![scalar(21, Read), scalar(16, Read)],
            ),
            (0x32, _) if size_code <= 7 => {
                let role = if size_code < 4 { Merge } else { Write };
                (
                    Kind::Load(offset..offset + size),
                    vec![scalar(21, Read), vector(16, role)],
                )
            }
            (0x3A, _) if size_code <= 7 => (
                Kind::Store(offset..offset + size),
                vec![scalar(21, Read), vector(16, Read)],
            ),
            _ => panic!("a stage holds {word:08x}, which the scheduler does not know"),
        };
        Self {
            word,
            kind,
            operands,
        }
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
        const ADD_AND_SUBTRACT_WITH_CARRY: Range<u32> = 0x14..0x16;
        let leaves_carry =
            previous.is_vector() && ADD_AND_SUBTRACT_WITH_CARRY.contains(&(previous.word & 63));
        // The multiply-accumulates, vsar and vmrg.
        let reads_state = self.is_vector() && matches!(self.word & 63, 0x08..=0x0F | 0x1D | 0x27);
        let continues = leaves_carry || reads_state;
        assert!(
            !continues || self.is_vector() && previous.is_vector(),
            "{:08x} and {:08x} stand where two vector instructions share a flag or the accumulator",
            previous.word,
            self.word
        );
        continues
    }

    /// The bytes of its vector that a [`Role::Merge`] load fills, a bit each.
    pub fn merged_bytes(&self) -> u32 {
        match &self.kind {
            Kind::Load(bytes) => ((1 << bytes.len()) - 1) << (self.word >> 7 & 15),
            _ => 0,
        }
    }

    /// The DMEM offset, if this loads a whole vector from a fixed place.
    pub fn constant(&self) -> Option<i32> {
        match (&self.kind, self.operands.first()) {
            (Kind::Load(bytes), Some(base)) if bytes.len() == 16 && base.register == 0 => {
                Some(bytes.start)
            }
            _ => None,
        }
    }
}

//! As much of the MIPS encoding as finding and mending faults takes.

const SPECIAL: u32 = 0x00;
const REGIMM: u32 = 0x01;
const J: u32 = 0x02;
const JAL: u32 = 0x03;
const COP0: u32 = 0x10;
const COP1: u32 = 0x11;
const COP1_BRANCH: u32 = 0x08;
const CACHE: u32 = 0x2F;
const RETURN_ADDRESS: u32 = 31;

/// Where execution goes after a delay slot has run.
pub enum Transfer {
    Always(u32),
    Conditional(u32),
    Indirect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction(pub u32);

impl Instruction {
    pub const NOP: Self = Self(0);
    /// `break 0x364`, with which a linker script marks words that are free for new code.
    pub const FREE: Self = Self(0x0364_000D);

    pub fn jump(target: u32) -> Self {
        Self(J << 26 | target >> 2 & 0x03FF_FFFF)
    }

    /// Whether this branch or jump counts its target from its own place.
    pub fn is_relative(self) -> bool {
        !matches!(self.opcode(), SPECIAL | J | JAL)
    }

    /// This relative branch, leading `words` past its delay slot.
    pub fn with_offset(self, words: u16) -> Self {
        Self(self.0 & !0xFFFF | u32::from(words))
    }

    fn opcode(self) -> u32 {
        self.0 >> 26
    }

    fn rs(self) -> u32 {
        self.0 >> 21 & 31
    }

    fn rt(self) -> u32 {
        self.0 >> 16 & 31
    }

    fn rd(self) -> u32 {
        self.0 >> 11 & 31
    }

    fn function(self) -> u32 {
        self.0 & 63
    }

    /// The function field, if this is single- or double-precision arithmetic.
    fn float_function(self) -> Option<u32> {
        (self.opcode() == COP1 && matches!(self.rs(), 0x10 | 0x11)).then(|| self.function())
    }

    pub fn is_float_multiply(self) -> bool {
        self.float_function() == Some(0x02)
    }

    pub fn is_multiply(self) -> bool {
        // mult, multu, dmult, dmultu
        let integer = matches!(self.function(), 0x18 | 0x19 | 0x1C | 0x1D);
        self.opcode() == SPECIAL && integer || self.is_float_multiply()
    }

    /// `mfhi` or `mflo`.
    pub fn reads_hi_lo(self) -> bool {
        self.opcode() == SPECIAL && matches!(self.function(), 0x10 | 0x12)
    }

    /// An integer multiply or divide, `mthi` or `mtlo`.
    pub fn writes_hi_lo(self) -> bool {
        self.opcode() == SPECIAL && matches!(self.function(), 0x11 | 0x13 | 0x18..=0x1F)
    }

    /// Whether some instructions must keep their distance after this one.
    pub fn starts_hazard(self) -> bool {
        self.is_float_multiply() || self.reads_hi_lo()
    }

    /// Whether this is arithmetic, a load or a store, which does the same in any place.
    pub fn is_ordinary(self) -> bool {
        // syscall, break and the conditional traps
        let traps =
            self.opcode() == SPECIAL && matches!(self.function(), 0x0C | 0x0D | 0x30..=0x37);
        !traps && !matches!(self.opcode(), REGIMM | COP0 | CACHE) && self.transfer(0).is_none()
    }

    /// Whether this starts a hazard in the delay slot of `jump`, and could as well run before it.
    pub fn can_leave_slot_of(self, jump: Self) -> bool {
        let is_unrelated = ![jump.rs(), RETURN_ADDRESS].contains(&self.rd());
        self.is_float_multiply() || self.reads_hi_lo() && is_unrelated
    }

    pub fn is_after_mips3(self) -> bool {
        match (self.opcode(), self.float_function()) {
            // movf, movt, movz, movn
            (SPECIAL, _) => matches!(self.function(), 0x01 | 0x0A | 0x0B),
            // conditional moves, recip, rsqrt
            (_, Some(0x11..=0x16)) => true,
            // a comparison into, or a branch on, a condition code other than 0
            (_, Some(0x30..)) => self.0 >> 8 & 7 != 0,
            (COP1, None) => self.rs() == COP1_BRANCH && self.rt() >> 2 != 0,
            // COP1X, SPECIAL2, SPECIAL3, pref
            (opcode, _) => matches!(opcode, 0x13 | 0x1C | 0x1F | 0x33),
        }
    }

    /// What this instruction does as a branch or jump whose delay slot is at `slot`.
    pub fn transfer(self, slot: u32) -> Option<Transfer> {
        use Transfer::{Always, Conditional, Indirect};
        let target = slot.wrapping_add_signed(4 * i32::from(self.0 as i16));
        // A "likely" branch runs its delay slot only when it is taken.
        let branch = |likely| if likely { Always } else { Conditional }(target);
        match self.opcode() {
            SPECIAL if matches!(self.function(), 0x08 | 0x09) => Some(Indirect),
            REGIMM if matches!(self.rt(), 0x00..=0x03 | 0x10..=0x13) => {
                Some(branch(self.rt() & 2 != 0))
            }
            J | JAL => Some(Always(slot & 0xF000_0000 | (self.0 & 0x03FF_FFFF) << 2)),
            0x04 if self.rs() == self.rt() => Some(Always(target)),
            0x04..=0x07 => Some(branch(false)),
            0x14..=0x17 => Some(branch(true)),
            COP1 if self.rs() == COP1_BRANCH => Some(branch(self.rt() & 2 != 0)),
            _ => None,
        }
    }
}

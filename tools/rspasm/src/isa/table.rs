//! Every instruction of the RSP: its name, the shape of its operands and its fixed bits.

use super::Form::{self, *};
use super::{VCC, VCE, VCO};

const fn primary(opcode: u32) -> u32 {
    opcode << 26
}

const fn special(function: u32) -> u32 {
    function
}

const fn regimm(condition: u32) -> u32 {
    primary(1) | condition << 16
}

const fn coprocessor(number: u32, direction: u32) -> u32 {
    primary(0x10 + number) | direction << 21
}

const fn vector(function: u32) -> u32 {
    coprocessor(2, 16) | function
}

const fn lwc2(function: u32) -> u32 {
    primary(0x32) | function << 11
}

const fn swc2(function: u32) -> u32 {
    primary(0x3A) | function << 11
}

/// The bits of `word` that say which instruction it is.
pub(super) fn fixed_bits(word: u32) -> u32 {
    let selector = match word >> 26 {
        0 => 63,
        1 => 31 << 16,
        0x12 if word & 1 << 25 != 0 => 1 << 25 | 63,
        0x10 | 0x12 => 31 << 21,
        0x32 | 0x3A => 31 << 11,
        _ => 0,
    };
    word & (primary(63) | selector)
}

macro_rules! operations {
    ($($op:ident $name:literal $form:expr, $bits:expr;)*) => {
        /// An instruction without its operands.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Op {
            $(#[doc = concat!("`", $name, "`")] $op,)*
        }

        /// In the order of [`Op`].
        pub(super) static TABLE: &[(Op, &str, Form, u32)] = &[$((Op::$op, $name, $form, $bits),)*];
    };
}

operations! {
    Sll "sll" Shift, special(0x00);
    Srl "srl" Shift, special(0x02);
    Sra "sra" Shift, special(0x03);
    Sllv "sllv" VariableShift, special(0x04);
    Srlv "srlv" VariableShift, special(0x06);
    Srav "srav" VariableShift, special(0x07);
    Jr "jr" JumpRegister, special(0x08);
    Jalr "jalr" CallRegister, special(0x09);
    Break "break" Halt, special(0x0D);
    Add "add" Registers, special(0x20);
    Addu "addu" Registers, special(0x21);
    Sub "sub" Registers, special(0x22);
    Subu "subu" Registers, special(0x23);
    And "and" Registers, special(0x24);
    Or "or" Registers, special(0x25);
    Xor "xor" Registers, special(0x26);
    Nor "nor" Registers, special(0x27);
    Slt "slt" Registers, special(0x2A);
    Sltu "sltu" Registers, special(0x2B);

    Bltz "bltz" BranchOnSign, regimm(0);
    Bgez "bgez" BranchOnSign, regimm(1);
    Bltzal "bltzal" BranchOnSign, regimm(16);
    Bgezal "bgezal" BranchOnSign, regimm(17);
    J "j" Jump, primary(0x02);
    Jal "jal" Jump, primary(0x03);
    Beq "beq" BranchOnPair, primary(0x04);
    Bne "bne" BranchOnPair, primary(0x05);
    Blez "blez" BranchOnSign, primary(0x06);
    Bgtz "bgtz" BranchOnSign, primary(0x07);

    Addi "addi" Signed, primary(0x08);
    Addiu "addiu" Signed, primary(0x09);
    Slti "slti" Signed, primary(0x0A);
    Sltiu "sltiu" Signed, primary(0x0B);
    Andi "andi" Unsigned, primary(0x0C);
    Ori "ori" Unsigned, primary(0x0D);
    Xori "xori" Unsigned, primary(0x0E);
    Lui "lui" Upper, primary(0x0F);

    Lb "lb" Load(1), primary(0x20);
    Lh "lh" Load(2), primary(0x21);
    Lw "lw" Load(4), primary(0x23);
    Lbu "lbu" Load(1), primary(0x24);
    Lhu "lhu" Load(2), primary(0x25);
    Sb "sb" Store(1), primary(0x28);
    Sh "sh" Store(2), primary(0x29);
    Sw "sw" Store(4), primary(0x2B);

    Mfc0 "mfc0" FromControl, coprocessor(0, 0);
    Mtc0 "mtc0" ToControl, coprocessor(0, 4);
    Mfc2 "mfc2" FromVector, coprocessor(2, 0);
    Cfc2 "cfc2" FromFlags, coprocessor(2, 2);
    Mtc2 "mtc2" ToVector, coprocessor(2, 4);
    Ctc2 "ctc2" ToFlags, coprocessor(2, 6);

    Vmulf "vmulf" Vector(0), vector(0x00);
    Vmulu "vmulu" Vector(0), vector(0x01);
    Vrndp "vrndp" Round, vector(0x02);
    Vmulq "vmulq" Vector(0), vector(0x03);
    Vmudl "vmudl" Vector(0), vector(0x04);
    Vmudm "vmudm" Vector(0), vector(0x05);
    Vmudn "vmudn" Vector(0), vector(0x06);
    Vmudh "vmudh" Vector(0), vector(0x07);
    Vmacf "vmacf" Vector(0), vector(0x08);
    Vmacu "vmacu" Vector(0), vector(0x09);
    Vrndn "vrndn" Round, vector(0x0A);
    Vmacq "vmacq" FromAccumulator, vector(0x0B);
    Vmadl "vmadl" Vector(0), vector(0x0C);
    Vmadm "vmadm" Vector(0), vector(0x0D);
    Vmadn "vmadn" Vector(0), vector(0x0E);
    Vmadh "vmadh" Vector(0), vector(0x0F);
    Vadd "vadd" Vector(VCO), vector(0x10);
    Vsub "vsub" Vector(VCO), vector(0x11);
    Vabs "vabs" Vector(VCO), vector(0x13);
    Vaddc "vaddc" Vector(VCO), vector(0x14);
    Vsubc "vsubc" Vector(VCO), vector(0x15);
    Vsar "vsar" FromAccumulator, vector(0x1D);
    Vlt "vlt" Vector(VCO | VCC), vector(0x20);
    Veq "veq" Vector(VCO | VCC), vector(0x21);
    Vne "vne" Vector(VCO | VCC), vector(0x22);
    Vge "vge" Vector(VCO | VCC), vector(0x23);
    Vcl "vcl" Vector(VCO | VCC | VCE), vector(0x24);
    Vch "vch" Vector(VCO | VCC | VCE), vector(0x25);
    Vcr "vcr" Vector(VCO | VCC | VCE), vector(0x26);
    Vmrg "vmrg" Vector(VCO | VCC), vector(0x27);
    Vand "vand" Vector(0), vector(0x28);
    Vnand "vnand" Vector(0), vector(0x29);
    Vor "vor" Vector(0), vector(0x2A);
    Vnor "vnor" Vector(0), vector(0x2B);
    Vxor "vxor" Vector(0), vector(0x2C);
    Vnxor "vnxor" Vector(0), vector(0x2D);
    Vrcp "vrcp" OneLane, vector(0x30);
    Vrcpl "vrcpl" OneLane, vector(0x31);
    Vrcph "vrcph" OneLane, vector(0x32);
    Vmov "vmov" OneLane, vector(0x33);
    Vrsq "vrsq" OneLane, vector(0x34);
    Vrsql "vrsql" OneLane, vector(0x35);
    Vrsqh "vrsqh" OneLane, vector(0x36);
    Vnop "vnop" VectorNop, vector(0x37);

    Lbv "lbv" VectorLoad(1), lwc2(0);
    Lsv "lsv" VectorLoad(2), lwc2(1);
    Llv "llv" VectorLoad(4), lwc2(2);
    Ldv "ldv" VectorLoad(8), lwc2(3);
    Lqv "lqv" VectorLoad(16), lwc2(4);
    Lrv "lrv" VectorLoad(16), lwc2(5);
    Lpv "lpv" VectorLoad(8), lwc2(6);
    Luv "luv" VectorLoad(8), lwc2(7);
    Lhv "lhv" VectorLoad(16), lwc2(8);
    Lfv "lfv" VectorLoad(16), lwc2(9);
    Ltv "ltv" VectorLoad(16), lwc2(11);
    Sbv "sbv" VectorStore(1), swc2(0);
    Ssv "ssv" VectorStore(2), swc2(1);
    Slv "slv" VectorStore(4), swc2(2);
    Sdv "sdv" VectorStore(8), swc2(3);
    Sqv "sqv" VectorStore(16), swc2(4);
    Srv "srv" VectorStore(16), swc2(5);
    Spv "spv" VectorStore(8), swc2(6);
    Suv "suv" VectorStore(8), swc2(7);
    Shv "shv" VectorStore(16), swc2(8);
    Sfv "sfv" VectorStore(16), swc2(9);
    Swv "swv" VectorStore(16), swc2(10);
    Stv "stv" VectorStore(16), swc2(11);
}

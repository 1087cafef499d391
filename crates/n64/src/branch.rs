//! Where a branch goes, for resuming after a trap in its delay slot.

/// The address after the branch at `pc` and its delay slot, or `None` if it is no branch.
/// A link register has been written already.
pub(crate) fn destination(
    instruction: u32,
    pc: u32,
    registers: &[u64; 32],
    fpu_condition: bool,
) -> Option<u32> {
    let (rs, rt) = (instruction >> 21 & 31, instruction >> 16 & 31);
    let [a, b] = [rs, rt].map(|index| registers[index as usize] as i64);
    let slot = pc.wrapping_add(4);
    // The "likely" forms, 16 higher, differ only when the delay slot does not run.
    let taken = match instruction >> 26 {
        0 if matches!(instruction & 63, 8 | 9) => return Some(a as u32),
        2 | 3 => return Some(slot & 0xF000_0000 | (instruction & 0x03FF_FFFF) << 2),
        1 if rt & 0b1100 == 0 => (a >= 0) == (rt & 1 == 1),
        4 | 20 => a == b,
        5 | 21 => a != b,
        6 | 22 => a <= 0,
        7 | 23 => a > 0,
        17 if rs == 8 => fpu_condition == (rt & 1 == 1),
        _ => return None,
    };
    Some(slot.wrapping_add_signed(if taken {
        i32::from(instruction as i16) << 2
    } else {
        4
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_branch_is_followed() {
        let mut registers = [0; 32];
        (registers[16], registers[31]) = (-5_i64 as u64, 0xFFFF_FFFF_8000_2000);
        for (instruction, expected) in [
            (0x03E0_0008, Some(0x8000_2000)), // jr ra
            (0x0C00_0100, Some(0x8000_0400)), // jal
            (0x1200_FFFE, Some(0x8000_1008)), // beqz s0
            (0x1600_FFFE, Some(0x8000_0FFC)), // bnez s0
            (0x0600_0003, Some(0x8000_1010)), // bltz s0
            (0x0601_0003, Some(0x8000_1008)), // bgez s0
            (0x1A00_0003, Some(0x8000_1010)), // blez s0
            (0x1E00_0003, Some(0x8000_1008)), // bgtz s0
            (0x4501_0003, Some(0x8000_1010)), // bc1t
            (0x4500_0003, Some(0x8000_1008)), // bc1f
            (0x0000_0000, None),
        ] {
            assert_eq!(
                destination(instruction, 0x8000_1000, &registers, true),
                expected,
                "{instruction:08x}"
            );
        }
    }
}

//! Parting the multiplies that LLVM leaves back to back.
//!
//! Its fix for the VR4300's erratum misses integer multiplies, delay slots and the ends of blocks.
//! Linked code cannot grow, so two instructions give way to a jump and run in a stub elsewhere.

use std::collections::HashSet;
use std::ops::Range;

use super::instruction::{Instruction, Transfer};
use super::scan::{Code, Fault};

/// Mends what it can with stubs in `room`. `pointers` holds every address that a jump table names.
pub fn mend(code: &mut Code, mut room: Range<u32>, pointers: impl Iterator<Item = u32>) {
    let targets = code
        .addresses()
        .filter_map(|address| match code.transfer_at(address)? {
            Transfer::Always(target) | Transfer::Conditional(target) => Some(target),
            Transfer::Indirect => None,
        });
    let mut entries: HashSet<u32> = targets.chain(pointers).collect();

    for (multiply, _) in code.faults() {
        // An earlier stub may have taken this one along.
        if code.fault_at(multiply) != Some(Fault::MultiplyErratum) {
            continue;
        }
        let starts = if code.transfer_at(multiply - 4).is_some() {
            &[multiply - 4][..]
        } else {
            &[multiply, multiply - 4, multiply + 4]
        };
        // The pair must be entered only at its start, and a delay slot stays with its branch.
        let movable = starts.iter().filter(|&&start| {
            !entries.contains(&(start + 4)) && code.transfer_at(start - 4).is_none()
        });
        let found = movable
            .copied()
            .find_map(|start| Some((start, stub(code, start)?)));
        if let Some((start, stub)) = found.filter(|(_, stub)| 4 * stub.len() <= room.len()) {
            code.write(room.start, &stub);
            code.write(start, &[Instruction::jump(room.start), Instruction::NOP]);
            entries.extend([start + 8, start + 12]);
            room.start += 4 * stub.len() as u32;
        }
    }
}

/// Code that can be anywhere and does what the two instructions at `start` do.
fn stub(code: &Code, start: u32) -> Option<Vec<Instruction>> {
    let jump = |target| [Instruction::jump(target), Instruction::NOP];
    let mut stub = Vec::new();
    for address in [start, start + 4] {
        let instruction = code.at(address)?;
        let Some(transfer) = code.transfer_at(address) else {
            if stub
                .last()
                .is_some_and(|last: &Instruction| last.is_float_multiply())
            {
                stub.push(Instruction::NOP);
            }
            stub.push(instruction);
            continue;
        };
        let slot = code.at(address + 4)?;
        let onward = jump(address + 8);
        match transfer {
            // A branch may not reach back from the stub, so it picks one of two jumps.
            Transfer::Always(target) | Transfer::Conditional(target)
                if instruction.is_relative() =>
            {
                stub.extend([[instruction.with_offset(3), slot], onward, jump(target)].concat());
            }
            // A multiply cannot change where a jump goes, so it may come first.
            _ if slot.is_float_multiply() => {
                stub.extend(
                    [Instruction::NOP, slot, instruction, Instruction::NOP]
                        .into_iter()
                        .chain(onward),
                );
            }
            _ => stub.extend([[instruction, slot], onward].concat()),
        }
        return Some(stub);
    }
    stub.extend(jump(start + 8));
    Some(stub)
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: u32 = 0x8000_0400;
    const LENGTH: u32 = 12;
    const ROOM: Range<u32> = 0x8010_0000..0x8010_0400;
    const RETURN: Instruction = Instruction(0x03E0_0008);

    /// Multiplies, additions, branches and jumps, each marked with its index, and a return.
    fn random_program(random: &mut fastrand::Rng) -> Code {
        let (mul_s, multu, add_s) = (0x4600_0002, 0x0000_0019, 0x4600_0000);
        let (bne, bnel) = (0x1485_0000, 0x5485_0000);
        let mut is_branch = [false; LENGTH as usize];
        for index in 0..is_branch.len() - 3 {
            is_branch[index] = random.u8(..5) == 0 && !is_branch[index.saturating_sub(1)];
        }
        let targets: Vec<u32> = (0..LENGTH - 1)
            .filter(|&index| index == 0 || !is_branch[index as usize - 1])
            .collect();
        let mut words: Vec<Instruction> = (0..LENGTH)
            .map(|index| {
                let target = targets[random.usize(..targets.len())];
                let offset = target.wrapping_sub(index + 1) as u16;
                match (is_branch[index as usize], random.usize(..4)) {
                    (true, 0) => Instruction::jump(START + 4 * target),
                    (true, 1) => Instruction(bnel).with_offset(offset),
                    (true, _) => Instruction(bne).with_offset(offset),
                    (false, kind) => Instruction([mul_s, mul_s, multu, add_s][kind] | index << 16),
                }
            })
            .collect();
        words[LENGTH as usize - 2] = RETURN;
        Code(vec![
            (START, words),
            (ROOM.start, vec![Instruction::NOP; ROOM.len() / 4]),
        ])
    }

    /// The arithmetic that runs when `seed` decides the branches.
    fn trace(code: &Code, seed: u64) -> Vec<Instruction> {
        let mut decisions = fastrand::Rng::with_seed(seed);
        let mut done = Vec::new();
        let mut address = START;
        while done.len() < 40 {
            let instruction = code.at(address).unwrap();
            let Some(transfer) = code.transfer_at(address) else {
                done.extend((instruction != Instruction::NOP).then_some(instruction));
                address += 4;
                continue;
            };
            let taken = !instruction.is_relative() || decisions.bool();
            let slot = code
                .at(address + 4)
                .filter(|&slot| slot != Instruction::NOP);
            done.extend(slot.filter(|_| taken || matches!(transfer, Transfer::Conditional(_))));
            address = match transfer {
                Transfer::Indirect => break,
                Transfer::Always(target) | Transfer::Conditional(target) if taken => target,
                _ => address + 8,
            };
        }
        done
    }

    #[test]
    fn mended_code_does_the_same_work_and_is_rarely_left_with_a_fault() {
        let mut random = fastrand::Rng::with_seed(4300);
        let (mut before, mut after) = (0, 0);
        for _ in 0..2000 {
            let original = random_program(&mut random);
            let mut mended = original.clone();
            mend(&mut mended, ROOM, std::iter::empty());
            for seed in 0..4 {
                assert_eq!(
                    trace(&mended, seed),
                    trace(&original, seed),
                    "{:08x?}",
                    original.0[0]
                );
            }
            before += original.faults().len();
            after += mended.faults().len();
        }
        assert!(
            before > 4000 && after < before / 10,
            "{after} of {before} are left"
        );
    }

    #[test]
    fn nothing_moves_without_room_or_where_a_jump_table_leads() {
        let words = [0, 0x4600_0002, 0x4600_0002, 0].map(Instruction).to_vec();
        let original = Code(vec![
            (START, words),
            (ROOM.start, vec![Instruction::NOP; 8]),
        ]);
        let table = [START + 4, START + 8, START + 12];
        for (room, pointers, faults) in [(ROOM, 2, 0), (ROOM, 3, 1), (0..0, 0, 1)] {
            let mut code = original.clone();
            mend(&mut code, room, table.into_iter().take(pointers));
            assert_eq!(code.faults().len(), faults);
        }
    }
}

//! Parting the instructions that LLVM leaves too close for a VR4300.
//!
//! A multiply must not directly follow a floating-point one, and two instructions must lie between
//! `mfhi` or `mflo` and the next multiply or divide. The cure is a `nop` or two, but linked code
//! cannot grow. So we pad a stretch of straight-line code where it stands, and what no longer fits
//! runs in a stub elsewhere:
//!
//! ```text
//!     before        after         the stub
//!     mflo a        mflo a        mflo b
//!     mult c, d     nop           nop
//!     mflo b        j stub        j back
//!     mult e, f     mult c, d     mult e, f
//! ```
//!
//! Where a branch is in the way, two instructions give way to a jump, and run in the stub. Each stub
//! takes the nearest free words, so that one in a hot loop does not evict the loop from the cache.

use std::collections::HashSet;
use std::ops::Range;

use super::instruction::{Instruction, Transfer};
use super::scan::{Code, Fault};

const NOP: Instruction = Instruction::NOP;

/// Mends what it can. `pointers` holds every address that a jump table or a symbol names.
pub fn mend(code: &mut Code, pointers: impl Iterator<Item = u32>) {
    let targets = code
        .addresses()
        .filter_map(|address| match code.transfer_at(address)? {
            Transfer::Always(target) | Transfer::Conditional(target) => Some(target),
            Transfer::Indirect => None,
        });
    let mut mender = Mender {
        entries: targets.chain(pointers).collect(),
        rooms: rooms(code),
        code,
    };
    for (address, _) in mender.code.faults() {
        // An earlier stub may have taken this one along.
        if mender.has_hazard(address) && mender.pad_stretch(address).is_none() {
            mender.divert_pair(address);
        }
    }
}

/// The runs of free words.
fn rooms(code: &Code) -> Vec<Range<u32>> {
    let mut rooms: Vec<Range<u32>> = Vec::new();
    for address in code
        .addresses()
        .filter(|&at| code.at(at) == Some(Instruction::FREE))
    {
        match rooms.last_mut() {
            Some(room) if room.end == address => room.end += 4,
            _ => rooms.push(address..address + 4),
        }
    }
    rooms
}

struct Mender<'a> {
    code: &'a mut Code,
    /// Where execution can arrive from elsewhere. What stands at one must not shift.
    entries: HashSet<u32>,
    rooms: Vec<Range<u32>>,
}

impl Mender<'_> {
    fn has_hazard(&self, address: u32) -> bool {
        self.code
            .fault_at(address)
            .is_some_and(|fault| fault != Fault::AfterMips3)
    }

    fn is_delay_slot(&self, address: u32) -> bool {
        self.code.transfer_at(address - 4).is_some()
    }

    /// Pads the straight-line code from `start` to the last hazard in it.
    fn pad_stretch(&mut self, start: u32) -> Option<()> {
        let ordinary = |address| self.code.at(address).filter(|word| word.is_ordinary());
        let mut stretch: Vec<Instruction> = (start..)
            .step_by(4)
            .take_while(|address| *address == start || !self.entries.contains(address))
            .map_while(ordinary)
            .collect();
        let address_of = |index: usize| start + 4 * index as u32;
        let last_hazard = (0..stretch.len()).rfind(|&index| self.has_hazard(address_of(index)))?;
        stretch.truncate(last_hazard + 2);
        if stretch.len() < 2 || self.is_delay_slot(start) {
            return None;
        }

        // `path` is in the order of execution. Both jumps count towards the distances.
        let (jump_out, end) = (stretch.len() - 2, address_of(stretch.len()));
        let mut path = Vec::new();
        let mut rest = &stretch[..];
        while let [next, later @ ..] = rest {
            if path.len() == jump_out {
                // It is aimed below, when the stub has its place.
                path.push(Instruction::jump(0));
            } else if path.len() > jump_out + 1 && later.is_empty() && !next.starts_hazard() {
                break;
            } else if is_too_soon(&path, *next) {
                path.push(NOP);
            } else {
                path.push(*next);
                rest = later;
            }
        }
        let slot = rest.first().copied().unwrap_or(NOP);
        if path.last().is_some_and(|last| last.reads_hi_lo()) && slot.writes_hi_lo() {
            path.push(NOP);
        }
        path.extend([Instruction::jump(end), slot]);

        let stub = self.place(&path[stretch.len()..], start)?;
        path[jump_out] = Instruction::jump(stub);
        self.code.write(start, &path[..stretch.len()]);
        self.entries.insert(end);
        Some(())
    }

    /// Replaces two instructions that hold either end of the hazard at `address` by a jump.
    fn divert_pair(&mut self, address: u32) -> Option<()> {
        let starts = if self.is_delay_slot(address) {
            &[address - 4][..]
        } else {
            &[address, address - 4, address + 4, address + 8]
        };
        // The pair must be entered only at its start, and a delay slot stays with its branch.
        let is_movable =
            |start: &u32| !self.entries.contains(&(start + 4)) && !self.is_delay_slot(*start);
        let mut movable = starts.iter().copied().filter(is_movable);
        let (start, stub) =
            movable.find_map(|start| Some((start, pair_stub(self.code, start)?)))?;
        let stub = self.place(&stub, start)?;
        self.code.write(start, &[Instruction::jump(stub), NOP]);
        self.entries.extend([start + 8, start + 12]);
        Some(())
    }

    /// Writes `stub` into the first room after `site` that it fits, or else into an earlier one.
    fn place(&mut self, stub: &[Instruction], site: u32) -> Option<u32> {
        let size = 4 * stub.len();
        let fitting = self.rooms.iter_mut().filter(|room| size <= room.len());
        let room = fitting.min_by_key(|room| room.start.wrapping_sub(site))?;
        let address = room.start;
        room.start += size as u32;
        self.code.write(address, stub);
        Some(address)
    }
}

/// Whether `next` must not run straight after the instructions of `path`.
fn is_too_soon(path: &[Instruction], next: Instruction) -> bool {
    let mut recent = path.iter().rev().take(2);
    next.is_multiply() && path.last().is_some_and(|last| last.is_float_multiply())
        || next.writes_hi_lo() && recent.any(|word| word.reads_hi_lo())
}

/// Code that can be anywhere and does what the two instructions at `start` do.
fn pair_stub(code: &Code, start: u32) -> Option<Vec<Instruction>> {
    let jump = |target| [Instruction::jump(target), NOP];
    let mut stub = Vec::new();
    for address in [start, start + 4] {
        let instruction = code.at(address).filter(|&word| word != Instruction::FREE)?;
        if stub
            .last()
            .is_some_and(|last: &Instruction| last.starts_hazard())
        {
            stub.extend([NOP; 2]);
        }
        let Some(transfer) = code.transfer_at(address) else {
            stub.push(instruction);
            continue;
        };
        let slot = code.at(address + 4)?;
        match transfer {
            // A branch may not reach back from the stub, so it picks one of two jumps.
            Transfer::Always(target) | Transfer::Conditional(target)
                if instruction.is_relative() =>
            {
                stub.extend(
                    [
                        [instruction.with_offset(3), slot],
                        jump(address + 8),
                        jump(target),
                    ]
                    .concat(),
                );
                return Some(stub);
            }
            _ if slot.can_leave_slot_of(instruction) => stub.extend([slot, instruction, NOP]),
            _ => stub.extend([instruction, slot]),
        }
        stub.extend(jump(address + 8));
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

    /// Multiplies, `mflo`s, additions, branches and jumps, each marked with its index, and a return.
    fn random_program(random: &mut fastrand::Rng) -> Code {
        let (mul_s, multu, mflo, add_s) = (0x4600_0002, 0x0000_0019, 0x0000_1012, 0x4600_0000);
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
                    (false, kind) => Instruction([mul_s, mflo, multu, add_s][kind] | index << 16),
                }
            })
            .collect();
        words[LENGTH as usize - 2] = RETURN;
        Code(vec![
            (START, words),
            (ROOM.start, vec![Instruction::FREE; ROOM.len() / 4]),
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
            mend(&mut mended, std::iter::empty());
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
            before > 3000 && after < before / 25,
            "{after} of {before} are left"
        );
    }

    /// `words`, and a room of each size that follows it at a distance.
    fn with_rooms(words: &[u32], sizes: &[usize]) -> Code {
        let rooms = (ROOM.start..).step_by(0x1000).zip(sizes);
        let rooms = rooms.map(|(start, &size)| (start, vec![Instruction::FREE; size]));
        let words = words.iter().copied().map(Instruction).collect();
        Code([(START, words)].into_iter().chain(rooms).collect())
    }

    #[test]
    fn nothing_moves_without_room_or_where_a_jump_table_leads() {
        let table = [START + 4, START + 8, START + 12];
        for (room, pointers, faults) in [(8, 2, 0), (8, 3, 1), (1, 0, 1)] {
            let mut code = with_rooms(&[0, 0x4600_0002, 0x4600_0002, 0], &[room]);
            mend(&mut code, table.into_iter().take(pointers));
            assert_eq!(code.faults().len(), faults);
        }
    }

    #[test]
    fn a_chain_of_multiplies_shares_one_small_stub_in_the_nearest_room_that_fits() {
        let [mflo, mult] = [0x0000_1012, 0x0085_0018];
        let mut code = with_rooms(&[mflo, mult, mflo, mult], &[3, 4, 4]);
        mend(&mut code, std::iter::empty());
        let [mflo, mult] = [mflo, mult].map(Instruction);
        let (out, back) = (
            Instruction::jump(ROOM.start + 0x1000),
            Instruction::jump(START + 16),
        );
        assert_eq!(code.0[0].1, [mflo, NOP, out, mult]);
        assert_eq!(code.0[2].1, [mflo, NOP, back, mult]);
    }
}

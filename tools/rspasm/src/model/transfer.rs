//! Vector loads and stores.
//!
//! The plain ones move consecutive bytes. The packed and transposing ones work in a window: the 16
//! bytes that start at the address rounded down to 8, within which they wrap round.

use super::vector::{from_bytes, to_bytes};
use super::{Checked, Rsp};
use crate::isa::{Instruction, Op};

/// The address `step` bytes on from `address`, within its window.
#[inline(always)]
fn in_window(address: u32, step: usize) -> u32 {
    (address & !7).wrapping_add((address & 7).wrapping_add(step as u32) & 15)
}

impl Rsp {
    pub(super) fn load_vector(
        &mut self,
        instruction: Instruction,
        base: u32,
        size: usize,
    ) -> Checked {
        let (op, vt, element) = (instruction.op, instruction.rt(), instruction.element());
        let address = base.wrapping_add_signed(instruction.offset());
        let within = address as usize & 15;
        let mut bytes = to_bytes(self.vectors.registers[vt]);
        // A packed load turns its window by the element.
        let mut packed =
            |step: usize| self.read_array::<1>(in_window(address, step + 16 - element));
        match op {
            Op::Lqv if element == 0 && within == 0 => bytes = self.read_array(address)?,
            Op::Lqv => self.read(address, &mut bytes[element..16.min(element + 16 - within)])?,
            Op::Lrv => self.read(address & !15, &mut bytes[16.min(element + 16 - within)..])?,
            Op::Lpv | Op::Luv | Op::Lhv => {
                let stride = if op == Op::Lhv { 2 } else { 1 };
                let shift = if op == Op::Lpv { 8 } else { 7 };
                let mut lanes = [0; 8];
                for (index, lane) in lanes.iter_mut().enumerate() {
                    *lane = u16::from(packed(stride * index)?[0]) << shift;
                }
                bytes = to_bytes(lanes);
            }
            Op::Lfv => {
                let (mut lanes, end) = ([0; 8], 16.min(element + 8));
                let used = element / 2..end.div_ceil(2);
                for (index, lane) in used.clone().zip(&mut lanes[used]) {
                    *lane = u16::from(packed(4 * index + 8 * (index / 4))?[0]) << 7;
                }
                bytes[element..end].copy_from_slice(&to_bytes(lanes)[element..end]);
            }
            Op::Ltv => {
                // Each of a group of eight registers gets one lane.
                let first = element + (within & 8);
                for lane in 0..8 {
                    let [high] = self.read_array(in_window(address & !7, first + 2 * lane))?;
                    let [low] = self.read_array(in_window(address & !7, first + 2 * lane + 1))?;
                    let register = vt & !7 | (element / 2 + lane) & 7;
                    self.vectors.registers[register][lane] = u16::from_be_bytes([high, low]);
                }
                return Ok(());
            }
            _ => self.read(address, &mut bytes[element..16.min(element + size)])?,
        }
        self.vectors.registers[vt] = from_bytes(bytes);
        Ok(())
    }

    pub(super) fn store_vector(
        &mut self,
        instruction: Instruction,
        base: u32,
        size: usize,
    ) -> Checked {
        let (op, vt, element) = (instruction.op, instruction.rt(), instruction.element());
        let address = base.wrapping_add_signed(instruction.offset());
        let within = address as usize & 15;
        let lanes = self.vectors.registers[vt];
        // Unlike a load, a store goes on from the register's last byte to its first.
        let turned = u128::from_be_bytes(to_bytes(lanes)).rotate_left(8 * element as u32);
        let bytes = turned.to_be_bytes();
        match op {
            Op::Sqv => self.write(address, &bytes[..16 - within]),
            Op::Srv => self.write(address & !15, &bytes[16 - within..]),
            Op::Spv | Op::Suv => {
                let mut packed = [0; 8];
                for (index, byte) in (element..).zip(&mut packed) {
                    // Past lane 7, each of the two acts as the other.
                    let is_signed = (op == Op::Spv) == (index & 8 == 0);
                    *byte = (lanes[index & 7] >> if is_signed { 8 } else { 7 }) as u8;
                }
                self.write(address, &packed)
            }
            Op::Shv => self.scatter(address, 2, &from_bytes(bytes).map(|lane| (lane >> 7) as u8)),
            Op::Sfv => {
                let first = match element {
                    0 | 15 => 0,
                    4 => 1,
                    11 => 3,
                    8 => 4,
                    12 => 5,
                    1 => 6,
                    5 => 7,
                    _ => return self.scatter(address, 4, &[0; 4]),
                };
                let byte = |index: usize| (lanes[first & 4 | (first + index) & 3] >> 7) as u8;
                self.scatter(address, 4, &[byte(0), byte(1), byte(2), byte(3)])
            }
            Op::Swv => self.scatter(address, 1, &bytes),
            Op::Stv => {
                let register = |lane: usize| vt & !7 | (element / 2 + lane) & 7;
                let diagonal =
                    std::array::from_fn(|lane| self.vectors.registers[register(lane)][lane]);
                self.scatter(address, 1, &to_bytes(diagonal))
            }
            _ => self.write(address, &bytes[..size]),
        }
    }

    fn scatter(&mut self, address: u32, stride: usize, bytes: &[u8]) -> Checked {
        for (index, &byte) in bytes.iter().enumerate() {
            self.write(in_window(address, stride * index), &[byte])?;
        }
        Ok(())
    }
}

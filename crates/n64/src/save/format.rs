//! How a save lies on the chip. Players keep their saves, so every later release must read this.
//!
//! There are two slots, and a new save goes into the one that does not hold the latest. So a write
//! that is cut short spoils only a slot that nobody needs, and its checksum gives it away. The slots
//! take the even and the odd blocks, so that no block moves when a game's save or its chip grows.
//!
//! `Record::encode` spells a slot out, and `docs/saves.md` has it as a table.

use alloc::vec::Vec;

use crc::{CRC_32_ISO_HDLC, Crc};

use super::SaveError;

const BLOCK_BYTES: usize = 8;
const HEADER_BYTES: usize = 16;
const MAGIC: [u8; 4] = *b"G64\x01";
const SLOTS: usize = 2;
static CRC32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// What a chip reads and writes at once.
pub type Block = [u8; BLOCK_BYTES];

/// An EEPROM, or a model of one.
pub trait Chip {
    fn blocks(&mut self) -> Result<usize, SaveError>;
    fn read(&mut self, index: usize) -> Result<Block, SaveError>;
    /// Returns once the chip holds the block.
    fn write(&mut self, index: usize, block: Block) -> Result<(), SaveError>;
}

/// How many blocks a chip needs for a save of `bytes`.
pub const fn blocks_for(bytes: usize) -> usize {
    SLOTS * (HEADER_BYTES + bytes).div_ceil(BLOCK_BYTES)
}

struct Record {
    slot: usize,
    serial: u16,
    data: Vec<u8>,
}

impl Record {
    fn encode(&self, name: &str) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend((self.data.len() as u16).to_be_bytes());
        bytes.extend(self.serial.to_be_bytes());
        bytes.extend(CRC32.checksum(name.as_bytes()).to_be_bytes());
        let checksum = CRC32.checksum(&[&bytes[..], &self.data].concat());
        bytes.extend(checksum.to_be_bytes());
        bytes.extend(&self.data);
        bytes.resize(bytes.len().next_multiple_of(BLOCK_BYTES), 0);
        bytes
    }

    /// The whole save of this name that `slot` holds, if it holds one.
    fn read(chip: &mut impl Chip, name: &str, slot: usize) -> Result<Option<Self>, SaveError> {
        let chip_blocks = chip.blocks()?;
        let [magic @ .., len_high, len_low, serial_high, serial_low] = chip.read(slot)?;
        let len = usize::from(u16::from_be_bytes([len_high, len_low]));
        if magic != MAGIC || blocks_for(len) > chip_blocks {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        for index in (slot..blocks_for(len)).step_by(SLOTS) {
            bytes.extend(chip.read(index)?);
        }
        let record = Self {
            slot,
            serial: u16::from_be_bytes([serial_high, serial_low]),
            data: bytes[HEADER_BYTES..][..len].to_vec(),
        };
        Ok((record.encode(name) == bytes).then_some(record))
    }

    fn latest(chip: &mut impl Chip, name: &str) -> Result<Option<Self>, SaveError> {
        let (even, odd) = (Self::read(chip, name, 0)?, Self::read(chip, name, 1)?);
        Ok(match (even, odd) {
            (Some(even), Some(odd)) if odd.serial == even.serial.wrapping_add(1) => Some(odd),
            (even, odd) => even.or(odd),
        })
    }
}

pub fn load(chip: &mut impl Chip, name: &str) -> Result<Option<Vec<u8>>, SaveError> {
    Ok(Record::latest(chip, name)?.map(|record| record.data))
}

pub fn store(chip: &mut impl Chip, name: &str, data: &[u8]) -> Result<(), SaveError> {
    if blocks_for(data.len()) > chip.blocks()? {
        return Err(SaveError::TooSmall);
    }
    let (slot, serial) = match Record::latest(chip, name)? {
        Some(latest) if latest.data == data => return Ok(()),
        Some(latest) => (1 - latest.slot, latest.serial.wrapping_add(1)),
        None => (0, 0),
    };
    let data = data.to_vec();
    let bytes = Record { slot, serial, data }.encode(name);
    // The serial number goes last, so a slot never looks like the latest before it is whole.
    for (nth, &block) in bytes.as_chunks().0.iter().enumerate().rev() {
        let index = SLOTS * nth + slot;
        // Writing is slow, and wears the chip out.
        if chip.read(index)? != block {
            chip.write(index, block)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;

    #[derive(Clone)]
    struct Model {
        blocks: Vec<Block>,
        /// The power fails during the write after this many.
        writes_left: usize,
        /// What that write leaves, given the old block and the new.
        tear: fn(Block, Block) -> Block,
    }

    impl Model {
        fn new(blocks: usize, fill: u8) -> Self {
            Self {
                blocks: vec![[fill; 8]; blocks],
                writes_left: usize::MAX,
                tear: |old, _| old,
            }
        }

        fn saved(&mut self) -> Option<Vec<u8>> {
            load(self, "game").unwrap()
        }
    }

    impl Chip for Model {
        fn blocks(&mut self) -> Result<usize, SaveError> {
            Ok(self.blocks.len())
        }

        fn read(&mut self, index: usize) -> Result<Block, SaveError> {
            Ok(self.blocks[index])
        }

        fn write(&mut self, index: usize, block: Block) -> Result<(), SaveError> {
            if self.writes_left == 0 {
                self.blocks[index] = (self.tear)(self.blocks[index], block);
                return Err(SaveError::Failed);
            }
            self.writes_left -= 1;
            self.blocks[index] = block;
            Ok(())
        }
    }

    const TEARS: [fn(Block, Block) -> Block; 5] = [
        |old, _| old,
        |_, new| new,
        |_, _| [0xFF; 8],
        |_, _| [0; 8],
        |old, new| core::array::from_fn(|at| if at < 7 { new[at] } else { old[at] }),
    ];

    /// Each chip that storing `data` can leave, with the power lost at each block in each way.
    fn after_every_cut(chip: &Model, data: &[u8]) -> Vec<Model> {
        let (old, mut chips) = (chip.clone().saved(), Vec::new());
        for writes_left in 0.. {
            for tear in TEARS {
                let mut chip = Model {
                    writes_left,
                    tear,
                    ..chip.clone()
                };
                let is_whole = store(&mut chip, "game", data).is_ok();
                let found = chip.saved();
                let is_new = found.as_deref() == Some(data);
                assert!(
                    is_new || (found == old && !is_whole),
                    "cut at {writes_left}"
                );
                chips.push(chip);
                if is_whole {
                    return chips;
                }
            }
        }
        unreachable!()
    }

    #[test]
    fn losing_power_at_any_block_leaves_the_old_save_or_the_new() {
        for (blocks, len) in [(64, 1), (64, 240), (256, 1008)] {
            let mut chip = Model::new(blocks, 0xFF);
            for generation in 1..=4 {
                let mut chips = after_every_cut(&chip, &vec![generation; len]);
                assert!(chips.len() > TEARS.len() * (len / 8 + 1));
                chip = chips.pop().unwrap();
            }
        }
    }

    #[test]
    fn so_does_losing_it_again_and_again_while_the_save_grows() {
        for chip in after_every_cut(&Model::new(64, 0), &[1; 4]) {
            for chip in after_every_cut(&chip, &[2; 12]) {
                after_every_cut(&chip, &[3; 20]);
            }
        }
    }

    #[test]
    fn a_blank_or_foreign_chip_holds_no_save_and_takes_one() {
        let mut foreign = Model::new(64, 0xFF);
        store(&mut foreign, "another game", &[1]).unwrap();
        store(&mut foreign, "another game", &[2]).unwrap();
        let mut overlong = Model::new(64, 0);
        overlong.blocks[0] = *b"G64\x01\xFF\xFF\0\0";
        for mut chip in [Model::new(64, 0), Model::new(64, 0xFF), foreign, overlong] {
            assert_eq!(chip.saved(), None);
            store(&mut chip, "game", &[7]).unwrap();
            assert_eq!(chip.saved(), Some(vec![7]));
            assert_eq!(
                store(&mut chip, "game", &[0; 241]),
                Err(SaveError::TooSmall)
            );
        }
    }

    /// These bytes are what players have. They must never be changed to suit the code.
    #[test]
    fn a_save_of_version_1_reads_the_same_and_its_serial_number_wraps() {
        let mut chip = Model::new(64, 0xFF);
        let stored: [u64; 6] = [
            0x4736_3401_0003_FFFF,
            0x4736_3401_0005_0000,
            0x232B_318C_6587_414C,
            0x232B_318C_F006_13C8,
            0x6F6C_6400_0000_0000,
            0x6E65_7765_7200_0000,
        ];
        chip.blocks[..6].copy_from_slice(&stored.map(u64::to_be_bytes));
        assert_eq!(chip.saved().unwrap(), b"newer");
        chip.blocks.resize(256, [0xFF; 8]);
        assert_eq!(chip.saved().unwrap(), b"newer", "on a larger chip");
        chip.blocks[5][0] ^= 1;
        assert_eq!(chip.saved().unwrap(), b"old");
    }
}

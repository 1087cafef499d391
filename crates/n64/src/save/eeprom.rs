//! The EEPROM, which is on the joybus's fifth channel (n64brew, "Joybus Protocol").

use rcp::Ticks;

use super::SaveError;
use super::format::{Block, Chip};
use crate::{pads, println, time};

pub const SMALL_BLOCKS: usize = 64;
pub const LARGE_BLOCKS: usize = 256;

const INFO: u8 = 0x00;
const READ: u8 = 0x04;
const WRITE: u8 = 0x05;
const STATUS_BUSY: u8 = 0x80;
/// A zero byte passes over a channel.
const SKIP_PORTS: [u8; 4] = [0; 4];
/// A write takes up to 30 ms.
const WRITE_LIMIT: Ticks = Ticks::from_millis(100);
/// Between two questions to a busy chip the bus is left to the pads.
const PAUSE: Ticks = Ticks::from_millis(2);

pub struct Eeprom;

impl Chip for Eeprom {
    fn blocks(&mut self) -> Result<usize, SaveError> {
        // A write from before a reset may still be under way, and a busy chip reads wrongly.
        poll(|| match command(&[INFO], &[])? {
            [0, 0x80 | 0xC0, status] if status & STATUS_BUSY != 0 => Ok(None),
            [0, 0x80, _] => Ok(Some(SMALL_BLOCKS)),
            [0, 0xC0, _] => Ok(Some(LARGE_BLOCKS)),
            _ => Err(SaveError::NoChip),
        })
    }

    fn read(&mut self, index: usize) -> Result<Block, SaveError> {
        command(&[READ, index as u8], &[])
    }

    fn write(&mut self, index: usize, block: Block) -> Result<(), SaveError> {
        let [_was_busy] = command(&[WRITE, index as u8], &block)?;
        pause();
        poll(|| {
            // A chip may also be silent while it writes.
            let is_idle =
                matches!(command(&[INFO], &[]), Ok([_, _, status]) if status & STATUS_BUSY == 0);
            Ok((is_idle && self.read(index) == Ok(block)).then_some(()))
        })?;
        // An emulator saves its chip only now and then, so `glow64 run` keeps the file from this.
        println!("@save {index} {:016x}", u64::from_be_bytes(block));
        Ok(())
    }
}

fn pause() {
    let _ = time::wait_until(PAUSE, || false);
}

fn poll<T>(mut ask: impl FnMut() -> Result<Option<T>, SaveError>) -> Result<T, SaveError> {
    for _ in 0..WRITE_LIMIT.0 / PAUSE.0 {
        match ask()? {
            Some(answer) => return Ok(answer),
            None => pause(),
        }
    }
    Err(SaveError::Failed)
}

fn command<const ANSWER: usize>(head: &[u8], data: &[u8]) -> Result<[u8; ANSWER], SaveError> {
    let sent = head.len() + data.len();
    let (lengths, mut answer) = ([sent as u8, ANSWER as u8], [0xFF; ANSWER]);
    let message = pads::message(&[&SKIP_PORTS, &lengths, head, data, &answer]);
    let reply = pads::exchange(message).ok_or(SaveError::Failed)?;
    let reply = &reply[SKIP_PORTS.len()..];
    if reply[1] & pads::ERROR_BITS != 0 {
        return Err(SaveError::NoChip);
    }
    answer.copy_from_slice(&reply[lengths.len() + sent..][..ANSWER]);
    Ok(answer)
}

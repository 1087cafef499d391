//! The message that asks the PIF for the four controllers' state, and its answer.

use super::{Buttons, Stick};

pub(super) const PORTS: usize = 4;
pub(crate) type Block = [u8; 64];

/// Padding, one byte to send, four to receive, "read state", and room for the answer.
const READ_STATE: [u8; 8] = [0xFF, 1, 4, 0x01, 0xFF, 0xFF, 0xFF, 0xFF];
const END: u8 = 0xFE;
const RUN: u8 = 1;
/// Set in the receive length when the port is empty or the answer is cut short.
pub(crate) const ERROR_BITS: u8 = 0xC0;

/// Has the PIF run commands, which `parts` spell one after the other, each on the next channel.
#[inline]
pub(crate) fn message(parts: &[&[u8]]) -> Block {
    let (mut block, mut len) = ([0; 64], 0);
    for part in parts {
        block[len..][..part.len()].copy_from_slice(part);
        len += part.len();
    }
    (block[len], block[63]) = (END, RUN);
    block
}

pub(super) fn request() -> Block {
    message(&[[READ_STATE; PORTS].as_flattened()])
}

pub(super) fn answer(block: &Block, port: usize) -> Option<(Buttons, Stick)> {
    let [_, _, received, _, high, low, x, y] = block.as_chunks().0[port];
    (received & ERROR_BITS == 0).then(|| {
        let buttons = Buttons::from_bits_truncate(u16::from_be_bytes([high, low]));
        (
            buttons,
            Stick {
                x: x as i8,
                y: y as i8,
            },
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_port_presses_nothing() {
        let mut block = request();
        block[2] |= 0x80;
        block[12..16].copy_from_slice(&[0x90, 0x01, 0xB0, 0x10]);
        assert_eq!(answer(&block, 0), None);
        let buttons = Buttons::A | Buttons::START | Buttons::C_RIGHT;
        assert_eq!(answer(&block, 1), Some((buttons, Stick { x: -80, y: 16 })));
    }
}

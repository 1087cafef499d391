//! The EverDrive sends the tail of a 512-byte window, so the message is framed here.

use super::{Bus, TYPE_TEXT, UsbError, wait_clear};

const USB_CONFIG: u32 = 0x1F80_0004;
const VERSION: u32 = 0x1F80_0014;
const WINDOW: u32 = 0x1F80_0400;
const SYSTEM_CONFIG: u32 = 0x1F80_8000;
const KEY: u32 = 0x1F80_8004;

const WINDOW_BYTES: usize = 512;
const VERSIONS_WITH_USB: [u32; 2] = [0xED64_0008, 0xED64_0013];
const READ_IDLE: u32 = 0xC400;
const WRITE_IDLE: u32 = 0xC000;
const ACTIVE: u32 = 0x0200;
/// An X5 has the X7's version and no USB unit, which only this bit tells (UNFLoader's `usb.c`).
const POWERED: u32 = 0x1000;

pub(super) fn probe(bus: &mut impl Bus) -> bool {
    bus.write(KEY, 0xAA55);
    if !VERSIONS_WITH_USB.contains(&bus.read(VERSION)) {
        return false;
    }
    bus.write(SYSTEM_CONFIG, 0);
    bus.write(USB_CONFIG, READ_IDLE);
    bus.read(USB_CONFIG) & POWERED != 0
}

pub(super) fn send(bus: &mut impl Bus, text: &[u8]) -> Result<(), UsbError> {
    const FRAMING: usize = 12;
    // Readers skip to a multiple of 2 or of 16 bytes after a message, by protocol version.
    // Padding the text with NULs suits both.
    let total = (text.len() + FRAMING).next_multiple_of(16);
    let mut window = [0; WINDOW_BYTES];
    let start = WINDOW_BYTES - total;
    let message = &mut window[start..];
    message[..4].copy_from_slice(b"DMA@");
    message[4..8].copy_from_slice(&(TYPE_TEXT | (total - FRAMING) as u32).to_be_bytes());
    message[8..][..text.len()].copy_from_slice(text);
    message[total - 4..].copy_from_slice(b"CMPH");

    bus.write(USB_CONFIG, WRITE_IDLE);
    bus.write_bytes(WINDOW + start as u32, message);
    bus.write(USB_CONFIG, WRITE_IDLE | ACTIVE | start as u32);
    wait_clear(bus, USB_CONFIG, ACTIVE).inspect_err(|_| bus.write(USB_CONFIG, READ_IDLE))
}

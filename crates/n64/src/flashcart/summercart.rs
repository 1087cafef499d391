//! The SummerCart64 takes commands with two arguments, and sends from its own memory.

use super::{Bus, ROM_BASE, STAGING_OFFSET, TYPE_TEXT, UsbError, poll, wait_clear};

const STATUS_COMMAND: u32 = 0x1FFF_0000;
const DATA: [u32; 2] = [0x1FFF_0004, 0x1FFF_0008];
const IDENTIFIER: u32 = 0x1FFF_000C;
const KEY: u32 = 0x1FFF_0010;

const BUSY: u32 = 1 << 31;
const ERROR: u32 = 1 << 30;
const CONFIG_SET: u8 = b'C';
const USB_WRITE: u8 = b'M';
const USB_WRITE_STATUS: u8 = b'U';
const CONFIG_ROM_WRITES: u32 = 1;

pub(super) fn probe(bus: &mut impl Bus) -> bool {
    for key in [&[0; 4], b"_UNL", b"OCK_"] {
        bus.write(KEY, u32::from_be_bytes(*key));
    }
    bus.read(IDENTIFIER).to_be_bytes() == *b"SCv2"
}

pub(super) fn send(bus: &mut impl Bus, text: &[u8]) -> Result<(), UsbError> {
    let staging = ROM_BASE + STAGING_OFFSET;
    wait_sent(bus)?;
    let [_, was_writable] = command(bus, CONFIG_SET, [CONFIG_ROM_WRITES, 1])?;
    bus.write_bytes(staging, text);
    command(bus, CONFIG_SET, [CONFIG_ROM_WRITES, was_writable])?;
    command(bus, USB_WRITE, [staging, TYPE_TEXT | text.len() as u32])?;
    wait_sent(bus)
}

fn wait_sent(bus: &mut impl Bus) -> Result<(), UsbError> {
    poll(bus, |bus| {
        Ok(command(bus, USB_WRITE_STATUS, [0; 2])?[0] & BUSY == 0)
    })
}

fn command(bus: &mut impl Bus, id: u8, arguments: [u32; 2]) -> Result<[u32; 2], UsbError> {
    bus.write(DATA[0], arguments[0]);
    bus.write(DATA[1], arguments[1]);
    bus.write(STATUS_COMMAND, id.into());
    wait_clear(bus, STATUS_COMMAND, BUSY)?;
    match bus.read(STATUS_COMMAND) & ERROR {
        0 => Ok(DATA.map(|register| bus.read(register))),
        _ => Err(UsbError::Refused),
    }
}

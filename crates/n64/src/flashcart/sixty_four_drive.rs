//! The 64drive sends from its own memory and frames the message itself.

use super::{Bus, ROM_BASE, STAGING_OFFSET, TYPE_TEXT, UsbError, wait_clear};

const STATUS: u32 = 0x1800_0200;
const COMMAND: u32 = 0x1800_0208;
const MAGIC: u32 = 0x1800_02EC;
const USB_COMMAND: u32 = 0x1800_0400;
const USB_ADDRESS: u32 = 0x1800_0404;
const USB_LENGTH: u32 = 0x1800_0408;

const STATUS_BUSY: u32 = 0x1000;
const ENABLE_ROM_WRITES: u32 = 0xF0;
const DISABLE_ROM_WRITES: u32 = 0xF1;
const USB_WRITE: u32 = 0x08;
const USB_WRITE_BUSY: u32 = 0xF0;

pub(super) fn probe(bus: &mut impl Bus) -> bool {
    bus.read(MAGIC).to_be_bytes() == *b"UDEV"
}

pub(super) fn send(bus: &mut impl Bus, text: &[u8]) -> Result<(), UsbError> {
    wait_clear(bus, USB_COMMAND, USB_WRITE_BUSY)?;
    command(bus, ENABLE_ROM_WRITES)?;
    bus.write_bytes(ROM_BASE + STAGING_OFFSET, text);
    command(bus, DISABLE_ROM_WRITES)?;
    // The address counts halfwords, and the firmware sends only whole words.
    bus.write(USB_ADDRESS, STAGING_OFFSET / 2);
    bus.write(
        USB_LENGTH,
        TYPE_TEXT | text.len().next_multiple_of(4) as u32,
    );
    bus.write(USB_COMMAND, USB_WRITE);
    wait_clear(bus, USB_COMMAND, USB_WRITE_BUSY)
}

fn command(bus: &mut impl Bus, command: u32) -> Result<(), UsbError> {
    wait_clear(bus, STATUS, STATUS_BUSY)?;
    bus.write(COMMAND, command);
    wait_clear(bus, STATUS, STATUS_BUSY)
}

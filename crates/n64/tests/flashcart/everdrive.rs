use crate::{Busy, Cart, Flashcart, Memory, Pc};

#[derive(Default)]
pub struct Mock {
    /// The X5 is the X7 without its USB unit.
    pub is_x5: bool,
    unlocked: bool,
    window: Memory,
    reading: bool,
    usb: Busy,
}

impl Cart for Mock {
    const KIND: Flashcart = Flashcart::EverDrive;

    fn read(&mut self, address: u32) -> Option<u32> {
        match address {
            0x1F80_0004 if self.unlocked && self.is_x5 => Some(0),
            0x1F80_0004 if self.unlocked => Some(0x1000 | (self.usb.poll() * 0x0200)),
            0x1F80_0014 if self.unlocked => Some(0xED64_0013),
            _ => None,
        }
    }

    fn write(&mut self, address: u32, value: u32, pc: &mut Pc) {
        match address {
            0x1F80_8004 => self.unlocked = value == 0xAA55,
            0x1F80_8000 if self.unlocked => {}
            0x1F80_0400..0x1F80_0600 if self.unlocked && !self.reading => {
                self.window.store(address - 0x1F80_0400, value);
            }
            0x1F80_0004 if self.unlocked && value & 0x0200 == 0 => {
                self.reading = value & 0x0400 != 0;
                self.usb = Busy::default();
            }
            0x1F80_0004 if self.unlocked && value & !0x1FF == 0xC200 => {
                self.usb.begin(pc.listening);
                let start = value & 0x1FF;
                unframe(&self.window.load(start, 512 - start), pc);
            }
            // The probe goes on to the next cart, whose key lies in ROM space here.
            0x1FFF_0010 if self.is_x5 => {}
            _ => panic!("stray write of {value:08x} to {address:08x}"),
        }
    }
}

/// As UNFLoader does before it has had a heartbeat: messages end on 16 bytes.
fn unframe(wire: &[u8], pc: &mut Pc) {
    assert_eq!(wire.len() % 16, 0);
    let inner = wire
        .strip_prefix(b"DMA@")
        .and_then(|rest| rest.strip_suffix(b"CMPH"));
    let (header, data) = inner
        .and_then(<[u8]>::split_first_chunk)
        .expect("a framed message");
    pc.receive(u32::from_be_bytes(*header), data);
}

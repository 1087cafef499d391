use crate::{Busy, Cart, Flashcart, Memory, Pc};

#[derive(Default)]
pub struct Mock {
    sdram: Memory,
    writable: bool,
    interface: Busy,
    usb: Busy,
    parameters: [u32; 2],
}

impl Cart for Mock {
    const KIND: Flashcart = Flashcart::SixtyFourDrive;

    fn read(&mut self, address: u32) -> Option<u32> {
        match address {
            0x1800_0200 => Some(self.interface.poll() * 0x1000),
            0x1800_02EC => Some(0x5544_4556),
            0x1800_0400 => Some(self.usb.poll() * 0xF0),
            _ => None,
        }
    }

    fn write(&mut self, address: u32, value: u32, pc: &mut Pc) {
        match (address, value) {
            (0x1000_0000..0x1400_0000, _) if self.writable && self.interface.0 == 0 => {
                self.sdram.store(address - 0x1000_0000, value);
            }
            (0x1800_0208, 0xF0 | 0xF1) => {
                self.interface.begin(true);
                self.writable = value == 0xF0;
            }
            (0x1800_0404, _) => self.parameters[0] = value,
            (0x1800_0408, _) => self.parameters[1] = value,
            (0x1800_0400, 0x08) => {
                let [halfword, header] = self.parameters;
                assert!(!self.writable && header % 4 == 0);
                self.usb.begin(pc.listening);
                pc.receive(header, &self.sdram.load(2 * halfword, header & 0xFF_FFFF));
            }
            _ => panic!("stray write of {value:08x} to {address:08x}"),
        }
    }
}

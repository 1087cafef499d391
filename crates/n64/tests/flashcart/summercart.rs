use crate::{Busy, Cart, Flashcart, Memory, Pc};

#[derive(Default)]
pub struct Mock {
    keys: Vec<u32>,
    sdram: Memory,
    writable: u32,
    data: [u32; 2],
    controller: Busy,
    usb: Busy,
}

impl Mock {
    fn unlocked(&self) -> bool {
        self.keys.ends_with(&[0, 0x5F55_4E4C, 0x4F43_4B5F])
    }

    fn execute(&mut self, command: u8, pc: &mut Pc) {
        self.controller.begin(true);
        match (command, self.data) {
            (b'C', [1, value]) => self.data[1] = std::mem::replace(&mut self.writable, value),
            (b'U', _) => self.data[0] = self.usb.poll() << 31,
            (b'M', [address, header]) => {
                assert_eq!(self.writable, 0, "the ROM was left writable");
                self.usb.begin(pc.listening);
                pc.receive(header, &self.sdram.load(address, header & 0xFF_FFFF));
            }
            _ => panic!("unknown command {command} with {:x?}", self.data),
        }
    }
}

impl Cart for Mock {
    const KIND: Flashcart = Flashcart::SummerCart;

    fn read(&mut self, address: u32) -> Option<u32> {
        match (self.unlocked(), address) {
            (true, 0x1FFF_0000) => Some(self.controller.poll() << 31 | 1 << 28 | 1 << 26),
            (true, 0x1FFF_0004) if self.controller.0 == 0 => Some(self.data[0]),
            (true, 0x1FFF_0008) if self.controller.0 == 0 => Some(self.data[1]),
            (true, 0x1FFF_000C) => Some(0x5343_7632),
            _ => None,
        }
    }

    fn write(&mut self, address: u32, value: u32, pc: &mut Pc) {
        match (self.unlocked(), address) {
            (_, 0x1FFF_0010) => self.keys.push(value),
            (true, 0x1FFF_0000) => self.execute(value.try_into().unwrap(), pc),
            (true, 0x1FFF_0004) => self.data[0] = value,
            (true, 0x1FFF_0008) => self.data[1] = value,
            (_, 0x1000_0000..0x1400_0000) if self.writable == 1 => self.sdram.store(address, value),
            _ => {}
        }
    }
}
